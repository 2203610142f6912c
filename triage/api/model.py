"""The language model's part in a report."""

from django.http import HttpRequest
from ninja import Router

from triage.models import Role
from triage.proposing.consulting import consultations
from triage.proposing.consulting.account import Account, account_of
from triage.security.access import Access

router = Router(tags=["Proposals"])


@router.get("/reports/{pk}/model", response=Account)
def get_what_the_model_tried(request: HttpRequest, pk: int) -> Account:
    return account_of(Access.of(request).issue(pk=pk))


@router.post("/reports/{pk}/model", response={202: Account})
def ask_the_model(request: HttpRequest, pk: int) -> Account:
    """It is sent the masked thread. A pasted report is sent only in this way."""
    may = Access.of(request)
    consultations.ask(issue := may.issue(Role.MAINTAINER, pk=pk), may.user)
    return account_of(issue)
