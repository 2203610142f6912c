"""When a proposal gives an issue its verdict. Results are made up, unless a test does the workers' part with `work`."""

import io
import zipfile
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from reproductions import runs
from reproductions.engine.model.result import Origin, Verdict
from reproductions.models import Run
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, comment_event, issue_event
from tests.service.conftest import all_that_is_stored, take_in, work
from tests.service.editing import save, shown
from tests.service.helpers import Api, person
from tests.service.test_likely import LIKELY, REPRODUCED
from triage.models import Edit, Issue, Proposal, Role
from triage.operations import pruning
from triage.security import accounts

pytestmark = pytest.mark.django_db(transaction=True)

CONFIGURATION = 'resource "local_file" "proposed" {\n  filename = "a"\n}\n'
INCONCLUSIVE = replace(REPRODUCED, verdict=Verdict.INCONCLUSIVE, reason="It failed otherwise.", evidence="")
NOT_REPRODUCED = replace(INCONCLUSIVE, verdict=Verdict.NOT_REPRODUCED)
HIT = replace(
    REPRODUCED, origin=Origin.PROPOSAL, scenario=replace(LIKELY.scenario, configurations={"step1": CONFIGURATION})
)
LIKELY_HIT = replace(HIT, verdict=Verdict.LIKELY, supplied=LIKELY.supplied)
MISS = replace(HIT, verdict=Verdict.INCONCLUSIVE, feedback="The plan <b>passed</b>.")
OTHER_VERSION = LOCAL_FILE.replace("v2.2.2", "v2.2.3")
OTHER_SYMPTOM = LOCAL_FILE.replace("Invalid combination of arguments", "Conflicting configuration arguments")


def issue():
    return Issue.objects.get(number=7)


def end(run, result):
    """That run, whatever else is due."""
    Run.objects.filter(pk=run.pk).update(priority=0, due_at=timezone.now() - timedelta(days=1))
    leased = runs.lease_next("test")
    assert leased.pk == run.pk
    runs.finish(leased, result)
    take_in()
    return leased


def propose(api, text=CONFIGURATION):
    answer = api.send("post", f"/reports/{issue().pk}/proposals", {"configurations": {"step1": text}}, 202)
    return Run.objects.get(pk=answer["id"])


@pytest.fixture
def api():
    return Api(accounts.user_named(None), name="An agent")


@pytest.fixture
def unsettled(deliver):
    deliver(issue_event())
    return end(issue().run, INCONCLUSIVE)


@pytest.fixture
def hit(api, unsettled):
    return end(propose(api), HIT)


@pytest.fixture
def edit(deliver):
    return lambda text: deliver(issue_event(text, "edited", at="2024-03-02T10:00:00Z"))


def test_an_agent_settles_an_issue_and_all_that_follows_uses_its_proposal(repository, unsettled, maintainer):
    agent, path = Api(accounts.user_named(None), repositories=[repository]), f"/reports/{issue().pk}"
    listing = f"/repositories/{LOCAL_REPOSITORY}/issues?unsettled=true"
    assert [it["number"] for it in agent.send("get", listing)["items"]] == [7]
    missed = propose(agent, CONFIGURATION.replace('"a"', '"a"\n  content = "a"'))
    assert issue().run == unsettled and not issue().is_busy
    work()
    assert agent.send("get", f"{path}/runs/{missed.pk}")["result"]["feedback"].startswith("Looked for")
    assert issue().run == unsettled and "proposals that missed" in agent.send("get", f"{path}/brief")["text"]
    propose(agent)
    work()
    result = agent.send("get", path)["result"]
    assert (result["verdict"], result["origin"]) == ("reproduced", "proposal")
    assert [it["is_the_verdict"] for it in agent.send("get", f"{path}/proposals")["items"]] == [True, False]
    assert agent.send("get", listing)["count"] == 0
    search = agent.send("post", f"{path}/follow-ups", {"kind": "minimize"}, 202)
    work()
    assert agent.send("get", f"{path}/runs/{search['id']}")["minimal"]["result"]["origin"] == "proposal"
    assert "The smallest scenario" in maintainer.get(f"{path}/brief.txt").text
    folder = zipfile.ZipFile(io.BytesIO(agent.get(f"/api{path}/runs/{issue().run_id}/download").getvalue()))
    assert b'"proposed"' in folder.read("tfrepro-7/step1/main.tf")
    maintainer.post(f"{path}/run/")
    work()
    assert (issue().run.verdict, issue().run.outcome.origin, issue().run.is_fresh) == ("reproduced", "proposal", True)
    save(maintainer, issue(), shown(maintainer, issue()))
    assert issue().is_busy and issue().run.is_proposed and Proposal.objects.count() == 2


