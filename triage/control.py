"""What the control worker does next."""

from reproductions import queues
from triage import assessment, events, intake, rechecks


def take_next() -> bool:
    """Whether there was anything to do. Deliveries go first, so that a burst of edits is read once."""
    if delivery := events.waiting().first():
        events.process(delivery)
        return True
    unread, unassessed = intake.waiting().first(), assessment.waiting().first()
    # A new issue's answer does not wait for the backlog to be read.
    if unread and not (unread.can_wait and unassessed and not unassessed.can_wait):
        intake.take_in(unread)
    elif unassessed:
        assessment.assess(unassessed)
    elif release := rechecks.waiting().first():
        rechecks.queue_some(release)
    else:
        return False
    return True


def sweep() -> None:
    if any(work.waiting().exists() for work in (events, intake, assessment, rechecks)):
        queues.wake_if_empty(queues.CONTROL)
