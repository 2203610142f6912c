"""All that the sandbox sees of the host, read-only: shared libraries, a bare Python, and the guest's modules."""

import os
import re
import sys
import sysconfig
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

PYTHON = "/python/bin/python3"
GUEST = "/python/guest.py"
MODULES = "/python/modules"
PACKAGES = "/packages"
USER = 1000  # for a server that will not run as root


@cache
def runtime_arguments() -> list[str]:
    """bubblewrap's arguments. There is no shell, no /etc and no /proc, which would tell of the host."""
    arguments = ["--ro-bind", os.path.realpath(sys.executable), PYTHON]
    arguments += ["--ro-bind", str(Path(__file__).with_name("guest.py")), GUEST]
    stdlib = Path(sysconfig.get_path("stdlib")).resolve()
    arguments += _bind(stdlib, f"/python/{sys.platlibdir}/{stdlib.name}", hiding="*-packages")
    folders = _library_folders()
    for index, folder in enumerate(folders):
        arguments += _bind(folder, f"/libraries/{index}", hiding="*")
    for loader in (path for folder in ("/lib", "/lib64") for path in Path(folder).glob("ld-*.so*")):
        arguments += ["--ro-bind-try", str(loader), str(loader)]
    search_path = ":".join(f"/libraries/{index}" for index in range(len(folders)))
    return [*arguments, "--setenv", "LD_LIBRARY_PATH", search_path, "--setenv", "PYTHONHOME", "/python"]


def module_arguments(modules: tuple[str, ...], packages: tuple[str, ...]) -> list[str]:
    """Modules of ours under their own names, without the rest of their packages."""
    files = [f"{name.replace('.', '/')}.py" for name in modules]
    return _module_arguments(tuple((file, Path(__file__).parents[3] / file) for file in files), packages)


def package_folder(name: str) -> str:
    return f"{PACKAGES}/{name}"


def user_arguments() -> list[str]:
    """An ordinary user with a name, and a shell, which has no commands but its own."""
    user = ["--uid", str(USER), "--gid", str(USER), "--ro-bind", str(Path(__file__).with_name("passwd")), "/etc/passwd"]
    return [*user, "--ro-bind", os.path.realpath("/bin/sh"), "/bin/sh"]


def pass_through_arguments() -> list[str]:
    files = ("passthrough.py", "trimming.py")
    return _module_arguments(tuple((file, Path(__file__).with_name(file)) for file in files), ("grpcio",))


@cache
def _module_arguments(files: tuple[tuple[str, Path], ...], needs: tuple[str, ...]) -> list[str]:
    """Mounts our files and only the packages that they need, since anything may be installed beside those."""
    entries = dict(files)
    for distribution in _closure([Requirement(name) for name in needs]):
        tops = {file.parts[0] for file in distribution.files or []} - {"..", "__pycache__"}
        entries |= {top: Path(str(distribution.locate_file(top))) for top in tops}
    return [
        part for name, path in sorted(entries.items()) for part in ("--ro-bind-try", str(path), f"{MODULES}/{name}")
    ]


def _closure(wanted: list[Requirement]) -> list[metadata.Distribution]:
    """The installed distributions that these need, with moto's extras."""
    found: dict[str, metadata.Distribution] = {}
    while wanted:
        try:
            distribution = metadata.distribution(wanted.pop().name)
        except metadata.PackageNotFoundError:
            continue
        if found.setdefault(distribution.name, distribution) is distribution:
            extras = distribution.metadata.get_all("Provides-Extra", []) if distribution.name == "moto" else []
            needs = map(Requirement, distribution.requires or [])
            wanted += [
                it for it in needs if not it.marker or any(it.marker.evaluate({"extra": e}) for e in ["", *extras])
            ]
    return list(found.values())


def _library_folders() -> list[Path]:
    """Python's own libraries, where it was not installed by the system, then the folder of the C library."""
    maps = Path("/proc/self/maps").read_text()
    system = [Path(path).parent for path in re.findall(r"(?m) (/\S*/(?:libc[.-]|ld-musl)\S*)$", maps)]
    own = [] if sys.base_prefix == "/usr" else [Path(sys.base_prefix, "lib").resolve()]
    return list(dict.fromkeys(own + system))


def _bind(folder: Path, inside: str, hiding: str) -> list[str]:
    """Binds a folder without the folders in it that match, where other software keeps its files."""
    hidden = [f"{inside}/{it.name}" for it in folder.glob(hiding) if it.is_dir() and not it.is_symlink()]
    covers = [part for path in hidden for part in ("--tmpfs", path, "--remount-ro", path)]
    return ["--ro-bind", str(folder), inside, *covers]
