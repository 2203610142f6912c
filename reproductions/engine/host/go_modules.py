"""Downloads the modules that a source needs. This is outside the sandbox, so Go is shown only go.mod and go.sum."""

import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies_environment

import platformdirs

from reproductions.engine.host import go
from reproductions.engine.host.config import MB
from reproductions.engine.host.orphans import end_with
from reproductions.engine.model.errors import Fault, UnusableModules
from reproductions.engine.model.text import clean, one_line

LARGEST_LIST = 4 * MB  # a go.mod or a go.sum
_OPERATORS = ("GOPROXY", "GOSUMDB", "GONOSUMDB", "GOPRIVATE")
_PASSED_ON = ("HOME", "NETRC", "SSL_CERT_FILE", "SSL_CERT_DIR")  # for a proxy's password and certificate
_SIGN_IN = re.compile(r"(?<=://)[^/\s]*@")  # Go hides a proxy's password, but not a token in the place of its user


class Unbuildable(Exception):
    """The source itself is wrong, so no retry would help."""


@dataclass(frozen=True)
class Modules:
    go_root: Path
    cache: Path  # GOMODCACHE
    scratch: Path
    seconds: float
    on_tick: Callable[[], None]  # may raise, to stop the work

    def download(self, tree: Path) -> None:
        """Downloads the tree's modules. Go checks each against go.sum, or else against the checksum database."""
        self._copy_lists(tree, Path())
        parsed = self._go("mod", "edit", "-json")
        if parsed.returncode == 1:
            raise Unbuildable(parsed.stderr)
        for it in json.loads(_output_of(parsed)).get("Replace") or ():
            if not it["New"].get("Version"):
                self._copy_lists(tree, _folder_in(tree, it["New"]["Path"]))
        sources = self._sources()
        done = self._go("mod", "download", **sources)
        if done.returncode:
            kind = UnusableModules if self._is_the_sources_doing(done) else Fault
            said = _said(done, sources["GOPROXY"]).replace(f"{self._lists}/", "")
            raise kind(f"Could not download the source's Go modules: {said}")

    def _is_the_sources_doing(self, done: subprocess.CompletedProcess[str]) -> bool:
        """Whether the source caused the failure: the proxy has no such module, or Go names no place of ours."""
        if re.search(r"reading \S+: (?:404|410) ", done.stderr):
            return True
        return done.returncode == 1 and not any(it in done.stderr for it in (*_OPERATORS, "://", str(self.cache)))

    def discard_if_damaged(self) -> None:
        """Files that are missing from the cache would otherwise pass for the source's own errors."""
        done = self._go("mod", "verify")
        if done.returncode and re.search(r"has been modified|missing ziphash", done.stderr):
            shutil.rmtree(self.cache, ignore_errors=True)
            raise Fault("The cache of Go modules was damaged, and has been emptied.")

    @property
    def _lists(self) -> Path:
        return self.scratch / "lists"

    def _copy_lists(self, tree: Path, folder: Path) -> None:
        (self._lists / folder).mkdir(parents=True, exist_ok=True)
        for path in (folder / "go.mod", folder / "go.sum"):
            if (tree / path).is_file():
                if (tree / path).stat().st_size > LARGEST_LIST:
                    raise Unbuildable(f"{path} is larger than {LARGEST_LIST // MB} MB.")
                shutil.copyfile(tree / path, self._lists / path)

    def _sources(self) -> dict[str, str]:
        """The operator's settings, without direct fetches: go.mod would then choose the host, and a VCS would run."""
        own = {name: os.environ.get(name, "") for name in _OPERATORS}  # Go looks in its file for those that are empty
        file = os.environ.get("GOENV") or str(platformdirs.user_config_path("go") / "env")
        found = json.loads(_output_of(self._go("env", "-json", "GOPROXY", "GOSUMDB", "GONOSUMDB", GOENV=file, **own)))
        proxies = getproxies_environment()
        through = {f"{it.upper()}_PROXY": proxies.get(it) or proxies.get("all", "") for it in ("http", "https")}
        through["NO_PROXY"] = proxies.get("no", "")
        return {**found, **through, "GOPROXY": without_direct(found["GOPROXY"])}

    def _go(self, *arguments: str, **settings: str) -> subprocess.CompletedProcess[str]:
        environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ} | {
            "GOROOT": str(self.go_root),
            "GOMODCACHE": str(self.cache),
            "GOFLAGS": "-modcacherw",
            **{name: str(self.scratch / name) for name in ("GOPATH", "GOCACHE")},
            "XDG_CONFIG_HOME": str(go.settings_in(self.scratch)),
            "GOENV": "off",
            "GOWORK": "off",
            "GOTOOLCHAIN": "local",
            "GOVCS": "*:off",
            "GONOPROXY": "none",
            "GOPROXY": "off",
            **settings,
        }
        command, deadline = [str(self.go_root / "bin/go"), *arguments], time.monotonic() + self.seconds
        with subprocess.Popen(
            command,
            cwd=self._lists,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            errors="replace",
            preexec_fn=partial(end_with, os.getpid()),
        ) as process:
            try:
                while time.monotonic() < deadline:
                    with suppress(subprocess.TimeoutExpired):
                        output = process.communicate(timeout=0.2)
                        return subprocess.CompletedProcess(command, process.returncode, *output)
                    self.on_tick()
            finally:
                process.kill()
        raise Fault(f"The source's Go modules were not downloaded in {self.seconds:g} s (TFREPRO_BUILD_SECONDS).")


def without_direct(proxies: str) -> str:
    """A GOPROXY list without `direct`. Each entry keeps its comma or bar, which says when the next is tried."""
    entries = re.findall(r"([^,|]+)([,|]?)", proxies)
    return "".join(it + after for it, after in entries if it.strip() not in ("direct", "noproxy")).rstrip(",|") or "off"


def _folder_in(tree: Path, replacement: str) -> Path:
    folder = Path(os.path.normpath(replacement))
    if folder.is_absolute() or folder.parts[:1] == ("..",):
        raise Unbuildable(f"go.mod replaces a module with {replacement}, which is outside the repository.")
    if not (tree / folder / "go.mod").is_file():
        raise Unbuildable(f"go.mod replaces a module with {replacement}, which has no go.mod.")
    return folder


def _output_of(done: subprocess.CompletedProcess[str]) -> str:
    if done.returncode:
        raise Fault(f"Go failed: {_said(done)}")
    return done.stdout


def _said(done: subprocess.CompletedProcess[str], proxies: str = "") -> str:
    text = clean(done.stderr)
    for address in re.findall(r"https?://[^,|\s]+", proxies):  # some have their token in the path
        text = text.replace(urlsplit(address).path.rstrip("/"), "")
    lines = [it for it in text.splitlines() if not it.startswith("go: downloading")]
    return one_line(_SIGN_IN.sub("", " ".join(lines)))[:500] or f"it ended with status {done.returncode}"
