import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from reproductions import queues, runs
from reproductions.models import Build, BuildPart, Run, StoredRecording
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, comment_event, issue_event, report
from tests.service.audited import audited
from tests.service.conftest import take_in, work
from tests.service.logged import bucket, log_of
from triage import repositories
from triage.debug_logs import logs
from triage.editing import actions, edits
from triage.ingest import imports
from triage.models import (
    Attachment,
    Command,
    Comment,
    Connection,
    Credential,
    DecisionMapping,
    Issue,
    Label,
    Quota,
    Release,
    Reply,
    Repository,
    Traffic,
)
from triage.security import accounts

PAGE = f"/r/{LOCAL_REPOSITORY}/issues/7/"


def test_a_sign_in_link_works_once_and_not_for_ever(db):
    user = accounts.user_named(None)
    assert not user.has_usable_password()
    path = accounts.login_path(user)
    assert Client().get(path, follow=True).request["PATH_INFO"] == "/"
    assert "already used" in Client().get(path, follow=True).text
    path = accounts.login_path(user)
    Credential.objects.update(created_at=timezone.now() - timedelta(hours=2))
    assert Client().get(path)["Location"] == "/login/"


def test_a_pasted_report_ends_on_a_page_with_its_verdict(maintainer, transactional_db):
    assert "No reports yet" in maintainer.get("/").text
    page = maintainer.post("/try/", {"report": LOCAL_FILE.replace("\n", "\r\n")})["Location"]
    assert "Reading the report" in maintainer.get(page).text
    take_in()
    queued = maintainer.get(f"{page}progress/").text
    mark = re.search(r'name="seen" value="(\w+)"', queued)[1]
    assert "Queued" in queued
    assert maintainer.get(f"{page}progress/?seen={mark}").status_code == 204
    work()
    assert maintainer.get(f"{page}progress/")["HX-Retarget"] == "#findings"
    text = maintainer.get(page).text
    for expected in ("Reproduced by validate on local 2.2.2.", "Configuration as run", "<mark>Invalid combination"):
        assert expected in text
    run = maintainer.get(f"{page}runs/{Issue.objects.get().run_id}/").text
    assert all(it in run for it in ("2. Validate on local 2.2.2: failed", 'id="s1-L1"', "shown in the verdict"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"report": " \n"}, "The report is empty."),
        ({"report": "a\0b"}, "binary"),
        ({"report": "x" * 2_000_001}, "larger than the limit"),
        ({"report": '{"title": '}, "not valid JSON"),
        ({"report": "kept text", "provider": "https://example.com/x"}, "not a provider source"),
    ],
    ids=["empty", "binary", "oversized", "json", "provider"],
)
def test_a_bad_paste_names_the_cause_and_keeps_what_was_typed(maintainer, fields, cause):
    response = maintainer.post("/try/", fields)
    assert response.status_code == 400
    assert cause in response.text
    assert fields["report"].strip().replace('"', "&quot;") in response.text
    assert not Issue.objects.exists()


def test_report_text_stays_text(deliver, maintainer, transactional_db):
    markup = "<script>alert(1)</script><b hx-get=/x>"
    config = f'resource "local_file" "a" {{\n  filename = "{markup}" # assumed: {markup}\n  content = var.x\n}}'
    links = "![x](https://example.com/x.png) [y](javascript:alert(1))"
    text = report("local 2.2.2", config, f"Error: {markup}", title=markup, actual=f"{markup} {links}")
    deliver(comment_event(f"{{ {markup}", text=text, html_url="javascript:alert(1)"), event="issue_comment")
    work()
    assert Run.objects.get().result["scenario"]
    issue = Issue.objects.get()
    maintainer.post(f"/reports/{issue.pk}/notes/", {"note": markup})
    own = [f"/reports/{issue.pk}/{it}" for it in ("steps/", f"runs/{issue.run_id}/")]
    for path in ("/", f"/?q={markup}", PAGE, *own, "/admin/triage/snippet/", "/admin/reproductions/attempt/1/change/"):
        path = path.replace("attempt/1", f"attempt/{Run.objects.get().attempts.first().pk}")
        response = maintainer.get(path)
        assert "&lt;script&gt;alert" in response.text
        assert not re.search(r'<script>alert|<b hx|<img src="http|href="javascript', response.text)
        assert "default-src 'self'" in response["Content-Security-Policy"]


