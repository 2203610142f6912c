"""Shows text from reports and runs. Nothing in it can become markup of its own."""

import difflib
import re
from dataclasses import dataclass

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from reproductions import queues
from reproductions.engine import wording
from reproductions.engine.hcl.tree import MARK
from reproductions.engine.scenario import Scenario
from triage.reading import facts
from triage.reading.passage import place_name

register = template.Library()
register.filter(wording.headline)
register.filter(wording.label)
register.filter("fact_label", facts.label)
register.simple_tag(place_name)
register.simple_tag(queues.fault, name="service_fault")

LONGEST_HIGHLIGHTED = 12_000  # Pygments is slow on some long inputs


@register.filter
def with_code(text: str) -> SafeString:
    """For our own sentences, which mark code as Markdown does."""
    return SafeString(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))


@dataclass(frozen=True)
class Line:
    code: SafeString
    assumption: str


@register.filter
def configuration_lines(text: str) -> list[Line]:
    """Highlighted lines, each with the assumption that is marked on it."""
    parts = [line.partition(MARK) for line in text.rstrip("\n").split("\n")]
    code = [line.rstrip() for line, _, _ in parts]
    shown = [format_html("{}", line) for line in code]
    if len(text) <= LONGEST_HIGHLIGHTED:
        html = highlight("\n".join(code), get_lexer_by_name("hcl", stripnl=False), HtmlFormatter(nowrap=True))
        shown = [SafeString(line) for line in [*html.split("\n"), ""]]
    return [Line(line, reason) for line, (_, _, reason) in zip(shown, parts, strict=False)]


@register.filter
def pairs(mapping: dict[str, str] | str) -> list[tuple[str, str]]:
    """A template's `.items` would find a configuration that is named "items"."""
    return list(mapping.items()) if isinstance(mapping, dict) else []


@register.filter
def changed_lines(scenario: Scenario, name: str) -> list[tuple[str, str]]:
    """How a configuration differs from the first, each line with its sign."""
    first, own = (
        text.splitlines() for text in (next(iter(scenario.configurations.values())), scenario.configurations[name])
    )
    lines = list(difflib.unified_diff(first, own, lineterm=""))[3:]
    return [("", "…") if line.startswith("@@") else (line[0].strip(), line[1:]) for line in lines]
