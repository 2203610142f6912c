"""What providers' schemas mark as sensitive, as far as it is known before any provider runs."""

from functools import cache

from reproductions.engine.model.profile import FOLDER, known

FILE = FOLDER / "sensitive.txt"


def sensitive_in(resource: str) -> list[tuple[str, ...]]:
    """The paths in a resource, a data source of the same name, or a provider's own block."""
    return [tuple(path.split(".")) for path in _listed().get(resource, "").split()]


@cache
def sensitive_anywhere() -> frozenset[str]:
    return frozenset(path for paths in _listed().values() for path in paths.split())


def is_imported_by_a_secret(resource: str) -> bool:
    profile = known().get(resource.partition("_")[0])
    template = profile.import_ids.get(resource, "") if profile else ""
    return any(f"{{{path[0]}}}" in template for path in sensitive_in(resource))


@cache
def _listed() -> dict[str, str]:
    lines = (line.partition(" ") for line in FILE.read_text(encoding="utf-8").splitlines())
    return {name: paths for name, _, paths in lines if name != "#"}
