"""The MCP server on an install's API, with a scoped token."""

from contextlib import ExitStack
from unittest import mock

import httpx
import pytest
from django.db import connections

from reproductions import runs
from reproductions.models import Run
from tests.agents.client import HIT, MISS, UNSETTLED, connected
from tests.reports import LOCAL_REPOSITORY, issue_event
from tests.service.conftest import deliver, repository, work  # noqa: F401
from tfrepro.agents.folder import Folder
from tfrepro.agents.install import Install
from tfrepro.agents.server import Server
from tfrepro.agents.tools import Tools
from triage import repositories
from triage.models import Issue
from triage.security import accounts

REPORT = f"{LOCAL_REPOSITORY}#7"


@pytest.fixture
def connect(tmp_path):
    with ExitStack() as stack:
        yield lambda url, token: stack.enter_context(connected(Server(Tools(Install(url, token), Folder(tmp_path)))))


@pytest.fixture
def agent(live_server, connect, deliver, repository):  # noqa: F811
    repositories.register(LOCAL_REPOSITORY, provider="hashicorp/random")
    deliver(issue_event(UNSETTLED))
    work()
    return connect(live_server.url, accounts.create_token(accounts.user_named(None), repositories=[repository]))


@pytest.fixture(autouse=True)
def meanwhile(monkeypatch):
    """The install's workers do their part between two polls, since the tests' SQLite takes one caller at a time."""

    def pause(_):
        pause.work()
        connections.close_all()

    pause.work = work
    monkeypatch.setattr("tfrepro.agents.install.sleep", pause)
    return pause


def test_an_agent_settles_an_issue_and_follows_it_up(agent, commands):
    listed = agent.call("list_reports")
    assert f"{REPORT} (needs_information, crash): random_string crashes" in listed
    assert "What was tried" in agent.call("read_report", report=REPORT)
    assert agent.call("look_up_schema", report=REPORT, type="random_id").startswith("hashicorp/random 3.6.0\n")
    assert "Propose a scenario first" in agent.refusal("bisect", report=REPORT)

    assert "Nothing was searched" in agent.call("minimize", report=REPORT, configurations=[MISS])
    hit = agent.call("try_scenario", report=REPORT, configurations=[HIT], save_to="hit")
    assert hit.startswith("Verdict: reproduced") and commands.ask("repeat", "hit")["verdict"] == "reproduced"
    issue = Issue.objects.get(number=7)
    assert (issue.run.outcome.verdict, issue.run.outcome.origin) == ("reproduced", "proposal")
    assert agent.call("list_reports") == "There are none."

    assert "first_fixed: 3.6." in agent.call("bisect", report=REPORT)
    assert "keepers" not in agent.call("minimize", report=issue.pk)
    assert "The smallest scenario" in agent.call("read_report", report=REPORT)


def test_a_run_that_is_cancelled_on_the_install_is_no_verdict(agent, meanwhile):
    meanwhile.work = lambda: runs.cancel(Run.objects.all())
    text = agent.refusal("try_scenario", report=REPORT, configurations=[HIT])
    assert "no verdict" in text and "cancelled" in text


def test_a_long_thread_can_be_read_further(agent):
    Issue.objects.filter(number=7).update(body=UNSETTLED + "\n\nIt fails again and again." * 2_000)
    short, long = (agent.call("read_report", report=REPORT, longer=it) for it in (False, True))
    assert "characters left out" in short and "characters left out" not in long


def test_refusals_name_their_cause(agent, connect, live_server, site):
    assert "OWNER/NAME#NUMBER" in agent.refusal("read_report", report="../tokens")
    other = repositories.register("hashicorp/terraform-provider-tls")
    elsewhere = connect(live_server.url, accounts.create_token(accounts.user_named(None), repositories=[other]))
    assert "may not see it" in elsewhere.refusal("try_scenario", report=REPORT, configurations=[HIT])
    assert "TFREPRO_TOKEN" in connect(live_server.url, "tfr_wrong").refusal("list_reports")
    assert "Check --server" in connect(site.url, "tfr_any").refusal("list_reports")


def test_a_run_is_waited_for_while_the_install_restarts(agent, meanwhile):
    down = mock.patch("httpx.HTTPTransport.handle_request", side_effect=httpx.ConnectError("Connection refused"))
    events = iter([down.start, work, down.stop])
    meanwhile.work = lambda: next(events)()
    assert agent.call("try_scenario", report=REPORT, configurations=[HIT]).startswith("Verdict: reproduced")
    with down:
        assert "does not answer: Connection refused" in agent.refusal("list_reports")
