"""What the editor's fields come to, and what an edit answers."""

from dataclasses import replace

import pytest

from reproductions import runs
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Fixture, Recorded, Scenario, Step
from tests.reports import issue_event, report
from tests.service.conftest import take_in
from tests.service.editing import save, shown
from tests.service.test_likely import REPRODUCED
from triage.models import Edit, Issue, Reply, Repository

FILE = 'resource "local_file" "f" {}\n'


@pytest.fixture
def ran(deliver):
    def with_steps(*steps):
        deliver(issue_event())
        runs.finish(runs.lease_next("a"), replace(REPRODUCED, scenario=Scenario({"step1": FILE}, steps)))
        take_in()
        return Issue.objects.get()

    return with_steps


def saved(client, issue, fields):
    assert save(client, issue, fields).status_code == 302
    return Edit.objects.first().chosen.written.steps


def test_files_and_an_import_have_fields(maintainer, ran):
    issue = ran(Step("apply", role="setup", fixtures=(Fixture("old.txt", value="a"),)))
    typed = {"step-0-file0_path": "", "step-0-file1_path": "a.txt", "step-0-file1_value": " one\r\ntwo\r\n"}
    typed |= {"step-0-file2_path": "a.txt", "step-0-file2_kind": "mode", "step-0-file2_value": "0600"}
    typed |= {"step-1-action": "import", "step-1-address": "local_file.f", "step-1-import_id": "{filename}"}
    assert saved(maintainer, issue, shown(maintainer, issue) | typed) == (
        Step("apply", role="setup", fixtures=(Fixture("a.txt", value=" one\ntwo\n"), Fixture("a.txt", "mode", "0600"))),
        Step("import", address="local_file.f", import_id="{filename}"),
    )


def test_steps_that_are_left_alone_come_back_from_a_browser_as_they_were(maintainer, ran):
    files = (Fixture(" a\n.txt", value="\none\r\ntwo\rthree "), *(Fixture(f"{n}", "folder") for n in range(4)))
    steps = (
        Step("synthesise", role="setup", recorded=(Recorded({"a": 1}),), filled=True),
        Step("plan", fixtures=files),
    )
    issue = ran(*steps, outside := Step("plan", elsewhere=True, address="local_file.f"))
    as_sent = {"step-1-file0_path": " a.txt", "step-1-file0_value": "\r\none\r\ntwo\r\nthree "}
    assert saved(maintainer, issue, shown(maintainer, issue) | as_sent) == (*steps, outside)


@pytest.mark.parametrize("order", ["0", "-1", "0.5"])
def test_any_lower_order_goes_first(maintainer, ran, order):
    issue = ran(Step("plan"), Step("validate"))
    steps = saved(maintainer, issue, shown(maintainer, issue) | {"step-1-order": order})
    assert [it.action for it in steps] == ["validate", "plan"]


@pytest.mark.parametrize(
    ("text", "typed", "left"),
    [
        (report("local 2.2.2", title="local_file is broken"), {"output": "Error: Bad name"}, []),
        (report("local 2.2.2", error="Error: Bad name", title="local_file is broken"), {}, []),
        ("# local_file crashes the provider\n\nIt panics.", {"output": "panic: boom"}, ["Which version"]),
    ],
)
def test_questions_go_once_an_edit_has_answered_them(maintainer, deliver, text, typed, left):
    Repository.objects.update(requires_log=True)
    deliver(issue_event(text))
    issue = Issue.objects.get()
    assert any("that shows this" in it for it in issue.questions)
    saved(maintainer, issue, shown(maintainer, issue) | {"configuration-0-text": FILE} | typed)
    runs.finish(runs.lease_next("a"), Result(Verdict.INCONCLUSIVE, "It failed otherwise."))
    take_in()
    questions = Issue.objects.get().questions
    assert all(words in it for words, it in zip([*left, "TF_LOG"], questions, strict=True))
    assert "Could you paste" not in Reply.objects.get().draft
    assert "that shows this" not in maintainer.get(issue.get_absolute_url()).text
    save(maintainer, issue, shown(maintainer, issue) | {"automatic": ""})
    assert Issue.objects.get().questions == issue.questions
