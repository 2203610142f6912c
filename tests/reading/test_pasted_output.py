"""Errors, panics and plans reach the claim whole and clean, however they were pasted."""

import pytest

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.printed import Diagnostic, Difference
from tests.reports import claim_of, fenced

MESSAGE = "setting redrive_policy: Invalid address to set"
BOXED = f"""╷
│ Error: Invalid value
│
│   with module.a["x y"].module.b.data.aws_sqs_queue.q[0],
│   on main.tf line 3, in data "aws_sqs_queue" "q":
│    3: data "aws_sqs_queue" "q" {{
│
│ {MESSAGE}
╵"""
FRAME = "github.com/hashicorp/terraform-provider-aws/internal/service/sqs.flattenPolicy"
NIL = "runtime error: invalid memory address or nil pointer dereference"


def symptom(text, heading="Actual Behavior", title="The queue"):
    return claim_of(f"# {title}\n\n### {heading}\n\n{text}", "hashicorp/aws").symptom


@pytest.mark.parametrize(
    "text",
    [
        f"**Error: {MESSAGE}**",
        f"**Error:** {MESSAGE}",
        f"### Error: {MESSAGE}",
        f"'Error: {MESSAGE}'",
        f"> {MESSAGE}",
        f"It fails with **{MESSAGE}** on each apply.",
        f"When I apply I get Error: {MESSAGE}\nand I do not know why.",
        f"It stops with `Error: {MESSAGE}` and the queue is tainted.",
        f"I see this: `Error: {MESSAGE}` and then it stops.\nIt worked before.",
        f"It gives ```Error: {MESSAGE}```",
        f'Apply fails with the error "{MESSAGE}". It worked before.',
        f"It fails with error: {MESSAGE}",
        f"Apply fails with\n\n{MESSAGE}",
        fenced(f"error: {MESSAGE}"),
        fenced(f"aws_sqs_queue.q: Creating...\n{MESSAGE}"),
        fenced(f"│\n│ {MESSAGE}"),
        f"│ Error: {MESSAGE}\n\nDoes anybody know why?",
        f"It fails.\n\n### Important Factoids\n\n{fenced(f'Error: {MESSAGE}')}",
        f"It fails.\n\n### Relevant Error/Panic Output\n\n{MESSAGE}",
    ],
)
def test_an_error_is_quoted_without_the_words_around_it(text):
    assert symptom(text).errors == (Diagnostic(MESSAGE),)


@pytest.mark.parametrize(
    "prefix", ["", "12:00:01  ", "12:00:01.250 STDERR terraform: ", "build-7 > ", "[2024-01-02T03:04:05Z] "]
)
def test_what_stands_before_a_box_is_dropped(prefix):
    [error] = symptom(fenced("\n".join(prefix + line for line in BOXED.split("\n")))).errors
    assert (error.summary, error.detail, error.resource) == ("Invalid value", MESSAGE, "data.aws_sqs_queue")


@pytest.mark.parametrize(
    "text",
    [
        BOXED.replace("\n", " "),
        'Error: Invalid value with data.aws_sqs_queue.q, on a.tf line 3, in data "aws_sqs_queue" "q": '
        f'3: data "aws_sqs_queue" "q" {{ {MESSAGE}',
        'Error: Invalid value\nwith data.aws_sqs_queue.q\non a.tf line 3, in data "aws_sqs_queue" "q":\n'
        f'data "aws_sqs_queue" "q" {{\n{MESSAGE}',
        '{"@message":"Error: Invalid value","diagnostic":{"summary":"Invalid value",'
        f'"detail":"{MESSAGE}","address":"data.aws_sqs_queue.q"}}}}',
        '2024-01-02T03:04:05Z [ERROR] provider: Response contains error diagnostic: diagnostic_summary="Invalid value" '
        f'diagnostic_detail="{MESSAGE}" tf_data_source_type=aws_sqs_queue',
    ],
    ids=["box on one line", "on one line", "hcp", "json", "log"],
)
def test_other_layouts_keep_the_detail_and_the_resource(text):
    [error] = symptom(fenced(text)).errors
    assert (error.summary, error.detail, error.resource) == ("Invalid value", MESSAGE, "data.aws_sqs_queue")


@pytest.mark.parametrize(
    "text",
    [
        f"Error applying plan:\n\n1 error(s) occurred:\n\n* module.a.aws_sqs_queue.q.1: {MESSAGE}",
        fenced(
            f"Error: Error refreshing state: 1 error occurred:\n\t* aws_sqs_queue.q: 1 error occurred:\n"
            f"\t* aws_sqs_queue.q: aws_sqs_queue.q: {MESSAGE}"
        ),
        fenced(f"1 error(s) occurred:\n\n* aws_sqs_queue.q (destroy): {MESSAGE}\n\nTerraform does not automatically"),
        fenced(f"* aws_sqs_queue.q[0]: {MESSAGE}"),
        f"It fails with `* aws_sqs_queue.q: {MESSAGE}`",
        fenced(f"{MESSAGE}\n\n  with aws_sqs_queue.q,"),
    ],
)
def test_an_address_becomes_the_resource(text):
    assert symptom(text).errors == (Diagnostic(MESSAGE, resource="aws_sqs_queue"),)


