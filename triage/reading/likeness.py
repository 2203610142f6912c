"""What makes two reports the same one: a fingerprint of the symptom, and failing that, their words."""

import hashlib
import re
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from typing import TypeVar

from packaging.version import Version

from reproductions.engine.model.claim import Claim, SymptomKind
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.error_match import FEWEST_WORDS, top_frame, without_bounds
from reproductions.engine.terraform.messages import refusal_in, reported_value
from triage.reading.report import Report

Key = TypeVar("Key")

MOST_SHOWN = 10
MOST_RANKED = 30
CLOSEST = 5
MOST_TERMS = 24
FEWEST_SHARED = 2
FTS5_TABLE = "fts5(title, text, tokenize=\"porter unicode61 tokenchars '_'\")"
FTS5_WEIGHTS = "4, 1"
_COMMON = frozenset(
    re.findall(
        r"\w+",
        """about after all also and any apply are argument attribute because been before block bug but can cannot
        change config configuration could create created does doesn don error errors expected fail failed fails for from
        get gets got has have however into invalid issue its just like module must need new not now one only our out
        panic plan please problem provider resource run same see set should some still terraform than that the then
        there they this use used using value version want was were what when which while will with without work works
        would you init file main support feature an as at be by if in is it of on or to""",
    )
)


@dataclass(frozen=True)
class Likeness:
    """All of a report that is needed to compare it."""

    fingerprints: dict[str, str]  # what each stands for, by its digest
    resources: tuple[str, ...]
    title: str
    text: str
    provider_version: str | None
    released_in: str | None
    name_words: tuple[str, ...] = ()  # in the names of its resource types, and of the function that panicked
    findings: dict[str, str] = field(default_factory=dict)  # of the service's runs: a sentence, by its digest

    @property
    def terms(self) -> list[str]:
        """The words to search for. They hold only letters, digits and underscores, so they are safe in any query."""
        return list(dict.fromkeys([*_words(" ".join(self.resources[:3])), *self.subject, *_words(self.text)]))

    @property
    def subject(self) -> list[str]:
        """The words of the title and of the names. One report says "Key Vault" where another has azurerm_key_vault."""
        return list(dict.fromkeys([*_words(self.title), *self.name_words]))

    @property
    def indexed_title(self) -> str:
        """The title, followed by the parts of its names, so that "geo location" finds geo_location."""
        return " ".join([self.title, *(word.replace("_", " ") for word in self.title.split() if "_" in word)])

    @property
    def title_query(self) -> list[str]:
        """The title's words, with short ones and numbers: two titles may share little but a release's number."""
        words = re.findall(r"\b\w{2,80}\b", self.indexed_title.lower(), re.ASCII)
        return [word for word in dict.fromkeys(words) if word not in _COMMON][:MOST_TERMS]

    @property
    def query(self) -> list[str]:
        return self.terms[:MOST_TERMS]


@dataclass(frozen=True)
class Candidate:
    key: str
    reason: str
    same_fingerprint: bool
    advice: str = ""
    regression: bool = False


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\b[a-z][a-z0-9_]{2,80}\b", text.lower(), re.ASCII) if word not in _COMMON]


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]


def likeness_of(report: Report) -> Likeness:
    claim, symptom = report.claim, report.claim.symptom
    digests = {digest_of(key): meaning for key, meaning in _fingerprints(report)}
    quoted = (symptom.text if symptom else "")[:1000]
    types = tuple(it for it in claim.resources if not it.startswith("data."))[:10]
    frame = top_frame(symptom.panic) if symptom and symptom.panic else None
    names = " ".join([*(it.partition("_")[2] for it in types[:3]), (frame or "")[:200]])
    name_words = tuple(dict.fromkeys(_words(re.sub(r"_|(?<=[a-z0-9])(?=[A-Z])", " ", names))))
    # Links would fill the query with words that unrelated reports share.
    prose = re.sub(r"https?://\S+", "", report.prose.partition("\n")[2][:3000])
    text = " ".join([*types, *name_words, *report.facts.attributes, quoted, prose])
    return Likeness(digests, types, report.title[:300], text, claim.provider_version, claim.released_in, name_words)


