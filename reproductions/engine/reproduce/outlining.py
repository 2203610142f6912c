"""Reads a few types from the schemas of the reported release and of the newest. No configuration is run."""

from collections.abc import Iterator
from typing import Any

from packaging.version import Version

from reproductions.engine.model.outlines import Outline, Outlines, Question
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Cli, Schema, Toolchain
from reproductions.engine.reproduce.releases import programs_on_offer, satisfies
from reproductions.engine.terraform import schema as schemas


def outlines_for(question: Question, runner: Runner, cli: Cli) -> Outlines | None:
    """None if there are not two releases to compare. Raises Fault while a source is down, since it may have a newer."""
    offered = [Version(it.version) for it in runner.releases(question.provider, cli)]
    if not (older := _as_reported(question, offered)) or older == offered[-1]:
        return None
    newest = Toolchain(cli, programs_on_offer(runner, cli)[-1].version, question.provider, str(offered[-1]))
    if not ((then := runner.schema(newest.with_release(str(older)))) and (had := _outlines(then, question.types))):
        return None
    now = runner.schema(newest)
    return Outlines(str(older), newest.provider_version, had, _outlines(now, question.types)) if now else None


def _as_reported(question: Question, offered: list[Version]) -> Version | None:
    """A later release of the same major version is the safer substitute: what it has was not removed before."""
    if not question.version:
        return next((it for it in reversed(offered) if satisfies(it, question.constraint or "")), None)
    reported = Version(question.version)
    series = [it for it in offered if it.major == reported.major]
    return next((it for it in series if it >= reported), series[-1] if series else None)


def _outlines(schema: Schema, types: tuple[str, ...]) -> dict[str, Outline]:
    found = {}
    for name in types:
        if (block := schemas.of_resource(schema, name)) is not None:
            names = set(_in_block(block))
            settable = {it for it, can_be_set in names if can_be_set}
            found[name] = Outline(tuple(sorted(settable)), tuple(sorted({it for it, _ in names} - settable)))
    return found


def _in_block(block: schemas.Block) -> Iterator[tuple[str, bool]]:
    """Each name, and whether it can be set."""
    for name, attribute in block.get("attributes", {}).items():
        can_be_set = bool(attribute.get("required") or attribute.get("optional"))
        yield name, can_be_set
        yield from _in_block(attribute.get("nested_type", {}))
        yield from ((field, can_be_set) for field in _in_type(attribute.get("type")))
    for name, inner in block.get("block_types", {}).items():
        yield name, True
        yield from _in_block(inner["block"])


def _in_type(kind: Any) -> Iterator[str]:
    match kind:
        case ["object", fields, *_]:
            for name, inner in fields.items():
                yield name
                yield from _in_type(inner)
        case ["list" | "set" | "map", inner]:
            yield from _in_type(inner)
