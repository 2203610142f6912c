"""The helper programs, such as Redis and bubblewrap: from PATH, else from conda-forge."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from reproductions.engine.host.config import cache_folder
from reproductions.engine.host.files import locked
from reproductions.engine.model.errors import Fault, Unreachable


def ask_conda(*arguments: str, timeout: float) -> Any:
    child = Path(__file__).with_name("conda_child.py")
    command = [sys.executable, "-P", str(child), str(os.getpid()), str(cache_folder() / "conda"), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=timeout, stdin=subprocess.DEVNULL)
    except subprocess.TimeoutExpired:
        raise Unreachable(f"conda-forge did not answer in {timeout:.0f} s") from None
    if done.returncode:
        raise Unreachable(f"conda-forge failed: {done.stderr.strip()[-300:]}")
    return json.loads(done.stdout)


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
