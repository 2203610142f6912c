"""Shows text from reports and runs. Nothing in it can become markup of its own."""

import re
from dataclasses import dataclass

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from reproductions import queues
from reproductions.engine import wording
from reproductions.engine.hcl.tree import MARK

register = template.Library()
register.filter(wording.headline)
register.filter(wording.label)
register.simple_tag(queues.fault, name="service_fault")

# No raw HTML, and no images, which would tell a stranger who is looking.
_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"]).disable("image")
)
# Both libraries are slow on some long inputs.
LONGEST_RENDERED = 70_000
LONGEST_HIGHLIGHTED = 12_000
_WRAPPERS = re.compile(r"(?m)^[ \t]*(?:</?details[^>\n]{0,20}>|<summary>[^\n]{0,200}</summary>)[ \t]*$")


@register.filter
def post(body: str) -> SafeString:
    is_markdown = re.search(r"(?m)^(?:#{2,} |```)", body) or not re.search(r"[{│]", body)
    if not is_markdown or len(body) > LONGEST_RENDERED:
        return format_html('<pre class="plain">{}</pre>', body)
    return SafeString(_MARKDOWN.render(_WRAPPERS.sub("", body)))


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
