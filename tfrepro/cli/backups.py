"""Commands on the whole data set."""

from pathlib import Path

import click

from reproductions.engine.model.errors import BadInput
from tfrepro.cli.install import migrate, set_up, using_the_database, warn_of_a_wrong_key
from tfrepro.cli.terminal import json_option, print_json

_A_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("path", metavar="FILE", type=_A_PATH)
@click.option("--key-folder", type=_A_PATH, help="Where the key's file goes. By default, beside the backup.")
@json_option
def backup(path: Path, key_folder: Path | None, as_json: bool) -> None:
    """Write all the data to a file, also while serving. The key to its credentials goes in a file of its own."""
    if key_folder and not key_folder.is_dir():
        raise BadInput(f"There is no folder {key_folder}.")
    set_up(migrating=False)
    from tfrepro.backups import keys, making

    with using_the_database():
        rows = making.back_up(path)
    key_file = keys.save((key_folder or path.parent).absolute())
    warn_of_a_wrong_key()
    if as_json:
        about_the_key = {"holds_key": False, "key_file": key_file and str(key_file)}
        print_json({"file": str(path), "rows": rows, "bytes": path.stat().st_size, **about_the_key})
        return
    click.echo(f"Wrote {rows:,} rows to {path}. Its credentials and original logs are encrypted.")
    if key_file:
        click.echo(f"Their key is in {key_file}\nKeep that apart from the backup, and have it at hand to restore.")
    else:
        click.echo("Their key is TFREPRO_CREDENTIALS_KEY, which is written nowhere. Set it again to restore.")


@click.command()
@click.argument("path", metavar="FILE", type=_A_PATH)
@click.option("--key-file", type=_A_PATH, help="The key's file, or its folder, if it is not beside the backup.")
@click.option("--replace", is_flag=True, help="Delete the data that this install holds.")
@json_option
def restore(path: Path, key_file: Path | None, replace: bool, as_json: bool) -> None:
    """Load a backup of this release or an earlier one, from either database. It is all or nothing."""
    if not path.is_file():
        raise BadInput(f"There is no file {path}.")
    if key_file and not key_file.exists():
        raise BadInput(f"There is no file {key_file}.")
    set_up(migrating=False)
    from tfrepro.backups import file, keys, restoring

    header = file.checked(path)
    key = keys.find(path, header, key_file)
    migrate()
    with using_the_database():
        rows = restoring.restore(path, header, key, replace)
        closed = _still_closed()
    if as_json:
        about_the_key = {"key_found": bool(key), "to_do": closed}
        print_json({"file": str(path), "rows": rows, "made_at": header.made_at.isoformat(), **about_the_key})
        return
    click.echo(f"Restored {rows:,} rows, as of {header.made_at:%Y-%m-%d %H:%M} UTC. Everyone must sign in again.")
    if header.credentials_key:
        click.echo("That backup holds its own key, so whoever has it has the credentials. A new one would not.")
    if closed and not key:
        sought = f"{keys.file_name(header.key_id)}, or the TFREPRO_CREDENTIALS_KEY that it was made with"
        click.echo(f"Its key was not found{f', and {key_file} does not hold it' * bool(key_file)}. It is {sought}.")
    _print_what_to_do(closed)


@click.command()
@click.argument("key_file", type=_A_PATH)
@json_option
def unlock(key_file: Path, as_json: bool) -> None:
    """Open the credentials and original logs that another key encrypted, such as a backup's that was found late."""
    set_up()
    from tfrepro.backups import keys
    from triage.operations import lost_key

    with using_the_database():
        opened, closed = lost_key.unlock(keys.read(key_file)), _still_closed()
    if closed and not opened:
        raise BadInput(f"The key in {key_file} opens nothing that is closed here.")
    if as_json:
        print_json({"opened": opened, "to_do": closed})
    else:
        click.echo(f"Opened {opened:,} of the credentials and original logs." if opened else "All were open already.")
        _print_what_to_do(closed)


def _still_closed() -> list[str]:
    from triage.models import Repository
    from triage.operations import lost_key

    closed = lost_key.to_enter_again(Repository.objects.all())
    if logs := lost_key.closed_logs():
        closed.append(f"Debug logs whose originals cannot be downloaded: {logs:,}. Their masked calls still replay.")
    return closed


def _print_what_to_do(closed: list[str]) -> None:
    from triage.operations import lost_key

    if closed:
        lines = ["All is there, but some of it is encrypted with another key:", *(f"  - {it}" for it in closed)]
        click.echo("\n".join([*lines, lost_key.IF_FOUND]))


COMMANDS = [backup, restore, unlock]
