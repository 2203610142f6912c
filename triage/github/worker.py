"""Does jobs, one request after another as GitHub advises, and decides what a failure means for each."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from reproductions.engine.model.errors import BadInput, Fault
from triage import github_jobs
from triage.github import app, links, people, pulls, reply_job, rounds, threads, write_job
from triage.github.client import GitHub
from triage.github.credentials import client_for
from triage.github.errors import Refused, Wait
from triage.models import GitHubJob, Issue, Repository
from triage.security.encryption import WrongKey

logger = logging.getLogger(__name__)
Kind = GitHubJob.Kind
# What was refused is not asked again until a person says so, except for these, which find out when things are mended.
_RECURRING, REST_AFTER_REFUSAL = (Kind.POLL, Kind.MEMBERS, Kind.INSTALLATIONS), timedelta(minutes=30)


def do_next() -> bool:
    """Does the next job, and gives whether there was one."""
    if not (job := github_jobs.take()):
        return False
    try:
        github_jobs.finish(job, has_more=bool(_do(job)))
    except Wait as wait:
        github_jobs.put_off(job, str(wait), wait.until)
    except (Refused, WrongKey) as refusal:
        if job.kind in _RECURRING:
            github_jobs.put_off(job, str(refusal), timezone.now() + REST_AFTER_REFUSAL)
        else:
            github_jobs.give_up(job, str(refusal))
    except (Fault, BadInput) as error:
        github_jobs.put_off(job, str(error))
    except Exception as error:
        logger.exception("%s failed", job)
        github_jobs.put_off(job, f"Internal error: {error!r}")
    return True


# Each gives True if it has more to do.
_ON_A_REPOSITORY: dict[str, Callable[[Repository], bool | None]] = {
    Kind.POLL: rounds.poll,
    Kind.IMPORT: rounds.import_a_page,
    Kind.MEMBERS: people.check_members,
}
_ON_AN_ISSUE: dict[str, Callable[[GitHub, Issue], bool | None]] = {
    Kind.COMMANDS: people.take_commands,
    Kind.REPLY: reply_job.do,
    Kind.WRITE: write_job.do,
    Kind.LINKS: links.fetch_next,
    Kind.THREAD: threads.refresh,
    Kind.BRANCH: pulls.store_the_branch,
}


def _do(job: GitHubJob) -> bool | None:
    if job.repository and job.issue:
        return _ON_AN_ISSUE[job.kind](client_for(job.repository), job.issue)
    if job.repository:
        return _ON_A_REPOSITORY[job.kind](job.repository)
    app.check_installations()
    return False
