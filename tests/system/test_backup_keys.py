"""A backup alone opens nothing, and an install that has lost the key loses nothing else."""

import base64
import gzip
import hashlib
import json
import re
import shutil
from pathlib import Path

import pytest
from cryptography.fernet import Fernet, InvalidToken

from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, issue_event
from tests.system.backup_files import header_of
from tests.system.install import Install, eventually

pytestmark = pytest.mark.real

GITHUB_TOKEN, IN_THE_LOG, IN_A_DELIVERY = "the-stored-github-token", "only-in-the-original", "ghp_" + "a1B2c3" * 6
GIVEN_KEY = "a key that is given in the environment"
FILL = f"""
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.utils import timezone
from tests.service.logged import log_of
from triage.debug_logs import logs
from triage.models import Connection, Issue, Repository
from triage.security import accounts
now, repository, user = timezone.now(), Repository.objects.get(), accounts.user_named(None)
connection = Connection.current()
connection.token = {GITHUB_TOKEN!r}
connection.save()
issue = Issue.objects.create(title="A report", needs_reading=False)
logs.keep(issue, logs.among([("debug.log", (log_of() + {IN_THE_LOG!r}).encode())])[0])
payload = {json.dumps(issue_event(f"{LOCAL_FILE}{chr(10)}My token is {IN_A_DELIVERY}", number=1))!r}
repository.deliveries.create(guid="waits", event="issues", payload=payload)
repository.deliveries.create(guid="failed", event="issues", payload=payload, processed_at=now, fault="It died.")
repository.deliveries.create(guid="unreadable", event="issues", payload=payload[:-1], processed_at=now, fault="Cut.")
Session.objects.create(session_key="a-session", session_data="", expire_date=now)
AccessAttempt.objects.create(username="a-password-typed-as-a-name", failures_since_start=1)
app = SocialApp.objects.create(provider="github", secret="an-oauth-secret")
SocialToken.objects.create(app=app, account=SocialAccount.objects.create(user=user), token="an-oauth-token")
"""
STORED_TOKEN = f"from triage.models import Connection; assert Connection.current().token == {GITHUB_TOKEN!r}"


def filled(folder, **environment):
    install = Install(folder, **environment)
    install.hook = install.ask("repository", "add", LOCAL_REPOSITORY)
    install.manage("shell", "-v0", "-c", FILL)
    (folder / "out").mkdir()
    return install


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    machine = str(tmp_path_factory.mktemp("state"))  # which the other installs do not share
    install = filled(tmp_path_factory.mktemp("first"), XDG_STATE_HOME=machine)
    install.made = install.ask("backup", "out/backup")
    install.backup = install.folder / "out/backup"
    return install


def secret_of(install):
    return install.ask("repository", "add", LOCAL_REPOSITORY)["webhook_secret"]


def opens(word, sealed):
    try:
        return bool(Fernet(base64.urlsafe_b64encode(hashlib.sha256(word.encode()).digest())).decrypt(sealed))
    except InvalidToken:
        return False


def test_a_backup_holds_nothing_that_lets_anyone_in(first):
    text = gzip.decompress(first.backup.read_bytes()).decode()
    key, secret_key = ((first.home / it).read_text() for it in ("credentials-key", "secret-key"))
    secrets = [key, secret_key, first.hook["webhook_secret"], GITHUB_TOKEN, IN_THE_LOG, IN_A_DELIVERY]
    secrets += ["a-session", "a-password-typed-as-a-name", "an-oauth-secret", "an-oauth-token"]
    assert [it for it in secrets if it in text] == []
    sealed = re.search(r'"(gAAAA[^"]+)"', text)[1]
    assert [it for it in [key, *re.findall(r'"([^"]+)"', text.partition("\n")[0])] if opens(it, sealed)] == [key]
    assert hashlib.sha256(key.encode()).hexdigest()[:8] not in text


def test_the_key_is_kept_away_from_the_backup_where_restore_finds_it(first, tmp_path, new_database):
    key_file, machine = Path(first.made["key_file"]), first.environment["XDG_STATE_HOME"]
    assert (key_file.parent, key_file.stat().st_mode & 0o777) == (Path(machine, "tfrepro"), 0o600)
    assert list(first.backup.parent.iterdir()) == [first.backup]
    shutil.copy(first.backup, tmp_path / "renamed")
    second = Install(tmp_path, XDG_STATE_HOME=machine, **new_database())
    restored = second.ask("restore", "renamed")
    assert (restored["key_found"], restored["to_do"], secret_of(second)) == (True, [], first.hook["webhook_secret"])


