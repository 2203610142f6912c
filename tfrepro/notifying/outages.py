"""When the service counts as stopped, and what is said of that. Nothing here waits for the database."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from reproductions import queues
from tfrepro.notifying.addresses import Notice
from tfrepro.notifying.ledger import Account, Outage

NO_DATABASE = "The database does not answer, or its disk is full."
ENDED = "`tfrepro serve` was stopped, or was killed."
VANISHED = "`tfrepro serve` was not running, or its machine was off."


def faults_of_the_workers() -> list[str]:
    if (workers := queues.workers()) is None:
        return ["Redis does not answer."]
    faults = [f"No {it} worker answers." for it in queues.TASKS if it not in {worker.queue for worker in workers}]
    sandboxes = [it.sandbox_fault for it in workers if it.queue == queues.VERDICTS]
    faults += ["The sandbox does not start."] if sandboxes and all(sandboxes) else []
    return faults + [f"{it} makes no progress." for it in queues.hung()]


@dataclass
class Watch:
    """Turns lasting faults into outages. What the supervisor mends is none, and a process that keeps dying is one."""

    outages: list[Outage]
    patience: timedelta
    _ill_since: datetime | None = None
    _well_since: datetime | None = None

    def see(self, faults: list[str], now: datetime) -> None:
        if faults:
            self._ill_since, self._well_since = self._ill_since or now, None
            if now - self._ill_since >= self.patience:
                self.begin(self._ill_since, " ".join(faults))
            return
        self._well_since = self._well_since or now
        if now - self._well_since >= self.patience / 2:
            self._ill_since = None
            if self.outages and not self.outages[-1].ended:
                self.outages[-1].ended = self._well_since

    def begin(self, began: datetime, why: str) -> None:
        if not self.outages or self.outages[-1].ended:
            self.outages.append(Outage(began=began, why=why))


def notices(outages: list[Outage], account: Account, where: str) -> list[Notice]:
    """An outage that was over before it could be told takes one notice, not two."""
    found = []
    for outage in outages:
        stop, end = (f"{it}:{outage.began.isoformat()}" for it in ("stopped", "running"))
        since = f"{outage.began:%Y-%m-%d %H:%M} UTC"
        if not outage.ended and stop not in account.told:
            remedy = "Reports wait meanwhile. Run `tfrepro doctor` there for the remedy."
            found.append(Notice((stop,), "tfrepro has stopped", f"On {where}, since {since}. {outage.why} {remedy}"))
        elif outage.ended and end not in account.told and (stop in account.told or outage.began >= account.since):
            body = f"On {where}, it was stopped from {since} to {outage.ended:%Y-%m-%d %H:%M} UTC. {outage.why}"
            found.append(Notice((stop, end), "tfrepro is running again", body))
    return found
