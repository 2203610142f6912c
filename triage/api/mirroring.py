"""What decisions mean on GitHub, and an issue's writes there."""

from typing import Literal

from django.http import HttpRequest
from ninja import Field, Router, Schema

from triage.api.repositories import ONE
from triage.api.schemas import In, Text
from triage.deciding import mappings, previews
from triage.models import DecisionMapping, GitHubJob, Issue, Role
from triage.security.access import Access

router = Router(tags=["Decisions on GitHub"])


class Mapping(In):
    """What is left out stays as it is. An empty label is none, and an empty reason leaves the issue open."""

    mode: DecisionMapping.Mode | None = None
    accept_label: Text | None = None
    decline_label: Text | None = None
    duplicate_label: Text | None = None
    ask_label: Text | None = None
    triage_label: Text | None = Field(None, description="Each decision removes it.")
    decline_closes_as: Literal["not_planned", "completed", ""] | None = None
    duplicate_closes_as: Literal["duplicate", "not_planned", ""] | None = None
    logins: dict[Text, Text] | None = Field(None, description="Names on GitHub, by account. It replaces them all.")


class WriteOut(Schema):
    does: str
    state: str


class WritesOut(Schema):
    writes: list[WriteOut] = Field(description="Oldest first. Those that are `held` wait to be sent.")
    digest: str
    fault: str


class Approval(In):
    digest: Text = Field(description="Of the writes that were read.")


def _mapping(request: HttpRequest, owner: str, name: str) -> DecisionMapping:
    return DecisionMapping.of(Access.of(request).repository(f"{owner}/{name}", Role.ADMINISTRATOR))


@router.get(f"{ONE}/decisions", response=Mapping)
def get_what_decisions_mean(request: HttpRequest, owner: str, name: str) -> DecisionMapping:
    return _mapping(request, owner, name)


@router.patch(f"{ONE}/decisions", response=Mapping)
def change_what_decisions_mean(request: HttpRequest, owner: str, name: str, body: Mapping) -> DecisionMapping:
    mapping = _mapping(request, owner, name)
    for field, value in body.model_dump(exclude_none=True).items():
        setattr(mapping, field, value)
    mappings.save(mapping)
    return mapping


def _writes(issue: Issue) -> WritesOut:
    return WritesOut(
        writes=[WriteOut(does=str(it), state=it.state) for it in issue.writes.select_related("original")],
        digest=previews.Preview.of(issue).digest,
        fault=issue.github_jobs.filter(kind=GitHubJob.Kind.WRITE).values_list("fault", flat=True).first() or "",
    )


@router.get("/reports/{pk}/writes", response=WritesOut)
def list_writes(request: HttpRequest, pk: int) -> WritesOut:
    return _writes(Access.of(request).issue(Role.MAINTAINER, pk=pk))


@router.post("/reports/{pk}/writes", response={202: WritesOut})
def send_the_held_writes(request: HttpRequest, pk: int, body: Approval) -> WritesOut:
    may = Access.of(request)
    previews.send(issue := may.issue(Role.MAINTAINER, pk=pk), may.user, body.digest)
    return _writes(issue)


@router.delete("/reports/{pk}/writes", response={204: None})
def discard_the_held_writes(request: HttpRequest, pk: int) -> None:
    may = Access.of(request)
    previews.discard(may.issue(Role.MAINTAINER, pk=pk), may.user)
