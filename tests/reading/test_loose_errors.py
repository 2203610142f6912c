"""Errors that were pasted with no fence, no heading, or in pieces."""

import pytest

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.printed import Diagnostic
from tests.reports import claim_of, fenced

ABSENT = "When applying changes to\naws_sqs_queue.q, provider\n'aws' produced an unexpected new value: .delay: was 1"
BUG = "This is a bug in the provider, which should be reported."


def claim(text, heading="Actual Behavior", title="The queue"):
    return claim_of(f"# {title}\n\n### {heading}\n\n{text}", "hashicorp/aws")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_an_unfenced_title_keeps_its_detail(gap):
    found = claim(f"Now and then:\n\nError: Provider produced inconsistent result after apply{gap}{ABSENT}\n\n{BUG}")
    title = "Provider produced inconsistent result after apply"
    assert found.symptom.errors == (Diagnostic(title, f"{ABSENT}\n{BUG}", "aws_sqs_queue"),)
    assert BUG.rstrip(".") not in " ".join(found.unexplained)


def test_a_providers_own_detail_follows_its_title():
    [error] = claim('Error: Invalid Queue Name\n\nThe name "a.b" has a dot.').symptom.errors
    assert error == Diagnostic("Invalid Queue Name", 'The name "a.b" has a dot.')


@pytest.mark.parametrize("words", ["This began last week.", 'I only set "name" there.'])
def test_the_reporters_words_are_no_detail(words):
    assert claim(f"Error: Invalid Queue Name\n\n{words}").symptom.errors == (Diagnostic("Invalid Queue Name"),)


def test_a_stock_detail_needs_no_title_and_its_quoted_line_is_no_configuration():
    detail = [
        "An unexpected error was encountered in reading the queue. Tell the provider developer:",
        "The value is unknown.",
        "Path: tags\nTarget Type: string",
    ]
    found = claim('resource "aws_sqs_queue" "q" {\n\n' + "\n\n".join(detail))
    assert found.symptom.errors == (Diagnostic("\n".join(detail)),)
    assert found.fragments == ()


def test_an_inconsistency_that_starts_in_mid_sentence():
    part = "so far during apply, provider\naws produced an invalid new value for\n.delay: was cty.False, but now null."
    found = claim(f"It began with the new release.\n**{part}**").symptom
    assert (found.kind, found.errors) == (SymptomKind.INCONSISTENT_RESULT, (Diagnostic(part),))


def test_a_box_on_one_line_with_a_damaged_header():
    detail = 'An argument named "wait" is not expected here'
    box = f'│ on a.tf line 2, in res ource "aws_sqs_queue" "q": │ 2: wait = 5 │ │ {detail}'
    found = claim(box, "Description", "wait has to be replaced with delay_seconds")
    assert found.symptom.errors == (Diagnostic(detail, code="wait = 5"),)


@pytest.mark.parametrize("heading", ["", "* aws_sqs_queue.a: 1 error(s) occurred:\n\n"])
def test_an_old_list_without_its_first_line(heading):
    items = "* aws_sqs_queue.a: reading it: gone\n\tstatus code: 404\n* aws_sns_topic.b: tagging it: denied\n\tin 2 s"
    errors = claim(fenced(heading + items)).symptom.errors
    assert [(it.resource, it.summary.partition("\n")[0]) for it in errors] == [
        ("aws_sqs_queue", "reading it: gone"),
        ("aws_sns_topic", "tagging it: denied"),
    ]


def test_a_reporters_own_list_is_no_error():
    assert claim("* aws_sqs_queue.a: looks the same\n* aws_sqs_queue.b: looks the same").symptom is None


def test_a_logging_wrappers_margin():
    text = "Error: reading the queue: gone\n2024-01-02 03:04:05,678 - \n2024-01-02 03:04:05,678 -   with a_b.c[0],"
    assert claim(fenced(text)).symptom.errors == (Diagnostic("reading the queue: gone", resource="a_b"),)


def test_a_failed_apply_in_an_old_log():
    line = "2020/01/02 03:04:05 [DEBUG] module.m.aws_sqs_queue.q: apply errored, but it goes on: out of time"
    assert claim(fenced(line), "Debug Output").symptom.errors == (Diagnostic("out of time", resource="aws_sqs_queue"),)


def test_a_message_in_place_of_a_log_counts_if_something_is_said_to_fail():
    message = "the queue has no owner"
    assert claim(fenced(message), "Debug Output", "It fails").symptom.errors == (Diagnostic(message),)
    assert claim(fenced(message), "Debug Output").symptom is None


def test_a_quotation_that_is_called_an_error():
    found = claim("It gives a 'Queue doesn't have an owner' error.")
    assert found.symptom.errors == (Diagnostic("Queue doesn't have an owner"),)


def test_a_remark_in_brackets_is_no_validators_refusal():
    assert claim("See there.", title="That fault (#12) is back in the queue").symptom is None
