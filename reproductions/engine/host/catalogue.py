"""What the configured sources offer. Listings and outages are both remembered for a while."""

import hashlib
import json
import os
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from reproductions.engine.host import config
from reproductions.engine.host.files import age, read_json, remember
from reproductions.engine.host.sources.base import Offer, Source, checked_url, is_provider
from reproductions.engine.host.sources.conda import CondaForge
from reproductions.engine.host.sources.mirror import FolderMirror, NetworkMirror
from reproductions.engine.host.sources.registry import REGISTRY_HOSTS, RELEASE_SITES, Registry, ReleaseSite
from reproductions.engine.model.errors import BadInput, Fault, Unreachable
from reproductions.engine.model.toolchain import Cli

LISTING_SECONDS = 3600
OUTAGE_SECONDS = 300
# What reading a source's reply raises when the reply is not what its protocol promises.
MALFORMED = (ValueError, KeyError, TypeError, AttributeError)


def configured_sources(cli: Cli) -> list[Source]:
    host = REGISTRY_HOSTS[cli]
    sources: list[Source] = []
    for name in config.source_names():
        if name == "registry":
            url = os.environ.get("TFREPRO_REGISTRY")
            sources += [
                Registry(checked_url(url or f"https://{host}"), allow_unsigned=cli == "opentofu"),
                RELEASE_SITES[cli],
            ]
        elif name == "conda-forge":
            sources.append(CondaForge())
        elif name.startswith(("https://", "http://")):
            sources.append(NetworkMirror(checked_url(name), host))
        elif "/" in name or Path(name).is_dir():
            sources.append(FolderMirror(Path(name).expanduser().absolute(), host))
        else:
            raise BadInput(f"TFREPRO_SOURCES holds {name!r}, which is not registry, conda-forge, a folder or a URL.")
    return sources


def key(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Listing:
    offers: dict[str, list[tuple[Source, Offer]]]  # final releases by version, with their sources in order
    outage: str  # why there may be more


@dataclass(frozen=True)
class Catalogue:
    sources: list[Source]
    folder: Path
    versions: str = r"\d+\.\d+\.\d+"  # of final releases

    def listing(self, program: str) -> Listing:
        """The releases on offer. Raises Fault when a source is down, and the others give nothing to go on with."""
        found: dict[str, list[tuple[Source, Offer]]] = {}
        failed: dict[Source, Fault] = {}
        for source in (it for it in self.sources if it.carries(program)):
            try:
                offers = self._current(source, program)
            except Fault as error:
                # An old listing still finds the binaries that are on disk.
                failed[source], offers = error, self._saved(source, program) or []
            for offer in offers:
                if re.fullmatch(self.versions, offer.version, re.ASCII):
                    found.setdefault(offer.version, []).append((source, offer))
        offering = {source for offers in found.values() for source, _ in offers}
        if any(isinstance(it, Registry | ReleaseSite) for it in offering - failed.keys()):
            # conda-forge only packages what the publisher has.
            failed = {source: error for source, error in failed.items() if not isinstance(source, CondaForge)}
        if not failed:
            return Listing(found, "")
        # "Nobody offers it" is a verdict, and a folder's newest Terraform can be years old.
        if not found or (not is_provider(program) and all(isinstance(it, FolderMirror) for it in offering)):
            raise Fault(_outage(program, failed, offering))
        return Listing(found, _outage(program, failed, offering))

    def _current(self, source: Source, program: str) -> list[Offer]:
        if isinstance(source, FolderMirror):
            return source.offers(program)
        offers, file = self._saved(source, program), self._file(source, program)
        if offers is None or age(file) > LISTING_SECONDS:
            offers = self._ask(source, program)
            remember(file, json.dumps([asdict(offer) for offer in offers]))
        return offers

    def _saved(self, source: Source, program: str) -> list[Offer] | None:
        saved = read_json(self._file(source, program))
        return None if saved is None else [Offer(**fields) for fields in saved]

    def _file(self, source: Source, program: str) -> Path:
        return self.folder / f"{key(source.name, program)}.json"

    def _ask(self, source: Source, program: str) -> list[Offer]:
        outage = self.folder / f"{key(source.name)}.down"
        if age(outage) < OUTAGE_SECONDS:
            raise Fault(outage.read_text())
        try:
            return source.offers(program)
        except Unreachable as error:
            remember(outage, str(error))
            raise
        except MALFORMED as error:
            raise Fault(f"malformed reply ({error!r})") from None


def _outage(program: str, failed: dict[Source, Fault], offering: set[Source]) -> str:
    causes = "; ".join(f"{source.name}: {error}" for source, error in failed.items())
    has_conda = any(isinstance(it, CondaForge) for it in offering - failed.keys())
    example = ", as in TFREPRO_SOURCES=conda-forge" if has_conda else ""
    return (
        f"Could not list the releases of {program}. {causes}. Check the network and HTTPS_PROXY. "
        f"If this machine can never reach that source, leave it out of TFREPRO_SOURCES{example}."
    )
