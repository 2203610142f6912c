"""What each address has been told. It is a file, which works without the database, and holds no report's text."""

import logging
from datetime import datetime, timedelta
from pathlib import Path

from django.utils.crypto import salted_hmac
from pydantic import BaseModel, ValidationError

from reproductions.engine.host.files import write_atomically
from tfrepro.notifying.addresses import Address

logger = logging.getLogger(__name__)
MEMORY = timedelta(days=30)  # an older event is not told any more, and so need not be remembered


class Account(BaseModel):
    since: datetime  # when the address was first given. What happened before is no news to it
    told: dict[str, datetime] = {}
    news_told_at: datetime | None = None

    def horizon(self, now: datetime) -> datetime:
        return max(self.since, now - MEMORY)


class Outage(BaseModel):
    began: datetime
    why: str
    ended: datetime | None = None


class Ledger(BaseModel):
    format: int = 1
    accounts: dict[str, Account] = {}
    outages: list[Outage] = []
    seen_at: datetime | None = None  # when the service last ran

    @classmethod
    def at(cls, path: Path) -> "Ledger":
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return cls()
        except ValidationError:
            logger.warning("%s is damaged, so only what happens from now on is told.", path)
            return cls()

    def write(self, path: Path) -> None:
        write_atomically(path, self.model_dump_json(), mode=0o600)

    def account(self, address: Address, now: datetime) -> Account:
        # GitHub's times are whole seconds.
        return self.accounts.setdefault(_key(address), Account(since=now.replace(microsecond=0)))

    def keep_only(self, addresses: list[Address], now: datetime) -> None:
        self.accounts = {_key(it): self.account(it, now) for it in addresses}
        self.outages = [it for it in self.outages if not it.ended or it.ended > now - MEMORY]
        remembered = min([now - MEMORY, *(it.began for it in self.outages)])
        for account in self.accounts.values():
            account.told = {key: at for key, at in account.told.items() if at >= remembered}


def _key(address: Address) -> str:
    return salted_hmac(__name__, address.url, algorithm="sha256").hexdigest()
