"""The tab of the issues that can be closed, and the preview of closing them."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from triage.closing import approving, closables, closings, words
from triage.deciding import decisions
from triage.inbox.listing import PAGE_SIZE, Listing
from triage.mirroring import writes
from triage.models import Closable, Issue, Role
from triage.pages.posting import takes_a_form
from triage.security.access import Access

KEPT, CLOSED = "kept", "closed"
LAST_CLOSED = "last_closed"  # in the session: the ids of the issues that Undo is for


@require_safe
@never_cache
def tab(request: HttpRequest) -> HttpResponse:
    may = Access.of(request)
    listing, show = Listing(may, _only(request.GET, "q")), request.GET.get("show", "")
    rows = approving.among(issues := listing.matching.exclude(pk__in=may.withheld))
    counts = dict(rows.order_by().values_list("kind").annotate(Count("pk")))
    lists: dict[str, QuerySet[Any]] = {
        KEPT: approving.among(issues, is_kept=True),
        CLOSED: approving.closed_among(issues),
    }
    show = show if show in (*lists, *words.KINDS) else ""
    chosen = lists[show] if show in lists else rows.filter(kind=show) if show else rows
    page = Paginator(chosen, PAGE_SIZE).get_page(request.GET.get("page"))
    groups = [("", "All", sum(counts.values())), *((it, name, counts.get(it, 0)) for it, name in words.KINDS.items())]
    groups += [(KEPT, "Kept open", lists[KEPT].count()), (CLOSED, "Closed from here", lists[CLOSED].count())]
    context = {
        "listing": listing,
        "closable_count": sum(counts.values()),
        "groups": [it for it in groups if it[2] or it[0] in ("", show)],
        "show": show,
        "page": page,
        "cards": [] if show == CLOSED else [_card(it) for it in page],
        "decidable": {it.issue_id for it in page if may.holds(Role.MAINTAINER, it.issue)},
        "short_names": may.short_names,
        "to_come": approving.runs_to_come(issues),
        "last_closed": list(lists[CLOSED].filter(issue__in=request.session.pop(LAST_CLOSED, []))),
        "parameters": _only(request.GET, "q", "show", "page").urlencode(),
    }
    return render(request, "triage/closable.html", context, status=200 if listing.is_valid else 400)


def _only(parameters: QueryDict, *names: str) -> QueryDict:
    kept = QueryDict(mutable=True)
    kept.update({it: parameters.get(it, "") for it in names if parameters.get(it)})
    return kept


def _card(row: Closable) -> dict[str, Any]:
    reasons = [(it, words.headline(it), words.SOURCES[it.source]) for it in closables.reasons_of(row)]
    return {"issue": row.issue, "row": row, "reasons": reasons, "evidence_run": _deciding_run(row)}


def _deciding_run(row: Closable) -> int | None:
    if not (row.issue.run_id and any(it.source == "run" for it in closables.reasons_of(row))):
        return None
    clean = Run.objects.filter(follows=row.issue.run_id, verdict="not_reproduced", build=None)
    return clean.order_by("pk").values_list("pk", flat=True).last()


def _back(request: HttpRequest) -> HttpResponse:
    parameters = _only(QueryDict(request.POST.get("list", "")[:4000]), "q", "show", "page")
    return redirect(f"{reverse('closable')}?{parameters.urlencode()}".rstrip("?"))


def _ids(request: HttpRequest) -> list[int]:
    given = request.POST.getlist("issue")[: approving.MOST_AT_ONCE]
    return [int(it) for it in given if it.isascii() and it.isdecimal() and len(it) < 18]


@takes_a_form
def act(request: HttpRequest) -> HttpResponse:
    may, action = Access.of(request), request.POST.get("action")
    issues = may.issues(Role.MAINTAINER).filter(pk__in=_ids(request)).select_related("repository")
    if not (chosen := list(issues)):
        messages.error(request, "Nothing was done. Tick an issue that you maintain first.")
    elif action == "preview":
        return _preview(request, issues)
    elif action == "close":
        _close(request, may)
    elif action == "undo":
        _undo(request, may, chosen)
    elif action in ("keep", "restore"):
        approving.keep(chosen, may.user, is_kept=action == "keep")
        where = "Kept open" if action == "keep" else "All"
        messages.info(request, f"Moved {decisions.named(chosen)} to “{where}”.")
    return _back(request)


def _preview(request: HttpRequest, issues: QuerySet[Issue]) -> HttpResponse:
    rows = list(approving.among(issues))
    if not rows:
        messages.error(request, "Not closed: there is no reason to close it now.")
        return _back(request)
    cards = [
        _card(it)
        | {"seen": approving.mark(it), "closed_as": approving.closed_as(it), "why_not": writes.why_unwritable(it.issue)}
        for it in rows
    ]
    context = {
        "cards": cards,
        "count": sum(not it["why_not"] for it in cards),
        "dropped": issues.count() - len(rows),
        "short_names": Access.of(request).short_names,
        "parameters": request.POST.get("list", ""),
        "back": _back(request)["Location"],
    }
    return render(request, "triage/closable_preview.html", context)


def _close(request: HttpRequest, may: Access) -> None:
    form = request.POST
    approvals = [approving.Approval(it, form.get(f"seen-{it}", ""), form.get(f"comment-{it}")) for it in _ids(request)]
    outcome = approving.close(may, approvals)
    request.session[LAST_CLOSED] = [it.pk for it in outcome.closed]
    for refusal in dict.fromkeys(outcome.refused.values()):
        messages.error(request, refusal)


def _undo(request: HttpRequest, may: Access, issues: list[Issue]) -> None:
    try:
        undone = [it for it in issues if closings.undo(it, may.user)]
    except BadInput as error:
        messages.error(request, f"Not undone. {error}")
        return
    if undone:
        messages.info(
            request, f"Undone, for {decisions.named(undone)}. What was written on GitHub is being taken back."
        )
    if stayed := len(issues) - len(undone):
        messages.error(request, f"{stayed} issue{pluralize(stayed)} had been changed again since, and so stayed.")