def test_a_failed_run_shows_its_fault_and_can_be_run_again(deliver, maintainer):
    deliver(issue_event())
    runs.fail(runs.lease_next("a"), "The sandbox cannot start.", retry=False)
    text = maintainer.get(PAGE).text
    assert "This is not a verdict" in text
    assert "The sandbox cannot start." in text
    issue = Issue.objects.get()
    for _ in range(2):
        maintainer.post(reverse("run-again", args=[issue.pk]))
        take_in()
    maintainer.post(reverse("cancel", args=[issue.pk]))
    assert [run.state for run in issue.runs.order_by("pk")] == ["failed", "cancelled"]


@pytest.mark.parametrize(
    ("workers", "banner"),
    [
        (None, "Redis does not answer"),
        ([queues.Worker("control@a")], "No worker is running"),
        ([queues.Worker("control@a"), queues.Worker("verdicts@a", "Allow user namespaces.")], "Allow user namespaces."),
    ],
)
def test_what_keeps_runs_from_happening_is_on_every_page(maintainer, monkeypatch, workers, banner):
    monkeypatch.setattr(queues, "workers", lambda: workers)
    assert banner in maintainer.get("/").text


def test_health_fails_without_redis(client, db):
    response = client.get("/healthz")
    assert (response.status_code, response.json()) == (503, {"database": True, "redis": False, "workers": False})


def test_every_model_has_a_working_admin_that_shows_no_secret(deliver, maintainer, transactional_db):
    deliver(comment_event("+1"), event="issue_comment")
    deliver(issue_event(number=8))
    actions.correct(Issue.objects.first(), User.objects.get(), {"votes": 1})
    accounts.create_token(User.objects.get())
    edits.save(Issue.objects.first(), User.objects.get(), 0, None)
    Repository.objects.get().memberships.create(user=User.objects.get())
    work()
    issue, repository = Issue.objects.first(), Repository.objects.get()
    (connection := Connection(api="http://127.0.0.1:9")).token = "a token"
    for row in (
        *(connection, Quota(identity="a"), Label(issue=issue, name="a"), Attachment(issue=issue)),
        *(Command(comment=Comment.objects.get()), Release(repository=repository, published_at=timezone.now())),
    ):
        row.save()
    imports.ask_for_import(repository)
    Release.objects.get().rechecks.create(issue=issue, run=issue.run)
    issue.fix_checks.create(build=Build.objects.create(name="a"))
    logs.keep(issue, logs.among([("a.log", log_of(bucket(note="In the log")).encode())], with_ends=True)[0])
    Traffic.objects.create(issue=issue)
    issue.writes.create(kind="label", value="a", batch=uuid4())
    DecisionMapping.of(repository).save()
    repository.reply_templates.create(situation="fixed", text="a")
    repository.saved_replies.create(title="a", text="a")
    issue.proposals.create(run=issue.run, model="a")
    Reply.objects.first().words.create(author_name="a", text="Thanks")
    repository.dismissals.create(kind=audited(repository).kind, resource="local_file")
    secrets = (
        "In the log",
        "Sealed original",
        connection.sealed_token,
        repository.sealed_webhook_secret,
        Repository.objects.get().webhook_secret,
        Credential.objects.get().digest,
    )
    for model in (model for app in ("triage", "reproductions") for model in apps.get_app_config(app).get_models()):
        if model in (BuildPart, StoredRecording):  # megabytes, and compressed
            continue
        if model.__name__ in (
            "AccessChange",
            "ErasedRun",
            "ErasedValue",
            "Compaction",
            "ChangelogEntry",
            "Charge",
            "Closable",
            "Consultation",
            "ModelCall",
        ):  # bookkeeping
            continue
        base = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        for path in (base, f"{base}?q=x", f"{base}{model.objects.first().pk}/change/"):
            response = maintainer.get(path)
            assert response.status_code == 200, path
            assert not any(secret in response.text for secret in secrets)
    maintainer.post("/admin/triage/issue/", {"action": "run_again", "_selected_action": Issue.objects.first().pk})
    take_in()
    assert Run.objects.filter(kind="verdict").count() == 4
    maintainer.post(f"/admin/triage/repository/{Repository.objects.get().pk}/delete/", {"post": "yes"})
    assert (Issue.objects.count(), Run.objects.count()) == (0, 0)


def test_an_install_with_no_administrator_left_makes_one(db):
    User.objects.filter(pk=accounts.user_named(None).pk).update(is_active=False)
    assert accounts.user_named(None).is_superuser


def test_a_changed_provider_reaches_the_open_issues(deliver):
    deliver(issue_event())
    repositories.register(LOCAL_REPOSITORY, "acme/local")
    take_in()
    assert Issue.objects.get().run.claim["provider"] == "acme/local"


def test_the_admin_refuses_a_malformed_repository(maintainer):
    response = maintainer.post("/admin/triage/repository/add/", {"full_name": "no slash"})
    assert "is not a repository" in response.text
