"""Why the sandbox may not start on this machine, and what to do about it."""

import sys
from contextlib import suppress
from pathlib import Path

_STEPS = "docs/sandbox.md has the steps."
_DOCKER = "start the container with --security-opt seccomp=unconfined --security-opt apparmor=unconfined"
_APPARMOR = "give bwrap an AppArmor profile that allows userns"
# A kernel setting, the value that forbids user namespaces, and the remedy.
_SETTINGS = [
    ("kernel/apparmor_restrict_unprivileged_userns", "1", f"This system restricts user namespaces: {_APPARMOR}."),
    ("kernel/unprivileged_userns_clone", "0", "User namespaces are off: sysctl kernel.unprivileged_userns_clone=1."),
    ("user/max_user_namespaces", "0", "User namespaces are off: sysctl user.max_user_namespaces=15000."),
]


def for_the_sandbox(root: Path = Path("/")) -> str:
    if sys.platform != "linux":
        return "It needs Linux. Reports can be read here, but to run them use a Linux virtual machine."
    found = [remedy for name, forbidding, remedy in _SETTINGS if _setting(root, name) == forbidding]
    if (root / ".dockerenv").exists() or (root / "run/.containerenv").exists():
        found.insert(0, f"This is a container: {_DOCKER}.")
    general = (
        "It needs unprivileged user namespaces and bubblewrap 0.8 or later. "
        f"On Ubuntu 24.04, {_APPARMOR}. In Docker, {_DOCKER}."
    )
    return " ".join([*(found or [general]), _STEPS])


def _setting(root: Path, name: str) -> str:
    with suppress(OSError):
        return (root / "proc/sys" / name).read_text().strip()
    return ""
