"""A data folder and a backup of commit 4378544 open whole. format-1/README.md says what they are."""

import base64
import hashlib
import json
import re
import tarfile
from html import unescape
from pathlib import Path

import httpx
import pytest
from cryptography.fernet import Fernet

from tests.reports import LOCAL_REPOSITORY, issue_event
from tests.system.backup_files import header_of, tables_of
from tests.system.install import Install, eventually

pytestmark = pytest.mark.real

STORED = Path(__file__).with_name("format-1")
BACKUP = STORED / "every-table.backup"
KNOWN = json.loads((STORED / "known.json").read_text())
POSTED_WORDS, QUEUED_WORDS = "Thank you for the clear report. We will fix it this week.", "A short main.tf is enough."

# A migration may add tables, rows, columns and keys. Whatever else it does is listed here, or it is a loss.
RENAMED_TABLES = {"triage_errand": "triage_githubjob"}
CHANGED = {
    r"django_content_type\.\d+\.model": "One follows its table's new name.",
    r"triage_issue\.[24]\.(run_id|needs_assessing)": "The verdict is back that a cancelled or failed run had hidden.",
    r"reproductions_attempt\.7[12]\.toolchain\.provider_binary": "It was a path of the host.",
}


def from_the_folder(install):
    with tarfile.open(STORED / "data-folder.tar.xz") as folder:
        folder.extractall(install.home, filter="data")
    install.ask("login-link")  # which migrates, as `serve` does


def from_the_backup(install):
    assert install.ask("restore", BACKUP)["to_do"] == []


@pytest.fixture(scope="module", params=[from_the_folder, from_the_backup])
def upgraded(request, tmp_path_factory, new_database):
    install = Install(tmp_path_factory.mktemp("u"), **new_database() if request.param is from_the_backup else {})
    request.param(install)
    install.ask("backup", "backup")  # before the service has changed anything
    return install


def readable(path, key):
    """Each table's rows by their ids, with what is encrypted opened, and JSON in text parsed."""
    cipher = Fernet(base64.urlsafe_b64encode(hashlib.sha256(key.encode()).digest()))

    def plain(column, value):
        if value and column.startswith("sealed_"):
            return cipher.decrypt(value if value.startswith("gAAAA") else base64.b64decode(value))
        return json.loads(value) if column == "payload" and value else value

    return {
        RENAMED_TABLES.get(table, table): {
            row.get("id", next(iter(row.values()))): {column: plain(column, it) for column, it in row.items()}
            for row in rows
        }
        for table, rows in tables_of(path).items()
    }


def losses(old, new, place=()):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new.get(key, "<gone>"), (*place, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        yield from losses(dict(enumerate(old)), dict(enumerate(new)), place)
    elif old != new:
        yield ".".join(map(str, place)), f"{old!r:.200} became {new!r:.200}"


def test_every_row_is_whole(upgraded):
    old = readable(BACKUP, header_of(BACKUP)["credentials_key"])
    new = readable(upgraded.folder / "backup", (upgraded.home / "credentials-key").read_text())
    ours = [it for it in old if it.startswith(("triage_", "reproductions_"))]
    assert [it for it in ours if not old[it]] == ["reproductions_buildpart"]  # which go when their runs have ended
    assert new["triage_connection"][1]["sealed_token"].decode() == KNOWN["github_token"]
    assert [pk for pk, it in new["triage_issue"].items() if it["had_an_upload"]] == [6]
    lost = dict(losses(old, new))
    assert {place: how for place, how in lost.items() if not any(re.fullmatch(it, place) for it in CHANGED)} == {}


def every_page(web):
    """Follows the links from the inbox, and gives each page's text."""
    pages, waiting = {}, ["/?tab=all", "/?tab=pulls", "/status/", "/connect/", "/audits/", "/overview/"]
    while waiting:
        if (path := waiting.pop()) not in pages:
            answer = web.get(path)
            assert answer.status_code == 200, path
            pages[path] = unescape(answer.text)
            links = re.findall(r'href="(/(?:r|reports|audits)/[^"?#]*)', answer.text)
            waiting += [it for it in links if not re.search(r"/attempts/(?!1/)", it)]
    return pages


def test_people_get_in_and_find_their_work(upgraded):
    with upgraded.serving() as install, httpx.Client(base_url=install.web.base_url, timeout=60) as own:
        assert install.hook["webhook_secret"] == KNOWN["webhook_secret"]
        issues = f"/api/repositories/{LOCAL_REPOSITORY}/issues"
        assert own.get(issues, headers={"Authorization": f"Bearer {KNOWN['api_token']}"}).json()["count"] >= 5
        own.get("/login/")
        form = {"username": "viewer", "password": KNOWN["password"], "csrfmiddlewaretoken": own.cookies["tfrepro_csrf"]}
        assert own.post("/login/", data=form).status_code == 302
        assert [own.get(it).status_code for it in ("/", "/reports/1/reply/")] == [200, 403]

        install.settle()
        install.web.get(install.link)
        pages, issue = every_page(install.web), f"/r/{LOCAL_REPOSITORY}/issues/{{}}/".format
        for path, words in [
            (issue(1), "Reproduced by validate on local 2.2.2."),
            (issue(1), "It still happens for me, naïvely enough ✓"),
            (issue(1), "Ask the release manager before closing this."),
            (issue(1), "It began after 2.1.0 and by 2.2.0."),
            (issue(1), "It went from 10 lines to 8."),
            (issue(2), "It began after 2.1.0 and by 2.2.0."),  # whose "Run again" was cancelled
            (issue(2), "It went from 10 lines to 8."),
            (issue(4), "Reproduced by validate on local 2.2.2."),  # whose last run failed
            (issue(5), "Any news on this?"),  # whose delivery was waiting
            (issue(6), "abc1234"),
            ("/reports/1/reply/", POSTED_WORDS),
            ("/reports/3/reply/", QUEUED_WORDS),
            ("/reports/4/steps/", "edited.txt"),
            ("/reports/6/calls/", "/storage/v1/b/backups"),
        ]:
            assert words in pages[path], (path, words)
        assert "That is by design." in "".join(install.web.get(f"/api/audits/{it}/findings").text for it in (1, 2))
        assert "Google API Request Details" in install.web.get("/api/reports/6/logs/1").text
        assert POSTED_WORDS in install.web.get("/api/reports/1/reply").json()["sent_text"]
        assert install.web.get("/api/reports", params={"q": "append", "tab": "all"}).json()["count"] == 1

        install.deliver(issue_event(number=7))
        assert install.result(7)["verdict"] == "reproduced"
        eventually(lambda: 1 in [it["number"] for it in install.issue(7)["duplicates"]])
