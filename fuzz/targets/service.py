"""What reaches the service's database. These targets need the rows that `install` makes."""

import json
from contextlib import contextmanager

from django.db import transaction
from django.test import RequestFactory

from fuzz.targets.base import json_of, target, text_of
from fuzz.targets.seeds import REPORTS
from reproductions.engine.model.errors import BadInput
from tests.reports import LOCAL_REPOSITORY, comment_event, issue_event, signed
from triage import repositories
from triage.inbox import filters
from triage.ingest import commands, webhook
from triage.models import Delivery, Issue, Repository
from triage.operations import control_worker
from triage.reading.thread import commands_in
from triage.replying.quoting import fenced
from triage.security import accounts


def install():
    accounts.user_named(None)
    repositories.register(LOCAL_REPOSITORY)
    for number, text in enumerate(REPORTS, 1):
        deliver("issues", json.dumps(issue_event(text, number=number)).encode())


def deliver(event, body):
    body, headers = signed(body, Repository.objects.get().webhook_secret, event)
    response = webhook.receive(RequestFactory().post("/", body, "application/json", headers=headers))
    assert response.status_code in (202, 400, 403)
    while control_worker.take_next():
        pass


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@target(
    'verdict:none -label:bug* "a b" #7 -word',
    "repo:local author:ann assignee:me version:v2.2.2 reply:none run:queued",
    tries=60,
)
def inbox_filter(data):
    """A filter finds no issue twice, and one more word never finds more."""

    def found_by(text):
        return list(filters.filtered(Issue.objects.all(), text, accounts.user_named(None)).values_list("pk"))

    found = found_by(text := data.decode(errors="replace"))
    assert len(set(found)) == len(found)
    assert set(found_by(f"local {text}")) <= set(found)


@target(
    "/tfrepro run",
    "a\n/tfrepro run 2.2.3\n```\n/tfrepro bisect\n```\n/tfrepro minimize",
    "/tfrepro duplicate of #2",
    tries=30,
)
def command(data):
    """Any command is obeyed or refused, and none is taken from a quotation or a block of code."""
    text = text_of(data)
    assert not commands_in("> " + text.replace("\n", "\n> "))
    assert not commands_in(fenced(text, len(text)))
    with undone():
        for said in commands_in(text)[: commands.MOST_IN_A_COMMENT]:
            commands.obey(Issue.objects.get(number=1), said[:100])


_EVENT = issue_event("# A\nb", labels=[{"name": "bug"}], id=5, comments=1, reactions={"+1": 2})
_MOVED = {"new_issue": _EVENT["issue"], "new_repository": _EVENT["repository"], "body": {"from": "a"}}
_RELEASE = {"tag_name": "v2.3.0", "published_at": "2024-03-01T10:00:00Z"}


@target(
    ["issues", _EVENT | {"sender": {"login": "a"}}],
    ["issues", issue_event("# A\nb", "transferred", 1, "2025-01-01T00:00:00Z") | {"changes": _MOVED}],
    ["issue_comment", comment_event("/tfrepro run", text="# A\nb")],
    ["pull_request", {"pull_request": _EVENT["issue"] | {"head": {"sha": "a"}}, "repository": _EVENT["repository"]}],
    ["release", {"action": "published", "release": _RELEASE, "repository": _EVENT["repository"]}],
    tries=10,
)
def payload(data):
    """A signed delivery is taken or refused, and never leaves an internal error."""
    event, document = json_of(data, str, dict)
    if not event.isascii():
        raise BadInput("No header holds that.")
    with undone():
        deliver(event, json.dumps(document).encode())
        # The worker keeps such a fault with the row, and goes on.
        faults = [*Delivery.objects.values_list("fault"), *Issue.objects.values_list("reading_fault")]
        assert not [it for (it,) in faults if "Internal error" in it], faults
