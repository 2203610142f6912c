"""Output that a terminal, CI or Markdown changed on its way into the report."""

import pytest

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.printed import Diagnostic, Difference
from tests.reports import claim_of, fenced

MESSAGE = "creating Queue (a): operation error Queues: CreateQueue, the delay is too long"
HEADER = 'resource "aws_sqs_queue" "q"'
PLACED = [f"Error: {MESSAGE}", "", "  with aws_sqs_queue.q,"]


def claim(text):
    return claim_of(f"# The queue\n\n### Actual Behavior\n\n{text}", "hashicorp/aws")


def each(form, lines):
    return "\n".join(form.format(line) for line in lines)


@pytest.mark.parametrize(
    "text",
    [
        each("`│ {}`", PLACED),
        each("? {}", PLACED),
        *(fenced(each("│ {}", PLACED).encode().decode(page)) for page in ("cp437", "cp1252")),
        fenced("apply failed: \\n" + "\\n".join([*PLACED, "  on a.tf line 1"])),
        fenced(each("stack │ {}", [*PLACED[:2], "  with aws_sqs_queue.q (q),"])),
        f"Error: {MESSAGE} with aws_sqs_queue.q on a.tf line 1, in {HEADER}: {HEADER} {{",
        f"Error: {MESSAGE}<br>with aws_sqs_queue.q,<br>on a.tf line 1, in {HEADER}:<br>1: {HEADER} {{",
    ],
)
def test_an_error_keeps_its_words_and_its_resource(text):
    assert [(it.message, it.resource) for it in claim(text).symptom.errors] == [(MESSAGE, "aws_sqs_queue")]


def test_an_error_on_one_line_keeps_its_argument_and_detail():
    text = f'Error: Invalid Value with aws_sqs_queue.q, on a.tf line 2, in {HEADER}: 2: name = "a b" It has a space.'
    expected = Diagnostic("Invalid Value", "It has a space.", "aws_sqs_queue", code='name = "a b"')
    assert claim(text).symptom.errors == (expected,)


@pytest.mark.parametrize(
    "text",
    [
        MESSAGE,
        f"This is what comes:\n{MESSAGE}",
        f"Error message: {MESSAGE}",
        f"ERROR - {MESSAGE}",
        fenced(f"Error:{MESSAGE}"),
        fenced(f"Error:\n{MESSAGE}"),
    ],
)
def test_an_error_with_another_heading_or_none(text):
    assert claim(text).symptom.errors == (Diagnostic(MESSAGE),)


@pytest.mark.parametrize(
    "text",
    [
        fenced(f"!   {HEADER} {{\n!       delay = 1 -> 2\n    }}"),
        fenced(each("2024-01-02T03:04:05.678Z {}", [f"  ~ {HEADER} {{", "      ~ delay = 1 -> 2"])),
        fenced(f"The plan is:\n\n {HEADER} {{\n      ~ delay = 1 -> 2"),
        f"{HEADER} {{\n      ~ delay = 1 -> 2\n}}",
        each("> `{}`", [f"  ~ {HEADER} {{", "      ~ delay = 1 -> 2"]),
    ],
)
def test_a_plan_keeps_its_change_and_is_no_configuration(text):
    found = claim(text)
    [change] = found.symptom.changes
    assert (found.symptom.kind, found.fragments) == (SymptomKind.PERPETUAL_DIFF, ())
    assert (change.resource, change.differences) == ("aws_sqs_queue", (Difference(("delay",), "1", "2"),))


LINES = [f"{HEADER} {{", '  name = "a"', "}"]


@pytest.mark.parametrize("text", [each("> {}", LINES), fenced("\n".join(f"{n} {it}" for n, it in enumerate(LINES, 9)))])
def test_a_configuration_that_is_quoted_or_numbered(text):
    found = claim_of(f"# The queue\n\n### Terraform Configuration\n\n{text}", "hashicorp/aws")
    assert [it.text.split() for it in found.fragments] == [" ".join(LINES).split()]
