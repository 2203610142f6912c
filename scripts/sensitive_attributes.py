"""Updates profiles/sensitive.txt from the schema of a provider's newest release, which it downloads."""

import argparse
from collections import defaultdict
from collections.abc import Iterator

from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.profile import Profile, known
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.secrets.by_schema import inner_blocks, is_sensitive
from reproductions.engine.secrets.names import Odds, sign_of
from reproductions.engine.terraform.schema import Block
from triage.reading.secrets.attributes import FILE

HEADER = "# Sensitive attributes that their names do not give away. Made by scripts/sensitive_attributes.py, from:"


def sensitive_paths(block: Block, depth: int = 8) -> Iterator[tuple[str, ...]]:
    """The paths of its sensitive attributes, down to a depth, since some schemas nest all but endlessly."""
    marked = [name for name, it in block.get("attributes", {}).items() if is_sensitive(name, it)]
    yield from ((name,) for name in marked)
    for name, inner in inner_blocks(block).items():
        if depth and name not in marked:
            yield from ((name, *path) for path in sensitive_paths(inner, depth - 1))


def unnamed_in(provider: str, schema: Schema) -> Iterator[tuple[str, str]]:
    sections = ("resource_schemas", "data_source_schemas", "ephemeral_resource_schemas")
    types = [(provider, schema.get("provider", {})), *(it for name in sections for it in schema.get(name, {}).items())]
    for name, described in types:
        for path in sensitive_paths(described.get("block", {})):
            if sign_of(path[-1]).odds < Odds.SURE:
                yield name, ".".join(path)


def lines_of(profile: Profile) -> list[str]:
    """A comment with the release that was read, and a line for each type that has such attributes."""
    with TerraformRunner() as runner:
        if not (releases := runner.releases(profile.source, "terraform")):
            return [f"# {profile.source} is not on offer"]
        terraform = runner.releases("terraform", "terraform")[-1]
        schema = runner.schema(Toolchain("terraform", terraform.version, profile.source, releases[-1].version))
    paths = defaultdict(set)
    for name, path in unnamed_in(profile.local_name, schema or {}):
        paths[name].add(path)
    return [f"# {profile.source} {releases[-1].version}", *(" ".join([it, *sorted(paths[it])]) for it in paths)]


def merged(old: list[str], new: list[str]) -> list[str]:
    """The lines of both. No path is dropped, since reports on older releases still have it."""
    lines = [it.split() for it in [*old, *new]]
    read = {it[1]: " ".join(it) for it in lines if it[0] == "#"}
    paths = defaultdict(set)
    for name, *own in (it for it in lines if it[0] != "#"):
        paths[name].update(own)
    comments = [read[it] for it in sorted(read, key=lambda source: source.partition("/")[2])]
    return [*comments, *(" ".join([name, *sorted(paths[name])]) for name in sorted(paths))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a profile's name; with none, all are read")
    names = parser.parse_args().names or list(known())
    if unknown := [it for it in names if it not in known()]:
        parser.error(f"there is no profile named {unknown[0]}")
    new = [line for name in names for line in lines_of(known()[name])]
    lines = merged(FILE.read_text(encoding="utf-8").splitlines()[1:], new)
    FILE.write_text("\n".join([HEADER, *lines]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
