"""A headline names only what was really done."""

from dataclasses import replace

import pytest

from reproductions.engine.export import steps_folder
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.reproduce import reproduce
from reproductions.engine.verdicts.wording import fix_headline, headline
from tests.builders import AZUREAD, NICKNAME, group, replaced, resource
from tests.reports import LOCAL_FILE, claim_of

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
