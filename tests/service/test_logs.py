import gzip
import io
import json
import zipfile

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client

from reproductions import recordings
from reproductions.engine.model import stored
from reproductions.engine.model.observation import Call, Mismatch
from reproductions.engine.model.result import Verdict
from reproductions.engine.verdicts.accounts import Limit
from reproductions.models import Run, StoredRecording
from tests.reports import LOCAL_FILE, claim_of, issue_event
from tests.service.conftest import take_in
from tests.service.helpers import Api, file, person
from tests.service.logged import BUCKET, CRASH, QUIET, bucket, end_the_run, log_of
from triage import repositories
from triage.checks import follow_ups
from triage.editing import edits
from triage.issues import queueing
from triage.models import Issue, Log, Role
from triage.pages import bodies
from triage.replying import comment
from triage.security import accounts

HOSTILE = '</pre><script>alert(1)</script><a hx-get="/x">{{ 7|add:7 }}'


def tried(client, *logs):
    path = client.post("/try/", {"report": CRASH, "log": [file(it) for it in logs]})["Location"]
    take_in()
    return Issue.objects.get(pk=path.split("/")[2])


def test_a_recording_is_stored_once_and_follows_every_kind_of_run(maintainer):
    issue, other = tried(maintainer, log_of()), tried(maintainer, gzip.compress(log_of().encode()))
    later = [follow_ups.start(issue, "bisect"), follow_ups.start(issue, "release", "4.42.1")]
    edits.save(issue, issue.pasted_by, 0, None)
    assert {it.recording_id for it in Run.objects.all()} == {StoredRecording.objects.get().pk}
    assert "numNewerVersions" not in json.dumps(list(Run.objects.values_list("claim", flat=True)))
    assert recordings.whole_claim(later[0]).recording.exchanges[0].status == 200
    queueing.for_reading(Issue.objects.all())
    take_in()
    assert other.runs.count() == 1


def test_the_recording_goes_with_the_last_issue_that_has_it(maintainer, transactional_db):
    first, second = tried(maintainer, log_of()), tried(maintainer, log_of())
    first.delete()
    assert (Log.objects.count(), StoredRecording.objects.count()) == (1, 1)
    second.delete()
    assert (Log.objects.count(), StoredRecording.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("Dear maintainers", "not a Terraform debug log"), (QUIET, "no HTTP traffic"), (b"\x1f\x8b\0\0", "damaged")],
)
def test_what_is_no_log_is_refused_and_nothing_typed_is_lost(maintainer, content, cause):
    refused = maintainer.post("/try/", {"report": CRASH, "log": file(content)})
    assert refused.status_code == 400
    assert cause in refused.text
    assert "Every plan crashes" in refused.text
    issue = tried(maintainer)
    assert cause in maintainer.post(f"/reports/{issue.pk}/logs/", {"log": file(content)}, follow=True).text
    assert not Log.objects.exists()


def test_an_upload_starts_a_run_and_removing_it_goes_back(maintainer):
    issue = tried(maintainer)
    end_the_run(Verdict.NEEDS_CLOUD, replayed=False)
    assert "terraform plan -parallelism=1" in maintainer.get(issue.get_absolute_url()).text
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("a-plan.log", log_of(bucket("second"), hour=12))
        archive.writestr("b-apply.log", log_of(bucket("first"), panic="", hour=11))
        archive.writestr("main.tf", BUCKET)
    maintainer.post(f"/reports/{issue.pk}/logs/", {"log": file(buffer.getvalue(), "logs.zip")})
    take_in()
    first, second = recordings.of(Issue.objects.get().run).exchanges
    assert "first" in first.url
    assert (first.command, second.command) == (0, 1)
    assert first.line < second.line
    for log in Log.objects.all():
        maintainer.post(f"/reports/{issue.pk}/logs/{log.pk}/remove/")
    take_in()
    assert (Issue.objects.get().run.recording_id, StoredRecording.objects.count()) == (None, 0)


