"""What an agent needs: the brief on a report, and its proposals."""

from datetime import datetime

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema, Status
from ninja.pagination import paginate

from reproductions.engine.export.proposals import proposal_of
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.models import Run
from triage.api.auth import SCOPED_TOO, Bearer
from triage.api.schemas import In, Pages, RunOut, Text
from triage.models import Proposal, Role
from triage.proposing import briefing, proposals, standing
from triage.proposing.brief import LONGER, LONGEST, SHORTEST
from triage.security.access import Access

router = Router(tags=["Proposals"], auth=SCOPED_TOO)


class ProposalIn(In):
    configurations: dict[str, Text] = Field(min_length=1, description="Each main.tf, by name: step1, step2 and so on.")
    steps: list[Step] = Field([], description="With none, they are chosen for you. Controls are always added.")


class ProposalOut(Schema):
    id: int
    by: str
    made_at: datetime
    is_the_verdict: bool
    scenario: Scenario
    run: RunOut = Field(alias="latest", description="Its last run that finished, or else its first.")

    @staticmethod
    def resolve_is_the_verdict(proposal: Proposal) -> bool:
        return proposal.latest.pk == proposal.issue.run_id


class BriefOut(Schema):
    text: str


@router.get("/reports/{pk}/brief", response=BriefOut)
def get_the_brief(request: HttpRequest, pk: int, most: int = LONGEST) -> BriefOut:
    """Markdown for an agent: the claim, what was tried or what shows it, and the masked thread.

    It is cut to about `most` characters.
    """
    if not SHORTEST <= most <= LONGER:
        raise BadInput(f"A brief can have {SHORTEST} to {LONGER} characters.")
    return BriefOut(text=briefing.for_issue(Access.of(request).issue(pk=pk), most))


@router.post("/reports/{pk}/proposals", response={202: RunOut})
def propose(request: HttpRequest, pk: int, body: ProposalIn) -> Run:
    """Then ask for the run until it has ended. Its result becomes the report's only if it is better."""
    issue = (may := Access.of(request)).issue_to_run(pk)
    assert may.token
    return proposals.submit(issue, proposal_of(body.configurations, body.steps), may.token).run


@router.get("/reports/{pk}/proposals", response=list[ProposalOut])
@paginate(Pages, page_size=20)
def list_proposals(request: HttpRequest, pk: int) -> QuerySet[Proposal]:
    """Newest first."""
    return proposals.of(Access.of(request).issue(pk=pk))


@router.delete("/reports/{pk}/proposals/{proposal_pk}", response={204: None}, auth=Bearer())
def set_a_proposal_aside(request: HttpRequest, pk: int, proposal_pk: int) -> Status[None]:
    """For a hit that is not the reported bug. It is deleted, with all that was found from it."""
    issue = (may := Access.of(request)).issue(Role.MAINTAINER, pk=pk)
    standing.set_aside(get_object_or_404(issue.proposals, id=proposal_pk), may.user)
    return Status(204, None)