def test_a_backup_replaces_only_an_earlier_one_of_the_same_install(first, tmp_path):
    (notes := tmp_path / "notes").write_text("Mine")
    shutil.copy(Path(__file__).with_name("first-release.backup"), anothers := tmp_path / "anothers")
    for path in (notes, anothers):
        before, (status, _, message) = path.read_bytes(), first.run("backup", path)
        assert (status, "not a backup of this install" in message, path.read_bytes()) == (2, True, before)
    shutil.copy(first.backup, own := tmp_path / "own")
    first.ask("backup", own)
    assert header_of(own)["made_at"] > header_of(first.backup)["made_at"]


@pytest.mark.full
def test_a_key_is_taken_from_where_it_is_said_to_be(first, tmp_path):
    shutil.copy(first.backup, tmp_path)
    (folder := tmp_path / "keys").mkdir()
    assert Path(first.ask("backup", "another", "--key-folder", folder)["key_file"]).parent == folder
    for place in (first.home / "credentials-key", folder):
        assert Install(tmp_path).ask("restore", "backup", "--replace", "--key-file", place)["to_do"] == []
    assert Install(tmp_path).run("restore", "backup", "--replace", "--key-file", "nowhere")[0] == 2


@pytest.mark.full
def test_a_key_from_the_environment_is_written_nowhere(tmp_path):
    given = filled(tmp_path, TFREPRO_CREDENTIALS_KEY=GIVEN_KEY)
    assert given.ask("backup", "out/backup")["key_file"] is None
    (tmp_path / "second").mkdir()
    second = Install(tmp_path / "second", TFREPRO_CREDENTIALS_KEY=GIVEN_KEY)
    assert second.ask("restore", tmp_path / "out/backup")["to_do"] == []
    assert secret_of(second) == given.hook["webhook_secret"]
    written = [it.read_bytes() for it in tmp_path.rglob("*") if it.is_file()]
    written.append(gzip.decompress((tmp_path / "out/backup").read_bytes()))
    assert not any(GIVEN_KEY.encode() in it for it in written)


@pytest.mark.parametrize("is_wrong", [False, pytest.param(True, marks=pytest.mark.full)], ids=["missing", "wrong"])
def test_without_the_key_all_else_is_restored_and_the_key_opens_the_rest_later(first, tmp_path, new_database, is_wrong):
    shutil.copy(first.backup, tmp_path)
    key_file, install = Path(first.made["key_file"]), Install(tmp_path, **new_database())
    if is_wrong:
        (tmp_path / key_file.name).write_bytes(b"\xff another key")
    status, printed, _ = install.run("restore", "backup")
    assert status == 0
    for words in (key_file.name, "GitHub token again", f"webhook secret on the page of {LOCAL_REPOSITORY}", "unlock"):
        assert words in printed
    assert "originals cannot be downloaded: 1." in printed

    with install.serving():
        assert install.hook["webhook_secret"] is None
        assert install.result(1)["verdict"] == "reproduced"  # of the delivery that waited
        install.web.get(install.link)
        repository = f"/r/{LOCAL_REPOSITORY}/"
        for page in ("/", "/connect/", repository, f"{repository}issues/1/", "/reports/1/calls/", "/api/status"):
            assert install.web.get(page).status_code == 200, page
        assert "GitHub token again" in install.web.get("/status/").text
        original = install.web.get("/api/reports/1/logs/1")
        assert (original.status_code, "tfrepro unlock" in original.text) == (400, True)
        install.hook = install.web.post(f"/api/repositories/{LOCAL_REPOSITORY}/webhook-secret").json()

        assert install.run("unlock", install.home / "secret-key")[0] == 2
        assert install.ask("unlock", key_file) == {"opened": 2, "to_do": []}
        assert install.web.get("/api/reports/1/logs/1").text.endswith(IN_THE_LOG)
        eventually(lambda: "another key" not in install.web.get("/status/").text)  # once the poll is tried again
        install.deliver(issue_event(action="closed", number=1))  # with the secret that was made meanwhile
    install.manage("shell", "-v0", "-c", STORED_TOKEN)
