"""Lines into entries, each of which is one thing that Terraform or a provider said.

A provider's entry has one of two layouts. Either every line has Terraform's prefix, and others' lines can come between
them. Or only the first has, and the last ends in `timestamp=`.
"""

import functools
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from triage.reading.logs.unprefixed import GO_TEST, UNNAMED, http_in

LARGEST_ENTRY = 4_000_000
MOST_PROVIDERS = 50
PIECE = 65_536  # Terraform reads a provider's output in pieces of this many bytes, and logs each as a line
_TIME = r"\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?"
_LEVEL = r"\[(?P<level>TRACE|DEBUG|INFO|WARN|ERROR)\]"
_PLUGIN = r"(?:provider|plugin)\.terraform-provider-(?P<plugin>[^\s:]{1,100})"
HEAD = re.compile(rf"(?P<time>{_TIME}):? {_LEVEL} {{0,3}}(?:{_PLUGIN}(?:: ?|(?=\r?$)))?")
_JSON_HEAD = re.compile(r'\{"@(?:level|caller)":')
_JSON_PLUGIN = re.compile(_PLUGIN)
_OWN_HEAD = re.compile(rf"(?:\d{{4}}/\d\d/\d\d \d\d:\d\d:\d\d(?:\.\d+)?(?: |(?=\n|$)))?(?:{_LEVEL} ?)?")
_ENDING = re.compile(rf' timestamp="?{_TIME}"? *$')
_GOES_ON = re.compile(r"---\[ |[A-Z]{3,7} \S+ HTTP/|HTTP/\d|[<>](?: |$)|  [\w.]+=$|Request ID: |[A-Z]{3,7} https://")
_COLOUR = re.compile(r"(?:\x1b|␛|\^\[)\[[0-9;]{0,20}[mK]")
# What Terraform prints about one resource. It can land in the middle of anything.
STATUS = re.compile(
    r'(?P<address>[\w.-]+(?:\[(?:\d+|"[^"]*")\][\w.-]*)*): (?P<verb>Refreshing state|Creating|Creation complete|Reading'
    r"|Read complete|Modifying|Modifications complete|Destroying|Destruction complete|Still \w+|Importing|Preparing"
    r" import|Import complete)\b(?P<rest>.*)"
)


@dataclass
class Entry:
    line: int
    text: str
    level: str = ""  # none for what Terraform prints for people
    time: str = ""
    plugin: str = ""  # such as aws_v5.31.0_x5; none for Terraform's own
    fields: dict[str, str] | None = None  # only a JSON log has them apart from the text
    is_whole: bool = False  # no later line belongs to it
    is_cut: bool = False  # the log ends in it, or it is too large

    @property
    def provider(self) -> str:
        return name_of_plugin(self.plugin)


def name_of_plugin(plugin: str) -> str:
    return plugin.partition("_v")[0].removesuffix(".exe")


@dataclass
class _Growing:
    first: Entry
    parts: list[str] = field(default_factory=list)
    size: int = 0

    def add(self, text: str, joint: str = "\n") -> None:
        self.size += len(text) + 8
        if self.size < LARGEST_ENTRY:
            self.parts.append(joint + text)

    def entry(self, is_cut: bool = False) -> Entry:
        if not self.parts and not is_cut:
            return self.first
        text = self.first.text + "".join(self.parts)
        return replace(self.first, text=text, is_cut=is_cut or self.size >= LARGEST_ENTRY)


def entries_in(lines: Iterable[str]) -> Iterator[Entry]:
    for entry in _with_prefixed_lines(_with_bare_lines(_with_unprefixed(single_lines(lines)))):
        if entry.plugin and _JSON_HEAD.match(entry.text) and (inner := _from_json(entry.line, entry.text)):
            # Terraform passes on unread what a provider logs in more than one piece.
            entry = replace(inner, plugin=entry.plugin, time=entry.time)
        if entry.plugin and (own := _OWN_HEAD.match(entry.text)):
            entry.text = entry.text[own.end() :]
        yield entry


def single_lines(lines: Iterable[str]) -> Iterator[Entry]:
    """Yields each line without colours, padding and the margin that a CI system puts before it."""
    margin = ""
    for number, line in enumerate(lines, 1):
        line = _COLOUR.sub("", line) if "[" in line else line
        # Terminals and editors pad lines. Only a piece of a longer line can end in a space that matters.
        line = line.rstrip("\r" if _is_piece(line, 400) else " \t\r\u00a0")
        bare = line[found.end() :] if margin and (found := _like(margin).match(line)) else line
        if bare.startswith("  |"):
            yield Entry(number, bare)
        elif (start := _JSON_HEAD.search(line, 0, 200)) and not HEAD.search(line, 0, start.start()):
            margin = line[: start.start()]
            yield _from_json(number, line[start.start() :]) or Entry(number, bare)
        elif head := HEAD.search(line, 0, 400):
            margin, text = line[: head.start()], line[head.end() :]
            yield Entry(number, text, head["level"], head["time"], head["plugin"] or "", is_whole=_is_ending(text))
        else:
            yield Entry(number, bare)


