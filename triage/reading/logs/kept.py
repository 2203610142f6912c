"""The exchanges that a Recording has room for: the first sign-in calls, and those nearest the end."""

import re
from collections import OrderedDict

from triage.reading.logs.headers import request_headers, response_headers
from triage.reading.logs.pairing import Pair

MOST_EXCHANGES, MOST_CHARACTERS, MOST_SIGN_INS = 2000, 8_000_000, 5
_SIGN_IN = re.compile(r"GetCallerIdentity|DescribeAccountAttributes|/userinfo|/oauth2?/|/tokens?\b")


class Kept:
    def __init__(self) -> None:
        self.sign_ins: list[Pair] = []
        self.sizes: OrderedDict[Pair, int] = OrderedDict()
        self.size = self.left_out = 0

    def add(self, pair: Pair) -> None:
        pair.request.headers = request_headers(pair.request.headers)
        self.sizes[pair] = 0
        self.update(pair)

    def update(self, pair: Pair) -> None:
        """Counts the size of a pair's response too, and drops the oldest pairs that are over the limits."""
        if pair.response:
            pair.response.headers = response_headers(pair.response.headers)
        if pair in self.sizes:
            self.size += _size(pair) - self.sizes[pair]
            self.sizes[pair] = _size(pair)
        while len(self.sizes) + len(self.sign_ins) > MOST_EXCHANGES or self.size > MOST_CHARACTERS:
            oldest, size = self.sizes.popitem(last=False)
            self.size -= size
            is_sign_in = size < 20_000 and _SIGN_IN.search(f"{oldest.request.operation} {oldest.request.url}")
            if is_sign_in and len(self.sign_ins) < MOST_SIGN_INS:
                self.sign_ins.append(oldest)
            else:
                self.left_out += 1

    @property
    def pairs(self) -> list[Pair]:
        return sorted([*self.sign_ins, *self.sizes], key=lambda it: it.line)


def _size(pair: Pair) -> int:
    messages = filter(None, (pair.request, pair.response))
    return sum(len(text) for it in messages for text in (it.url, it.body, it.key, it.resource, *it.headers.values()))
