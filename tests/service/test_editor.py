import io
import json
import zipfile

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from reproductions.models import Attempt, Run
from tests.reports import LOCAL_FILE, comment_event, issue_event
from tests.service.conftest import work
from tests.service.editing import save, shown
from triage.models import Edit, Issue

pytestmark = pytest.mark.django_db(transaction=True)
FILE = 'resource "local_file" "f" {\r\n  filename = "f"\r\n  content = "a"\r\n}'


@pytest.fixture
def issue(deliver):
    deliver(issue_event())
    work()
    return Issue.objects.get()


def result(issue):
    work()
    return Issue.objects.get(pk=issue.pk).run.outcome


def test_an_edit_is_run_outlives_new_readings_and_can_be_given_back(maintainer, issue, deliver):
    own = {
        "configuration-0-text": FILE,
        "configuration-1-name": "step2",
        "configuration-1-text": FILE.replace('"a"', '"b"'),
    }
    own |= {"step-0-action": "apply", "step-0-role": "setup", "step-1-configuration": "step2"}
    own |= {"kind": "forced_replacement", "attributes": "content"}
    assert save(maintainer, issue, shown(maintainer, issue) | own).status_code == 302
    assert (result(issue).verdict, result(issue).method) == ("reproduced", "apply")
    assert "Run as written in edit 1" in maintainer.get(issue.get_absolute_url()).text

    deliver(comment_event(LOCAL_FILE.replace("marker", "other")))
    assert (result(issue).method, Run.objects.filter(kind="verdict").count()) == ("apply", 3)

    save(maintainer, issue, shown(maintainer, issue) | {"automatic": ""})
    assert result(issue).method == "validate"
    assert [(it.number, bool(it.options)) for it in Edit.objects.all()] == [(2, False), (1, True)]
    revisions = maintainer.get(f"/reports/{issue.pk}/steps/").context["revisions"]
    assert {("-", "Step 1: validate step1 (test)"), ("+", "Step 1: apply step1")} <= set(revisions[1].lines)
    assert shown(maintainer, issue, "?from=1")["attributes"] == "content"


def test_an_edit_made_meanwhile_is_not_overwritten_and_what_was_typed_is_kept(maintainer, issue):
    fields = shown(maintainer, issue)
    save(maintainer, issue, fields | {"cli_version": "1.5.7"})
    refused = save(maintainer, issue, fields | {"configuration-0-text": FILE + "\n# mine"})
    assert refused.status_code == 409
    assert "# mine" in refused.text
    assert Edit.objects.count() == 1
    assert 'name="based_on" value="1"' in refused.text
    assert Edit.objects.get().chosen.cli_version == "1.5.7"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"configuration-0-text": "a = {{"}, "not HCL"),
        ({"configuration-0-name": "../x", "step-0-configuration": "../x"}, "no name for a configuration"),
        ({"step-0-configuration": "step9"}, "step9, which is empty"),
        ({"step-0-details": '{"shell": "ls"}'}, "JSON object with any of"),
        ({"step-0-details": '{"recorded": [{"attributes": 1}]}'}, "recorded.0.attributes: it must be an object"),
        ({"step-0-details": "filled"}, "are not JSON"),
        ({"step-0-file1_value": "a"}, "File 2 has a value and no path"),
        ({"step-0-file0_path": "a", "step-0-file0_kind": "mode", "step-0-file0_value": "rw"}, "not a valid mode"),
        ({"step-0-action": "import"}, "no address"),
        ({"provider_version": "latest"}, "not a version"),
        ({"kind": "crash"}, "Paste the panic"),
    ],
)
def test_a_wrong_edit_is_refused_with_its_cause(maintainer, issue, fields, cause):
    response = save(maintainer, issue, shown(maintainer, issue) | fields)
    assert response.status_code == 400
    assert cause in response.text
    assert Edit.objects.count() == 0


def test_the_download_holds_the_run_and_is_only_for_those_signed_in(maintainer, issue):
    path = f"/reports/{issue.pk}/runs/{issue.run_id}/download/"
    archive = zipfile.ZipFile(io.BytesIO(maintainer.get(path).getvalue()))
    assert archive.namelist() == [
        f"tfrepro-7/{it}" for it in ("step1/main.tf", "README.md", "reproduce.sh", "steps.json", "run.sh")
    ]
    assert json.loads(archive.read("tfrepro-7/steps.json"))["format"] == 1
    maintainer.logout()
    assert [maintainer.get(it).status_code for it in (path, f"/reports/{issue.pk}/steps/")] == [302, 302]


@pytest.mark.postgresql
def test_runs_stored_with_one_file_and_its_methods_still_open():
    old = MigrationExecutor(connection).migrate([("reproductions", "0002_edits")]).apps
    files = {"format": 1, "files": {"main.tf": "# a"}}
    run = old.get_model("reproductions", "Run").objects.create(
        claim={"symptom": {"kind": "error"}}, result=files | {"verdict": "reproduced", "reason": ""}
    )
    observation = {"format": 1, "steps": [{"method": "validate", "exit_status": 1}]}
    old.get_model("reproductions", "Attempt").objects.create(
        run=run, toolchain={}, scenario=files | {"methods": ["validate"]}, observation=observation
    )
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    [(step, seen)] = Attempt.objects.get().steps
    assert (step.action, seen.action, Run.objects.get().outcome.scenario.configurations) == (
        "validate",
        "validate",
        {"step1": "# a"},
    )
