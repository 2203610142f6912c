"""What a comment says of a replay, and how it asks for a log.

A log may have been uploaded in private. A replay's reason, output and configuration can all quote its bodies, so a
comment has none of them: only the names of calls and fields.
"""

from collections.abc import Iterator

from reproductions.engine import wording
from reproductions.engine.types import Call, Result, Verdict
from reproductions.models import Run
from triage import calls
from triage.log_requests import LogRequest
from triage.quoting import fenced, inline

MOST_CALLS, MOST_FIELDS = 5, 8
LABEL = "Replayed from the debug log, with no real API."
_FOUND = {
    Verdict.REPRODUCED: "Given the API's answers from the debug log, the provider does what is reported.",
    Verdict.NOT_REPRODUCED: "Given the API's answers from the debug log, the provider does not do what is reported.",
    Verdict.NEEDS_CLOUD: "A replay of the debug log does not show what is reported.",
}


def verdict(result: Result) -> Iterator[str]:
    found = _FOUND.get(result.verdict, "A replay of the debug log did not settle it.")
    yield f"**{inline(wording.headline(result))}** {found} No real API was asked."
    if odd := calls.remarkable(result)[:MOST_CALLS]:
        yield "\n".join(f"- {inline(_of_a_call(it))}" for it in odd)


def _of_a_call(call: Call) -> str:
    fields = ", ".join(it.field[:80] for it in call.mismatches[:MOST_FIELDS])
    differs = f"The request differs from the log's in {fields}." * bool(fields)
    return " ".join(filter(None, [f"{call.name[:150]}:", calls.FLAWS.get(call.flaw), differs]))


def summary(run: Run) -> str:
    """A follow-up's or a fix check's, as plain text."""
    if not (run.is_replayed and (result := run.outcome)):
        return run.summary
    if not run.is_a_comparison:
        return f"{run.summary if result.verdict == Verdict.REPRODUCED else 'It found nothing.'} {LABEL}"
    version = result.provider_version
    on_it = {True: f"Still present in {version}", False: f"Gone in {version}", None: f"{version} could not be tested"}
    found = run.fix_headline if run.kind == Run.Kind.FIX else on_it[run.has_it]
    return " ".join([f"{found}.", LABEL, *map(_of_a_call, calls.remarkable(result)[:2])])


def request(asked: LogRequest) -> list[str]:
    question = " ".join(filter(None, [inline(asked.fault), asked.question]))
    return [question, fenced(asked.commands, 1000, "sh"), asked.sending]
