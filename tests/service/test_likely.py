"""The verdict `likely` on the pages, in the API and on the command line. The results are made up."""

import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

from reproductions import runs, tentative
from reproductions.engine import bisecting, minimizing
from reproductions.engine.model import findings
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Scenario
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, issue_event
from tests.service.conftest import take_in
from tfrepro.cli import tfrepro
from triage.checks import follow_ups
from triage.models import Issue
from triage.security import accounts

SUPPLIED = "We supplied a step: the file is deleted before the second plan."
LIKELY = Result(
    Verdict.LIKELY,
    f"The plan fails with the reported error. {SUPPLIED}",
    method="plan",
    provider="hashicorp/local",
    provider_version="2.2.2",
    cli="terraform",
    terraform_version="1.5.7",
    reported="Error: Invalid combination of arguments",
    evidence="Error: Invalid combination of arguments",
    scenario=Scenario({"step1": 'resource "local_file" "a" {\n  filename = "a"\n}\n'}),
    symptom=Symptom(SymptomKind.ERROR),
    supplied=SUPPLIED,
)
REPRODUCED = replace(LIKELY, verdict=Verdict.REPRODUCED, reason="It fails as reported.", supplied="")
SPAN = findings.Span(
    LIKELY,
    last_bad="2.2.2",
    first_fixed="2.2.3",
    releases=(findings.Tested("2.2.2", "seen"), findings.Tested("2.2.3", "clean")),
    summary="It was fixed in 2.2.3, the release after 2.2.2.",
)
MINIMAL = findings.Minimal(LIKELY, 9, 3, 4, "From 9 lines to 3.")


def present_in(version, baseline=LIKELY):
    return replace(baseline, provider_version=version, established_on=baseline.provider_version)


def gone_in(version, baseline=LIKELY):
    return replace(present_in(version, baseline), verdict=Verdict.NOT_REPRODUCED, reason="It ran clean.", evidence="")


def finish(result, finding=None):
    """Ends the next run that is due."""
    run = runs.lease_next("test")
    if finding:
        runs.note_finding(run, finding)
    runs.finish(run, result)
    take_in()
    run.refresh_from_db()
    return run


@pytest.fixture
def likely(deliver):
    """Its run on the newest release is still queued."""
    deliver(issue_event())
    finish(LIKELY)
    return Issue.objects.get()


@pytest.fixture
def api(client, db):
    headers = {"Authorization": f"Bearer {accounts.create_token(accounts.user_named(None), 'test')}"}
    return lambda path: client.get(f"/api{path}", headers=headers)


def test_its_page_names_what_we_supplied_and_offers_searches_but_no_test_or_audit(likely, maintainer):
    page = maintainer.get(likely.get_absolute_url()).text
    assert 'class="card verdict likely"' in page and "Likely on local 2.2.2" in page
    assert page.count(SUPPLIED) == 1 and "<mark>" in page
    assert re.findall(r'class="[^"]*primary"[^>]*>([\w ]+\w)', page) == ["Check the steps"]
    assert 'value="bisect"' in page and 'value="minimize"' in page
    assert [it for it in ("Export a test", "Find others", "Accept as real", "Reproduced") if it in page] == []


def test_it_can_be_downloaded_but_not_exported_or_audited(likely, maintainer, api):
    run = f"/reports/{likely.pk}/runs/{likely.run_id}"
    assert (api(f"{run}/download").status_code, api(f"{run}/acceptance-test").status_code) == (200, 404)
    maintainer.post(f"/reports/{likely.pk}/others/")
    assert not likely.audits.exists()


def test_it_is_filtered_and_counted_apart(likely, maintainer, api, settings):
    found = {it: len(maintainer.get("/", {"q": f"verdict:{it}"}).context["rows"]) for it in ("likely", "reproduced")}
    assert found == {"likely": 1, "reproduced": 0}
    assert '<span class="badge likely">Likely</span>' in maintainer.get("/").text
    bars = maintainer.get("/overview/").context["charts"][1].bars
    assert [(it.name, it.tone) for it in bars if it.count] == [("Likely", "likely")]
    assert maintainer.get("/admin/triage/issue/?run__verdict__exact=likely").context["cl"].result_count == 1
    settings.METRICS_TOKEN = "a"
    metrics = maintainer.get("/metrics", headers={"Authorization": "Bearer a"}).text
    assert 'tfrepro_verdicts{verdict="likely"} 1' in metrics
    result = api(f"/reports/{likely.pk}").json()["result"]
    assert (result["verdict"], result["supplied"]) == ("likely", SUPPLIED)
    assert "likely" in api("/openapi.json").json()["components"]["schemas"]["Verdict"]["enum"]


@pytest.mark.parametrize(
    ("result", "points", "is_labelled"), [(LIKELY, {"Likely": 10}, False), (REPRODUCED, {"Reproduced": 20}, True)]
)
def test_it_has_fewer_points_and_not_the_label_of_a_reproduction(repository, deliver, result, points, is_labelled):
    repository.label_rules.create(label="confirmed", when="reproduced")
    deliver(issue_event())
    finish(result)
    assessment = Issue.objects.get().assessment
    assert points.items() <= assessment["points"].items()
    assert ("confirmed" in assessment["labels"]) == is_labelled


@pytest.mark.parametrize(
    ("result", "badge", "sentence"),
    [
        (present_in("2.5.0"), 'likely">Likely still present<', "Likely still present in 2.5.0."),
        (gone_in("2.5.0"), 'possibly_gone">Possibly gone<', "Possibly gone in 2.5.0."),
    ],
)
def test_the_newest_release_is_tried_and_worded_with_caution(likely, maintainer, result, badge, sentence):
    assert finish(result).kind == "latest"
    page = maintainer.get(likely.get_absolute_url()).text
    assert badge in page and sentence in page and not re.search("Gone|Still present", page)


def test_searches_say_what_they_rest_on(likely, maintainer):
    finish(gone_in("2.5.0"))
    for kind, finding in {"bisect": SPAN, "minimize": MINIMAL}.items():
        follow_ups.start(likely, kind)
        smallest = finish(LIKELY, finding)
    page = maintainer.get(likely.get_absolute_url()).text
    assert all(f"{tentative.CONDITION} {it.summary}" in page for it in (SPAN, MINIMAL))
    assert 'class="strip tentative"' in page
    assert f"/runs/{smallest.pk}/download" in page and "Export a test" not in page


def test_the_commands_say_what_they_rest_on(monkeypatch, tmp_path):
    monkeypatch.setattr(bisecting, "bisect", lambda *_: SPAN)
    monkeypatch.setattr(minimizing, "minimize", lambda *_: MINIMAL)
    for command in (["bisect"], ["minimize", "--out", str(tmp_path / "out")]):
        ran = CliRunner().invoke(tfrepro, [*command, "-", "--repository", LOCAL_REPOSITORY], input=LOCAL_FILE)
        assert ran.output.startswith("Likely on local 2.2.2"), ran.output
        assert SUPPLIED in ran.output and tentative.CONDITION in ran.output
    assert (tmp_path / "out/step1/main.tf").exists()
