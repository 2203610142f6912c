"""No process of ours outlives the one that started it, even if that is killed."""

import ctypes
import os
import signal
import sys

_PR_SET_PDEATHSIG = 1
_LIBC = ctypes.CDLL(None)  # not after a fork, when another thread may have held the loader's lock


def end_with(parent: int, by: int = signal.SIGKILL) -> None:
    if sys.platform == "linux":
        _LIBC.prctl(_PR_SET_PDEATHSIG, by)
    if os.getppid() != parent:  # it has ended already
        os._exit(1)
