"""Finds the code and output in a post, fenced or not, and says what each piece is."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from reproductions.engine.hcl.scan import TOP_LEVEL, closing, mask
from reproductions.engine.pasted import LOG_LINE, errors_in, is_error_text, panic_in
from triage.reading.sections import Passage

MOST_BLOCKS = 60
LONGEST_BLOCK = 30_000
PLAN = re.compile(
    r"(?m)^[ \t]*(?:# \S+ (?:will|must) be|[-+~/]{1,3} (?:resource \"|[\w.]+\.[\w-]+$)|~ +\S+ +[={]|Plan: \d+ to)"
    r"|forces (?:replacement|new resource)\)?$|^No changes\. "
)
_HCL_START = re.compile(r'[a-z][\w-]*(?: +"[^"]*")* *\{|[a-z][\w-]* *= *\S|\.\.\.|…')
_BLOCK_START = re.compile(rf'(?m)^[ \t]*`?(?=(?:{TOP_LEVEL.pattern})|(?:[a-z]\w+|dynamic "\w+") \{{$)')


class Kind(StrEnum):
    CONFIGURATION = "configuration"
    ERROR = "error"
    PANIC = "panic"
    PLAN = "plan"
    LOG = "log"
    OTHER = "other"


@dataclass(frozen=True)
class Snippet:
    kind: Kind
    text: str
    post: int
    role: str
    lead: str = ""  # the words just before it


def snippets_in(passages: list[Passage], post: int) -> tuple[list[Snippet], list[Passage]]:
    """The snippets, and the prose that is left."""
    snippets, prose, lead = [], [], ""
    for index, passage in enumerate(passages):
        if index and passage.heading != passages[index - 1].heading:
            lead = ""
        for kind, text in _pieces(passage):
            if kind:
                snippets.append(Snippet(kind, text.strip("\n"), post, passage.role, lead))
                lead = ""
            else:
                prose.append(Passage(text, passage.role, passage.heading))
                lead = text.strip().rpartition("\n\n")[2][-300:]
    return snippets, prose


def _pieces(passage: Passage) -> Iterator[tuple[Kind | None, str]]:
    """None stands for prose."""
    output = _output_kind(passage.text)
    if passage.fenced and not output and _is_hcl(passage.text):
        yield Kind.CONFIGURATION, _dedented(passage.text)
        return
    for is_hcl, text in _split_off_blocks(passage.text, only_top_level=bool(output) or passage.fenced):
        if is_hcl:
            yield Kind.CONFIGURATION, _dedented(text)
        elif passage.fenced:
            yield _output_kind(text) or Kind.OTHER, text
        else:
            yield from _unfenced(text)


def _output_kind(text: str) -> Kind | None:
    if panic_in(text):
        return Kind.PANIC
    if errors_in(text):
        return Kind.ERROR
    if PLAN.search(text):
        return Kind.PLAN
    return Kind.LOG if LOG_LINE.search(text) else None


def _is_hcl(text: str) -> bool:
    code = mask(text[:LONGEST_BLOCK]).strip()
    return bool(_HCL_START.match(code)) and "=" in code + "=" * ("{" in code)


def _dedented(text: str) -> str:
    """The lines of a plain heredoc are a value, so they stay as they are."""
    return text if re.search(r"<<\w", text) else textwrap.dedent(text)


def _split_off_blocks(text: str, only_top_level: bool) -> Iterator[tuple[bool, str]]:
    at = blocks = 0
    for start in _BLOCK_START.finditer(text):
        if start.start() < at or blocks >= MOST_BLOCKS:
            continue
        window = text[start.end() : start.end() + LONGEST_BLOCK]
        line_before = text[max(at, start.start() - 300) : start.start()].rstrip().rpartition("\n")[2]
        if (only_top_level and not TOP_LEVEL.match(window)) or PLAN.search(line_before):
            continue
        blocks += 1
        end = closing(mask(window), window.index("{"))
        # With no closing brace, it ends where the prose starts again.
        block = window[: end + 1] if end else re.split(r"\n\n(?=[A-Z│╷])", window)[0]
        if (before := text[at : start.start()]).strip("` \n\t"):
            yield False, before
        yield True, start[0].rstrip("`") + block
        at = start.end() + len(block)
    if text[at:].strip("` \n\t"):
        yield False, text[at:]


def _unfenced(text: str) -> Iterator[tuple[Kind | None, str]]:
    """Output has blank lines in it, so a run of it goes on for as long as its paragraphs look like output."""
    runs: list[tuple[Kind | None, list[str]]] = []
    awaits_detail = False
    for paragraph in re.split(r"\n(?:[ \t]*\n)+", text):
        kind, current = _output_kind(paragraph), runs[-1][0] if runs else None
        continues = {
            Kind.ERROR: kind == Kind.ERROR or (not kind and (awaits_detail or is_error_text(paragraph))),
            Kind.PANIC: kind == Kind.ERROR or bool(re.match(r"\s*goroutine \d", paragraph)),
        }
        if runs and continues.get(current or Kind.OTHER, kind == current) and not _has_own_lead(paragraph, kind):
            runs[-1][1].append(paragraph)
        else:
            runs.append((kind, [paragraph]))
        awaits_detail = bool(
            re.search(r"(?m)^[│\s]*(?:\d+: .*|on .* line \d+.*|with \S+,|.*occurred:)\s*\Z", paragraph)
        )
    for kind, paragraphs in runs:
        yield kind, "\n\n".join(paragraphs)


def _has_own_lead(paragraph: str, kind: Kind | None) -> bool:
    return kind == Kind.ERROR and not is_error_text(paragraph)
