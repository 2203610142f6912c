"""What a configuration is turned into for the sandbox."""

import pytest

from reproductions.engine.model.profile import Profile
from reproductions.engine.terraform import json_output, offline


def test_terraform_0_11_gets_a_reference_that_we_wrote_inside_a_string():
    theirs = '  name = "${var.name}-a"\n  size = 3\n  depends_on = ["widget_store.a"]\n'
    text = f'resource "widget_rule" "a" {{\n  store = widget_store.a.arn # ours\n{theirs}}}\nterraform {{\n}}\n'
    expected = f'resource "widget_rule" "a" {{\n  store = "${{widget_store.a.arn}}" # ours\n{theirs}}}\n\n'
    assert offline.for_terraform_0_11(text) == expected


def test_terraform_0_11_gets_calls_and_the_elements_of_a_list_inside_strings():
    text = 'resource "widget_rule" "a" {\n  ids = [widget_store.a.id, "b"]\n  json = jsonencode(var.it)\n}\n'
    old = offline.for_terraform_0_11(text)
    assert '["${widget_store.a.id}", "b"]' in old and '"${jsonencode(var.it)}"' in old


@pytest.mark.parametrize(
    ("value", "text"), [("{}", '"{}"'), ('[{ a = "b", c = { d = 1 } }]', r'"[{\"a\": \"b\", \"c\": {\"d\": 1}}]"')]
)
def test_terraform_0_11_gets_our_json_as_text(value, text):
    assert (
        offline.for_terraform_0_11(f"locals {{\n  it = jsonencode({value})\n}}\n") == f"locals {{\n  it = {text}\n}}\n"
    )


def test_a_release_with_no_schema_gets_no_setting_that_came_later():
    profile = Profile("acme/widget", settings={"region": '"a"', "token": '"b"'}, since={"token": "2.0.0"})
    old, new = (offline.overrides("", profile, release, None, {}) for release in ("1.9.0", "2.0.0"))
    assert ("region" in old, "token" in old, "token" in new) == (True, False, True)


@pytest.mark.parametrize(
    ("name", "is_the_providers"), [("plugin.terraform-provider-widget_v1.0.0", True), ("x", False)]
)
def test_a_crash_is_read_where_terraform_0_11_names_the_plugin_only_below_it(name, is_the_providers):
    lines = ["", "goroutine 9 [running]:", "example.com/terraform-provider-widget/widget.read(0x1)"]
    trace = "".join(f"2020-02-02T02:02:02.000Z [DEBUG] {name}: {line}\n" for line in lines)
    result = json_output.step_result("apply", 1, "", f"panic: runtime error: index out of range\n{trace}", 0)
    assert bool(result.panic and result.panic.frames) == is_the_providers
