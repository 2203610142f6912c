import re
from pathlib import Path

import pytest
from django.urls import get_resolver

from reproductions import recordings
from reproductions.engine.model import findings, stored
from reproductions.engine.model.observation import Call, Mismatch
from reproductions.engine.model.result import Verdict
from reproductions.models import Attempt, StoredRecording
from tests.github.conftest import issue, let_time_pass, settle
from tests.github.helpers import binary, open_pull, upload
from tests.reports import fenced, report
from tests.service.conftest import filled, routes
from tests.service.helpers import file
from tests.service.logged import CRASH, GOOGLE_REPOSITORY, QUIET, bucket, end_the_run, log_of
from triage import repositories
from triage.models import Attachment, Log
from triage.security import accounts

GIST, OTHER = "0123456789abcdef0123456789abcdef", "f" * 32
# It is the API's own answer, which takes no Terraform to say.
REFUSED = report(
    "google 4.42.0",
    error="Error: googleapi: Error 409: The bucket is being deleted, conflict",
    title="google_storage_bucket fails",
    steps="terraform apply",
)


@pytest.fixture(autouse=True)
def google(hub):
    hub.name = GOOGLE_REPOSITORY
    return repositories.register(GOOGLE_REPOSITORY, reply_mode="automatic")


def gist(hub, files, name=GIST):
    hub.gists[name] = files
    return f"https://gist.github.com/{name}"


def said(hub):
    settle(hub, run=False)
    return next(it["body"] for it in hub.comments_on(1) if it["body"].startswith("<!-- tfrepro"))


def buckets(hub):
    settle(hub, run=False)
    recording = recordings.of(issue().run)
    return [re.search(r"/b/(\w+)", it.url)[1] for it in recording.exchanges] if recording else []


def test_a_log_is_asked_for_and_replayed_on_the_real_provider_when_its_gist_arrives(hub, without_the_echo):
    hub.open_issue(CRASH)
    settle(hub)
    assert issue().run.verdict == "needs_cloud"
    assert "TF_LOG=DEBUG terraform plan -parallelism=1" in said(hub)
    assert "tokens and other secrets" in said(hub)
    comment = hub.comment(1, "Here: " + gist(hub, {"debug.log": log_of()}))
    assert (buckets(hub), issue().run.charged_to) == (["backups"], "reporter")
    settle(hub)
    assert (issue().run.verdict, issue().run.is_replayed) == ("reproduced", True)
    assert "replayed from the debug log" in said(hub)
    assert "TF_LOG" not in said(hub)
    hub.delete_comment(comment)
    assert buckets(hub) == []
    assert not (Log.objects.exists() or StoredRecording.objects.exists())
    assert not Attempt.objects.filter(scenario__replayed=True).exists()


def test_a_build_is_checked_on_the_replay(hub, maintainer):
    hub.open_issue(f"{CRASH}\n\n{gist(hub, {'debug.log': log_of()})}")
    open_pull(hub, 2, "Fixes #1")
    for version, outcome in {"4.42.0": "Still reproduces.", "4.42.1": "Fix verified."}.items():
        upload(maintainer, 2, binary("hashicorp/google", version))
        settle(hub)
        [comment] = [it["body"] for it in hub.comments_on(2)]
        assert f"#1: {outcome} Replayed from the debug log" in comment


def test_a_pull_requests_comment_does_not_quote_an_upload_that_was_not_replayed(hub, maintainer):
    hub.open_issue(report("google 4.42.0", title="google_storage_bucket fails", steps="terraform apply"))
    settle(hub, run=False)
    log = log_of(panic="") + "Error: googleapi: Error 409: The bucket marzipanotter is being deleted, conflict\n"
    maintainer.post(f"/reports/{issue().pk}/logs/", {"log": file(log)})
    settle(hub, run=False)
    end_the_run(Verdict.NEEDS_CLOUD, "The API said marzipanotter.", replayed=False)
    open_pull(hub, 2, "Fixes #1")
    upload(maintainer, 2, Path("/bin/true").read_bytes())
    end_the_run(Verdict.NEEDS_CLOUD, "The API said marzipanotter.", replayed=False)
    settle(hub, run=False)
    [comment] = [it["body"] for it in hub.comments_on(2)]
    assert "#1: Could not be checked" in comment and "marzipanotter" not in comment


