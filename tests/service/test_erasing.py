"""Erasing a value, and editing or deleting a pasted report or a note."""

import base64
import json
from urllib.parse import quote

import pytest
from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from pydantic import TypeAdapter

from reproductions import erased_runs, recordings
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.options import Options
from reproductions.engine.model.recording import Recording
from reproductions.engine.model.result import Result, Verdict
from reproductions.models import Run, StoredRecording
from tests.reports import LOCAL_FILE, issue_event
from tests.service.conftest import all_that_is_stored, take_in
from tests.service.helpers import Api, file, person
from tests.service.logged import CRASH, bucket, end_the_run, log_of
from triage import repositories
from triage.debug_logs import logs
from triage.editing import actions
from triage.erasing import indexes, rows
from triage.erasing.eraser import FIXED_KEYS, Eraser
from triage.models import Activity, Compaction, Issue, Log, Role

VALUE = 'tr0ub4dor&3/"horse'


@pytest.mark.parametrize(
    "spelled",
    [
        VALUE,
        VALUE.upper(),
        json.dumps(VALUE),
        f"-p{VALUE}",
        f"https://a:{quote(VALUE, safe='')}@b",
        f"{VALUE[:9]}\n│ {VALUE[9:]}",
        f"got {VALUE[:14]}…",
        *(base64.b64encode(f"{'a' * n}{VALUE}bb".encode()).decode() for n in range(3)),
    ],
)
def test_a_value_is_found_however_it_is_spelled(spelled):
    assert "REDACTED" in (erased := Eraser({VALUE: "REDACTED"}).text(spelled)) and "tr0ub" not in erased.lower()


def test_what_only_begins_like_it_and_what_the_program_reads_are_left():
    document = {"action": "import", "text": "import", "attributes": {"state": "import"}, "id": f"{VALUE[:13]}x"}
    erased = document | {"text": "REDACTED", "attributes": {"state": "REDACTED"}}
    assert Eraser(dict.fromkeys([VALUE, "import"], "REDACTED")).document(document) == erased


def test_every_text_of_an_issue_is_erased_from():
    """A new field must join the places, or be named here."""
    covered = {(it.model, name) for it in rows.PLACES for name in it.fields}
    left = {
        f"{model.__name__}.{field.name}"
        for model in {it.model for it in rows.PLACES}
        for field in model._meta.fields
        if isinstance(field, models.TextField | models.JSONField) and (model, field.name) not in covered
    }
    ours = {"Activity.change", "Attempt.toolchain", "Run.held_because", "Run.stage", "Issue.github_labels"}
    assert left <= ours | {"Issue.github_assignees", "Traffic.logs"}
    related = {it.related_model for it in Issue._meta.get_fields(include_hidden=True) if it.is_relation}
    with_text = {it for it in related if any(isinstance(field, models.TextField) for field in it._meta.fields)}
    elsewhere = {
        apps.get_model("triage", it) for it in ("Reply", "Dismissal", "GitHubJob", "Repository", "RepositoryAudit")
    }
    assert with_text <= {it.model for it in rows.PLACES} | elsewhere


def test_it_goes_from_a_debug_log_and_its_original(maintainer):
    maintainer.post("/try/", {"report": CRASH, "log": file(log_of(bucket(motd="marzipanotter")))})
    take_in()
    maintainer.post("/erase/", {"value": "marzipanotter", "confirm": ""})
    take_in()
    assert "marzipan" not in str(recordings.load(StoredRecording.objects.get().pk))
    assert b'"motd": "REDACTED"' in logs.original(Log.objects.get())
    assert {it.recording_id for it in Run.objects.all()} == {StoredRecording.objects.get().pk}


def test_it_is_erased_only_where_one_maintains(deliver, repository):
    deliver(issue_event(f"{LOCAL_FILE}\nmarzipanotter"))
    stranger = person(repositories.register("acme/terraform-provider-x"), Role.MAINTAINER)
    repository.memberships.create(user=stranger.user, role=Role.VIEWER)
    assert Api(stranger.user).send("post", "/erase", {"value": "marzipanotter"}) == {"reports": []}
    assert person(repository, Role.VIEWER).post("/erase/", {"value": "marzipanotter"}).status_code == 403
    own = Api(person(repository, Role.MAINTAINER).user)
    assert own.send("post", "/erase", {"value": "marzipanotter", "dry_run": True})["reports"]
    assert "marzipanotter" in Issue.objects.get().body
    assert "6 to" in own.send("post", "/erase", {"value": "abc"}, expect=400)["detail"]


