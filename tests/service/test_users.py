"""Deleting an account."""

from django.contrib.auth.models import User

from tests.reports import issue_event
from tests.service.helpers import person
from triage.deciding import decisions
from triage.models import Issue, Role


def test_a_deleted_user_is_still_named_and_has_nothing_assigned(maintainer, deliver, repository):
    deliver(issue_event())
    issue, user = Issue.objects.get(), person(repository, Role.MAINTAINER).user
    for choice in (decisions.DECLINE, decisions.assign(user)):
        decisions.decide([issue], choice, user)
    maintainer.post(f"/admin/auth/user/{user.pk}/delete/", {"post": "yes"})
    assert not User.objects.filter(pk=user.pk).exists() and Issue.objects.get().assignee is None
    assert f"<strong>{user} (deleted)</strong> declined it" in maintainer.get(issue.get_absolute_url()).text
    assert "(deleted)" not in maintainer.get("/admin/auth/user/").text


def test_the_last_administrator_stays(maintainer):
    first, second = User.objects.get(), User.objects.create_superuser("second")
    both = {"action": "delete_selected", "_selected_action": [first.pk, second.pk], "post": "yes"}
    assert "needs one active superuser" in maintainer.post("/admin/auth/user/", both).text
    maintainer.post(f"/admin/auth/user/{second.pk}/delete/", {"post": "yes"})
    assert "needs one active superuser" in maintainer.post(f"/admin/auth/user/{first.pk}/delete/", {"post": "yes"}).text
    demoted = {"username": "admin", "is_active": "on", "date_joined_0": "2024-01-01", "date_joined_1": "00:00"}
    assert "needs one active superuser" in maintainer.post(f"/admin/auth/user/{first.pk}/change/", demoted).text
    assert list(User.objects.filter(is_superuser=True)) == [first]
