"""What a reporter edits out of a thread may be a secret that masking missed, so it goes from all that had quoted it."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from ahocorasick_rs import AhoCorasick
from django.db.models import QuerySet

from reproductions import recordings
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.recording import Recording
from reproductions.engine.terraform.messages import REDACTION
from reproductions.models import Run
from triage.erasing import indexes, rows, spared
from triage.erasing.eraser import MARK, WORD, Eraser, texts_in, words_in
from triage.models import Delivery, Issue
from triage.reading.secrets import MASK
from triage.reading.thread import Thread, is_our_comment

SHORTEST, MOST_SECRETS = 4, 200
_VERSION = re.compile(r"v?\d+(?:\.\d+){1,2}")
# The names of blocks, arguments and functions are the provider's and Terraform's.
_SYNTAX = re.compile(r'(?m)^ *(?:(?:resource|data) +"\w+"|[a-z0-9_]+(?= *[={]))|\b[a-z0-9_]+(?=\()')
_VALUE = re.compile(r'"([^"\n]*)"|(?:=|: ) *+(\S{1,500}+) *+$', re.MULTILINE)
_ASSIGNED = re.compile(r'\b(\w{1,80})"? *[=:] *(.+)')


def from_deliveries(issue: Issue, deliveries: QuerySet[Delivery], old: str, new: str) -> None:
    """Erases what an edit took out of a post from the deliveries that had carried it."""
    if not (gone := words_in([old]) - words_in([new])):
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
    """Erases what the thread no longer has from its earlier runs. Call it before a new reading is stored."""
    runs = list(issue.runs.order_by("pk").values_list("created_at", "claim"))
    quoted = [(made_at, _SYNTAX.sub("", MASK.sub("", text))) for made_at, it in runs for text in texts_in(it)]
    current = [
        MARK,
        claim.provider or "",
        thread.title,
        *(it.body for it in thread.posts if not is_our_comment(it.body)),
    ]
    current += texts_in([*issue.attachments.values_list("configuration", "log"), _without_its_log(claim)])
    current += issue.logs.values_list("ends", flat=True)
    quoted += _from_logs_that_went(issue, claim.recording)
    if not (gone := _missing(words_in({text for _, text in quoted}), current)):
        return
    # What the first run had was there from the start, even if steps were pasted with it.
    later = {word: made_at for made_at, text in reversed(quoted) for word in words_in([text]) & gone}
    theirs = spared.published_first(issue, {word: at for word, at in later.items() if at > runs[0][0]})
    texts = {text for _, text in quoted}
    rows.erase(issue, *_erasers(issue, gone - theirs - spared.our_own_words(), texts, current))
    rows.erase_from(rows.Place(Run, ("claim",)), issue.runs.all(), Eraser(words=gone))


def _without_its_log(claim: Claim) -> dict[str, Any]:
    return stored.plain(replace(claim, recording=None))


def _missing(words: set[str], texts: list[str]) -> set[str]:
    """The words that are not in the texts, even as a part of a word."""
    wanted = [it for it in words - words_in(texts) if len(it) >= SHORTEST and not _VERSION.fullmatch(it)]
    return set(wanted) - set(AhoCorasick(wanted).find_matches_as_strings("\n".join(texts).lower(), overlapping=True))


def _from_logs_that_went(issue: Issue, current: Recording | None) -> Iterator[tuple[datetime, str]]:
    """The words that a run took from API calls which the issue no longer has, each as a value."""
    kept = set(issue.logs.values_list("recording", flat=True))
    for digest in set(issue.runs.exclude(recording=None).values_list("recording", flat=True)) - kept:
        if (old := recordings.load(digest)) == current:
            continue
        only_there = _words_of(old).difference(_words_of(current), *(_words_of(recordings.load(it)) for it in kept))
        for made_at, *found in issue.runs.filter(recording=digest).values_list("created_at", "result", "finding"):
            spelled = {word for text in texts_in(found) for word in WORD.findall(text)}
            yield from ((made_at, f'"{it}"') for it in spelled if it.lower() in only_there)


def _words_of(recording: Recording | None) -> set[str]:
    return words_in(texts_in(recording and stored.plain(recording)))


def _erasers(issue: Issue, gone: set[str], quoted: set[str], current: list[str]) -> tuple[Eraser, Eraser]:
    """An eraser for all that was quoted, and one for maintainers' sentences, which takes only likely secrets."""
    spelled = sorted({it for text in quoted for it in WORD.findall(text) if it.lower() in gone}, key=len, reverse=True)
    random, hidden = [it for it in spelled if _looks_secret(it)], _replaced_by_marks(issue, current)
    ordinary = gone - spared.in_steps_and_facts(issue)
    values = words_in(f'"{"".join(it)}"' for text in quoted for it in _VALUE.findall(text))
    pairs = {pair for text in quoted for pair in pairwise(WORD.findall(text.lower()))}
    secrets = _wherever([*random, *(it for it in spelled if it.lower() in hidden)])
    everything = replace(
        secrets,
        words={*secrets.words, *(ordinary & values)},
        after={pair for pair in pairs if pair[1] in ordinary},
        before={pair for pair in pairs if pair[0] in ordinary},
    )
    return everything, _wherever(random)


def _wherever(secrets: list[str]) -> Eraser:
    long = [it for it in secrets if len(it) >= 2 * SHORTEST][:MOST_SECRETS]
    return Eraser(dict.fromkeys(long, MARK), {it.lower() for it in secrets})


def _replaced_by_marks(issue: Issue, current: list[str]) -> set[str]:
    """The words that were given to a name which now has something like xxxx."""
    names = {name for text in current for name, value in _ASSIGNED.findall(text) if REDACTION.search(value)}
    claims = list(issue.runs.values_list("claim", flat=True)) if names else []
    return words_in(value for text in texts_in(claims) for name, value in _ASSIGNED.findall(text) if name in names)


def _looks_secret(word: str) -> bool:
    """Whether it has a long stretch that mixes letters with digits, or whose case keeps changing."""
    if re.fullmatch(r"[a-z]+(?:_[a-z0-9]+)+", word) and not re.search(r"[a-z0-9]{20}", word):
        return False
    return any(
        (len(part) >= 8 and re.search(r"\d", part) and re.search(r"\D", part))
        or len(re.findall("[a-z][A-Z]", part)) * 5 > max(len(part), 12)
        for part in re.split(r"[-_.]", word)
    )