def test_only_the_repositorys_maintainers_get_the_original(deliver, repository, maintainer):
    deliver(issue_event())
    issue, text = Issue.objects.get(), log_of(bucket(password="hunter2-Zx81"))
    maintainer.post(f"/reports/{issue.pk}/logs/", {"log": file(text, "debug.html")})
    take_in()
    log, elsewhere = Log.objects.get(), repositories.register("acme/terraform-provider-local")
    people = [person(repository, Role.VIEWER), person(elsewhere, Role.ADMINISTRATOR), Client()]
    page, api = f"/reports/{issue.pk}/logs/{log.pk}/", f"/api/reports/{issue.pk}/logs/{log.pk}"
    assert [[it.get(path).status_code for it in people] for path in (page, api)] == [[403, 404, 302], [403, 404, 401]]
    own = tried(people[1])
    assert people[1].get(f"/reports/{own.pk}/logs/{log.pk}/").status_code == 404
    for path in (page, api):
        given = person(repository, Role.MAINTAINER).get(path)
        assert (given.getvalue().decode(), given["Content-Type"]) == (text, "application/octet-stream")
        assert given["Content-Disposition"] == f'attachment; filename="tfrepro-7-{log.pk}.log"'
    assert page not in people[0].get(issue.get_absolute_url()).text
    assert b"hunter2" not in bytes(log.sealed_original) + log.ends.encode()


def test_a_comment_keeps_the_fixed_limits_of_a_result_and_nothing_else(maintainer):
    tried(maintainer, log_of())
    said, stored = (Limit.SOME_ERRORS(1, 2).sentence, Limit.NOT_APPLIED().sentence), Limit.STORED_BY_THE_OLD().sentence
    end_the_run(Verdict.REPRODUCED, "Innermost.", limits=said)
    assert "1 of the 2" in (text := comment.compose(Issue.objects.get(), has_spoken=False))
    assert "comes back after an apply" in text
    assert "Innermost" not in text
    follow_ups.start(Issue.objects.get(), "release", "4.42.1")
    while not Run.objects.get(kind="release").outcome:
        end_the_run(Verdict.REPRODUCED, "Innermost.", limits=(stored,), established_on="4.42.0")
    assert stored in (text := comment.compose(Issue.objects.get(), has_spoken=False)) and "Innermost" not in text


def test_hostile_text_in_a_log_stays_text(maintainer):
    issue = tried(maintainer, log_of(bucket(note=HOSTILE), ("GET /<script>x", 500, HOSTILE), bucket(again=HOSTILE)))
    line = recordings.of(issue.run).exchanges[0].line
    call = Call(HOSTILE, 400, "", "", line, "unanswered", (Mismatch(HOSTILE, HOSTILE, None),))
    run = end_the_run(Verdict.INCONCLUSIVE, calls=(call,))
    for path in ("", "calls/", f"calls/?line={line}", f"runs/{run.pk}/"):
        page = maintainer.get(f"/reports/{issue.pk}/{path}").text
        assert "&lt;script&gt;" in page, path
        assert "<script>" not in page, path
        assert "<a hx-get" not in page, path


def test_two_thousand_calls_are_paged_and_the_failing_ones_found(maintainer, django_assert_max_num_queries):
    missing = ("GET /storage/v1/b/gone", 404, {"error": "No such bucket"})
    issue = tried(maintainer, log_of(missing, *(bucket(f"b{n}", filler="x" * 2000) for n in range(1999))))
    with django_assert_max_num_queries(15):
        page = maintainer.get(f"/reports/{issue.pk}/calls/?page=40").text
    assert (page.count("<details>"), page.count('class="culprit"')) == (50, 1)
    assert "Page 40 of 40" in page
    assert maintainer.get(f"/reports/{issue.pk}/calls/?show=failed&page=x").text.count("<details>") == 1
    assert maintainer.get(f"/reports/{issue.pk}/calls/?line=1").status_code == 404


