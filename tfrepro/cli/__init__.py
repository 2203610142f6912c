"""The tfrepro command. Exit status: 0 for any answer, 2 for bad input, 1 for a fault of ours."""

import os
import sys
import traceback
from typing import NoReturn

import click

from reproductions.engine.model.errors import BadInput, Fault
from tfrepro.cli import exit_status
from tfrepro.cli.listing import Listing

tfrepro = Listing("Reproduce Terraform provider bug reports on the real provider, in a sandbox.")
click.version_option(package_name="tfrepro")(tfrepro)


def main() -> None:
    try:
        _run()
    except SystemExit as end:  # click's own too, for a wrong option or Ctrl-C
        if end.code and exit_status.OPTION in sys.argv and not isinstance(end, exit_status.Answer):
            sys.exit(exit_status.STOP_BISECTING)
        raise


def _run() -> None:
    try:
        tfrepro(prog_name="tfrepro")
    except BadInput as error:
        _fail(str(error), exit_status.BAD_INPUT)
    except (Fault, OSError) as error:
        _fail(str(error), exit_status.FAULT)
    except Exception as error:
        if os.environ.get("TFREPRO_TRACEBACK"):
            traceback.print_exc()
        _fail(f"Internal error: {error!r}. Set TFREPRO_TRACEBACK=1 to see where.", exit_status.FAULT)


def _fail(message: str, status: int) -> NoReturn:
    exit_status.print_error(message)
    sys.exit(status)
