"""The tfrepro command, run in this process."""

import json
from contextlib import chdir
from unittest import mock

import click
from click.testing import CliRunner

from tfrepro.cli import main


class Commands:
    """Like Install, for the commands that need no data folder."""

    def __init__(self, folder):
        self.folder = folder

    def run(self, *arguments, stdin=b""):
        """The exit status, and what was printed on standard output and on standard error."""
        # It is main that turns an error into a message and a status, so the group is not invoked directly.
        with chdir(self.folder), mock.patch("sys.argv", ["tfrepro", *arguments]):
            done = CliRunner().invoke(click.Command("main", callback=main), input=stdin, catch_exceptions=False)
        return done.exit_code, done.stdout, done.stderr

    def ask(self, *arguments, stdin=b""):
        status, stdout, stderr = self.run(*arguments, "--json", stdin=stdin)
        assert status == 0, stderr
        return json.loads(stdout)