def test_a_replay_is_labelled_repeatable_and_kept_by_the_editor(maintainer):
    issue = tried(maintainer, log_of())
    line = recordings.of(issue.run).exchanges[0].line
    run = end_the_run(Verdict.REPRODUCED, calls=(Call("GET backups", 200, "", "", line),))
    differing = Call("Insert", 400, "", "", line, "unanswered", (Mismatch("storageClass", None, "COLDLINE"),))
    end_the_run(Verdict.INCONCLUSIVE, calls=(differing,), established_on="4.42.0")
    for path in ("/", f"/reports/{issue.pk}/", f"/reports/{issue.pk}/runs/{run.pk}/", f"/reports/{issue.pk}/calls/"):
        assert ">replayed</span>" in maintainer.get(path).text, path
    page = maintainer.get(issue.get_absolute_url()).text
    assert "<code>COLDLINE</code>" in page
    assert "numNewerVersions" in page
    folder = zipfile.ZipFile(io.BytesIO(maintainer.get(f"/reports/{issue.pk}/runs/{run.pk}/download/").getvalue()))
    assert b"numNewerVersions" in folder.read(f"tfrepro-{issue.pk}/recording.json")
    editor = maintainer.get(f"/reports/{issue.pk}/steps/").context["editor"]
    forms = [editor.form, *(form for it in (editor.steps, editor.configurations) for form in (it.management_form, *it))]
    data = {field.html_name: field.value() for form in forms for field in form if field.value() is not None}
    assert maintainer.post(f"/reports/{issue.pk}/steps/", data).status_code == 302
    assert issue.edits.get().chosen.written.replayed


def test_the_api_takes_a_log_and_gives_its_calls(transactional_db):
    api, steps = Api(accounts.user_named(None)), {"configurations": {"step1": BUCKET}, "replayed": True}
    assert "not a Terraform debug log" in api.send("post", "/reports", {"report": CRASH, "log": "a"}, 400)["detail"]
    assert "no debug log" in api.send("post", "/reports", {"report": CRASH, "scenario": steps}, 400)["detail"]
    path = f"/reports/{api.send('post', '/reports', {'report': CRASH, 'log': log_of()})['id']}"
    assert api.post(f"/api{path}/logs", {"log": file(log_of(bucket("a"), bucket()))}).status_code == 202
    take_in()
    logs = api.send("get", f"{path}/logs")
    assert (logs["calls"], logs["source"], logs["culprit"]["exchange"]["status"]) == (2, "uploaded by admin", 200)
    assert [(it["id"] in logs["in_use"], it["url"]) for it in logs["files"]] == [(False, None), (True, None)]
    assert [it["is_culprit"] for it in api.send("get", f"{path}/calls")["items"]] == [False, True]
    api.send("put", f"{path}/scenario", steps)
    assert Issue.objects.get().run.options["written"]["replayed"]
    api.send("delete", f"{path}/logs/{logs['in_use'][0]}")
    take_in()
    assert api.send("get", f"{path}/calls")["count"] == 1


@pytest.mark.postgresql
def test_an_issue_from_before_logs_is_not_run_again(transactional_db):
    before = [("triage", "0011_checks"), ("reproductions", "0006_checks")]
    MigrationExecutor(connection).migrate(before)
    old = MigrationExecutor(connection).loader.project_state(before).apps
    claim = {name: value for name, value in stored.dump(claim_of(LOCAL_FILE)).items() if name != "recording"}
    run = old.get_model("reproductions", "Run").objects.create(claim=claim, state="finished")
    title, _, body = LOCAL_FILE.strip().partition("\n")
    old.get_model("triage", "Issue").objects.create(title=title[2:], body=body.strip("\n"), run=run, tab="decide")
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    take_in()
    assert (Issue.objects.get().facts["kind"], Run.objects.count()) == ("bug", 1)


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        ('{"a":1.10,"a":[],"b":{"c":"},"}}', '{\n  "a": 1.10,\n  "a": [],\n  "b": {\n    "c": "},"\n  }\n}'),
        ("<a><b>1</b><c/><d></d></a>", "<a>\n  <b>1</b>\n  <c/>\n  <d></d>\n</a>"),
        ("Action=Get&Name=a%2Fb", "Action=Get\nName=a/b"),
        ('{"cut": "sh', '{"cut": "sh'),
    ],
)
def test_a_body_is_laid_out_with_its_values_as_they_were(body, shown):
    assert bodies.shown(body, 1000) == bodies.Body(shown, is_partial=False)


@pytest.mark.parametrize("body", ["[" * 500_000, "[" * 900 + "]" * 900, "<a>" * 200_000, "a=b&" * 200_000], ids=len)
def test_a_huge_or_deep_body_is_cut(body):
    assert len((shown := bodies.shown(body, 6000)).text) <= 6000
    assert shown.is_partial
