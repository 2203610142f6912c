"""Values as they are read from Terraform's JSON, compared, and typed by a maintainer."""

import json

import pytest

from reproductions.engine.model.claim import WrongValue
from reproductions.engine.model.errors import BadInput
from reproductions.engine.terraform import held
from reproductions.engine.terraform.value_match import is_clearly_other, is_same, typed_values

TEXT, SECRET = {"type": "string"}, {"type": "string", "sensitive": True}
BLOCKS = {
    "rule": {"block": {"attributes": {"port": {"type": "number"}, "note": TEXT}}},
    "disk": {"block": {"attributes": {"size": {"type": "number"}, "note": TEXT}}},
    "login": {"block": {"attributes": {"user": TEXT, "key": SECRET}}},
}
ATTRIBUTES = {"name": TEXT, "token": SECRET, "unset": SECRET, "tags": {"type": ["map", "string"]}}
SCHEMA = {"resource_schemas": {"x_a": {"block": {"attributes": ATTRIBUTES, "block_types": BLOCKS}}}}
VALUES = {
    "name": "a",
    "token": "hidden",
    "unset": "",
    "tags": {"Team": "ops"},
    "rule": [{"port": 80, "note": None}, {"port": 443, "note": None}],
    "disk": [],
    "login": [{"user": "me", "key": "hidden"}],
}


def in_state(attribute, outputs=None, **instance):
    resource = {"mode": "managed", "type": "x_a", "name": "it", "instances": [{"attributes": VALUES, **instance}]}
    text = json.dumps({"resources": [resource], "outputs": outputs or {}})
    return [it.text for it in held.in_state(text, (attribute,), SCHEMA)]


@pytest.mark.parametrize(
    ("attribute", "texts"),
    [
        ("name", ["a"]),
        ("tags.Team", ["ops"]),
        ('tags["Owner"]', ["null"]),
        ("rule.port", ["80", "443"]),
        ("rule[1].port", ["443"]),
        ("port", ["80", "443"]),
        ("disk.size", ["null"]),
        ("note", []),  # of two blocks
        ("rule.colour", []),
        ("colour", []),  # although any name could be a tag
        ("token", [held.SENSITIVE]),
        ("unset", [""]),
        ("login", [held.SENSITIVE]),
        ("login.user", ["me"]),
    ],
)
def test_a_state_gives_the_values_at_an_attribute(attribute, texts):
    assert in_state(attribute) == texts


def test_what_terraform_marks_as_sensitive_is_hidden_too():
    assert in_state("name", sensitive_attributes=[[{"type": "get_attr", "value": "name"}]]) == [held.SENSITIVE]
    assert in_state("output.it", {"it": {"value": "hidden", "sensitive": True}}) == [held.SENSITIVE]
    change = {"after": VALUES, "after_unknown": {"name": True}, "after_sensitive": {"tags": {"Team": True}}}
    plan = {"resource_changes": [{"address": "x_a.it", "mode": "managed", "type": "x_a", "change": change}]}
    assert [it.text for it in held.in_plan(plan, ("name", "tags"), SCHEMA)] == ["(known after apply)", held.SENSITIVE]


@pytest.mark.parametrize("text", [None, "", "[]", '{"resources": [1]}', '{"resources": [], "outputs": 1}'])
def test_a_state_that_an_apply_overwrote_gives_nothing(text):
    assert held.in_state(text, ("name",), SCHEMA) == ()


def test_blanks_are_alike_unless_the_report_tells_them_apart():
    assert is_same("null", "") and is_same("", "[]")
    assert not is_same("null", "", other="")
    assert is_same('["a", "b",]', '["a", "b"]') and not is_same("644", "0644")


@pytest.mark.parametrize(
    ("expected", "seen", "is_other"),
    [
        ("gp3", "gp2", True),
        ("true", "false", True),
        ("null", "a", True),
        ("1", "1.0", False),
        ("ENABLED", "enabled", False),
        ("the newest one", "1.1", False),
        ("arn:aws:...", "name", False),
        ("us-east-1", "us-east-1a", False),
        ("true", "on", False),
    ],
)
def test_only_a_value_of_the_same_sort_is_clearly_another(expected, seen, is_other):
    assert is_clearly_other(expected, seen) == is_other


def test_a_maintainer_types_one_value_a_line():
    typed = 'mode = "0777" -> "0644"\n\n tags.Owner = null\noutput.it = ? -> "a -> \\"b\\""\nname = ""'
    assert typed_values(typed) == (
        WrongValue("mode", "0777", "0644"),
        WrongValue("tags.Owner", "null"),
        WrongValue("output.it", None, 'a -> "b"'),
        WrongValue("name", ""),
    )


@pytest.mark.parametrize("typed", ["", "it is wrong", "a = ?", "a = 1 -> 1", "a = 1\nand more", "a = 1\n" * 21])
def test_anything_else_is_refused_with_an_example(typed):
    with pytest.raises(BadInput, match="ATTRIBUTE = ACTUAL"):
        typed_values(typed)
