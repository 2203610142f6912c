"""What the configured sources offer. Listings and outages are both remembered for a while."""

import hashlib
import json
import os
import re
from dataclasses import asdict, dataclass
from pathlib import Path

from reproductions.engine.host import config
from reproductions.engine.host.files import age, read_json, remember
from reproductions.engine.host.sources.base import Offer, Source, checked_url
from reproductions.engine.host.sources.conda import CondaForge
from reproductions.engine.host.sources.mirror import FolderMirror, NetworkMirror
from reproductions.engine.host.sources.registry import REGISTRY_HOSTS, RELEASE_SITES, Registry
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
class Catalogue:
    sources: list[Source]
    folder: Path

    def offers(self, program: str) -> dict[str, list[tuple[Source, Offer]]]:
        """Final releases by version, each with its sources in the configured order."""
        found: dict[str, list[tuple[Source, Offer]]] = {}
        outages = []
        for source in self.sources:
            try:
                for offer in self._listing(source, program):
                    if re.fullmatch(r"\d+\.\d+\.\d+", offer.version, re.ASCII):
                        found.setdefault(offer.version, []).append((source, offer))
            except Fault as error:
                outages.append(f"{source.name}: {error}")
        # "Nobody offers it" is a verdict, so it needs an answer from everybody.
        if outages and not found:
            raise Fault(f"Could not list the releases of {program}. " + "; ".join(outages))
        return found

    def _listing(self, source: Source, program: str) -> list[Offer]:
        if isinstance(source, FolderMirror):
            return source.offers(program)
        saved = self.folder / f"{key(source.name, program)}.json"
        listing = read_json(saved)
        if listing is None or age(saved) > LISTING_SECONDS:
            try:
                listing = [asdict(offer) for offer in self._ask(source, program)]
                remember(saved, json.dumps(listing))
            except Fault:
                # An old listing still finds the binaries that are on disk.
                if listing is None:
                    raise
        return [Offer(**fields) for fields in listing]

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
