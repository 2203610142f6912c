import pytest

from reproductions.engine.terraform.hcl.references import undeclared
from reproductions.engine.terraform.hcl.repair import repair
from reproductions.engine.terraform.hcl.scan import mask, quoted
from reproductions.engine.terraform.hcl.tree import Unparsable, addition, edited, parse, walk


def arguments(text):
    return {".".join([it.address, *it.path]): it.value for it in walk(parse(repair(text).text)) if not it.is_block}


def test_the_mask_keeps_code_and_hides_text():
    assert mask('a = "x{${b("}")}" # {\nc = <<E\n}${d}\nE\n') == 'a = "~~~(b("~"))"    \nc = ~~~\n~~(d)\n~\n'


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("a = “#x”", {"a": '"#x"'}),
        ('a = "say “hi”..."', {"a": '"say “hi”..."'}),
        ("a = 'x'", {"a": '"x"'}),
        ("a\u00a0=\u00a01", {"a": "1"}),
        ("...\na = 1\n[...]", {"a": "1"}),
        ("a = [1, ...]\nb { ... }", {"a": "[1,]"}),
        ("a = max(b...)", {"a": "max(b...)"}),
        ("a = <your id>\nb = 2", {"a": "unreadable.a", "b": "2"}),
        ('a = "open\nb = 2', {"a": "unreadable.a", "b": "2"}),
        ("a = 1,\nb = 2,", {"a": "1", "b": "2"}),
        ('tags {\n"k" = 1\n}', {"tags": '{\n"k" = 1\n}'}),
        ('a = ["b"]\n]\nc = 1', {"a": '["b"]', "c": "1"}),
        ("(other settings, all fine)\na = 1", {"a": "1"}),
        ("a = <<E\n...\n“x”\nE", {"a": "<<E\n...\n“x”\nE"}),
    ],
)
def test_repairs_leave_the_reporters_values_alone(body, expected):
    assert arguments(f'resource "x_y" "z" {{\n{body}\n}}') == {f"x_y.z.{name}": it for name, it in expected.items()}


def test_a_missing_brace_does_not_swallow_the_next_resource():
    text = 'resource "x_y" "a" {\n  b {\n    c = 1\n}\nresource "x_y" "d" {\n  e = 2\n}\n}'
    assert arguments(text) == {"x_y.a.b.c": "1", "x_y.d.e": "2"}
    assert repair(text).notes == ["Braces were balanced."]


@pytest.mark.parametrize(
    "text", ["a = " + "[" * 500 + "]" * 500, "a = 1\n" * 30_000, "a = [\n{{ ]] ((\n"], ids=range(3)
)
def test_what_is_too_deep_too_long_or_too_broken_is_refused(text):
    with pytest.raises(Unparsable):
        repair(text)


def test_a_value_from_a_report_cannot_become_an_expression():
    value = '"\n${file("x")} %{ if a }\\'
    [argument] = parse(f"a = {quoted(value)}\n")
    assert set(mask(argument.value)[1:-1]) == {"~"}


def test_adding_to_an_empty_block():
    assert edited("a {}\n", [addition(parse("a {}\n")[0], "b = 1")]) == "a {\n  b = 1\n}\n"


def test_undeclared_references():
    text = """
locals { known = 1 }
variable "given" { default = 1 }
resource "x_y" "a" {
  a = "${var.name}-${var.given} var.text ${local.known}"
  b = [for item in module.m.list[var.index].ids : item.id]
  c = x_y.other[*].id
  d = each.value.key
  e = "${path.module}/${x_y.a.id}"
  dynamic "rule" {
    for_each = [1]
    content { f = rule.value }
  }
  lifecycle { ignore_changes = [tags.owner] }
}
"""
    found = [reference.text for reference in undeclared(parse(text))]
    assert found == ["var.name", "module.m.list[var.index].ids", "x_y.other[*].id", "each.value.key"]
