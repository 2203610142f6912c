"""Takes off what stands around Terraform's words: its own boxes, and what CI, wrappers and Markdown add."""

import re

_TIME = r"\d\d:\d\d:\d\d[\d.,]*"
_TIMESTAMP = rf"\[?\d{{4}}[-/]\d\d[-/]\d\d[T ]{_TIME}(?:Z|[+-]\d\d:?\d\d)?\]?:?"
LOG_LINE = re.compile(rf"{_TIMESTAMP} +\[(?:TRACE|DEBUG|INFO|WARN|ERROR)\]")
_TERRAGRUNT = r"(?:STDERR|STDOUT|ERROR) +(?:\[\S{1,200}\] )?(?:terraform|tofu)\S{0,20}:"
_MARGIN = re.compile(
    rf"(?:(?:{_TIMESTAMP}|\[?{_TIME}\]?)(?:(?<=,\d{{3}}) -)?(?: |$)(?! *\[[A-Z]+\]))?"
    rf"(?:{_TERRAGRUNT}|##\[error\]|level=error(?: msg=)?)?"
    r"[ \t]*(?:> ?)*[ \t]*(?:\| ?|\?(?: |$))?"
)
# Whatever stands before a box is not Terraform's, unless the paste lost its line breaks.
_BOX = re.compile(r"(?:(?!Error: )[^│╷╵]){0,160}(?:│ ?|(?=[╷╵]))")
_RUN_TOGETHER = re.compile(r"[^\s│╷] +│.*[│╵]|Error: .* │ ")
_PLACE_WITHIN = re.compile(
    r' (?:(with \S{1,300}) +)?(on \S{1,300} line \d+, in \w+ "\w+" "[\w-]+":) +'
    r'((?:\d+: +)?(?:\w+ "\w+" "[\w-]+" \{|\w+ \{|\w+ += (?:"[^"]{0,300}"|\[[^\]]{0,300}\]|\S{1,300})))'
)
_ESCAPED = re.compile(r"\\n(?:│ )? +(?:with \S{1,300},\\n|on \S{1,300} line \d)")
_AS_CODE = re.compile(r"[ >]{0,8}`([^`]*)`")
_EMPHASISED = re.compile(r"(\*{1,3}|_{1,3})([^\s*].*\S)\1")
# The box, as Windows' two code pages show it.
_GARBLED = {drawn.encode().decode(page): drawn for drawn in "│╷╵" for page in ("cp1252", "cp437")}
END_OF_BOX = "╵"
LONGEST_LINE = 5000


def without_margin(line: str) -> str:
    line = line[:LONGEST_LINE]
    if as_code := _AS_CODE.fullmatch(line):
        line = as_code[1]
    for garbled, drawn in () if line.isascii() else _GARBLED.items():
        line = line.replace(garbled, drawn)
    margin = _BOX.match(line) if is_boxed(line) and not LOG_LINE.match(line) else None
    margin = margin or _MARGIN.match(line)
    return _without_emphasis(line[margin.end() if margin else 0 :].rstrip())


def _without_emphasis(line: str) -> str:
    """Unwraps a line that is in bold or italics throughout, as an editor marks each pasted line."""
    for _ in ("bold", "italics"):
        if found := _EMPHASISED.fullmatch(line):
            inside, mark = found[2].replace(f"{found[1]} {found[1]}", " "), re.escape(found[1])
            line = line if re.search(rf"{mark}[ :]| {mark}", inside) else inside
    return line


def is_boxed(line: str) -> bool:
    return "│" in line or "╷" in line or END_OF_BOX in line


def bare_lines(text: str) -> list[str]:
    """Its lines without margins. A box that was copied without its last line is closed."""
    lines: list[str] = []
    is_open = is_after_a_gap = False
    for line in (part for whole in text.split("\n") for part in _apart(whole[:LONGEST_LINE])):
        if line.strip():
            lines += [END_OF_BOX] if is_open and is_after_a_gap and not is_boxed(line) else []
            is_open = "│" in line and not re.search(r"│ +\d+: ", line)  # the detail comes after the quoted code
        is_after_a_gap = not line.strip()
        lines.append(without_margin(line))
    return lines


def _apart(line: str) -> list[str]:
    """Splits an error whose lines a one-line field, or a wrapper that logs it as a string, ran together."""
    if "\\n" in line and _ESCAPED.search(line):
        return line.replace('\\"', '"').split("\\n")
    if "│" not in line and "Error: " in line and (found := _PLACE_WITHIN.search(line)):
        return [line[: found.start()], *(it for it in found.groups() if it), line[found.end() :]]
    is_run_together = "│" in line and _RUN_TOGETHER.search(line[:1000])
    return re.split(r"(?=[│╵])", line) if is_run_together else [line]
