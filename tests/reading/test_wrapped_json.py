"""An issue's JSON is read as such, however it was wrapped when it was copied."""

import json

import pytest

from reproductions.engine.model.errors import BadInput
from triage.reading.thread import parse_thread

ISSUE = json.dumps({"title": "It fails", "body": "```\nError: boom\n```", "user": {"login": "ann"}}, indent=2)


@pytest.mark.parametrize(
    "wrapped",
    ["Here it is:\n\n```json\n%s\n```", "```json\n%s\n```\nThanks!", "```json\n%s", "[%s]", "```\n[\n%s\n]\n```"],
)
def test_it_gives_what_the_clean_json_gives(wrapped):
    assert parse_thread(wrapped % ISSUE) == parse_thread(ISSUE)


@pytest.mark.parametrize(
    ("text", "message"),
    [(f"[{ISSUE}, {ISSUE}]", "list of 2 issues"), (f"Here it is:\n```json\n{ISSUE[:-9]}", "not valid JSON")],
)
def test_what_is_not_one_whole_issue_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        parse_thread(text)


@pytest.mark.parametrize("text", [f"# Mine\n\nIt sends:\n\n```json\n{ISSUE}\n```", 'Mine\n\n```\n{"title": "a"}\n```'])
def test_a_report_that_holds_json_stays_markdown(text):
    assert parse_thread(text).title == "Mine"
