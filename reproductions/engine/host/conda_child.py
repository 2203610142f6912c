"""Talks to conda-forge through py-rattler, as a program of its own: rattler can crash when the interpreter exits.

Usage: conda_child.py PARENT_PID CACHE (list PACKAGE | install PACKAGE PREFIX). It prints JSON.
"""

import asyncio
import json
import os
import sys
from pathlib import Path
from typing import Any

from rattler import Gateway, Subdir, VirtualPackage, install, solve

from reproductions.engine.host.orphans import end_with

CHANNELS = ["conda-forge"]


async def builds(gateway: Gateway, package: str) -> list[dict[str, Any]]:
    # Nothing is solved: old provider packages depend on Terraforms that are not wanted.
    found = await gateway.query(CHANNELS, [Subdir.current()], [package], recursive=False)
    return [
        {
            "version": str(record.version),
            "build": record.build_number,
            "url": str(record.url),
            "sha256": record.sha256.hex(),
            "published": record.timestamp.date().isoformat() if record.timestamp else None,
        }
        for records in found
        for record in records
        if record.sha256
    ]


async def answer(cache: Path, verb: str, package: str, prefix: str = "") -> object:
    gateway = Gateway(cache_dir=cache / "index")
    if verb == "list":
        return await builds(gateway, package)
    records = await solve(CHANNELS, [package], gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(records, prefix, cache_dir=cache / "packages", show_progress=False)
    return [record.file_name for record in records]


if __name__ == "__main__":
    end_with(int(sys.argv[1]))
    try:
        print(json.dumps(asyncio.run(answer(Path(sys.argv[2]), *sys.argv[3:]))), flush=True)
    except Exception as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)
