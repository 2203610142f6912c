"""A proposal's words reach GitHub only through a maintainer. The results are made up."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.github.conftest import issue, settle
from tests.github.helpers import open_pull, preview, send, upload
from tests.github.routes import TOKEN_OWNER
from tests.github.test_likely import end, said
from tests.service.editing import save, shown
from tests.service.test_likely import present_in
from tests.service.test_proposals import CONFIGURATION, HIT, INCONCLUSIVE
from triage.checks import follow_ups
from triage.proposing import proposals


@pytest.fixture
def before(hub, automatic, maintainer):
    """The comment, which a proposal's hit has not changed."""
    automatic.label_rules.create(label="confirmed", when="reproduced")
    hub.open_issue()
    end(hub, INCONCLUSIVE)
    send(maintainer, preview(maintainer)[1] | {"words": "We are looking."})
    settle(hub, run=False)
    text = said(hub)
    proposals.submit(issue(), HIT.scenario, "a-model")
    end(hub, HIT)
    end(hub, present_in("2.5.0", HIT))
    return text


def test_an_automatic_reply_waits_for_a_maintainer_each_time(hub, before, maintainer):
    assert said(hub) == before and "confirmed" not in hub.issues[1]["labels"]
    assert "it waits for a maintainer" in maintainer.get(issue().get_absolute_url()).text
    send(maintainer, preview(maintainer)[1])
    settle(hub, run=False)
    approved = said(hub)
    assert '"proposed"' in approved and "is not your own" in approved and "confirmed" in hub.issues[1]["labels"]
    follow_ups.start(issue(), "minimize")
    end(hub, replace(HIT, scenario=replace(HIT.scenario, configurations={"step1": "locals {}"})))
    assert said(hub) == approved and issue().reply.state == "draft"


def test_an_edit_that_began_from_it_waits_too(hub, before, maintainer):
    save(maintainer, issue(), shown(maintainer, issue()) | {"configuration-0-text": CONFIGURATION + "locals {}"})
    end(hub, HIT)
    assert not issue().run.is_proposed and said(hub) == before


def test_so_does_the_check_of_a_fix(hub, before, maintainer):
    open_pull(hub, 2, "Closes #1")
    upload(maintainer, 2, Path("/bin/true").read_bytes())
    assert end(hub, present_in("a build", HIT)).is_proposed
    assert hub.comments_on(2, TOKEN_OWNER) == [] and issue(2).reply.state == "draft"
