"""Our own child processes, any of which may end while it is looked at."""

from contextlib import suppress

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
