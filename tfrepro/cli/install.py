"""Opens an install. A command imports what it needs after `set_up`, so those on a file never load Django."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from reproductions.engine.host.files import locked
from reproductions.engine.model.errors import Fault
from tfrepro.home import home, is_served


def set_up(migrating: bool = True) -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured

    os.environ["DJANGO_SETTINGS_MODULE"] = "tfrepro.settings"
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise Fault(f"{error}. For PostgreSQL, install tfrepro with its `postgres` extra.") from None
    if migrating:
        migrate()


def migrate(is_serve: bool = False) -> None:
    from django.core.management import call_command

    from tfrepro import migration_state

    with using_the_database(), locked(home() / "migrate.lock"):
        migration_state.refuse_a_newer_database()
        if not is_serve and migration_state.applied() and migration_state.pending():
            _refuse_while_served()
        call_command("migrate", verbosity=0, skip_checks=True)


def _refuse_while_served() -> None:
    """Refuses to migrate under an older release's `serve`, whose code needs the old tables."""
    if is_served():
        raise Fault(f"An older tfrepro is serving {home()}. Restart it first, so that it is upgraded.")


@contextmanager
def using_the_database() -> Iterator[None]:
    from django.db import Error

    try:
        yield
    except Error as error:
        raise Fault(f"The database cannot be used: {error}") from None


def warn_of_a_wrong_key() -> None:
    """Warns if the key does not open the stored credentials, as after a restore without it."""
    from django.db import Error

    from triage.models import Repository
    from triage.operations import lost_key

    with suppress(Error):  # a backup is also made of tables that are not migrated
        if remedies := lost_key.to_enter_again(Repository.objects.all()):
            warning = "Warning: The key here does not open all stored credentials."
            click.echo(" ".join([warning, *remedies, lost_key.IF_FOUND]), err=True)
