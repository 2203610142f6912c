"""Files and state that a thread tells of, as data. A reporter's shell commands are read, never run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from reproductions.engine.model.scenario import Fixture, Recorded
from triage.reading.lines import TRIED_ROLE
from triage.reading.passage import Passage
from triage.reading.set_aside import has_a_denial
from triage.reading.snippets import Kind, Snippet

MOST = 10
_PATH = r"""["'`]?([\w.@~/-]{0,200}[\w/])["'`]?"""
_COMMAND = r"(?:(?m:^)[ \t$%>\d.)*-]{0,12}|`|&& )(?:sudo )?"
_CHMOD = rf"{_COMMAND}chmod +([0-7]{{3,4}}) +{_PATH}"
_ECHO = rf"""{_COMMAND}echo +["']?([^"'>\n$`]{{0,200}}?)["']? *>>? *{_PATH}"""
_RM = rf"{_COMMAND}rm +(?:-\w+ +)?{_PATH}"
_LINK = r"(?:sym|symbolic |soft )link"
_SIGNS_OF_A_STEP = {
    "import": r"Preparing import|will be imported|\(imported from|[1-9]\d* to import",
    "outside": r"changed outside of|# \S+ has (?:been deleted|changed)",
    "other": r"is tainted, so|replaced, as requested|has moved to|\(moved from|\(deposed object",
}


def links_in(passages: list[Passage]) -> tuple[Fixture, ...]:
    text = _text(passages)
    made = [(path, target) for target, path in re.findall(rf"{_COMMAND}ln -s\w* +{_PATH} +{_PATH}", text)]
    told = re.findall(rf"(?i)(?<!\S){_PATH},? (?:which )?is an? {_LINK}(?: pointing)? (?:to|at) {_PATH}", text)
    return tuple(Fixture(path, "link", target) for path, target in dict.fromkeys(made + told))[:MOST]


def untold_history(snippets: list[Snippet], told: set[str]) -> list[Snippet]:
    """The lines of Terraform's own output that show a sort of step which the reporter does not tell of."""
    printed = (line for it in snippets if it.post == 0 and it.kind != Kind.CONFIGURATION for line in it.lines())
    untold = "|".join(pattern for sort, pattern in _SIGNS_OF_A_STEP.items() if sort not in told)
    return [replace(it, text=it.text.strip("│# ")) for it in printed if re.search(untold, it.text[:500])][:1]


def tampering_in(lines: list[Passage]) -> list[tuple[Fixture, Passage]]:
    """What was done to files between the first apply and the plan or apply that follows it, each with its line."""
    start = next((at for at, line in enumerate(lines) if line.role == "steps"), 0)
    found: list[tuple[Fixture, Passage]] = []
    is_applied = False
    for line in (it for it in lines[start:] if not it.post and it.role not in (TRIED_ROLE, "workaround")):
        for part in re.split(r"(?i)\b(plan(?![.-]\w)|apply)\b", line.text):
            if part.lower() in ("plan", "apply"):
                if found:
                    return found[:MOST]
                is_applied |= part.lower() == "apply"
            elif is_applied and not has_a_denial(re.sub(_ECHO, "", part)):
                found += [(file, line) for file in file_commands(part)]
    return []


def file_commands(text: str) -> list[Fixture]:
    found = [Fixture(path, "mode", mode) for mode, path in re.findall(_CHMOD, text)]
    found += [Fixture(path, "text", f"{content}\n") for content, path in re.findall(_ECHO, text)]
    found += [Fixture(path, "absent") for path in re.findall(_RM, text)]
    return [file for file in found if "terraform" not in file.path]


def command_for(file: Fixture) -> str:
    commands = {"mode": f"chmod {file.value}", "text": f'echo "{file.value.strip()}" >'}
    return f"{commands.get(file.kind, 'rm')} {file.path}"


def without_commands(step: str, done: list[Fixture]) -> str:
    """The step without the commands that are acted out, and those that only look."""

    def unless_done(command: re.Match[str]) -> str:
        files = file_commands(command[0])
        return "" if files and set(files) <= set(done) else command[0]

    step = re.sub("|".join([_CHMOD, _ECHO, _RM]), unless_done, step)
    return re.sub(r"^\W*(?:ls|cat|stat) [^>|]*$|^[-d][-rwx]{9}.*", "", step)


def _text(passages: list[Passage]) -> str:
    return "\n".join(passage.text for passage in passages)[:50_000]


def recorded_in(snippets: list[Snippet], authors: list[str]) -> tuple[Recorded, ...]:
    """Returns the resources in the reporter's own pasted states. Others paste what the state should be."""
    own = (it for it in snippets if it.kind == Kind.STATE and it.post >= 0 and authors[it.post] == authors[0])
    return tuple(islice((recorded for it in islice(own, MOST) for recorded in recorded_in_text(it.text)), MOST))


def recorded_in_text(text: str) -> list[Recorded]:
    """Reads a whole state, some of its resources, or a few attributes."""
    text = re.sub(r"(?m)^[ \t]{0,80}(?:\.\.\.|…|//.*),?[ \t]*$", "", text[:200_000]).strip().rstrip(",")
    text = re.sub(r",(\s{0,200}[}\]])", r"\1", text)
    for wrapped in (f"[{text}]", f"[{{{text}}}]"):
        with suppress(ValueError, RecursionError, TypeError, AttributeError):
            return [it for value in json.loads(wrapped, parse_constant=str) for it in _recorded(value)]
    return []


def _recorded(value: dict[str, Any]) -> Iterator[Recorded]:
    if len(json.dumps(value)) > 100_000 or re.search(r"\\u0000|\\ud[89a-f]| {160}", json.dumps(value, indent=4)):
        return  # too large or deep, or no database would store it
    if "resources" in value or "instances" in value:
        for resource in value.get("resources", [value]):
            for instance in resource.get("instances", [])[:1] if resource.get("mode") != "data" else []:
                names = (name if isinstance(name := resource.get(key), str) else None for key in ("type", "name"))
                yield Recorded(dict(instance.get("attributes", {})), next(names), next(names), _version(instance))
    elif value and "version" not in value:
        yield Recorded(dict(value.get("attributes", value)), schema_version=_version(value))


def _version(instance: dict[str, Any]) -> int | None:
    version = instance.get("schema_version")
    return version if type(version) is int and 0 <= version < 1000 else None
