"""The MCP server on files, driven by the SDK's client."""

import json
import os
import re
import sys
import threading
import time

import pytest
from mcp import StdioServerParameters

from reproductions.engine.model.errors import Fault
from tests.agents.client import HIT, MISS, UNSETTLED, connected
from tests.builders import VALUE
from tfrepro.agents import skill
from tfrepro.agents.arguments import SimpleStep
from tfrepro.agents.files import Files
from tfrepro.agents.folder import Folder
from tfrepro.agents.server import Server
from tfrepro.agents.tools import Tools

TOOLS = ["list_reports", "read_report", "look_up_schema", "list_releases", "try_scenario", "bisect", "minimize"]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "reports").mkdir()
    (folder / "a.md").write_text(UNSETTLED)
    return folder


@pytest.fixture
def agent(folder):
    with connected(Server(Tools(Files(Folder(folder)), Folder(folder)))) as it:
        yield it


def until(condition):
    while not condition():
        time.sleep(0.02)


def test_the_tools_say_what_they_may_change_and_the_skill_teaches_each(agent, commands):
    tools = agent.portal.call(agent.client.list_tools).tools
    assert [it.name for it in tools] == TOOLS
    assert [it.name for it in tools if not it.annotations.read_only_hint] == TOOLS[4:]
    status, printed, _ = commands.run("mcp", "--skill")
    assert status == 0 and printed.startswith("---\nname: tfrepro\ndescription: ")
    assert agent.client.instructions in printed and len(agent.client.instructions) < 2_000
    assert [it for it in TOOLS if f"`{it}`" not in printed] == []


def test_the_skills_steps_are_valid():
    steps = [step for it in re.findall(r"`(\[\{.*?\}\])`", skill.text()) for step in json.loads(it)]
    assert {SimpleStep(**it).step().action for it in steps} == {"plan", "apply", "import", "destroy"}


def test_an_agent_goes_from_a_report_to_its_releases_and_a_saved_folder(agent, folder, commands):
    assert "\na.md\n" in agent.call("list_reports")
    assert "Symptom: panic: crypto/rand" in agent.call("read_report", report="a.md")
    assert "special (bool)" in agent.call("look_up_schema", report="a.md", type="random_string")

    miss = agent.call("try_scenario", report="a.md", configurations=[MISS], save_to="miss")
    assert miss.startswith("Verdict: inconclusive\n<untrusted-") and not (folder / "miss").exists()
    assert "Every step ran." in miss and "The schema of random_string" in miss
    assert agent.call("try_scenario", report="a.md", configurations=[HIT]).startswith("Verdict: reproduced\n")
    agent.call("try_scenario", report="a.md", configurations=[MISS])

    assert "first_fixed: 3.6." in agent.call("bisect", report="a.md")
    smallest = agent.call("minimize", report="a.md", save_to="small")
    assert "special" in smallest and "keepers" not in smallest
    assert commands.ask("repeat", str(folder / "small"))["verdict"] == "reproduced"


def test_the_rules_verdict_is_given_when_it_is_asked_for(agent):
    assert "verdict is" not in agent.call("read_report", report="a.md")
    assert "verdict is `" in agent.call("read_report", report="a.md", run_rules=True)


def test_a_search_takes_a_scenario_and_needs_a_hit(agent):
    assert "Nothing was searched" in agent.call("bisect", report="a.md", configurations=[MISS])
    assert agent.call("minimize", report="a.md", configurations=[HIT]).startswith("Verdict: reproduced")


def test_a_scenario_is_only_ever_a_proposal(agent, monkeypatch):
    given = []

    def engine(claim, runner, options, *_):
        given.append(options)
        raise Fault("Stopped.")

    for name in ("reproduce", "bisecting.bisect", "minimizing.minimize"):
        monkeypatch.setattr(f"tfrepro.agents.files.{name}", engine)
    for tool in TOOLS[4:]:
        assert "no verdict" in agent.refusal(tool, report="a.md", configurations=[HIT])
    assert [(bool(it.proposal), it.written, it.symptom) for it in given] == [(True, None, None)] * 3


def test_releases_and_types_are_those_of_the_reports_provider(agent):
    assert "tried on hashicorp/random 3.6.0. On offer" in agent.call("list_releases", report="a.md")
    found = agent.call("look_up_schema", report="a.md", type="rand id")
    assert found == "hashicorp/random 3.6.0\nTypes that match: random_id, random_uuid."
    assert "has no" in agent.refusal("look_up_schema", report="a.md", type="random_bytes", version="3.1.0")


