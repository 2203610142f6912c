"""HCL, from a reporter or a model."""

import re
from collections import Counter
from contextlib import contextmanager, suppress

from fuzz.targets.base import again, check_round_trip, target, text_of
from fuzz.targets.seeds import FENCED
from reproductions.engine.drafts.syntax import match_to_schema, modernised
from reproductions.engine.model.errors import BadInput, LastingFault
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.terraform import fan_out
from reproductions.engine.terraform.documents import value_of
from reproductions.engine.terraform.hcl.literals import elements, varied
from reproductions.engine.terraform.hcl.references import arguments
from reproductions.engine.terraform.hcl.repair import repair
from reproductions.engine.terraform.hcl.scan import mask, without_comments
from reproductions.engine.terraform.hcl.tree import Unparsable, parse, walk
from reproductions.engine.terraform.offline import for_terraform_0_11
from tests.engine.test_syntax import SCHEMA, draft_with
from triage.proposing.asking.answers import as_an_answer, scenario_in

MANIFEST = """locals { a = "b" } # c
resource "a_b" "c" {
  manifest = yamldecode(<<E
kind: ${local.a}
spec: {at: 2024-01-02, size: !!int 1}
E
  )
  labels = merge({ a = [1, "${local.a}"] }, { for k in ["a"] : k => 1 })
}
"""
COUNTED = """variable "n" { default = 3 }
resource "a_b" "c" {
  count = var.n > 1 ? length(flatten([for a in range(2) : split(",", "a,b")])) * 2 : 0
  dynamic "d" {
    for_each = { for p in setproduct(range(2), ["a"]) : format("%d-%s", p[0], p[1]) => p if p[0] != 1 }
    content {}
  }
}
"""
OF_TERRAFORM_0_11 = [
    Diagnostic('Unexpected resource instance key: Because widget_box.b does not have "count"'),
    Diagnostic('Missing resource instance key: Because widget_box.b has "count" set'),
    Diagnostic('the "list" function was deprecated'),
    Diagnostic("element 0: string required"),
]


@contextmanager
def refusing_what_is_not_hcl():
    try:
        yield
    except Unparsable as error:
        raise BadInput(error) from None


@target(*(it for it in FENCED if "resource " in it), MANIFEST, COUNTED, tries=25)
def hcl(data):
    """Repaired text needs no more repair, and its items are where the parser says, with or without comments."""
    text = text_of(data)
    assert len(mask(text)) == len(text)
    with refusing_what_is_not_hcl():
        text = repair(text).text
    assert not repair(text).notes
    items = list(walk(parse(text)))
    assert [(it.place, it.line) for it in walk(parse(without_comments(text)))] == [(it.place, it.line) for it in items]
    for item in items:
        assert 0 <= item.start <= item.value_start <= item.end <= len(text) and item.place
        elements(item.value), varied(item.value)
    for argument in list(arguments(parse(text)))[:5]:
        value_of(argument)
    for_terraform_0_11(text)
    with suppress(LastingFault):
        fan_out.check(text)


@target(
    'tags {\na = "b"\n}\nset {\nname = "c"\npart {\nname = "d"\n}\n}\nset {\nname = "e"\n}',
    'rule = [{\nname = "a", # b\n}, { "name" = "c", size = 1 }]',
    'name = ["${map("a", widget_box.b.0.name, path.root, list("c", widget_box.b.name))}"]',
    tries=60,
)
def old_syntax(data):
    """Rewriting what Terraform 0.11 took loses no word of the reporter's, and is done once."""
    with refusing_what_is_not_hcl():
        (draft := draft_with("")).text = repair(draft_with(text_of(data)).text).text
    before = _words_of(draft.text)
    match_to_schema(draft, SCHEMA)
    rewritten = draft.text
    match_to_schema(draft, SCHEMA)
    assert draft.text == rewritten
    for error in OF_TERRAFORM_0_11:
        draft.edit([edit for it in arguments(draft.items) for edit in modernised(draft, it, error)])
    assert not (lost := before - _words_of(draft.text)), lost


def _words_of(text):
    """Counts all but those that a rewrite may change or merge."""
    words = re.findall(r"[^\W\d]\w*", without_comments(text))
    return Counter(it for it in words if it not in ("list", "map", "set", "part", "rule"))


@target(
    '<think>a</think>So:\n```hcl\nresource "a_b" "c" {\n  d = "e" # f\n}\n```\n```tf\nlocals {\n  a = 1\n}\n```\n'
    "```steps\n1. apply step1 on 1.2.3\n- import a_b.c 12 with step2 # g\nplan step2 outside failing\nplan step1\n```",
    'resource "a_b" "c" {\n  d = <<E\n```\nE\n}',
    tries=150,
)
def model_answer(data):
    """A proposal can be stored, has no comments, and reads the same when the model is shown it again."""
    check_round_trip(scenario := scenario_in(data.decode(errors="replace")))
    assert all(without_comments(it) == it for it in scenario.configurations.values())
    shown = as_an_answer(scenario)
    assert as_an_answer(again(scenario_in, shown)) == shown