def test_an_upload_outweighs_the_reporters_newest_and_that_a_strangers(hub, maintainer):
    hub.open_issue(CRASH)
    hub.comment(1, gist(hub, {"a.log": log_of(bucket("theirs"))}, OTHER), "someone")
    assert buckets(hub) == ["theirs"]
    assert "Linked by someone, <strong>who is not the reporter" in maintainer.get(issue().get_absolute_url()).text
    hub.comment(1, gist(hub, {"a.log": log_of(bucket("old"))}))
    hub.comment(1, hub.attach("later.log", log_of(bucket("theirs")).encode()), "someone")
    assert buckets(hub) == ["old"]
    plan, apply = (log_of(bucket(name), hour=hour).encode() for name, hour in (("plan", 12), ("apply", 11)))
    hub.comment(1, f"{hub.attach('plan.log', plan)} after {hub.attach('apply.log', apply)}")
    assert buckets(hub) == ["apply", "plan"]
    hub.comment(1, fenced(log_of(bucket("pasted"))))
    assert buckets(hub) == ["pasted"]
    maintainer.post(f"/reports/{issue().pk}/logs/", {"log": file(log_of(bucket("ours")))})
    assert buckets(hub) == ["ours"]
    hub.delete_issue(1)
    settle(hub, run=False)
    assert not (Log.objects.exists() or StoredRecording.objects.exists())


def test_what_is_linked_is_not_asked_for_and_what_is_unusable_says_why(hub, maintainer):
    hub.trouble("/gists/", 503)
    hub.open_issue(REFUSED.replace("Terraform v1.5.7", "OpenTofu v1.8.0") + "\n\n" + gist(hub, {"a.log": QUIET}))
    settle(hub, run=False)
    end_the_run(Verdict.NEEDS_CLOUD, replayed=False)
    assert issue().reply.draft == ""
    let_time_pass(hub)
    assert "recorded at level INFO" in maintainer.get(issue().get_absolute_url()).text
    assert "recorded at level INFO" in said(hub)
    assert said(hub).count("TF_LOG") == 1
    assert "TF_LOG=DEBUG tofu apply -parallelism=1" in said(hub)


def test_a_log_of_a_healthy_run_gets_a_request_for_another(hub):
    hub.open_issue(CRASH + "\n\n" + gist(hub, {"a.log": log_of(panic="")}))
    settle(hub, run=False)
    end_the_run(Verdict.NEEDS_CLOUD)
    assert "of a run that does not show the problem" in said(hub)


def test_a_link_that_was_fetched_before_calls_were_read_is_read_when_it_is_run_again(hub, maintainer):
    hub.open_issue(CRASH + "\n\n" + gist(hub, {"a.log": log_of()}))
    settle(hub, run=False)
    Log.objects.all().delete()
    hub.comment(1, "+1", "someone")
    assert buckets(hub) == []
    end_the_run(Verdict.NEEDS_CLOUD, replayed=False)
    assert issue().reply.draft == ""
    maintainer.post(f"/reports/{issue().pk}/run/")
    assert buckets(hub) == ["backups"]


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_secret_is_on_no_page_and_a_body_in_no_comment(hub, maintainer, is_pasted):
    secrets = {"access_token": "ya29.a0AfB_byC1d2E3f4G5h6", "P": {"Type": "SecureString", "Value": "Zq81xKp0w"}}
    log = log_of(bucket(owner="Innermost", **secrets)) + "\nError: Zq81xKp0w is not allowed\n"
    hub.open_issue(CRASH + "\n\n" + (fenced(log) if is_pasted else gist(hub, {"debug.log": log})))
    settle(hub, run=False)
    call = Call("Insert", 400, "", "", 1, "unanswered", (Mismatch("owner", None, "Innermost"),))
    quoting = dict.fromkeys(("reason", "evidence", "reported"), "Innermost") | {"assumptions": ("Innermost",)}
    end_the_run(Verdict.REPRODUCED, **quoting)
    maintainer.post(f"/reports/{issue().pk}/follow-ups/", {"kind": "release", "version": "4.42.1"})
    for _ in range(2):
        end_the_run(Verdict.INCONCLUSIVE, calls=(call,), established_on="4.42.0", **quoting)
    maintainer.post(f"/reports/{issue().pk}/follow-ups/", {"kind": "bisect"})
    releases = (findings.Tested("4.41.0", "clean"), findings.Tested("4.42.0", "seen"))
    span = findings.Span(issue().run.outcome, summary="Innermost", releases=releases, last_good="4.41.0")
    issue().runs.filter(kind="bisect").update(finding=stored.dump(span))
    end_the_run(Verdict.REPRODUCED)
    assert "It began in 4.42.0, and does not happen on 4.41.0." in said(hub) and "replayed" in said(hub)
    assert "Innermost" not in said(hub)
    owner, name = GOOGLE_REPOSITORY.split("/")
    values = {"pk": issue().pk, "run_pk": issue().run_id, "owner": owner, "name": name}
    own = [
        it for it in routes(get_resolver().url_patterns) if re.search("/reports/|/issues", it) and "log_pk" not in it
    ]
    paths = [filled(it, **values) for it in own]
    paths += [f"/admin/triage/attachment/{it.pk}/change/" for it in Attachment.objects.all()]
    token = {"Authorization": f"Bearer {accounts.create_token(accounts.user_named(None))}"}
    seen = b"".join(maintainer.get(it, headers=token, follow=True).getvalue() for it in paths) + said(hub).encode()
    assert issue().facts["leaks"]
    assert b"Innermost" in seen
    assert re.findall(b"Zq81x|a0AfB", seen) == []
