"""What the command imports before it does anything."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

from tfrepro import cli
from tfrepro.cli.listing import SUMMARIES


def imported_by(*arguments):
    code = "import atexit, sys, tfrepro.cli\natexit.register(lambda: print(*sys.modules))\ntfrepro.cli.main()"
    printed = subprocess.check_output([sys.executable, "-c", code, *arguments], text=True)
    return set(printed.splitlines()[-1].split())


def test_the_help_lists_just_the_commands_that_there_are():
    modules = {it.stem: f"tfrepro.cli.{it.stem}" for it in Path(cli.__file__).parent.glob("[!_]*.py")}
    found = {name: getattr(importlib.import_module(module), "COMMANDS", []) for name, module in modules.items()}
    assert {name: {it.name for it in commands} for name, commands in found.items() if commands} == {
        name: set(commands) for name, commands in SUMMARIES.items()
    }


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_the_help_imports_neither_the_reader_nor_the_engine(option):
    assert not imported_by(option) & {"triage.reading", "reproductions.engine.reproduce", "pydantic", "httpx"}


def test_a_command_imports_no_other():
    modules = imported_by("reproduce", "--help")
    assert "tfrepro.cli.reproduce" in modules
    assert not modules & {"tfrepro.cli.audits", "tfrepro.cli.service", "django", "rich"}
