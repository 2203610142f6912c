"""Pasting a report, and changing or deleting it afterwards."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import source_of_repository
from triage.editing import pasted
from triage.models import Role
from triage.pages.forms import ReportForm
from triage.samples import SAMPLES
from triage.security.access import Access


def try_report(request: HttpRequest) -> HttpResponse:
    (may := Access.of(request)).require_anywhere(Role.MAINTAINER)
    form = ReportForm(request.POST if request.method == "POST" else None, request.FILES or None, label_suffix="")
    if form.is_valid():
        thread = form.cleaned_data["report"]
        provider = form.cleaned_data["provider"] or source_of_repository(thread.repository or "")
        return redirect(pasted.paste(thread, provider, may.user, arrivals=form.cleaned_data["log"]))
    context = {"form": form, "samples": SAMPLES}
    return render(request, "triage/try.html", context, status=400 if form.is_bound else 200)


def change_report(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue, fault = may.issue(Role.MAINTAINER, pk=pk), ""
    title, posts = issue.title, [issue.body, *issue.comments.values_list("body", flat=True)]
    if issue.repository:
        return redirect(issue)
    if "delete" in request.POST:
        pasted.delete(issue)
        messages.info(request, "The report was deleted, with its runs and notes.")
        return redirect("inbox")
    if request.method == "POST":
        title, posts = request.POST.get("title", ""), request.POST.getlist("post")
        try:
            pasted.edit(issue, may.user, title, posts)
        except BadInput as error:
            fault = str(error)
        else:
            return redirect(issue)
    context = {"issue": issue, "title": title, "posts": posts, "fault": fault}
    return render(request, "triage/change_report.html", context, status=400 if fault else 200)
