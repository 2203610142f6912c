"""The rule of evidence on whole reports: whose steps were run, on which resource, and what a clean run is worth."""

from dataclasses import replace

import pytest

from reproductions.engine.bisecting import bisect
from reproductions.engine.drafts.marks import has_made_up_parts
from reproductions.engine.export import steps_folder
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.reproduce import reproduce
from tests.builders import AZUREAD, FILE, KEEPERS, NO_CHANGES, VISIBILITY, block, group, replaced, resource
from tests.reports import claim_of, report
from triage.reading.report import Given, read
from triage.reading.thread import parse_thread

RANDOM, RECREATED = "random 3.6.0", "It is recreated"
PET = resource("random_pet", 'prefix = "web"', "length = 2")
TWO = block("random_pet", "first", "length = 2") + block("random_pet", "second", "length = 3")
NULL_KEEPER = resource("random_password", "length = 8", "keepers = { a = null }")
EDIT = "1. Apply\n2. Change `length` from 2 to 4\n3. Plan"
ONLY_TOLD = report("random 3.4.1", NULL_KEEPER, "", RECREATED, actual="It worked in 3.1.0.")


def test_a_step_of_ours_makes_a_told_symptom_likely_and_a_quoted_one_reproduced(verdict, runner):
    told = reproduce(claim_of(ONLY_TOLD), runner)
    assert (told.verdict, told.origin, told.method) == ("likely", "rule", "upgrade")
    assert told.supplied == "tfrepro supplied an upgrade from 3.1.0, which the report does not tell of."
    assert told.supplied in told.reason
    quoted = verdict("random 3.4.1", NULL_KEEPER, KEEPERS, RECREATED, actual="It worked in 3.1.0.")
    assert (quoted.verdict, quoted.origin, quoted.supplied) == ("reproduced", "rule", "")


def test_steps_that_create_the_resource_leave_no_room_for_an_upgrade_of_ours(verdict):
    result = verdict("random 3.4.1", NULL_KEEPER, "", RECREATED, "Apply\nPlan", actual="It worked in 3.1.0.")
    assert (result.verdict, result.method) == ("inconclusive", "apply")


@pytest.mark.parametrize(("version", "expected"), [("3.4.2", "not_reproduced"), ("3.4.1", "likely")])
def test_a_likely_baseline_is_compared_and_says_how_firm_it_was(runner, version, expected):
    result = reproduce(claim_of(ONLY_TOLD), runner, Options(provider_version=version))
    assert result.verdict == expected
    assert "tfrepro supplied an upgrade" in result.supplied
    if version == "3.4.2":
        assert result.established_on == "3.4.1"
        assert "On 3.4.1, it was only likely" in result.reason


def test_a_likely_result_is_bisected(runner):
    span = bisect(claim_of(ONLY_TOLD), runner)
    assert (span.result.verdict, span.last_bad, span.first_fixed) == ("likely", "3.4.1", "3.4.2")
    assert "only likely" in span.summary


def test_a_likely_folder_stays_likely_until_a_maintainer_changes_it(new_runner, tmp_path):
    steps_folder.write_steps(reproduce(claim_of(ONLY_TOLD), new_runner()), tmp_path)

    def repeated():
        claim, options = steps_folder.read_whole(tmp_path)
        result = reproduce(claim, new_runner(), options)
        return result.verdict, result.origin

    assert repeated() == ("likely", "rule")
    (file := tmp_path / "step2/main.tf").write_text(file.read_text() + "# checked\n")
    assert repeated() == ("reproduced", "maintainer")


def test_the_reporters_own_edit_is_reproduced(verdict):
    result = verdict(RANDOM, PET, "", RECREATED, EDIT)
    assert (result.verdict, result.origin) == ("reproduced", "reporter")


@pytest.mark.parametrize(
    ("steps", "actual", "reason"),
    [
        ("1. Apply\n2. ~~Change `length` from 2 to 4~~\n3. Plan", "", "The steps ran as they were given"),
        ("1. Apply\n2. Do not change `length`\n3. Plan", "", "was not understood"),
        ("1. Apply\n2. Plan: it must be replaced\n3. Change `length` from 2 to 4\n4. Plan", "", "also says"),
        (f"{EDIT}\n4. Change `length` from 4 to 2\n5. Plan", "", "is not among the steps"),
        (f"{EDIT} with -target=random_pet.other", "", "was not understood"),
        (EDIT.replace("Plan", "Apply\n4. Plan"), "", "went away with the next apply"),
        (EDIT.replace("to 4", "to 4 in another resource"), "", "only a guess"),
        (EDIT, "It is replaced, which is fine. The output is stale.", "seems to expect this plan"),
        (EDIT, "Ours is the same, minus the `prefix`.", "was not understood"),
        (EDIT, "It is replaced before its dependants.", "does not say that this plan is wrong"),
    ],
)
def test_a_replacement_that_is_not_the_complaint_is_no_hit(verdict, steps, actual, reason):
    result = verdict(RANDOM, PET, "", RECREATED, steps, actual)
    assert reason in result.reason
    assert result.verdict == ("not_reproduced" if "~~" in steps else "inconclusive")


@pytest.mark.parametrize(("blamed", "expected"), [("first", "reproduced"), ("second", "inconclusive")])
def test_it_must_be_on_the_blamed_resource(verdict, blamed, expected):
    plan = replaced("random_pet", "~ length = 2 -> 4").replace(".it", f".{blamed}")
    steps = "Apply\nChange `length` in `random_pet.first` from 2 to 4\nPlan"
    assert verdict(RANDOM, TWO, plan, RECREATED, steps).verdict == expected
    assert verdict(RANDOM, TWO, "", f"random_pet.{blamed} is recreated", steps).verdict == expected


