"""What was done, what was not, and what a later comment takes back."""

import pytest

from reproductions.engine.model.errors import BadInput
from tests.builders import block, resource
from tests.reports import fenced, report
from triage.reading.report import Given, read
from triage.reading.set_aside import denied_sorts
from triage.reading.thread import Post, Thread, parse_thread

PET = resource("random_pet", "length = 2", 'prefix = "a"')
EDIT = "1. Apply\n2. Change `length` from 2 to 3\n3. Plan"
CHANGE = "change `length` from `2` to `3`"


def reading(steps="terraform plan", actual="", *comments, config=PET, more="", corrections=None):
    thread = parse_thread(report("random 3.4.1", config, "", "It is recreated", steps, actual) + more)
    posts = (Post("ann", thread.posts[0].body), *(Post(*it) for it in comments))
    return read(Thread(thread.title, posts), Given(corrections=corrections or {}))


@pytest.mark.parametrize(
    "actual",
    [
        "We did not change `length` from 2 to 3.",
        "It is as if I changed `length` from 2 to 3.",
        "~~I changed `length` from 2 to 3.~~",
        "<del>I changed `length` from 2 to 3.</del>",
        "Things I tried:\n- Change `length` from 2 to 3",
        "Afterwards I changed `length` from 2 to 3.",
        "I changed `length` from 2 to 3 to see if that matters.",
        "I changed `length` from 2 to 3 last year. Nothing has changed since.",
        "> I changed `length` from 2 to 3.",
        "It happens after `terraform import random_pet.it a`, but ours was never imported.",
        "We never upgraded, though it was created with 3.1.0 elsewhere.",
    ],
)
def test_what_is_denied_struck_out_or_only_tried_is_no_step(actual):
    assert reading(actual=actual).claim.history == ()


def test_the_text_gives_the_edit_only_where_the_listed_steps_leave_room_for_one():
    told = "I changed `length` from 2 to 3."
    assert reading("terraform plan", told).facts.steps == (f"{CHANGE} (from the text)",)
    assert reading("terraform apply\nterraform plan", told).facts.steps == ()


@pytest.mark.parametrize(
    "line",
    [
        "sed -i s/a/b/ f",
        "terraform taint random_pet.it",
        "terraform apply -replace=random_pet.it",
        "rm terraform.tfstate",
        "length 2 -> 3",
    ],
)
def test_a_step_that_is_not_acted_out_is_named(line):
    assert reading(fenced(f"terraform apply -auto-approve\n{line}\nterraform plan")).facts.unread_steps == (line,)


def test_of_a_transcript_only_what_was_typed_is_a_step():
    assert (
        reading(fenced("$ terraform apply\nApply complete!\n$ ls -l\ntotal 8\n$ terraform plan")).facts.unread_steps
        == ()
    )


@pytest.mark.parametrize(
    "actual", ["Only on Windows.", "Someone was in the console.", "It is replaced after a destroy."]
)
def test_any_sentence_beyond_the_steps_and_the_symptom_is_unexplained(actual):
    assert reading("Apply\nPlan", f"It is replaced.\n{actual}").facts.unexplained == (actual,)


@pytest.mark.parametrize(
    ("versions", "says_more"),
    [
        ("Terraform v1.5.7, provider hashicorp/random v3.4.1", False),
        ("Terraform v1.5.7\non linux_amd64\n+ provider registry.terraform.io/hashicorp/random v3.4.1", False),
        ("Terraform v1.5.7\non windows_amd64\n+ provider registry.terraform.io/hashicorp/random v3.4.1", True),
        ("Terraform v1.5.7, provider hashicorp/random v3.4.1 with a patch", True),
        ("Terraform v1.5.7, hashicorp/random v3.4.1\n\nFails on darwin_arm64.", True),
        (
            fenced("$ terraform version\nTerraform v1.5.7\n+ provider registry.terraform.io/hashicorp/random v3.4.1"),
            False,
        ),
        ("### Versions\n\nTerraform v1.5.7\n+ provider.random v3.4.1\n+ provider.aws v2.1.0\non darwin_arm64", False),
        ("### Versions\n\nCore version: 1.5.7\nrandom 3.4.1\nYour version of Terraform is out of date!", False),
        ("### Versions\n\nTerraform v1.5.7\nrandom v3.4.1 (from my branch)", True),
        ("### Versions\n\nTerraform v1.5.7\nrandom v3.4.1 (https://example.com/acme/random)", True),
        ("### Versions\n\nTerraform v1.5.7\nrandom v3.4.1\nThis is our fork.", True),
        ("### Versions\n\nTerraform v1.5.7\non windows_amd64\nrandom v3.4.1", True),
    ],
)
def test_versions_are_understood_unless_more_is_said_beside_them(versions, says_more):
    text = f"# It is recreated\n\n{versions}\n\n{fenced(PET)}\n\n### Steps to Reproduce\n\n1. Apply\n2. Plan"
    facts = read(parse_thread(text), Given()).facts
    assert (facts.provider_version, bool(facts.unexplained)) == ("3.4.1", says_more)


