"""Finds issues by their words, and those that are like another, through fingerprints and full-text search."""

import re
from dataclasses import replace

from django.db import connection
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from reproductions.engine.model import stored
from triage.models import Document, Fingerprint, Issue, SearchEntry
from triage.reading.likeness import FTS5_WEIGHTS, MOST_RANKED, Candidate, Likeness, best_by_text, fts5_query, ranked
from triage.reading.thread import Thread

# Both must name what migration 0003 indexes.
FULL_TEXT = {
    "sqlite": f"""
        SELECT issue_id FROM triage_search CROSS JOIN triage_searchentry ON issue_id = triage_search.rowid
        WHERE triage_search MATCH %s AND provider = %s ORDER BY bm25(triage_search, {FTS5_WEIGHTS}) LIMIT %s
    """,
    "postgresql": """
        SELECT issue_id FROM triage_searchentry, to_tsquery('english', %s) AS query
        WHERE words @@ query AND provider = %s ORDER BY ts_rank(words, query, 1) DESC LIMIT %s
    """,
}
# And these what 0006 does.
WITH_WORDS = {
    "sqlite": "SELECT rowid FROM triage_words WHERE triage_words MATCH %s",
    "postgresql": "SELECT issue_id FROM triage_document WHERE words @@ websearch_to_tsquery('english', %s)",
}
LONGEST_DOCUMENT = 200_000
MARK = "run:"  # starts the digest of a finding, since those share an index with the fingerprints


def index_words(issue: Issue, thread: Thread) -> None:
    text = "\n".join([thread.title, *(post.body for post in thread.posts)])[:LONGEST_DOCUMENT]
    Document.objects.update_or_create(issue=issue, defaults={"text": text})


def with_words(phrases: list[str]) -> RawSQL:
    """The ids of the issues that have every phrase. Only letters and digits reach the database's query language."""
    query = " ".join('"' + " ".join(re.findall(r"[^\W_]+", phrase)) + '"' for phrase in phrases)
    return RawSQL(WITH_WORDS[connection.vendor], [query])


def index(issue: Issue, provider: str | None, likeness: Likeness) -> SearchEntry:
    """Indexes a new reading. It keeps what runs have found, until another run ends."""
    if before := SearchEntry.objects.filter(issue=issue).first():
        likeness = replace(likeness, findings=stored.load(Likeness, before.likeness).findings)
    return _store(issue, provider, likeness)


def _store(issue: Issue, provider: str | None, likeness: Likeness) -> SearchEntry:
    fields = {"provider": provider or "", "title": likeness.indexed_title, "text": likeness.text}
    entry, _ = SearchEntry.objects.update_or_create(issue=issue, defaults=fields | {"likeness": stored.dump(likeness)})
    entry.fingerprints.all().delete()
    digests = [*likeness.fingerprints, *likeness.findings]
    Fingerprint.objects.bulk_create(Fingerprint(entry=entry, digest=digest) for digest in digests)
    return entry


def with_findings(entry: SearchEntry, findings: dict[str, str]) -> SearchEntry | None:
    """The entry indexed anew, or None if it has just these already."""
    likeness = stored.load(Likeness, entry.likeness)
    if likeness.findings == findings:
        return None
    return _store(entry.issue, entry.provider, replace(likeness, findings=findings))


def sharing_a_fingerprint(entry: SearchEntry) -> "QuerySet[Fingerprint, int]":
    """The ids of the oldest issues that share a fingerprint, among which the original is."""
    return _sharing(entry, entry.fingerprints.exclude(digest__startswith=MARK))


def sharing_a_finding(entry: SearchEntry) -> "QuerySet[Fingerprint, int]":
    return _sharing(entry, entry.fingerprints.filter(digest__startswith=MARK))


def _sharing(entry: SearchEntry, its_own: QuerySet[Fingerprint]) -> "QuerySet[Fingerprint, int]":
    others = Fingerprint.objects.filter(digest__in=its_own.values("digest"), entry__provider=entry.provider)
    return others.exclude(entry=entry).order_by("entry_id").values_list("entry", flat=True)[:MOST_RANKED]


def _by_text(entry: SearchEntry, terms: list[str]) -> list[int]:
    query = fts5_query(terms) if connection.vendor == "sqlite" else " | ".join(f"'{term}'" for term in terms)
    with connection.cursor() as cursor:
        cursor.execute(FULL_TEXT[connection.vendor], [query, entry.provider, MOST_RANKED + 1])
        return [pk for (pk,) in cursor.fetchall() if pk != entry.pk]


def candidates(entry: SearchEntry) -> list[Candidate]:
    """The issues that may be duplicates, best first. Their keys are issues' ids."""
    mine = stored.load(Likeness, entry.likeness)
    by_text = best_by_text(mine, lambda terms: _by_text(entry, terms), list(sharing_a_fingerprint(entry)))
    by_runs = list(sharing_a_finding(entry)) if mine.findings else []
    ids = list(dict.fromkeys([*by_text, *by_runs]))
    entries = SearchEntry.objects.in_bulk(ids)
    return ranked(mine, ((str(pk), stored.load(Likeness, entries[pk].likeness)) for pk in ids if pk in entries))
