"""What a run saw, made easy to read: the match with the report, the plan, and what changed between configurations."""

import difflib
import re
from collections import Counter
from dataclasses import dataclass, replace

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from reproductions.engine.model.printed import UNKNOWN, Change, Difference
from reproductions.engine.model.result import REFUSED_MARK, Result
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.terraform.changes import are_related, is_empty

MOST_WORDS = 600
_WORD = re.compile(r"\w+(?:[-./]\w+)*")
_PURPOSES = {
    "setup": "",
    "test": ", and look for the symptom",
    "control": ", to check that it shows no changes",
    "contrast": ", to check that it shows a change",
    "failing": ", which is meant to fail",
}


def side_by_side(result: Result) -> list[SafeString]:
    """Reported and observed. Only a hit has its words marked, since any two errors have some in common."""
    if result.is_a_request:
        lines = re.finditer(rf"(?m)^ *(\S.*){re.escape(REFUSED_MARK)}$", result.evidence)
        return [_marked(result.reported, []), _marked(result.evidence, [it.span(1) for it in lines])]
    texts = [result.reported, result.evidence]
    words = [list(_WORD.finditer(text[:20_000]))[:MOST_WORDS] for text in texts]
    same = difflib.SequenceMatcher(None, [it[0] for it in words[0]], [it[0] for it in words[1]], autojunk=False)
    runs = [it for it in same.get_matching_blocks() if it.size > 1 and result.verdict.is_a_hit]
    spans = [
        [(words[side][it[side]].start(), words[side][it[side] + it.size - 1].end()) for it in runs] for side in (0, 1)
    ]
    return [_marked(text, own) for text, own in zip(texts, spans, strict=True)]


def _marked(text: str, spans: list[tuple[int, int]]) -> SafeString:
    starts = [0, *(end for _, end in spans)]
    parts = ((text[at:start], text[start:end]) for at, (start, end) in zip(starts, spans, strict=False))
    return format_html("{}{}", format_html_join("", "{}<mark>{}</mark>", parts), text[starts[-1] :])


@dataclass(frozen=True)
class Row:
    sign: str
    name: str
    values: list[str]
    forces: bool


@dataclass(frozen=True)
class ShownChange:
    change: Change
    is_open: bool
    rows: list[Row]
    computed: list[str]  # the attributes that only become unknown

    @property
    def sign(self) -> str:
        return {"create": "+", "update": "~", "replace": "-/+", "delete": "-"}[self.change.action]


def plan_summary(result: Result) -> str:
    counts = Counter(change.action for change in result.changes)
    return ", ".join(f"{count} to {action}" for action, count in counts.items())


def plan(result: Result) -> list[ShownChange]:
    """The plan's changes. The resource that the report is about comes first, and open."""
    changes = sorted(result.changes, key=lambda change: change.address not in result.evidence)
    return [_shown(change, index == 0) for index, change in enumerate(changes)]


def _shown(change: Change, is_open: bool) -> ShownChange:
    """A change's rows, with what forces a replacement first. Null that becomes "" is left out, unless it is all."""
    rest = [it for it in change.differences if not (is_empty(it.before) and is_empty(it.after))] or list(
        change.differences
    )
    rows = []
    for path in change.forced_by:
        own = [it for it in rest if are_related(it.path, path)]
        is_itself = [it.path for it in own] == [path]
        rows += [_row(own[0], True)] if is_itself else [Row("~", ".".join(path), [], True), *(_row(it) for it in own)]
        rest = [it for it in rest if it not in own]
    rows += [_row(it) for it in rest if it.after != UNKNOWN]
    return ShownChange(change, is_open, rows, [".".join(it.path) for it in rest if it.after == UNKNOWN])


def _row(difference: Difference, forces: bool = False) -> Row:
    values = [it[:500] for it in (difference.before, difference.after) if it is not None]
    shown = ["(sensitive value)"] if difference.sensitive else values
    return Row(difference.sign, ".".join(difference.path), shown, forces)


def step_in(step: Step, scenario: Scenario) -> str:
    """The step as a sentence. Its configuration is named only if there are several."""
    name = f"configuration {step.configuration}" if len(scenario.configurations) > 1 else "the configuration"
    return capfirst(f"{replace(step, configuration=name, role='setup')}{_PURPOSES[step.role]}")


def changed_lines(before: str, after: str) -> list[tuple[str, str]]:
    """Each line with its sign."""
    lines = list(difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm=""))[3:]
    return [("", "…") if line.startswith("@@") else (line[0].strip(), line[1:]) for line in lines]
