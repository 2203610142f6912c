"""What the control worker does next."""

from structlog.contextvars import bound_contextvars

from reproductions import database, queues
from triage.checks import rechecks
from triage.closing import closables
from triage.ingest import deliveries
from triage.operations import pruning
from triage.pipeline import assessment, intake


def take_next() -> bool:
    """Does the next piece of work, and gives whether there was any.

    Each machine has a control worker, and they take turns. So deliveries keep their order, nothing is taken twice,
    and a try that is counted is one that was made.
    """
    with database.control_turn() as is_ours:
        return is_ours and _take_next()


def _take_next() -> bool:
    """Takes the most urgent work. Deliveries go first, so that a burst of edits is read once."""
    if delivery := deliveries.waiting().first():
        with bound_contextvars(delivery=delivery.guid):
            deliveries.process(delivery)
        return True
    unread, unassessed = intake.waiting().first(), assessment.waiting().first()
    # A new issue's answer does not wait for the backlog to be read.
    if unread and not (unread.can_wait and unassessed and not unassessed.can_wait):
        with bound_contextvars(issue=unread.pk):
            intake.read(unread)
    elif unassessed:
        with bound_contextvars(issue=unassessed.pk):
            assessment.assess(unassessed)
    elif release := rechecks.waiting().first():
        rechecks.queue_some(release)
    elif row := closables.waiting().first():
        closables.take_up(row)
    else:
        return False
    return True


def sweep() -> None:
    if any(work.waiting().exists() for work in (deliveries, intake, assessment, rechecks, closables)):
        queues.wake_if_empty(queues.CONTROL)
    pruning.sweep()
