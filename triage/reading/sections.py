"""Splits a post into passages, each fenced or not, and each under the role of its heading."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

_ROLES = {
    role: re.compile(pattern.replace("\n", ""))
    for role, pattern in tomllib.loads(Path(__file__).with_name("headings.toml").read_text(encoding="utf-8")).items()
}
_FENCE = re.compile(r"[\s>]*(?:[-*] |\d\. )?(`{3,}|~{3,})(.*)")
_NOISE = re.compile(
    r"</?(?:details|pre|code|p|br)\b[^>\n]{0,40}>|<summary>[^\n]{0,200}?</summary>|^_?No response_?$", re.M
)


@dataclass(frozen=True)
class Passage:
    text: str
    role: str = "description"
    heading: str = ""
    fenced: bool = False


def passages(body: str) -> list[Passage]:
    """Unlike a Markdown parser, it forgives a fence that is never closed, and knows headings that lost their marks."""
    found: list[Passage] = []
    role, heading, fenced = "description", "", False
    lines: list[str] = []

    def flush() -> None:
        text = "\n".join(lines)
        text = (text if fenced else _NOISE.sub("", text)).strip("\n")
        if text.strip():
            found.append(Passage(text, role, heading, fenced))
        lines.clear()

    for line in _without_hints(body).split("\n"):
        fence = _FENCE.fullmatch(line[:5000])
        if fence and not (fenced and fence[1].startswith("~") and len(fence[1]) > 4):
            flush()
            fenced, rest = not fenced, fence[2].strip()
            lines += [rest.rstrip("`")] if " " in rest else []
            if fenced and rest.endswith("```"):
                flush()
                fenced = False
        elif new := _heading(line, fenced):
            flush()
            (role, heading), fenced = new, False
        elif line.rstrip().endswith("```"):
            lines.append(line.rstrip().rstrip("`"))
            flush()
            fenced = not fenced
        else:
            lines.append(line)
    flush()
    return found


def _without_hints(body: str) -> str:
    """Templates give their instructions in HTML comments."""
    kept, *rest = body.split("<!--")
    return kept + "".join(part.partition("-->")[2] if "-->" in part else part for part in rest)


def _heading(line: str, fenced: bool) -> tuple[str, str] | None:
    is_marked = bool(re.match(r"#{2,4} ", line))
    if len(line) > 100 or (fenced and not is_marked) or re.search(r"[={}\d]|^\s", line):
        return None
    words = " ".join(re.findall(r"[a-z]+", line.lower().replace("(s)", "")))
    role = next((role for role, pattern in _ROLES.items() if pattern.fullmatch(words)), None)
    if role and (is_marked or (line.lstrip("*_# ")[:1].isupper() and not line.startswith("Error:"))):
        return role, words
    return ("description", words) if is_marked and not fenced else None
