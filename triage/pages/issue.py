"""An issue's page, and what is done from it."""

from dataclasses import dataclass
from datetime import datetime

from django.contrib import messages
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from django_htmx.http import reselect, reswap, retarget

from reproductions import queues
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.searched import LONGER
from reproductions.engine.model.text import clean
from reproductions.models import Run
from triage.editing import actions, edits
from triage.inbox.listing import Listing
from triage.issues import queueing, verdicts
from triage.models import Activity, Issue, Role, Snippet
from triage.pages import audits, calls, display, fix, follow_ups, news, proposals, reply
from triage.pages.forms import FactsForm, NoteForm
from triage.pages.posting import takes_a_form
from triage.proposing.consulting import consultations
from triage.proposing.consulting.account import account_of
from triage.reading.snippets import Kind
from triage.security.access import WITHHELD, Access

MOST_MOMENTS = 100


@require_safe
def github_issue(request: HttpRequest, owner: str, name: str, number: int) -> HttpResponse:
    may = Access.of(request)
    return render_issue(request, may.listed_issue(repository=may.repository(f"{owner}/{name}"), number=number))


@require_safe
def pasted_report(request: HttpRequest, pk: int) -> HttpResponse:
    issue = Access.of(request).listed_issue(pk=pk)
    return redirect(issue) if issue.repository else render_issue(request, issue)


def render_issue(request: HttpRequest, issue: Issue, status: int = 200, **more: object) -> HttpResponse:
    may = Access.of(request)
    if issue.pk in may.withheld:
        shown = {"issue": issue, "thread": display.thread(issue), "why": WITHHELD}
        return render(request, "triage/issue_withheld.html", shown, status=status)
    tests = Prefetch("snippets", Snippet.objects.filter(kind=Kind.TESTS), to_attr="test_runs")
    context = {
        # First, so that what changes while the rest is read counts as news.
        "marks": {part: mark(may, issue) for part, mark in news.MARKS.items()},
        "issue": issue,
        "run": issue.run,
        "result": issue.run.outcome if issue.run else None,
        "may_act": may.holds(Role.MAINTAINER, issue),
        "may_administer": may.holds(Role.ADMINISTRATOR, issue),
        "longer": LONGER,
        "colleagues": may.colleagues(issue),
        "listing": Listing.behind(request),
        "edit": edits.behind_the_verdict(issue),
        "thread": display.thread(issue),
        "facts": display.facts(issue),
        "suggestions": may.suggestions().filter(issue=issue).select_related("other__run"),
        "original": may.issues().filter(pk=issue.duplicate_of_id or 0).select_related("repository").first(),
        "duplicates": may.issues().filter(duplicate_of=issue).select_related("repository")[:20],
        "pull_requests": news.closing(may, issue).select_related("repository").prefetch_related(tests)[:10],
        "timeline": _timeline(may, issue),
        "note_form": NoteForm(),
        "attachments": issue.attachments.exclude(url="").defer("configuration", "log"),
        **reply.standing(issue),
        **follow_ups.context(issue),
        **proposals.context(issue),
        **_model_context(issue),
        **calls.context(issue),
        **audits.context(issue),
        **fix.context(may, issue),
    }
    return render(request, "triage/issue.html", context | more, status=status)


@dataclass(frozen=True)
class Moment:
    at: datetime
    activity: Activity | None = None
    run: Run | None = None


def _timeline(may: Access, issue: Issue) -> list[Moment]:
    ended = issue.runs.exclude(ended_at=None).defer("claim", "result", "finding").order_by("-pk")
    moments = [Moment(it.made_at, activity=it) for it in may.activities(issue).reverse()[:MOST_MOMENTS]]
    moments += [Moment(it.ended_at or it.created_at, run=it) for it in ended[:MOST_MOMENTS]]
    return sorted(moments, key=lambda moment: moment.at)


