"""What a configuration is turned into for the sandbox."""

from reproductions.engine.terraform import offline


def test_terraform_0_11_gets_a_reference_that_we_wrote_inside_a_string():
    theirs = '  name = "${var.name}-a"\n  size = 3\n  depends_on = ["widget_store.a"]\n'
    text = f'resource "widget_rule" "a" {{\n  store = widget_store.a.arn # ours\n{theirs}}}\nterraform {{\n}}\n'
    expected = f'resource "widget_rule" "a" {{\n  store = "${{widget_store.a.arn}}" # ours\n{theirs}}}\n\n'
    assert offline.for_terraform_0_11(text) == expected
