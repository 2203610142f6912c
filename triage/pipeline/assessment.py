"""An issue's duplicates, labels and priority. They follow from its facts, its verdict and the other issues."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from reproductions.engine.model import stored
from reproductions.engine.model.result import Verdict
from triage import retries
from triage.closing import closables
from triage.issues import duplicate_search, queueing
from triage.models import Issue, SearchEntry, Suggestion, Tag
from triage.reading import labels, priority
from triage.reading.facts import Facts
from triage.reading.likeness import Likeness, likeness_of
from triage.reading.report import Report
from triage.replying import comment, replies


def waiting() -> QuerySet[Issue]:
    return Issue.objects.filter(needs_assessing=True).order_by("can_wait", "-pk")


def index_and_queue(issue: Issue, report: Report) -> None:
    """Indexes a new reading, and queues the issue and those that it matches or used to."""
    # A pull request is no duplicate of an issue, so it is filed where no issue looks.
    shelf = "pull requests" if report.facts.kind == "pull_request" else report.facts.provider
    entry = duplicate_search.index(issue, shelf, likeness_of(report))
    alike = [int(candidate.key) for candidate in duplicate_search.candidates(entry)]
    pointing_here = issue.suggested_for.values_list("issue", flat=True)
    queueing.for_assessment(
        Issue.objects.filter(pk__in=[issue.pk, *alike, *duplicate_search.sharing_a_fingerprint(entry), *pointing_here])
    )


def assess(issue: Issue) -> None:
    """Stores its duplicates, labels and priority, and then refreshes its reply and its reasons to close."""
    row = Issue.objects.filter(pk=issue.pk)

    def give_up(fault: str) -> None:
        row.update(needs_assessing=False, assessing_tries=0, assessment={"format": stored.FORMAT, "fault": fault})

    if issue.assessing_tries >= retries.MOST:
        give_up(retries.DIED)
        return
    with retries.counted(row, "assessing_tries", issue.assessing_tries, give_up), transaction.atomic():
        # Cleared first, so that a change from now on asks again.
        row.update(needs_assessing=False, assessing_tries=0)
        if entry := SearchEntry.objects.filter(issue=issue).first():
            _assess(row.get(), entry)


def _assess(issue: Issue, entry: SearchEntry) -> None:
    assert issue.facts
    facts = stored.load(Facts, issue.facts)
    found = [] if facts.kind == "pull_request" else duplicate_search.candidates(entry)
    issue.suggestions.all().delete()
    for candidate in found:
        fields = {name: value for name, value in vars(candidate).items() if name != "key"}
        Suggestion.objects.create(issue=issue, other_id=int(candidate.key), **fields)

    # Whoever sees this issue sees its points, and may have no role in another repository.
    beside = set(
        Issue.objects.filter(pk__in=[it.key for it in found], repository=issue.repository).values_list("pk", flat=True)
    )
    found = [it for it in found if int(it.key) in beside]
    verdict = issue.run and issue.run.verdict
    asks = comment.asks(issue)
    holds = priority.conditions(facts, asks, any(it.regression for it in found), verdict == Verdict.REPRODUCED)
    duplicates = sum(it.same_fingerprint for it in found)
    points = priority.points(facts, holds, duplicates, likely=verdict == Verdict.LIKELY)
    rules = [it.rule for it in issue.repository.label_rules.all()] if issue.repository else labels.DEFAULT_RULES
    affected = stored.load(Likeness, entry.likeness).resources
    suggested = labels.suggest(rules, holds, affected, f"{issue.title}\n{issue.body}")
    issue.priority = sum(points.values())
    issue.assessment = {"format": stored.FORMAT, "labels": suggested, "points": points}
    issue.save(update_fields=["priority", "assessment"])
    _tag(issue, facts, [*suggested, *issue.labels])
    replies.refresh(issue)
    closables.refresh_and_queue_others(issue)


def _tag(issue: Issue, facts: Facts, label_names: Iterable[str]) -> None:
    values: dict[str, Iterable[object]] = {
        "kind": [facts.kind],
        "symptom": [facts.symptom],
        "version": [facts.provider_version],
        "resource": facts.resources[:20],
        "label": label_names,
        "closes": facts.closes[:20],
    }
    pairs = {(key, str(value).lower()[:200]) for key, some in values.items() for value in some if value}
    issue.tags.all().delete()
    Tag.objects.bulk_create(Tag(issue=issue, key=key, value=value) for key, value in pairs)