@require_safe
def progress(request: HttpRequest, pk: int) -> HttpResponse:
    issue = Access.of(request).issue(pk=pk)
    # The page is out of date once there is a verdict, and when the reading that it awaited is done.
    if not issue.is_busy or ("reading" in request.GET and not issue.needs_reading):
        # Its labels and priority are a moment behind, if a worker is there to see to them.
        if issue.needs_assessing and queues.all_served(queues.workers() or []):
            return HttpResponse(status=204)
        return _new_findings(request, issue)
    if request.GET.get("seen") == display.progress_mark(issue):
        return HttpResponse(status=204)
    return render(request, "triage/_progress.html", {"issue": issue, "run": issue.run})


@require_safe
def any_news(request: HttpRequest, pk: int) -> HttpResponse:
    issue = (may := Access.of(request)).issue(pk=pk)
    if not request.headers.get("HX-Request") or (part := request.GET.get("part", "")) not in news.MARKS:
        return redirect(issue)
    if request.GET.get("seen") == news.MARKS[part](may, issue):
        return HttpResponse(status=204)
    return _new_findings(request, issue) if part == "findings" else render_issue(request, issue)


@require_safe
def proposals_progress(request: HttpRequest, pk: int) -> HttpResponse:
    issue = (may := Access.of(request)).issue(pk=pk)
    if not request.headers.get("HX-Request"):
        return redirect(issue)
    if issue.is_busy or request.GET.get("verdict") != str(issue.run_id):
        return _new_findings(request, issue)
    if request.GET.get("seen") == proposals.mark(issue):
        return HttpResponse(status=204)
    context = {"issue": issue, "may_act": may.holds(Role.MAINTAINER, issue), "is_an_update": True}
    return render(request, "triage/_proposals.html", context | proposals.context(issue))


def _model_context(issue: Issue) -> dict[str, object]:
    return {"model": (account := account_of(issue)), "model_mark": display.mark_of([issue.run_id, repr(account)])}


def the_model(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER if request.method == "POST" else Role.VIEWER, pk=pk)
    if request.method == "POST":
        try:
            consultations.ask(issue, may.user)
        except BadInput as error:
            messages.error(request, str(error))
    elif request.headers.get("HX-Request"):
        is_seen = request.GET.get("seen") == _model_context(issue)["model_mark"]
        return HttpResponse(status=204) if is_seen else _new_findings(request, issue)
    return redirect(issue)


def _new_findings(request: HttpRequest, issue: Issue) -> HttpResponse:
    return reswap(reselect(retarget(render_issue(request, issue), "#findings"), "#findings"), "outerHTML")


def correct_facts(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    if not (issue := may.issue(Role.MAINTAINER, pk=pk)).facts:
        raise Http404("It has not been read yet.")
    if withdrawn := request.POST.get("withdraw"):
        actions.correct(issue, may.user, {}, [clean(withdrawn)])
        return redirect(issue)
    form = FactsForm(issue.facts, request.POST if request.method == "POST" else None)
    if form.is_valid():
        actions.correct(issue, may.user, form.cleaned_data)
        return redirect(issue)
    context = {"issue": issue, "form": form, "corrections": issue.corrections.select_related("author")}
    return render(request, "triage/correct.html", context, status=400 if form.is_bound else 200)


@takes_a_form
def run_again(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    queueing.run_again(Issue.objects.filter(pk=issue.pk), may.user)
    return redirect(issue)


@takes_a_form
def search_longer(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    try:
        verdicts.search_longer(issue, may.user)
    except BadInput as error:
        messages.error(request, str(error))
    return redirect(issue)


@takes_a_form
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue, run = may.issue(Role.MAINTAINER, pk=pk), request.POST.get("run", "")[:18]
    if not actions.cancel(issue, may.user, run_id := int(run) if run.isdecimal() else None):
        messages.info(request, "There was no run to cancel.")
    # A build's run belongs to the issue that it checks, and is shown with the pull request.
    checks = may.issues().filter(fix_checks__build__runs=run_id) if run_id else Issue.objects.none()
    return redirect(checks.first() or issue)
