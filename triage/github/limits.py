"""Obeys GitHub's rate limits. Going on while limited risks a ban, so a pause holds for every process."""

import time
from contextlib import suppress
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx
from django.conf import settings
from django.utils import timezone

from triage.github.client import is_a_limit
from triage.github.errors import Refused, Wait
from triage.models import Quota

# GitHub allows 500 writes an hour. An hour touches at most seven of these windows.
WRITES_IN_A_WINDOW, WINDOW = 70, timedelta(minutes=10)
LONGEST_PAUSE = timedelta(hours=1, minutes=1)
MOST_STRIKES, FORGIVEN_AFTER = 6, timedelta(minutes=10)


def before(identity: str, is_a_write: bool) -> None:
    quota, now = Quota.objects.get_or_create(identity=identity)[0], timezone.now()
    if quota.paused_until and quota.paused_until > now:
        raise Wait(quota.reason, quota.paused_until)
    if not is_a_write:
        return
    if quota.writes_since + WINDOW <= now:
        quota.writes, quota.writes_since = 0, now
    if quota.writes >= WRITES_IN_A_WINDOW:
        raise Wait("GitHub allows 500 writes an hour, so they are spread out.", quota.writes_since + WINDOW)
    if quota.wrote_at:
        time.sleep(max(0, settings.GITHUB_SECONDS_BETWEEN_WRITES - abs((now - quota.wrote_at).total_seconds())))
    quota.writes, quota.wrote_at = quota.writes + 1, timezone.now()
    quota.save(update_fields=["writes", "writes_since", "wrote_at"])


def after(identity: str, status: int, headers: httpx.Headers, message: str) -> None:
    """Raises Wait if the answer is a limit's."""
    row = Quota.objects.filter(identity=identity)
    if status == 401:
        row.update(refusal=message.rstrip(".") or "401")
    elif status < 400 and row.exclude(refusal="").exists():
        row.update(refusal="")
    is_spent = headers.get("x-ratelimit-remaining") == "0"
    is_limited = is_a_limit(status, headers, message)
    if not (is_limited or is_spent):
        return
    now, quota = timezone.now(), row.first() or Quota()
    told = _number(headers.get("retry-after")) or (is_spent and _until_reset(headers))
    # A read that goes through says nothing of writes, so only a quiet spell forgives.
    strikes = quota.strikes if quota.paused_until and quota.paused_until > now - FORGIVEN_AFTER else 0
    until = now + min(timedelta(seconds=min(told or 60 * 2**strikes, 10**6)), LONGEST_PAUSE)
    if is_spent:
        reason = f"GitHub's rate limit for {identity} is used up."
        if identity == "anonymous requests":
            reason += " With a token or an App it is 5,000 requests an hour, not 60."
    else:
        reason = f"GitHub asked {identity} to slow down."
    row.update(paused_until=until, reason=reason, strikes=min(strikes + (not told), MOST_STRIKES))
    if is_limited and not told and strikes >= MOST_STRIKES:
        raise Refused(f"{reason} It has done so for an hour, with no word of how long.")
    if is_limited:
        raise Wait(reason, until)


def _number(text: str | None) -> int:
    return max(1, int(text)) if text and text.isascii() and text.isdecimal() and len(text) < 15 else 0


def _until_reset(headers: httpx.Headers) -> float:
    """The seconds until the limit is reset, by GitHub's own clock in case ours is wrong."""
    now: datetime = timezone.now()
    with suppress(KeyError, ValueError):
        now = parsedate_to_datetime(headers["date"])
    reset = _number(headers.get("x-ratelimit-reset"))
    return reset and max(0, reset - now.timestamp()) + 1
