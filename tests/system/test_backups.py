import gzip
import json
from pathlib import Path

import pytest

from tests.reports import LOCAL_REPOSITORY, issue_event
from tests.service.logged import CRASH, log_of
from tests.system.backup_files import tables_of
from tests.system.install import Install

pytestmark = pytest.mark.real

# Made by the first release. It must restore for ever, so never make it again.
FIRST = Path(__file__).with_name("first-release.backup")
AN_AUDIT_AND_A_BUILD = f"""
from reproductions import builds
from tests.service.audited import audited
from triage import repositories
audited(repositories.register("{LOCAL_REPOSITORY}"))
builds.store("provider", open("%s", "rb"))
"""
A_WRITE_IN_MID_BACKUP = """
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tfrepro.backups import making, tables
from triage.security import accounts
dump = tables.dump
def interrupted(models):
    for line in dump(models):
        if getattr(line, "table", "") == "django_session":  # after the users, and before their tokens
            ThreadPoolExecutor().submit(lambda: accounts.create_token(accounts.user_named(None))).result()
        yield line
tables.dump = interrupted
making.back_up(Path("%s"))
"""


@pytest.fixture
def new_install(tmp_path):
    def make(name, **environment):
        (tmp_path / name).mkdir()
        return Install(tmp_path / name, **environment)

    return make


def content(path):
    """Each table's rows, without what is sealed anew."""
    return {
        table: [{name: it for name, it in row.items() if not name.startswith("sealed_")} for row in rows]
        for table, rows in tables_of(path).items()
    }


def backed_up(install):
    install.ask("backup", path := install.folder / "backup")
    return content(path)


def titles(install, words, **options):
    return [it["title"] for it in install.web.get("/api/reports", params={"q": words}, **options).json()["items"]]


@pytest.mark.full
def test_a_serving_install_moves_to_postgresql_and_back(new_install, postgresql, local_binary):
    first = new_install("first")
    second = new_install("second", DATABASE_URL=postgresql.create("moved"), TFREPRO_CREDENTIALS_KEY="k" * 32)
    first.manage("migrate", "-v0")
    first.manage("shell", "-v0", "-c", AN_AUDIT_AND_A_BUILD % local_binary)
    with first.serving():
        first.deliver(issue_event(number=1))
        result = first.result(1)
        # It names no provider that is offered, so nothing is downloaded for it.
        pasted = {"report": CRASH, "log": log_of(), "provider": "acme/nothing"}
        report = f"/api/reports/{first.web.post('/api/reports', json=pasted).json()['id']}"
        first.web.post(f"{report}/decision", json={"decision": "accept"}).raise_for_status()
        first.settle()
        before = backed_up(first)
        assert (first.folder / "backup").stat().st_mode & 0o777 == 0o600
        for table in ("buildpart", "storedrecording", "auditfinding", "attempt"):
            assert before[f"reproductions_{table}"]

        assert second.ask("restore", first.folder / "backup")["rows"] == sum(map(len, before.values()))
        assert backed_up(second) == before
        original = f"{report}/logs/{before['triage_log'][0]['id']}"
        with second.serving():
            second.web.headers["Authorization"] = first.web.headers["Authorization"]
            assert (second.hook, second.result(1)) == (first.hook, result)
            assert (second.web.get(original).text, titles(second, "crashing")) == (log_of(), ["Every plan crashes"])
            second.deliver(issue_event(number=2))
            assert second.result(2)["verdict"] == "reproduced"
            second.settle()
            assert [it["number"] for it in second.issue(2)["duplicates"]] == [1]
            second.ask("backup", "backup")
            second.ask("restore", first.folder / "backup", "--replace")
            assert second.web.get(original).text == log_of()
            assert "number" not in second.issue(2)

        status, _, message = first.run("restore", second.folder / "backup")
        assert status == 2
        assert "--replace" in message
        assert "number" not in first.issue(2)
        (first.folder / "key").write_text(second.environment["TFREPRO_CREDENTIALS_KEY"])
        first.ask("restore", second.folder / "backup", "--replace", "--key-file", "key")
        assert (first.web.get(original).text, titles(first, "crashing")) == (log_of(), ["Every plan crashes"])
        first.deliver(issue_event(number=3))
        assert [first.result(number)["verdict"] for number in (2, 3)] == ["reproduced"] * 2


@pytest.mark.full
def test_a_backup_is_of_one_moment_and_holds_up_no_writer(new_install, new_database):
    install = new_install("a", **new_database())
    install.ask("repository", "add", LOCAL_REPOSITORY)
    install.manage("shell", "-v0", "-c", A_WRITE_IN_MID_BACKUP % (path := install.folder / "backup"))
    assert (content(path)["triage_credential"], len(install.rows("SELECT * FROM triage_credential"))) == ([], 1)


def test_a_backup_of_the_first_release_restores(new_install, new_database):
    install = new_install("a", **new_database())
    install.ask("restore", FIRST)
    with install.serving():
        assert (install.hook["webhook_secret"], install.result(1)["verdict"]) == ("first-secret", "reproduced")
        assert len(titles(install, "combination")) == 1
        assert install.web.get(install.link).status_code == 200
        assert "Reproduced by validate" in install.web.get(f"/r/{LOCAL_REPOSITORY}/issues/1/").text


@pytest.mark.full
def test_a_backup_from_before_some_migrations_is_put_through_them(new_install, new_database):
    old, new = new_install("old"), new_install("new", **new_database())
    secret = old.ask("repository", "add", LOCAL_REPOSITORY)["webhook_secret"]
    old.manage("migrate", "-v0", "triage", "0008")  # when that secret was not sealed yet
    old.manage("migrate", "-v0", "reproductions", "0005")
    assert backed_up(old)["triage_repository"][0]["webhook_secret"] == secret
    new.ask("restore", old.folder / "backup")
    assert new.ask("repository", "add", LOCAL_REPOSITORY)["webhook_secret"] == secret
    assert not list(new.home.glob("restoring-*"))


@pytest.mark.full
def test_a_file_that_cannot_be_restored_changes_nothing(new_install, new_database):
    def edited(old, new):
        text = gzip.decompress(whole)
        assert old in text
        return gzip.compress(text.replace(old, new, 1))

    install = new_install("a", **new_database())
    assert install.run("backup", "backup")[0] == 2
    install.ask("repository", "add", LOCAL_REPOSITORY)
    install.ask("token", "create")
    before, whole = backed_up(install), (install.folder / "backup").read_bytes()
    middle = len(whole) // 2
    for data, words in (
        (b"{}", "not a tfrepro backup"),
        (whole[:-1], "cut short"),
        (whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :], "damaged"),
        (edited(b'"format":2', b'"format":3'), "newer tfrepro"),
        (edited(b'"migrations":[', b'"migrations":[["triage","9999_later"],'), "newer tfrepro"),
        (edited(b'"triage_tag"', b'"triage_gat"'), "not as its migrations say"),
        (edited(b'[1, "!', b'[2, "!'), "cannot hold"),  # a token's user is gone, which only committing finds
    ):
        (install.folder / "bad").write_bytes(data)
        status, printed, _ = install.run("restore", "bad", "--replace", "--json")
        assert status == 2, printed
        assert words in json.loads(printed)["error"], printed
    for own in ("credentials-key", "tfrepro.sqlite3", "serve.lock"):
        assert install.run("backup", install.home / own)[0] == 2
    assert backed_up(install) == before
