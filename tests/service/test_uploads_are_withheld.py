"""Nothing that was found from an uploaded log reaches a viewer or a scoped token, on any route."""

import re

import pytest
from django.test import Client
from django.urls import get_resolver

from reproductions.engine.model.result import Verdict
from reproductions.models import Run
from tests.reports import issue_event, report
from tests.service.conftest import filled, routes, take_in
from tests.service.helpers import Api, file, person
from tests.service.logged import BUCKET, bucket, end_the_run, log_of
from triage.editing import actions
from triage.models import Issue, Log, Repository, Role
from triage.security import accounts
from triage.security.access import WITHHELD

VALUE = "marzipanotter"
ERROR = f'Error: bad owner "{VALUE}" for the bucket\n\n  with google_storage_bucket.backups,\n  on main.tf line 1:\n'


@pytest.fixture
def uploaded(deliver, repository, maintainer):
    """Two issues with one log, so that each is the other's duplicate. Their results and a re-check quote it."""
    Repository.objects.update(provider="hashicorp/google")
    for number in (1, 2):
        deliver(issue_event(report("google 4.42.0", BUCKET, "", title="The bucket fails"), number=number))
        log = file(log_of(bucket(VALUE, owner=VALUE), panic="") + ERROR)
        maintainer.post(f"/reports/{Issue.objects.get(number=number).pk}/logs/", {"log": log})
        take_in()
        end_the_run(Verdict.REPRODUCED, f"It sent {VALUE}.", evidence=ERROR, assumptions=(VALUE,), supplied=VALUE)
    issue = Issue.objects.get(number=1)
    release = repository.releases.create(tag="1", published_at=issue.received_at, rechecked_at=issue.received_at)
    release.rechecks.create(issue=issue, run=issue.run, outcome="present")
    Run.objects.update(fault=VALUE)
    return issue


def routes_that_show_it(client, issue):
    values = dict(zip(("owner", "name"), issue.repository.owner_and_name, strict=True))
    values |= {"pk": issue.pk, "run_pk": issue.run_id, "log_pk": getattr(issue.logs.first(), "pk", 0)}
    ours = [it for it in routes(get_resolver().url_patterns) if not re.match(r"/(admin|login|healthz|status)", it)]
    paths = [filled(it, **values) for it in ours] + ["/?tab=all"]
    return {it for it in paths if VALUE.encode() in client.get(it).getvalue()}


def test_no_route_shows_a_viewer_or_a_scoped_token_what_it_shows_a_maintainer(uploaded, repository):
    maintainer = person(repository, Role.MAINTAINER)
    shown = routes_that_show_it(maintainer, uploaded)
    assert {uploaded.get_absolute_url(), "/api/reports", f"/r/{repository}/releases/1/"} <= shown
    token = accounts.create_token(maintainer.user, repositories=[repository])
    for client in (person(repository, Role.VIEWER), Client(headers={"Authorization": f"Bearer {token}"})):
        assert routes_that_show_it(client, uploaded) == set()


def test_a_viewer_still_gets_the_thread_and_the_verdict(uploaded, repository):
    viewer, path = person(repository, Role.VIEWER), f"/reports/{uploaded.pk}"
    page = viewer.get(uploaded.get_absolute_url()).text
    assert all(it in page for it in ("Reproduced", "google_storage_bucket", WITHHELD))
    result = Api(viewer.user).send("get", path)["result"]
    assert (result["verdict"], result["provider_version"], result["reason"]) == ("reproduced", "4.42.0", WITHHELD)
    assert Api(viewer.user).send("get", f"{path}/runs", expect=403)["detail"] == WITHHELD


def test_removing_the_upload_does_not_show_a_viewer_the_results_that_quote_it(uploaded, repository):
    for log in Log.objects.all():
        actions.remove_log(log.issue, log.uploaded_by, log)
    take_in()
    assert routes_that_show_it(person(repository, Role.MAINTAINER), uploaded)
    assert routes_that_show_it(person(repository, Role.VIEWER), uploaded) == set()
