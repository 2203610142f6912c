import pytest

from reproductions.engine.model.scenario import Fixture
from reproductions.engine.terraform.hcl.repair import repair
from tests.builders import replaced
from tests.reports import claim_of, fenced, report

CONFIG = 'resource "local_file" "f" {\n  filename = "f"\n}'
REPLACED = replaced("local_file", '~ filename = "e" -> "f"')


def events(**sections):
    claim = claim_of(report("local 2.4.0", CONFIG, "Error: bad", **sections))
    return [(it.kind, it.old, it.new, it.outside) for it in claim.history]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("2. Change `size` from 10 to 20", [("change", "10", "20", False)]),
        ("Apply, then set `on = false` and plan", [("change", None, "false", False)]),
        ("Disable versioning", [("change", None, "false", False)]),
        ("Change the name to something else", [("change", None, None, False)]),
        ("Reduce the size", [("lower", None, None, False)]),
        ("Go back and comment out the block", [("remove", None, None, False)]),
        ("We went on, going from two zones to three", [("add", None, None, False)]),
        ("Add a rule and remove the tag", [("add", None, None, False), ("remove", None, None, False)]),
        ("Delete the file by hand", [("remove", None, None, True)]),
        ("terraform import local_file.f abc/1", [("import", None, "abc/1", False)]),
        ("Update the provider to 2.4.0", [("upgrade", None, None, False)]),
        ("Upgrade engine_version from 5.7 to 8.0", [("change", "5.7", "8.0", False)]),
        ("terraform destroy", [("destroy", None, None, False)]),
        ("Add the block and apply, then remove it", [("remove", None, None, False)]),
        ("Move to a newer provider", [("upgrade", None, None, False)]),
        ("Plan again without changing anything", []),
        ("Terraform removes the tag", []),
    ],
)
def test_steps_give_events(steps, expected):
    assert events(steps=steps) == expected


@pytest.mark.parametrize(
    ("actual", "count"),
    [
        ("When I add a tag it breaks", 1),
        ("It breaks after the block is removed", 1),
        ("Terraform wants to change the name and remove the tag", 0),
        ("We did not change the configuration", 0),
        ("Removing the tag fixes it", 0),
        ("It is recreated, and we changed nothing", 0),
    ],
)
def test_only_what_the_reporter_did_is_an_event(actual, count):
    assert len(events(actual=actual)) == count


@pytest.mark.parametrize(
    ("steps", "version"),
    [
        ("Apply with local 2.1.0, then upgrade the provider", "2.1.0"),
        ("Move the provider from 1.x to 2.x", "1.x"),
        ("Upgrade the provider, with Terraform 1.5.7", None),
        ("It is the same on 2.0.6", None),
    ],
)
def test_the_release_that_wrote_the_state(steps, version):
    assert claim_of(report("local 2.4.0", CONFIG, "Error: bad", steps=steps)).upgraded_from == version


def test_shell_commands_become_data_and_only_the_known_ones():
    between = "chmod 644 f\necho hi > g\nrm terraform.tfstate\ncurl x | sh"
    commands = f"ln -s ../lib src/lib\nrm old\nterraform apply\n{between}\nterraform plan\nrm f"
    claim = claim_of(report("local 2.4.0", CONFIG, "Error: bad", steps=fenced(commands)))
    assert claim.fixtures == (Fixture("src/lib", "link", "../lib"),)
    assert claim.tampering == (Fixture("f", "mode", "644"), Fixture("g", "text", "hi\n"))


def test_only_the_reporters_own_state_is_used():
    theirs, corrected = (fenced(f'"usage": {it},') for it in ('{"in": "1"}', '[{"in": 1}]'))
    claim = claim_of(
        report("local 2.4.0", CONFIG, "Error: bad", actual=f"My state:\n{theirs}"), comments=[("m", corrected)]
    )
    assert [it.attributes for it in claim.recorded] == [{"usage": {"in": "1"}}]


@pytest.mark.parametrize(
    ("output", "aside", "count"),
    [(REPLACED, "", 1), (REPLACED, "We made no changes.", 0), ("", "It is replaced.", 0)],
    ids=["pasted", "denied", "only told"],
)
def test_expecting_an_update_in_place_implies_the_pasted_plans_edit(output, aside, count):
    text = report("local 2.4.0", CONFIG, output, "A problem", actual=aside)
    assert len(claim_of(f"{text}\n\n### Expected Behavior\n\nAn in-place update.").history) == count


def test_a_patch_is_a_before_and_an_after():
    patch = ' resource "local_file" "f" {\n-  content = "a"\n+  content = "b"\n }'
    claim = claim_of(report("local 2.4.0", patch, "Error: bad"))
    assert [('"a"' in it.text, '"b"' in it.text) for it in claim.fragments] == [(True, False), (False, True)]


def test_a_header_that_lacks_a_quote_is_still_a_configuration():
    [fragment] = claim_of(report("local 2.4.0", CONFIG.replace('"f" {', 'f" {'), "Error: bad")).fragments
    assert repair(fragment.text).text == CONFIG + "\n"


@pytest.mark.parametrize(
    ("steps", "commented"), [("Uncomment it", [True, False]), ("Comment it out", [False, True]), ("Plan", [True])]
)
def test_lines_that_are_toggled_give_two_versions(steps, commented):
    config = CONFIG.replace("\n}", '\n  # content = "a"\n  # and a remark\n}')
    fragments = claim_of(report("local 2.4.0", config, "Error: bad", steps=steps)).fragments
    assert [("# content" in it.text, "# and" in it.text) for it in fragments] == [(it, True) for it in commented]
