"""What a pull request's comment says of a build.

A log may have been uploaded in private, and a reason can quote it. So of a replay, or of an issue with an upload, there
are only the names of calls and fields, and the result's fixed `limits`.
"""

from collections.abc import Iterator

from reproductions.engine.model.observation import Call
from reproductions.models import Run
from triage.checks import fix_checks
from triage.debug_logs import calls
from triage.models import FixCheck, Issue
from triage.replying import paragraphs
from triage.replying.quoting import inline

MOST_FIELDS = 8
_REPLAYED = "Replayed from the debug log, with no real API."
_ABOUT = "From tfrepro, which runs reports on the real provider, with no network and no credentials."


def compose(check: FixCheck, link: str) -> str:
    logs = f" [Logs]({link}), for maintainers." if link else ""
    return paragraphs.joined([*_findings(check), f"<sub>{_ABOUT}{logs}</sub>"])


def _findings(check: FixCheck) -> Iterator[str]:
    commit = f" of commit {check.commit[:12]}" if check.commit else ""
    build = f"a build{commit}, `{check.build.short_name}`"
    if check.is_outdated:
        yield f"**The pull request has changed since it was checked.** The results for {build}, are withdrawn."
        return
    yield f"We ran the steps from each of these issues on {build}."
    yield "\n".join(f"- #{it.issue.number}: {inline(_summary(it.issue, it.run))}" for it in fix_checks.results(check))


def _summary(issue: Issue, run: Run) -> str:
    can_quote_a_log = issue.had_an_upload or run.is_replayed or (run.follows and run.follows.is_replayed)
    if not (can_quote_a_log and (result := run.outcome)):
        return run.summary
    label = ([_REPLAYED] if run.is_replayed else []) + list(result.limits)
    return " ".join([f"{run.fix_headline}.", *label, *map(_of_a_call, calls.remarkable(result)[:2])])


def _of_a_call(call: Call) -> str:
    fields = ", ".join(it.field[:80] for it in call.mismatches[:MOST_FIELDS])
    differs = f"The request differs from the log's in {fields}." if fields else ""
    return " ".join(filter(None, [f"{call.name[:150]}:", calls.FLAWS.get(call.flaw), differs]))
