"""Previewing a reply and sending it. No other page writes to GitHub."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from triage.models import Connection, GitHubJob, Issue, Reply, Role
from triage.pages import display
from triage.replying import comment, replies
from triage.security.access import Access


def standing(issue: Issue) -> dict[str, Any]:
    """Of an issue's reply, for its page."""
    if not issue.repository:
        return {}
    return {
        "is_answerable": replies.is_answerable(issue),
        "reply": getattr(issue, "reply", None),
        "reply_job": issue.github_jobs.filter(kind=GitHubJob.Kind.REPLY).first(),
    }


def review(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue, typed, refusal = may.issue(Role.MAINTAINER, pk=pk), request.POST.get("text"), ""
    labels, closing = request.POST.getlist("label"), (request.POST or request.GET).get("closing", "")
    if request.method != "POST" and issue.run and issue.run.is_tentative:
        closing = ""  # a link from before it was only likely must not choose to close it
    if "discard" in request.POST:
        replies.discard(issue, may.user)
        return redirect(issue)
    if request.method == "POST" and "preview" not in request.POST:
        try:
            replies.send(issue, may.user, request.POST.get("digest", ""), typed or "", labels, closing)
            messages.info(request, "It is on its way to GitHub.")
            return redirect(issue)
        except BadInput as error:
            refusal = str(error)
    try:
        proposal = replies.proposal(issue)
    except BadInput as error:
        context = {"issue": issue, "refusal": str(error), "set_aside": typed}
        return render(request, "triage/reply.html", context, status=400 if request.method == "POST" else 200)
    assert issue.repository
    # Words that were written about other findings are kept in sight, but not in the way of being sent.
    is_current = typed is not None and request.POST.get("digest") == proposal.digest
    text = clean(typed) if typed is not None and is_current else proposal.text
    context = {
        "issue": issue,
        "refusal": refusal,
        "proposal": proposal,
        "text": text,
        "set_aside": None if is_current else typed,
        "preview": display.reply(replies.as_sent(text[: 2 * comment.LONGEST])),
        "labels": labels if is_current else proposal.labels_to_add,
        "closing": closing,
        "closings": [it for it in Reply.Closing if it != Reply.Closing.DUPLICATE or comment.original_of(issue)],
        "can_write": Connection.current().can_write_to(issue.repository),
        **standing(issue),
    }
    return render(request, "triage/reply.html", context, status=400 if refusal else 200)
