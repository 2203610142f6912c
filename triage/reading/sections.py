"""Splits a post into passages, each fenced or not, and each under the role of its heading."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

from triage.reading.passage import Passage

_KNOWN = tomllib.loads(Path(__file__).with_name("headings.toml").read_text(encoding="utf-8"))
_ROLES = {role: re.compile(pattern.replace("\n", "")) for role, pattern in _KNOWN["roles"].items()}
BEFORE_THE_FORM: dict[str, str] = _KNOWN["before_the_form"]
_HINT = re.compile(rf"(?i)(?:# )?(?:{_KNOWN['hints'].replace(chr(10), '')})")
_FENCE = re.compile(r"[\s>]{0,20}(?:[-*] |\d\. )?(`{3,}|~{3,})(.*)")
_BULLET = re.compile(r"\s{0,8}[-*•+] ")
_OF_A_SERVER = re.compile(r"(?:\w+ )?(?:server|cluster) version")
WRAPPER = re.compile(r"</?(?:details|pre|code|p|br)\b[^>\n]{0,40}>|<summary>[^\n]{0,200}?</summary>")


def passages(body: str, post: int = 0) -> list[Passage]:
    """Splits a post at its headings and fences.

    Unlike a Markdown parser, it forgives a fence that is never closed, and knows headings that lost their marks.
    """
    found: list[Passage] = []
    current, lines = Passage("", post), list[str]()

    def begin(new: Passage) -> None:
        nonlocal current
        text = "\n".join(lines)
        if text.strip():
            blank = len(text) - len(text.lstrip("\n"))
            found.append(replace(current, text=text.strip("\n"), line=current.line + blank))
        lines.clear()
        current = new

    for number, line in enumerate(without_hints(body).split("\n"), 1):
        fence, fenced = _FENCE.fullmatch(line), current.fenced
        # A fence is the reporter's own, even under a heading that is not.
        role = "description" if current.role == "boilerplate" else current.role
        if fence and not (fenced and fence[1].startswith("~") and len(fence[1]) > 4):
            rest = fence[2].strip()
            begin(replace(current, line=number + (" " not in rest), role=role, fenced=not fenced))
            lines += [rest.rstrip("`")] if " " in rest else []
            if not fenced and rest.endswith("```"):
                begin(replace(current, line=number + 1, fenced=False))
        elif heading := _heading(line, fenced):
            begin(Passage("", post, number + 1, *heading))
        elif line.rstrip().endswith("```") and (fenced or line.count("```") % 2):
            lines.append(line.rstrip().rstrip("`"))
            begin(replace(current, line=number + 1, role=role, fenced=not fenced))
        elif current.role == "boilerplate" and _ends_a_list(line, lines):
            begin(Passage("", post, number))
            lines.append(line)
        else:
            lines.append(
                ""
                if _is_hint(line, fenced)
                else line
                if fenced
                else WRAPPER.sub("", re.sub(r"(?<=\S)<br ?/?>(?=\S)", " ", line))
            )
    begin(current)
    return found


def without_hints(body: str) -> str:
    """Drops the HTML comments in which templates give their instructions. Lines keep their numbers."""
    kept, *rest = body.split("<!--")
    parts = (part.partition("-->") for part in rest)
    return kept + "".join("\n" * hint.count("\n") + after if closed else hint for hint, closed, after in parts)


def _is_hint(line: str, fenced: bool) -> bool:
    if fenced:
        return line.startswith(("# Copy-paste your", "Enter your "))
    # People type their answer straight after a hint, so a line with a version or an error in it is kept.
    is_unanswered = (
        bool(_HINT.match(line)) and not re.search(r"\d\.\d|Error|_\w", line) and line.endswith(tuple(".?:,"))
    )
    return is_unanswered or line.strip("_ ") == "No response"


def _ends_a_list(line: str, before: list[str]) -> bool:
    """Whether the line ends a community note's list. What follows with no heading of its own is the report."""
    follows_list = len(before) > 1 and not before[-1].strip() and bool(_BULLET.match(before[-2]))
    return follows_list and bool(line.strip()) and not _BULLET.match(line)


def _heading(line: str, fenced: bool) -> tuple[str, str] | None:
    """Returns the role and the words of a line that is a heading."""
    is_marked, is_bold = bool(re.match(r"#{2,4} ", line)), bool(re.fullmatch(r"\*\*\w.*\*\*:?", line))
    if (
        len(line) > 100
        or (fenced and not (is_marked or is_bold))
        or re.search(r"[={}\d]|^\s|^#* ?Error: *\S|^Error:|^[-*•] |^`", line)
    ):
        return None
    words = " ".join(re.findall(r"[a-z]+", line.lower().replace("(s)", "")))
    role = next((role for role, pattern in _ROLES.items() if pattern.fullmatch(words)), None)
    # A bare lower-case word, such as "error", is more likely a part of something pasted.
    if role and (is_marked or " " in words or line.lstrip("*_# ")[:1].isupper()):
        return role, words
    # Under the provider's field, a server's version would pass for the provider's.
    return ("description", words) if (is_marked or _OF_A_SERVER.fullmatch(words)) and not fenced else None


def folded(body: str) -> list[tuple[bool, str]]:
    """The post in consecutive parts, each with whether it is boilerplate."""
    lines, parts, at = without_hints(body).split("\n"), [], 0
    for passage in (it for it in passages(body) if it.role == "boilerplate"):
        start, end = passage.line - 1, passage.line + passage.text.count("\n")
        heading = next(index for index in range(start - 1, -1, -1) if lines[index].strip())
        parts += [(False, "\n".join(lines[at:heading])), (True, "\n".join(lines[heading:end]))]
        at = end
    return [(is_boilerplate, text) for is_boilerplate, text in [*parts, (False, "\n".join(lines[at:]))] if text.strip()]
