"""A provider binary that a maintainer supplies, and whether it is one that can be run."""

import platform

from reproductions.engine.model.errors import BadInput, WillNotStart
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.terraform.schema import types_in

ELF = b"\x7fELF"
HEADER = 20  # bytes
_MACHINES = {3: "386", 40: "arm", 62: "amd64", 183: "arm64"}
_OTHERS = {b"MZ": "Windows", b"\xcf\xfa\xed\xfe": "macOS", b"\xca\xfe\xba\xbe": "macOS"}
_FREEBSD = 9
ARCH = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())


def check_header(header: bytes, name: str) -> None:
    remedy = f"Build it with GOOS=linux GOARCH={ARCH}."
    if system := next((system for magic, system in _OTHERS.items() if header.startswith(magic)), None):
        raise BadInput(f"{name} is a program for {system}. {remedy}")
    if not header.startswith(ELF) or len(header) < HEADER:
        raise BadInput(f"{name} is not a Linux program. Give the provider's binary itself.")
    machine = _MACHINES.get(int.from_bytes(header[18:20], "little"), "another processor")
    if machine != ARCH or header[7] == _FREEBSD:
        raise BadInput(f"{name} is a program for {'FreeBSD' if header[7] == _FREEBSD else machine}. {remedy}")


def schema_of_build(toolchain: Toolchain, runner: Runner) -> Schema | None:
    profile = profile_for(toolchain.provider)
    try:
        schema = runner.schema(toolchain)
    except WillNotStart as error:
        raise BadInput(f"The supplied build is not a provider that runs on this machine. {error}") from None
    if schema is not None and not any(map(profile.owns, types := types_in(schema))):
        instead = f", but others such as {types[0]}" if types else ""
        raise BadInput(f"The supplied build is not {profile.source}: it has none of its resource types{instead}.")
    return schema
