"""The notices about issues. Each is worked out from the database when it can be sent, so none goes stale in a queue."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce, TruncSecond

from reproductions.engine.model.result import Verdict
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.verdicts.wording import label
from tfrepro.notifying.addresses import Address, Notice
from tfrepro.notifying.ledger import Account
from triage.models import Connection, Issue, Recheck, Repository
from triage.reading.secrets import masked

WAIT_FOR_A_VERDICT = timedelta(minutes=10)
BETWEEN_NOTICES = timedelta(minutes=5)  # anyone can file a crash a second
WEEK = timedelta(days=7)
DIGEST_HOUR = 8  # on Mondays, in UTC
MOST_LISTED, MOST_IN_A_DIGEST, LONGEST_TITLE = 10, 3, 120
_URGENT = ("Crash", "Regression")  # among the reasons for an issue's priority
# Every service has its own markup and escapes, so what any of them acts on is replaced by what only looks like it.
_INERT = str.maketrans({"@": "(at)", "<": "‹", ">": "›", "[": "(", "]": ")", "&": "＆", "`": "'", "\\": "∖"})


def inert(text: str) -> str:
    """A report's words, which then mention nobody and link nowhere."""
    shown = "".join(it for it in clean(text) if unicodedata.category(it) != "Cf")
    text = one_line(masked([shown])[0])
    text = text if len(text) <= LONGEST_TITLE else text[:LONGEST_TITLE] + "…"
    return re.sub(r"\.(?=[^\W\d]|\d+\.\d+\.\d)", "․", re.sub(r":(?=\S)", "∶", text.translate(_INERT)))


def notices(address: Address, account: Account, now: datetime) -> list[Notice]:
    repositories = [it for it in Repository.objects.all() if _is_for(address, it)]
    issues = Issue.objects.filter(repository__in=repositories, is_pull_request=False, moved_to="")
    issues = issues.exclude(state=Issue.State.DELETED).select_related("repository").defer("body", "facts")
    is_quiet = not account.news_told_at or now - account.news_told_at >= BETWEEN_NOTICES
    found = [_events(issues, account, now) if is_quiet else None, _digest(repositories, issues, account, now)]
    return [it for it in found if it]


def _is_for(address: Address, repository: Repository) -> bool:
    """Whether the address gets the repository's news. One that is not known to be public counts as private."""
    is_public = repository.is_known_public and not repository.is_private and not repository.refusal
    return repository.api_name.lower() in address.repositories or (address.takes_public and is_public)


def _filed_since(issues: QuerySet[Issue], moment: datetime) -> QuerySet[Issue]:
    """The issues opened since then, without the backlog, even where that has a new comment."""
    recent = issues.filter(received_at__gte=moment).exclude(stirred_at=None)
    recent = recent.alias(opened=Coalesce("filed_at", "received_at")).filter(opened__gte=moment)
    return recent.filter(opened__gte=TruncSecond(F("repository__created_at")))


def _urgency(issue: Issue) -> str:
    return " and ".join(it.lower() for it in _URGENT if it in (issue.assessment or {}).get("points", {}))


def _events(issues: QuerySet[Issue], account: Account, now: datetime) -> Notice | None:
    if not (events := [*_returned(issues, account, now), *_urgent(issues, account, now)]):
        return None
    lines = [_line(what, issue) for _, what, issue in events[:MOST_LISTED]]
    lines += [f"And {len(events) - MOST_LISTED} more."] if len(events) > MOST_LISTED else []
    title = f"{events[0][1]}: {events[0][2]}" if len(events) == 1 else f"{len(events)} crashes and regressions"
    return Notice(tuple(key for key, _, _ in events), title, "\n\n".join(lines))


def _urgent(issues: QuerySet[Issue], account: Account, now: datetime) -> Iterator[tuple[str, str, Issue]]:
    for issue in _filed_since(issues, account.horizon(now)).filter(state=Issue.State.OPEN).order_by("-priority", "pk"):
        # Not by its row's id, which a restored backup gives out again.
        key, urgency = f"issue:{issue.github_id or issue}", _urgency(issue)
        if urgency and key not in account.told and (not issue.is_busy or now - issue.received_at > WAIT_FOR_A_VERDICT):
            yield key, f"New {urgency}", issue


def _returned(issues: QuerySet[Issue], account: Account, now: datetime) -> Iterator[tuple[str, str, Issue]]:
    back = Recheck.objects.filter(outcome=Recheck.Outcome.CAME_BACK, run__ended_at__gte=account.horizon(now))
    for it in back.filter(issue__in=issues).select_related("release", "issue__repository", "run").order_by("pk"):
        if (key := f"back:{it.issue.github_id or it.issue}:{it.release.version}") not in account.told:
            yield key, f"{'Likely back' if it.run.is_tentative else 'Back'} in {it.release.version}", it.issue


def _line(what: str, issue: Issue) -> str:
    assert issue.repository
    verdict = label(Verdict(issue.run.verdict)) if issue.run and issue.run.verdict else "No verdict yet"
    on_github = f"{Connection.current().site.web}/{issue.repository}/issues/{issue.number}"
    link = settings.PUBLIC_URL + issue.get_absolute_url() if settings.PUBLIC_URL else on_github
    return f"{what}: {issue} “{inert(issue.title)}”\n{verdict}. {link}"


def _digest(repositories: list[Repository], issues: QuerySet[Issue], account: Account, now: datetime) -> Notice | None:
    due = (now - timedelta(days=now.weekday())).replace(hour=DIGEST_HOUR, minute=0, second=0, microsecond=0)
    due -= WEEK * (due > now)
    if (key := f"digest:{due.date()}") in account.told or due < account.since:
        return None
    parts = [part for it in repositories for part in _week_of(it, issues.filter(repository=it), due)]
    return Notice((key,), f"tfrepro: the week to {due.date()}", "\n\n".join(parts)) if parts else None


def _week_of(repository: Repository, issues: QuerySet[Issue], end: datetime) -> list[str]:
    new = _filed_since(issues, end - WEEK).exclude(filed_at__gte=end)
    undecided = issues.filter(tab=Issue.Tab.DECIDE).order_by("-priority", "-pk")
    rechecked = Recheck.objects.filter(issue__in=issues, run__is_tentative=False)
    rechecked = rechecked.filter(run__ended_at__gte=end - WEEK, run__ended_at__lt=end)
    counts = {
        "New issues": new.count(),
        "Of those, crashes or regressions": sum(bool(_urgency(it)) for it in new),
        "Of those, reproduced": new.filter(run__verdict=Verdict.REPRODUCED).count(),
        "Fixed by a new release": rechecked.filter(outcome=Recheck.Outcome.FIXED).count(),
        "Came back": rechecked.filter(outcome=Recheck.Outcome.CAME_BACK).count(),
        "To decide": undecided.count(),
        "Waiting on the reporter": issues.filter(tab=Issue.Tab.WAITING).count(),
    }
    if not (lines := [f"{name}: {count:,}" for name, count in counts.items() if count]):
        return []
    return ["\n".join([str(repository), *lines]), *(_line("To decide", it) for it in undecided[:MOST_IN_A_DIGEST])]
