"""Which of several requests a response is about, by what both of them name."""

import json
import re
from contextlib import suppress
from urllib.parse import unquote

from triage.reading.logs.messages import Message

_IDENTITIES = ("selfLink", "targetLink", "name", "id", "resourceId")
_WORD = re.compile(r"[\w.@-]{2,200}")
MOST_READ = 50_000


class Names:
    """Of one request. They are worked out once, since it can wait through many responses."""

    def __init__(self, request: Message) -> None:
        path, _, query = request.url.partition("?")
        self.segments = _segments(re.sub(r":[a-z]\w*$", "", path))
        if request.method == "POST":  # a create names its object in the body or in a parameter
            given = _top_level(request.body).get("name") or next(iter(re.findall(r"[a-z]Id=([^&]+)", query)), "")
            self.segments += _segments(given)[-1:]
        self.words = set(_WORD.findall(unquote(f"{request.url} {request.body[:MOST_READ]}")))


def likeliest(response: Message, requests: list[Names]) -> list[int]:
    """The indexes of those that fit best: all of them, when the response names none."""
    scores = agreement(response, requests)
    # Elsewhere in a body, a name may be a reference to another object. It counts within one operation, or in an error.
    if not any(scores) and (response.key or (response.status or 0) >= 400):
        said = set(_WORD.findall(response.body[:MOST_READ]))
        common = set.intersection(*(it.words for it in requests))
        own = [it.words - common for it in requests]
        named = [words & said for words in own]
        most = max(named, key=len)
        if all(words <= most for words in named):
            scores = [len(words) for words in named]
    best = max(scores)
    return [index for index, score in enumerate(scores) if score == best]


def agreement(response: Message, requests: list[Names]) -> list[int]:
    """For each, how many segments of its object's path the response gives as its own."""
    identities = [_segments(it) for it in _top_level(response.body).values()]
    return [max((_shared_end(it.segments, identity) for identity in identities), default=0) for it in requests]


def _segments(path: str) -> list[str]:
    return unquote(path[-2000:]).lower().strip("/").split("/") if path else []


def _shared_end(path: list[str], identity: list[str]) -> int:
    """Counts the segments that both end in. The last alone does not count, since it can be a namesake's."""
    pairs = list(zip(reversed(path), reversed(identity), strict=False))
    shared = next((count for count, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))
    return shared if shared > 1 or len(identity) == 1 else 0


def _top_level(body: str) -> dict[str, str]:
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(body), dict):
            data = data["result"] if isinstance(data.get("result"), dict) else data
            return {name: str(data[name]) for name in _IDENTITIES if isinstance(data.get(name), str | int)}
    return {}
