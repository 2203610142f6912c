"""Every duplicate leads to an original that is there."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import User

from reproductions.engine.model.errors import BadInput
from tests.reports import issue_event
from tests.service.helpers import Api
from triage import repositories
from triage.deciding import decisions
from triage.models import Issue

pytestmark = pytest.mark.postgresql


@pytest.fixture
def issues(repository, maintainer):
    return {it: Issue.objects.create(repository=repository, number=it, title=f"Wish {it}") for it in range(1, 7)}


def mark(issue, original):
    return decisions.decide([issue], decisions.duplicate_of(original, [issue]), None)


def originals():
    return dict(Issue.objects.filter(decision="duplicate").values_list("number", "duplicate_of__number"))


def is_back(issue, why):
    issue.refresh_from_db()
    return (issue.tab, issue.duplicate_of) == ("decide", None) and why in issue.activities.last().text


@pytest.mark.parametrize("length", [2, 3, 5])
def test_a_ring_is_refused_on_a_page_in_bulk_and_by_the_api(maintainer, issues, length):
    for number in range(1, length):
        mark(issues[number], issues[number + 1])
    before, last, asked = originals(), issues[length], {"action": "duplicate", "original": "1"}
    one = maintainer.post(f"/reports/{last.pk}/decide/", asked)
    several = maintainer.post("/decide/", asked | {"issue": [issues[6].pk, last.pk]})
    for response in (one, several):
        assert (response.status_code, "its own duplicate" in response.text) == (400, True)
    body = {"decision": "duplicate", "original": "1"}
    Api(User.objects.get()).send("post", f"/reports/{last.pk}/decision", body, expect=400)
    assert originals() == before


def test_two_choices_made_at_once_make_no_ring(issues):
    late = decisions.duplicate_of(issues[1], [issues[2]])
    mark(issues[1], issues[2])
    with pytest.raises(BadInput, match="its own duplicate"):
        decisions.decide([issues[2]], late, None)


def test_undo_makes_no_ring(maintainer, issues):
    mark(issues[1], issues[2])
    batch = decisions.decide([issues[1]], decisions.ACCEPT, None)
    mark(issues[2], issues[3])
    mark(issues[3], issues[1])
    assert "Not undone" in maintainer.post(f"/undo/{batch}/", follow=True).text
    Api(User.objects.get()).send("post", f"/undo/{batch}", expect=400)
    assert originals() == {2: 3, 3: 1}


def test_undo_makes_no_duplicate_of_what_is_deleted(maintainer, issues):
    mark(issues[1], issues[3])
    mark(issues[2], issues[4])
    batch = decisions.decide([issues[1], issues[2]], decisions.ACCEPT, None)
    issues[3].delete()
    issues[4].state = Issue.State.DELETED
    issues[4].save()
    maintainer.post(f"/undo/{batch}/")
    assert is_back(issues[1], "was deleted")
    assert is_back(issues[2], "was deleted")


def test_a_duplicate_comes_back_when_its_original_is_deleted_in_the_admin(maintainer, issues):
    for number, original in {1: 2, 2: 3, 4: 3, 5: 6}.items():
        mark(issues[number], issues[original])
    decisions.decide([issues[4]], decisions.snooze(7), None)
    chosen = {"action": "delete_selected", "post": "yes", "_selected_action": [issues[2].pk, issues[3].pk]}
    assert maintainer.post("/admin/triage/issue/", chosen).status_code == 302
    assert is_back(issues[1], "because its original was deleted")
    assert is_back(issues[4], "because its original was deleted")
    assert originals() == {5: 6}


def test_a_duplicate_comes_back_when_its_original_goes_with_a_repository_or_was_pasted(issues):
    other = repositories.register("acme/terraform-provider-other")
    first, second = (Issue.objects.create(repository=other, number=it) for it in (11, 12))
    pasted = Issue.objects.create()
    for issue, original in ((second, first), (issues[1], first), (issues[2], pasted)):
        mark(issue, original)
    other.delete()
    pasted.delete()
    assert is_back(issues[1], "was deleted")
    assert is_back(issues[2], "was deleted")


def test_stored_rings_are_opened_and_stored_orphans_come_back(issues):
    issues[7] = Issue.objects.create(state=Issue.State.DELETED)
    for number, original in {2: 3, 3: 1, 1: 2, 4: 1, 5: None, 6: 7}.items():
        issue = issues[number]
        issue.decision, issue.duplicate_of = "duplicate", issues.get(original)
        issue.save()
        issue.activities.create(text="marked it as a duplicate")
    import_module("triage.migrations.0018_mend_duplicates").mend(apps, None)
    assert originals() == {2: 3, 3: 1, 4: 1}
    assert is_back(issues[1], "its own duplicate")
    assert is_back(issues[5], "was deleted")
    assert is_back(issues[6], "was deleted")


def test_a_duplicate_comes_back_when_its_original_is_deleted_on_github(issues, deliver):
    mark(issues[1], issues[2])
    deliver(issue_event(number=2) | {"action": "deleted"})
    assert is_back(issues[1], "because its original was deleted")