def _fingerprints(report: Report) -> list[tuple[str, str]]:
    claim, symptom = report.claim, report.claim.symptom
    resource = claim.resources[0].removeprefix("data.") if claim.resources else None
    if not symptom:
        return []
    if symptom.panic:
        message = _blanked(symptom.panic.message)
        if frame := top_frame(symptom.panic):
            return [(f"{message} {frame}", f"the same panic in {frame}")]
        # A panic with no frames, such as a nil pointer, could be any.
        return []
    if symptom.errors:
        on = [(error, (error.resource or resource or "").removeprefix("data.")) for error in symptom.errors[:5]]
        return [
            (f"{name} {_gist(error, claim)}", f"the same error on {name}")
            for error, name in on
            if name and _is_telling(error)
        ]
    if resource and symptom.kind == SymptomKind.WRONG_VALUE:
        given = (it for it in symptom.values if it.actual is not None)
        return [
            (f"{resource} {it.attribute} is {it.actual}", f"the same value of {resource}.{it.attribute}")
            for it in given
        ]
    if resource and symptom.kind not in (SymptomKind.ERROR, SymptomKind.CRASH, SymptomKind.HANG):
        kind = symptom.kind.replace("_", " ")
        return [
            (f"{resource} {kind} {it}", f"the same {kind} of {resource}.{it}") for it in report.facts.attributes[:3]
        ]
    return []


def _is_telling(error: Diagnostic) -> bool:
    """Whether the error tells one bug from another. A title such as "Missing required argument" does not."""
    return len(error.message.split()) > FEWEST_WORDS


def _gist(error: Diagnostic, claim: Claim) -> str:
    if refusal := refusal_in(error):
        value = reported_value(refusal, claim)
        # One validator can have several bugs: each missing choice, the empty string, a line break.
        shape = value if "one of" in refusal.rule else "empty" if value == "" else "\n" in (value or "")
        return f"{refusal.path} {_blanked(without_bounds(refusal.rule))} {shape}"
    message = one_line(error.message)[:600]
    # The SDK repeats an error for each argument that it involves, and has changed its titles over the years.
    listed = re.search(r"(?:only one|one|all) of `?[\w.]+,[\w.,]+", message)
    return _blanked(listed[0] if listed else message)


def _blanked(message: str) -> str:
    """Returns the message without the names, ids and numbers that differ between two copies of one error."""
    message = re.sub(
        r"(?<!\S)(?:module\.\S+?\.)?([a-z]+_\w+)\.[\w-]+\S*,", r"\1", message
    )  # an address becomes its type
    message = re.sub(r"(?i)request.?id.*?(?=, |$)|\([^()]*\)|\S*[/@]\S*|arn:\S+", "", message)
    message = re.sub(r'"(?![a-z]+(?:[_.\[\]\d]+[a-z]*)*")[^"]*"', "", message)
    return " ".join(word for word in re.findall(r"\w+", message.lower()) if not re.search(r"\d", word))


def ranked(mine: Likeness, others: Iterable[tuple[str, Likeness]]) -> list[Candidate]:
    """Returns the likely duplicates: by fingerprint, then by findings, then in the order that they came in."""
    found = [
        (it, len(_findings(mine, other)))
        for place, (key, other) in enumerate(others)
        if (it := _candidate(mine, key, other, is_close=place < CLOSEST))
    ]
    return [it for it, _ in sorted(found, key=lambda pair: (not pair[0].same_fingerprint, -pair[1]))][:MOST_SHOWN]


def _findings(mine: Likeness, other: Likeness) -> list[str]:
    return [sentence for digest, sentence in mine.findings.items() if digest in other.findings]


