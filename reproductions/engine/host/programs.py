"""The helper programs, such as Redis and bubblewrap: from PATH, else from conda-forge."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

from reproductions.engine.host.config import cache_folder
from reproductions.engine.host.files import locked
from reproductions.engine.model.errors import Fault, Unreachable


def ask_conda(*arguments: str, timeout: int) -> Any:
    child = Path(__file__).with_name("conda_child.py")
    command = [sys.executable, "-P", str(child), str(os.getpid()), str(cache_folder() / "conda"), *arguments]
    with subprocess.Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, text=True) as process:
        try:
            answer, complaint = _output_of(process, timeout)
        finally:
            process.kill()
    if process.returncode:
        raise Unreachable(f"conda-forge failed: {complaint.strip()[-300:]}")
    return json.loads(answer)


def _output_of(process: subprocess.Popen[str], seconds: int) -> tuple[str, str]:
    """Waits for the process's output. It wakes each second, or the watchdog would take the wait for a hang."""
    for _ in range(seconds):
        with suppress(subprocess.TimeoutExpired):
            return process.communicate(timeout=1)
    raise Unreachable(f"conda-forge did not answer in {seconds} s")


def copies(program: str, package: str) -> Iterator[Path]:
    """The machine's own copy first. Conda-forge's is installed only if the caller asks for another."""
    if found := shutil.which(program):
        yield Path(found)
    # The path never changes, so that an AppArmor profile can name it.
    prefix = cache_folder() / "tools" / package
    binary, complete = prefix / "bin" / program, prefix / "complete"
    with locked(prefix.with_suffix(".lock")):
        if not (complete.exists() and binary.exists()):
            shutil.rmtree(prefix, ignore_errors=True)
            try:
                ask_conda("install", package, str(prefix), timeout=600)
            except Fault as error:
                raise Fault(f"Could not fetch {package} ({error}). Install {program} on PATH instead.") from None
            complete.touch()
    yield binary
