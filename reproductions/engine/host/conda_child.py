"""Talks to conda-forge through py-rattler, as a program of its own: rattler can crash when the interpreter exits.

Usage: conda_child.py PARENT_PID CACHE (list PACKAGE [noarch] | install PACKAGE PREFIX [SEEN_AT DOWNLOADS]).
It prints JSON.
"""

import asyncio
import json
import os
import sys
from pathlib import Path
from typing import Any

from rattler import Channel, Client, Gateway, Subdir, VirtualPackage, install, solve
from rattler.networking import MirrorMiddleware

from reproductions.engine.host.orphans import end_with
from reproductions.engine.network.proxies import proxy_for

CHANNELS = ["conda-forge"]
failures: list[str] = []  # of the relay, which says more than rattler can of it


async def builds(gateway: Gateway, package: str, subdirs: list[Subdir]) -> list[dict[str, Any]]:
    # Nothing is solved: old provider packages depend on Terraforms that are not wanted.
    found = await gateway.query(CHANNELS, subdirs, [package], recursive=False)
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


def client_for_the_proxy() -> Client | None:
    """Points rattler at the proxy, through a relay for SOCKS. It would silently go round a proxy that it cannot use."""
    channel = Channel(CHANNELS[0]).base_url
    proxy = proxy_for(channel) or ""
    for name in [it for it in os.environ if it.lower().endswith("_proxy")]:
        del os.environ[name]
    if proxy:
        os.environ["HTTPS_PROXY"] = proxy
    if not proxy.startswith("socks"):
        return None
    from reproductions.engine.network.relay import relay  # slow to import, and seldom needed

    return Client([MirrorMiddleware({channel: [relay(channel, failures)]})])


async def answer(cache: Path, verb: str, package: str, *more: str) -> object:
    client = client_for_the_proxy()
    gateway = Gateway(cache_dir=cache / "index", client=client)
    if verb == "list":
        return await builds(gateway, package, [Subdir.current(), *([Subdir("noarch")] if more else [])])
    prefix, seen_at, downloads = more if len(more) == 3 else (more[0], None, cache / "packages")
    records = await solve(CHANNELS, [package], gateway=gateway, virtual_packages=VirtualPackage.detect())
    await install(
        records, prefix, Path(downloads), show_progress=False, client=client, alternative_target_prefix=seen_at
    )
    return [record.file_name for record in records]


if __name__ == "__main__":
    end_with(int(sys.argv[1]))
    try:
        print(json.dumps(asyncio.run(answer(Path(sys.argv[2]), *sys.argv[3:]))), flush=True)
    except Exception as error:
        print(failures[-1] if failures else error, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)
