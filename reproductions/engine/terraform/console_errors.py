"""Reads errors and panics from text as Terraform prints it for people, and as people then paste it."""

import re
from dataclasses import replace

from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.text import one_line

_TIMESTAMP = r"\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)?\]?:?"
LOG_LINE = re.compile(rf"{_TIMESTAMP} +\[(?:TRACE|DEBUG|INFO|WARN|ERROR)\]")
_MARGIN = re.compile(rf"(?:{_TIMESTAMP} (?! *\[[A-Z]+\]))?(?:##\[error\])?[ \t]*(?:> ?)*[ \t]*(?:(?:│|â”‚|\|) ?)?")
_START = re.compile(r"(?:^[\s*`\"•-]*|[:.] [`\"]?|[│╷] )Error: +(\S.*)")
_LOGGED = re.compile(r'\[ERROR\] vertex "(?P<address>\S+)[^:]*" error: (?P<message>.+)')
_END = re.compile(r"[╵╷]|Warning: |Stack trace from|panic: |\$ |```|Releasing state lock")
_FROM_CI = re.compile(
    r"Process completed with exit|(?:Terraform|OpenTofu) exited with code|The process .* failed|exit status \d"
)
_STREAMED = re.compile(r'"@message": ?"Error: ((?:[^"\\]|\\.)+)"')
_PLACE = re.compile(r"with (\S+?),?$|on .+ line \d+(?:, in (.*))?:?$")
_BULLET = re.compile(r"\* (?P<message>.+)")
_RESOURCE = re.compile(
    r'\b(?P<mode>resource|data|ephemeral) "(?P<labelled>\w+)"'
    r"|^(?:module\.[\w-]+(?:\[[^\]]*\])?\.)*(?P<addressed>(?:data\.|ephemeral\.)?[a-z0-9]+_\w+|data\.\w+)\.[\w-]+"
)
_FRAME = re.compile(r"(?m)^[ \t│|>]*+(?:\S+ \[DEBUG\] \S+: )?((?=\S*\.)[\w./%@~*()\[\]-]+)\([^()\n]*\)[ \t]*$")
_OWN_FRAME = re.compile(r"terraform-provider-\w{1,40}/(?!vendor/)[^\n]{0,400}\) *\n[^\n]{0,400}?(\w{1,100}\.go:\d+)")
MOST_LINES = 60


def resource_at(place: str) -> str | None:
    """The resource type in an address or a block's header."""
    if not (found := _RESOURCE.search(place)):
        return None
    prefix = "" if found["mode"] in (None, "resource") else f"{found['mode']}."
    return prefix + (found["labelled"] or found["addressed"])


def panic_in(text: str) -> Panic | None:
    found = re.search(r"(?:^|[\s`\"])(?:panic|fatal error): +(\S.*)", text)
    if not found:
        return None
    # Later goroutines are bystanders.
    trace = re.split(r"goroutine \d+ \[", text[found.end() : found.end() + 50_000])[:2]
    lines = "\n".join(line for line in "".join(trace).split("\n") if len(line) < 600 and line.rstrip().endswith(")"))
    message = re.sub(r" \[(?:recovered|signal).*", "", found[1]).strip(" `")
    place = _OWN_FRAME.search("".join(trace))
    return Panic(message[:1000], tuple(_FRAME.findall(lines)[:30]), place[1] if place else "")


def errors_in(text: str) -> list[Diagnostic]:
    lines = [_without_margin(line[:5000]) for line in text.split("\n")]
    errors = []
    for index, line in enumerate(lines):
        if streamed := _STREAMED.search(line):
            errors.append(Diagnostic(streamed[1].replace('\\"', '"')))
        elif logged := _LOGGED.search(line):
            errors.append(Diagnostic(logged["message"].strip(), resource=resource_at(logged["address"])))
        elif (start := _START.search(line)) and not LOG_LINE.match(line):
            errors += _unwrapped(_error(start[1].strip(" `"), _body(lines[index + 1 : index + MOST_LINES])))
    return [error for error in dict.fromkeys(errors) if not _FROM_CI.match(error.summary)] or _headless(lines)


def _headless(lines: list[str]) -> list[Diagnostic]:
    """People start copying below the line that says "Error:"."""
    start = next((index for index, line in enumerate(lines) if _PLACE.match(line.strip())), None)
    if start is None or any("Warning: " in line for line in lines[:start]):
        return []
    error = _error("", _body(lines[start : start + MOST_LINES]))
    return [replace(error, summary=one_line(error.detail), detail="")] if error.detail and error.resource else []


def is_error_text(paragraph: str) -> bool:
    """Whether a paragraph of prose is really a part of a pasted error."""
    line = _without_margin(paragraph.partition("\n")[0]).strip()
    return bool(_END.match(line) or re.match(r"Error: |with \S+,$|on \S+ line \d+|\d+: ", line)) or "│" in paragraph


def _without_margin(line: str) -> str:
    margin = _MARGIN.match(line)
    return line[margin.end() if margin else 0 :].rstrip()


def _body(lines: list[str]) -> list[str]:
    for index, line in enumerate(lines):
        if _END.match(line.strip()) or LOG_LINE.match(line) or re.match(r"[\s*`]*Error: ", line):
            return lines[:index]
    return lines


def _error(first_line: str, body: list[str]) -> Diagnostic:
    summary, resource, code, in_summary = [first_line], None, "", True
    detail: list[str] = []
    for line in (line.strip() for line in body):
        if place := _PLACE.match(line):
            resource, in_summary = resource or resource_at(place[1] or place[2] or ""), False
        elif quoted := re.match(r"\d+: (.*)|\d+:$", line):
            code = code or (quoted[1] or "").strip()
        elif not line or re.match(r"[├│|]|[─-]{4}", line):
            in_summary = False
        else:
            (summary if in_summary else detail).append(line)
    return Diagnostic("\n".join(summary), "\n".join(detail), resource or resource_at(code), code=code)


def _unwrapped(error: Diagnostic) -> list[Diagnostic]:
    """Old versions print a list of errors under one heading, and put the address in front of each."""
    errors = [error]
    if re.search(r"errors?(?:\(s\))? occurred:", error.message):
        lines = [*error.summary.split("\n"), *error.detail.split("\n")]
        bullets = [found["message"] for line in lines if (found := _BULLET.match(line))]
        errors = [replace(error, summary=b, detail="") for b in bullets if not b.endswith("occurred:")] or errors
    return [_without_address(error) for error in errors]


def _without_address(error: Diagnostic) -> Diagnostic:
    address, _, message = error.summary.partition(": ")
    if message and " " not in address and (resource := resource_at(address)) and not re.search(r"\.\d", address):
        return replace(error, summary=message.lstrip(": "), resource=error.resource or resource)
    return error
