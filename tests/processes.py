"""Our own child processes, any of which may end while it is looked at."""

import os
import socket
from contextlib import suppress
from pathlib import Path

import psutil


def descendants(containing, of=None):
    found = []
    for child in psutil.Process(of).children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if containing in " ".join(child.cmdline()) else []
    return found


def working_in(folder):
    """Those that were started in a folder of ours or are a sandbox of its cache, whoever their parent is by now."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            is_ours = f"{process.cwd()}/".startswith(f"{folder}/") or f"{folder}/cache/binaries" in " ".join(
                process.cmdline()
            )
            found += [process] if is_ours else []
    return found


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def has_in_memory(process, content):
    has_ended = suppress(FileNotFoundError, ProcessLookupError, psutil.NoSuchProcess)
    with has_ended, Path(f"/proc/{process.pid}/mem").open("rb", buffering=0) as memory:
        for region in process.memory_maps(grouped=False):
            if region.perms.startswith("rw"):
                start, end = (int(it, 16) for it in region.addr.split("-"))
                with suppress(OSError):  # it was given back meanwhile
                    if content in os.pread(memory.fileno(), end - start, start):
                        return True
    return False


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]
