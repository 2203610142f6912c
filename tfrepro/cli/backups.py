"""Commands on the whole data set."""

from pathlib import Path

import click

from reproductions.engine.model.errors import BadInput
from tfrepro.cli.install import migrate, set_up, using_the_database, warn_of_a_wrong_key
from tfrepro.cli.terminal import json_option, print_json


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@json_option
def backup(path: Path, as_json: bool) -> None:
    """Write all the data to a file, also while serving. It holds the key to the credentials, so keep it private."""
    set_up(migrating=False)
    from tfrepro.backups.making import back_up

    with using_the_database():
        rows = back_up(path)
    warn_of_a_wrong_key()
    if as_json:
        print_json({"file": str(path), "rows": rows, "bytes": path.stat().st_size, "holds_key": True})
    else:
        click.echo(f"Wrote {rows:,} rows to {path}. It holds credentials and the key to them, so keep it private.")


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Delete the data that this install holds.")
@json_option
def restore(path: Path, replace: bool, as_json: bool) -> None:
    """Load a backup of this release or an earlier one, from either database. It is all or nothing."""
    if not path.is_file():
        raise BadInput(f"There is no file {path}.")
    set_up(migrating=False)
    from tfrepro.backups import file, restoring

    header = file.checked(path)
    migrate()
    with using_the_database():
        rows = restoring.restore(path, header, replace)
    if as_json:
        print_json({"file": str(path), "rows": rows, "made_at": header.made_at.isoformat()})
    else:
        click.echo(f"Restored {rows:,} rows, as of {header.made_at:%Y-%m-%d %H:%M} UTC. Everyone must sign in again.")


COMMANDS = [backup, restore]
