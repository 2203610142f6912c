"""tfrepro closable, on recorded runs and schemas of real providers."""

import json

from tests.closing.backlog import FIXED, OBSOLETE, REQUEST, STILL_THERE
from tests.reports import report

CHARTS = 'data "helm_repository" "a" {\n  name = "a"\n  url  = "https://charts.example.com"\n}'


def ask(commands, text, *comments, options=()):
    (commands.folder / "comments.json").write_text(json.dumps([{"author": "a", "body": it} for it in comments]))
    return commands.ask("closable", "-", "--comments", "comments.json", *options, stdin=text.encode())["reasons"]


def test_a_fixed_bug_is_bisected_to_its_release(commands):
    [reason] = ask(commands, FIXED)
    assert (reason["kind"], reason["source"], reason["version"]) == ("fixed", "run", "3.4.2")
    assert "It reproduces on 3.4.1, and not on 3.4.2 or on 3.9.0" in reason["evidence"]


def test_a_bug_that_is_still_there_has_no_reason_whatever_is_said(commands):
    assert ask(commands, STILL_THERE, "This was fixed in 3.6.1.", "Duplicate of #3") == []
    _, printed, _ = commands.run("closable", "-", stdin=STILL_THERE.encode())
    assert printed == "No reason to close it was found. Still present in 3.9.0.\n"


def test_what_was_removed(commands):
    [argument] = ask(commands, OBSOLETE)
    assert (argument["kind"], argument["names"]) == ("removed_argument", ["random_id.b64"])
    text = report("helm 1.3.2", CHARTS, title="The helm_repository data source is slow", actual="It takes a minute.")
    [resource] = ask(commands, text)
    assert (resource["kind"], resource["names"]) == ("removed_resource", ["data.helm_repository"])
    assert ask(commands, text.replace("v1.3.2", "v2.17.0")) == []  # it was gone before
    assert ask(commands, OBSOLETE.replace("random_id", "random_identity")) == []


def test_a_changelog_is_searched_for_the_issues_number(commands):
    (commands.folder / "CHANGELOG.md").write_text("## 3.7.0\n\nBUG FIXES:\n\n* Allowed a prefix (#12)\n")
    [reason] = ask(commands, REQUEST, options=("--changelog", "CHANGELOG.md", "--number", "12"))
    assert (reason["kind"], reason["source"], reason["version"]) == ("merged_fix", "text", "3.7.0")
    status, _, message = commands.run("closable", "-", "--changelog", "CHANGELOG.md", stdin=REQUEST.encode())
    assert (status, message) == (2, "tfrepro: Give --changelog and --number together.\n")
