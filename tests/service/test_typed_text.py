"""Whatever a person types is masked before it is stored."""

import pytest

from tests.reports import issue_event
from tests.service.conftest import all_that_is_stored, take_in
from tests.service.editing import save, shown
from tests.service.helpers import Api
from triage.models import Issue
from triage.security import accounts

TOKEN = "ghp" + "_Zq8r41kLw0pXv7Ab3dEf6hIj9kLm2nOp5qRs"
FILE = f'resource "local_file" "f" {{\n  filename = "f"\n  content = "{TOKEN}"\n}}'


def in_the_editor(**fields):
    return lambda client, issue: save(client, issue, shown(client, issue) | fields)


def by_the_api(method, path, body):
    return lambda _, issue: Api(accounts.user_named(None)).send(method, path.format(f"/reports/{issue.pk}"), body)


def with_step(**fields):
    return {"configurations": {"step1": "locals {}"}, "steps": [{"action": "synthesise", **fields}]}


@pytest.mark.parametrize(
    "type_it",
    [
        lambda client, issue: client.post(f"/reports/{issue.pk}/notes/", {"note": f"Try {TOKEN}"}),
        lambda client, issue: client.post(f"/reports/{issue.pk}/facts/", {"unexplained": f"With {TOKEN}"}),
        lambda client, issue: accounts.create_token(accounts.user_named(None), TOKEN),
        in_the_editor(**{"configuration-0-text": FILE}),
        in_the_editor(output=f"Error: {TOKEN} is refused"),
        in_the_editor(**{"step-0-action": "plan", "step-0-file0_path": "a", "step-0-file0_value": TOKEN}),
        by_the_api("post", "{}/notes", {"note": TOKEN}),
        by_the_api("patch", "{}/facts", {"correct": {"unexplained": [TOKEN]}}),
        by_the_api("put", "{}/scenario", with_step(recorded=[{"attributes": {"password": TOKEN[4:]}}])),
        by_the_api("post", "/reports", {"report": "# A", "scenario": {"configurations": {"step1": FILE}}}),
    ],
)
def test_a_token_is_not_stored(maintainer, deliver, type_it):
    deliver(issue_event())
    type_it(maintainer, Issue.objects.get())
    take_in()
    stored = all_that_is_stored()
    assert TOKEN[4:] not in stored and "<masked " in stored
