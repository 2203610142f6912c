"""What a thread, a pull request or a changelog says has become of a bug: it was fixed, or it is another's duplicate."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.model.text import one_line
from triage.reading import people
from triage.reading.negation import affirmed, says
from triage.reading.passage import Passage
from triage.reading.people import NUMBER
from triage.reading.set_aside import without_struck
from triage.reading.thread import Thread, as_evidence

LONGEST_QUOTE, MOST_SENTENCES = 300, 200
_UNSPOKEN = re.compile(r"(?ms)^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|<!--.*?(?:-->|\Z)|^ {0,3}>[^\n]*")
_LINK = re.compile(r"\[([^\[\]\n]{1,200})\]\([^()\s]{1,300}\)")
_VERSION = r"(?<![\w.])v?([0-9]{1,3}\.[0-9]{1,3}(?:\.[0-9]{1,3})?)(?!\w|\.\w|-(?:pre|rc|alpha|beta))"
_RELEASE = rf"(?:the )?(?:(?:\w+ )?provider )?(?:version |release )?`?{_VERSION}"
_FIXED = r"\b(?:fixed|resolved|addressed|solved)"
_BY = rf"(?: (?:by|in|with|via) (?:PR |pull request )?{NUMBER},?)"
_FIXED_IN = re.compile(
    rf"(?i)(?:{_FIXED}(?: (?:by|in|with|via) (?:PR )?#\d+,?(?: and| which was)?(?: released| shipped)?)?"
    rf"|\bfix (?:\S+ ){{0,5}}?(?:released|shipped|landed|included)) (?:in|with|as of|since) {_RELEASE}"
)
_RELEASED_IN = re.compile(rf"(?i)\bthis (?:\w+ )?(?:has been|was) released in {_RELEASE}")
_MERGED = re.compile(
    r"(?i)\b(?:(?:was|been|got|is|now|just|already|I|we)(?:['’]ve| have)? merged|^merged)\b|\(merged\)"
)
_TO_BE_RELEASED = re.compile(
    r"(?i)(?<=merged),? and (?:it )?will (?:be (?:released|in|part)|release|ship|go out)\b[^?]*$"
)
_OF_A_FIX = re.compile(rf"(?i){_FIXED}\b|\bfix(?:es)?\b|\b(?:resolves|closes)\b")
_NAMES_THE_CHANGE = re.compile(rf"(?i){NUMBER}|\b(?:(?:the|a|this|that|my|our|your) fix|PR|pull request)\b")
_FIXED_BY = re.compile(rf"(?i)(?:{_FIXED}|\bclosed){_BY}")
_UNSURE = re.compile(
    r"(?i)\b(?:will|shall|should|would|could|may|might|maybe|perhaps|possibl[ey]|probabl[ey]|likely|hope\w*|suppos\w+"
    r"|think|thought|believe|guess|assum\w+|seems?|appears?|looks like|apparently|alleged\w*|claim\w*|expect\w*|says?"
    r"|if|once|when|until|unless|whether|before|to be|to get|please|wait\w*|pending|propos\w+|draft|attempt\w*|tried"
    r"|partial\w*|partly|parts? of|half|only|mostly|but|however|although|though|except|workaround"
    r"|similar|another|other|related|different|separate|unrelated|previous|earlier|upstream|fork|branch)\b|['’]ll\b|\?"
)
_OF_OTHER_SOFTWARE = re.compile(
    r"(?i)\b(?:terraform|opentofu|tofu|core|cli|sdk|go|module)(?: version)? v?\d|\d of (?!(?:\S+ ){0,4}provider)"
)
_TAKEN_BACK = re.compile(
    r"(?i)\brevert\w*|\b(?:rolled|backed) (?:\w+ )?(?:back|out)\b|\bre-?open\w*|\bregress\w+|\bpersists?\b"
    r"|\b(?:is|it['’]s|came) back\b|\b(?:happen|occur|fail|break|broke|crash)\w* again\b"
    r"|\bstill\b(?! (?:be )?(?:open|closed|needs? to be closed|works))|\bunfixed\b|\bwithout (?:being )?merg"
    r"|(?:\bnot|\bnever|n['’]t|\bno longer) (?:\w+ ){0,3}(?:fix|resolv|solv|work|merg|releas|help|address)\w*"
)
_DUPLICATE = re.compile(
    rf"(?i)(?:^\W*|\b(?:is|as|it['’]s) (?:an? )?(?:exact )?)(?:duplicate|dupe?) of:? +(?:issue )?{NUMBER}"
)
_NO_DUPLICATE = re.compile(r"(?i)(?:\bnot|n['’]t) (?:\w+ ){0,5}(?:dup\w*|the same)\b|\bre-?open|\bdifferent\b")
_CLOSES = re.compile(rf"(?i)(?<!to )\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? {NUMBER}")
_IN_PART = re.compile(r"(?i)\b(?:partial\w*|partly|parts? of|half|may|might|maybe|possibly|probably|hopefully)\b")
_HEADING = re.compile(r"#{1,6} .*|\W*[A-Z][A-Z /-]+:\W*")
_CAUSE = re.compile(r"(?i)\b(?:introduced|caused|regression|since|after|broken)(?: \w+){0,2} (?:#|GH-)\d+")
_REVERTS = re.compile(r"(?i)\brevert|\broll(?:s|ed)? back")


@dataclass(frozen=True)
class Said:
    post: int
    quote: str
    version: str | None = None
    number: int | None = None  # of a pull request or an issue in the same repository


@dataclass(frozen=True)
class Entry:
    """A changelog's line about one issue or pull request."""

    number: int
    version: str
    quote: str
    is_a_revert: bool = False


