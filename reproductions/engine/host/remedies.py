"""Why the sandbox may not start on this machine, and what to do about it."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_STEPS = "docs/operating.md#allowing-the-sandbox has more."
_DOCKER = (
    "start the container with "
    "`--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`"
)
_INSTALL = "sudo apt-get install bubblewrap"
# Ubuntu's own profile, under which what bubblewrap starts has no capability. One that only allowed user namespaces
# would give them to every program on the machine.
_INSTALL_WITH_A_PROFILE = (
    f"{_INSTALL} apparmor-profiles && "
    "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && "
    "sudo systemctl reload apparmor"
)
_ATTACHMENT = re.compile(r"^\s*(?:profile\s+(?:\S+\s+)?)?/usr/bin/bwrap\s[^\n]*\{", re.MULTILINE)
_SWITCHES = {"kernel.unprivileged_userns_clone": 1, "user.max_user_namespaces": 15000}  # each is off at 0


def for_the_sandbox(root: Path = Path("/")) -> str:
    if sys.platform != "linux":
        return "It needs Linux. Reports can be read here, but to run them use a Linux virtual machine."
    general = f"It needs unprivileged user namespaces and bubblewrap 0.8 or later. In Docker, {_DOCKER}."
    return " ".join([*(list(_found(root)) or [general]), _STEPS])


def _found(root: Path) -> Iterator[str]:
    is_a_container = (root / ".dockerenv").exists() or (root / "run/.containerenv").exists()
    if is_a_container:
        yield f"This is a container: {_DOCKER}."
    if _is_read_only(root / "proc/sys"):
        yield "/proc/sys is read-only, and bubblewrap writes there to keep a run from making namespaces of its own."
        if not is_a_container:
            yield f"In Docker, {_DOCKER}. Under systemd, leave ProtectKernelTunables off."
    if _setting(root, "kernel.apparmor_restrict_unprivileged_userns") == "1":
        if is_a_container:
            yield "Its host restricts user namespaces: load deploy/apparmor-profile there, and give `apparmor=tfrepro`."
        else:
            yield f"This system restricts user namespaces. {_for_apparmor(root)}"
    for name, on in _SWITCHES.items():
        if _setting(root, name) == "0":
            yield f"User namespaces are off: `sudo sysctl {name}={on}`."


def _for_apparmor(root: Path) -> str:
    profiles = sorted(it.name for it in root.glob("etc/apparmor.d/*") if _ATTACHMENT.search(_text(it)))
    if len(profiles) > 1:
        names = " and ".join(profiles)
        return f"In /etc/apparmor.d, {names} are each for /usr/bin/bwrap. Keep one, and restart the machine."
    release = dict(re.findall(r'^(\w+)="?([^"\n]*)', _text(root / "etc/os-release"), re.MULTILINE))
    if profiles or (release.get("ID") == "ubuntu" and release.get("VERSION_ID", "") >= "25.04"):
        return f"Its own bubblewrap may make them. Run this once: `{_INSTALL} && sudo systemctl reload apparmor`."
    return f"To let bubblewrap alone make them, run this once: `{_INSTALL_WITH_A_PROFILE}`."


def _is_read_only(folder: Path) -> bool:
    return folder.is_dir() and bool(os.statvfs(folder).f_flag & os.ST_RDONLY)


def _setting(root: Path, name: str) -> str:
    return _text(root / "proc/sys" / name.replace(".", "/")).strip()


def _text(file: Path) -> str:
    with suppress(OSError):
        return file.read_text(errors="replace")
    return ""
