"""Which response most likely led to a symptom."""

import re

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.printed import UNKNOWN, Change, Diagnostic, Panic
from reproductions.engine.model.recording import Exchange, Recording

LAST_FEW = 8  # the responses that a panicking function can have been working on
Choice = tuple[int, str]
Numbered = list[tuple[int, Exchange]]
_KEY = re.compile(r'"(\w{2,80})"\s{0,4}:|<(\w{2,80})[ />]')


def culprit(recording: Recording, symptom: Symptom | None) -> Choice | None:
    """The exchange's index, and why it was picked. With no symptom given, it is the log's own failure."""
    answered = [(index, it) for index, it in enumerate(recording.exchanges) if it.status]
    commands = list(enumerate(recording.commands))[::-1]
    if symptom and not symptom.is_failure:
        planned = next((it.changes for _, it in commands if it.changes), ())
        return _for_plan(answered, symptom.changes or planned, symptom.attributes)
    if not symptom or symptom.kind == SymptomKind.CRASH:
        for number, command in commands:
            if command.panic:
                return _for_panic([it for it in answered if it[1].command == number], command.panic)
    if symptom and symptom.kind == SymptomKind.CRASH:
        # A log that shows no panic may be of another run, so being last is no evidence.
        return _by_frames(answered[-LAST_FEW:], symptom.panic) if symptom.panic else None
    errors = (symptom and symptom.errors) or next((it.errors for _, it in commands if it.errors), ())
    if symptom and symptom.kind == SymptomKind.INCONSISTENT_RESULT:
        paths = re.findall(r"\s\.([a-z][\w.\[\]]*):", " ".join(it.message for it in errors))
        return _for_plan(answered, (), tuple(paths))
    return _for_errors(answered, errors)


def _for_errors(answered: Numbered, errors: tuple[Diagnostic, ...]) -> Choice | None:
    said = _words(" ".join(it.message for it in errors))
    scored = [(_quoted(it, said), index, it) for index, it in answered if (it.status or 0) >= 400]
    score, index, exchange = max(scored, default=(0, 0, None))
    return (index, f"The error quotes this {exchange.status} response.") if exchange and score else None


def _words(text: str) -> str:
    return f" {' '.join(re.findall(r'[a-z0-9]+', text.lower()))} "


def _quoted(exchange: Exchange, said: str) -> int:
    """How many characters of the response the error repeats. A request's id counts, and tells retries apart."""
    body = re.sub(r"\\u00[0-9a-f]{2}|\\[nt]|&\w+;", " ", exchange.response_body[:20_000])
    values = re.findall(r':\s{0,4}"((?:[^"\\]|\\.)*+)"|>([^<>]++)<', body)
    texts = [
        *map("".join, values),
        body[:200],
        *(v for n, v in exchange.response_headers.items() if n != "content-type"),
    ]
    return sum(len(words) for words in set(map(_words, texts)) if len(words) >= 10 and words in said)


def _for_panic(answered: Numbered, panic: Panic) -> Choice | None:
    if not answered:
        return None
    return _by_frames(answered[-LAST_FEW:], panic) or (answered[-1][0], "It is the last response before the panic.")


def _by_frames(answered: Numbered, panic: Panic) -> Choice | None:
    own = [it for it in panic.frames if "terraform-provider-" in it and "/vendor/" not in it] or panic.frames
    if not own:
        return None
    function = re.sub(r"(?:\.func\d+|\.\d+)+$", "", own[0]).rpartition(".")[2]
    words = [it.lower() for it in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z0-9]+", function[:200])]
    # A function's name ends in what it handles, so a key that comes later in it says more.
    spans = {"".join(words[a:b]): (b, b - a) for b in range(1, len(words) + 1) for a in range(1, b)}
    found = [(spans[flat], index, key) for index, it in answered for flat, key in _keys(it).items() if flat in spans]
    if not found:
        return None
    _, index, key = max(found)
    return index, f"The panic is in {function}, and this is the last response with {key} in it."


def _keys(exchange: Exchange) -> dict[str, str]:
    return {_flat(key): key for key in map("".join, _KEY.findall(exchange.response_body))}


def _flat(name: str) -> str:
    return name.replace("_", "").lower()


def _for_plan(answered: Numbered, changes: tuple[Change, ...], attributes: tuple[str, ...]) -> Choice | None:
    updates = [it for it in changes if it.action != "create"]
    wanted = [(it.path, it.before) for change in updates for it in change.differences if it.after != UNKNOWN]
    forcing = [path for change in updates for path in change.forced_by]
    wanted = [it for it in wanted if it[0] in forcing] or [(path, None) for path in forcing] or wanted
    wanted += [(tuple(re.findall(r"[a-z]\w*", it)), None) for it in attributes]
    wanted = [(path, before) for path, before in wanted if path][:20]
    types = {it.resource for it in updates}
    found = []
    for index, exchange in [it for it in answered if it[1].resource in types] or answered:
        keys = _keys(exchange) if wanted else {}
        for path, before in wanted:
            value = (before or "").strip('"')
            has_value = len(value) >= 4 and value not in ("true", "false", "null") and value in exchange.response_body
            has_key = _flat(path[-1]) in keys or f"{_flat(path[-1])}s" in keys
            if has_value or has_key:
                what = ("the earlier value of " if has_value else "") + ".".join(path)
                found.append((has_value + has_key, index, f"It is the last response that holds {what}."))
    return max(found)[1:] if found else None
