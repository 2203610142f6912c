"""Finds the code and output in a post, fenced or not, and says what each piece is."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import groupby
from operator import itemgetter

from reproductions.engine.terraform.console_errors import errors_in, is_a_title, is_error_text, panic_in
from reproductions.engine.terraform.console_margins import LOG_LINE
from reproductions.engine.terraform.hcl.scan import TOP_LEVEL, closing, mask
from triage.reading.passage import Passage

MOST_BLOCKS = 60
LONGEST_BLOCK = 30_000
PLAN = re.compile(
    r"(?m)^(?:\S{0,12}\d\d:\d\d:\d\d\S{0,12} )?[ \t│>`]{0,80}"
    r"(?:# \S+ (?:will|must) be|[-+~/!]{1,3} +resource \"|~ +\S+ +[={]|Plan: \d+ to"
    r"|(?:~|-/\+) [\w.]+\.[\w-]+$|[-+] [\w.]+\.[\w-]+\n +\S+: |- +\S+ += .{1,300} -> null$)"
    r"|forces (?:replacement|new resource)\)?$|^ {0,80}(?:No changes\. |Terraform will perform the following)"
)
# Lines of a plan that other things have too: an annotated configuration, a patch, or the progress of an old apply.
_LONE_CHANGE = re.compile(
    r'[ \t]{0,80}(?:[-+] +[a-z"]\S* +[={]|\S+ += (?:"[^"\n]*"|[\w.]+) -> \S|[\w.#%~-]+: +"[^\n]*" => ["<])'
)
_PLANNED_LINE = re.compile(r"(?m)^[ \t]{0,80}(?:~ +\w+ +[={]|[-+] +\w+ += .{1,300}(?: -> |# forces replacement))")
_INLINE_CHANGE = re.compile(
    r'`((?:[-+~] +)?[\w."-]+ += [^`\n]{1,300} -> [^`\n]{1,300}|[\w.#%]+: +"[^`\n]{0,300}" => [^`\n]{1,300})`'
)
RESOURCE_HEADER = re.compile(r'(?m)^[ \t]{0,40}((?:resource|data) +"?\w+"? +"?[\w-]+)"? *\{')
_LISTED = re.compile(r"^ {0,8}(?:>|\d{1,4})(?:[ \t]|$)")
_HCL_START = re.compile(r'[a-z][\w-]*(?: +"[^"]*")* *\{|[a-z][\w-]* *= *\S|\.\.\.|…')
_BLOCK_START = re.compile(rf'(?m)^[ \t]{{0,80}}`?(?=(?:{TOP_LEVEL.pattern})|(?:[a-z]\w+|dynamic "\w+") \{{$)')


_OLD_HEADING = re.compile(r"\d+ error\(s\) occurred:")
_SPOKEN = re.compile(r"\bI\b|(?i:\b(?:any(?:body|one)|thanks)\b)")
_PRINTED = re.compile(r'"[^" ]+"|\w_\w+\.\w|\w: \S')
_FIELDS = re.compile(r"(?:[A-Z][A-Za-z ]{1,20}: .+\n*){2,}")
_QUOTES_CODE = re.compile(r"\bon \S+ line \d+, in .*:$")  # HCP Terraform prints it with no line number
_GO = re.compile(
    r"(?m)^[ \t]{0,40}(?:func [\w(]|package \w+$|\w+(?:, \w+)? := |if err != nil|return (?:nil|diags|err)\b"
    r"|[A-Z]\w+: +(?:schema\.|validation\.|true,$))"
)
_STATE = re.compile(r'"(?:schema_version|terraform_version|lineage)": |"mode": "(?:managed|data)"|"instances": \[')
_JSON_MEMBER = re.compile(r'\s{0,40}"[a-z][a-z0-9_]*": (?:[{\["\d]|true|false|null)')
TEST_RESULT = re.compile(r"(?m)^[ \t]{0,40}--- (PASS|FAIL|SKIP): (\S+) \((\d+(?:\.\d+)?)s\)")
_TESTS = re.compile(rf"(?m)^=== (?:RUN|PAUSE|CONT) |^[%$] make testacc|^TF_ACC=|^ok +\t|{TEST_RESULT.pattern[4:]}")
_LINK = re.compile(
    r"https://(?:gist\.[\w.-]{1,60}/|github\.com/(?:user-attachments/files|[\w.-]{1,40}/[\w.-]{1,100}/files)/)[\w./%-]*\w"
)


class Kind(StrEnum):
    CONFIGURATION = "configuration"
    PLAN = "plan"
    ERROR = "error"
    PANIC = "panic"
    LOG = "log"
    STATE = "state"
    GO = "go"
    TESTS = "tests"
    LINK = "link"
    OTHER = "other"


@dataclass(frozen=True)
class Snippet(Passage):
    kind: Kind = Kind.OTHER
    lead: str = ""  # the words just before it
    purpose: str = ""  # see purposes.py


def snippets_in(passages: list[Passage], speaks_of_state: bool = False) -> tuple[list[Snippet], list[Passage]]:
    """The snippets of one post, and the prose that is left."""
    snippets, prose, lead = [], [], ""
    for index, passage in enumerate(passages):
        if index and passage.heading != passages[index - 1].heading:
            lead = ""
        sides = [
            (Kind.CONFIGURATION, replace(passage, text=it)) for it in _sides_of_diff(passage.text) if passage.fenced
        ]
        for kind, piece in sides or _placed(passage, _pieces(passage, lead, speaks_of_state)):
            if kind:
                text = _dedented(piece.text) if kind == Kind.CONFIGURATION else piece.text
                snippets += _apart_from_log(replace(Snippet(**vars(piece)), text=text, kind=kind, lead=lead))
                lead = ""
            else:
                prose.append(piece)
                lead = _last_words(piece.text)
            if kind in (None, Kind.OTHER):
                snippets += [*_links(piece), *([] if kind else _inline_plan(piece))]
    return snippets, prose


def _last_words(prose: str) -> str:
    """Its last paragraph. An HCL comment that stands alone belongs to the code, and takes the one before it along."""
    *earlier, last = prose[-600:].strip().split("\n\n")
    return "\n".join([*earlier[-1:], last] if last.startswith(("# ", "//")) else [last])[-300:]


def _apart_from_log(snippet: Snippet) -> list[Snippet]:
    """Returns a debug log and, as a snippet of its own, the error or panic that is inside it."""
    if snippet.kind not in (Kind.ERROR, Kind.PANIC) or not LOG_LINE.search(snippet.text):
        return [snippet]
    lines, kept, inside = snippet.text.split("\n"), [], False
    if snippet.kind == Kind.PANIC:
        start = next(
            (n for n, line in enumerate(lines) if re.search("Stack trace from|panic: |fatal error: ", line)), 0
        )
        kept = list(range(start, min(start + 150, len(lines))))
    for number, line in enumerate(lines if snippet.kind == Kind.ERROR else []):
        is_log_line = bool(LOG_LINE.search(line))
        starts = "rror" in line and bool(errors_in(line))
        inside = not is_log_line and (inside or starts)
        kept += [number] if inside or starts else []
    lifted = replace(snippet, text="\n".join(lines[n] for n in kept), line=snippet.line + min(kept, default=0))
    return [replace(snippet, kind=Kind.LOG), lifted] if kept else [snippet]


def _placed(passage: Passage, pieces: Iterator[tuple[Kind | None, str]]) -> Iterator[tuple[Kind | None, Passage]]:
    at, line = 0, passage.line
    for kind, text in pieces:
        start = max(at, passage.text.find(text.strip()[:80], at))
        line += passage.text.count("\n", at, start)
        at = start
        yield kind, replace(passage, text=text.strip("\n"), line=line)
        # A piece can lose a backtick or two, so only most of it is stepped over.
        at += max(0, len(text.strip()) - 4)
        line += passage.text.count("\n", start, at)


def _links(piece: Passage) -> Iterator[Snippet]:
    for line in (line for line in piece.lines() if "https://" in line.text):
        for link in line.find(_LINK):
            yield Snippet(link.value, link.post, link.line, piece.role, kind=Kind.LINK, lead=line.text[:300])


def _inline_plan(prose: Passage) -> list[Snippet]:
    found = list(prose.find(_INLINE_CHANGE)) if prose.role in ("actual", "description", "error") else []
    text = "\n".join(it.value for it in found[:MOST_BLOCKS])
    return [Snippet(text, prose.post, found[0].line, prose.role, prose.heading, kind=Kind.PLAN)] if found else []


def _is_a_piece_of_a_plan(passage: Passage, lead: str) -> bool:
    is_an_outcome = passage.role in ("actual", "error") or re.search(r"(?i)\bplan|\bdiff\b|drift", lead)
    return bool(is_an_outcome and _LONE_CHANGE.match(passage.text)) and not RESOURCE_HEADER.search(passage.text)


def _pieces(passage: Passage, lead: str, speaks_of_state: bool) -> Iterator[tuple[Kind | None, str]]:
    """Splits a passage into pieces, each with its kind. None stands for prose."""
    if bare := _listed_configuration(passage.text):
        yield from _by_version(bare)
        return
    output = _output_kind(passage.text, speaks_of_state) if passage.fenced else None
    if passage.fenced and not output and _is_a_piece_of_a_plan(passage, lead):
        yield Kind.PLAN, passage.text
        return
    if passage.fenced and not output and _is_hcl(passage.text):
        yield from _by_version(passage.text)
        return
    for is_hcl, parts in groupby(_split_off_blocks(passage.text, only_top_level=passage.fenced), key=itemgetter(0)):
        text = "".join(part for _, part in parts)
        if is_hcl:
            yield from _by_version(text)
        elif passage.fenced:
            yield _output_kind(text, speaks_of_state) or Kind.OTHER, text
        elif passage.role == "references":  # other issues' titles quote their errors
            yield None, text
        else:
            yield from _unfenced(text, speaks_of_state)


def _listed_configuration(text: str) -> str:
    """Returns HCL without the quotation mark or the number that each line starts with, or else ""."""
    lines = [line for line in text[:LONGEST_BLOCK].split("\n") if line.strip()]
    if not all(map(_LISTED.match, lines)):
        return ""
    bare = "\n".join(_LISTED.sub("", line) for line in text.split("\n"))
    return bare if RESOURCE_HEADER.search(bare) and _is_hcl(bare) and not _output_kind(bare, False) else ""


def _sides_of_diff(text: str) -> list[str]:
    """Returns the old and the new side of a resource that is written as a patch, and nothing for a plan."""
    if not (RESOURCE_HEADER.search(text) and re.search(r"(?m)^[-+] {0,40}[a-z]", text)) or re.search(
        r" -> |# forces|\(known after", text
    ):
        return []
    lines = [line for line in text.split("\n") if not line.startswith(("@@", "+++", "---"))]
    sides = ("\n".join(re.sub(r"^[-+]", " ", it) for it in lines if not it.startswith(other)) for other in "+-")
    return [side for side in sides if not PLAN.search(side) and not errors_in(side) and _is_hcl(side)]


def _by_version(text: str) -> Iterator[tuple[Kind, str]]:
    """Splits a configuration where a resource comes again, with the comments above it."""
    if re.match(r'\s{0,200}(?:#.*\s{1,200}){0,4}provider "\S+/\S+" \{', text):  # a lock file
        yield Kind.OTHER, text
        return
    seen, start = set[str](), 0
    for header in RESOURCE_HEADER.finditer(text):
        if header[1] in seen:
            end = max(text.rfind("}", start, header.start()) + 1, start)
            yield Kind.CONFIGURATION, text[start:end]
            seen, start = set(), end
        seen.add(header[1])
    yield Kind.CONFIGURATION, text[start:]


def _output_kind(text: str, speaks_of_state: bool) -> Kind | None:
    if _TESTS.search(text) and "panic: " not in text:
        return Kind.TESTS
    if panic_in(text):
        return Kind.PANIC
    if errors_in(text):
        return Kind.ERROR
    if PLAN.search(text):
        return Kind.PLAN
    if LOG_LINE.search(text):
        return Kind.LOG
    if _STATE.search(text) or (speaks_of_state and _JSON_MEMBER.match(text)):
        return Kind.STATE
    return Kind.GO if _GO.search(text) else None


def _is_hcl(text: str) -> bool:
    code = mask(text[:LONGEST_BLOCK]).strip()
    return bool(_HCL_START.match(code)) and ("=" in code or "{" in code)


def _dedented(text: str) -> str:
    """Removes the indent, unless there is a plain heredoc, whose lines are a value."""
    return text if re.search(r"<<\w", text) else textwrap.dedent(text)


def _split_off_blocks(text: str, only_top_level: bool) -> Iterator[tuple[bool, str]]:
    at = blocks = 0
    for start in _BLOCK_START.finditer(text):
        if start.start() < at or blocks >= MOST_BLOCKS:
            continue
        window = text[start.end() : start.end() + LONGEST_BLOCK]
        line_before = text[max(at, start.start() - 300) : start.start()].rstrip().rpartition("\n")[2]
        if (
            (only_top_level and not TOP_LEVEL.match(window))
            or PLAN.search(line_before)
            or _QUOTES_CODE.search(line_before)
        ):
            continue
        blocks += 1
        brace = window.index("{")  # a header that lacks a quote would mask it
        end = closing(" " * brace + mask(window[brace:]), brace)
        # With no closing brace, it ends where prose or output starts.
        block = window[: end + 1] if end else re.split(r"\n\n(?=[A-Z])|\n(?=Error: |[│╷])", window)[0]
        is_quoted_by_an_error = not end and block.rstrip().endswith("{") and "\n" not in block.rstrip()
        if is_quoted_by_an_error or _PLANNED_LINE.search(block):
            continue
        before = text[at : start.start()]
        if at and not re.search(r"(?m)^[ \t`]*+[^#\n]", before):  # nothing but comments since the last block
            yield True, before.replace("`", "")
        elif before.strip("` \n\t"):
            yield False, before
        yield True, start[0].rstrip("`") + block
        at = start.end() + len(block)
    if text[at:].strip("` \n\t"):
        yield False, text[at:]


def _unfenced(text: str, speaks_of_state: bool) -> Iterator[tuple[Kind | None, str]]:
    """Splits text into prose and output. Output goes on for as long as its paragraphs look like output."""
    runs: list[tuple[Kind | None, list[str]]] = []
    before = ""
    for paragraph in re.split(r"(?<=\n\n)(?=[^\n])", text):
        kind, current = _output_kind(paragraph, speaks_of_state), runs[-1][0] if runs else None
        kind = kind or (Kind.ERROR if _OLD_HEADING.match(paragraph) else None)
        continues = {
            Kind.ERROR: kind == Kind.ERROR
            or (not kind and (_is_the_detail(paragraph, before) or is_error_text(paragraph))),
            Kind.PANIC: kind == Kind.ERROR or paragraph.lstrip().startswith("goroutine "),
            Kind.PLAN: kind == Kind.PLAN or (not kind and paragraph.startswith(("  ", "Terraform has compared"))),
        }
        if runs and continues.get(current or Kind.OTHER, kind == current) and not _has_own_lead(paragraph, kind):
            runs[-1][1].append(paragraph)
        else:
            runs.append((kind, [paragraph]))
        before = paragraph.rstrip().rpartition("\n")[2].strip("│ ")
    for kind, paragraphs in runs:
        yield kind, "".join(paragraphs)


def _is_the_detail(paragraph: str, line_before: str) -> bool:
    """Whether the paragraph is the detail of the error above it, and not the reporter's own words."""
    is_awaited = re.match(r"\d+: |on \S+ line \d|with \S+,$|.*(?:occurred|developers?):$|Error.*:$", line_before)
    follows_a_title = is_a_title(line_before.partition("Error: ")[2]) and _PRINTED.search(paragraph[:2000])
    return bool(is_awaited or follows_a_title or _FIELDS.fullmatch(paragraph[:2000])) and not _SPOKEN.search(paragraph)


def _has_own_lead(paragraph: str, kind: Kind | None) -> bool:
    return kind == Kind.ERROR and not is_error_text(paragraph)
