"""Decisions, from an issue's page or on several rows of the inbox, and undoing them.

The inbox's script sends its forms with `live`. It is answered with the inbox at once, and not with a redirect.
"""

import re
import time
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize

from reproductions.engine.model.errors import BadInput
from triage.deciding import choosing, decisions, staleness
from triage.inbox.listing import Listing
from triage.issues import queueing
from triage.mirroring import writes
from triage.models import Issue, Role, Write
from triage.pages.inbox import render_inbox
from triage.pages.issue import render_issue
from triage.pages.posting import takes_a_form
from triage.security.access import Access

MOST_AT_ONCE = 200
_SNOOZES = {f"snooze-{days}": days for days in (1, 7, 30)}


@takes_a_form
def decide_one(request: HttpRequest, pk: int) -> HttpResponse:
    may, listing = Access.of(request), Listing.behind(request)
    following = listing.after(may.issue(Role.MAINTAINER, pk=pk))
    try:
        with transaction.atomic():
            issue = may.issue(Role.MAINTAINER, pk=pk)
            choice = _choice(request, [issue])
            _decide(request, [issue], choice, from_inbox=False)
    except BadInput as error:
        return render_issue(request, may.issue(pk=pk), status=400, **_refusal(request, error))
    listing.remember(request)
    return redirect((following or listing.address) if choice.moves_on else issue)


@takes_a_form
def decide_several(request: HttpRequest) -> HttpResponse:
    may, listing, undo = Access.of(request), Listing.behind(request), None
    ids = {int(it) for it in request.POST.getlist("issue")[:MOST_AT_ONCE] if re.fullmatch(r"[0-9]{1,18}", it)}
    wanted = may.issues(Role.MAINTAINER).filter(pk__in=ids)
    try:
        with transaction.atomic():
            if not (issues := list(wanted.select_related("run").defer("body", "run__claim", "run__result"))):
                raise BadInput("Not done: it is gone, or not yours to decide." if ids else "Tick some issues first.")
            if request.POST.get("action") == "run":
                _refuse_if_stale(request, issues)
                messages.info(request, f"{queueing.run_again(wanted, may.user)} queued to run again.")
            else:
                undo = _decide(request, issues, _choice(request, issues), from_inbox=True)
    except BadInput as error:
        return render_inbox(request, listing, status=400, about=ids, ticked=ids, **_refusal(request, error))
    if skipped := len(ids) - len(issues):
        messages.error(request, f"{skipped} skipped: gone, or not yours to decide.")
    if "live" in request.POST:
        return render_inbox(request, listing, status=200, about=ids, undo=undo)
    return redirect(listing.address)


def _decide(
    request: HttpRequest, issues: list[Issue], choice: decisions.Choice, from_inbox: bool
) -> dict[str, Any] | None:
    """Gives the offer to undo it. The second half of a double click changes nothing, and leaves the first one's."""
    if not (batch := decisions.decide(issues, choice, Access.of(request).user)):
        messages.info(request, f"Nothing changed for {decisions.named(issues)}: that was so already.")
        return None
    replaced = {it.get_decision_display() for it in issues if it.decision != choice.fields.get("decision", it.decision)}
    replacing = " and ".join(f"“{it}”" for it in sorted(replaced) if it)
    text = f"You {decisions.about(choice.text, issues)}." + (f" That replaces {replacing}." if replacing else "")
    text += _on_github(batch, issues)
    undo = {"batch": str(batch), "text": text, "from_inbox": from_inbox, "issue": issues[0].pk, "at": time.time()}
    request.session["undo"] = undo
    return undo


def _on_github(batch: UUID, issues: list[Issue]) -> str:
    approved = Write.objects.filter(batch=batch, state=Write.State.WAITING)
    if len(issues) > 1:
        return " That goes to GitHub too." if approved.exists() else ""
    return f" On GitHub, tfrepro will {what}." if (what := writes.still_to_do(approved)) else ""


def _refusal(request: HttpRequest, error: BadInput) -> dict[str, Any]:
    """The context for a refused decision. It offers no Undo, which would be about an earlier one."""
    asks_again = request.POST.get("action") == "duplicate" and not isinstance(error, staleness.Stale)
    return {"not_decided": str(error), "asks_for_the_original": asks_again, "undo": None}


def _choice(request: HttpRequest, issues: list[Issue]) -> decisions.Choice:
    """The choice that was posted. If the issues have changed, that is told before any other fault."""
    try:
        choice = _asked_for(request, issues)
    except BadInput:
        _refuse_if_stale(request, issues)
        raise
    _refuse_if_stale(request, issues, choice)
    choosing.refuse_if_idle(choice, issues)
    return choice


def _refuse_if_stale(request: HttpRequest, issues: list[Issue], choice: decisions.Choice | None = None) -> None:
    staleness.refuse_if_stale(issues, request.POST.getlist("seen"), Access.of(request).user, choice)


def _asked_for(request: HttpRequest, issues: list[Issue]) -> decisions.Choice:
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
    may, listing = Access.of(request), Listing.behind(request)
    request.session.pop("undo", None)
    activities, refusal = may.undoable(batch), ""
    try:
        if kept := len(activities) - decisions.undo(activities, may.user):
            refusal = f"{kept} issue{pluralize(kept)} had been changed again since, and so stayed."
        elif not activities:
            refusal = "There was nothing left to undo."
    except BadInput as error:
        refusal = f"Not undone. {error}"
    if refusal:
        messages.error(request, refusal)
    else:
        messages.info(request, f"Undone, for {decisions.named([it.issue for it in activities])}.")
    if "live" in request.POST:
        about = may.issues().filter(activities__batch=batch).values_list("pk", flat=True)
        return render_inbox(request, listing, status=409 if refusal else 200, about=set(about))
    return redirect(listing.address if len(activities) != 1 or "inbox" in request.POST else activities[0].issue)
