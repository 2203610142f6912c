from django.contrib import messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from reproductions import queues, runs
from reproductions.engine.pasted import clean
from reproductions.engine.profile import source_of_repository
from reproductions.engine.types import Verdict
from reproductions.engine.wording import label
from triage import display, intake
from triage.forms import FactsForm, ReportForm
from triage.models import Issue
from triage.samples import SAMPLES


def shown_issues() -> QuerySet[Issue]:
    return Issue.objects.exclude(state=Issue.State.DELETED).select_related("repository", "run")


@require_safe
def inbox(request: HttpRequest) -> HttpResponse:
    query, verdict = clean(request.GET.get("q", "")).strip()[:200], clean(request.GET.get("verdict", ""))
    newest_first = request.GET.get("sort") == "newest"
    issues = shown_issues().order_by(*([] if newest_first else ["-state", "-priority"]), "-received_at", "-pk")
    for word in query.split():
        number = Q(number=word.lstrip("#")) if word.lstrip("#").isdecimal() else Q()
        issues = issues.filter(Q(title__icontains=word) | Q(body__icontains=word) | number)
    counts = dict(issues.order_by().values_list("run__verdict").annotate(Count("pk")))
    tabs = [("", "All", sum(counts.values())), *((it.value, label(it), counts[it]) for it in Verdict if it in counts)]
    shown = (issues.filter(run__verdict=verdict) if verdict else issues).defer("body", "run__claim", "run__result")
    page = Paginator(shown, 50).get_page(request.GET.get("page"))
    context = {"page": page, "tabs": tabs, "query": query, "verdict": verdict, "newest_first": newest_first}
    return render(request, "triage/inbox.html", context)


def try_report(request: HttpRequest) -> HttpResponse:
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        thread = form.cleaned_data["report"]
        provider = form.cleaned_data["provider"] or source_of_repository(thread.repository or "")
        return redirect(intake.paste(thread, provider))
    context = {"form": form, "samples": SAMPLES}
    return render(request, "triage/try.html", context, status=400 if form.is_bound else 200)


@require_safe
def github_issue(request: HttpRequest, owner: str, name: str, number: int) -> HttpResponse:
    issue = get_object_or_404(shown_issues(), repository__full_name__iexact=f"{owner}/{name}", number=number)
    return _issue_page(request, issue)


@require_safe
def pasted_report(request: HttpRequest, pk: int) -> HttpResponse:
    issue = get_object_or_404(shown_issues(), pk=pk)
    return redirect(issue) if issue.repository else _issue_page(request, issue)


def _issue_page(request: HttpRequest, issue: Issue) -> HttpResponse:
    context = {
        "issue": issue,
        "run": issue.run,
        "result": issue.run.outcome if issue.run else None,
        "edit": issue.edits.select_related("author").first(),
        "thread": display.thread(issue),
        "facts": display.facts(issue),
        "suggestions": issue.suggestions.select_related("other__repository", "other__run"),
        "earlier_runs": issue.runs.exclude(pk=issue.run_id or 0).order_by("-pk")[:20],
    }
    return render(request, "triage/issue.html", context)


@require_safe
def progress(request: HttpRequest, pk: int) -> HttpResponse:
    issue = get_object_or_404(shown_issues(), pk=pk)
    # The page is out of date once there is a verdict, and when the reading that it awaited is done.
    is_outdated = not issue.is_busy or ("reading" in request.GET and not issue.needs_reading)
    if is_outdated:
        # Its labels and priority are a moment behind, if a worker is there to see to them.
        is_soon_assessed = issue.needs_assessing and queues.all_served(queues.workers() or [])
        return HttpResponse(status=204) if is_soon_assessed else HttpResponseClientRefresh()
    return render(request, "triage/_progress.html", {"issue": issue, "run": issue.run})


def correct_facts(request: HttpRequest, pk: int) -> HttpResponse:
    issue = get_object_or_404(shown_issues().exclude(facts__isnull=True), pk=pk)
    assert issue.facts and isinstance(request.user, User)
    if withdrawn := request.POST.get("withdraw"):
        intake.correct(issue, request.user, {}, [clean(withdrawn)])
        return redirect(issue)
    form = FactsForm(issue.facts, request.POST if request.method == "POST" else None)
    if form.is_valid():
        intake.correct(issue, request.user, form.cleaned_data)
        return redirect(issue)
    context = {"issue": issue, "form": form, "corrections": issue.corrections.select_related("author")}
    return render(request, "triage/correct.html", context, status=400 if form.is_bound else 200)


@require_POST
def run_again(request: HttpRequest, pk: int) -> HttpResponse:
    issue = get_object_or_404(shown_issues(), pk=pk)
    intake.run_again(Issue.objects.filter(pk=issue.pk))
    return redirect(issue)


@require_POST
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    issue = get_object_or_404(shown_issues(), pk=pk)
    if not runs.cancel(issue.runs.all()):
        messages.info(request, "There was no run to cancel.")
    return redirect(issue)
