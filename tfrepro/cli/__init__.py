"""The tfrepro command. Exit status: 0 for any answer, 2 for bad input, 1 for a fault of ours."""

import json
import os
import sys
from typing import NoReturn

import click

from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.text import clean
from tfrepro.cli.listing import Listing

tfrepro = Listing("Reproduce Terraform provider bug reports on the real provider, in a sandbox.")
click.version_option(package_name="tfrepro")(tfrepro)


def main() -> None:
    try:
        tfrepro(prog_name="tfrepro")
    except BadInput as error:
        _fail(str(error), 2)
    except (Fault, OSError) as error:
        _fail(str(error), 1)
    except Exception as error:
        if os.environ.get("TFREPRO_TRACEBACK"):
            raise
        _fail(f"Internal error: {error!r}. Set TFREPRO_TRACEBACK=1 to see where.", 1)


def _fail(message: str, status: int) -> NoReturn:
    if "--json" in sys.argv:
        click.echo(json.dumps({"error": message}))
    click.echo(f"tfrepro: {clean(message)}", err=True)
    sys.exit(status)
