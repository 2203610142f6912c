"""A run as a folder: step1/main.tf, and a script that repeats it."""

import shlex
from pathlib import Path

from reproductions.engine.errors import BadInput
from reproductions.engine.hcl.repair import LARGEST
from reproductions.engine.types import Result

_SCRIPT = """#!/bin/sh
# Repeats the run with your own {program}, outside tfrepro's sandbox. Read step1/main.tf first: it comes from a report.
set -e
cd "$(dirname "$0")/step1"
{program} init -input=false
{commands}
"""


def check_destination(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise BadInput(f"{folder} is not an empty folder, and nothing in it will be overwritten.")


def write_steps(result: Result, folder: Path) -> None:
    (folder / "step1").mkdir(parents=True, exist_ok=True)
    for name, text in result.files.items():
        (folder / "step1" / name).write_text(text, encoding="utf-8")
    program = "tofu" if result.cli == "opentofu" else "terraform"
    commands = [[program, "validate"], *([[program, "plan", "-input=false"]] if result.method == "plan" else [])]
    script = folder / "run.sh"
    script.write_text(_SCRIPT.format(program=program, commands="\n".join(map(shlex.join, commands))))
    script.chmod(0o755)


def read_steps(folder: Path) -> str:
    """The one step's configuration."""
    files = sorted((folder / "step1").glob("*.tf"))
    if not files:
        raise BadInput(f"{folder} has no step1 folder with .tf files.")
    if (folder / "step2").exists():
        raise BadInput(f"{folder} has several steps, and only one, run by validate and plan, is supported.")
    if sum(file.stat().st_size for file in files) > LARGEST:
        raise BadInput(f"The configuration in {folder} is larger than the limit of {LARGEST // 1000} kB.")
    try:
        return "\n".join(file.read_text(encoding="utf-8-sig") for file in files)
    except UnicodeDecodeError:
        raise BadInput(f"A file in {folder}/step1 is not UTF-8 text.") from None
