"""A configuration is rewritten for a Terraform or a schema that spells it in another way."""

import pytest

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fix_errors import mend, placed
from reproductions.engine.drafts.syntax import match_to_schema
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.terraform.hcl.tree import parse

NAME = {"name": {"type": "string", "optional": True}}
PART = {"nested_type": {"nesting_mode": "single", "attributes": NAME}}
BOX = {
    "attributes": NAME
    | {
        "tags": {"type": ["map", "string"]},
        "set": {"nested_type": {"nesting_mode": "list", "attributes": NAME | {"part": PART}}},
    },
    "block_types": {"rule": {"block": {"attributes": NAME}}},
}
SCHEMA = {"provider": {"block": {}}, "resource_schemas": {"widget_box": {"block": BOX}}}


def draft_with(body):
    text = f'resource "widget_box" "a" {{\n{body}\n}}\nresource "widget_box" "b" {{\n}}\n'
    return Draft(text, profile_for("acme/widget"), frozenset({"widget_box"}), frozenset({"name"}))


def body_of(draft):
    return " ".join(parse(draft.text)[0].value[1:-1].split())


@pytest.mark.parametrize(
    ("written", "rewritten"),
    [
        ('tags {\na = "b"\n}', 'tags = { a = "b" }'),
        ('set {\nname = "a"\n}', 'set = [{ name = "a" }]'),
        ('set {\nname = "a"\n}\nname = "c"\nset {\nname = "b"\n}', 'set = [{ name = "a" }, { name = "b" }] name = "c"'),
        ('set {\npart {\nname = "a"\n}\n}', 'set = [{ part = { name = "a" } }]'),
        ('rule = {\nname = "a"\n}', 'rule { name = "a" }'),
        ('rule = { "name" = "a", size = 1 }', 'rule { name = "a" size = 1 }'),
        ('rule = [{\nname = "a",\n}, { name = "b" }]', 'rule { name = "a" } rule { name = "b" }'),
    ],
)
def test_blocks_and_arguments_are_written_as_the_schema_has_them(written, rewritten):
    match_to_schema(draft := draft_with(written), SCHEMA)
    assert (body_of(draft), bool(draft.dropped)) == (rewritten, True)


@pytest.mark.parametrize("written", ['set {\nname = "a"\nname = "b"\n}', 'set {\n}\nset = [{ name = "a" }]'])
def test_a_rewrite_never_drops_one_of_two_values(written):
    match_to_schema(draft := draft_with(written), SCHEMA)
    assert (body_of(draft), draft.dropped) == (" ".join(written.split()), None)


@pytest.mark.parametrize("written", ["rule = var.rules", "rule = []", 'set = [{ name = "a" }]'])
def test_what_fits_or_cannot_be_rewritten_stays(written):
    match_to_schema(draft := draft_with(written), SCHEMA)
    assert (body_of(draft), draft.dropped) == (written, None)


@pytest.mark.parametrize(
    ("value", "summary", "detail", "rewritten"),
    [
        (
            '"${widget_box.b.0.name}"',
            "Unexpected resource instance key",
            'Because widget_box.b does not have "count" or "for_each" set, references must not include an index key.',
            '"${widget_box.b.name}"',
        ),
        (
            '"${widget_box.b.name}"',
            "Missing resource instance key",
            'Because widget_box.b has "count" set, its attributes must be accessed on specific instances.',
            '"${widget_box.b[0].name}"',
        ),
        (
            '"${join("list(", list("a", "b"))}"',
            "Error in function call",
            'Call to function "list" failed: the "list" function was deprecated in Terraform v0.12.',
            '"${join("list(", tolist(["a", "b"]))}"',
        ),
        (
            '"${map("a", "b", path.root, list(1))}"',
            "Error in function call",
            'Call to function "map" failed: the "map" function was deprecated in Terraform v0.12.',
            '"${tomap({ "a" = "b", (path.root) = tolist([1]) })}"',
        ),
        (
            '["${widget_box.b.*.id}"]',
            "Incorrect attribute value type",
            'Inappropriate value for attribute "name": element 0: string required.',
            'flatten(["${widget_box.b.*.id}"])',
        ),
    ],
)
def test_what_only_terraform_0_11_took_is_rewritten_once_it_fails(value, summary, detail, rewritten):
    draft = draft_with(f"name = {value}")
    assert mend(draft, (Diagnostic(summary, detail, line=2),), SCHEMA)
    assert (body_of(draft), bool(draft.dropped)) == (f"name = {rewritten}", True)


@pytest.mark.parametrize(
    ("message", "mended"),
    [
        ("invalid or unknown key: size", "# assumed: size in widget_box.a left out: it blocked the run"),
        ('"tags": required field is not set', "size = 1 tags = assumed.widget_box_a_tags_1 # assumed: required"),
    ],
)
def test_an_error_of_terraform_0_11_is_mended_though_it_has_no_line(message, mended):
    draft = draft_with("size = 1")
    assert mend(draft, (placed(draft, Diagnostic(message, resource="widget_box")),), SCHEMA)
    assert body_of(draft) == mended
