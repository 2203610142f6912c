"""Reports whose symptom a wrong reading would show for an ordinary reason, or whose clean run would prove nothing."""

import pytest

from reproductions.engine.judges.base import IMPURE_CALL
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from tests.builders import FILE, KEEPERS, NO_CHANGES, PASSWORD, SECRET, UPGRADE, replaced, resource

RANDOM, LOCAL, KUBERNETES = "random 3.6.0", "local 2.1.0", "kubernetes 2.27.0"
RECREATED, UNSEEN = "It is recreated", "An edit is not detected"
PET, RANGE = resource("random_pet", 'prefix = "web"'), resource("random_integer", "min = 1", "max = 2")
INVERTED = "Error: Create Random Integer Error\n\nThe minimum (min) value needs to be smaller than or equal to maximum (max) value."  # noqa: E501
CASES = {
    "another argument's name": (KUBERNETES, SECRET, "", RECREATED, "Change the name of a key"),
    "only a block": (KUBERNETES, SECRET, "", RECREATED, "Edit the metadata"),
    "the same value": (RANDOM, PET, "", RECREATED, "Change `prefix` to `var.prefix`, whose default is the same"),
    "two examples": (RANDOM, PET + PET.replace("web", "db"), "", RECREATED, "Apply twice"),
    "half of an edit": (RANDOM, RANGE, INVERTED, "It fails", "Apply, change `min` from 1 to 5 and `max` from 2 to 9"),
    "one of two edits": (RANDOM, PET, NO_CHANGES, UNSEEN, "Set `length = 2`, then set `length = 3`"),
    "a made-up id": (
        RANDOM,
        resource("random_password", "length = 32"),
        "",
        RECREATED,
        "terraform import random_password.it abc, and wonder",
    ),
    "an impure value": (
        LOCAL,
        FILE.replace('"a"', "timestamp()"),
        "",
        "file_permission has a diff on every plan",
        "Apply",
    ),
    "the plan's own time": (
        RANDOM,
        resource("random_pet", "prefix = plantimestamp()"),
        "",
        RECREATED,
        "1. terraform apply\n2. terraform plan",
    ),
    "a touched file": (LOCAL, FILE, "", RECREATED, "Apply\nUpdate the modification time by hand\nPlan"),
    "an unread command": (
        LOCAL,
        FILE,
        NO_CHANGES,
        UNSEEN,
        "terraform apply\nchmod 644 a.txt, open it in vim\nterraform plan",
    ),
    "an unread step": (LOCAL, FILE, "", RECREATED, "1. Apply\n2. Come back after lunch\n3. Apply"),
}
REASONS = {
    "another argument's name": "a guess at “Change the name of a key”",
    "only a block": "a guess at “Edit the metadata”",
    "the same value": "a guess at “Change `prefix`",
    "two examples": "does not say which was applied",
    "half of an edit": "also edits max",
    "one of two edits": "“set `length = 3`” is not among the steps",
    "a made-up id": "does not give all of this step: random_password.it is imported",
    "an impure value": "differs from the reported one",
    "the plan's own time": "prefix calls a function that gives a new value in every plan",
    "a touched file": "a guess at “Update the modification time by hand”",
    "an unread command": "open it in vim",
    "an unread step": "“Come back after lunch” was not understood",
}


@pytest.mark.parametrize("name", CASES)
def test_a_guess_gives_no_verdict_either_way(verdict, name):
    result = verdict(*CASES[name])
    assert result.verdict == "inconclusive"
    assert REASONS[name] in result.reason


@pytest.mark.parametrize("steps", ["Apply, then change the prefix", "Apply, then add a `keepers` map"])
def test_an_edit_that_accounts_for_all_its_words_counts(verdict, steps):
    assert verdict(RANDOM, PET, "", RECREATED, steps).verdict == "reproduced"


def test_a_neighbour_of_what_the_plan_blames_is_not_that_edit(verdict):
    config = SECRET.replace('"a"', '"a"\n    labels = { team = "b" }')
    plan = replaced("kubernetes_secret", '~ metadata {\n ~ name = "z" -> "a"')
    assert verdict(KUBERNETES, config, plan, RECREATED, "Apply, then change the labels").verdict == "needs_cloud"


def test_an_upgrade_is_not_checked_on_a_release_from_before_it(verdict):
    with pytest.raises(BadInput, match="only a later release"):
        verdict("random 3.4.1", PASSWORD, KEEPERS, RECREATED, UPGRADE, options=Options(provider_version="3.0.0"))


@pytest.mark.parametrize("call", ["timestamp()", "plantimestamp()", "uuid ()", "bcrypt(var.word)"])
def test_judges_know_each_function_that_gives_a_new_value_in_every_plan(call):
    assert IMPURE_CALL.search(f"upper({call})")
    assert not IMPURE_CALL.search(f"my_{call}")
