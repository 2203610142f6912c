"""An issue's API calls and what a replay made of them, as the pages and the API give them."""

from dataclasses import dataclass

from django.utils.text import Truncator

from reproductions import recordings
from reproductions.engine.model.observation import Call
from reproductions.engine.model.recording import Exchange, Recording
from reproductions.engine.model.result import Result
from triage.debug_logs import log_selection
from triage.models import Issue, Log, Traffic
from triage.reading.logs import host_of, path_of

FLAWS = {
    "unanswered": "The log has no answer to it.",
    "guessed": "The log does not say which answer is its own.",
    "truncated": "It is cut short in the log.",
    "limit": "The provider logs only the start of a body this long, so another log would hold no more.",
    "redacted": "The provider never logs this body, so another log would hold no more.",
    "binary": "Its body is binary data, which no debug log keeps in a form that can be replayed.",
}


@dataclass(frozen=True)
class LoggedCall:
    exchange: Exchange
    is_culprit: bool
    is_used: bool

    @property
    def host(self) -> str:
        return host_of(self.exchange)

    @property
    def path(self) -> str:
        return path_of(self.exchange)

    @property
    def has_failed(self) -> bool:
        return not self.exchange.status or self.exchange.status >= 400


@dataclass(frozen=True)
class Table:
    traffic: Traffic
    recording: Recording
    calls: list[LoggedCall]

    @property
    def culprit(self) -> LoggedCall | None:
        return next((it for it in self.calls if it.is_culprit), None)

    @property
    def lists(self) -> dict[str, list[LoggedCall]]:
        failed, used = [it for it in self.calls if it.has_failed], [it for it in self.calls if it.is_used]
        return {"all": self.calls, "failed": failed, "replayed": used}


def table_of(issue: Issue, found: Traffic | None = None) -> Table | None:
    if not ((found := found or log_selection.of(issue)) and found.recording_id):
        return None
    result = issue.run.outcome if issue.run and issue.run.recording_id == found.recording_id else None
    used = {it.line for it in result.calls if it.flaw in ("", "guessed")} if result else set()
    recording = recordings.load(found.recording_id)
    calls = [LoggedCall(it, at == found.culprit, it.line in used) for at, it in enumerate(recording.exchanges)]
    return Table(found, recording, calls)


def files_of(issue: Issue, found: Traffic | None) -> list[tuple[Log, str, bool]]:
    """Each log with a distinct name, and whether it is in use. Those in use come first, in their order."""
    places = {pk: place for place, pk in enumerate(found.logs if found else ())}
    logs = list(issue.logs.select_related("uploaded_by"))
    names = [Truncator(it.name).chars(60) for it in logs]
    names = [f"{it} ({names[:at].count(it) + 1})" if names.count(it) > 1 else it for at, it in enumerate(names)]
    files = [(log, name, log.pk in places) for log, name in zip(logs, names, strict=True)]
    return sorted(files, key=lambda file: places.get(file[0].pk, len(places)))


def remarkable(result: Result | None) -> list[Call]:
    """The calls of a replay that did not go as in the log."""
    return [it for it in result.calls if it.flaw or it.mismatches] if result and result.replayed else []
