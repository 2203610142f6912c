"""A configuration that ends in mid-air keeps all that is whole."""

import pytest

from reproductions.engine.terraform.hcl.repair import repair
from reproductions.engine.terraform.hcl.tree import parse, walk

START = 'resource "aws_sqs_queue" "q" {\n  name = "jobs"\n'


def arguments(repaired):
    return {it.name: it.value for it in walk(parse(repaired.text)) if not it.is_block}


@pytest.mark.parametrize(
    "end", ["  dela", "  timeouts {\n    cre", "}\n\nresource aws_sq", '}\n\nresource "aws_sqs_queue"', "  SNIPPED\n}"]
)
def test_half_a_line_is_left_out(end):
    repaired = repair(START + end)
    assert arguments(repaired) == {"name": '"jobs"'}
    assert repaired.partial


@pytest.mark.parametrize(
    "value", ['[\n    "a",', "[va", 'jsonencode({\n    Version = "1"\n    Statement = [{', '<<EOF\n{\n  "a": 1', '"ha']
)
def test_half_a_value_is_not_taken_for_the_reporters(value):
    repaired = repair(f"{START}  policy = {value}")
    assert arguments(repaired) == {"name": '"jobs"', "policy": "unreadable.policy"}
    assert repaired.partial


def test_a_stray_word_does_not_spoil_the_argument_below_it():
    assert arguments(repair(f"{START}  etc\n  delay_seconds = 5\n}}")) == {"name": '"jobs"', "delay_seconds": "5"}


def test_the_end_of_a_heredoc_is_no_stray_word():
    repaired = repair(f"{START}  policy = <<EOF\n{{[\nEOF\n  delay_seconds = 5 s\n}}")
    assert arguments(repaired)["policy"].startswith("<<EOF\n{[\nEOF")
