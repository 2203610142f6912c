"""Errors that an editor, a web page or the reporter changed on their way into a report."""

import html

import pytest

from reproductions.engine.model.claim import Cue, SymptomKind
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.terraform.consistency import Inconsistency, inconsistency_in
from reproductions.engine.terraform.error_match import same_error
from tests.reports import claim_of, fenced

TITLE = "Provider produced inconsistent result after apply"
LINES = [
    "When applying changes to",
    "module.jobs.aws_sqs_queue.q, provider",
    '"aws" produced an unexpected new value: .delay_seconds: was null, but now cty.NumberIntVal(5).',
]
WHOLE = "\n".join([f"Error: {TITLE}", "", *LINES])
MEANT = Inconsistency("result", "aws_sqs_queue", ("delay_seconds",), "was null, but now cty.NumberIntVal(5)")


def claim(title="The queue", **sections):
    headings = {"actual": "Actual Behavior", "expected": "Expected Behavior", "error": "Relevant Error/Panic Output"}
    body = "\n\n".join(f"### {headings[name]}\n\n{text}" for name, text in sections.items())
    return claim_of(f"# {title}\n\n{body}", "hashicorp/aws")


@pytest.mark.parametrize(
    "pasted",
    [
        " ".join(f"_{line}_" for line in [f"Error: {TITLE}", *LINES]),
        "\n".join(f"**{line}**" for line in [f"Error: {TITLE}", *LINES]),
        html.escape(WHOLE),
        fenced(html.escape(WHOLE)),
        fenced(WHOLE.replace("jobs", "<team>-jobs")),
        fenced(WHOLE.replace(".q,", ".***,")),
        fenced(WHOLE.replace("jobs", "[HIDDEN]")),
        fenced(WHOLE.replace("\n", " | ").replace("was null", "| was null")),
        fenced(f"{WHOLE}\n\nThe job ended with status 1"),
        WHOLE.replace("_", "\\_"),
        f"{WHOLE}\nIs there a way out?",
    ],
)
def test_an_inconsistency_is_read_through_its_marks(pasted):
    assert [inconsistency_in(it) for it in claim(actual=pasted).symptom.errors] == [MEANT]


@pytest.mark.parametrize("marks", ["**_{}_**", "***{}***", "_**{}**_"])
def test_bold_italics_are_no_part_of_a_message(marks):
    message = "setting redrive_policy: the value has the wrong type"
    assert claim(actual=f"It fails with this error:\n{marks.format(message)}").symptom.errors == (Diagnostic(message),)


def test_a_sets_element_and_a_sentence_in_a_value_end_nothing():
    path = '.rule[cty.ObjectVal(map[string]cty.Value{"on":cty.True})].note'
    how = 'was cty.StringVal("One. Two"), but now null'
    found = inconsistency_in(Diagnostic(f"produced an unexpected new value: {path}: {how}."))
    assert (found.path, found.how) == (("rule", "note"), how)


def test_an_entity_in_a_value_stays():
    code = 'resource "aws_sqs_queue" "q" {\n  name = "&quot;a&quot; &amp; b"\n}'
    assert [it.text for it in claim(actual=fenced(code)).fragments] == [code]


def test_an_entity_matches_its_character():
    message = "creating the queue: the name can't hold <, > or spaces"
    assert same_error(Diagnostic(html.escape(message)), Diagnostic(message))


def test_the_whole_copy_stands_for_a_shortened_one():
    found = claim(actual=fenced(f"Error: {TITLE}\n.delay_seconds: was null"), error=fenced(WHOLE))
    assert [inconsistency_in(it) for it in found.symptom.errors] == [MEANT]


def test_a_value_that_is_cut_off_matches_only_a_value():
    cut = Diagnostic(WHOLE[: WHOLE.index("berIntVal")].replace("Num", "N"))
    assert same_error(cut, Diagnostic(WHOLE))
    assert not same_error(cut, Diagnostic(WHOLE.replace("cty.NumberIntVal(5)", "null")))


def test_nobody_expects_a_providers_bug():
    found = claim(expected=f"A clean apply. What comes is:\n\n{fenced(WHOLE)}").symptom
    assert (found.kind, inconsistency_in(found.errors[0])) == (SymptomKind.INCONSISTENT_RESULT, MEANT)


def test_another_error_may_be_expected():
    assert claim(expected=fenced("Error: the name of a queue has no dots")).symptom is None


@pytest.mark.parametrize(("wish", "is_right"), [("should not happen", False), ("should not fail", True)])
def test_a_denial_can_follow_what_it_denies(wish, is_right):
    found = claim("The queue must be replaced", expected=f"Replacement {wish}.")
    assert (Cue.PLAN_IS_RIGHT in found.cues) == is_right


def test_a_value_that_never_varies_is_wrong_but_no_guess_is_made():
    found = claim("The provider returns the same id on each apply").symptom
    assert (found.kind, found.values) == (SymptomKind.WRONG_VALUE, ())
