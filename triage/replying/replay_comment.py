"""What a comment says of a replay, and how it asks for a log.

A log may have been uploaded in private. A replay's reason, output, configuration and `supplied` can all quote its
bodies, so a comment has none of them: only the names of calls and fields, and the result's fixed `limits`.
"""

from collections.abc import Iterator

from reproductions import tentative
from reproductions.engine.model.findings import Span
from reproductions.engine.model.observation import Call
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.verdicts import wording
from reproductions.models import Run
from triage.debug_logs import calls
from triage.replying.log_requests import LogRequest
from triage.replying.quoting import fenced, inline

MOST_CALLS, MOST_FIELDS = 5, 8
LABEL = "Replayed from the debug log, with no real API."
UNCONFIRMED = "This does not confirm the report."
_FOUND = {
    Verdict.REPRODUCED: "Given the API's answers from the debug log, the provider does what is reported.",
    Verdict.LIKELY: f"A replay of the debug log points to what is reported. {UNCONFIRMED}",
    Verdict.NOT_REPRODUCED: "Given the API's answers from the debug log, the provider does not do what is reported.",
    Verdict.NEEDS_CLOUD: "A replay of the debug log does not show what is reported.",
}


def verdict(result: Result) -> Iterator[str]:
    found = _FOUND.get(result.verdict, "A replay of the debug log did not settle it.")
    if result.supplied and not result.verdict.is_a_hit:
        found = "It was compared with a result that is only likely, so a replay does not settle it."
    limits = map(inline, result.limits)
    yield " ".join([f"**{inline(wording.headline(result))}** {found} No real API was asked.", *limits])
    if odd := calls.remarkable(result)[:MOST_CALLS]:
        yield "\n".join(f"- {inline(_of_a_call(it))}" for it in odd)


def _of_a_call(call: Call) -> str:
    fields = ", ".join(it.field[:80] for it in call.mismatches[:MOST_FIELDS])
    differs = f"The request differs from the log's in {fields}." if fields else ""
    return " ".join(filter(None, [f"{call.name[:150]}:", calls.FLAWS.get(call.flaw), differs]))


def summary(run: Run) -> str:
    """A follow-up's or a fix check's, as plain text."""
    if not ((run.is_replayed or (run.follows and run.follows.is_replayed)) and (result := run.outcome)):
        # A bisection's own summary speaks of a fix, which a reporter would take as certain.
        if run.span and run.state != Run.State.FAILED and tentative.is_tentative(run.span.result):
            return " ".join(_of_a_span(run.span))
        return run.summary
    label = ([LABEL] if run.is_replayed else []) + list(result.limits)
    if run.span:
        return " ".join([*_of_a_span(run.span), *label])
    if not run.is_a_comparison:
        return " ".join([run.summary if result.verdict.is_a_hit else "It found nothing.", *label])
    version = result.provider_version
    on_it = f"{version} could not be tested" if run.has_it is None else f"{run.presence} in {version}"
    found = run.fix_headline if run.kind == Run.Kind.FIX else on_it
    return " ".join([f"{found}.", *label, *map(_of_a_call, calls.remarkable(result)[:2])])


def _of_a_span(span: Span) -> list[str]:
    """Its own summary gives the reasons of its probes."""
    seen = [it.version for it in span.releases if it.state == "seen"]
    if not seen:
        return ["It found nothing."]
    where = f"Seen on {seen[0]}." if len(seen) == 1 else f"Seen from {seen[0]} to {seen[-1]}."
    untestable = sum(it.state == "untestable" for it in span.releases)
    others = [f"Not seen on {it}." for it in (span.last_good, span.first_fixed) if it]
    if untestable:
        others.append(f"{untestable} of the releases tried could not be tested.")
    return [*([tentative.CONDITION] if tentative.is_tentative(span.result) else []), where, *others]


def request(asked: LogRequest) -> list[str]:
    question = " ".join(filter(None, [inline(asked.fault), asked.question]))
    return [question, fenced(asked.commands, 1000, "sh"), asked.sending]
