"""Commands on the whole data set."""

from pathlib import Path

import click

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from tfrepro.cli.install import migrate, set_up, using_the_database, warn_of_a_wrong_key
from tfrepro.cli.terminal import json_option, print_json

_A_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("path", metavar="FILE", type=_A_PATH)
@click.option("--key-folder", type=_A_PATH, help="Where to copy the key. Default: ~/.local/state/tfrepro.")
@json_option
def backup(path: Path, key_folder: Path | None, as_json: bool) -> None:
    """Write all the data to FILE, also while serving. The key to its credentials is copied to a file elsewhere."""
    if key_folder and not key_folder.is_dir():
        raise BadInput(f"There is no folder {key_folder}.")
    set_up(migrating=False)
    from tfrepro.backups import keys, making

    with using_the_database():
        rows = making.back_up(path)
    key_file = keys.save(key_folder)
    warn_of_a_wrong_key()
    if as_json:
        key = key_file and str(key_file)
        print_json({"file": str(path), "rows": rows, "bytes": path.stat().st_size, "key_file": key})
        return
    click.echo(f"Wrote {rows:,} rows to {path}. Its credentials and original logs are encrypted.")
    if key_file:
        click.echo(f"Their key is in {key_file}\nKeep a copy on another machine, apart from the backup.")
    else:
        click.echo("Their key is TFREPRO_CREDENTIALS_KEY, which is written nowhere. Set it again to restore.")


@click.command()
@click.argument("path", metavar="FILE", type=_A_PATH)
@click.option("--key-file", type=_A_PATH, help="The key's file that `backup` named, if it is from another machine.")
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
        restored = restoring.restore(path, header, key, replace)
        closed = _still_closed()
    if as_json:
        backed_up = {"file": str(path), "rows": restored.rows, "made_at": header.made_at.isoformat()}
        print_json(backed_up | {"key_found": bool(key), "to_do": closed, "withdrawn": restored.withdrawn})
        return
    made_at = f"{header.made_at:%Y-%m-%d %H:%M} UTC"
    click.echo(f"Restored {restored.rows:,} rows, as of {made_at}. Everyone must sign in again.")
    if restored.withdrawn:
        _print_list("What was revoked or erased after the backup stays so:", restored.withdrawn)
    if header.credentials_key:
        click.echo("That older backup holds its key, so whoever has it has the credentials. Replace it with a new one.")
    if closed and not key:
        sought = f"{keys.file_name(header.key_id)}, or the TFREPRO_CREDENTIALS_KEY that it was made with"
        click.echo(f"Its key was not found{f', and {key_file} does not hold it' * bool(key_file)}. It is {sought}.")
    _print_what_to_do(closed)


@click.command()
@click.argument("key_file", type=_A_PATH)
@json_option
def unlock(key_file: Path, as_json: bool) -> None:
    """Decrypt the credentials and original logs of a backup that was restored without its key."""
    set_up()
    from tfrepro.backups import keys
    from triage.operations import lost_key

    with using_the_database():
        opened, closed = lost_key.unlock(keys.read(key_file)), _still_closed()
    if closed and not opened:
        raise BadInput(f"The key in {key_file} decrypts nothing here. Give the file that `backup` named.")
    if as_json:
        print_json({"opened": opened, "to_do": closed})
    else:
        done = f"Decrypted {opened:,} of the credentials and original logs."
        click.echo(done if opened else "This install can already decrypt all its data, so nothing was changed.")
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
        _print_list("All the data is there, but some of it is encrypted with another key:", closed)
        click.echo(lost_key.IF_FOUND)


def _print_list(heading: str, items: list[str]) -> None:
    click.echo("\n".join([heading, *(f"  - {clean(it)}" for it in items)]))


COMMANDS = [backup, restore, unlock]