def test_a_pasted_report_can_be_edited_and_deleted(maintainer, transactional_db):
    path = maintainer.post("/try/", {"report": LOCAL_FILE.replace('"marker" {', '"marker" { # q8Zr41kLw0pXv7')}).url
    take_in()
    shown = maintainer.get(f"{path}text/").context
    assert maintainer.post(f"{path}text/", {"title": "", "post": ""}).status_code == 400
    maintainer.post(f"{path}text/", {"title": "New", "post": shown["posts"][0].replace("q8Zr41kLw0pXv7", "")})
    take_in()
    while Compaction.objects.exists():
        indexes.compact_some()
    assert Issue.objects.get().title == "New" and "q8zr41" not in all_that_is_stored().lower()
    maintainer.post(f"{path}text/", {"delete": ""})
    assert (Issue.objects.count(), Run.objects.count()) == (0, 0)


def test_an_issue_from_github_is_edited_there(deliver, repository):
    deliver(issue_event())
    api, path = Api(person(repository, Role.ADMINISTRATOR).user), f"/reports/{Issue.objects.get().pk}"
    assert "GitHub" in api.send("delete", path, expect=400)["detail"]
    assert "GitHub" in api.send("put", f"{path}/thread", {"title": "a", "posts": ["b"]}, expect=400)["detail"]


def test_a_note_is_edited_by_its_author_and_deleted_by_them_or_an_administrator(deliver, repository):
    deliver(issue_event())
    author, other, administrator = (person(repository, it) for it in (2, 2, 3))
    notes = f"/reports/{Issue.objects.get().pk}/notes"
    first, second = (f"{notes}/{Api(author.user).send('post', notes, {'note': it})['id']}/" for it in "ab")
    assert first in author.get(Issue.objects.get().get_absolute_url()).text
    assert [it.post(first, {"note": "c"}).status_code for it in (other, administrator, author)] == [403, 403, 302]
    assert [it.post(second, {"delete": ""}).status_code for it in (other, administrator)] == [403, 302]
    assert list(Activity.objects.exclude(note="").values_list("note", flat=True)) == ["c"]
    Api(author.user).send("delete", first.rstrip("/"))
    assert not Activity.objects.exclude(note="").exists()


def test_a_removed_log_takes_its_stored_runs_along(maintainer):
    maintainer.post("/try/", {"report": CRASH, "log": file(log_of())})
    take_in()
    run = end_the_run(Verdict.INCONCLUSIVE)
    actions.remove_log(Issue.objects.get(), User.objects.first(), Log.objects.get())
    take_in()
    assert erased_runs.owner_of(run) in erased_runs.owners()


def test_an_event_that_is_not_used_is_not_kept(deliver):
    event = issue_event(f"{LOCAL_FILE}\nmarzipanotter", action="sub_issue_added")
    deliver({"sub_issue": event.pop("issue"), **event}, event="sub_issues")
    assert "marzipanotter" not in all_that_is_stored()


@pytest.mark.parametrize("kind", [Claim, Options, Result, Span, Minimal, Observation, Recording])
def test_no_value_that_must_parse_is_erased(kind):
    schema = TypeAdapter(kind).json_schema()
    enums = [f"#/$defs/{name}" for name, it in schema["$defs"].items() if "enum" in it]
    fields = (field for it in (schema, *schema["$defs"].values()) for field in it.get("properties", {}).items())
    signs = [json.dumps(it) for it in ("enum", "const", "date", *enums)]
    assert {name for name, it in fields if any(sign in json.dumps(it) for sign in signs)} <= FIXED_KEYS


@pytest.mark.skipif(settings.ON_POSTGRESQL, reason="only SQLite is compacted")
@pytest.mark.parametrize("change", [{"note": "Never mind."}, {"delete": ""}])
def test_a_notes_old_text_leaves_sqlites_files(deliver, maintainer, change):
    deliver(issue_event())
    notes = f"/reports/{Issue.objects.get().pk}/notes/"
    maintainer.post(notes, {"note": "marzipanotter"})
    maintainer.post(f"{notes}{Activity.objects.last().pk}/", change)
    assert Compaction.objects.exists()
