"""Files as people save, paste and write them give what the clean ones give."""

import json

import pytest

from reproductions.engine.export import steps_folder
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from tests.reading.logs import RECORDED
from tests.reports import LOCAL_FILE, issue_event

ISSUE = json.dumps(issue_event()["issue"], indent=1)
COMMENTS = '[{"author": "zoë", "body": "This has been released in v2.3.0"}]'
CONFIGURATION = 'resource "local_file" "a" {\n  content = "café"\n}\n'
STEPS = {"steps": [{"action": "plan", "configuration": "step1", "role": "test"}]}
MANIFEST = {"provider": "hashicorp/local", "reproduce_on": "2.2.2", "symptom": {"kind": "crash"}} | STEPS
FENCES = ["```json\n{}\n```", "\n```\n{}```\n\n", "~~~ JSON \r\n{}\r\n~~~\r\n", "````json\n{}\n````"]
FENCES += ["// saved on Monday\n{}", "```jsonc\n// saved on Monday\n{}\n```"]


@pytest.mark.parametrize("fence", FENCES)
def test_json_in_a_fence_is_json(commands, fence):
    def facts(issue, comments):
        (commands.folder / "comments.json").write_text(comments)
        return commands.ask("read", "-", "--comments", "comments.json", stdin=issue)

    assert facts(fence.format(ISSUE), fence.format(COMMENTS)) == facts(ISSUE, COMMENTS)


def test_comments_as_the_gh_command_saves_them_are_read(commands):
    (commands.folder / "comments.json").write_text(f'{{"comments": {COMMENTS}}}')
    assert commands.ask("read", "-", "--comments", "comments.json", stdin=ISSUE)["released_in"] == "2.3.0"


@pytest.mark.parametrize(("count", "votes"), [(7.0, 7), ("7", 7), ("many", 0), (None, 0), (float("inf"), 0)])
def test_votes_are_read_however_the_number_is_written(commands, count, votes):
    issue = json.dumps(json.loads(ISSUE) | {"reactions": {"+1": count}})
    assert commands.ask("read", "-", stdin=issue)["votes"] == votes


def test_spaces_at_the_ends_of_a_reports_lines_count_only_in_a_heredoc(commands):
    assert commands.ask("read", "-", stdin=LOCAL_FILE.replace("\n", "  \n")) == commands.ask(
        "read", "-", stdin=LOCAL_FILE
    )
    thread = "It fails\n\n[ann]\n\nOn 3.4.1.\n\n[bob]\n\nSame here."
    assert commands.ask("read", "-", stdin=thread.replace("\n", " \n")) == commands.ask("read", "-", stdin=thread)
    block = 'resource "local_file" "a" {\n  content = <<EOT\nends in a space \nEOT\n}'
    [snippet] = commands.ask("read", "-", stdin=f"# It fails\n\n```\n{block} \n```")["snippets"]
    assert snippet["text"] == block


def test_a_whole_report_in_a_fence_is_that_report(commands):
    assert commands.ask("read", "-", stdin=f"````markdown\n{LOCAL_FILE}\n````") == commands.ask(
        "read", "-", stdin=LOCAL_FILE
    )


@pytest.mark.parametrize("pasted", ['{"version": 4, "lineage": "a", "resources": []}', f"# main.tf\n{CONFIGURATION}"])
def test_a_fence_with_no_report_in_it_is_a_snippet(commands, pasted):
    [snippet] = commands.ask("read", "-", stdin=f"```\n{pasted}\n```")["snippets"]
    assert snippet["text"] == pasted.strip()


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_a_report_in_any_unicode_is_read(commands, encoding):
    assert commands.ask("read", "-", stdin=LOCAL_FILE.encode(encoding)) == commands.ask("read", "-", stdin=LOCAL_FILE)


@pytest.mark.parametrize("path", sorted(RECORDED.glob("*.log")), ids=lambda it: it.stem)
def test_spaces_at_the_ends_of_a_logs_lines_change_nothing(commands, path):
    lines = path.read_text().split("\n")
    clean = commands.ask("calls", "-", stdin="\n".join(lines))
    assert commands.ask("calls", "-", stdin=" \n".join(lines)) == clean
    assert commands.ask("calls", "-", stdin=" \t \r\n".join(it.ljust(200) for it in lines)) == clean


def folder_with(tmp_path, manifest, encoding="utf-8", end="\n"):
    (tmp_path / "step1").mkdir(exist_ok=True)
    (tmp_path / "step1/main.tf").write_text(CONFIGURATION, encoding, newline=end)
    (tmp_path / "steps.json").write_text(manifest, encoding, newline=end)
    return tmp_path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("around", ["{}", FENCES[-1]])
def test_steps_that_a_person_wrote_are_read(tmp_path, encoding, around):
    exported = steps_folder.read_whole(folder_with(tmp_path, json.dumps({"format": 1} | MANIFEST)))
    written = folder_with(tmp_path, around.format(json.dumps(MANIFEST, indent=1)), encoding, "\r\n")
    assert steps_folder.read_whole(written) == exported
    assert exported[1].written.configurations == {"step1": CONFIGURATION}


def test_beside_a_report_the_steps_alone_are_enough(tmp_path):
    folder = folder_with(tmp_path, json.dumps(STEPS))
    assert [it.action for it in steps_folder.with_steps(Options(), folder).written.steps] == ["plan"]
    with pytest.raises(BadInput, match=r'has no "provider".*--steps'):
        steps_folder.read_whole(folder)


@pytest.mark.parametrize(
    ("manifest", "said"), [(json.dumps({"format": 2} | MANIFEST), "newer tfrepro"), ("[1]", "JSON object")]
)
def test_steps_that_cannot_be_read_are_refused_with_the_cause(tmp_path, manifest, said):
    with pytest.raises(BadInput, match=said):
        steps_folder.read_whole(folder_with(tmp_path, manifest))