def _like(margin: str) -> re.Pattern[str]:
    return _margin_pattern(re.sub(r"\d+", "0", margin))


@functools.lru_cache(maxsize=64)
def _margin_pattern(shape: str) -> re.Pattern[str]:
    words = shape.rstrip()
    return re.compile(re.escape(words).replace("0", r"\d++") + rf"(?:{re.escape(shape[len(words) :])}|\s*$)")


def _is_ending(text: str) -> bool:
    return bool(_ENDING.search(text[-70:]))


def _from_json(number: int, text: str) -> Entry | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    fields = {name: _as_text(value) for name, value in data.items()}
    message, module = fields.get("@message", ""), fields.get("@module", "")
    if module.endswith(".ui"):
        return Entry(number, message)
    # A provider's own @module takes the place of the plugin's name.
    named = _JSON_PLUGIN.match(module)
    plugin = named["plugin"] if named else fields.get("tf_provider_addr", "").rpartition("/")[2][:100]
    is_whole = "timestamp" in fields or "@caller" in fields
    if not plugin and "path" in fields:
        message += f": path={fields['path']}"
    level = fields.get("@level", "").upper()[:5] or "DEBUG"
    return Entry(number, message, level, fields.get("@timestamp", ""), plugin, fields, is_whole)


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _with_unprefixed(lines: Iterable[Entry]) -> Iterator[Entry]:
    """Marks the lines about HTTP that name no provider as an acceptance test's.

    Where Terraform itself writes, HTTP with no prefix is its backend's, unless it names a provider's operation.
    """
    is_terraforms = False
    for line in lines:
        is_terraforms = is_terraforms or bool(line.plugin) or is_start(line)
        may_be_a_tests = line.level and not line.plugin and (not is_terraforms or " tf_req_id=" in line.text)
        if may_be_a_tests and (text := http_in(line.text)) is not None:
            line.plugin, line.text = UNNAMED, text
        yield line


def _with_bare_lines(lines: Iterable[Entry]) -> Iterator[Entry]:
    """Joins lines that have no prefix to the entry that they belong to.

    Whether lines with no prefix go on a provider's entry or are meant for people shows only at their end.
    """
    held: _Growing | None = None
    for line in lines:
        if held and not line.level and not (held.first.plugin == UNNAMED and GO_TEST.match(line.text)):
            if STATUS.match(line.text):
                yield line
                continue
            held.add(line.text)
            if _is_ending(line.text):
                yield replace(held.entry(), is_whole=True)
                held = None
            continue
        if held:
            yield from _unended(held, is_last=False)
        held = _Growing(line) if line.plugin and not line.is_whole else None
        if not held:
            yield line
    if held:
        yield from _unended(held, is_last=True)


def _unended(held: _Growing, is_last: bool) -> Iterator[Entry]:
    if held.first.plugin == UNNAMED or (held.parts and _GOES_ON.match(held.parts[0][1:])):
        yield replace(held.entry(is_cut=is_last), is_whole=True)
    else:
        yield held.first
        yield from (Entry(held.first.line + n, part[1:]) for n, part in enumerate(held.parts, 1))


def _with_prefixed_lines(lines: Iterable[Entry]) -> Iterator[Entry]:
    growing: dict[str, _Growing] = {}  # by plugin
    split: set[str] = set()  # plugins whose last line was a full piece
    last = ("", "")  # who wrote the last two lines, of which the very last may be cut within its prefix
    for line in lines:
        last = (last[1], line.plugin)
        if not line.plugin:
            if is_start(line):
                yield from _finished(growing)
            yield line
            continue
        if line.plugin in growing and line.plugin in split:
            growing[line.plugin].add(line.text, joint="")
        elif line.plugin in growing and not _begins_entry(line):
            growing[line.plugin].add(line.text)
        else:
            if line.plugin in growing:
                yield growing.pop(line.plugin).entry()
            if line.is_whole:
                yield line
            elif len(growing) < MOST_PROVIDERS:
                growing[line.plugin] = _Growing(line)
        (split.add if _is_piece(line.text) else split.discard)(line.plugin)
    yield from _finished(growing, cut=last)


def _is_piece(text: str, slack: int = 5) -> bool:
    return len(text) > PIECE // 4 and abs(len(text.encode(errors="replace")) - PIECE) < slack


def _finished(growing: dict[str, _Growing], cut: tuple[str, ...] = ()) -> Iterator[Entry]:
    yield from (it.entry(is_cut=plugin in cut) for plugin, it in growing.items())
    growing.clear()


def _begins_entry(line: Entry) -> bool:
    own = _OWN_HEAD.match(line.text)
    return line.is_whole or bool(own and own[0]) or line.text.startswith(("panic: ", "fatal error: ", '{"@'))


def is_start(entry: Entry) -> bool:
    """Whether the entry starts a command."""
    return bool(entry.level) and entry.text.startswith(("Terraform version: ", "OpenTofu version: "))
