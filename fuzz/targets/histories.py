"""A provider's repository: Go source, go.mod, changelogs and what git prints."""

import io
import re
from dataclasses import dataclass

from fuzz.targets.base import storable, target, text_of
from fuzz.targets.seeds import PANIC
from reproductions.engine.host import clone
from reproductions.engine.model.commits import Line
from reproductions.engine.suspects import dependencies, frames, go
from reproductions.engine.suspects.pull_requests import LONGEST_ENTRY, PullRequest, changelog_line, pull_requests
from reproductions.engine.suspects.tree import Tree
from reproductions.engine.terraform.console_errors import panic_in

COMMIT = "a" * 40
GO_MOD = "module github.com/acme/terraform-provider-widget\n\nrequire (\n\tgithub.com/acme/sdk/v2 v2.1.0 // a\n)\n"
SOURCE = """package internal

import (
\tsdk "github.com/acme/sdk/v2"
)

var (
\tsizes = `a
func b() {`
)

func (r *box) Read(d *Data) error {
\tDescription: "a" +
\t\tsdk.Flatten(sizes, "b\\"c")
}
"""
PATCH = f"""{COMMIT}
diff --git go.mod go.mod
--- go.mod
+++ go.mod
@@ -1,2 +1,2 @@
 require (
-\tgithub.com/acme/sdk/v2 v2.0.0
+\tgithub.com/acme/sdk/v2 v2.1.0
"""


@dataclass
class Files:
    """A History of one commit, which needs no git."""

    texts: dict[str, str]
    patch: bytes = b""

    def files(self, revision):
        return list(self.texts)

    def file(self, revision, path):
        return self.texts.get(path)

    def search(self, revision, texts, paths):
        lines = (Line(path, *it) for path, text in self.texts.items() for it in enumerate(text.split("\n"), 1))
        return [line for line in lines if any(it in line.text for it in texts)]

    def patches(self, commits, paths):
        return clone._patches(clone._lines_of(io.BytesIO(self.patch)))


@target(SOURCE, tries=300)
def go_source(data):
    """Each declaration starts on its line, and Windows' line ends change nothing."""
    text = data.decode(errors="replace").replace("\r", "")
    found = go.declarations_in("a.go", text)
    assert go.declarations_in("a.go", text.replace("\n", "\r\n")) == found
    assert all(name.rpartition(".")[2] in text.split("\n")[it.line - 1] for name, it in found.items())
    assert len(list(go.around(text.split("\n")))) == text.count("\n") + 1
    list(Tree(Files({"a.go": text}), "v1").used_by(found.values(), 2))
    go.strings_in(text)


@target(PANIC, PANIC.replace("box.go:14", "box.go:4"), tries=150)
def panic_frames(data):
    """A frame is put only on a line of its own function."""
    if panic := panic_in(text_of(data)):
        tree = Tree(Files({"go.mod": GO_MOD, "internal/box.go": SOURCE}), "v1")
        for declaration, line in frames.own_frames(panic, tree):
            assert declaration.name in re.sub(r"\[.*\]|[(*)]", "", "\n".join(panic.frames))
            assert line is None or declaration.holds(line)
        list(frames.packages_that_panicked(panic, tree))


@target(GO_MOD, PATCH, tries=200)
def go_mod(data):
    """An update names a module and a version that the patch has, and a release is no update of itself."""
    text = data.decode(errors="replace")
    older, newer = Tree(Files({"go.mod": GO_MOD.replace("2.1", "2.0")}), "v1"), Tree(Files({"go.mod": text}), "v2")
    for patch in (data, PATCH.encode()):
        for _, module, version in dependencies.updates(Files({}, patch), [COMMIT], older, newer):
            assert f"{module} {version}" in patch.decode(errors="replace")
        assert not list(dependencies.updates(Files({}, patch), [COMMIT], newer, newer))
    assert newer.folder_of("github.com/acme/sdk") is None


@target(
    "## 1.2.0\n\n* resource/box: Fix\n  a crash ([#12](https://a.test/pull/12))\n- Other (GH-123)\n",
    "```release-note:bug\nresource/box: Fix a crash\n```\n",
    "Merge pull request #12 from a/b\nFix a crash (#13)",
    tries=150,
)
def changelog(data):
    """A changelog's entry and a commit's message are one short line that can be stored."""
    text = data.decode(errors="replace")
    for path in ("CHANGELOG.md", ".changelog/12.txt"):
        line = storable(changelog_line(Files({path: text}), "v1", COMMIT, PullRequest(12, "", (COMMIT,)), ["box"]))
        assert len(line) <= LONGEST_ENTRY and len(line.splitlines()) <= 1
    subject, _, body = text.partition("\n")
    for pull in pull_requests([clone._commit(f"{COMMIT} b c", "GitHub", subject, body)]).values():
        assert f"{pull.number}" in text_of(data) and pull.number < 2**31 and "\n" not in storable(pull.title)
