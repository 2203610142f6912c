import itertools
import json
import sys
from urllib.parse import urlencode

import pytest

from reproductions.models import Run
from tests.reports import LOCAL_FILE, comment_event, issue_event, signed
from tests.service.conftest import take_in
from triage import repositories, retries
from triage.ingest import issue_sync
from triage.issues import queueing
from triage.models import Delivery, Issue, Repository
from triage.pipeline import assessment

pytestmark = pytest.mark.postgresql

EDITED = LOCAL_FILE.replace("v2.2.2", "v2.2.3")


def test_an_opened_issue_is_stored_read_and_queued(deliver, repository):
    assert deliver(issue_event()).status_code == 202
    issue = Issue.objects.get()
    assert (issue.number, issue.author, issue.facts["provider_version"]) == (7, "reporter", "2.2.2")
    assert [snippet.kind for snippet in issue.snippets.all()] == ["configuration", "error"]
    assert issue.run.state == "queued"
    repository.refresh_from_db()
    assert repository.github_id == 4242


def test_the_delivery_is_stored_before_it_is_answered_even_with_redis_down(client, repository, transactional_db):
    body, headers = signed(issue_event(), repository.webhook_secret)
    assert client.post("/webhooks/github/", body, "application/json", headers=headers).status_code == 202
    assert json.loads(Delivery.objects.get(processed_at=None).payload) == issue_event()


def test_form_encoding_is_accepted(deliver):
    body = urlencode({"payload": json.dumps(issue_event(title="Größe & 100%"), ensure_ascii=False)}).encode()
    assert deliver(body, "application/x-www-form-urlencoded").status_code == 202
    assert Issue.objects.get().title == "Größe & 100%"


def test_githubs_documented_signature_verifies(client, repository):
    repository.webhook_secret = "It's a Secret to Everybody"
    repository.save()
    headers = {"X-Hub-Signature-256": "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"}
    response = client.post("/webhooks/github/", "Hello, World!", "application/json", headers=headers)
    assert (response.status_code, response.json()["error"][:29]) == (400, "The payload is not valid JSON")


@pytest.mark.parametrize(("signature", "status"), [("", 401), ("sha256=00", 403), ("sha256=é", 403)])
def test_a_missing_or_wrong_signature_stores_nothing(client, repository, signature, status):
    body, headers = signed(issue_event(), repository.webhook_secret)
    response = client.post(
        "/webhooks/github/", body, "application/json", headers=headers | {"X-Hub-Signature-256": signature}
    )
    assert response.status_code == status
    assert "ignature" in response.json()["error"]
    assert not Delivery.objects.exists()


def test_one_repositorys_secret_does_not_speak_for_another(deliver):
    other = repositories.register("acme/terraform-provider-widget")
    assert deliver(issue_event(), secret=other.webhook_secret).status_code == 403


def test_once_bound_the_id_decides_and_not_the_name(deliver):
    deliver(issue_event())
    event = issue_event(number=8)
    assert deliver(event | {"repository": {"id": 4242, "full_name": "new/name"}}).status_code == 202
    assert Repository.objects.get().full_name == "new/name"
    assert deliver(event | {"repository": event["repository"] | {"id": 1}}).status_code == 403


@pytest.mark.parametrize("body", [b"{", b"[]", b"\xff", b"", b"[" * 100_000], ids=range(5))
def test_malformed_json_is_refused_with_the_cause(deliver, body):
    response = deliver(body)
    assert response.status_code == 400
    assert "JSON" in response.json()["error"]


def test_an_oversized_payload_is_refused(deliver):
    assert deliver(b" " * (26 * 1024**2)).status_code == 413


@pytest.mark.parametrize("event", ["ping", "sponsorship"])
def test_other_events_are_stored_and_start_nothing(deliver, event):
    assert deliver({"zen": "Keep it simple."}, event=event).status_code == 202
    assert Delivery.objects.get().processed_at
    assert not Issue.objects.exists()


