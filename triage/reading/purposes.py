"""What each snippet is there for, and what it holds."""

import re
from collections import Counter
from dataclasses import asdict, replace
from typing import Any

from reproductions.engine.terraform.console_errors import errors_in, panic_in
from triage.reading.set_aside import TRIED
from triage.reading.snippets import RESOURCE_HEADER, TEST_RESULT, Kind, Snippet

WORKAROUND = re.compile(r"(?i)work.?around|worked around|get around|(?:fixed|solved) (?:it|this) (?:by|with)")
_WORKS = re.compile(r"(?i)\b(?:this|following|below|which) (?:one )?works\b|\bworks (?:fine|ok|for me)|^\W*works\W*$")
_EARLIER = re.compile(r"(?i)\b(?:before|created?|initial\w*|original\w*|old|first|existing|previous\w*|step 1|start)\b")
_LATER = re.compile(r"(?i)\b(?:after\w*|updated?|changed?|new|then|second|step 2|modif\w+|now)\b")
_INTERPOLATION_ONLY = re.compile(r'(?m)= *"\$\{[^\n]*\}" *$')


def with_purposes(snippets: list[Snippet]) -> list[Snippet]:
    """Gives each snippet its purpose.

    For one post. A configuration is only, before, after or workaround, and a plan is expected or actual.
    """
    purposes: dict[int, str] = {}
    in_workaround, by_address = False, dict[str, list[int]]()
    for index, snippet in enumerate(snippets):
        if snippet.kind == Kind.PLAN:
            expected = snippet.role == "expected" or re.search(r"(?i)\bexpect|should (?:be|show|look)", snippet.lead)
            purposes[index] = "expected" if expected else "actual"
        elif snippet.kind == Kind.CONFIGURATION:
            # In a comment, the blocks that follow a workaround's first are the rest of it.
            in_workaround = _is_workaround(snippet) or (in_workaround and (snippet.post > 0 or not snippet.lead))
            purposes[index] = "workaround" if in_workaround else "only"
            for address in [] if in_workaround else RESOURCE_HEADER.findall(snippet.text):
                by_address.setdefault(address, []).append(index)
    for versions in (indexes for indexes in by_address.values() if len(set(indexes)) > 1):
        earliest = min(versions, key=lambda index: _lateness(snippets[index]))
        purposes |= dict.fromkeys(versions, "after") | {earliest: "before"}
    return [replace(snippet, purpose=purposes.get(index, "")) for index, snippet in enumerate(snippets)]


def shows_a_sequence(snippets: list[Snippet]) -> bool:
    """Whether captions, a patch or the list of steps say that one version of a resource followed another."""
    versions = [it for it in snippets if it.purpose in ("before", "after")]
    is_a_patch = len({(it.line, it.post) for it in versions}) < len(versions)
    return len(set(map(_lateness, versions))) > 1 or is_a_patch or any(it.role == "steps" for it in versions)


def _caption(snippet: Snippet) -> str:
    """The words before it, its heading, and the comments that it starts with."""
    comments = re.match(r"(?:\s*(?:#|//).*){0,5}", snippet.text[:1000])
    return "\n".join([snippet.lead, snippet.heading, comments[0] if comments else ""]).strip()


def _is_workaround(snippet: Snippet) -> bool:
    caption = _caption(snippet)
    last_sentence = re.split(r"[.!] ", caption)[-1]
    return snippet.role == "workaround" or bool(
        WORKAROUND.search(caption) or TRIED.search(last_sentence) or _WORKS.search(last_sentence)
    )


def _lateness(snippet: Snippet) -> int:
    caption = _caption(snippet)
    return len(_LATER.findall(caption)) - len(_EARLIER.findall(caption))


def details_of(snippet: Snippet) -> dict[str, Any]:
    text = snippet.text
    match snippet.kind:
        case Kind.CONFIGURATION if _INTERPOLATION_ONLY.search(text[:100_000]):
            return {"style": "0.11"}
        case Kind.ERROR:
            return {"errors": [asdict(error) for error in errors_in(text)[:20]]}
        case Kind.PANIC if panic := panic_in(text):
            return {"message": panic.message, "frames": list(panic.frames)}
        case Kind.LINK:
            return {"target": "gist" if text.startswith("https://gist.") else "attachment"}
        case Kind.TESTS:
            words = {"PASS": "passed", "FAIL": "failed", "SKIP": "skipped"}
            tests = [{"name": n, "outcome": words[it], "seconds": float(s)} for it, n, s in TEST_RESULT.findall(text)]
            counts = Counter(test["outcome"] for test in tests)
            return {word: counts[word] for word in words.values()} | {"tests": tests}
    return {}
