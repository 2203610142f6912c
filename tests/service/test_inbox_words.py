"""The inbox says only what is so, and tells its rows apart."""

import pytest

from tests.service.helpers import Api, person
from tfrepro.agents.install import _line
from triage import repositories
from triage.models import Issue, Role
from triage.security import accounts


@pytest.mark.parametrize(
    ("fields", "action", "why"),
    [
        ({"state": "closed"}, "snooze-7", "is closed on GitHub, so it cannot be snoozed"),
        ({"state": "closed"}, "ask", "is closed on GitHub, so it cannot be left waiting"),
        ({"is_pull_request": True}, "snooze-1", "is a pull request"),
    ],
)
def test_what_would_not_come_back_is_not_put_aside(maintainer, repository, fields, action, why):
    issue = Issue.objects.create(repository=repository, number=1, title="Old", **fields)
    other = Issue.objects.create(repository=repository, number=2)
    for path in (f"/reports/{issue.pk}/decide/", "/decide/"):
        response = maintainer.post(path, {"action": action, "issue": [issue.pk, other.pk]})
        assert (response.status_code, f"“Old” {why}" in response.text) == (400, True)
    body = {"decision": action.partition("-")[0]}
    assert why in Api(accounts.user_named(None)).send("post", f"/reports/{issue.pk}/decision", body, 400)["detail"]
    assert set(Issue.objects.values_list("decision", "snoozed_until")) == {("", None)}


def test_repositories_with_one_short_name_differ_for_those_who_see_both(maintainer, db):
    names = ["acme/terraform-provider-local", "fork/Local", "acme/terraform-provider-tls"]
    homes = [repositories.register(name) for name in names]
    for home in homes:
        issue = Issue.objects.create(repository=home, number=1)
        home.releases.create(tag="v1.0.0", published_at=issue.received_at)
    inbox, overview = maintainer.get("/").text, maintainer.get("/overview/").text
    for shown in (*names[:2], "tls"):
        assert f"<span>{shown} #1</span>" in inbox
        assert f">{shown} v1.0.0<" in overview
    assert "<span>local #1</span>" in person(homes[0], Role.VIEWER).get("/").text


def test_a_title_that_is_cut_ends_in_an_ellipsis(maintainer, repository):
    issue = Issue.objects.create(repository=repository, number=1, title="a" * 400)
    assert "a…</a>" in maintainer.get("/").text
    assert "a…</h1>" in maintainer.get(issue.get_absolute_url()).text
    [listed] = Api(accounts.user_named(None)).send("get", "/reports")["items"]
    assert _line(listed).endswith("a…")