def test_a_listed_error_keeps_its_further_lines():
    text = "Error: Error applying plan:\n\n1 error(s) occurred:\n\n* aws_vpc.a: Too large\n\tstatus code: 400"
    assert symptom(fenced(text)).errors == (Diagnostic("Too large\nstatus code: 400", resource="aws_vpc"),)


def test_the_middle_of_an_inconsistent_result_names_its_resource():
    found = symptom(
        'When applying changes to module.a.aws_vpc.b, provider\n│ "aws" produced an unexpected new value: .tags'
    )
    assert (found.kind, found.errors[0].resource) == (SymptomKind.INCONSISTENT_RESULT, "aws_vpc")


def test_an_inconsistent_result_in_a_sentence_is_quoted():
    message = "When applying changes to aws_vpc.b, provider produced an unexpected new value: .tags: was null"
    found = symptom(f"It fails with `{message}` each time.")
    assert (found.kind, found.errors) == (SymptomKind.INCONSISTENT_RESULT, (Diagnostic(message, resource="aws_vpc"),))


def test_an_error_above_the_form_counts_if_the_outcome_tells_of_a_refusal():
    text = f"# The queue\n\nError: {MESSAGE}\n\n### Actual Behavior\n\nTerraform does not recognize the key."
    assert claim_of(text, "hashicorp/aws").symptom.text == MESSAGE


def test_an_error_in_quotes_in_the_title():
    assert symptom("It fails.", title=f"The queue fails with '{MESSAGE}'").text == MESSAGE


def test_an_error_in_the_title_gives_way_to_a_pasted_one():
    text = "# Error creating queue: the name is too long\n\nIt fails."
    assert claim_of(text, "hashicorp/aws").symptom.text == "Error creating queue: the name is too long"
    assert claim_of(text, "hashicorp/aws", [("", fenced(f"Error: {MESSAGE}"))]).symptom.text == MESSAGE


@pytest.mark.parametrize(
    "text",
    [
        'It fails and I do not know "what the right syntax is here".',
        f"I expected it to fail with `{MESSAGE}`.",
        f"It does not fail with `{MESSAGE}`.",
        f"My workaround fails with `{MESSAGE}`.",
        "It fails with `terraform apply -target aws_vpc.a -refresh=false`.",
        fenced("ann@host work % ls -l a.txt\n-rw-r--r-- 1 ann staff 6 a.txt"),
        fenced("Apply complete! Resources: 0 added, 1 changed, 0 destroyed."),
        fenced("│ Warning: Argument is deprecated\n│\n│ Use the other argument from now on."),
        fenced("│ name │ what it holds at present │\n│ a │ b │"),
    ],
)
def test_other_quotations_are_no_errors(text):
    assert not ((found := symptom(text)) and found.errors)


@pytest.mark.parametrize(
    ("text", "frames"),
    [
        (fenced(f"09:10:11  panic: {NIL}\n09:10:11  goroutine 7 [running]:\n09:10:11  {FRAME}(0x1)"), (FRAME,)),
        (fenced(f"{NIL}\n\ngoroutine 7 [running]:\n{FRAME}(0x1)"), (FRAME,)),
        (f"I get `panic: {NIL}` when I apply.", ()),
    ],
)
def test_a_panic_keeps_its_message_and_frames(text, frames):
    panic = symptom(text).panic
    assert (panic.message, panic.frames) == (NIL, frames)


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        ("The plan has `~ delay = 0 -> 5` in it.", "0", "5"),
        (fenced("delay = 0 -> 5"), "0", "5"),
        (fenced("- delay = 5 -> null"), "5", None),
        (fenced("+ delay = 5"), None, "5"),
        (fenced('delay: "0" => "5"'), '"0"', '"5"'),
        (fenced('│ ~ resource "aws_sqs_queue" "q" {\n│     ~ delay = 0 -> 5'), "0", "5"),
    ],
)
def test_one_line_of_a_plan_is_a_plan(text, before, after):
    found = symptom(text)
    assert found.kind == SymptomKind.PERPETUAL_DIFF
    assert found.changes[0].differences == (Difference(("delay",), before, after),)


def test_a_list_of_addresses_is_no_plan():
    assert symptom("- data.aws_sqs_queue\n- aws_sqs_queue.q", "Affected Resource(s)") is None
