"""The inbox, and its export."""

import csv
import io
from collections.abc import Collection, Iterator
from itertools import chain

from django.db.models import Max
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from reproductions.engine.model.text import clean
from reproductions.models import Run
from triage.closing import approving
from triage.inbox import filters
from triage.inbox.listing import ORDERS, Listing
from triage.models import Issue, Role
from triage.samples import SAMPLES
from triage.security.access import Access


@require_safe
@never_cache  # or Back would show rows that have been decided since
def inbox(request: HttpRequest) -> HttpResponse:
    may = Access.of(request)
    if not may.issues().exists():
        return render(request, "triage/welcome.html", {"samples": SAMPLES, "repositories": may.repositories()[:10]})
    listing = Listing(may, request.GET)
    listing.remember(request)
    return render_inbox(request, listing, status=200 if listing.is_valid else 400)


def render_inbox(
    request: HttpRequest, listing: Listing, status: int, about: Collection[int] = (), **more: object
) -> HttpResponse:
    """Renders the inbox. The issues that a form was `about` come first if the page would not have them."""
    listed = listing.ids()
    extra = set(about).difference(listed)
    rows = listing.rows([*sorted(extra), *listed])
    context = {
        "listing": listing,
        "rows": rows,
        "decidable": {it.pk for it in rows if listing.may.holds(Role.MAINTAINER, it)},
        "is_empty": not listed,
        "unlisted": extra.difference(listing.issues.filter(pk__in=extra).values_list("pk", flat=True)),
        "has_no_repository": listing.may.user.is_superuser and not listing.may.short_names,
        "short_names": listing.may.short_names,
        "closable_count": listing.count_of(approving.among),
        "orders": ORDERS,
        "colleagues": listing.may.colleagues(),
        "newest": Issue.objects.aggregate(Max("pk"))["pk__max"],
        "running": 0 if listed else listing.may.issues().filter(run__state__in=Run.ACTIVE).count(),
        "keys": {key: filters.CHOICES.get(key) for key in filters.KEYS},
    }
    return render(request, "triage/inbox.html", context | more, status=status)


@require_safe
def arrivals(request: HttpRequest, since: int) -> HttpResponse:
    """A link with the count of new issues. They wait behind it, so that the list never moves while it is in use."""
    listing = Listing.behind(request)
    count = listing.issues.filter(pk__gt=since).count()
    return (
        render(request, "triage/_arrivals.html", {"count": count, "listing": listing})
        if count
        else HttpResponse(status=204)
    )


@require_safe
def export(request: HttpRequest) -> HttpResponseBase:
    listing = Listing(Access.of(request), request.GET)
    if not listing.is_valid:
        return render_inbox(request, listing, status=400)
    issues = listing.issues.select_related("repository", "run", "assignee").defer("body", "run__claim", "run__result")
    rows = (_columns(issue, request.build_absolute_uri(issue.get_absolute_url())) for issue in issues.iterator(500))
    lines = _as_csv(chain([_HEADINGS], rows))
    return StreamingHttpResponse(
        lines, "text/csv; charset=utf-8", headers={"Content-Disposition": 'attachment; filename="issues.csv"'}
    )


_HEADINGS = [
    *("repository", "number", "title", "state", "run", "verdict", "decision", "assignee", "priority", "kind"),
    *("symptom", "provider_version", "resources", "labels", "author", "opened_at", "url", "replayed"),
]


def _columns(issue: Issue, url: str) -> list[object]:
    facts, run, labels = issue.facts or {}, issue.run, (issue.assessment or {}).get("labels", ())
    return [
        *(issue.repository, issue.number, issue.title, issue.state, run and run.state, run and run.verdict),
        *(issue.decision, issue.assignee, issue.priority, facts.get("kind"), facts.get("symptom")),
        *(facts.get("provider_version"), " ".join(facts.get("resources", ())), ", ".join(labels), issue.author),
        *(issue.opened_at.isoformat(timespec="seconds"), url, "yes" if run and run.is_replayed else None),
    ]


def _as_csv(rows: Iterator[list[object] | list[str]]) -> Iterator[str]:
    yield "\ufeff"  # without it, Excel does not read UTF-8
    for row in rows:
        csv.writer(line := io.StringIO(), quoting=csv.QUOTE_ALL).writerow(map(_cell, row))
        yield line.getvalue()


def _cell(value: object) -> str:
    """The value for a CSV cell, escaped if a spreadsheet would run it as a formula."""
    text = "" if value is None else clean(str(value))
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@＝＋－＠") or text[:1] in ("\t", "\n") else text
