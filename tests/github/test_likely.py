"""What is said on GitHub of a likely result, and of all that rests on one. The results are made up."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.github.conftest import issue, settle, timeline
from tests.github.routes import TOKEN_OWNER
from tests.github.world import user
from tests.reports import LOCAL_REPOSITORY
from tests.service.test_likely import LIKELY, MINIMAL, REPRODUCED, SPAN, SUPPLIED, api, finish, gone_in, present_in  # noqa: F401
from triage.checks import follow_ups
from triage.models import Release

CERTAIN = re.compile(r"(?i:reproduc|verified|(?:was|is) fixed|upgrade|does what is)|Gone in|Back in|Still present")
RECHECKS = f"/repositories/{LOCAL_REPOSITORY}/releases/v2.6.0/rechecks"


def end(hub, result, finding=None):
    settle(hub, run=False)
    run = finish(result, finding)
    settle(hub, run=False)
    return run


def said(hub, number=1):
    [only] = hub.comments_on(number, TOKEN_OWNER)
    return only["body"]


def test_an_automatic_reply_claims_no_reproduction_and_no_fix(hub, automatic):
    automatic.label_rules.create(label="confirmed", when="reproduced")
    hub.open_issue()
    end(hub, LIKELY)
    end(hub, gone_in("2.5.0"))
    for kind, finding in {"bisect": SPAN, "minimize": MINIMAL}.items():
        follow_ups.start(issue(), kind)
        end(hub, LIKELY, finding)
    text = said(hub)
    expected = [
        "what looks like the same problem",
        "not confirmed",
        "What we saw does not happen on 2.2.3.",
        "smallest",
    ]
    assert [it for it in expected if it not in text] == []
    assert not CERTAIN.search(text)
    assert hub.issues[1]["state"] == "open" and "confirmed" not in hub.issues[1]["labels"]


def test_a_likely_replay_is_as_cautious_and_quotes_nothing_from_the_log(hub, automatic):
    replay = replace(LIKELY, method="replay", replayed=True, reason="It got hunter2.", supplied="We changed hunter2.")
    hub.open_issue()
    end(hub, replay)
    end(hub, present_in("2.5.0", replay))
    follow_ups.start(issue(), "release", "2.6.0")
    end(hub, gone_in("2.6.0", replay))
    text = said(hub)
    assert "not confirmed" in text and "What we saw does not happen on 2.6.0." in text and "replayed" in text
    assert "hunter2" not in text and not CERTAIN.search(text)


@pytest.mark.parametrize(
    ("baseline", "outcome", "is_certain"), [(LIKELY, "possibly_gone", False), (REPRODUCED, "fixed", True)]
)
def test_only_a_reproduction_that_is_gone_is_offered_for_closing(
    hub, automatic, maintainer, request, baseline, outcome, is_certain
):
    hub.open_issue()
    end(hub, baseline)
    end(hub, present_in("2.5.0", baseline))
    hub.publish("v2.6.0")
    assert end(hub, gone_in("2.6.0", baseline)).kind == "recheck"
    page = maintainer.get(Release.objects.get().get_absolute_url()).text
    assert "Last seen before on 2.5.0" in page and ("closing=completed" in page) == is_certain
    reply = maintainer.get(f"/reports/{issue().pk}/reply/?closing=completed").text
    assert ('value="completed" selected' in reply) == is_certain
    assert ("found the symptom gone in 2.6.0" in timeline()) == is_certain
    bars = maintainer.get("/overview/").context["charts"][-1].bars
    assert [it.name for it in bars if it.count] == ["Fixed here" if is_certain else "Possibly gone"]
    get = request.getfixturevalue("api")
    assert [it["outcome"] for it in get(f"{RECHECKS}?outcome={outcome}").json()["items"]] == [outcome]
    assert get(f"{RECHECKS}?outcome=fixed").json()["count"] == is_certain


def test_a_recheck_whose_own_baseline_was_likely_closes_nothing(hub, automatic, maintainer):
    """A verdict that an earlier tfrepro stored may be firmer than the baseline that is run today."""
    hub.open_issue()
    end(hub, REPRODUCED)
    end(hub, present_in("2.5.0", REPRODUCED))
    hub.publish("v2.6.0")
    end(hub, gone_in("2.6.0"))
    assert "closing=" not in maintainer.get(Release.objects.get().get_absolute_url()).text
    assert "What we saw does not happen on 2.6.0." in said(hub) and not CERTAIN.search(said(hub))


def test_a_likely_symptom_that_shows_again_is_only_likely_back(hub, automatic):
    hub.open_issue()
    end(hub, LIKELY)
    end(hub, gone_in("2.5.0"))
    hub.publish("v2.6.0")
    end(hub, present_in("2.6.0"))
    assert "What we saw went away in 2.5.0, but seems to be back in 2.6.0." in said(hub)
    assert "found the symptom likely back in 2.6.0" in timeline()


@pytest.mark.parametrize(
    ("result", "outcome", "words"),
    [
        (gone_in("a build"), "possibly_fixed", "Possibly fixed"),
        (present_in("a build"), "likely_present", "Likely still"),
    ],
)
def test_a_build_is_never_verified_against_it(hub, automatic, maintainer, result, outcome, words):
    hub.open_issue()
    end(hub, LIKELY)
    end(hub, present_in("2.5.0"))
    times = dict.fromkeys(("created_at", "updated_at"), hub.now())
    hub.add_old_issue(2, "# Fix it\nCloses #1", "author", times["updated_at"], pull_request={})
    pull = {"id": 5, "number": 2, "title": "Fix it", "body": "Closes #1", "user": user("author")}
    hub.tell("pull_request", "opened", "author", number=2, pull_request=pull | times | {"head": {"sha": "a" * 40}})
    settle(hub)
    binary = SimpleUploadedFile("terraform-provider-local", Path("/bin/true").read_bytes())
    maintainer.post(f"/reports/{issue(2).pk}/fix-check/", {"binary": binary})
    assert end(hub, result).fix == outcome
    assert f"#1: {words}" in said(hub, 2) and not CERTAIN.search(said(hub, 2))
    page = maintainer.get(issue(2).get_absolute_url()).text
    assert words in page and SUPPLIED in page and "Fix verified" not in page
