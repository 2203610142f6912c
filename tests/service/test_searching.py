"""A search for the symptom, as the service runs and shows it."""

from dataclasses import replace

import pytest

from reproductions import runs, tasks
from reproductions.engine.model.searched import Effort
from reproductions.models import Run
from tests.engine.test_search import INVALID_PLAN
from tests.reports import LOCAL_FILE, report
from tests.service.conftest import take_in, work
from triage.models import Issue

pytestmark = pytest.mark.django_db(transaction=True)
NO_CONFIGURATION = report("time 0.9.1", error=INVALID_PLAN, title="time_rotating cannot be planned")


def pasted(client, text):
    path = client.post("/try/", {"report": text}).url
    take_in()
    return Issue.objects.get(pk=path.split("/")[2])


def test_the_page_follows_the_search_and_then_asks_for_nothing(maintainer, monkeypatch):
    issue, pages, between = pasted(maintainer, NO_CONFIGURATION), [], tasks._between_tries

    def looking(run, tried):
        between(run, tried)
        pages.append(maintainer.get(f"/reports/{issue.pk}/progress/").text)

    monkeypatch.setattr(tasks, "_between_tries", looking)
    assert issue.questions
    work()
    assert "is searching for it" in pages[0] and "time_rotating: it is planned as it is." in pages[1]
    page = maintainer.get(issue.get_absolute_url()).text
    assert "What the search tried" in page and "Questions for the reporter" not in page
    assert "1 of 1 (100%)" in maintainer.get("/overview/").text


def test_it_gives_way_to_a_new_issue(maintainer):
    searched, new = pasted(maintainer, NO_CONFIGURATION), pasted(maintainer, LOCAL_FILE)
    tasks.execute(runs.lease_next("verdicts@test"))
    assert runs.lease_next("verdicts@test") == new.run
    work()
    assert Run.objects.values_list("verdict", "tries").get(pk=searched.run_id) == ("reproduced", 1)


def test_a_maintainer_asks_for_a_longer_one_which_then_holds(maintainer, monkeypatch):
    reproduce = tasks.reproduce

    def briefly(claim, runner, options, *rest):
        effort = Effort(tries=1) if options.effort == Effort() else options.effort
        return reproduce(claim, runner, replace(options, effort=effort), *rest)

    monkeypatch.setattr(tasks, "reproduce", briefly)
    issue = pasted(maintainer, NO_CONFIGURATION)
    work()
    assert "Search longer" in maintainer.get(issue.get_absolute_url()).text
    for action in ("search", "run"):
        maintainer.post(f"/reports/{issue.pk}/{action}/")
        work()
        assert Issue.objects.get().run.verdict == "reproduced"
    assert "Only a search that stopped" in maintainer.post(f"/reports/{issue.pk}/search/", follow=True).text
