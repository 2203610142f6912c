"""Real reproductions as Go tests, which gofmt must parse and leave as they are."""

import re
import subprocess

import pytest

from reproductions.engine.export.acceptance import go_test
from reproductions.engine.host import programs
from reproductions.engine.model.errors import BadInput
from tests.builders import FILE, KEEPERS, NO_CHANGES, PASSWORD, UPGRADE, replaced, resource
from tests.reports import LOCAL_ERROR


@pytest.fixture
def exported(verdict):
    def export(*arguments, named="A problem", **sections):
        source = go_test(verdict(*arguments, **{"title": "A problem"} | sections), named, 12)
        gofmt = next(programs.copies("gofmt", "go-nocgo"))
        done = subprocess.run([gofmt], input=source, text=True, capture_output=True)
        assert (done.stderr, done.stdout) == ("", source)
        # What gofmt does not check: Go refuses an unused import, and a name that is not declared.
        assert ('/plancheck"' in source) == ("plancheck.Expect" in source)
        assert set(re.findall(r"Config: +(\w+),", source)) == set(re.findall(r"(?m)^const (\w+)", source))
        return re.sub(" +", " ", source)

    return export


def test_a_refusal_is_to_plan_cleanly_and_the_reporters_text_stays_text(exported):
    hostile = "` + os.Exit(1) + `"
    source = exported(
        "local 2.2.2",
        resource("local_file", f'filename = "{hostile}"'),
        LOCAL_ERROR,
        named='a\nfunc init() {} */ "\ufeff',
    )
    assert (
        "func TestAccFile_issue12(t *testing.T)" in source
        and "PlanOnly: true,\n\t\t\t\tExpectNonEmptyPlan: true" in source
    )
    assert '"` + "`" + ` + os.Exit(1) + ` + "`" + `"' in source
    assert "\nfunc init" not in source and "required_providers" not in source


def test_an_upgrade_starts_from_the_published_release_and_is_to_plan_nothing(exported):
    source = exported("random 3.4.1", PASSWORD, KEEPERS, steps=UPGRADE)
    assert re.search(
        r'(?s)"random": \{Source: "hashicorp/random", VersionConstraint: "3.1.0"\}.*PreApply.*ExpectEmptyPlan', source
    )


def test_an_edit_is_to_be_made_in_place(exported):
    plan = replaced("random_string", "~ length = 4 -> 8")
    source = exported(
        "random 3.6.0", resource("random_string", "length = 8"), plan, steps="1. Apply\n2. Change length from 4 to 8"
    )
    assert 'ExpectResourceAction("random_string.it", plancheck.ResourceActionUpdate)' in source


def test_an_import_is_kept_and_planned(exported):
    config, plan = (
        resource("random_string", "length = 4", "special = false"),
        replaced("random_string", "~ special = true -> false"),
    )
    source = exported("random 3.6.0", config, plan, steps="terraform import random_string.it abcd")
    assert re.search(r'(?s)ImportStateId: "abcd",\s+ImportStatePersist: true.*ExpectEmptyPlan', source)


def test_a_change_outside_terraform_skips_the_test_until_it_is_written(exported):
    source = exported("local 2.1.0", FILE, NO_CHANGES, steps="$ terraform apply\n$ chmod 666 a.txt\n$ terraform plan")
    assert re.search(r'(?s)t.Skip\("TODO: set up a.txt.*ExpectNonEmptyPlan\(\)', source)


def test_what_was_not_reproduced_is_not_exported(exported):
    with pytest.raises(BadInput, match="Only what was reproduced"):
        exported("local 2.1.0", resource("local_file", 'filename = "a"'), LOCAL_ERROR)
