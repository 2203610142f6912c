"""Small real disks: each is a tmpfs in a user and mount namespace of our own, so that no privilege is needed."""

import errno
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

_HOLD = 'while [ $# != 0 ]; do mount -t tmpfs -o "size=$2" tmpfs "$1" || exit; shift 2; done; echo ready; exec cat'


class Disks:
    def __init__(self, holder):
        self.root = Path(f"/proc/{holder}/root")
        self.entrance = ["nsenter", f"--target={holder}", "--user", "--mount", "--preserve-credentials", "--wd=."]

    def seen(self, path):
        """From outside the namespace."""
        return self.root / path.relative_to("/")

    @contextmanager
    def full(self, folder):
        ballast = self.seen(folder) / "ballast"
        try:
            with ballast.open("wb", buffering=0) as file, pytest.raises(OSError) as refusal:
                for _ in range(1000):
                    file.write(bytes(1 << 20))
            assert refusal.value.errno == errno.ENOSPC
            yield
        finally:
            ballast.unlink()


@contextmanager
def mounted(sizes):
    for folder in sizes:
        folder.mkdir()
    command = ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c", _HOLD, "sh"]
    command += [str(it) for pair in sizes.items() for it in pair]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "ready\n", "a tmpfs could not be mounted in a user namespace"
        yield Disks(holder.pid)
