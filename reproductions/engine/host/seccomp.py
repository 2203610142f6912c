"""The filter on the sandbox's system calls. It refuses what namespaces do not confine, and what no provider needs.

It is a few instructions of classic BPF, written here so that no machine needs libseccomp.
"""

import errno
import socket
import struct

from reproductions.engine.host.config import ARCH
from reproductions.engine.model.errors import LastingFault

# Each pair of numbers is for these two.
_PROCESSORS = ("amd64", "arm64")
_AUDIT_ARCH = (0xC000003E, 0xC00000B7)
_SOCKET_CALLS = {"socket": (41, 198), "socketpair": (53, 199)}
REFUSED = {
    # The user's keyrings and the kernel's log are the host's.
    "add_key": (248, 217),
    "request_key": (249, 218),
    "keyctl": (250, 219),
    "syslog": (103, 116),
    # With these, a provider could control the guest, which reports what the provider did.
    "ptrace": (101, 117),
    "process_vm_readv": (310, 270),
    "process_vm_writev": (311, 271),
    "pidfd_getfd": (438, 438),
    # Many of the kernel's flaws have been in these.
    "bpf": (321, 280),
    "perf_event_open": (298, 241),
    "userfaultfd": (323, 282),
    "io_uring_setup": (425, 425),
}
# A network namespace does not confine every family, such as a virtual machine's sockets to its host.
_FAMILIES = (socket.AF_UNIX, socket.AF_INET, socket.AF_INET6, 16)  # the last is AF_NETLINK, which macOS lacks
_FIRST_X32_CALL = 0x40000000  # the same calls again, under other numbers

_NUMBER, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16  # offsets in struct seccomp_data
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06


def _instruction(code: int, value: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_true, skip_if_false, value)


def _when(test: int, value: int, *then: bytes) -> list[bytes]:
    return [_instruction(test, value, skip_if_false=len(then)), *then]


def program() -> bytes:
    """The compiled filter, as bubblewrap's --seccomp takes it."""
    if ARCH not in _PROCESSORS:
        raise LastingFault(f"The sandbox needs an amd64 or arm64 machine, and this is {ARCH}.")
    column = _PROCESSORS.index(ARCH)
    allow, refuse = _instruction(_RETURN, 0x7FFF0000), _instruction(_RETURN, 0x00050000 | errno.EPERM)
    by_family = [_instruction(_LOAD, _FIRST_ARGUMENT)]
    for family in _FAMILIES:
        by_family += _when(_IF_EQUAL, family, allow)
    by_call = [_instruction(_LOAD, _NUMBER), *_when(_IF_AT_LEAST, _FIRST_X32_CALL, refuse)]
    for numbers in REFUSED.values():
        by_call += _when(_IF_EQUAL, numbers[column], refuse)
    for numbers in _SOCKET_CALLS.values():
        by_call += _when(_IF_EQUAL, numbers[column], *by_family, refuse)
    native = _when(_IF_EQUAL, _AUDIT_ARCH[column], *by_call, allow)
    return b"".join([_instruction(_LOAD, _ARCHITECTURE), *native, refuse])