@pytest.mark.parametrize(("blamed", "expected"), [("bad", "reproduced"), ("good", "inconclusive")])
def test_an_error_must_be_on_the_blamed_resource(verdict, blamed, expected):
    config = block("random_integer", "bad", "min = 2", "max = 1") + block(
        "random_integer", "good", "min = 1", "max = 2"
    )
    error = f"Error: Create Random Integer Error\n\n  with random_integer.{blamed},\n\n"
    error += "The minimum (min) value needs to be smaller than or equal to maximum (max) value."
    assert verdict(RANDOM, config, error, steps="terraform apply").verdict == expected


def test_in_order_to_is_no_reordering(verdict):
    config = group(
        'display_name = "g"', "security_enabled = true", 'behaviors = ["HideGroupInOutlook", "WelcomeEmailDisabled"]'
    )
    result = verdict(
        AZUREAD, config, NO_CHANGES, "A problem", "Apply\nChange `behaviors` in order to trigger an update"
    )
    assert not result.verdict.is_a_hit
    assert "reordered" not in " ".join(result.assumptions)


@pytest.mark.parametrize("terraform", ["0.13.7", "1.5.7"])
def test_a_maintainers_configuration_is_never_completed(runner, terraform):
    error = 'Error: Invalid combination of arguments\n\n"content": one of `content,content_base64,sensitive_content,source` must be specified'  # noqa: E501
    claim = claim_of(report("local 2.2.2", resource("local_file"), error).replace("v1.5.7", f"v{terraform}"))
    written = Scenario({"step1": resource("local_file", "unknown = 1")}, ())
    result = reproduce(claim, runner, Options(written=written))
    assert result.verdict == "inconclusive"
    assert result.scenario.configurations["step1"].startswith(written.configurations["step1"])


@pytest.mark.parametrize(
    ("steps", "corrections", "expected"),
    [
        (EDIT, {"attributes": ["prefix"]}, "inconclusive"),
        (EDIT, {"attributes": ["length"]}, "reproduced"),
        (EDIT, {"cues": ["plan_is_right"]}, "inconclusive"),
        ("Apply\nMake it longer\nPlan", {}, "inconclusive"),
        ("Apply\nMake it longer\nPlan", {"steps": ["change `length` to 4"], "unread_steps": []}, "reproduced"),
        ("Apply\nMake it longer\nPlan", {"unread_steps": []}, "not_reproduced"),
    ],
)
def test_a_correction_changes_the_run(runner, steps, corrections, expected):
    thread = parse_thread(report(RANDOM, PET, "", RECREATED, steps))
    assert reproduce(read(thread, Given(corrections=corrections)).claim, runner).verdict == expected


def test_naming_the_release_that_wrote_the_state_makes_the_upgrade_the_reporters(runner):
    claim = read(parse_thread(ONLY_TOLD), Given(corrections={"state_from": "3.1.0"})).claim
    assert reproduce(claim, runner).verdict == "reproduced"


def test_what_is_only_quoted_cannot_change_a_verdict(new_runner):
    claim = claim_of(report(RANDOM, PET, "", RECREATED, EDIT))
    garbled = replace(claim, history=tuple(replace(it, quote="never swap the order by hand") for it in claim.history))
    first, second = (reproduce(it, new_runner()) for it in (claim, garbled))
    assert (second.verdict, second.scenario) == ("reproduced", first.scenario)


@pytest.mark.parametrize(
    ("mark", "is_ours"),
    [
        ("the reporter's value failed", True),
        ("one instance", True),
        ("its entries are not in the report", True),
        ("module.m left out: its source is not in the report", True),
        ("a mark of a later release", True),
        ("the edit", False),
        ("the value in the report for var.a", False),
        ("The terraform block left out: its backend and version constraints are replaced", False),
    ],
)
def test_every_mark_is_of_a_made_up_part_unless_it_is_known_not_to_be(mark, is_ours):
    assert has_made_up_parts(f"a = 1 # assumed: {mark}\n") == is_ours


def test_a_clean_run_names_what_our_completion_took_out(verdict):
    config = FILE.replace("\n}", "\n  lifecycle {\n    replace_triggered_by = [null_resource.a.id]\n  }\n}")
    result = verdict("local 2.2.2", config, "", RECREATED, "Apply\nPlan")
    assert result.verdict == "inconclusive"
    assert "may have taken out the trigger: replace_triggered_by was left out" in result.reason


def test_a_state_whose_history_was_not_run_rules_out_not_reproduced(verdict):
    assert verdict(RANDOM, PET, "", RECREATED, "Apply\nPlan").verdict == "not_reproduced"
    for steps in ("Plan", "Apply"):
        assert "does not say how that was created" in verdict(RANDOM, PET, "", RECREATED, steps).reason


def test_another_terraform_than_the_reported_one_is_always_named(verdict):
    note = "and the report used Terraform 1.5.7."
    for steps in (EDIT, "Apply\nPlan"):
        assert any(it.endswith(note) for it in verdict(RANDOM, PET, "", RECREATED, steps).assumptions)
    own = verdict(RANDOM, PET, "", RECREATED, EDIT, options=Options(cli_version="1.5.7"))
    assert not any(it.endswith(note) for it in own.assumptions)


@pytest.mark.parametrize(("value", "expected"), [("Secret", "reproduced"), ("Private", "inconclusive")])
def test_a_verdict_uses_no_warm_provider(runner, value, expected):
    runner.run_warm = None
    config = group("display_name = var.name", "security_enabled = true", f'visibility = "{value}"')
    assert reproduce(claim_of(report(AZUREAD, config, VISIBILITY)), runner).verdict == expected
