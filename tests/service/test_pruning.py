from datetime import timedelta

from axes.models import AccessAttempt, AccessLog
from django.contrib.sessions.models import Session
from django.db.models import F
from django.test import Client
from django.utils import timezone

from reproductions.models import Attempt, Run
from tests.reports import issue_event
from tests.service.conftest import work
from tests.service.helpers import Api
from triage.checks import follow_ups
from triage.deciding import decisions
from triage.ingest import deliveries
from triage.models import Activity, Delivery, Issue
from triage.operations import control_worker, pruning
from triage.security import accounts

LONG = timedelta(days=91)


def test_old_logs_go_and_the_verdict_can_still_be_shown_and_run_again(deliver, maintainer, transactional_db, settings):
    def kept():
        return [list(it.objects.order_by("pk").values()) for it in (Run, Issue, Activity)]

    deliver(issue_event())
    work()
    issue = Issue.objects.get()
    decisions.decide([issue], decisions.ACCEPT, None)
    Attempt.objects.filter(run=issue.run).update(created_at=F("created_at") - LONG)
    before, page = kept(), f"/reports/{issue.pk}/runs/{issue.run_id}"
    settings.KEEP_DAYS = 1e12
    control_worker.sweep()
    assert "must be specified" in maintainer.get(f"{page}/attempts/1/log.txt").text
    assert "pruned" not in maintainer.get(f"{page}/").text

    settings.KEEP_DAYS = 90
    control_worker.sweep()
    assert kept() == before
    assert {(it.run == issue.run, bool(it.saw.last.log)) for it in Attempt.objects.all()} == {
        (True, False),
        (False, True),
    }
    admin = f"/admin/reproductions/attempt/{issue.run.attempts.first().pk}/change/"
    for path in (f"{page}/", f"{page}/attempts/1/log.txt", admin):
        assert "log was pruned" in maintainer.get(path).text
    assert all(it["is_pruned"] for it in Api(accounts.user_named(None)).send("get", f"{page}/attempts")["items"])
    assert "must be specified" in maintainer.get(issue.get_absolute_url()).text
    assert maintainer.get(f"{page}/download/").status_code == 200
    again = follow_ups.start(issue, "release", "2.1.0")
    work()
    assert Run.objects.get(pk=again.pk).verdict == "not_reproduced"


def test_a_pruned_delivery_is_still_known_and_a_failed_one_is_kept(deliver, maintainer):
    deliver(issue_event(), guid="done")
    deliver(issue_event(number=0), guid="failed")
    Delivery.objects.update(processed_at=F("processed_at") - LONG)
    deliver(issue_event(number=8), guid="new")
    control_worker.sweep()
    pruned = Delivery.objects.get(payload="{}")
    assert pruned.guid == "done"
    assert "was pruned" in maintainer.get(f"/admin/triage/delivery/{pruned.pk}/change/").text
    assert deliver(issue_event(), guid="done").json()["new"] is False
    assert (Delivery.objects.count(), Issue.objects.count(), Run.objects.count()) == (3, 2, 2)
    deliveries.queue(Delivery.objects.all())
    assert {it.guid for it in deliveries.waiting()} == {"failed", "new"}


def test_expired_sessions_and_old_sign_ins_go_a_batch_at_a_time(maintainer):
    old = timezone.now() - LONG
    Session.objects.bulk_create(Session(session_key=f"old{it}", expire_date=old) for it in range(pruning.BATCH + 1))
    AccessLog.objects.create(username="old")
    Client().post("/login/", {"username": "old", "password": "wrong"})
    Client().post("/login/", {"username": "new", "password": "wrong"})
    for model in (AccessAttempt, AccessLog):
        assert model.objects.filter(username="old").update(attempt_time=old)
    control_worker.sweep()
    assert Session.objects.filter(expire_date=old).count() == 1
    control_worker.sweep()
    assert (Session.objects.count(), maintainer.get("/").status_code) == (1, 200)
    assert [it.username for it in AccessAttempt.objects.all()] == ["new"]
    assert not AccessLog.objects.filter(username="old")
