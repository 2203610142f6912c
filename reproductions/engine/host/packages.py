"""The packages that stand-ins need, from conda-forge. They share the providers' folder, and its cap."""

import json
import shutil
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from reproductions.engine.host import config, mounts
from reproductions.engine.host.archives import extract_package
from reproductions.engine.host.catalogue import Catalogue, key
from reproductions.engine.host.files import read_json, write_atomically
from reproductions.engine.host.programs import ask_conda
from reproductions.engine.host.scratch import scratch_folder
from reproductions.engine.host.sources.base import Offer, Source
from reproductions.engine.host.sources.conda import CondaPackages
from reproductions.engine.host.store import FILES, Store, size_of
from reproductions.engine.model.errors import NoStandIn
from reproductions.engine.model.runner import Progress


@dataclass(frozen=True)
class PackageStore(Store):
    """A Store of whole packages. It yields a folder where a Store yields a binary."""

    with_libraries: bool = False

    @classmethod
    def of(cls, with_libraries: bool = False) -> "PackageStore":
        """An install whose sources leave out conda-forge may not be able to reach it, so it is not asked."""
        if CondaPackages.name not in config.source_names():
            raise NoStandIn("it comes from conda-forge, which TFREPRO_SOURCES leaves out")
        cache = config.cache_folder()
        catalogue = Catalogue([CondaPackages()], cache / "listings", versions=r"\d+(\.\d+){1,3}")
        return cls(catalogue, cache / "binaries", config.cache_limit(), with_libraries)

    def _path(self, program: str, source: Source, offer: Offer) -> Path:
        return self.folder / f"{program}-{offer.version}-{key(source.name, program)}" / FILES

    def _download(self, path: Path, program: str, source: Source, offer: Offer, progress: Progress) -> None:
        progress(stage := f"Downloading {program} {offer.version}")
        with scratch_folder(self.folder.parent) as scratch:
            files = scratch / FILES
            if self.with_libraries:
                # conda's own copy of each package is kept in the scratch folder, and goes with it.
                places = (str(files), mounts.package_folder(program), str(scratch / "packages"))
                builds = ask_conda("install", f"{program} =={offer.version}", *places, timeout=900)
            else:
                extract_package(source.fetch(program, offer, scratch, partial(progress, stage)), files)
                builds = [offer.sha256]
            shutil.rmtree(path, ignore_errors=True)
            write_atomically(path.with_name("builds.json"), json.dumps(sorted(builds)))
            write_atomically(path.with_name("size.json"), str(size_of(files)))
            files.replace(path)


def digest_of_package(folder: Path) -> str:
    return key(*read_json(folder.with_name("builds.json")) or ())
