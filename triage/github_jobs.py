"""The queue of things to ask or tell GitHub. Any process may add to it; the GitHub worker alone does them."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from reproductions import queues
from triage.models import Connection, GitHubJob, Issue, Repository

Kind = GitHubJob.Kind
_RANKS = {kind: rank for rank, kind in enumerate(Kind)}
LONGEST_DELAY = timedelta(minutes=15)


def ask(kind: Kind, subject: Issue | Repository | None = None) -> None:
    """Queues a job. One that is queued already keeps its place and its wait, and one that was given up is retried."""
    issue = subject if isinstance(subject, Issue) else None
    repository_id = issue.repository_id if issue else subject and subject.pk
    # Files and checks for the backlog go after all else.
    rank = _RANKS[kind] + (len(_RANKS) if issue and issue.can_wait and kind in (Kind.LINKS, Kind.THREAD) else 0)
    fields = {"kind": kind, "repository_id": repository_id, "issue": issue, "rank": rank}
    job, is_new = GitHubJob.objects.get_or_create(key=f"{kind}:{repository_id}:{issue and issue.pk}", defaults=fields)
    due_at = job.due_at or timezone.now()
    if not is_new and not _row(job).update(asked=F("asked") + 1, rank=min(rank, job.rank), due_at=due_at):
        return ask(kind, subject)  # it was finished meanwhile
    return queues.wake_if_empty(queues.GITHUB)


def resume(issue: Issue) -> None:
    """Makes the jobs due that were only waiting for the issue to be read and assessed."""
    if issue.github_jobs.filter(fault="", tries=0).update(due_at=timezone.now()):
        queues.wake_if_empty(queues.GITHUB)


def retry(jobs: QuerySet[GitHubJob]) -> int:
    queues.wake_if_empty(queues.GITHUB)
    return jobs.exclude(fault="").update(due_at=timezone.now(), tries=0)


def _row(job: GitHubJob) -> QuerySet[GitHubJob]:
    return GitHubJob.objects.filter(pk=job.pk)


def _due() -> QuerySet[GitHubJob]:
    return GitHubJob.objects.filter(due_at__lte=timezone.now()).order_by("rank", "due_at")


def _delay(tries: int) -> timedelta:
    return min(timedelta(seconds=5 * 2 ** min(tries, 10)), LONGEST_DELAY)


def take() -> GitHubJob | None:
    """The next job that is due. It is put off before it is tried, so one whose worker dies comes round again."""
    for job in _due().select_related("repository", "issue__repository")[:10]:
        due_at = timezone.now() + max(timedelta(seconds=settings.LEASE_SECONDS), _delay(job.tries))
        if _due().filter(pk=job.pk, asked=job.asked).update(due_at=due_at, tries=F("tries") + 1):
            return job
    return None


def finish(job: GitHubJob, has_more: bool = False) -> None:
    if has_more or not _row(job).filter(asked=job.asked).delete()[0]:
        _row(job).update(due_at=timezone.now(), tries=0, fault="")


def put_off(job: GitHubJob, why: str, until: datetime | None = None) -> None:
    """Delays a job until that time, or else for longer after each try. With no reason, nothing has gone wrong."""
    tries = job.tries + (until is None) if why else 0
    _row(job).update(due_at=until or timezone.now() + _delay(job.tries), tries=tries, fault=why[:1000])


def give_up(job: GitHubJob, why: str) -> None:
    """Stops a job. It stays on the Status page until someone tries it again."""
    _row(job).update(due_at=None, fault=why[:1000])


def sweep() -> None:
    polling = GitHubJob.objects.filter(kind=Kind.POLL).values("repository")
    # The next poll was set by the credentials of the last, and with none it is much later.
    has_credentials = Q() if Connection.current().has_token else Q(installation_id__isnull=False)
    is_overdue = has_credentials & Q(polled_at__lte=timezone.now() - timedelta(seconds=settings.POLL_SECONDS))
    for repository in Repository.objects.filter(Q(next_poll_at__lte=timezone.now()) | is_overdue).exclude(
        pk__in=polling
    ):
        ask(Kind.POLL, repository)
    if _due().exists():
        queues.wake_if_empty(queues.GITHUB)
