"""The git history of the toy provider, with the same hashes on every machine. source/ is its first release."""

import os
import shutil
import subprocess
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path

HERE = Path(__file__).parent
PROVIDER, REPOSITORY = "example/toy", "example/terraform-provider-toy"
RELEASES = ("1.0.0", "1.1.0", "1.2.0")
PACKAGE = "internal/provider"
BUGS = ("error", "crash", "perpetual_diff", "forced_replacement", "import")


def report(name):
    """One of BUGS, or "new_resource". Each is reported on 1.1.0."""
    return HERE / "reports" / f"{name}.md"


@dataclass(frozen=True)
class _Commit:
    role: str
    subject: str
    edits: list[tuple[str, str, str]] = field(default_factory=list)  # a file, a text in it, and what that becomes
    changelog: str = ""
    adds: str = ""  # a resource, from later/
    tag: str = ""


def _resource(name):
    return f"{PACKAGE}/resource_{name}.go"


def _release(version):
    return _Commit(f"v{version}", f"Release {version}", [("CHANGELOG.md", "Unreleased", version)], tag=f"v{version}")


_BUGS = [
    (_resource("label"), "[a-z0-9.-]*", "[a-z0-9-]*"),
    (_resource("greeting"), "if title == nil {", 'if *title == "" {'),
    (_resource("note"), '\t"context"\n', '\t"context"\n\t"strings"\n'),
    (_resource("note"), '"text"), text)', '"text"), strings.ToLower(text))'),
    (_resource("range"), "High: high}", "High: high - 1}"),
]
_OPTIONAL = "\t\t\tOptional: true,\n"
_REPLACES = (
    "\t\t\tOptional:      true,\n\t\t\tPlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()},\n"
)
_MISSPELT = _REPLACES.replace("Replace()", "Replacement()")
_DOCS = "docs/index.md"
_COMMITS = [
    _Commit(
        "docs", "Say that no credentials are needed (#11)", [(_DOCS, "alone.\n", "alone.\nNo sign-in is needed.\n")]
    ),
    _Commit("other_resource", "Add toy_flag (#12)", changelog="**New Resource:** `toy_flag` (#12)", adds="flag"),
    _Commit("bugs", "Tidy how values are handled (#13)", _BUGS, "provider: Values are handled more strictly (#13)"),
    _Commit(
        "refactor",
        "Rename a field of the shared base (#14)",
        [(f"{PACKAGE}/stored.go", "{ name string }", "{ kind string }"), (f"{PACKAGE}/stored.go", "s.name", "s.kind")],
    ),
    _Commit(
        "broken",
        "Keep a counter in step with its description (#15)",
        [(_resource("counter"), _OPTIONAL, _MISSPELT)],
        "resource/toy_counter: A change of `description` is noticed (#15)",
    ),
    _Commit("repair", "Mend the build (#16)", [(_resource("counter"), _MISSPELT, _REPLACES)]),
    _Commit("new_resource", "Add toy_slug (#17)", changelog="**New Resource:** `toy_slug` (#17)", adds="slug"),
    _release("1.1.0"),
    _Commit("before_fix", "Give the docs a shorter title (#18)", [(_DOCS, "# The toy provider", "# Toy")]),
    _Commit(
        "fix",
        "Undo the regressions of 1.1.0 (#19)",
        [*((path, new, old) for path, old, new in _BUGS), (_resource("counter"), _REPLACES, _OPTIONAL)],
        "provider: Values are handled as in 1.0.0 again (#19)",
    ),
    _Commit(
        "after_fix", "Say that nothing is left behind (#20)", [(_DOCS, "needed.\n", "needed, and nothing stays.\n")]
    ),
    _release("1.2.0"),
]


@dataclass(frozen=True)
class ToyHistory:
    """The roles, oldest first, and what a search should answer:

    v1.0.0, docs, other_resource
    bugs           brings in all of BUGS but the forced replacement. Its neighbours build, so a bisection is exact.
    refactor
    broken         brings in the forced replacement and does not build, so a bisection gives it and the next
    repair
    new_resource   adds toy_slug, whose bug is never fixed
    v1.1.0, before_fix
    fix            fixes all of BUGS
    after_fix, v1.2.0
    """

    folder: Path  # a clone, with main checked out
    commits: dict[str, str]  # full hashes, by role

    def git(self, *arguments):
        return _git(self.folder, *arguments)


def make(folder):
    shutil.copytree(HERE / "source", folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    _git(folder, "init", "--initial-branch=main")
    commits = {}
    for day, commit in enumerate([_Commit("v1.0.0", "Release 1.0.0", tag="v1.0.0"), *_COMMITS]):
        _change(folder, commit)
        _git(folder, "add", "--all")
        _git(folder, "commit", "--message", commit.subject, day=day)
        if commit.tag:
            _git(folder, "tag", commit.tag)
        commits[commit.role] = _git(folder, "rev-parse", "HEAD")
    return ToyHistory(folder, commits)


def _change(folder, commit):
    edits = list(commit.edits)
    if commit.adds:
        shutil.copyfile(HERE / "later" / f"resource_{commit.adds}.go", folder / _resource(commit.adds))
        edits.append((f"{PACKAGE}/provider.go", "\t}\n}", f"\t\tnew{commit.adds.title()}Resource,\n\t}}\n}}"))
    for path, old, new in edits:
        text = (folder / path).read_text()
        assert text.count(old) == 1, (commit.role, path, old)
        (folder / path).write_text(text.replace(old, new))
    if commit.changelog:
        log, heading = folder / "CHANGELOG.md", "## Unreleased\n\n"
        text = log.read_text()
        rest = text.removeprefix(heading) if text.startswith(heading) else f"\n{text}"
        log.write_text(f"{heading}* {commit.changelog}\n{rest}")


def _git(folder, *arguments, day=0):
    date = (datetime(2024, 1, 1, 12, tzinfo=UTC) + timedelta(days=day)).isoformat()
    person = {"NAME": "Toy", "EMAIL": "toy@example.com", "DATE": date}
    environment = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in person.items()}
    environment |= {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    done = subprocess.run(["git", *arguments], cwd=folder, env=environment, check=True, capture_output=True, text=True)
    return done.stdout.strip()
