"""Decisions, from an issue's page or on several rows of the inbox, and undoing them."""

import re
import time
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize

from reproductions.engine.model.errors import BadInput
from triage.issues import choosing, decisions, intake
from triage.issues.listing import PAGE_SIZE, Listing
from triage.models import Activity, Issue, Role
from triage.pages.inbox import render_inbox
from triage.pages.issue import render_issue
from triage.pages.posting import takes_a_form
from triage.security.access import Access

_SNOOZES = {f"snooze-{days}": days for days in (1, 7, 30)}


@takes_a_form
def decide_one(request: HttpRequest, pk: int) -> HttpResponse:
    issue = Access.of(request).issue(Role.MAINTAINER, pk=pk)
    listing = Listing.behind(request)
    following = listing.after(issue)
    try:
        choice = _decide(request, [issue])
    except BadInput as error:
        return render_issue(request, issue, status=400, refusal=str(error))
    listing.remember(request)
    return redirect((following or listing.address) if choice.moves_on else issue)


@takes_a_form
def decide_several(request: HttpRequest) -> HttpResponse:
    may, listing = Access.of(request), Listing.behind(request)
    given = request.POST.getlist("issue")[:PAGE_SIZE] or request.POST.getlist("focused")
    ids = {int(it) for it in given if re.fullmatch(r"[0-9]{1,18}", it)}
    issues = may.issues(Role.MAINTAINER).filter(pk__in=ids)
    try:
        if not issues:
            raise BadInput("Those are gone, or not yours to decide." if ids else "Tick one or more issues first.")
        if request.POST.get("action") == "run":
            messages.info(request, f"{intake.run_again(issues, may.user)} queued to run again.")
        else:
            _decide(request, list(issues))
    except BadInput as error:
        return render_inbox(request, listing, status=400, refusal=str(error), ticked=ids)
    if skipped := len(ids) - len(issues):
        messages.info(request, f"{skipped} skipped: gone, or not yours to decide.")
    return redirect(listing.address)


def _decide(request: HttpRequest, issues: list[Issue]) -> decisions.Choice:
    user, choice, seen = Access.of(request).user, _choice(request, issues), request.POST.get("seen", "")
    unseen = Activity.objects.filter(issue__in=issues, pk__gt=seen) if re.fullmatch(r"[0-9]{1,18}", seen) else None
    if unseen and (other := unseen.exclude(batch=None).exclude(author=user).exclude(author=None).last()):
        done = f"{other.author} {_about(other.text, [other.issue])}"
        raise BadInput(f"Not done: since you opened this page, {done}. Decide again to overrule that.")
    # The second half of a double click changes nothing, and must leave the first to be undone.
    if batch := decisions.decide(issues, choice, user):
        text, from_inbox = f"You {_about(choice.text, issues)}.", "focused" in request.POST
        request.session["undo"] = {"batch": str(batch), "text": text, "from_inbox": from_inbox, "at": time.time()}
    return choice


def _about(text: str, issues: list[Issue]) -> str:
    what = f"“{issues[0].title[:70] or issues[0]}”" if len(issues) == 1 else f"{len(issues)} issues"
    return text.replace(" it", f" {what}", 1)


def _choice(request: HttpRequest, issues: list[Issue]) -> decisions.Choice:
    may, action = Access.of(request), request.POST.get("action", "")
    if action in choosing.PLAIN:
        return choosing.PLAIN[action]
    if action in _SNOOZES:
        return decisions.snooze(_SNOOZES[action])
    if action == "duplicate":
        return choosing.duplicate(may, request.POST.get("original", ""), issues)
    if not (assigned := re.fullmatch(r"assign-([0-9]{0,18})", action)):
        raise BadInput("That is not a decision.")
    if not assigned[1]:
        return decisions.assign(None)
    return choosing.assignment(may.colleagues().filter(pk=assigned[1]).first(), issues)


@takes_a_form
def undo(request: HttpRequest, batch: UUID) -> HttpResponse:
    may = Access.of(request)
    request.session.pop("undo", None)
    activities = may.undoable(batch)
    try:
        if kept := len(activities) - decisions.undo(activities, may.user):
            messages.info(request, f"{kept} issue{pluralize(kept)} had been changed again since, and so stayed.")
        else:
            messages.info(request, "Undone." if activities else "There was nothing left to undo.")
    except BadInput as error:
        messages.error(request, f"Not undone. {error}")
    is_from_the_inbox = len(activities) != 1 or "inbox" in request.POST
    return redirect(Listing.behind(request).address if is_from_the_inbox else activities[0].issue)
