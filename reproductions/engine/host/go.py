"""Go itself, from conda-forge. It shares the providers' folder, and its cap."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from packaging.version import Version

from reproductions.engine.host.packages import PackageStore
from reproductions.engine.model.errors import LastingFault, NoStandIn
from reproductions.engine.model.runner import Progress, silent

PACKAGE = "go"
OLDEST = Version("1.23")  # that has all the flags which a build is given
_GO_LINE = re.compile(r"(?m)^[ \t]*go[ \t]+(\d{1,4}\.\d{1,4}(?:\.\d{1,4}|(?:rc|beta)\d{1,4})?)\b", re.ASCII)


def newest() -> str:
    """The one that builds every commit: it compiles older code too, and commits then differ only by their source."""
    versions = [Version(it) for it in _store().catalogue.listing(PACKAGE).offers]
    if not versions or max(versions) < OLDEST:
        raise LastingFault(f"Building needs Go {OLDEST} or later, and conda-forge has none for this machine.")
    return str(max(versions))


def check_satisfies(version: str, go_mod: str) -> None:
    if (wanted := _GO_LINE.search(go_mod)) and Version(wanted[1]) > Version(version):
        raise LastingFault(
            f"The source's go.mod needs Go {wanted[1]}, and the newest that conda-forge offers is {version}. "
            "Until it has a newer one, build the provider yourself and check that binary."
        )


@contextmanager
def root_of(version: str, progress: Progress = silent) -> Iterator[Path]:
    """Yields that version's GOROOT, which stays on disk until the block ends."""
    with _store().binary(PACKAGE, version, progress) as files:
        yield files / "go"


def settings_in(scratch: Path) -> Path:
    """Makes an XDG_CONFIG_HOME that turns Go's telemetry off, since that would start a second process."""
    (telemetry := scratch / "settings/go/telemetry").mkdir(parents=True, exist_ok=True)
    (telemetry / "mode").write_text("off")
    return scratch / "settings"


def _store() -> PackageStore:
    try:
        return PackageStore.of()
    except NoStandIn as why:
        raise LastingFault(f"Building needs Go, but {why}.") from None