@pytest.mark.parametrize(
    ("before", "proposed", "replaces"),
    [
        (INCONCLUSIVE, HIT, True),
        (INCONCLUSIVE, LIKELY_HIT, True),
        (INCONCLUSIVE, MISS, False),
        (LIKELY, HIT, True),
        (LIKELY, LIKELY_HIT, False),
        (NOT_REPRODUCED, HIT, True),
        (NOT_REPRODUCED, LIKELY_HIT, False),
        (REPRODUCED, HIT, False),
    ],
)
def test_it_replaces_only_a_worse_verdict(api, deliver, before, proposed, replaces):
    deliver(issue_event())
    own = end(issue().run, before)
    run = end(propose(api), proposed)
    assert issue().run == (run if replaces else own)
    assert run.follow_ups.filter(kind="latest").exists() == replaces


def test_a_maintainers_edit_stands_until_it_is_given_up(api, unsettled):
    api.send("put", f"/reports/{issue().pk}/scenario", {"configurations": {"step1": "locals {}"}})
    edited = end(issue().run, INCONCLUSIVE)
    run = end(propose(api), HIT)
    assert issue().run == edited
    api.send("delete", f"/reports/{issue().pk}/scenario")
    end(issue().run, INCONCLUSIVE)
    assert issue().run == run


def test_a_hit_waits_for_a_run_that_is_under_way(api, unsettled):
    run = propose(api)
    api.send("post", f"/reports/{issue().pk}/run")
    take_in()
    again = issue().run
    end(run, HIT)
    assert issue().run == again
    end(again, INCONCLUSIVE)
    assert issue().run == run
    api.send("post", f"/reports/{issue().pk}/run")
    take_in()
    api.send("post", f"/reports/{issue().pk}/cancel")
    assert (issue().run, issue().stopped_run.state) == (run, "cancelled")


def test_a_hit_that_ends_before_a_comment_is_read_is_not_forgotten(api, unsettled):
    run = propose(api)
    Issue.objects.update(needs_reading=True)
    end(run, HIT)
    assert issue().run == run


def test_a_hit_on_a_symptom_that_has_changed_is_no_verdict(api, unsettled, edit):
    run = propose(api)
    edit(OTHER_SYMPTOM)
    own = end(issue().run, INCONCLUSIVE)
    end(run, HIT)
    assert issue().run == own and not issue().is_busy


def test_a_comment_with_no_evidence_changes_nothing(hit, deliver):
    deliver(comment_event("Same here."), event="issue_comment")
    assert issue().run == hit


@pytest.mark.parametrize(("again", "stands"), [(HIT, True), (MISS, False)])
def test_on_a_changed_thread_it_is_run_again_before_a_worse_verdict_is_given(hit, edit, again, stands):
    edit(OTHER_VERSION)
    assert not issue().run.is_proposed
    own = end(issue().run, INCONCLUSIVE)
    assert issue().is_busy and issue().run.is_proposed and issue().run.claim["provider_version"] == "2.2.3"
    repeated = end(issue().run, again)
    assert issue().run == (repeated if stands else own) and not issue().is_busy


def test_the_reporters_own_reproduction_takes_its_place(hit, edit):
    edit(OTHER_VERSION)
    own = end(issue().run, REPRODUCED)
    assert issue().run == own


def test_one_that_misses_when_run_again_is_not_brought_back(api, hit, unsettled):
    api.send("post", f"/reports/{issue().pk}/run")
    take_in()
    end(issue().run, MISS)
    assert issue().run == unsettled
    api.send("post", f"/reports/{issue().pk}/run")
    take_in()
    api.send("post", f"/reports/{issue().pk}/cancel")
    assert issue().run == unsettled


