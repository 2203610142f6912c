"""What runs found out about an issue that another can share: its smallest configuration, and its first bad release.

Two bugs can share either, so neither is a fingerprint.
"""

import re
from collections.abc import Iterator
from functools import partial

from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.result import Verdict
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.terraform.hcl.tree import Item, Unparsable, parse, walk
from reproductions.models import Run
from triage.issues import duplicate_search, queueing
from triage.issues.duplicate_search import MARK
from triage.models import Issue, SearchEntry
from triage.reading.likeness import digest_of

_REFERENCE = re.compile(r"(?<![\w.-])(?:data\.|ephemeral\.)?[\w-]+\.[\w-]+")


def index_and_queue(issue: Issue) -> None:
    """Indexes what its runs have found, and queues the assessment of issues that share a finding or used to."""
    entry = SearchEntry.objects.filter(issue=issue).select_related("issue__run").first()
    if entry and (entry := duplicate_search.with_findings(entry, _findings(entry.issue))):
        pointing_here = issue.suggested_for.values_list("issue", flat=True)
        queueing.for_assessment(
            Issue.objects.filter(pk__in=[*duplicate_search.sharing_a_finding(entry), *pointing_here])
        )


def _findings(issue: Issue) -> dict[str, str]:
    """A sentence for each, by its digest. A likely verdict rests on what we supplied, so it gives none."""
    if not issue.run or issue.run.verdict != Verdict.REPRODUCED or issue.verdict_is_outdated:
        return {}
    finished = issue.run.follow_ups.filter(state=Run.State.FINISHED).defer("claim")
    minimized, bisected = (finished.filter(kind=it).last() for it in (Run.Kind.MINIMIZE, Run.Kind.BISECT))
    found = [*_smallest(minimized.minimal if minimized else None), *_first_bad(bisected.span if bisected else None)]
    return {MARK + digest_of(key)[len(MARK) :]: sentence for key, sentence in found}


def _smallest(minimal: Minimal | None) -> Iterator[tuple[str, str]]:
    if minimal and minimal.result.verdict == Verdict.REPRODUCED and (scenario := minimal.result.scenario):
        try:
            yield outline(scenario), "Both were cut down to the same smallest configuration, but for names and strings."
        except Unparsable:
            return


def _first_bad(span: Span | None) -> Iterator[tuple[str, str]]:
    """A finding for each resource, if a good release precedes the first bad one."""
    if span and span.last_good and span.first_bad:
        for resource in span.result.resources[:3]:
            yield f"{resource} {span.first_bad}", f"Both have {span.first_bad} as the first bad release of {resource}."


def outline(scenario: Scenario) -> str:
    """The scenario without what two people choose freely: blocks' names, argument order, and the words in strings.

    Strings are numbered, so that it still shows which are equal, and which a step changes.
    """
    strings: dict[str, int] = {}
    lines = [f"{it.action} {it.configuration} {it.role} {bool(it.release)} {it.elsewhere}" for it in scenario.steps]
    for name, text in sorted(scenario.configurations.items()):
        blocks = [it for it in parse(text) if it.name != "terraform"]
        kinds = {it.address: _kind(it) for it in blocks if it.labels}
        for item in sorted(walk(blocks), key=lambda it: (_kind(it.top), it.path)):
            value = "{}" if item.is_block else item.value
            value = _REFERENCE.sub(partial(_unnamed, kinds), value)
            value = re.sub(r'"(?:[^"\\]|\\.)+"', lambda it: f'"{strings.setdefault(it[0], len(strings))}"', value)
            lines.append(f"{name} {_kind(item.top)} {item.path} {''.join(value.split())}")
    return "\n".join(lines)


def _kind(block: Item) -> str:
    return block.resource or block.name


def _unnamed(kinds: dict[str, str], reference: re.Match[str]) -> str:
    return kinds.get(reference[0], reference[0])
