"""Which labels to suggest, from a repository's rules."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any

import regex
import yaml

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import one_line

# Patterns are the maintainers' own, but strangers choose the text that they run on.
PATTERN_SECONDS = 0.05
LONGEST_LABEL = 50


class When(StrEnum):
    BUG = "bug"
    REQUEST = "request"
    QUESTION = "question"
    TASK = "task"
    CRASH = "crash"
    REGRESSION = "regression"
    WAITING = "waiting"
    REPRODUCED = "reproduced"
    RESOURCE = "resource"
    TEXT = "text"


DESCRIPTIONS = {
    When.BUG: "It is a bug report",
    When.REQUEST: "It is a request",
    When.QUESTION: "It is a question",
    When.TASK: "It is a task",
    When.CRASH: "The provider crashes",
    When.REGRESSION: "It worked, or was fixed, in an earlier release",
    When.WAITING: "There are open questions for the reporter",
    When.REPRODUCED: "It was reproduced",
    When.RESOURCE: "An affected resource matches the pattern",
    When.TEXT: "The title and body match the pattern",
}


@dataclass(frozen=True)
class Rule:
    label: str
    when: When
    pattern: str = ""  # one on each line: any may match a whole resource type, and all must be found in the text


DEFAULT_RULES = [
    Rule("bug", When.BUG),
    Rule("enhancement", When.REQUEST),
    Rule("question", When.QUESTION),
    Rule("crash", When.CRASH),
    Rule("regression", When.REGRESSION),
    Rule("waiting-response", When.WAITING),
    Rule("service/{1}", When.RESOURCE, r"[a-z0-9]+_([a-z0-9]+).*"),
]


@lru_cache(maxsize=2000)
def compiled(pattern: str) -> regex.Pattern[str]:
    """Labeler files hold JavaScript's patterns, bare or as /pattern/flags."""
    if literal := regex.fullmatch(r"/(.+)/([gimsu]*)", pattern):
        pattern = "".join(f"(?{flag})" for flag in literal[2] if flag in "ims") + literal[1]
    try:
        # The usual way to write "anything" backtracks at every character.
        return regex.compile(pattern.replace(r"(.|\n)", r"[\s\S]"))
    except regex.error as error:
        raise BadInput(f"{pattern[:80]!r} is not a regular expression: {error}.") from None


def suggest(rules: Iterable[Rule], holds: Collection[When], resources: Collection[str], text: str) -> dict[str, str]:
    """The reason for each label."""
    found: dict[str, str] = {}
    for rule in rules:
        try:
            for label, reason in _apply(rule, holds, resources, text):
                found.setdefault(label[:LONGEST_LABEL], reason)
        except TimeoutError:
            continue
    return found


def _apply(rule: Rule, holds: Collection[When], resources: Collection[str], text: str) -> list[tuple[str, str]]:
    patterns = [compiled(line) for line in rule.pattern.splitlines() if line]
    if rule.when == When.TEXT:
        matches = patterns and all(pattern.search(text, timeout=PATTERN_SECONDS) for pattern in patterns)
        return [(rule.label, f"{DESCRIPTIONS[rule.when]}.")] if matches else []
    if rule.when == When.RESOURCE:
        found = (pattern.fullmatch(name, timeout=PATTERN_SECONDS) for name in resources for pattern in patterns)
        return [(rule.label.replace("{1}", [*it.groups(""), ""][0]), f"It is about {it[0]}.") for it in found if it]
    return [(rule.label, f"{DESCRIPTIONS[rule.when]}.")] if rule.when in holds else []


def rules_in(labeler: str) -> list[Rule]:
    """From a file that gives each label its patterns over the text, or its resources."""
    try:
        document = yaml.safe_load(labeler)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise BadInput(f"The labeler file is not valid YAML: {one_line(str(error))[:300]}") from None
    if not isinstance(document, dict) or not document:
        raise BadInput("The file holds no rules. A labeler file gives each label a list of regular expressions.")
    return [_rule(str(label), entry) for label, entry in document.items()]


def _rule(label: str, entry: Any) -> Rule:
    when = When.RESOURCE if isinstance(entry, dict) else When.TEXT
    patterns = (
        (entry.get("resources") or []) if isinstance(entry, dict) else [entry] if isinstance(entry, str) else entry
    )
    if len(label) > LONGEST_LABEL or not isinstance(patterns, list) or not all(isinstance(it, str) for it in patterns):
        raise BadInput(f"The entry for {label[:80]!r} is not a label with a list of regular expressions.")
    lines = [pattern.replace("\n", r"\n") for pattern in patterns]
    for line in lines:
        compiled(line)
    return Rule(label, when, "\n".join(lines))
