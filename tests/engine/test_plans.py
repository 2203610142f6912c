"""Plans and Terraform's own errors, as pasted and as JSON."""

import pytest

from reproductions.engine.model.printed import UNKNOWN, Diagnostic, Difference
from reproductions.engine.terraform import changes
from reproductions.engine.terraform.console_plans import changes_in
from reproductions.engine.terraform.error_match import same_error
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.plan_match import is_among

PLAN = """
  # x_a.old has changed
  ~ resource "x_a" "old" {
      ~ size = 1 -> 2
    }

  # module.m.x_a.it["k"] must be replaced
-/+ resource "x_a" "it" {
      ~ id    = "1" -> (known after apply)
        name  = "same"
      ~ note  = "a -> b" -> "c" # forces replacement
      ~ ports = [
          - 80,
          + 443,
        ]
      ~ tags  = {
          - "Team" = "a" -> null
        }
      ~ text  = <<-EOT
          + not = "an argument"
        EOT
      + rule { # forces replacement
          + on = true
        }
    }
"""


def test_a_pasted_plan_gives_what_changes_and_what_forces_it():
    [change] = changes_in(PLAN)
    assert (change.resource, change.action, change.forced_by) == ("x_a", "replace", (("note",), ("rule",)))
    assert [it for it in change.differences if it.path != ("text",)] == [
        Difference(("id",), '"1"', UNKNOWN),
        Difference(("note",), '"a -> b"', '"c"'),
        Difference(("ports",), "80", None),
        Difference(("ports",), None, "443"),
        Difference(("tags", "Team"), '"a"', None),
        Difference(("rule",), None, "{}"),
        Difference(("rule", "on"), None, "true"),
    ]


def test_a_plan_from_terraform_0_11_reads_alike():
    plan = '-/+ x_a.it (new resource required)\n  id: "1" => <computed> (forces new resource)\n'
    [change] = changes_in(plan + '  rule.#: "1" => "1"\n  rule.123.port: "80" => "81" (forces new resource)')
    assert change.forced_by == (("rule", "port"),)
    assert change.differences[1:] == (Difference(("rule", "port"), '"80"', '"81"'),)


def test_a_json_plan_is_compared_without_indexes_and_hides_what_is_sensitive():
    change = {
        "actions": ["delete", "create"],
        "before": {"id": "1", "key": "a", "rule": [{"port": 1}, {"port": 2}], "tags": None},
        "after": {"key": "b", "rule": [{"port": 2}, {"port": 3}], "tags": {}},
        "after_unknown": {"id": True, "rule": [{}, {}]},
        "after_sensitive": {"key": True},
        "replace_paths": [["rule", 1, "port"]],
    }
    [found] = changes.in_plan(
        {"resource_changes": [{"address": "x_a.b", "mode": "managed", "type": "x_a", "change": change}]}
    )
    assert found.forced_by == (("rule", "port"),)
    assert list(map(str, found.differences)) == [
        f'~ id = "1" -> {UNKNOWN}',
        "~ key = (sensitive value)",
        "~ rule.port = 1 -> 3",
        "+ tags = {}",
    ]


@pytest.mark.parametrize(
    ("observed", "expected"),
    [
        (Difference(("rule", "mode"), '"a"', '"b"'), True),
        (Difference(("outer", "rule", "mode"), '"c"', '"d"'), True),
        (Difference(("rule", "mode"), None, '"b"'), False),
        (Difference(("rule", "mode"), '"a"', UNKNOWN), False),
        (Difference(("rule", "port"), "1", "2"), False),
    ],
)
def test_a_diff_must_be_of_the_sort_that_was_pasted(observed, expected):
    [change] = changes_in('- rule {\n- mode = "a" -> null\n}\n+ rule {\n+ mode = "b"\n}')
    assert is_among(observed, list(change.differences)) == expected


def inconsistent(how, address="x_a.it"):
    detail = f'When applying changes to {address}, provider "p" produced an unexpected new value: {how}.'
    return Diagnostic(
        "Provider produced inconsistent result after apply", f"{detail}\n\nThis is a bug in the provider."
    )


@pytest.mark.parametrize(
    ("observed", "is_same"),
    [
        (inconsistent('.rule[3].name: was cty.StringVal("other"), but now null', "module.m.x_a.b[0]"), True),
        (inconsistent('.rule[0].name: was cty.StringVal(""), but now null'), False),
        (inconsistent('.rule[0].name: was null, but now cty.StringVal("a")'), False),
        (inconsistent('.rule[0].port: was cty.StringVal("a"), but now null'), False),
        (inconsistent('.rule[0].name: was cty.StringVal("a"), but now null', "x_b.it"), False),
    ],
)
def test_inconsistent_results_must_agree_in_place_and_in_the_sort_of_value(observed, is_same):
    assert same_error(inconsistent('.rule[0].name: was cty.StringVal("a (b"), but now null'), observed) == is_same


@pytest.mark.parametrize(
    ("value", "parts", "other"),
    [
        ('[\n  "a,b", # one\n  f(1, 2),\n]', ['"a,b"', "f(1, 2)"], '[\n  "a,b", # one\n  f(1, 3),\n]'),
        ('{\n  "k" = "v"\n  n = [true]\n}', ['"k" = "v"', "n = [true]"], '{\n  "k" = "vb"\n  n = [true]\n}'),
        ("[for it in x : it]", None, None),
        ('"web-09"', None, '"web-10"'),
        ('<<EOT\n{"a": "b"}\nEOT', None, '<<EOT\n{"a": "bb"}\nEOT'),
    ],
)
def test_literals_are_split_and_varied(value, parts, other):
    assert (literals.elements(value), literals.varied(value)) == (parts, other)
