"""Shows text from reports and runs. Nothing in it can become markup of its own."""

import re
from dataclasses import dataclass
from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from reproductions import queues
from reproductions.engine.export import plain
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.terraform.hcl.tree import MARK
from reproductions.engine.verdicts import wording
from triage.debug_logs import calls
from triage.pages import bodies, display, evidence
from triage.reading import facts
from triage.reading.facts import worded
from triage.reading.passage import place_name

register = template.Library()
register.filter(wording.headline)
register.filter(wording.label)
register.filter("is_for_a_real_account", plain.is_settled_by_an_account)
register.filter(wording.fix_reason)
register.filter("fact_label", facts.label)
register.filter(display.progress_mark)
register.filter(display.next_action)
register.filter(worded)
register.filter(evidence.side_by_side)
register.filter(evidence.plan)
register.filter(evidence.step_in)
register.filter(evidence.plan_summary)
register.filter("body", bodies.shown)
register.filter(calls.remarkable)
register.filter("flaw", lambda flaw: calls.FLAWS.get(flaw, ""))
register.simple_tag(place_name)
register.simple_tag(queues.fault, name="service_fault")

LONGEST_HIGHLIGHTED = 12_000  # Pygments is slow on some long inputs


@register.filter
def with_code(text: str) -> SafeString:
    """Renders the backticks in one of our own sentences as code."""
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
    """A mapping's items. A template's `.items` would find a configuration that is named "items"."""
    return list(mapping.items()) if isinstance(mapping, dict) else []


@register.filter
def changed_lines(scenario: Scenario, name: str) -> list[tuple[str, str]]:
    """How a configuration differs from the first."""
    return evidence.changed_lines(next(iter(scenario.configurations.values())), scenario.configurations[name])


@register.filter
def age(moment: datetime) -> str:
    """The time since then, short enough for a column: 5m, 3h, 12d, 2y."""
    seconds = max(0, (timezone.now() - moment).total_seconds())
    units = {"y": 365 * 86400, "mo": 30 * 86400, "d": 86400, "h": 3600, "m": 60}
    return next((f"{int(seconds // size)}{unit}" for unit, size in units.items() if seconds >= size), "now")


@register.filter
def seconds_since(moment: datetime) -> int:
    return int((timezone.now() - moment).total_seconds())


@register.filter
def took(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds < 60 else f"{int(seconds // 60)} min {int(seconds % 60)} s"
