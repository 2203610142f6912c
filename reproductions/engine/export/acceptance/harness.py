"""How a provider's repository runs its acceptance tests: from its profile, or from its source."""

import posixpath
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from reproductions.engine.model.commits import History
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import Profile

_TESTING = "github.com/hashicorp/terraform-plugin-testing"
_TESTS = ["*_test.go", ":!vendor"]
# The source is a stranger's. Only a name, or a call with plain arguments, is taken from it.
_ARGUMENT = r'(?:t|ctx|context\.Background\(\)|t\.Name\(\)|"[\w-]+")'
_VALUE = rf"(?:\w+\.)?\w+(?:\((?:{_ARGUMENT}(?:, {_ARGUMENT})*)?\))?"
_FACTORIES = re.compile(rf"\s*((?:ProtoV[56])?ProviderFactories|Providers): +({_VALUE}),\s*", re.ASCII)
_PRE_CHECK = re.compile(r"(?<![\w.])(?:\w+\.)?(?i:test|acc)*PreCheck\((?:ctx, )?t\)", re.ASCII)
_IMPORT = re.compile(r'(?m)^(?:import |\t)(?:(\w+) )?"([\w./~-]+)"$', re.ASCII)
_MOST_TRIES = 20


@dataclass(frozen=True)
class Harness:
    """docs/reference/profiles.md describes the fields, under `tests`."""

    field: str = "ProtoV6ProviderFactories"
    factories: str = "testAccProtoV6ProviderFactories"
    pre_check: str = ""
    folder: str = "internal/provider"
    package: str = "provider"
    imports: Sequence[str] = ()
    library: str = _TESTING
    checks_plans: bool = True
    is_a_guess: bool = False


def of_profile(profile: Profile) -> Harness:
    """The harness that the profile gives, or else that of HashiCorp's scaffolding."""
    if not profile.tests:
        return Harness(pre_check="testAccPreCheck(t)", is_a_guess=True)
    if unknown := set(profile.tests) - {it.name for it in fields(Harness)}:
        raise BadInput(f"The profile of {profile.source} has an unknown key, tests.{min(unknown)}.")
    harness = Harness(**profile.tests)
    return replace(harness, checks_plans=harness.checks_plans and harness.library == _TESTING)


def of_source(source: History, resource: str) -> Harness | None:
    """The harness of this resource type's tests at HEAD, or else that of most tests. None if no test shows one."""
    naming = Counter(it.path for it in source.search("HEAD", [f'"{resource}"'], _TESTS))
    # Other resources' tests use it too, so a file that is named after it counts for more.
    words = set(resource.split("_")[1:])
    own = max(naming, key=lambda it: (words <= set(re.split(r"[/_.]", it)), naming[it]), default="")
    home = posixpath.dirname(own)
    uses = [
        (line.path, found[1], found[2])
        for line in source.search("HEAD", ["ProviderFactories:", "Providers:"], _TESTS)
        if (found := _FACTORIES.fullmatch(line.text))
    ]
    counts = Counter((posixpath.dirname(path), value) for path, _, value in uses)

    def rank(use: tuple[str, str, str]) -> tuple[bool, int, bool]:
        folder = posixpath.dirname(use[0])
        return bool(own) and folder == home, counts[folder, use[2]], use[0] == own

    for path, field, value in sorted(dict.fromkeys(uses), key=rank, reverse=True)[:_MOST_TRIES]:
        if harness := _like(_File.read(source, path), field, value):
            harness = _with_pre_check(harness, source)
            beside = _File.read(source, own) if own and harness.folder != home else None
            if beside and beside.package.endswith("_test") and _is_exported(harness):
                harness = replace(harness, folder=home, package=beside.package)
            # The library has had plan checks since 1.2.
            is_early = re.search(rf"{_TESTING} v1\.[01]\.", source.file("HEAD", "go.mod") or "")
            return replace(harness, checks_plans=harness.library == _TESTING and not is_early)
    return None


@dataclass(frozen=True)
class _File:
    folder: str
    package: str  # empty if another file cannot simply join it
    text: str

    @classmethod
    def read(cls, source: History, path: str) -> "_File":
        text = (source.file("HEAD", path) or "").replace("\r\n", "\n")
        package = re.search(r"(?m)^package (\w+)", text, re.ASCII)
        is_plain = re.fullmatch(r"\w[\w./-]*", path, re.ASCII) and not re.search(r"(?m)^//(?:go:| \+)build ", text)
        return cls(posixpath.dirname(path), package[1] if package and is_plain else "", text)

    def imports_for(self, value: str) -> tuple[str, ...] | None:
        """What another file of the package imports to write the value. None if it cannot."""
        name = re.split(r"[.(]", value)[0]
        if not value.startswith(f"{name}."):
            is_local = re.search(rf"(?m)^\t+(?:var {name}\b|{name}(?:, \w+)* :=)", self.text)
            return None if is_local else ()
        imported = (it for it in _IMPORT.finditer(self.text) if (it[1] or posixpath.basename(it[2])) == name)
        return next(((f"{it[1] or ''} {it[2]}".lstrip(),) for it in imported), None)


def _like(file: _File, field: str, value: str) -> Harness | None:
    paths = (it[2] for it in _IMPORT.finditer(file.text))
    library = next((it.removesuffix("/helper/resource") for it in paths if it.endswith("/helper/resource")), "")
    if not (file.package and library) or (imports := file.imports_for(value)) is None:
        return None
    return Harness(field, _with_a_context(value), "", file.folder, file.package, imports, library)


def _with_pre_check(harness: Harness, source: History) -> Harness:
    lines = source.search("HEAD", ["PreCheck("], [f":(glob){posixpath.join(harness.folder, '*_test.go')}"])
    calls = [(found[0], it.path) for it in lines if (found := _PRE_CHECK.search(it.text.partition("//")[0]))]
    counts = Counter(call for call, _ in calls)
    # Of two that are called together, the shared one does the setting up.
    ranked = sorted(dict.fromkeys(calls), key=lambda it: (counts[it[0]], "." in it[0]), reverse=True)
    for call, path in ranked[:_MOST_TRIES]:
        file = _File.read(source, path)
        if file.package == harness.package and (imports := file.imports_for(call)) is not None:
            return replace(harness, pre_check=_with_a_context(call), imports=(*harness.imports, *imports))
    return harness


def _with_a_context(value: str) -> str:
    return re.sub(r"(?<=[( ])ctx(?=[,)])", "context.Background()", value)


def _is_exported(harness: Harness) -> bool:
    return all(re.match(r"\w+\.", it) for it in (harness.factories, harness.pre_check) if it)