def fix_in(thread: Thread, home: str) -> Said | None:
    """A comment which says that it is fixed in a release, or by what was merged, and which nobody has gainsaid."""
    found = []
    for post, sentence in _sentences(thread, home):
        told = _TO_BE_RELEASED.sub("", sentence)
        if _UNSURE.search(told) or _OF_OTHER_SOFTWARE.search(sentence):
            continue
        number = next((int(it) for it in re.findall(NUMBER, sentence)), None)
        if release := next(affirmed(_FIXED_IN, told), None) or next(affirmed(_RELEASED_IN, told), None):
            found.append(Said(post, sentence[:LONGEST_QUOTE], release[1], number))
        elif says(_MERGED, sentence) and says(_OF_A_FIX, sentence) and _NAMES_THE_CHANGE.search(sentence):
            found.append(Said(post, sentence[:LONGEST_QUOTE], number=number))
    doubted = last_doubt(thread) if found else 0
    standing = [it for it in found if it.post > doubted]
    return next((it for it in reversed(standing) if it.version), standing[-1] if standing else None)


def pulls_named(thread: Thread, home: str) -> list[Said]:
    """Those that are said to fix it. Whether they were merged is not known from this."""
    sure = ((post, it) for post, it in _sentences(thread, home) if not _UNSURE.search(it))
    return [Said(post, it[:LONGEST_QUOTE], number=int(by[1])) for post, it in sure for by in affirmed(_FIXED_BY, it)]


def last_doubt(thread: Thread) -> int:
    """The last comment in which a person has the bug, or says that a fix was none. 0 if there is no such."""
    spoken = [Passage(it, post) for post, it in _sentences(thread) if not thread.posts[post].is_bot]
    return max([0, *people.seconding_posts(spoken), *(it.post for it in spoken if _TAKEN_BACK.search(it.text))])


def denies_a_fix(thread: Thread) -> bool:
    """Whether any person in the thread says that a fix was none."""
    return any(_TAKEN_BACK.search(it) for post, it in _sentences(thread) if not thread.posts[post].is_bot)


def original_in(thread: Thread, home: str) -> Said | None:
    found = None
    for post, sentence in _sentences(thread, home):
        if _NO_DUPLICATE.search(sentence):
            found = None
        elif not _UNSURE.search(sentence) and (match := next(affirmed(_DUPLICATE, sentence), None)):
            found = Said(post, sentence[:LONGEST_QUOTE], number=int(match[1]))
    return found


def denies_a_duplicate(thread: Thread) -> bool:
    return any(_NO_DUPLICATE.search(it) for _, it in _sentences(thread))


def fixed_by(pull: Thread, home: str) -> set[int]:
    """The issues that a pull request says it wholly fixes."""
    sentences = (it for it in _split(f"{pull.title}\n{pull.posts[0].body}", home) if not _IN_PART.search(it))
    return {int(match[1]) for it in sentences for match in affirmed(_CLOSES, it)}


def was_reverted(pull: Thread) -> bool:
    """Whether the pull request's own comments say that it was reverted."""
    return any(_REVERTS.search(it) for _, it in _sentences(pull))


def is_a_revert(title: str) -> bool:
    return bool(_REVERTS.search(title))


def reverts(other: Thread, number: int, title: str) -> bool:
    """Whether one pull request undoes that with this number and title."""
    text = f"{other.title}\n{other.posts[0].body}"
    return is_a_revert(other.title) and bool(f'"{title}"' in text or re.search(rf"(?:#|/pull/){number}\b", text))


def entries_in(changelog: str, home: str, version: str = "") -> list[Entry]:
    """Its fixes and reverts. One release's notes are given with their version, and a whole changelog has headings."""
    found, section, is_whole = [], "", not version
    for line in (it[:2000].strip() for it in _spoken(changelog, home).split("\n")):
        if _HEADING.fullmatch(line):
            section, named = line, re.search(_VERSION, line)
            if is_whole and (named or "unreleased" in line.lower()):
                version = named[1] if named and "unreleased" not in line.lower() else ""
            continue
        is_undone = bool(_REVERTS.search(line))
        is_a_fix = "fix" in section.lower() or says(r"(?i)(?:^\W*|: )fix(?:e[sd])?\b", line)
        is_doubtful = _IN_PART.search(line) or re.search(r"(?i)known (?:issue|bug)|work.?around", f"{section} {line}")
        if version and (is_undone or (is_a_fix and not is_doubtful)):
            cited = line if is_undone else _CAUSE.sub("", line)
            quote = one_line(line.lstrip("*- "))[:LONGEST_QUOTE]
            found += [Entry(int(it), version, quote, is_undone) for it in dict.fromkeys(re.findall(NUMBER, cited))]
    return found


def _sentences(thread: Thread, home: str = "") -> Iterator[tuple[int, str]]:
    for number, post in enumerate(thread.posts[1:], 1):
        yield from ((number, it) for it in _split(as_evidence(post.body), home))


def _split(body: str, home: str) -> list[str]:
    sentences = re.split(r"(?<=[.!?]) +|\n", _spoken(body, home))
    return [one_line(it[:1000]) for it in sentences if it.strip()][:MOST_SENTENCES]


def _spoken(body: str, home: str) -> str:
    """Returns the post without code and quotations, and with an address in the `home` repository as #N."""
    text = _LINK.sub(r"\1", _UNSPOKEN.sub("", without_struck(body)))
    own = rf"(?i)(?<![^\s(])(?:https?://[^\s/]+/)?[\w.-]{{0,140}}?/?{re.escape(home)}(?:#|/issues/|/pull/)(?=\d)"
    return re.sub(own, "#", text) if home else text