def _shared(mine: list[str], theirs: list[str], but: set[str]) -> list[str]:
    """Returns the words that both have. A word and its plural are one."""
    left = {word.removesuffix("s") for word in theirs} - {word.removesuffix("s") for word in but}
    return list({stem: word for word in mine if (stem := word.removesuffix("s")) in left}.values())


def _candidate(mine: Likeness, key: str, other: Likeness, is_close: bool) -> Candidate | None:
    same = next((meaning for digest, meaning in mine.fingerprints.items() if digest in other.fingerprints), None)
    resource = next((name for name in mine.resources if name in other.resources), None)
    # Two reports about one resource are not alike for having its name.
    its_name = {*mine.resources, *resource.split("_")} if resource else set()
    in_subjects = _shared(mine.subject, other.subject, its_name)
    shared = _shared([*in_subjects, *mine.query], other.terms, its_name)
    providers = {name.partition("_")[0] for name in (*mine.resources, *other.resources)}
    in_title = _shared(mine.title_query, [*other.title_query, *other.terms], its_name | providers) if is_close else []
    findings = _findings(mine, other)[:2]
    if same:
        reason = " ".join([f"It has {same}.", *findings])
    elif findings:
        reason = " ".join([*findings, "It may still be another bug: compare the symptoms."])
    elif resource and (in_subjects or len(shared) >= FEWEST_SHARED):
        reason = f"It is also about {resource}, and shares the word{'s' * (len(shared) > 1)} {', '.join(shared[:5])}."
    elif len(in_subjects) >= FEWEST_SHARED:
        reason = f"Its subject shares the words {', '.join(in_subjects[:5])}."
    elif in_title:
        # The rules above miss reports that say little, which a plain search would find.
        reason = f"It is only close by its words: {', '.join(in_title[:5])}."
    else:
        return None
    if not (other.released_in and mine.provider_version):
        return Candidate(key, reason, bool(same))
    fixed, came_back = other.released_in, Version(other.released_in) <= Version(mine.provider_version)
    advice = f"this is a regression: it was fixed in {fixed}." if came_back else f"upgrade to {fixed}, which fixed it."
    advice = advice[0].upper() + advice[1:] if same else f"If it is the same, {advice}"
    return Candidate(key, reason, bool(same), advice, came_back and bool(same))


def best_by_text(mine: Likeness, search: Callable[[list[str]], list[Key]], same: list[Key]) -> list[Key]:
    """What the title finds comes first, since a post's words can drown it.

    The titles of those with the `same` fingerprint all tell of one symptom, so their whole texts put them in order.
    """
    by_title, by_all = (search(query) if query else [] for query in (mine.title_query, mine.query))
    return list(dict.fromkeys([*(key for key in by_all if key in same), *by_title, *by_all, *same]))


def fts5_query(terms: list[str]) -> str:
    return " OR ".join(f'"{term}"' for term in terms)


def duplicates_among(mine: Likeness, others: dict[str, Likeness]) -> list[Candidate]:
    """Ranks the duplicates in a folder of reports. The service keeps the same index in its database."""
    keys = list(others)
    same = [key for key in keys if others[key].fingerprints.keys() & mine.fingerprints.keys()]
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"CREATE VIRTUAL TABLE reports USING {FTS5_TABLE}")
        rows = ((number, other.indexed_title, other.text) for number, other in enumerate(others.values()))
        database.executemany("INSERT INTO reports (rowid, title, text) VALUES (?, ?, ?)", rows)
        sql = f"SELECT rowid FROM reports WHERE reports MATCH ? ORDER BY bm25(reports, {FTS5_WEIGHTS}) LIMIT ?"
        hits = best_by_text(
            mine, lambda terms: [keys[n] for (n,) in database.execute(sql, [fts5_query(terms), MOST_RANKED])], same
        )
    return ranked(mine, ((key, others[key]) for key in hits))
