"""Gives each response to its request, and keeps track of where that was a guess."""

import re
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from triage.reading.logs.contents import Names, agreement, likeliest
from triage.reading.logs.entries import Entry
from triage.reading.logs.messages import Message, number_in, settle

MOST_AT_ONCE = 10  # the resources that Terraform works on, unless it is told otherwise
MOST_WAITING = 100
LONGEST_WAIT = 120  # seconds, after which clients have given up


@dataclass(eq=False)
class Doubt:
    """Shared by requests whose answers may have been swapped. That is harmless when all got the same."""

    answers: set[int] = field(default_factory=set)
    unanswered: int = 0
    is_lasting: bool = False

    @property
    def matters(self) -> bool:
        return self.is_lasting or self.unanswered > 0 or len(self.answers) > 1


@dataclass(eq=False)
class Pair:
    request: Message
    line: int
    command: int
    provider: str
    sent: float | None
    response: Message | None = None
    doubt: Doubt | None = None
    is_doubted: bool = False  # whatever the others got

    @property
    def is_guessed(self) -> bool:
        return bool(self.response and (self.is_doubted or (self.doubt and self.doubt.matters)))

    def fits(self, response: Message, entry: Entry) -> bool:
        return (self.provider, self.request.key) == (entry.provider, response.key)

    @cached_property
    def names(self) -> Names:
        return Names(self.request)

    @cached_property
    def identity(self) -> int:
        return hash((self.request.method, self.request.url, self.request.operation, self.request.body))


@dataclass(eq=False)
class _Answer:
    message: Message
    entry: Entry
    candidates: list[Pair]  # those that were waiting when it came
    is_guessed: bool = False


class Pairing:
    """For one command."""

    def __init__(self, command: int) -> None:
        self.command = command
        self.waiting: list[Pair] = []
        self.bodiless: list[_Answer] = []
        self.answered: deque[Pair] = deque(maxlen=MOST_AT_ONCE)

    def request(self, message: Message, entry: Entry) -> Pair:
        settle(message)
        pair = Pair(message, entry.line, self.command, entry.provider, _seconds(entry.time))
        self.waiting = [*self.waiting[1 - MOST_WAITING :], pair]
        return pair

    def response(self, message: Message, entry: Entry) -> list[Pair]:
        """The pairs that it completes."""
        if message.kind == "body":
            return self._with_body(message, entry)
        if message.status == 100:
            return []
        own = [it for it in self.waiting if it.fits(message, entry)]
        answer = _Answer(message, entry, own)
        if not message.awaits_body or message.headers.get("content-length") == "0":
            return self._paired(answer)
        self.bodiless.append(answer)
        return self._paired(self.bodiless.pop(0)) if len(self.bodiless) > MOST_WAITING else []

    def finish(self) -> list[Pair]:
        answers, self.bodiless = self.bodiless, []
        return [pair for answer in answers for pair in self._paired(answer)]

    def _with_body(self, body: Message, entry: Entry) -> list[Pair]:
        answers = [it for it in self.bodiless if it.entry.provider == entry.provider]
        if not (fitting := _fitting(body.body, answers)):
            return []
        # A body is logged right after its response, so the older of two has probably lost its own.
        answer = fitting[-1]
        if len({(it.message.key, it.message.status) for it in fitting}) > 1:
            for it in fitting:
                it.is_guessed = True
        self.bodiless.remove(answer)
        answer.message.body, answer.message.is_cut = body.body, body.is_cut
        answer.message.awaits_body = False
        return self._paired(answer)

    def _paired(self, answer: _Answer) -> list[Pair]:
        message, now = answer.message, _seconds(answer.entry.time)
        if not (candidates := [it for it in answer.candidates if not it.response]):
            self._doubt_the_latest(answer)
            return []
        message.is_cut |= message.awaits_body
        settle(message)
        candidates = [it for it in candidates if not (now and it.sent) or now - it.sent < LONGEST_WAIT] or candidates
        if _differ(candidates):
            candidates = [candidates[index] for index in likeliest(message, [it.names for it in candidates])]
        if _differ(candidates):
            _share_doubt(candidates)
        pair = candidates[0]
        pair.response = message
        vars(pair).pop("names", None)  # they can be larger than the request
        if pair.request.method == "HEAD":
            message.is_cut, message.omitted = False, ""
        if message.milliseconds is None and now and pair.sent and now >= pair.sent:
            message.milliseconds = round((now - pair.sent) * 1000)
        pair.is_doubted = answer.is_guessed
        if pair.doubt:
            pair.doubt.unanswered -= 1
            pair.doubt.answers.add(hash((message.status, message.body)))
        self.waiting = [it for it in self.waiting if it is not pair]
        self.answered.append(pair)
        return [pair]

    def _doubt_the_latest(self, orphan: _Answer) -> None:
        """Marks as doubted the pairs that an answer with no request would also fit.

        An answer too many shows that a request was lost, whose own answer may have gone to one of these.
        """
        for pair in [it for it in self.answered if it.fits(orphan.message, orphan.entry)]:
            self.answered.remove(pair)
            if pair.response and pair.response.body != orphan.message.body:
                pair.is_doubted |= not any(agreement(pair.response, [Names(pair.request)]))


def _fitting(body: str, answers: list[_Answer]) -> list[_Answer]:
    """Returns the answers that a body may belong to.

    By its length, and by the operation that XML names. A log's line ends may not be those that were sent.
    """
    if len(answers) < 2:
        return answers
    size = len(body.encode(errors="replace"))
    lengths = [(it, number_in(it.message.headers.get("content-length"))) for it in answers]
    sized = (
        [it for it, length in lengths if length == size]
        or [it for it, length in lengths if length is not None and 0 < length - size <= 2]
        or [it for it, length in lengths if length is None]
        or answers
    )
    root = re.search(r"<(\w+)Response\b", body[:200])
    return [it for it in sized if root and it.message.operation == root[1]] or sized


def _differ(pairs: list[Pair]) -> bool:
    return len(pairs) > 1 and len({it.identity for it in pairs}) > 1


def _share_doubt(pairs: list[Pair]) -> None:
    earlier = list(dict.fromkeys(it.doubt for it in pairs if it.doubt))
    for doubt in earlier:
        doubt.is_lasting |= len(earlier) > 1
    doubt = earlier[0] if earlier else Doubt()
    for pair in pairs:
        if not pair.doubt:
            pair.doubt = doubt
            doubt.unanswered += 1


def _seconds(time: str) -> float | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(time.replace("/", "-")).timestamp()
    return None
