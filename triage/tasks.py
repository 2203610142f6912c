"""What the control worker does."""

from celery import shared_task

from reproductions import queues
from triage import intake


# One thing for each task, so that the limits are on the reading of one report.
@shared_task(soft_time_limit=60, time_limit=75)
def take_in() -> None:
    if intake.take_next():
        queues.wake_if_empty(queues.CONTROL)
