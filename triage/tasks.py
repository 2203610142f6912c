"""What the control worker and the GitHub worker do."""

from celery import shared_task

from reproductions import queues
from reproductions.pulse import Pulse
from triage.github import worker
from triage.operations import control_worker


# One thing for each task, so that the limits are on the reading of one report.
@shared_task(soft_time_limit=60, time_limit=75)
def take_in() -> None:
    if control_worker.take_next():
        queues.wake_if_empty(queues.CONTROL)


@shared_task
def run_github_jobs() -> None:
    while worker.do_next():
        Pulse().beat()
