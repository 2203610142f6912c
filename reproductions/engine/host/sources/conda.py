"""conda-forge's builds of Terraform, OpenTofu and some providers, and its packages for stand-ins."""

from pathlib import Path
from typing import Any

from reproductions.engine.host.programs import ask_conda
from reproductions.engine.host.sources.base import Offer, OnBytes, binary_name, download, is_provider
from reproductions.engine.model.profile import known


class CondaForge:
    name = "conda-forge"

    def carries(self, program: str) -> bool:
        # Package names have no namespace, and a fork must not be handed the original's binary.
        return not is_provider(program) or program in {profile.source for profile in known().values()}

    def offers(self, program: str) -> list[Offer]:
        if not self.carries(program):
            return []
        offers: dict[str, Offer] = {}
        for build in sorted(self._builds(program), key=lambda build: build["build"]):
            # The last build is the best, and the first is the nearest to the day of the release.
            first = offers.get(build["version"])
            published = first.published if first else build["published"]
            offers[build["version"]] = Offer(build["version"], published, build["url"], build["sha256"])
        return list(offers.values())

    def fetch(self, program: str, offer: Offer, scratch: Path, on_bytes: OnBytes) -> Path:
        return download(offer.url, scratch, on_bytes, offer.sha256)

    def _builds(self, program: str) -> Any:
        return ask_conda("list", binary_name(program) if is_provider(program) else program, timeout=120)


class CondaPackages(CondaForge):
    def _builds(self, program: str) -> Any:
        return ask_conda("list", program, "noarch", timeout=120)
