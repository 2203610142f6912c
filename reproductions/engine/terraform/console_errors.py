"""Reads errors and panics from text as Terraform prints it for people, and as people then paste it."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise, takewhile

from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.terraform.console_margins import LOG_LINE as LOG_LINE
from reproductions.engine.terraform.console_margins import bare_lines, is_boxed, without_margin

_START = re.compile(r"(?P<before>^[\s#*_`\"•-]*|[:.] [*_`\"]{0,3}|╷ )Error(?P<closed>\*\*:|:\*\*|:) +(?P<message>\S.*)")
_OLD_START = re.compile(
    r"\s*(?:Error (?:applying plan|running plan|refreshing state):(?: \d+ error.{0,3} occurred:)?"
    r"|(?:\* \S+: )?\d+ error\(s\) occurred:)$"
)
_LOGGED = re.compile(r'\[ERROR\] vertex "(?P<address>\S+)[^:]*" error: (?P<message>.+)')
_END = re.compile(
    r"[╵╷]|Warning: |Stack trace from|panic: |\$ |```|Releasing state lock|Terraform does not automatically"
)
_FROM_CI = re.compile(
    r"Process completed with exit|(?:Terraform|OpenTofu) exited with code|The process .* failed|exit status \d"
)
_TITLE = re.compile(r"[A-Z][a-z]+(?: [A-Za-z]+){1,7}")
# Terraform and its plugin framework say these only in the details of errors.
_STOCK_DETAIL = re.compile(
    r"When applying changes to \S|When expanding the plan for \S|Provider \S+ planned an invalid value for "
    r"|An unexpected error was encountered |An argument named \"|Blocks of type \"|The argument \"\w+\" is required"
)
_STOCK_ENDING = re.compile(
    r"This is a bug in the provider, which|This is always (?:an error in|a problem with) the prov"
)
_STREAMED = re.compile(r'"@message": ?"Error: ((?:[^"\\]|\\.)+)"')
_PLACE = re.compile(r'with ((?:[^\s"]|"[^"]*")+?)(?: \([\w/-]+\))?,?$|on .+ line \d+(?:, in (.*))?:?$')
_BULLET = re.compile(r"\* (?P<message>.+)")
LABEL = r"(?:[\w<>*-]+|\[\w+\])"  # people hide names as <name>, [NAME] or ***
MODULES = rf"(?:module\.{LABEL}(?:\[[^\]]*\])?\.)*"
_TYPE = r"(?:data\.|ephemeral\.)?[a-z0-9]+_\w+|data\.\w+"
_RESOURCE = re.compile(
    rf'\b(?P<mode>resource|data|ephemeral) "(?P<labelled>\w+)"|^{MODULES}(?P<addressed>{_TYPE})\.{LABEL}'
)
_ADDRESSED = re.compile(rf"{MODULES}(?:{_TYPE})\.[a-zA-Z_][\w-]*(?:\.\d+|\[[^\]]*\])?(?: \([a-z #\d]+\))?: [: ]*(?=\S)")
_PANIC = re.compile(r"(?:^|(?P<before>[\s`\"*]))(?:panic|fatal error): +(?P<message>\S.*)")
_HEADLESS_PANIC = re.compile(r"(?m)^(?P<before>)[ \t]{0,80}(?P<message>(?:runtime error|interface conversion): .*)")
_FRAME = re.compile(r"(?m)^[ \t]*+(?:\S+ \[DEBUG\] \S+: )?((?=\S*\.)[\w./%@~*()\[\]-]+)\([^()\n]*\)[ \t]*$")
_OWN_FRAME = re.compile(r"terraform-provider-\w{1,40}/(?!vendor/)[^\n]{0,400}\) *\n[^\n]{0,400}?(\w{1,100}\.go:\d+)")
_FILE_AND_LINE = re.compile(r"\b\w{1,100}\.go:\d{1,9}")
MOST_LINES, MOST_FRAMES, FEWEST_WORDS = 60, 30, 5


def resource_at(place: str) -> str | None:
    """The resource type in an address or a block's header."""
    if not (found := _RESOURCE.search(place)):
        return None
    prefix = "" if found["mode"] in (None, "resource") else f"{found['mode']}."
    return prefix + (found["labelled"] or found["addressed"])


