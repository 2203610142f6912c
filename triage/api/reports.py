"""Issues and submitted reports, by their id: reading, submitting, deciding, correcting and replying."""

from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict
from django.utils.http import urlencode
from ninja import Field, Router, Schema
from ninja.pagination import paginate

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import checked_source, source_of_repository
from triage.api.auth import SCOPED_TOO
from triage.api.scenarios import ScenarioIn
from triage.api.schemas import PAGE_SIZE, In, IssueOut, Pages, Text, afresh, whole
from triage.debug_logs import logs
from triage.deciding import choosing, decisions
from triage.editing import actions, notes, pasted
from triage.erasing import values
from triage.inbox.listing import ALL, Listing
from triage.models import Activity, GitHubJob, Issue, Reply, Role
from triage.reading import facts
from triage.reading.thread import parse_thread
from triage.replying import replies
from triage.security.access import Access

router = Router(tags=["Reports"])


class ReportIn(In):
    report: str = Field("", description="As `tfrepro read` takes it. A scenario with a symptom needs none.")
    provider: str | None = Field(None, description="Such as hashicorp/aws. Otherwise it is inferred.")
    provider_version: str | None = Field(None, description="To reproduce on, in place of the reported one.")
    scenario: ScenarioIn | None = None
    log: str = Field("", description="The text of a debug log. A large one can be uploaded afterwards instead.")


class DecisionIn(In):
    decision: Literal["accept", "decline", "ask", "reopen", "duplicate", "snooze", "assign"]
    original: Text = Field("", description="For a duplicate: 123, OWNER/NAME#123 or its address.")
    days: int = Field(7, ge=1, le=365, description="To snooze for.")
    assignee: Text | None = Field(None, description="An account's name, or null for nobody.")


class Decided(Schema):
    undo: UUID | None = Field(description="For /undo. Null if nothing changed.")


class NoteIn(In):
    note: Text = Field(pattern=r"\S", max_length=10_000)


class ThreadIn(In):
    title: Text
    posts: list[Text] = Field(description="The opening post, then each comment. An empty comment is deleted.")


class ValueIn(In):
    value: Text
    dry_run: bool = Field(False, description="Only say which issues have it.")


class Corrections(In):
    correct: dict[str, Any] = Field({}, description="Values by the names of facts.")
    withdraw: list[str] = []


class PostOut(Schema):
    author: str
    body: str


class SnippetOut(Schema):
    kind: str
    purpose: str
    post: int
    line: int
    text: str


class AttachmentOut(Schema):
    url: str
    is_due: bool
    fault: str
    log_fault: str = Field(description="Why its log has no API calls to replay.")


class ThreadOut(Schema):
    posts: list[PostOut]
    snippets: list[SnippetOut]
    links: list[AttachmentOut]


class ActivityOut(Schema):
    id: int
    made_at: datetime
    author: str | None = Field(None, alias="author.username")
    text: str
    note: str


class ReplyOut(Schema):
    state: str = Field(description="none, draft, sending or sent.")
    url: str
    sent_text: str
    fault: str
    draft: str
    labels_to_add: list[str]
    labels_to_remove: list[str]
    digest: str = Field(description="Give it back, to send this very draft.")


class ReplyIn(In):
    digest: str
    text: str | None = Field(None, description="In place of the draft's.")
    labels: list[str] | None = Field(None, description="Those of labels_to_add that are wanted. Otherwise all.")
    close_as: Reply.Closing | None = None


@router.get("/reports", response=list[IssueOut], auth=SCOPED_TOO)
@paginate(Pages, page_size=PAGE_SIZE)
def search(request: HttpRequest, q: str = "", tab: str = ALL, sort: str = "priority") -> QuerySet[Issue]:
    """As the inbox does, with its filter, tabs and orders."""
    listing = Listing(Access.of(request), QueryDict(urlencode({"q": q, "tab": tab, "sort": sort})))
    if listing.complaints:
        raise BadInput(listing.complaints[0])
    return whole(listing.may, listing.issues)


@router.post("/reports", response={201: IssueOut})
def submit(request: HttpRequest, body: ReportIn) -> Issue:
    """Then ask for it by its id until `is_busy` is false. Only its submitter and superusers see it."""
    (may := Access.of(request)).require_anywhere(Role.MAINTAINER)
    if body.scenario and not body.report and not (body.scenario.symptom and body.provider):
        raise BadInput("A scenario with no report needs a symptom and a provider.")
    thread = parse_thread(body.report or ("# A scenario" if body.scenario else ""))
    provider = checked_source(body.provider) if body.provider else source_of_repository(thread.repository or "")
    arrivals = logs.uploaded([SimpleUploadedFile("debug.log", body.log.encode(errors="replace"))]) if body.log else []
    options = body.scenario.options(Options(), None, bool(arrivals)) if body.scenario else None
    given = {"provider_version": body.provider_version, "kind": None if body.report else "bug"}
    with transaction.atomic():
        issue = pasted.paste(thread, provider, may.user, options, arrivals)
        if corrections := {name: facts.checked(name, value) for name, value in given.items() if value}:
            actions.correct(issue, may.user, corrections)
    return afresh(may, issue)


@router.get("/reports/{pk}", response=IssueOut, auth=SCOPED_TOO)
def get_report(request: HttpRequest, pk: int) -> Issue:
    may = Access.of(request)
    return afresh(may, may.listed_issue(pk=pk))


