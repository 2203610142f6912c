"""What can be done with a wrong value or a hang once it is reproduced."""

import re
import subprocess
from dataclasses import replace

import pytest

from reproductions.engine.bisecting.probe import probe
from reproductions.engine.export import steps_folder
from reproductions.engine.export.acceptance import go_test
from reproductions.engine.host import programs
from reproductions.engine.host.config import Limits
from reproductions.engine.minimizing import minimize
from reproductions.engine.model.claim import Symptom, SymptomKind, WrongValue
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import FIRST, Scenario
from reproductions.engine.reproduce import establish, reproduce
from tests.engine import test_hangs as hangs
from tests.engine import test_wrong_values as values
from tests.engine.test_wrong_values import FILE, HELLO, LOCAL
from tests.scripted.runner import ScriptedRunner
from triage.api.scenarios import ScenarioIn

OTHER = 'resource "local_file" "other" {\n  filename = "b.txt"\n  content  = "b"\n}\n'


def exported(result):
    source = go_test(result).text
    done = subprocess.run([next(programs.copies("gofmt", "go-nocgo"))], input=source, text=True, capture_output=True)
    assert (done.stderr, done.stdout) == ("", source)
    assert ('"errors"' in source) == ('/terraform"' in source) == ("errors.New" in source)
    return re.sub(" +", " ", source)


def test_a_go_test_checks_the_expected_value_after_an_apply():
    source = exported(values.run(LOCAL, FILE, "file_permission", "0777", "0644"))
    assert 'Check: resource.TestCheckResourceAttr("local_file.it", "file_permission", "0644"),' in source
    assert "PlanOnly" not in source


def test_with_none_expected_it_checks_that_the_reported_one_is_gone():
    source = exported(values.run(LOCAL, FILE, "id", HELLO))
    assert f'if resource.TestCheckResourceAttr("local_file.it", "id", "{HELLO}")(state) == nil {{' in source


def test_a_go_test_of_a_nested_value_is_refused():
    with pytest.raises(BadInput, match="content_type is nested"):
        go_test(values.run("cloudinit 2.4.0", values.PARTS, "content_type", "text/plain"))


def test_a_go_test_of_a_hang_applies_it():
    source = exported(reproduce(hangs.claim("tls 3.1.0", hangs.KEY), hangs.Idle(limits=Limits(hang=2))))
    assert "-timeout" in source and "PlanOnly" not in source


@pytest.mark.parametrize(
    "run", [lambda: values.run(LOCAL, FILE, "id", HELLO), lambda: hangs.run("tls 3.1.0", hangs.KEY)]
)
def test_a_folder_of_steps_shows_it_again(run, tmp_path):
    steps_folder.write_steps(result := run(), tmp_path)
    claim, options = steps_folder.read_whole(tmp_path)
    again = reproduce(claim, hangs.runner(), options)
    assert (again.verdict, again.evidence) == (result.verdict, result.evidence)
    assert result.verdict.is_a_hit


def test_minimizing_keeps_the_wrong_value():
    found = minimize(values.claim(LOCAL, FILE + OTHER, "id", HELLO), ScriptedRunner())
    assert (found.result.verdict, found.result.evidence.endswith(HELLO)) == ("reproduced", True)
    assert "b.txt" not in found.result.scenario.configurations[FIRST]


def test_minimizing_keeps_the_hang():
    claim = hangs.claim("tls 3.1.0", hangs.KEY + 'output "a" {\n  value = 1\n}\n')
    found = minimize(claim, hangs.runner())
    assert found.result.verdict == "likely"
    assert "131072" in (text := found.result.scenario.configurations[FIRST]) and "output" not in text


def test_a_bisection_tells_a_release_that_hangs_from_one_that_ends():
    baseline = establish(hangs.claim("tls 3.1.0", hangs.KEY), hangs.FixedIn4(limits=Limits(hang=2)), Options())
    assert [probe(baseline, it).state for it in ("3.1.0", "4.0.4")] == ["seen", "clean"]


def typed(reported, has_a_log=False, **fields):
    return ScenarioIn(configurations={FIRST: FILE}, **fields).options(Options(written=Scenario()), reported, has_a_log)


def test_a_maintainer_gives_a_value_or_a_hang_in_place_of_an_error():
    error = Symptom(SymptomKind.ERROR, (Diagnostic("It fails"),), stage="plan")
    given = typed(error, symptom={"kind": "wrong_value", "output": f"id = {HELLO}"})
    assert given.symptom == Symptom(SymptomKind.WRONG_VALUE, values=(WrongValue("id", HELLO),))
    assert reproduce(replace(values.claim(LOCAL, FILE), symptom=error), ScriptedRunner(), given).verdict == "reproduced"
    assert typed(error, symptom={"kind": "hang"}).symptom == Symptom(SymptomKind.HANG)
    assert typed(given.symptom, symptom={"kind": "perpetual_diff"}).symptom.values == ()


def test_a_value_that_is_not_given_and_a_replay_are_refused_before_any_run():
    with pytest.raises(BadInput, match="ATTRIBUTE = ACTUAL"):
        typed(Symptom(SymptomKind.CRASH), symptom={"kind": "wrong_value"})
    with pytest.raises(BadInput, match="without the debug log"):
        typed(Symptom(SymptomKind.HANG), has_a_log=True, replayed=True)
