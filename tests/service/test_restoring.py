"""A restore over the install that made the backup brings back nothing that was revoked or erased."""

from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.db.models.functions import Reverse
from django.utils import timezone

from reproductions import recordings
from reproductions.models import StoredRecording
from tests.reports import LOCAL_FILE, issue_event
from tests.service.conftest import all_that_is_stored, take_in
from tests.service.helpers import file, person
from tests.service.logged import CRASH, bucket, log_of
from tfrepro.backups import file as backup_file
from tfrepro.backups import making, restoring
from triage import repositories
from triage.debug_logs import logs
from triage.erasing import indexes
from triage.models import Compaction, Credential, Issue, Log, Membership, Repository, Role
from triage.security import accounts

pytestmark = [pytest.mark.usefixtures("transactional_db"), pytest.mark.postgresql]


@pytest.fixture
def back_up(tmp_path):
    """Makes a backup, and returns a function that restores it."""

    def back_up():
        making.back_up(path := tmp_path / str(uuid4()))
        return lambda: restoring.restore(path, backup_file.checked(path), None, may_replace=True).withdrawn

    return back_up


def change(row, **fields):
    vars(row).update(fields)
    row.save()


def test_access_that_was_withdrawn_stays_so(repository, back_up):
    kept, left, deleted, demoted, removed = (person(repository, Role.MAINTAINER).user for _ in range(5))
    change(demoted, is_superuser=True)
    good, leaked = (accounts.create_token(kept, it) for it in ("good", "leaked"))
    restore = back_up()
    Credential.objects.get(name="leaked").delete()
    change(kept, password="newer")
    change(left, is_active=False)
    change(demoted, is_superuser=False)
    User.objects.filter(pk=deleted.pk).delete()
    repositories.give_role(repository, demoted, Role.VIEWER)
    removed.memberships.all().delete()
    repositories.replace_secret(repository)
    change(repository, full_name="acme/renamed")

    assert f"API token leaked, of {kept}, is revoked." in restore()
    assert [accounts.user_of_token(it) for it in (good, leaked)] == [kept, None]
    assert set(User.objects.filter(is_active=False)) == {left, deleted}
    assert (User.objects.get(pk=kept.pk).password, User.objects.get(pk=demoted.pk).is_superuser) == ("newer", False)
    roles = dict(Membership.objects.filter(user__is_active=True).values_list("user", "role"))
    assert roles == {kept.pk: Role.MAINTAINER, demoted.pk: Role.VIEWER}
    assert Repository.objects.get().webhook_secret == repository.webhook_secret


def test_a_newer_backup_takes_nothing_away_that_the_install_never_had(repository, back_up):
    """As when the wrong backup was restored first, or an install moves back to the database that it came from."""
    first = person(repository, Role.VIEWER).user
    accounts.create_token(first, "leaked")
    restore_the_older = back_up()
    second = person(repository, Role.MAINTAINER).user
    token = accounts.create_token(second)
    change(first, password="newer")
    repositories.give_role(repository, first, Role.MAINTAINER)
    restore_the_newer = back_up()
    Credential.objects.get(name="leaked").delete()

    restore_the_older()
    assert restore_the_newer() == [f"API token leaked, of {first}, is revoked."]
    assert (accounts.user_of_token(token), User.objects.get(pk=first.pk).password) == (second, "newer")
    assert [it.role for it in Membership.objects.all()] == [Role.MAINTAINER] * 2


def test_the_only_account_stays_out_once_another_has_replaced_it(back_up):
    token, restore = accounts.create_token(first := accounts.user_named(None)), back_up()
    User.objects.create_superuser("second")
    first.delete()
    assert "The account admin is switched off." in restore()
    assert not accounts.user_of_token(token) and accounts.user_named(None).is_active


def test_a_removed_repository_comes_back_with_its_roles(repository, back_up):
    user, restore = person(repository, Role.MAINTAINER).user, back_up()
    Repository.objects.all().delete()
    assert restore() == [] and user.memberships.get().role == Role.MAINTAINER


def test_another_installs_backup_is_restored_as_it_is(repository, back_up):
    token, restore = accounts.create_token(person(repository, Role.VIEWER).user), back_up()
    Credential.objects.update(digest=Reverse("digest"))
    User.objects.update(date_joined=timezone.now())
    change(User.objects.get(), is_active=False)
    assert restore() == [] and accounts.user_of_token(token)


def test_values_that_were_erased_stay_so(deliver, maintainer, back_up):
    deliver(issue_event(LOCAL_FILE.replace('"marker" {', '"marker" { # marzipanotter')))
    maintainer.post("/try/", {"report": CRASH, "log": file(log_of(bucket(motd="nougatbadger")))})
    take_in()
    restore = back_up()
    for value in ("marzipanotter", "nougatbadger"):
        maintainer.post("/erase/", {"value": value, "confirm": ""})

    assert restore() == [f"A value is erased from {it}." for it in Issue.objects.order_by("pk")]
    in_logs = f"{recordings.load(StoredRecording.objects.get().pk)} {logs.original(Log.objects.get())}"
    assert "REDACTED" in in_logs and "nougatbadger" not in in_logs
    assert [it.erased_values.count() for it in Issue.objects.all()] == [1, 1]
    while Compaction.objects.exists():
        indexes.compact_some()
    assert "marzipanotter" not in all_that_is_stored()