def panic_in(text: str) -> Panic | None:
    found = _PANIC.search(text) or (_HEADLESS_PANIC.search(text) if "\ngoroutine " in text else None)
    if not found:
        return None
    # Later goroutines are bystanders.
    trace = "".join(re.split(r"goroutine \d+ \[", text[found.end() : found.end() + 50_000])[:2])
    frames = list(islice(_frames(trace), MOST_FRAMES))
    message = re.sub(r" \[(?:recovered|signal).*", "", _inside(found["before"] or "", found["message"])).strip(" `")
    place = _OWN_FRAME.search(trace)
    return Panic(
        message[:1000], tuple(it for it, _ in frames), place[1] if place else "", tuple(it for _, it in frames)
    )


def _frames(trace: str) -> Iterator[tuple[str, str]]:
    """Each function, with the file and line below it."""
    for line, below in pairwise([*trace.split("\n"), ""]):
        if len(line) < 600 and line.rstrip().endswith(")") and (frame := _FRAME.match(without_margin(line))):
            place = _FILE_AND_LINE.search(below[:600])
            yield frame[1], place[0] if place else ""


def errors_in(text: str) -> list[Diagnostic]:
    lines = bare_lines(text)
    errors, listed_to = [], -1
    for index, line in enumerate(lines):
        if streamed := _STREAMED.search(line):
            errors.append(_streamed(line) or Diagnostic(streamed[1].replace('\\"', '"')))
        elif logged := _LOGGED.search(line):
            errors.append(Diagnostic(logged["message"].strip(), resource=resource_at(logged["address"])))
        elif (start := _START.search(line)) and not LOG_LINE.match(line):
            whole = start["message"]
            message = _inside(start["before"] if start["closed"] == ":" else "", whole)
            is_in_a_sentence = whole[len(message) :].strip('*_`". ')
            body = [] if is_in_a_sentence else _body(lines[index + 1 : index + MOST_LINES])
            errors += _unwrapped(_error(message.lstrip(": ").strip(" `"), body), body)
            listed_to = index + len(body)
        elif index > listed_to and _OLD_START.match(line):
            body = _body(lines[index + 1 : index + MOST_LINES])
            errors += _listed(Diagnostic(""), body)
            listed_to = index + len(body)
    return [error for error in dict.fromkeys(errors) if not _FROM_CI.match(error.summary)] or _headless(text, lines)


def _streamed(line: str) -> Diagnostic | None:
    """A line of -json output, if it was pasted whole."""
    with suppress(ValueError, RecursionError):
        match json.loads(line):
            case {"diagnostic": {"summary": str(summary), **rest}}:
                return Diagnostic(
                    clean(summary), clean(str(rest.get("detail", ""))), resource_at(str(rest.get("address")))
                )
    return None


def _inside(before: str, message: str) -> str:
    """Cuts a message where the quotation or emphasis that it starts in ends. It can hold such marks too, in pairs."""
    opening = re.search(r'(?:`+|\*+|"|_+)$', before[-5:])
    if not opening or not message.count(mark := opening[0]) % 2:
        return message
    parts = message.split(mark)
    # Inside, a mark that opens a pair has a space or a bracket before it and none after.
    ends = (
        n for n in range(1, len(parts), 2) if not parts[n][:1].isalnum() and not parts[n - 1].endswith(tuple(" ([{="))
    )
    return mark.join(parts[: next(ends, len(parts))])


def _headless(text: str, lines: list[str]) -> list[Diagnostic]:
    """Finds errors that were copied from after the word "Error:", or from below its line."""
    start = next((index for index, line in enumerate(lines) if _PLACE.match(line.strip())), None)
    if any("Warning: " in line for line in lines[:start]):
        return []
    if start is None:
        return _boxed(text) or _stock(lines) or _bare_list(lines)
    error = _error("", _body(lines[start : start + MOST_LINES]))
    above = "\n".join(lines[max(0, start - MOST_LINES) : start]).strip("╷\n ").rpartition("\n\n")[2]
    is_its_summary = above and not above.endswith(":") and not LOG_LINE.search(above)
    summary = one_line(error.detail) or (above.strip() if is_its_summary else "")
    is_placed = error.resource or error.code
    return [without_address(replace(error, summary=summary, detail=""))] if summary and is_placed else []


def _bare_list(lines: list[str]) -> list[Diagnostic]:
    """The items of an old list of errors, without its heading. A reporter's own list has no causes or quotes."""
    first = next((line.strip() for line in lines if line.strip()), "")
    address = _ADDRESSED.match(first, 2) if first.startswith("* ") else None
    is_printed = address and re.search(r'\S: \S|"', first[address.end() :])
    return _listed(Diagnostic(""), _body(lines[:MOST_LINES])) if is_printed else []


