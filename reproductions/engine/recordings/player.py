"""Picks the logged answer to each request, and notes how well it fitted. It uses only the standard library."""

import re
import threading
import time
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from reproductions.engine.recordings.request import WHOLE_BODY, Mismatch, Request, names_an_object

MOST_CALLS, MOST_MISMATCHES, LONGEST_TEXT = 300, 40, 30_000
MOST_REPEATS = 5  # of one answer in a row. A long wait is cut short, and a provider can still see a state hold
Answer = tuple[int, dict[str, str], str]  # status, headers, body


@dataclass(eq=False)
class _Entry:
    index: int
    exchange: dict[str, Any]
    request: Request
    is_served: bool = False

    @property
    def succeeded(self) -> bool:
        return 200 <= (self.exchange["status"] or 0) < 300

    @cached_property
    def words(self) -> set[str]:
        texts = [*self.request.segments, *self.request.fields.values()]
        answered = re.findall(r'[^\s"<>]{3,}', self.exchange["response_body"])
        return {it.lower() for text in texts + answered for it in (text, text.rpartition("/")[2])}


@dataclass
class Player:
    exchanges: list[dict[str, Any]]
    ignored: str  # this and the next two are patterns: for fields,
    optional: str  # for requests that a provider can do without,
    hidden: str  # and for masks
    shared: list[str]  # values that name no one object, such as the project
    hints: list[str]  # ids and types of the resources that are being replayed
    patience: float
    _calls: dict[tuple[str, str, int], dict[str, Any]] = field(default_factory=dict)
    _seen: set[int] = field(default_factory=set)
    _floor: int = 0  # where the logged command that is being replayed begins
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def __post_init__(self) -> None:
        self._by_shape: dict[object, list[_Entry]] = defaultdict(list)
        self._entries = [
            _Entry(
                index, it, Request.of(it["method"], it["url"], it["request_headers"], it["request_body"], self.ignored)
            )
            for index, it in enumerate(self.exchanges)
        ]
        for entry in self._entries:
            self._by_shape[entry.request.shape].append(entry)
        self._writes = [it for it in self._entries if not it.request.is_read and it.succeeded]
        self._last_news = time.monotonic()

    def answer(self, method: str, url: str, headers: Mapping[str, str], body: str, may_miss: bool) -> Answer | None:
        request = Request.of(method, url, headers, body, self.ignored)
        with self._lock:
            entry, flaw, rivals = self._choose(request, body)
            is_refused = flaw not in ("", "guessed")
            if is_refused and (may_miss or re.search(self.optional, f"{method} {url}\n{body}")):
                return None
            logged = entry.exchange if entry else {}
            mismatches, masked = self._compare(request, body, entry) if entry else ([], [])
            call = {
                "name": request.name,
                "status": 400 if is_refused else logged["status"],
                "request": f"{method} {url}\n{body}"[:LONGEST_TEXT].replace("\0", " "),
                "answer": "" if is_refused else logged["response_body"][:LONGEST_TEXT],
                "line": logged.get("line"),
                "flaw": flaw,
                "mismatches": mismatches[:MOST_MISMATCHES],
                "masked": masked,
                "rivals": rivals,
            }
            self._note(call)
            if is_refused or not entry:
                return None
            entry.is_served = True
        waits = {"retry-after": "0"} if "retry-after" in logged["response_headers"] else {}
        return logged["status"], logged["response_headers"] | waits, logged["response_body"]

    def take(self) -> list[dict[str, Any]]:
        """Gives the calls of the command that has ended.

        After one that wrote, the next is answered from the log's next.
        """
        with self._lock:
            calls, self._calls, self._seen = self._calls, {}, set()
            if written := [it.exchange["command"] for it in self._writes if it.is_served]:
                later = (it.index for it in self._entries if it.exchange["command"] > max(written))
                self._floor = next(later, len(self._entries))
        return list(calls.values())

    def has_stalled(self) -> bool:
        return bool(self._calls) and time.monotonic() - self._last_news > self.patience

    def _note(self, call: dict[str, Any]) -> None:
        key = (call["request"], call["flaw"], call["line"])
        if hash(key) not in self._seen:  # which also has the calls that there was no room for
            self._seen.add(hash(key))
            self._last_news = time.monotonic()
        self._calls.pop(key, None)
        is_flawed = call["flaw"] or call["mismatches"]
        if len(self._calls) < MOST_CALLS * (2 if is_flawed else 1):
            self._calls[key] = call

    def _choose(self, request: Request, body: str) -> tuple[_Entry | None, str, int]:
        """The entry to serve, or else the nearest, with what is wrong with it and how many others are as near."""
        compared = {it: self._compare(request, body, it)[0] for it in self._by_shape.get(request.shape, [])}
        same = [it for it, mismatches in compared.items() if not mismatches]
        if not same and not request.is_read:
            # Served a refusal, a release that has mended its request would look broken.
            same = [
                it for it, found in compared.items() if it.succeeded and not any(names_an_object(m[0]) for m in found)
            ]
            fewest = min((len(compared[it]) for it in same if not it.is_served), default=0)
            same = [it for it in same if not it.is_served and len(compared[it]) == fewest]
        if not same:
            ranks = {it: self._distance(it, found) for it, found in compared.items()}
            nearest = min(reversed(ranks), key=ranks.__getitem__, default=None)
            rivals = {repr(compared[it]) for it in ranks if nearest and ranks[it] == ranks[nearest]}
            return nearest, "unanswered", max(len(rivals) - 1, 0)
        entry = self._next_read(request, same) if request.is_read else _next(same)
        if not entry or entry.exchange["status"] is None:
            return entry, "unanswered", 0
        logged = entry.exchange
        needs_its_request = logged["omitted"] == "binary" or not entry.succeeded
        if logged["is_response_cut"] or (logged["is_request_cut"] and needs_its_request):
            return entry, logged["omitted"] or "truncated", 0
        return entry, "guessed" if logged["is_guessed"] else "", 0

    def _compare(self, request: Request, body: str, entry: _Entry) -> tuple[list[Mismatch], list[str]]:
        """What differs, and the fields that are hidden in the log."""
        found = request.mismatches(entry.request)
        if entry.exchange["is_request_cut"] and (
            WHOLE_BODY in entry.request.fields or entry.exchange["omitted"] == "binary"
        ):
            start = "".join(entry.request.fields.get(WHOLE_BODY, "").removesuffix("[truncated...]").split())
            if "".join(body.split()).startswith(start):
                return [it for it in found if it[0][0] in "/?" or it[0] == "(host)"], [WHOLE_BODY]
        masked = [it for it in found if it[1] and re.search(self.hidden, it[2] or "")]
        return [it for it in found if it not in masked], [it[0] for it in masked]

    def _distance(self, entry: _Entry, mismatches: list[Mismatch]) -> tuple[bool, bool, int, int]:
        names = [it for it in mismatches if names_an_object(it[0]) or entry.request.is_read]
        parts = {part for hint in self.hints for part in (hint.lower(), *re.split(r"[/,|:]", hint.lower()))}
        is_hinted = all(it[2] and it[2].lower() in parts for it in names)
        is_anothers = entry.exchange["resource"] not in ("", *self.hints)
        return is_anothers, not is_hinted, len(names), len(mismatches)

    def _next_read(self, request: Request, same: list[_Entry]) -> _Entry | None:
        """Of the answers between the object's last write that was replayed and its next: 404 before, 200 after."""
        writes = [it for it in self._writes if self._bears_on(it, request)]
        after = max((it.index for it in writes if it.is_served), default=-1)
        before = min((it.index for it in writes if it.index > after), default=len(self._entries))
        between = [it for it in same if after < it.index < before]
        return _next([it for it in between if it.index >= self._floor] or between[-1:]) if between else None

    def _bears_on(self, write: _Entry, read: Request) -> bool:
        ours, theirs = ([it.lower() for it in each.segments] for each in (read, write.request))
        is_a_collection = write.request.method == "POST" and not write.request.operation
        if ours and theirs and (ours[: len(theirs)] == theirs) and not is_a_collection:
            return True
        return bool((read.names - {it.lower() for it in self.shared}) & write.words)


start = Player


def _next(entries: list[_Entry]) -> _Entry:
    """The first entry that was not served, or else the last again. What a client simply retries is passed over."""
    repeats = 0
    for previous, entry in zip([None, *entries], entries, strict=False):
        answers = [it and (it.exchange["status"], it.exchange["response_body"]) for it in (previous, entry)]
        repeats = repeats + 1 if answers[0] == answers[1] else 0
        is_retried = entry.exchange["status"] in (None, 429, 502, 503, 504)
        if not (entry.is_served or is_retried or repeats >= MOST_REPEATS):
            return entry
    return entries[-1]
