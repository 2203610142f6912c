"""What the control worker does next."""

from structlog.contextvars import bound_contextvars

from reproductions import queues
from triage import assessment, events, intake, rechecks


def take_next() -> bool:
    """Whether there was anything to do. Deliveries go first, so that a burst of edits is read once."""
    if delivery := events.waiting().first():
        with bound_contextvars(delivery=delivery.guid):
            events.process(delivery)
        return True
    unread, unassessed = intake.waiting().first(), assessment.waiting().first()
    # A new issue's answer does not wait for the backlog to be read.
    if unread and not (unread.can_wait and unassessed and not unassessed.can_wait):
        with bound_contextvars(issue=unread.pk):
            intake.take_in(unread)
    elif unassessed:
        with bound_contextvars(issue=unassessed.pk):
            assessment.assess(unassessed)
    elif release := rechecks.waiting().first():
        rechecks.queue_some(release)
    else:
        return False
    return True


def sweep() -> None:
    if any(work.waiting().exists() for work in (events, intake, assessment, rechecks)):
        queues.wake_if_empty(queues.CONTROL)