@pytest.mark.parametrize("result", [HIT, LIKELY_HIT])
def test_saved_untouched_in_the_editor_it_is_still_a_proposal(api, unsettled, maintainer, result):
    end(propose(api), result)
    assert save(maintainer, issue(), shown(maintainer, issue())).status_code == 302
    assert issue().is_busy and issue().run.is_proposed and not Edit.objects.exists()
    end(issue().run, result)
    save(
        maintainer, issue(), shown(maintainer, issue()) | {"configuration-0-text": CONFIGURATION.replace('"a"', '"b"')}
    )
    assert Edit.objects.get().run == issue().run and not issue().run.is_proposed


def test_the_page_says_whose_it_is_and_what_was_tried(api, unsettled, maintainer, repository):
    page = lambda client=maintainer: client.get(issue().get_absolute_url())  # noqa: E731
    assert "Proposals tried" not in page().text and "Copy for an agent" in page().text
    end(propose(api, 'locals {\n  a = "<script>"\n}'), MISS)
    run = propose(api)
    text, mark = page().text, page().context["proposals_mark"]
    assert "The plan &lt;b&gt;passed" in text and "&quot;&lt;script&gt;" in text
    assert "A proposal by admin&#x27;s token “An agent”" in text and f'value="{run.pk}">Cancel' in text
    assert "Cancel" not in page(person(repository, Role.VIEWER)).text
    poll = f"/reports/{issue().pk}/proposals/?seen={mark}&verdict={unsettled.pk}"
    assert maintainer.get(poll, headers={"HX-Request": "true"}).status_code == 204
    end(run, HIT)
    answer = maintainer.get(poll, headers={"HX-Request": "true"})
    assert answer["HX-Retarget"] == "#findings" and "From a proposal by admin" in answer.text


def test_it_is_masked_and_can_be_erased(api, unsettled):
    key, name = "ghp_" + "a1B2" * 9, "internal-name-4471"
    propose(api, f'locals {{\n  token = "{key}"\n  host = "{name}"\n}}')
    assert key not in all_that_is_stored() and name in all_that_is_stored()
    api.send("post", "/erase", {"value": name})
    assert name not in all_that_is_stored()


def test_what_it_gives_as_a_secret_is_erased_from_nothing_else(api, unsettled):
    run = propose(api, CONFIGURATION.replace('"a"', '"/srv/app/.provisioned"'))
    runs.secrets_found.send(Run, run=run, masks={"/srv/app/.provisioned": "MASKED"})
    assert "/srv/app/.provisioned" in issue().body
    assert '"MASKED"' in Proposal.objects.get().scenario.configurations["step1"]


def test_old_misses_are_pruned_and_hits_are_kept(api, hit):
    end(propose(api), MISS)
    waiting = propose(api)
    Proposal.objects.update(made_at=timezone.now() - timedelta(days=4000))
    recent = end(propose(api), MISS)
    pruning.sweep()
    assert [it.run for it in Proposal.objects.all()] == [recent, waiting, hit]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"configurations": {"step1": "resource {"}}, 400, "step1 cannot be read"),
        ({"configurations": {"step1": "locals {}"}, "symptom": {"kind": "error"}}, 422, "symptom"),
    ],
)
def test_a_bad_one_is_refused_with_its_cause(api, unsettled, body, status, cause):
    assert cause in str(api.send("post", f"/reports/{issue().pk}/proposals", body, status)["detail"])
    assert not Proposal.objects.exists()


def test_a_maintainer_can_set_a_hit_aside_and_the_next_best_then_stands(api, unsettled, hit, maintainer):
    second = end(propose(api, CONFIGURATION.replace('"a"', '"b"')), LIKELY_HIT)
    later, first = Proposal.objects.all()
    path = f"/reports/{issue().pk}/proposals/{first.pk}/set-aside/"
    assert issue().run == hit and path in maintainer.get(issue().get_absolute_url()).text
    assert maintainer.post(path).status_code == 302
    assert issue().run == second and not Run.objects.filter(follows=hit.pk).exists()
    api.send("delete", f"/reports/{issue().pk}/proposals/{later.pk}", None, 204)
    assert issue().run == unsettled and not Proposal.objects.exists()
