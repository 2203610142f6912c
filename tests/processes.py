"""Our own child processes, any of which may end while it is looked at."""

from contextlib import suppress

import psutil


def descendants(containing, of=None):
    found = []
    for child in psutil.Process(of).children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if containing in " ".join(child.cmdline()) else []
    return found


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
