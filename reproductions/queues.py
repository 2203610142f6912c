"""Redis: waking workers, and knowing which are there. Losing all of it loses only time."""

import json
import logging
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

import redis
from celery import current_app
from django.conf import settings
from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)
CONTROL, VERDICTS, GITHUB = "control", "verdicts", "github"
TASKS = {
    CONTROL: "triage.tasks.take_in",
    VERDICTS: "reproductions.tasks.run_next",
    GITHUB: "triage.tasks.run_github_jobs",
}
SILENCE_SECONDS = 10
NOTIFIER_SILENCE_SECONDS = 300  # a receiver can keep it waiting
_WORKER_KEY, _HUNG_KEY, _NOTIFIER_KEY = "tfrepro:worker:", "tfrepro:hung:", "tfrepro:notifier"


@dataclass(frozen=True)
class Worker:
    name: str
    sandbox_fault: str = ""
    cache: str = ""  # how full it is
    cache_fault: str = ""

    @property
    def queue(self) -> str:
        return self.name.partition("@")[0]

    @property
    def machine(self) -> str:
        return self.name.partition("@")[2].rsplit("-", 1)[0]


@dataclass(frozen=True)
class Hung:
    """A process that makes no progress, and that its supervisor is about to replace."""

    name: str
    worker: str = ""  # that it is part of


@cache
def _client() -> Any:
    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2, retry=None)


def wake(queue: str) -> None:
    """Wakes a worker once the transaction commits. If Redis is down, the sweep does it later."""

    def send() -> None:
        try:
            current_app.send_task(TASKS[queue])
        except (OperationalError, redis.RedisError) as error:
            logger.warning("Could not wake a worker: %s", error)

    transaction.on_commit(send)


def wake_if_empty(queue: str) -> None:
    """Wakes a worker, unless a message still waits after the commit: that will do for this work too."""

    def send() -> None:
        with suppress(redis.RedisError):
            if not _client().llen(queue):
                wake(queue)

    transaction.on_commit(send)


def announce(worker: Worker) -> None:
    with suppress(redis.RedisError):
        _client().set(_WORKER_KEY + worker.name, json.dumps(asdict(worker)), ex=SILENCE_SECONDS)


def report_hung(supervisor: str, hung: set[Hung]) -> None:
    with suppress(redis.RedisError):
        _client().set(_HUNG_KEY + supervisor, json.dumps([asdict(it) for it in hung]), ex=SILENCE_SECONDS)


def report_failing_addresses(faults: list[str]) -> None:
    with suppress(redis.RedisError):
        _client().set(_NOTIFIER_KEY, json.dumps(faults), ex=NOTIFIER_SILENCE_SECONDS)


def failing_addresses() -> list[str] | None:
    """None if no notifier runs."""
    with suppress(redis.RedisError):
        if told := _client().get(_NOTIFIER_KEY):
            return list(json.loads(told))
    return None


def _told(prefix: str) -> list[Any]:
    keys = list(_client().scan_iter(prefix + "*", count=1000))
    return [json.loads(value) for value in _client().mget(keys) if value] if keys else []


def _hung() -> list[Hung]:
    return [Hung(**it) for of_a_supervisor in _told(_HUNG_KEY) for it in of_a_supervisor]


def hung() -> list[str]:
    """The names of those on any machine."""
    try:
        return sorted({it.name for it in _hung()})
    except redis.RedisError:
        return []


def workers() -> list[Worker] | None:
    """The workers that are there and do not hang. None when Redis does not answer."""
    try:
        hanging = {it.worker for it in _hung()}
        return [Worker(**it) for it in _told(_WORKER_KEY) if it["name"] not in hanging]
    except redis.RedisError:
        return None


def waiting() -> dict[str, int] | None:
    """How many messages each queue holds. None when Redis does not answer."""
    try:
        return {queue: _client().llen(queue) for queue in TASKS}
    except redis.RedisError:
        return None


def about_the_hung() -> str:
    if not (names := hung()):
        return ""
    remedy = "tfrepro replaces such a process within two minutes, and takes its work up again."
    return " ".join([*(f"{it} makes no progress." for it in names), remedy])


def all_served(present: list[Worker]) -> bool:
    return {CONTROL, VERDICTS} <= {worker.queue for worker in present}


def fault() -> str | None:
    """What keeps runs from happening, with its remedy."""
    if (present := workers()) is None:
        return "Redis does not answer, so nothing is read or run until it does. Run `tfrepro doctor`."
    if not all_served(present):
        return about_the_hung() or "No worker is running, so reports wait. Start `tfrepro serve` or `tfrepro worker`."
    faults = [worker.sandbox_fault for worker in present if worker.queue == VERDICTS]
    return faults[0] if all(faults) else None
