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
_WORKER_KEY = "tfrepro:worker:"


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


@cache
def _client() -> Any:
    return redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2, retry=None)


def wake(queue: str) -> None:
    """Once the transaction commits. If Redis is down, the sweep does it later."""

    def send() -> None:
        try:
            current_app.send_task(TASKS[queue])
        except (OperationalError, redis.RedisError) as error:
            logger.warning("Could not wake a worker: %s", error)

    transaction.on_commit(send)


def wake_if_empty(queue: str) -> None:
    """A message that is still there after the commit will do for this work too."""

    def send() -> None:
        with suppress(redis.RedisError):
            if not _client().llen(queue):
                wake(queue)

    transaction.on_commit(send)


def announce(worker: Worker) -> None:
    with suppress(redis.RedisError):
        _client().set(_WORKER_KEY + worker.name, json.dumps(asdict(worker)), ex=SILENCE_SECONDS)


def workers() -> list[Worker] | None:
    """None when Redis does not answer."""
    try:
        keys = list(_client().scan_iter(_WORKER_KEY + "*", count=1000))
        return [Worker(**json.loads(value)) for value in _client().mget(keys) if value] if keys else []
    except redis.RedisError:
        return None


def all_served(present: list[Worker]) -> bool:
    return {CONTROL, VERDICTS} <= {worker.queue for worker in present}


def fault() -> str | None:
    """What keeps runs from happening, with its remedy."""
    if (present := workers()) is None:
        return "Redis does not answer, so nothing is read or run until it does. Run `tfrepro doctor`."
    if not all_served(present):
        return "No worker is running, so reports wait. Start `tfrepro serve` or `tfrepro worker`."
    faults = [worker.sandbox_fault for worker in present if worker.queue == VERDICTS]
    return faults[0] if all(faults) else None
