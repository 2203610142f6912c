import json

import pytest

from reproductions.engine import bisecting
from reproductions.engine.model.errors import Fault
from tests.builders import resource
from tests.reports import LOCAL_FILE, report

NO_CLASSES = (f"{it} = false" for it in ("lower", "upper", "numeric", "special"))
CRASH = report(
    "random 3.6.0",
    resource("random_string", "length = 4", *NO_CLASSES),
    "panic: crypto/rand: argument to Int is <= 0",
    steps="terraform apply",
)


@pytest.fixture
def commands(commands, tmp_path):
    (tmp_path / "report.md").write_text(LOCAL_FILE)
    return commands


def test_it_finds_the_release_with_the_fix(commands):
    answer = commands.ask("reply", "-", stdin=CRASH)
    assert (answer["post"], answer["labels"], answer["situation"]) == (True, ["bug", "crash"], "fixed")
    assert answer["body"].startswith("This is fixed in 3.6.1. Please upgrade")


def test_a_search_that_fails_leaves_what_the_newest_release_showed(commands, monkeypatch):
    def fail(*_):
        raise Fault("The source is down.")

    monkeypatch.setattr(bisecting, "bisect", fail)
    status, printed, warned = commands.run("reply", "-", stdin=CRASH)
    assert (status, "The source is down." in warned) == (0, True)
    assert printed.startswith("This no longer happens in")


def test_a_question_and_a_silence(commands):
    asked = commands.ask("reply", "-", stdin=report("local 2.2.2", title="local_file fails", actual="It broke."))
    assert (asked["post"], asked["labels"]) == (True, ["bug", "waiting-response"])
    request = "# Please add an owner argument to local_file\n\n### Use Cases\n\nIt would be nice to have."
    silent = commands.ask("reply", "-", stdin=request)
    assert (silent["post"], silent["body"], silent["labels"]) == (False, "", ["enhancement"])
    assert commands.run("reply", "-", stdin=request)[:2] == (0, "")


def test_a_stored_result_gives_the_same_words_and_a_proposals_wait(commands, tmp_path):
    result = commands.ask("reproduce", "report.md")
    (tmp_path / "result.json").write_text(json.dumps(result))
    (tmp_path / "own.toml").write_text('footer = "Ours."')
    stored = commands.ask("reply", "report.md", "--result", "result.json")
    assert stored == commands.ask("reply", "report.md", "--minutes", "0") and stored["post"]
    (tmp_path / "result.json").write_text(json.dumps(result | {"origin": "proposal"}))
    proposed = commands.ask("reply", "report.md", "--result", "result.json", "--templates", "own.toml")
    assert not proposed["post"] and proposed["body"].endswith("<sub>Ours.</sub>")


@pytest.mark.parametrize(
    ("option", "content", "cause"),
    [
        ("--result", "[]", "is not what"),
        ("--result", '{"verdict": "maybe"}', "is not what"),
        ("--templates", "fixed = ", "not valid TOML"),
        ("--templates", "fixed = 1", "fixed: A template is a string"),
        ("--templates", 'fixed = "{home}"', "{home} is not a value"),
    ],
)
def test_bad_input_is_refused_with_its_cause(commands, tmp_path, option, content, cause):
    (tmp_path / "given").write_text(content)
    status, _, refusal = commands.run("reply", "report.md", option, "given")
    assert status == 2 and cause in refusal
