"""What a reporter edits out of a thread may be a secret that masking missed, so it goes from all that had quoted it."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from django.db.models import QuerySet

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.terraform.messages import REDACTION
from reproductions.models import Run
from triage.erasing import indexes, rows
from triage.erasing.eraser import FIXED_KEYS, MARK, WORD, Eraser
from triage.models import Delivery, Issue, Remark
from triage.reading.secrets import MASK
from triage.reading.thread import Thread, is_our_comment

SHORTEST, MOST_SECRETS = 4, 200
_VERSION = re.compile(r"v?\d+(?:\.\d+){1,2}")
# The names of blocks, arguments and functions are the provider's and Terraform's.
_SYNTAX = re.compile(r'(?m)^ *(?:(?:resource|data) +"\w+"|[a-z0-9_]+(?= *[={]))|\b[a-z0-9_]+(?=\()')
_VALUE = re.compile(r'"([^"\n]*)"|(?:=|: ) *(\S+) *$', re.MULTILINE)
_ASSIGNED = re.compile(r'\b(\w{1,80})"? *[=:] *(.+)')


def from_deliveries(issue: Issue, deliveries: QuerySet[Delivery], old: str, new: str) -> None:
    """Call it when a post is edited, with the deliveries that had carried it."""
    if not (gone := _words([old]) - _words([new])):
        return
    deliveries.exclude(processed_at=None).update(payload="{}")
    # One that failed is kept to be tried again, and is not yet known to be this issue's.
    failed = Delivery.objects.filter(repository=issue.repository, issue=None, payload__contains=str(issue.number))
    its_own = [it.pk for it in failed.exclude(fault="") if _number_in(json.loads(it.payload)) == issue.number]
    rows.erase_from(rows.DELIVERIES, failed.filter(pk__in=its_own), Eraser(words=gone))
    indexes.ask_to_compact()


def _number_in(payload: dict[str, Any]) -> object:
    post = payload.get("issue") or payload.get("pull_request")
    return post.get("number") if isinstance(post, dict) else None


def from_runs(issue: Issue, thread: Thread, claim: Claim) -> None:
    """Call it with each new reading. A run has only what its claim has, so that is compared with the thread."""
    claims = issue.runs.values_list("claim", flat=True)
    quoted = {_SYNTAX.sub("", MASK.sub("", text)) for it in claims for text in _texts(it)}
    current = [thread.title, *(it.body for it in thread.posts if not is_our_comment(it.body))]
    current += _texts([*map(list, issue.attachments.values_list("configuration", "log")), stored.plain(claim)])
    current += issue.logs.values_list("ends", flat=True)
    still_there = "\n".join([MARK, *current]).lower()
    unlisted = (it for it in _words(quoted) - _words([still_there]) if len(it) >= SHORTEST)
    if not (gone := {it for it in unlisted if it not in still_there and not _VERSION.fullmatch(it)}):
        return
    rows.erase(issue, _eraser(issue, gone, quoted, current))
    rows.erase_from(rows.Place(Run, ("claim",)), issue.runs.all(), Eraser(words=gone))


def _eraser(issue: Issue, gone: set[str], quoted: set[str], current: list[str]) -> Eraser:
    """Only what is surely a secret goes from what a maintainer wrote."""
    redacted = {name for text in current for name, value in _ASSIGNED.findall(text) if REDACTION.search(value)}
    claims = issue.runs.values_list("claim", flat=True) if redacted else []
    assigned = (it for claim in claims for text in _texts(claim) for it in _ASSIGNED.findall(text))
    hidden = _words(value for name, value in assigned if name in redacted)
    spelled = {word for text in quoted for word in WORD.findall(text) if word.lower() in gone}
    secrets = sorted((it for it in spelled if _looks_secret(it) or it.lower() in hidden), key=len, reverse=True)
    ordinary = gone - _words(_by_maintainers(issue))
    values = _words("".join(it) for text in quoted for it in _VALUE.findall(text))
    pairs = {pair for text in quoted for pair in pairwise(WORD.findall(text.lower()))}
    return Eraser(
        values=dict.fromkeys([it for it in secrets if len(it) >= 2 * SHORTEST][:MOST_SECRETS], MARK),
        words=(ordinary & values) | {it.lower() for it in secrets},
        after={pair for pair in pairs if pair[1] in ordinary},
        before={pair for pair in pairs if pair[0] in ordinary},
    )


def _looks_secret(word: str) -> bool:
    """A long stretch that mixes letters with digits, or whose case keeps changing. Names are shorter or plainer."""
    if re.fullmatch(r"[a-z]+(?:_[a-z0-9]+)+", word) and not re.search(r"[a-z0-9]{20}", word):
        return False
    return any(
        (len(part) >= 8 and re.search(r"\d", part) and re.search(r"\D", part))
        or len(re.findall("[a-z][A-Z]", part)) * 5 > max(len(part), 12)
        for part in re.split(r"[-_.]", word)
    )


def _by_maintainers(issue: Issue) -> Iterator[str]:
    yield from _texts(list(issue.edits.values_list("options", flat=True)))
    yield from _texts(list(issue.corrections.values_list("value", flat=True)))
    yield from issue.activities.values_list("note", flat=True)
    yield from Remark.objects.filter(reply__issue=issue).values_list("text", flat=True)


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in WORD.findall(text.lower())}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [it for key, it in value.items() if key not in FIXED_KEYS]
    if isinstance(value, list):
        yield from (text for it in value for text in _texts(it))
    elif isinstance(value, str):
        yield value
