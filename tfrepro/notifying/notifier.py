"""The one process that has the addresses. It needs neither Redis nor the database to say that they have stopped."""

import logging
import os
import signal
import socket
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone
from setproctitle import setproctitle

from reproductions import queues
from reproductions.engine.host.orphans import end_with
from reproductions.engine.model.errors import Fault
from reproductions.outages import is_outage
from reproductions.pulse import Pulse
from tfrepro.health import database_works
from tfrepro.home import home
from tfrepro.notifying import addresses, news, outages
from tfrepro.notifying.addresses import Address, Notice
from tfrepro.notifying.ledger import Ledger
from triage.models import Repository

logger = logging.getLogger("tfrepro.notifying.notifier")  # its __name__ is __main__
LOOK_SECONDS, DATABASE_SECONDS = 10, 5
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=10), timedelta(minutes=10)
News = dict[str, list[Notice]]  # by the address's name


class Notifier:
    def __init__(self, given: list[Address], clock: Callable[[], datetime] = timezone.now) -> None:
        self._addresses, self._clock, self._path = given, clock, home() / "notices.json"
        self._ledger, self._pulse = Ledger.at(self._path), Pulse()
        self._ledger.keep_only(given, clock())
        # By then the watchdog has replaced what hangs.
        self._watch = outages.Watch(self._ledger.outages, timedelta(seconds=2 * settings.HANG_SECONDS))
        if (seen_at := self._ledger.seen_at) and clock() - seen_at > self._watch.patience:
            self._watch.begin(seen_at, outages.VANISHED)
        self._reader = ThreadPoolExecutor(1)
        self._reading: Future[News | None] | None = None
        self._asked_at = clock()
        self._pauses: dict[str, tuple[timedelta, datetime]] = {}  # of those that fail: how long, and until when
        self._faults: dict[str, str] = {}  # and why
        self._warnings: set[str] = set()

    def look(self) -> None:
        found = self._news()
        self._watch.see([outages.NO_DATABASE] * (found is None) + outages.faults_of_the_workers(), self._clock())
        self._tell(found or {})
        queues.report_failing_addresses(sorted(self._faults.values()))

    def say_last_words(self) -> None:
        self._watch.begin(self._clock(), outages.ENDED)
        self._pauses.clear()
        self._tell({})

    def _news(self) -> News | None:
        """The news for each address, or None if the database does not answer. A thread asks, since it may hang."""
        if not self._reading:
            self._reading, self._asked_at = self._reader.submit(self._read), self._clock()
        try:
            found, self._reading = self._reading.result(DATABASE_SECONDS), None
        except TimeoutError:
            return None if self._clock() - self._asked_at > self._watch.patience / 2 else {}
        return found

    def _read(self) -> News | None:
        try:
            if not database_works():
                return None
            known, now = {it.api_name.lower() for it in Repository.objects.all()}, self._clock()
            for address in self._addresses:
                for name in address.repositories - known:
                    self._warn_once(f"{address.name} is for {name}, which is not registered, or has been renamed.")
            return {it.name: news.notices(it, self._ledger.account(it, now), now) for it in self._addresses}
        except Exception as error:
            self._warn_once(f"The notifier could not read the news: {error!r}")
            return None if is_outage(error) else {}
        finally:
            connection.close()

    def _tell(self, found: News) -> None:
        self._save()
        for address in self._addresses:
            account = self._ledger.account(address, self._clock())
            of_the_service = outages.notices(self._ledger.outages, account, settings.PUBLIC_URL or socket.gethostname())
            for notice in [*of_the_service, *found.get(address.name, [])]:
                if not self._sent(address, notice):
                    break
                account.told |= dict.fromkeys(notice.keys, self._clock())
                account.news_told_at = account.news_told_at if notice in of_the_service else self._clock()
                self._save()

    def _sent(self, address: Address, notice: Notice) -> bool:
        self._pulse.beat()
        pause, until = self._pauses.get(address.name, (timedelta(), None))
        if until and self._clock() < until:
            return False
        try:
            address.send(notice)
        except Fault as error:
            pause = min(max(2 * pause, FIRST_PAUSE), LONGEST_PAUSE)
            self._pauses[address.name] = pause, self._clock() + pause
            self._faults[address.name] = str(error)
            logger.warning("%s It is tried again in %d s.", error, pause.total_seconds())
            return False
        self._pauses.pop(address.name, None)
        self._faults.pop(address.name, None)
        return True

    def _save(self) -> None:
        self._pulse.beat()
        self._ledger.seen_at = self._clock()
        try:
            self._ledger.write(self._path)
        except OSError as error:  # a full disk must still be told
            self._warn_once(f"{self._path} cannot be written ({error.strerror}), so a restart may repeat a notice.")

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            logger.warning("%s", warning)


def main() -> None:
    setproctitle("tfrepro: notifier")
    signals: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: signals.append(number))
    end_with(os.getppid(), signal.SIGTERM)  # so that it can still tell of a service that was killed
    notifier, due = Notifier(addresses.given()), 0.0
    while not signals:
        if time.monotonic() >= due:
            notifier.look()
            due = time.monotonic() + min(LOOK_SECONDS, settings.HANG_SECONDS / 5)
        time.sleep(0.2)
    notifier.say_last_words()
    os._exit(0)  # a thread may still wait for the database


if __name__ == "__main__":
    main()
