"""Previewing a reply and sending it. No other page writes to GitHub."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from triage.models import Connection, GitHubJob, Issue, Reply, Role
from triage.pages import display
from triage.replying import comment, drafting, paragraphs, replies, wording, words
from triage.security.access import Access


def standing(issue: Issue) -> dict[str, Any]:
    """What an issue's page shows of its reply."""
    if not issue.repository:
        return {}
    return {
        "is_answerable": replies.is_answerable(issue),
        "reply": getattr(issue, "reply", None),
        "reply_job": issue.github_jobs.filter(kind=GitHubJob.Kind.REPLY).first(),
    }


@dataclass(frozen=True)
class Boxes:
    """What a person can type in: their own words, which go first, and the findings. Others' words are in neither."""

    words: str
    text: str

    @property
    def whole(self) -> str:
        return paragraphs.joined([self.words, self.text])[: 2 * drafting.LONGEST]


def _stored(issue: Issue, user: User, findings: str) -> Boxes:
    used, present = words.in_use(words.of(replies.of(issue)), findings), paragraphs.split(findings)
    on_top = [it for it in used if it.author == user and paragraphs.is_on_top(words.change_of(it), present)]
    within = [it for it in used if it not in on_top and (it.author == user or it.replaces)]
    return Boxes(paragraphs.joined(it.text for it in on_top), words.around(findings, within))


def _posted(request: HttpRequest, name: str) -> str:
    return clean(request.POST.get(name, "")).strip("\n").rstrip()


def review(request: HttpRequest, pk: int) -> HttpResponse:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    if request.method != "POST":
        return _page(request, issue)
    if "discard" in request.POST:
        replies.discard(issue, may.user)
        return redirect(issue)
    if "remove" in request.POST:
        return _remove(request, issue)
    typed = Boxes(_posted(request, "words"), _posted(request, "text"))
    if "preview" in request.POST or "insert" in request.POST:
        return _page(request, issue, typed)
    labels, closing = request.POST.getlist("label"), request.POST.get("closing", "")
    try:
        replies.send(issue, may.user, request.POST.get("digest", ""), typed.whole, labels, closing)
    except BadInput as error:
        return _page(request, issue, typed, str(error))
    messages.info(request, "It is on its way to GitHub.")
    if masked := words.masked_lines(typed.whole, replies.of(issue).draft):
        messages.error(request, f"Something that you wrote looks like a secret, and was masked: {masked[0][:200]}")
    return redirect(issue)


def _remove(request: HttpRequest, issue: Issue) -> HttpResponse:
    chosen = request.POST["remove"]
    try:
        replies.remove_words(issue, Access.of(request).user, int(chosen) if chosen[:18].isdecimal() else 0)
    except BadInput as error:
        messages.error(request, str(error))
    return redirect("reply", issue.pk)


def _page(request: HttpRequest, issue: Issue, typed: Boxes | None = None, refusal: str = "") -> HttpResponse:
    user = Access.of(request).user
    try:
        proposal = replies.to_send(issue)
    except BadInput as error:
        context = {"issue": issue, "refusal": str(error), "set_aside": typed and typed.whole}
        context["written"] = _written(issue, user, None)
        return render(request, "triage/reply.html", context, status=400 if typed else 200)
    assert issue.repository
    stored, is_current = _stored(issue, user, proposal.findings), request.POST.get("digest") == proposal.digest
    boxes, set_aside = (typed or stored, "") if is_current or not typed else _carried_over(request, typed, stored)
    saved = wording.on_offer(issue, proposal.findings)
    if "insert" in request.POST and (chosen := saved.get(request.POST.get("saved", ""))):
        boxes = Boxes(paragraphs.joined([boxes.words, "" if chosen[1] in boxes.words else chosen[1]]), boxes.text)
    closing = (request.POST or request.GET).get("closing", "")
    if not typed and issue.run and issue.run.is_tentative:
        closing = ""  # a link from before it was only likely must not choose to close it
    previewed = replies.preview(issue, user, proposal, boxes.whole) if typed else words.as_sent(proposal.text)
    context = {
        "issue": issue,
        "refusal": refusal,
        "proposal": proposal,
        "boxes": boxes,
        "stored_words": stored.words,
        "text_mark": paragraphs.digest(stored.text),
        "set_aside": set_aside,
        "saved": {key: title for key, (title, _) in saved.items()},
        "written": _written(issue, user, proposal.findings),
        "preview": display.reply(previewed),
        "masked_lines": words.masked_lines(boxes.whole, proposal.findings)[: comment.MOST_LISTED],
        "labels": request.POST.getlist("label") if is_current else proposal.labels_to_add,
        "closing": closing,
        "closings": [it for it in Reply.Closing if it != Reply.Closing.DUPLICATE or comment.original_of(issue)],
        "can_write": Connection.current().can_write_to(issue.repository),
        **standing(issue),
    }
    return render(request, "triage/reply.html", context, status=400 if refusal else 200)


def _carried_over(request: HttpRequest, typed: Boxes, stored: Boxes) -> tuple[Boxes, str]:
    """Moves what was typed into a reply that changed meanwhile. Also gives typed findings that no longer fit."""
    known = paragraphs.split(paragraphs.joined([_posted(request, "stored_words"), typed.words]))
    from_another_tab = [it for it in paragraphs.split(stored.words) if it not in known]
    own, mark = paragraphs.joined([*from_another_tab, typed.words]), request.POST.get("text_mark")
    if mark == paragraphs.digest(stored.text):
        return Boxes(own, typed.text), ""
    return Boxes(own, stored.text), "" if mark == paragraphs.digest(typed.text) else typed.text


def _written(issue: Issue, user: User, findings: str | None) -> list[dict[str, Any]]:
    """All that people have written, and what has become of it."""
    reply = replies.of(issue)
    stored = words.of(reply)
    used = words.in_use(stored, reply.draft if findings is None else findings)
    return [
        {
            "words": it,
            "is_used": it in used,
            "is_posted": it.text in reply.sent_body,
            "may_remove": replies.may_remove(user, issue, it),
        }
        for it in stored
        if it.text or it in used
    ]
