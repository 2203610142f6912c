"""Rewrites profiles/sensitive.txt from the schema of each profiled provider's newest release, which it downloads."""

from collections import defaultdict
from collections.abc import Iterator

from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.profile import known
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.secrets.by_schema import inner_blocks, is_sensitive
from reproductions.engine.secrets.names import Odds, sign_of
from reproductions.engine.terraform.schema import Block
from triage.reading.secrets.attributes import FILE

HEADER = "# Sensitive attributes that their names do not give away. Made by scripts/sensitive_attributes.py, from:"


def sensitive_paths(block: Block, depth: int = 8) -> Iterator[tuple[str, ...]]:
    """Some schemas nest all but endlessly."""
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


def main() -> None:
    paths, read = defaultdict(set), []
    for profile in known().values():
        with TerraformRunner() as runner:
            releases, terraform = (
                runner.releases(profile.source, "terraform"),
                runner.releases("terraform", "terraform"),
            )
            if not releases:
                continue
            schema = runner.schema(Toolchain("terraform", terraform[-1].version, profile.source, releases[-1].version))
        read.append(f"# {profile.source} {releases[-1].version}")
        for name, path in unnamed_in(profile.local_name, schema or {}):
            paths[name].add(path)
    lines = [" ".join([name, *sorted(paths[name])]) for name in sorted(paths)]
    FILE.write_text("\n".join([HEADER, *read, *lines]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
