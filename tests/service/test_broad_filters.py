"""Several broad terms are merged, and asked for once."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from triage.models import Document, Issue, Tag

BROAD = "zebra label:crash kind:bug"


@pytest.fixture
def issues(repository):
    for number in range(1, 241):
        fields = {"priority": number % 7, "decision": "" if number % 5 else "accepted"}
        issue = Issue.objects.create(repository=repository, number=number, **fields)
        Document.objects.create(issue=issue, text="zebras" if number % 2 else "horses")
        tags = {"label": "crash" if number % 3 else "docs", "kind": "bug"}
        Tag.objects.bulk_create(Tag(issue=issue, key=key, value=value) for key, value in tags.items())


@pytest.mark.postgresql
def test_counts_order_and_pages_are_those_of_the_terms_one_by_one(maintainer, issues):
    def shown(query, **more):
        context = maintainer.get("/", {"q": query, **more}).context
        return context["listing"].counts, [it.number for it in context["rows"]]

    assert shown(BROAD)[0] == {"decide": 64, "done": 16, "all": 80}
    for more in ({}, {"page": 2}, {"tab": "done"}, {"tab": "all", "sort": "oldest", "page": 2}):
        assert shown(BROAD, **more) == shown("zebra -label:docs", **more)


def test_sqlite_looks_the_merged_ids_up_once_and_in_an_index(maintainer, issues):
    if connection.vendor != "sqlite":
        pytest.skip("The plan is SQLite's.")
    with CaptureQueriesContext(connection) as made:
        maintainer.get("/", {"q": f"{BROAD} -verdict:reproduced"})
    [query] = [it["sql"] for it in made if "triage_tag" in it["sql"]]
    with connection.cursor() as cursor:
        plan = str(cursor.execute(f"EXPLAIN QUERY PLAN {query}").fetchall())
    assert "MERGE (INTERSECT)" in plan and "INDEX sought" in plan