def _stock(lines: list[str]) -> list[Diagnostic]:
    """A detail with nothing above it, known by its first words."""
    first, *rest = "\n".join(lines[:MOST_LINES]).strip(" \n*`").split("\n")
    if not _STOCK_DETAIL.match(one_line(" ".join([first, *rest[:1]]))):
        return []
    return [Diagnostic("\n".join(filter(None, map(str.strip, [first, *_body(rest)]))))]


def _boxed(text: str) -> list[Diagnostic]:
    """Reads a box with no title as an error. A copy can start in the middle of one of its lines."""
    lines = text.split("\n")[:MOST_LINES]
    start = next((index for index, line in enumerate(lines) if line.lstrip().startswith("│")), None)
    if start is None or re.search(r"(?m)[─┌└]|\S *│ *$|^[│ ]*(?:[-+~#]|-/\+) ", "\n".join(lines)):
        return []  # a table, a tree or a plan
    start -= bool(start and lines[start - 1].strip(" ╷") and not lines[start - 1].endswith(":"))
    first, *rest = "\n".join(bare_lines("\n".join(lines[start:]))).strip().split("\n")
    error = _error(first, _body(rest))
    return [error] if len(error.message.split()) >= FEWEST_WORDS else []


def is_error_text(paragraph: str) -> bool:
    """Whether a paragraph of prose is really a part of a pasted error."""
    line = without_margin(paragraph.partition("\n")[0]).strip()
    is_a_part = _END.match(line) or _OLD_START.match(line) or _ADDRESSED.match(line.removeprefix("* "))
    if any(it.match(one_line(paragraph[:200])) for it in (_STOCK_DETAIL, _STOCK_ENDING)):
        return True
    return bool(is_a_part or re.match(r"Error: |with \S+,$|on \S+ line \d+|\d+: ", line)) or is_boxed(paragraph)


def is_a_title(summary: str) -> bool:
    """Whether it is a title of a few words, which a detail follows. The older SDK gives one long message."""
    return bool(_TITLE.fullmatch(summary))


def _body(lines: list[str]) -> list[str]:
    for index, line in enumerate(lines):
        if _END.match(line.strip()) or LOG_LINE.match(line) or re.match(r"[\s*`]*Error: ", line):
            return lines[:index]
    return lines


def _error(first_line: str, body: list[str]) -> Diagnostic:
    is_run_together = is_a_title(first_line) and body and re.match(r'\s*[A-Z"]', body[0])
    summary, resource, code, in_summary = [first_line], None, "", not is_run_together
    detail: list[str] = []
    for before, line in pairwise(["", *(line.strip() for line in body)]):
        if place := _PLACE.match(line):
            resource, in_summary = resource or resource_at(place[1] or place[2] or ""), False
        elif quoted := re.match(r"\d+: (.*)|\d+:$", line):
            code = code or (quoted[1] or "").strip()
        elif not code and before.startswith("on ") and _PLACE.match(before) and re.match(r'\w+ "|[\w-]+ +[={]', line):
            code = line  # HCP Terraform gives it no number
        elif not line or re.match(r"[├│|]|[─-]{4}", line):
            in_summary = False
        else:
            (summary if in_summary else detail).append(line)
    return Diagnostic("\n".join(summary), "\n".join(detail), resource or resource_at(code), code=code)


def _unwrapped(error: Diagnostic, body: list[str]) -> list[Diagnostic]:
    """Splits an old version's list of errors under one heading, and takes the address off each."""
    is_a_list = re.search(r"errors?(?:\(s\))? occurred:", error.message)
    return (_listed(error, body) if is_a_list else []) or [without_address(error)]


def _listed(heading: Diagnostic, body: list[str]) -> list[Diagnostic]:
    """Reads each item of a list of errors, up to the next one or to the place that is given for them all."""
    starts = [index for index, line in enumerate(body) if _BULLET.match(line.strip())]
    errors = []
    for start, end in zip(starts, [*starts[1:], len(body)], strict=False):
        if not (first := body[start].strip()[2:]).endswith("occurred:"):
            own = _error(first, list(takewhile(lambda it: not _PLACE.match(it.strip()), body[start + 1 : end])))
            errors.append(without_address(replace(heading, summary=own.summary, detail=own.detail)))
    return errors


def without_address(error: Diagnostic) -> Diagnostic:
    """Makes the address that old versions put in front, at times twice, the error's resource."""
    while address := _ADDRESSED.match(error.summary):
        error = replace(
            error, summary=error.summary[address.end() :], resource=error.resource or resource_at(address[0])
        )
    return error
