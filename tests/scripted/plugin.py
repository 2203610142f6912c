"""pytest's --recordings."""

import shutil
import tempfile
from pathlib import Path

import pytest

from tests.scripted.store import recordings


def pytest_addoption(parser):
    parser.addoption(
        "--recordings",
        choices=["play", "record", "prune", "verify"],
        default="play",
        help="record what is missing, prune what no test uses, or verify all on the real binaries",
    )


def pytest_configure(config):
    recordings.mode = config.getoption("recordings")
    if hasattr(config, "workerinput"):
        recordings.scratch = Path(config.workerinput["recordings"])
        return
    is_narrowed = any(config.getoption(it, None) for it in ("keyword", "markexpr", "deselect", "ignore", "lf"))
    if recordings.mode == "prune" and (is_narrowed or config.args_source != config.ArgsSource.TESTPATHS):
        raise pytest.UsageError("Pruning needs all the tests, or it would delete what the others use.")
    recordings.scratch = Path(tempfile.mkdtemp(prefix="tfrepro-recordings-"))
    config.add_cleanup(lambda: shutil.rmtree(recordings.scratch))


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["recordings"] = str(recordings.scratch)


def pytest_terminal_summary(terminalreporter, exitstatus, config):
    if recordings.mode != "prune" or hasattr(config, "workerinput"):
        return
    if exitstatus == pytest.ExitCode.OK and terminalreporter.stats.get("passed"):
        terminalreporter.write_line(f"Pruned {recordings.prune()} answers.")
    else:
        terminalreporter.write_line("Nothing was pruned, since not all tests passed.")
