"""A fix belongs to one release, and each release's answer is told once. The results are made up."""

from dataclasses import replace

import pytest

from reproductions import runs
from reproductions.engine.model.scenario import Scenario
from reproductions.models import Run
from tests.github.conftest import NO_CONFIGURATION, issue, settle
from tests.github.helpers import ours
from tests.github.test_likely import end
from tests.reports import LOCAL_FILE
from tests.service.test_likely import REPRODUCED, SPAN, gone_in, present_in
from triage.checks import follow_ups, rechecks
from triage.models import Recheck, Release

EDITED = replace(REPRODUCED, scenario=Scenario({"step1": "# another"}))


@pytest.fixture
def reproduced(hub, automatic):
    hub.open_issue()
    end(hub, REPRODUCED)
    end(hub, present_in("2.3.0", REPRODUCED))


def publish(hub, version, result=gone_in):
    hub.publish(f"v{version}")
    end(hub, result(version, REPRODUCED))


def edit(hub, result):
    hub.edit_issue(1, LOCAL_FILE.replace("v2.2.2", "v2.2.1"))
    end(hub, result)
    runs.cancel(Run.objects.filter(kind="latest"))


def outcomes():
    return {it.release.version: it.outcome for it in Recheck.objects.all()}


def test_the_reporters_edit_does_not_make_the_next_release_fix_it_again(hub, reproduced):
    publish(hub, "2.4.0")
    edit(hub, EDITED)
    publish(hub, "2.5.0")
    assert outcomes() == {"2.4.0": "fixed", "2.5.0": "still_gone"}


def test_a_fix_of_the_earlier_report_is_none_if_the_edited_one_still_fails(hub, reproduced):
    publish(hub, "2.4.0")
    edit(hub, EDITED)
    publish(hub, "2.5.0", present_in)
    publish(hub, "2.6.0")
    assert outcomes() == {"2.5.0": "present", "2.6.0": "fixed"}


def test_an_edit_leaves_a_second_fix_of_what_came_back(hub, reproduced):
    for version, result in (("2.4.0", gone_in), ("2.5.0", present_in), ("2.6.0", gone_in)):
        publish(hub, version, result)
    edit(hub, EDITED)
    assert outcomes() == {"2.4.0": "fixed", "2.5.0": "came_back", "2.6.0": "fixed"}


@pytest.mark.parametrize("how", ["re-checked", "tried"])
def test_the_fix_moves_to_an_older_release_that_turns_out_to_be_clean(hub, reproduced, how):
    publish(hub, "2.5.0")
    hub.publish("v2.4.0")
    settle(hub, run=False)
    rechecks.ask(Release.objects.get(tag="v2.4.0")) if how == "re-checked" else follow_ups.start(
        issue(), "release", "2.4.0"
    )
    end(hub, gone_in("2.4.0", REPRODUCED))
    assert outcomes() == {"2.5.0": "still_gone"} | ({"2.4.0": "fixed"} if how == "re-checked" else {})
    assert "This is fixed in 2.4.0." in ours(hub)["body"]


@pytest.mark.parametrize(("result", "words"), [(gone_in, "Gone in 2.4.0"), (present_in, "Still present in 2.4.0")])
def test_a_release_that_the_thread_names_too_is_told_once(hub, automatic, maintainer, result, words):
    hub.open_issue()
    hub.comment(1, "This functionality has been released in v2.4.0 of the Terraform Local Provider.", "github-actions")
    end(hub, REPRODUCED)
    for _ in range(2):
        end(hub, result("2.4.0", REPRODUCED))
    publish(hub, "2.4.0", result)
    cards = maintainer.get(f"/reports/{issue().pk}/follow-ups/", headers={"HX-Request": "true"})
    assert cards.text.count(words) == 1 and "The fix said to be in 2.4.0" in cards.text
    assert ("This is fixed in 2.4.0." if result == gone_in else "announced for 2.4.0") in ours(hub)["body"]


@pytest.mark.parametrize("ending", ["running", "cancelled", "failed"])
def test_a_second_search_that_has_not_finished_takes_nothing_from_the_reply(hub, reproduced, ending):
    before = ours(hub)["body"].partition("\n")[2]
    follow_ups.start(issue(), "bisect")
    end(hub, REPRODUCED, replace(SPAN, result=REPRODUCED))
    told = ours(hub)["body"]
    follow_ups.start(issue(), "bisect")
    second = runs.lease_next("a")
    if ending != "running":
        runs.fail(second, "No room in /srv", retry=False) if ending == "failed" else runs.cancel(Run.objects.all())
    hub.label(1, "theirs")
    settle(hub, run=False)
    assert before not in told and ours(hub)["body"] == told
    searches = [it.state for it in follow_ups.of(issue()) if it.kind == "bisect"]
    assert searches == ["finished", *([ending] if ending != "cancelled" else [])]


def test_a_verdict_on_a_report_that_has_changed_since_is_not_offered(hub, repository, maintainer):
    hub.open_issue()
    end(hub, REPRODUCED)
    hub.edit_issue(1, NO_CONFIGURATION)
    settle(hub, run=False)
    runs.cancel(Run.objects.all())
    settle(hub, run=False)
    assert issue().run.verdict == "reproduced"
    assert "no reply to send" in maintainer.get(f"/reports/{issue().pk}/reply/").text
