"""A correction of what the reader concluded changes the run."""

from tests.reports import issue_event, report
from tests.service.conftest import work
from tests.service.test_triage import PAGE, correct
from triage.models import Issue

CONFIGURATION = 'resource "local_file" "a" {\n  filename = "a"\n  content = "a"\n}'
STEP = "Wait for the nightly job"
REPLACED = report(
    "local 2.2.2",
    CONFIGURATION,
    title="local_file is recreated",
    actual="local_file.a is destroyed and created again.",
    steps=f"1. terraform apply\n2. {STEP}\n3. terraform plan",
)


def test_a_step_that_was_not_understood_is_shown_and_can_be_corrected(deliver, maintainer, transactional_db):
    deliver(issue_event(REPLACED))
    work()
    issue = Issue.objects.get()
    assert (issue.facts["unread_steps"], issue.run.verdict) == ([STEP], "inconclusive")
    assert STEP in issue.run.result["reason"]
    assert "Steps not understood" in maintainer.get(PAGE % 7).text

    correct(maintainer, issue, unread_steps="", steps='change `file_permission` from "0777" to "0600"')
    work()
    issue = Issue.objects.get()
    assert issue.run.verdict == "reproduced"
    assert 'file_permission = "0600"' in issue.run.result["scenario"]["configurations"]["step2"]


def test_a_step_in_other_words_is_refused_with_the_forms_that_are_taken(deliver, maintainer):
    deliver(issue_event(REPLACED))
    response = correct(maintainer, Issue.objects.get(), steps=STEP)
    assert response.status_code == 400
    assert "change `" in response.text
    assert not Issue.objects.get().corrections.exists()
