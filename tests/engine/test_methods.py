"""A headline names only what was really done."""

from dataclasses import replace

import pytest

from reproductions.engine.export import steps_folder
from reproductions.engine.model import stored
from reproductions.engine.model.observation import Observation, StepResult
from reproductions.engine.model.options import Options
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.reproduce import reproduce
from reproductions.engine.verdicts.wording import fix_headline, headline
from reproductions.models import Run
from tests.builders import AZUREAD, NICKNAME, group, replaced, resource
from tests.reports import LOCAL_FILE, claim_of
from tests.scripted.runner import ScriptedRunner

INVALID = 'resource "local_file" "a" {\n  filename = "a"\n}\n'


@pytest.mark.parametrize(
    ("actions", "how"), [(["validate", "apply"], "by validate"), (["plan", "apply"], "by plan"), (["apply"], "by plan")]
)
def test_an_apply_that_was_never_reached_is_not_named(runner, tmp_path, actions, how):
    (tmp_path / "step1").mkdir()
    (tmp_path / "step1/main.tf").write_text(INVALID)
    options = steps_folder.with_steps(Options(), tmp_path)
    options = replace(options, written=replace(options.written, steps=tuple(map(Step, actions))))
    assert headline(reproduce(claim_of(LOCAL_FILE), runner, options)) == f"Reproduced {how} on local 2.2.2."


def test_an_import_is_not_called_an_apply(verdict):
    config = resource("random_string", "length = 4", "special = false")
    plan = replaced("random_string", "~ special = true -> false")
    result = verdict("random 3.6.0", config, plan, "A problem", steps="terraform import random_string.it abcd")
    assert headline(result) == "Reproduced with an import on random 3.6.0."


def test_a_fix_that_was_only_planned_is_not_called_verified(verdict):
    config = group('display_name = "g"', "mail_enabled = true", 'types = ["Unified"]', 'mail_nickname = "a.b"')
    result = verdict(AZUREAD, config, NICKNAME, options=Options(provider_version="2.33.0"))
    assert fix_headline(result) == "Gone at plan, apply not tried"


@pytest.mark.parametrize(
    ("provider", "method", "actions", "is_verified"),
    [
        ("hashicorp/aws", "state", ["synthesise", "plan"], False),
        ("hashicorp/aws", "upgrade", ["synthesise", "plan"], False),
        ("hashicorp/random", "state", ["synthesise", "plan"], False),
        ("hashicorp/aws", "emulator", ["apply", "plan"], True),
        ("hashicorp/local", "plan", ["validate", "plan"], True),  # it needs no API, so it was applied as well
        ("hashicorp/random", "plan", ["apply"], True),  # the apply was tried, and its value is now refused
        ("hashicorp/aws", "plan", ["apply"], False),
    ],
)
def test_a_fix_is_verified_only_by_an_apply(provider, method, actions, is_verified):
    scenario = Scenario(steps=tuple(map(Step, actions)))
    result = Result(Verdict.NOT_REPRODUCED, "", method, provider, scenario=scenario, established_on="1.0.0")
    assert (fix_headline(result) == "Fix verified") == is_verified
    assert Run(result=stored.dump(result)).fix == ("verified" if is_verified else "partly_checked")


def test_a_fix_is_not_verified_if_the_apply_fails_for_another_reason():
    class FailsToApply(ScriptedRunner):
        def run(self, scenario, toolchain):
            failed = StepResult("apply", 1, (Diagnostic("The disk is full"),), began=True)
            return Observation((failed,)) if scenario.applies else super().run(scenario, toolchain)

    result = reproduce(claim_of(LOCAL_FILE), FailsToApply(), Options(provider_version="2.1.0"))
    assert (result.verdict, fix_headline(result)) == ("not_reproduced", "Gone, but a later step failed")
    assert "The disk is full" in result.reason and Run(result=stored.dump(result)).fix == "partly_checked"
