"""Pages speak a maintainer's words, and not Python's, the system's or a library's."""

import re
import socket

import httpx
import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from reproductions.engine.model.errors import BadInput, Unreachable
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.network.client import new_client
from reproductions.models import Run
from tests.reports import LOCAL_FILE, issue_event
from tests.service.conftest import take_in, work
from tests.service.helpers import file
from tests.service.logged import CRASH, log_of
from tests.service.test_triage import correct
from triage import repositories
from triage.models import Issue
from triage.pages.evidence import step_in
from triage.reading import facts
from triage.reading.steps import UNLISTED

NOT_OURS = re.compile(r"\bNone\b|Errno|os error|Input should|Value error|valid (?:integer|string|tuple)")


def words(client, path):
    text = " ".join(strip_tags(client.get(path).text.replace("><", "> <")).split())
    assert not NOT_OURS.search(text), path
    return text


def test_a_cleared_fact_and_no_votes_are_shown_as_such_and_a_number_can_have_its_sign(deliver, maintainer):
    deliver(issue_event(reactions={"+1": 3}))
    issue = Issue.objects.get()
    assert correct(maintainer, issue, votes="0", provider_version="", closes="#12, 13").status_code == 302
    page = words(maintainer, issue.get_absolute_url())
    assert all(it in page for it in ("Votes 0", "Provider version Cleared", "Closes 12 13"))
    assert "No symptom" in words(maintainer, f"/reports/{issue.pk}/facts/")
    assert correct(maintainer, issue, votes="").status_code == 302


def test_a_step_that_is_both_listed_and_told_is_shown_once_and_cues_are_sentences(deliver, maintainer):
    deliver(issue_event())
    issue = Issue.objects.get()
    issue.facts |= {"steps": ["upgrade the provider", f"upgrade the provider{UNLISTED}"], "cues": ["recurs"]}
    issue.save()
    page = words(maintainer, issue.get_absolute_url())
    assert page.count("upgrade the provider") == 1 and "The diff comes back after an apply" in page


def test_a_step_says_what_it_is_for_and_names_a_configuration_only_among_several():
    one, two = Scenario({"step1": ""}), Scenario({"step1": "", "step2": ""})
    assert step_in(Step("apply"), one) == "Apply the configuration, and look for the symptom"
    control = Step("plan", role="control", release="3.1.0")
    assert step_in(control, two) == "Plan configuration step1 on 3.1.0, to check that it shows no changes"


@pytest.mark.parametrize("name", facts.NAMES)
def test_any_wrong_fact_is_refused_in_our_words(name):
    refusals = []
    for value in (None, -1, 2**40, "a b", ["a b"], [0], ["a" * 2000], {"a": 1}):
        try:
            facts.checked(name, value)
        except BadInput as error:
            refusals.append(str(error))
    assert refusals and not any(map(NOT_OURS.search, refusals))


def test_a_release_that_no_source_offers_is_named(deliver, maintainer, repository, transactional_db):
    deliver(issue_event(LOCAL_FILE))
    work()
    issue = Issue.objects.get()
    assert 'form="another-release"' in maintainer.get(issue.get_absolute_url()).text
    maintainer.post(f"/reports/{issue.pk}/follow-ups/", {"kind": "release", "version": "9.9.9"})
    release = repository.releases.create(tag="v9.9.8", published_at=timezone.now())
    maintainer.post(release.get_absolute_url())
    work()
    assert "No source offers hashicorp/local 9.9.9" in words(maintainer, issue.get_absolute_url())
    assert "No source offers 9.9.8 yet" in words(maintainer, release.get_absolute_url())
    words(maintainer, f"{release.get_absolute_url()}?outcome=fixed")
    for run in Run.objects.all():
        words(maintainer, f"/reports/{issue.pk}/runs/{run.pk}/")


def test_a_refused_connection_has_no_error_number():
    with socket.socket() as unheard, new_client() as client:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(httpx.ConnectError, match=r"^Connection refused"):
            client.get(f"http://127.0.0.1:{unheard.getsockname()[1]}/")
    assert str(Unreachable("It failed: Connection refused (os error 111)")) == "It failed: Connection refused"


def test_two_logs_of_one_name_can_be_told_apart(maintainer):
    path = maintainer.post("/try/", {"report": CRASH, "log": [file(log_of())]})["Location"]
    maintainer.post(f"{path}logs/", {"log": [file(log_of() + "\n")]})
    take_in()
    page = words(maintainer, path)
    assert re.search(r"debug.log \(2\) [\d.]+ KB Uploaded by admin.*debug.log \(1\) [\d.]+ KB, not in use", page)
    assert "Remove debug.log (1)" in page


def test_status_advises_on_a_webhook_only_where_one_is_being_set_up(maintainer, repository):
    repository.polled_at = timezone.now()
    repository.save()
    assert not re.search("webhook|No delivery", maintainer.get("/status/").text)
    repositories.replace_secret(repository)
    assert "Recent Deliveries" in maintainer.get("/status/").text
