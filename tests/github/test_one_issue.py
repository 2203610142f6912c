"""An issue's address as a command's REPORT. No test here may touch the database."""

import json

import pytest

from reproductions.engine.model.errors import BadInput
from tests.github import standin
from tests.github.routes import TOKEN
from tests.github.test_links import CONFIGURATION, ERROR, GIST, linking, zipped
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, fenced
from tests.service.logged import CRASH, GOOGLE_REPOSITORY, bucket, log_of
from tfrepro.cli.github import thread_at
from triage.github.one_issue import path_of
from triage.github_hosts import Site
from triage.reading.report import Given, read

FIRST = f"{LOCAL_REPOSITORY}#1"


@pytest.fixture
def hub(monkeypatch):
    with standin.running() as running:
        monkeypatch.setenv("TFREPRO_GITHUB_API", running.url)
        monkeypatch.setenv("TFREPRO_GITHUB_TOKEN", TOKEN)
        yield running


def test_an_issue_is_run_by_its_name_or_its_address(hub, commands):
    hub.open_issue(LOCAL_FILE)
    assert commands.ask("reproduce", FIRST)["verdict"] == "reproduced"
    assert commands.ask("read", f"{hub.url}/{LOCAL_REPOSITORY}/issues/1#issuecomment-5") == commands.ask("read", FIRST)
    assert {it.token for it in hub.requests} == {TOKEN} and not hub.writes


def test_an_issue_is_no_duplicate_of_its_own_saved_copy(hub, commands, tmp_path):
    (folder := tmp_path / "saved").mkdir()
    for number in (hub.open_issue(LOCAL_FILE), hub.open_issue(LOCAL_FILE)):
        (folder / f"{number}.json").write_text(json.dumps(hub.shown(number)))
    (folder / "1.md").write_text(LOCAL_FILE)
    (folder / "3.md").write_text(f"{LOCAL_FILE}\nIt happens to us too.")
    found = commands.ask("duplicates", FIRST, "--among", str(folder))["candidates"]
    assert sorted(it["report"] for it in found) == [str(folder / it) for it in ("2.json", "3.md")]


def test_every_page_of_comments_is_read_and_so_are_linked_files(hub, commands):
    hub.gists[GIST] = {"error.txt": ERROR}
    hub.open_issue(linking(f"https://gist.github.com/{GIST}"))
    for number in range(100):
        hub.comment(1, "Thanks", f"someone{number}")
    hub.comment(1, "The configuration: " + hub.attach("main.zip", zipped({"main.tf": CONFIGURATION})))
    assert commands.ask("reproduce", FIRST)["verdict"] == "reproduced"
    assert [it.token for it in hub.asked("/storage/|/user-attachments/")] == ["", ""]


def test_no_other_host_is_asked(hub, commands, site):
    hub.open_issue(linking(hub.attach("main.txt", f"{site.url}/main.tf"), f"{site.url}/user-attachments/files/1/a.txt"))
    status, _, said = commands.run("read", FIRST)
    assert status == 0 and "main.txt is left out" in said and "not one of GitHub's own hosts" in said
    status, _, said = commands.run("read", f"{site.url.replace('//', '//me:hunter2@')}/{LOCAL_REPOSITORY}/issues/1")
    assert status == 2 and "TFREPRO_GITHUB_API" in said and "hunter2" not in said
    hub.trouble("/issues/1", 301, headers={"Location": f"{site.url}/repos/a/b/issues/1"})
    assert "not GitHub's API" in commands.run("read", FIRST)[2]
    assert site.requests == []


def test_a_reply_says_that_the_linked_file_could_not_be_read(hub, commands):
    hub.open_issue(linking(hub.attach("main.zip", None)))
    assert "could not read the linked `main.zip`" in commands.ask("reply", FIRST)["body"]


def test_the_reporters_newest_log_is_replayed(hub):
    def replayed():
        recording = read(thread_at(f"{GOOGLE_REPOSITORY}#1", Given())).claim.recording
        return [it.url.split("/b/")[1].partition("?")[0] for it in recording.exchanges]

    def log(name, hour=10):
        return hub.attach(f"{name}.log", log_of(bucket(name), hour=hour).encode())

    hub.name = GOOGLE_REPOSITORY
    hub.open_issue(CRASH)
    hub.comment(1, log("theirs"), "someone")
    assert replayed() == ["theirs"]
    hub.comment(1, f"{log('second', 12)} {log('first', 11)}")
    hub.comment(1, log("later"), "someone")
    assert replayed() == ["first", "second"]
    hub.comment(1, fenced(log_of(bucket("pasted"))))
    assert replayed() == ["pasted"]


@pytest.mark.parametrize("pattern", ["/issues/1[?]", "/comments", "/storage/"])
def test_an_outage_is_a_fault_and_never_a_verdict_on_half_of_the_thread(hub, commands, pattern):
    hub.open_issue(linking(hub.attach("main.txt", CONFIGURATION.encode())))
    hub.trouble(pattern, 503)
    status, printed, said = commands.run("reproduce", FIRST)
    assert (status, printed) == (1, "") and "GitHub answered 503" in said


def test_what_keeps_an_issue_from_being_read_is_named(hub, commands, monkeypatch):
    def refusal(report=FIRST):
        status, _, said = commands.run("read", report)
        return f"{status} {said}"

    hub.open_issue()
    assert refusal(f"{LOCAL_REPOSITORY}#2").startswith("2 tfrepro: GitHub answered 404")
    assert refusal(f"{hub.url}/{LOCAL_REPOSITORY}").startswith("2 tfrepro: That is not an issue.")
    monkeypatch.setenv("TFREPRO_GITHUB_TOKEN", "revoked")
    assert "wrong, revoked or expired" in refusal()
    monkeypatch.delenv("TFREPRO_GITHUB_TOKEN")
    hub.is_private = True
    assert "For a private repository, set TFREPRO_GITHUB_TOKEN" in refusal()
    hub.spend_the_quota()
    assert refusal().startswith("1 tfrepro: GitHub's rate limit for anonymous requests is reached. Set TFREPRO_GITHUB")


def test_a_file_of_that_name_comes_first(hub, commands, tmp_path):
    (tmp_path / "hashicorp").mkdir()
    (tmp_path / FIRST).write_text(LOCAL_FILE)
    assert commands.ask("read", FIRST)["kind"] == "bug" and not hub.requests


def test_addresses_on_github_com():
    for it in (
        "https://github.com/a/b/issues/7",
        "https://www.GitHub.com/a/b/pull/7/files",
        "github.com/a/b/issues/7/",
    ):
        assert path_of(it, Site()) == "/repos/a/b/issues/7"
    for it in ("https://github.com.example/a/b/issues/7", "https://github.com@example.com/a/b/issues/7", "a/..#7"):
        with pytest.raises(BadInput):
            path_of(it, Site())
