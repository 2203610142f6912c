"""A repository's templates and saved replies, and that new wording writes nothing by itself."""

from importlib import import_module

import pytest
from django.apps import apps

from tests.github.conftest import NO_CONFIGURATION, settle
from tests.github.helpers import ours, preview, send
from tests.github.test_likely import end
from tests.reports import LOCAL_REPOSITORY
from tests.service.helpers import person
from tests.service.test_likely import REPRODUCED, gone_in, present_in
from triage.issues import queueing
from triage.models import Issue, Reply, Role
from triage.replying.drafting import templates

PAGE = f"/r/{LOCAL_REPOSITORY}/replies/"
OWN = {"key": "questions", "text": "Hello from the {provider} team!\r\n\r\n{questions}"}


def test_a_template_is_previewed_saved_used_and_put_back(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    assert "Hello from the local team!" in maintainer.post(PAGE, OWN | {"action": "preview"}).text
    refused = maintainer.post(PAGE, OWN | {"action": "save", "text": "My words, {secret}"})
    assert refused.status_code == 400 and "My words, {secret}" in refused.text and "is not a value" in refused.text
    assert not repository.reply_templates.exists()
    _, earlier = preview(maintainer)
    maintainer.post(PAGE, OWN | {"action": "save"})
    assert send(maintainer, earlier).status_code == 400
    send(maintainer, preview(maintainer)[1])
    settle(hub)
    assert "-->\nHello from the local team!\n\nCould you paste" in ours(hub)["body"]
    maintainer.post(PAGE, OWN | {"action": "reset"})
    assert not repository.reply_templates.exists()


def test_maintainers_keep_saved_replies_and_only_administrators_change_templates(hub, repository):
    client = person(repository, Role.MAINTAINER)
    assert person(repository, Role.VIEWER).get(PAGE).status_code == 403
    assert client.post(PAGE, OWN | {"action": "save"}).status_code == 403
    new = {"key": "new", "action": "save", "title": "Upstream", "text": "This is a limit of the API."}
    assert [client.post(PAGE, it).status_code for it in (new, new, new | {"title": " "})] == [302, 400, 400]
    saved = repository.saved_replies.get()
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    form = preview(client)[1]
    boxes = send(client, form | {"words": "Hello.", "insert": "", "saved": saved.pk}).context["boxes"]
    assert (boxes.words, hub.writes) == (f"Hello.\n\n{saved.text}", [])
    send(client, form | {"words": boxes.words})
    client.post(PAGE, {"key": saved.pk, "action": "delete"})
    settle(hub)
    assert saved.text in ours(hub)["body"] and not repository.saved_replies.exists()


@pytest.fixture(params=["an upgrade", "a template"])
def reword(request, hub, automatic, maintainer, monkeypatch):
    def reword():
        if request.param == "a template":
            maintainer.post(PAGE, {"key": "footer", "text": "Reworded.", "action": "save"})
        else:
            monkeypatch.setitem(templates.DEFAULTS, "footer", templates.Template("", "Reworded."))
            import_module("triage.migrations.0029_reply_wording").hold_the_replies(apps, None)
        queueing.for_assessment(Issue.objects.all())
        settle(hub, run=False)

    return reword


def test_new_wording_writes_nothing_until_the_reporter_adds_something(hub, reword):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    writes = len(hub.writes)
    reword()
    hub.comment(1, "+1", "someone")
    settle(hub)
    assert (len(hub.writes), Reply.objects.get().state) == (writes, "draft")
    hub.comment(1, "I will look for it.")
    settle(hub)
    assert "Reworded." in ours(hub)["body"]


def test_nor_until_a_release_changes_what_was_found(hub, reword):
    hub.open_issue()
    end(hub, REPRODUCED)
    end(hub, present_in("2.5.0", REPRODUCED))
    reword()
    hub.publish("v2.6.0")
    end(hub, present_in("2.6.0", REPRODUCED))
    assert "Reworded." not in ours(hub)["body"]
    hub.publish("v2.7.0")
    end(hub, gone_in("2.7.0", REPRODUCED))
    assert "This is fixed in 2.7.0." in ours(hub)["body"]
