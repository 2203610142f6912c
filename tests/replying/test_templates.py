import pytest

from reproductions.engine.model.errors import BadInput
from triage.replying import drafting
from triage.replying.drafting import examples, templates
from triage.replying.drafting.templates import DEFAULTS, Situation


@pytest.mark.parametrize("situation", Situation)
def test_each_default_is_allowed_and_has_an_example(situation):
    assert templates.checked(situation, DEFAULTS[situation].text) == DEFAULTS[situation].text
    made = drafting.compose(examples.material_for(situation, "acme/cloud"))
    assert made.situation == (Situation.REPRODUCED if situation == Situation.FOOTER else situation)


def test_only_the_named_values_are_filled_in():
    inert = "{version.__class__} {{ settings.SECRET_KEY }} {% debug %} ${var.a} ${name} {0!r} %(version)s"
    own = {"fixed": templates.checked("fixed", f"Shipped in {{provider}} {{version}}. {inert}")}
    body = drafting.compose(examples.material_for(Situation.FIXED, "acme/cloud"), own).body
    assert body.startswith(f"Shipped in cloud 3.6.1. {inert}\n\n<sub>")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("fixed", "{token}", "not a value of this template"),
        ("duplicate", "{version}", "not a value of this template"),
        ("fixed", "`{notes}`", "a paragraph of its own"),
        ("fixed", "```\n\n{evidence}\n\n```", "a paragraph of its own"),
        ("fixed", "{evidence}\n\n{evidence}", "once"),
        ("fixed", "```\nopen", "Close each"),
        ("questions", "Tell us more.", "needs {questions}"),
        ("likely", "{finding}", "needs {notes}"),
        ("footer", "a\nb", "one line"),
        ("fixed", "a" * 4001, "4,000"),
        ("other", "a", "no template"),
    ],
)
def test_a_bad_template_is_refused_with_its_cause(name, text, cause):
    with pytest.raises(BadInput) as refusal:
        templates.checked(name, text)
    assert cause in str(refusal.value)