def test_a_payload_of_the_wrong_shape_is_kept_with_its_fault(deliver):
    deliver(issue_event(number="seven"))
    assert "issue.number" in Delivery.objects.get().fault


def test_null_fields_and_odd_characters_are_taken(deliver):
    deliver(issue_event(body=None, user=None, title="a\x00b\ud800"))
    issue = Issue.objects.get()
    assert (issue.title, issue.body, issue.author, issue.reading_fault) == ("ab", "", "ghost", "")


def test_a_redelivery_changes_nothing(deliver):
    for _ in range(2):
        assert deliver(issue_event(), guid="same").status_code == 202
    assert (Delivery.objects.count(), Run.objects.count()) == (1, 1)


def test_a_redelivery_retries_one_that_failed(deliver, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(issue_sync, "store_issue", lambda *_: 1 / 0)
        deliver(issue_event(), guid="same")
    assert "ZeroDivisionError" in Delivery.objects.get().fault
    deliver(issue_event(), guid="same")
    assert (Delivery.objects.get().fault, Issue.objects.count()) == ("", 1)


HISTORY = [
    (issue_event(), "issues"),
    (issue_event(EDITED, "edited"), "issues"),
    (comment_event("first", text=EDITED), "issue_comment"),
    (comment_event("second", "edited", "2024-03-01T12:00:00Z", text=EDITED, state="closed"), "issue_comment"),
]


@pytest.mark.parametrize("order", list(itertools.permutations(range(4))), ids=str)
def test_any_order_of_delivery_ends_the_same(deliver, order):
    for index in order:
        deliver(HISTORY[index][0], event=HISTORY[index][1])
    issue = Issue.objects.get()
    assert (issue.state, issue.comments.get().body, issue.run.claim["provider_version"]) == (
        "closed",
        "second",
        "2.2.3",
    )
    assert list(Run.objects.filter(state="queued")) == [issue.run]


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))), ids=str)
def test_within_one_second_only_the_event_that_changed_a_thing_is_believed(deliver, order):
    burst = [issue_event(action="labeled"), issue_event(EDITED, "edited"), issue_event(action="closed", state="closed")]
    for index in order:
        deliver(burst[index])
    issue = Issue.objects.get()
    assert (issue.state, issue.facts["provider_version"]) == ("closed", "2.2.3")


def test_a_comment_starts_a_run_only_if_it_changes_the_evidence(deliver):
    deliver(issue_event())
    deliver(comment_event("+1"), event="issue_comment")
    assert Run.objects.count() == 1
    deliver(comment_event('```\nresource "local_file" "b" {}\n```', "edited"), event="issue_comment")
    assert Run.objects.count() == 2


def test_what_was_deleted_is_not_revived_by_a_late_delivery(deliver):
    deliver(comment_event("oops", "deleted"), event="issue_comment")
    deliver(comment_event("oops"), event="issue_comment")
    assert Issue.objects.get().comments.get().body == ""
    deliver(issue_event(action="deleted"))
    deliver(issue_event(action="edited", at="2030-01-01T00:00:00Z"))
    issue = Issue.objects.get()
    assert (issue.state, issue.body, issue.snippets.count(), Run.objects.count()) == ("deleted", "", 0, 0)
    assert set(Delivery.objects.values_list("payload", flat=True)) == {"{}"}


def test_a_report_that_kills_its_reader_is_given_up(deliver):
    deliver(issue_event())
    Issue.objects.update(needs_reading=True, reading_tries=retries.MOST)
    take_in()
    assert "died" in Issue.objects.get(needs_reading=False).reading_fault


def test_a_report_that_kills_its_worker_while_it_is_assessed_is_given_up(deliver, monkeypatch):
    deliver(issue_event())
    queueing.for_assessment(Issue.objects.all())
    monkeypatch.setattr(assessment, "_assess", lambda *_: sys.exit())
    for _ in range(retries.MOST):
        with pytest.raises(SystemExit):
            take_in()
    take_in()
    assert "died" in Issue.objects.get(needs_assessing=False).assessment["fault"]