@router.get("/reports/{pk}/thread", response=ThreadOut, auth=SCOPED_TOO)
def get_thread(request: HttpRequest, pk: int) -> dict[str, Any]:
    """Its secrets are masked."""
    issue = Access.of(request).issue(pk=pk)
    posts = [issue, *issue.comments.filter(deleted=False)]
    return {"posts": posts, "snippets": issue.snippets.all(), "links": issue.attachments.exclude(url="")}


@router.put("/reports/{pk}/thread", response={202: IssueOut})
def edit_a_submitted_report(request: HttpRequest, pk: int, body: ThreadIn) -> Issue:
    may = Access.of(request)
    pasted.edit(issue := may.issue(Role.MAINTAINER, pk=pk), may.user, body.title, body.posts)
    return afresh(may, issue)


@router.delete("/reports/{pk}", response={204: None})
def delete_a_submitted_report(request: HttpRequest, pk: int) -> None:
    pasted.delete(Access.of(request).issue(Role.MAINTAINER, pk=pk))


@router.post("/erase", response=dict[str, list[int]])
def erase_a_value(request: HttpRequest, body: ValueIn) -> dict[str, list[int]]:
    """From all the issues that you maintain, and from tfrepro's comments on them. `reports` has their ids."""
    (may := Access.of(request)).require_anywhere(Role.MAINTAINER)
    return {"reports": [it.pk for it in (values.issues_with if body.dry_run else values.erase)(may, body.value)]}


@router.get("/reports/{pk}/timeline", response=list[ActivityOut])
@paginate(Pages, page_size=PAGE_SIZE)
def get_timeline(request: HttpRequest, pk: int) -> QuerySet[Activity]:
    may = Access.of(request)
    return may.activities(may.issue(pk=pk))


@router.post("/reports/{pk}/notes", response={201: ActivityOut})
def add_a_private_note(request: HttpRequest, pk: int, body: NoteIn) -> Activity:
    may = Access.of(request)
    return notes.leave(may.issue(Role.MAINTAINER, pk=pk), may.user, body.note)


@router.put("/reports/{pk}/notes/{note_pk}", response=ActivityOut)
def edit_your_note(request: HttpRequest, pk: int, note_pk: int, body: NoteIn) -> Activity:
    may = Access.of(request)
    return notes.edit(may, notes.found(may, pk, note_pk), body.note)


@router.delete("/reports/{pk}/notes/{note_pk}", response={204: None})
def delete_a_note(request: HttpRequest, pk: int, note_pk: int) -> None:
    may = Access.of(request)
    notes.delete(may, notes.found(may, pk, note_pk))


@router.post("/reports/{pk}/decision", response=Decided)
def decide(request: HttpRequest, pk: int, body: DecisionIn) -> Decided:
    may = Access.of(request)
    issues = [may.issue(Role.MAINTAINER, pk=pk)]
    match body.decision:
        case "duplicate":
            choice = choosing.duplicate(may, body.original, issues)
        case "snooze":
            choice = decisions.snooze(body.days)
        case "assign" if body.assignee:
            choice = choosing.assignment(may.colleagues().filter(username=body.assignee).first(), issues)
        case "assign":
            choice = decisions.assign(None)
        case name:
            choice = choosing.PLAIN[name]
    choosing.refuse_if_idle(choice, issues)
    return Decided(undo=decisions.decide(issues, choice, may.user))


@router.post("/undo/{batch}", response=dict[str, int])
def undo(request: HttpRequest, batch: UUID) -> dict[str, int]:
    may = Access.of(request)
    return {"undone": decisions.undo(may.undoable(batch), may.user)}


@router.patch("/reports/{pk}/facts", response={202: IssueOut})
def correct_facts(request: HttpRequest, pk: int, body: Corrections) -> Issue:
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    if unknown := {*body.correct, *body.withdraw} - set(facts.NAMES):
        raise BadInput(f"There is no fact {min(unknown)!r}. They are {', '.join(facts.NAMES)}.")
    actions.correct(
        issue, may.user, {name: facts.checked(name, it) for name, it in body.correct.items()}, body.withdraw
    )
    return afresh(may, issue)


def _reply(issue: Issue) -> ReplyOut:
    proposal, reply = replies.to_send(issue), Reply.objects.filter(issue=issue).first() or Reply(issue=issue)
    return ReplyOut(
        state=reply.state,
        url=reply.url,
        sent_text=reply.sent_body,
        fault=issue.github_jobs.filter(kind=GitHubJob.Kind.REPLY).values_list("fault", flat=True).first() or "",
        draft=proposal.text,
        labels_to_add=proposal.labels_to_add,
        labels_to_remove=proposal.labels_to_remove,
        digest=proposal.digest,
    )


@router.get("/reports/{pk}/reply", response=ReplyOut)
def preview_the_reply(request: HttpRequest, pk: int) -> ReplyOut:
    return _reply(Access.of(request).issue(Role.MAINTAINER, pk=pk))


@router.post("/reports/{pk}/reply", response={202: ReplyOut})
def send_the_reply(request: HttpRequest, pk: int, body: ReplyIn) -> ReplyOut:
    """This writes to GitHub."""
    may = Access.of(request)
    issue = may.issue(Role.MAINTAINER, pk=pk)
    replies.send(issue, may.user, body.digest, body.text, body.labels, body.close_as or "")
    return _reply(issue)


@router.delete("/reports/{pk}/reply", response={204: None})
def discard_a_reply_that_waits(request: HttpRequest, pk: int) -> None:
    may = Access.of(request)
    replies.discard(may.issue(Role.MAINTAINER, pk=pk), may.user)
