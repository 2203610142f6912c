import pytest

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.terraform.hcl.repair import repair
from reproductions.engine.terraform.hcl.tree import Unparsable
from tests.builders import DEEP, VALID
from tests.reports import fenced

ERROR = "Error: expected content to be longer, got b\n\n  with local_file.a,\n  on main.tf line 1"
LARGE = VALID.replace('"b"', f'"{"b" * 100_000}"')
CAUSES = pytest.mark.parametrize(
    ("text", "cause"), [(LARGE, "larger than the limit of 100 kB"), (DEEP, "deeper than the limit of 40")], ids=range(2)
)


@CAUSES
def test_the_verdict_names_the_limit(verdict, text, cause):
    result = verdict("local 2.2.2", text, ERROR)
    assert result.verdict == "inconclusive" and cause in result.reason


@CAUSES
def test_written_steps_are_held_to_the_same_limits(verdict, text, cause):
    with pytest.raises(BadInput, match=cause):
        verdict("local 2.2.2", VALID, ERROR, options=Options(written=Scenario({"step1": text}, ())))


@pytest.mark.parametrize(
    ("pieces", "expected", "reason"),
    [
        ([f"locals {{\n  a{n} = 1\n}}" for n in range(19)], "not_reproduced", "ran clean"),
        ([f"locals {{\n  a{n} = 1\n}}" for n in range(20)], "inconclusive", "only the first 20 pieces"),
        ([LARGE.replace('"a" {', '"b" {')], "inconclusive", "larger than the limit of 100 kB"),
    ],
)
def test_a_clean_run_without_some_of_the_hcl_proves_nothing(verdict, pieces, expected, reason):
    result = verdict("local 2.2.2", VALID, ERROR, steps="\n\n".join(["terraform plan", *map(fenced, pieces)]))
    assert result.verdict == expected and reason in result.reason


def test_a_long_text_gets_fewer_repairs():
    broken = "= not HCL\n" * 10
    assert len(repair(broken + VALID).notes) == 10
    with pytest.raises(Unparsable):
        repair(broken + VALID.replace('"b"', f'"{"b" * 60_000}"'))