@pytest.mark.parametrize("platform", ["linux_amd64", "darwin_arm64"])
@pytest.mark.parametrize("written", [str, fenced])
def test_another_file_system_matters_to_a_provider_of_files(platform, written):
    text = report("local 2.2.2", resource("local_file", 'filename = "a"'), title="It is recreated", steps="Apply\nPlan")
    versions = text.split("\n\n")[2]
    facts = read(parse_thread(text.replace(versions, written(f"{versions}\non {platform}"))), Given()).facts
    assert facts.unexplained == (() if platform == "linux_amd64" else ("on darwin_arm64",))


@pytest.mark.parametrize(
    ("comment", "version"),
    [
        (("ann", "Sorry, that was my laptop. CI has 3.6.0."), "3.6.0"),
        (("bob", "Sorry, I am on 3.6.0."), "3.4.1"),
        (("ann", "Actually it works in 3.6.0."), "3.4.1"),
        (("ann", "Update: it is also in 3.6.0."), "3.4.1"),
    ],
)
def test_only_the_reporter_corrects_the_version(comment, version):
    assert reading(EDIT, "", comment).facts.provider_version == version


def test_a_later_comment_replaces_the_steps_or_the_configuration():
    steps = ("ann", "Correction, the steps are:\n1. terraform apply\n2. Remove `prefix`\n3. terraform plan")
    assert reading(EDIT, "", steps).facts.steps == ("remove `prefix`",)
    other = resource("random_pet", "length = 9")
    claim = reading(EDIT, "", ("ann", f"I pasted the wrong file:\n{fenced(other)}")).claim
    assert [it.text.strip() for it in claim.fragments] == [other.strip()]


@pytest.mark.parametrize(("author", "is_unread"), [("ann", True), ("bob", False)])
def test_a_later_word_of_the_reporters_that_is_not_understood_is_named(author, is_unread):
    said = "Step 2 was on a branch."
    assert reading(EDIT, "", (author, said)).facts.unread_steps == ((said,) if is_unread else ())


@pytest.mark.parametrize(
    ("actual", "blamed"),
    [
        ("`random_pet.b` is replaced.", ["random_pet.b"]),
        ("The file is replaced.", ["local_file.c"]),
        ("random_pet.a and the other one are replaced.", ["random_pet.a", "random_pet.b", "local_file.c"]),
    ],
)
def test_the_blamed_resources(actual, blamed):
    config = block("random_pet", "a") + block("random_pet", "b") + block("local_file", "c")
    assert list(reading(EDIT, actual, config=config).facts.blamed) == blamed


@pytest.mark.parametrize(
    "step",
    [
        "Change `length` from 2 to 3",
        'Set `prefix = "b"`',
        "Add another `keepers` entry",
        'Add `separator = "_"`',
        "Remove all of the `keepers`",
        "Reduce the length",
        "Swap the two `keepers`",
        "Change the mode by hand",
        "terraform import random_pet.it abc",
        "Upgrade the provider",
        "chmod 644 a.txt",
    ],
)
def test_the_steps_as_shown_read_back_as_the_same(step):
    def done(claim):
        events = [(it.kind, it.old, it.new, it.outside, it.is_of_a_mode, it.is_listed) for it in claim.history]
        return events, claim.tampering

    first = reading(f"Apply\n{step}\nPlan")
    again = reading("Apply\nPlan", corrections={"steps": list(first.facts.steps)})
    assert len(first.facts.steps) == 1
    assert done(again.claim) == done(first.claim)


def test_a_corrected_step_that_is_not_understood_is_refused():
    with pytest.raises(BadInput, match="'do the thing' was not understood"):
        reading(corrections={"steps": ["do the thing"]})


@pytest.mark.parametrize(
    ("actual", "is_elsewhere"),
    [
        ("We give `size` in prod.tfvars.", True),
        ("In production `size` is 3.", True),
        ("It is all in `size.tf`.", False),
        ("`random_pet.size` is the one.", False),
    ],
)
def test_a_file_or_a_resource_with_a_variables_name_is_not_the_variable(actual, is_elsewhere):
    config = 'variable "size" {\n  default = 2\n}\n' + resource("random_pet", "length = var.size")
    assert ("inputs_elsewhere" in reading(actual=actual, config=config).claim.cues) == is_elsewhere


@pytest.mark.parametrize(
    ("actual", "unread"),
    [
        ("It happens after we upgraded from 3.1.0 to 3.4.1.", []),
        ("It happens after we upgraded from 3.1.0 to 3.4.1. This one is brand new.", ["This one is brand"]),
        ("It worked in 3.1.0.", []),
        ("Our old project was on 3.1.0.", ["Our old project w"]),
        ("The platform team saw it when they upgraded from 3.1.0 to 3.4.1.", ["The platform team"]),
        (
            "Others had it coming from 3.1.0. Ours has never seen that release.",
            ["Others had it com", "Ours has never se"],
        ),
    ],
)
def test_an_unlisted_upgrade_stands_only_if_the_sentences_around_it_are_understood(actual, unread):
    assert [line[:17] for line in reading(actual=actual).claim.unread_steps] == unread


@pytest.mark.parametrize(
    ("sentence", "denied"),
    [
        ("No changes after the import.", set()),
        ("There is no diff when upgrading.", set()),
        ("We did not run an import.", {"import"}),
        ("There was no provider upgrade.", {"upgrade"}),
    ],
)
def test_what_is_absent_after_a_step_does_not_deny_the_step(sentence, denied):
    assert denied_sorts(sentence) == denied
