"""A fault is shown to everyone who sees its issue, so it must not tell how this machine is laid out."""

import os
import re

_PATH = re.compile(r"(?<![\w:/.])(?:file://)?(/[^\s/'\"`]+/[^\s/'\"`]+)[^\s'\"`:;,)]*")
_ON_EVERY_MACHINE = ("/proc/", "/sys/", "/dev/", "/etc/", "/usr/bin")  # and remedies name them


def without_host_paths(text: str) -> str:
    """The text with each of this machine's paths cut to its last name. The service's log has the whole."""

    def shortened(path: re.Match[str]) -> str:
        top = path[1].rstrip(":;,).")
        is_ours = os.path.lexists(top) and not top.startswith(_ON_EVERY_MACHINE)
        return f"…/{path[0].rstrip('/').rpartition('/')[2]}" if is_ours else path[0]

    return _PATH.sub(shortened, text)
