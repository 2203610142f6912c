"""A reply and labels for a report that is in no database."""

from collections.abc import Sequence

from reproductions.engine.model.findings import Span
from reproductions.engine.model.result import Result, Verdict
from triage.reading import labels, priority
from triage.reading.report import Report
from triage.replying.drafting import Draft
from triage.replying.drafting.material import Log, Material
from triage.replying.drafting.questions import could_use_a_log
from triage.replying.quoting import code


def material_of(
    report: Report, result: Result | None, others: Sequence[Result] = (), span: Span | None = None
) -> Material:
    return Material(
        report.claim,
        report.thread,
        result,
        tuple(others),
        span,
        also_failing=report.facts.also_failing,
        log=_log(report, result),
        required=tuple(it for it in report.missing if "TF_LOG" in it),
        lost_links=tuple(f"We could not read the linked {code(it, 100)}." for it in report.thread.lost_links[:3]),
    )


def _log(report: Report, result: Result | None) -> Log | None:
    if not (result and could_use_a_log(report.claim, result)) or (report.claim.recording and not result.replayed):
        return None
    return Log(report.log_fault.partition(" Record one")[0], was_healthy=result.replayed)


def labels_for(report: Report, material: Material, draft: Draft) -> list[str]:
    """The labels to add.

    Not those that are pieced together from the report's words, since GitHub makes any label that it is given.
    """
    is_reproduced = bool(material.result and material.result.verdict == Verdict.REPRODUCED)
    began = bool(is_reproduced and material.span and material.span.last_good)
    holds = priority.conditions(report.facts, draft.asks, began, is_reproduced)
    return list(labels.suggest(labels.DEFAULT_RULES, holds, (), ""))
