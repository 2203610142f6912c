"""Keeps a bare clone of a public repository in the cache. Git is given no credentials, and can find none."""

import fcntl
import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL
from urllib.parse import urlsplit

import psutil

from reproductions.engine.host import config
from reproductions.engine.host.catalogue import key
from reproductions.engine.host.clone import Clone, open_clone
from reproductions.engine.host.files import locked
from reproductions.engine.host.store import Store, size_of
from reproductions.engine.model.errors import Fault, LastingFault
from reproductions.engine.model.runner import Progress, silent
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.network.proxies import UnusableProxy, proxy_for

MOST_MINUTES = 60
STAGE = "Fetching the source"
DEFAULT_BRANCH = "refs/heads/main"  # whatever the repository calls it
_SETTINGS = {
    "http.followRedirects": "false",  # the address is the only place that is asked
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": "120",
    "gc.auto": "0",  # others may be reading it
    "maintenance.auto": "false",
}
_CERTIFICATES = {"SSL_CERT_FILE": "GIT_SSL_CAINFO", "SSL_CERT_DIR": "GIT_SSL_CAPATH"}
_REFUSED = re.compile(r"could not read Username|Authentication failed|repository .* not found|error: 40[134]")


@contextmanager
def fetched(address: str, progress: Progress = silent, ref: str = "") -> Iterator[Clone]:
    """Fetches the default branch, and that ref or else the tags. The clone stays on disk until the block ends."""
    store = Store.from_environment()
    folder = store.folder / f"source-{key(address)}"
    ref = ref or "refs/tags/*"
    with locked(store.lock(folder, "use"), fcntl.LOCK_SH):
        with _in_turn(store.lock(folder, "fill"), progress):
            _prepare(folder)
            _fetch(address, [f"+HEAD:{DEFAULT_BRANCH}", f"+{ref}:{ref}"], folder, progress, store.limit)
        os.utime(folder, ns=(time.time_ns(),) * 2)
        store.evict()
        with open_clone(folder, progress) as clone:
            yield clone


@contextmanager
def _in_turn(lock: Path, progress: Progress) -> Iterator[None]:
    """Takes the lock, and reports progress while it waits, so that the run can be cancelled and is not seen to hang."""
    with ExitStack() as stack:
        while True:
            progress(STAGE)
            with suppress(BlockingIOError):
                stack.enter_context(locked(lock, fcntl.LOCK_EX | fcntl.LOCK_NB))
                break
            time.sleep(1)
        yield


def _prepare(folder: Path) -> None:
    """Makes an empty clone, or clears away what a fetch that was killed left."""
    for name in ("objects", "refs"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    if not ((head := folder / "HEAD").exists() and head.stat().st_size):
        head.write_text(f"ref: {DEFAULT_BRANCH}\n", encoding="utf-8")
    for pattern in ("*.lock", "refs/**/*.lock", "objects/*/tmp_*"):
        for file in folder.glob(pattern):
            file.unlink()


def _fetch(address: str, refs: Sequence[str], folder: Path, progress: Progress, largest: int) -> None:
    if not (git := shutil.which("git")):
        raise LastingFault("Fetching a provider's source needs git. Install it on each machine that has a worker.")
    settings = [part for name, value in _SETTINGS.items() for part in ("-c", f"{name}={value}")]
    command = [git, "--bare", *settings, "fetch", "--quiet", "--prune", "--no-tags", "--", address, *refs]
    with tempfile.TemporaryFile() as output:
        variables = _environment(address, folder)
        with subprocess.Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=output, env=variables) as process:
            try:
                status = _wait_for(process, folder, progress, largest)
            finally:
                _stop(process)
        output.seek(0)
        complaint = one_line(clean(output.read(400).decode(errors="replace"))).removeprefix("fatal: ")
    if not status:
        return
    if _REFUSED.search(complaint):
        raise LastingFault(
            f"GitHub does not give {address} without a sign-in, and the workers have no credentials. "
            "Upload a build, or run `tfrepro suspects` on a clone of your own."
        )
    raise (LastingFault if "find remote ref" in complaint else Fault)(f"Could not fetch {address}: {complaint}")


def _wait_for(process: subprocess.Popen[bytes], folder: Path, progress: Progress, largest: int) -> int:
    for _ in range(MOST_MINUTES * 60):
        with suppress(subprocess.TimeoutExpired):
            return process.wait(1)
        if (size := size_of(folder)) > largest:
            raise LastingFault(
                f"The source is larger than the cache's {largest / config.GB:g} GB. Raise TFREPRO_CACHE_GB."
            )
        progress(f"{STAGE}, {size // config.MB} MB so far")
    raise Fault(f"Fetching the source took more than {MOST_MINUTES} minutes.")


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Kills git and the programs that it has started, which do the downloading."""
    if process.poll() is None:
        for child in psutil.Process(process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.kill()
        process.kill()


def _environment(address: str, folder: Path) -> dict[str, str]:
    """Git's variables. With no home and no settings, it has no .netrc and no credential helper."""
    try:
        proxy = proxy_for(address)
    except UnusableProxy as error:
        raise LastingFault(f"{error}.") from None
    return {
        "PATH": os.environ.get("PATH", os.defpath),
        "HOME": str(folder),
        "LC_ALL": "C",
        "GIT_DIR": str(folder),
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_TERMINAL_PROMPT": "0",
        "GIT_ALLOW_PROTOCOL": "http" if urlsplit(address).scheme == "http" else "https",
        **({"all_proxy": proxy} if proxy else {}),
        **{theirs: os.environ[ours] for ours, theirs in _CERTIFICATES.items() if os.environ.get(ours)},
    }