def test_a_provider_that_only_the_text_names_is_not_fetched(agent, folder):
    """The scripted runner would fail if it were asked."""
    (folder / "b.md").write_text(UNSETTLED.replace("hashicorp/", "stranger/").replace("random", "thing"))
    assert "not downloaded" in agent.refusal("list_releases", report="b.md")
    assert "not downloaded" in agent.refusal("look_up_schema", report="b.md", type="thing_string", version="1.0.0")
    assert agent.call("try_scenario", report="b.md", configurations=[HIT]).startswith("Verdict: unavailable")


def test_only_reports_inside_the_folder_are_read(agent, folder):
    for path in (folder.parent / "outside.md", folder / ".hidden.md", folder / "a.tfstate"):
        path.write_text(f"# {VALUE}")
    (folder / "link.md").symlink_to(folder.parent / "outside.md")
    causes = {"../outside.md": "is outside", str(folder.parent / "outside.md"): "is outside", "link.md": "is outside"}
    causes |= {".hidden.md": "is hidden", "a.tfstate": "not a report", "-": "not a report", "b.md": "no file"}
    for name, cause in (causes | {"a\0.md": "printable"}).items():
        assert cause in agent.refusal("read_report", report=name)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"configurations": []}, "no configuration"),
        ({"configurations": ["resource {"]}, "step1 cannot be read"),
        ({"configurations": HIT}, "wrong at configurations"),
        ({"symptom": "Error: any"}, "no argument 'symptom'"),
        ({"steps": [{"action": "plan", "role": "control"}]}, "wrong at steps.0.role"),
        ({"steps": [{"action": "plan", "configuration": "step2"}]}, "uses 'step2'"),
        ({"steps": [{"action": "plan"}], "configurations": [HIT, MISS]}, "No step uses step2"),
        ({"steps": [{"action": "import"}]}, "no address"),
        ({"steps": [{"action": "apply", "release": "99.0.0"}]}, "No source offers hashicorp/random 99.0.0"),
        ({"save_to": "../out"}, "is outside"),
        ({"save_to": ".git/hooks"}, "is hidden"),
        ({"save_to": "."}, "not an empty folder"),
    ],
)
def test_bad_input_is_a_tool_error_that_names_the_cause(agent, arguments, cause):
    assert cause in agent.refusal("try_scenario", **{"report": "a.md", "configurations": [HIT]} | arguments)


def test_long_calls_tell_of_progress_take_turns_on_one_thread_and_can_be_cancelled(agent, monkeypatch):
    events = []

    def endless(claim, runner, options):
        events.append(("began", threading.current_thread()))
        try:
            while True:
                runner.progress("Downloading", 1, 4)
                time.sleep(0.02)
        finally:
            events.append(("ended", threading.current_thread()))

    monkeypatch.setattr("tfrepro.agents.files.reproduce", endless)
    first = agent.start("try_scenario", report="a.md", configurations=[HIT])
    until(lambda: "Downloading (25%)" in agent.stages)
    second = agent.start("try_scenario", report="a.md", configurations=[MISS])
    until(lambda: "Waiting for an earlier call to end" in agent.stages)
    assert "The claim" in agent.call("read_report", report="a.md")  # which does not wait
    first.cancel()
    until(lambda: len(events) == 3)
    second.cancel()
    until(lambda: len(events) == 4)
    assert [it for it, _ in events] == ["began", "ended"] * 2
    [thread] = {it for _, it in events}
    assert thread.is_alive()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--folder", "absent"], "not a folder"),
        (["--provider", "aws"], "not a provider source"),
        (["--server", "127.0.0.1:9"], "not an install's address"),
        (["--server", "http://127.0.0.1:9"], "Set TFREPRO_TOKEN"),
    ],
)
def test_the_command_refuses_bad_options(commands, arguments, cause):
    status, printed, complaint = commands.run("mcp", *arguments)
    assert (status, printed) == (2, "") and cause in complaint


@pytest.mark.real
def test_the_real_command_runs_the_real_provider_over_standard_input_and_output(folder):
    command = StdioServerParameters(command=sys.executable, args=["-m", "tfrepro", "mcp"], env=os.environ, cwd=folder)
    with connected(command, mode="legacy") as agent:  # the handshake that most agents still use
        assert agent.call("try_scenario", report="a.md", configurations=[HIT]).startswith("Verdict: reproduced")
        assert agent.stages
        assert "keepers" not in agent.call("minimize", report="a.md")  # on a warm provider, which outlives each probe
