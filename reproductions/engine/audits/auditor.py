"""Runs an audit: finds its releases and resource types, then probes a few types at a time and confirms the leads."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property

from packaging.version import Version

from reproductions.engine.audits.batches import Batches
from reproductions.engine.audits.breaking import PROVIDER, breaking_changes
from reproductions.engine.audits.fields import Field, root_of
from reproductions.engine.audits.last_block import last_block
from reproductions.engine.audits.min_config import Subject
from reproductions.engine.audits.probes import Inquiry, gathered
from reproductions.engine.audits.replacements import changed_replacements, replacements
from reproductions.engine.audits.state_shape import state_shape
from reproductions.engine.audits.survey import MOST_FIELDS, Clean, Lead, Outcome
from reproductions.engine.audits.types import Audit, Kind, Part, Skip
from reproductions.engine.audits.validators import empty_values, false_requires
from reproductions.engine.export.steps_folder import checked_version
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.printed import Path
from reproductions.engine.model.profile import checked_source
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.reproduce.builds import schema_of_build
from reproductions.engine.reproduce.releases import LATEST, offered, on_offer, programs_on_offer
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.literals import is_literal
from reproductions.engine.terraform.hcl.tree import Unparsable, parse, walk

_ON_ONE_RELEASE = {
    Kind.EMPTY_VALUES: empty_values,
    Kind.FALSE_REQUIRES: false_requires,
    Kind.LAST_BLOCK: last_block,
    Kind.REPLACEMENTS: replacements,
}
_WITH_DATA_SOURCES = (Kind.EMPTY_VALUES, Kind.FALSE_REQUIRES, Kind.BREAKING_CHANGES)
# Fields in one part, so that it takes about a minute at most.
_PART = {Kind.EMPTY_VALUES: 2000, Kind.LAST_BLOCK: 1500, Kind.REPLACEMENTS: 150}
_USUAL_PART = 6000


@dataclass(frozen=True)
class _Side:
    toolchain: Toolchain
    schema: Schema

    def types(self, kind: Kind) -> list[str]:
        data = [f"data.{it}" for it in self.schema.get("data_source_schemas", {}) if kind in _WITH_DATA_SOURCES]
        return [*sorted(self.schema.get("resource_schemas", {})), *sorted(data)]

    def subject(self, resource: str, given: dict[Path, str]) -> Subject:
        block = self.schema["provider"]["block"] if resource == PROVIDER else schemas.of_resource(self.schema, resource)
        is_managed = resource in self.schema.get("resource_schemas", {})
        version = schemas.version_of(self.schema, resource) if is_managed else 0
        return Subject(resource, Field((), {}) if block is None else root_of(block), self.toolchain, version, given)


def begin(audit: Audit, runner: Runner) -> "Auditor":
    """Sets up the audit. Raises BadInput for a provider, release, build or pattern that leaves nothing to audit."""
    audit = _with_exact_releases(replace(audit, provider=checked_source(audit.provider)), runner)
    programs = programs_on_offer(runner, audit.cli)
    toolchain = Toolchain(audit.cli, programs[-1].version, audit.provider, audit.version, audit.binary)
    later = _side(toolchain, runner)
    older = audit.earlier and toolchain.with_release(audit.earlier)
    auditor = Auditor(audit, runner, later, _side(older, runner) if older else None)
    if not auditor.resources:
        where = f"that {audit.earlier} has too " if audit.earlier and audit.kind != Kind.BREAKING_CHANGES else ""
        raise BadInput(f"No resource type of {audit.provider} {audit.version} {where}matches {audit.pattern!r}.")
    return auditor


def _with_exact_releases(audit: Audit, runner: Runner) -> Audit:
    needed = [LATEST if audit.binary else audit.version]
    needed += [audit.earlier or LATEST] if audit.earlier or audit.kind.needs_earlier else []
    if not (releases := on_offer(runner, audit.provider, audit.cli, needed)):
        raise BadInput(f"No source offers the provider {audit.provider}.")
    if audit.earlier and not audit.kind.takes_earlier:
        raise BadInput(f"{audit.kind} looks at one release, and takes no earlier one.")

    def exact(version: str) -> str:
        return (
            releases[-1].version if version == LATEST else offered(checked_version(version), releases, audit.provider)
        )

    version, earlier = exact(LATEST if audit.binary else audit.version), audit.earlier and exact(audit.earlier)
    before = [it.version for it in releases if audit.binary or Version(it.version) < Version(version)]
    if earlier and earlier not in before:
        raise BadInput(f"The earlier release, {earlier}, must come before {version}.")
    if audit.kind.needs_earlier and not before:
        raise BadInput(f"No source offers a release of {audit.provider} before {version} to compare it with.")
    return replace(audit, version=version, earlier=earlier or (before[-1] if audit.kind.needs_earlier else None))


def _side(toolchain: Toolchain, runner: Runner) -> _Side:
    schema = schema_of_build(toolchain, runner) if toolchain.provider_binary else runner.schema(toolchain)
    if schema is None:
        what = "The supplied build" if toolchain.provider_binary else f"Release {toolchain.provider_version}"
        raise BadInput(f"{what} speaks only to Terraform 0.11, and gives no schema to audit.")
    return _Side(toolchain, schema)


@dataclass(frozen=True)
class Auditor:
    audit: Audit
    runner: Runner
    later: _Side
    earlier: _Side | None

    @cached_property
    def resources(self) -> list[str]:
        """Those of the example come first."""
        kind = self.audit.kind
        types = (self.earlier or self.later).types(kind)
        if kind == Kind.BREAKING_CHANGES:
            types = [PROVIDER, *types]
        else:
            types = [it for it in types if schemas.of_resource(self.later.schema, it) is not None]
        matching = [
            it for it in types if any(fnmatchcase(name, self.audit.pattern) for name in {it, it.removeprefix("data.")})
        ]
        return sorted(matching, key=lambda it: it not in self._given)

    def parts(self, done: Collection[str] = ()) -> Iterator[Part]:
        waiting: list[Subject] = []
        size, left = 0, [it for it in self.resources if it not in done]
        for resource in left:
            waiting.append(self.later.subject(resource, self._given.get(resource, {})))
            size += sum(1 for _ in zip(waiting[-1].root.walk(), range(MOST_FIELDS), strict=False))
            if size >= _PART.get(self.audit.kind, _USUAL_PART) or resource == left[-1]:
                yield self._part(waiting)
                waiting, size = [], 0

    @cached_property
    def _given(self) -> dict[str, dict[Path, str]]:
        given: dict[str, dict[Path, str]] = {}
        with suppress(Unparsable):
            for item in (it for it in walk(parse(self.audit.example)) if it.resource):
                own = given.setdefault(item.resource or "", {})
                own |= {item.path: item.value} if is_literal(item.value) and item.value != "null" else {}
        return given

    def _inquiry(self, subjects: list[Subject]) -> Inquiry[list[Outcome]]:
        if not self.earlier:
            return gathered(map(_ON_ONE_RELEASE[self.audit.kind], subjects))
        pairs = [(self.earlier.subject(it.resource, it.given), it) for it in subjects]
        if self.audit.kind == Kind.STATE_SHAPE:
            return gathered(state_shape(*pair) for pair in pairs)
        return changed_replacements(pairs) if self.audit.kind == Kind.REPLACEMENTS else breaking_changes(pairs)

    def _part(self, subjects: list[Subject]) -> Part:
        search, proof = Batches(self.runner, is_warm=True), Batches(self.runner, is_warm=False)
        outcomes = search.follow(self._inquiry(subjects))
        leads, skips = [it for it in outcomes if isinstance(it, Lead)], [it for it in outcomes if isinstance(it, Skip)]
        proof.answer([probe for it in leads for probe in it.probes])
        findings = []
        for it in leads:
            if differing := [p for p in it.probes if proof.answers[p].gist != search.answers[p].gist]:
                reason, words = "A second run did not confirm it", proof.answers[differing[0]].words
                skips.append(Skip(it.finding.resource, it.finding.path, reason, words))
            else:
                findings.append(it.finding)
        checked = len(findings) + sum(it.count for it in outcomes if isinstance(it, Clean))
        probes = len(search.answers) + len(proof.answers)
        return Part(tuple(it.resource for it in subjects), tuple(findings), checked, tuple(skips), probes)
