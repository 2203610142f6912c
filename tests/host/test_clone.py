"""The real History, on real git."""

import shutil

import pytest

from reproductions.engine.host import clone as clones
from reproductions.engine.host.clone import open_clone
from reproductions.engine.model.commits import Hunk, Line
from reproductions.engine.model.errors import BadInput, LastingFault
from tests.histories import Repository

CODE = "package p\n\nfunc one() {\n\ta()\n\tb()\n\tc()\n\td()\n\te()\n\tf()\n}\n"


def released(path, *options):
    made = Repository.at(path, *options)
    made.commit("Start", {"go.mod": "module example.com/terraform-provider-toy/v2\n", "a.go": CODE}, "v1.0.0")
    made.commit("Call g\n\nIt is \x1b[31mneeded.", {"a.go": ("f()", "g()"), "docs/a b.md": "-- x\n"}, "1.1.0")
    return made


@pytest.fixture
def source(tmp_path):
    return released(tmp_path / "source")


@pytest.mark.parametrize("kind", ["plain", "bare", "second work tree", "sha256"])
def test_each_kind_of_clone_is_read(kind, source, tmp_path):
    path = tmp_path / "other"
    if kind == "bare":
        source.git("clone", "--bare", ".", path)
    elif kind == "second work tree":
        source.git("worktree", "add", path)
    else:
        released(path, *(["--object-format=sha256"] if kind == "sha256" else []))
    with open_clone(path) as clone:
        clone.check_provider("acme/toy")
        [commit] = clone.commits(clone.tag("1.0.0"), clone.tag("1.1.0"))
        assert (commit.subject, commit.body) == ("Call g", "It is needed.")
        assert commit.parents == (clone.commit("v1.0.0").id,)
        assert clone.changes([commit.id]) == {commit.id: ["a.go", "docs/a b.md"]}
        assert clone.files("1.1.0") == ["a.go", "docs/a b.md", "go.mod"]
        assert [clone.file("v1.0.0", it) for it in ("a.go", "docs/a b.md", "")] == [CODE, None, None]
        assert clone.search("1.1.0", ["g()", "x"], ["*.go"]) == [Line("a.go", 9, "\tg()")]
        assert clone.search("1.1.0", ["absent", ""]) == []


def test_a_patch_has_the_whole_function_and_no_white_space(source):
    changed = source.git("rev-parse", "HEAD")
    spaced = source.commit("Indent", {"a.go": ("\ta()", "\t\ta()")})
    removed = source.commit("Remove", {"docs/a b.md": None})
    with open_clone(source.path) as clone:
        patches = dict(clone.patches([changed, spaced, removed], ["a.go", "docs"]))
    assert list(patches) == [changed, removed]
    assert {" func one() {", "-\tf()", "+\tg()"} <= set(patches[changed][0].lines)
    assert patches[removed] == [Hunk("docs/a b.md", ("--- x",))]


def test_commits_come_after_their_parents_and_a_merge_changes_nothing(source):
    made = source.merge("Merge", ("Move", {"a.go": None, "b.go": CODE}), ("Add", {"c.go": "c"}))
    with open_clone(source.path) as clone:
        assert [it.id for it in clone.commits("1.1.0", "main")] == made
        assert list(clone.changes(made).values()) == [["a.go", "b.go"], ["c.go"], []]


def test_nothing_that_the_clone_sets_is_run_and_nothing_in_it_changes(source, tmp_path, monkeypatch):
    head = source.commit("Attributes", {".gitattributes": "* diff=x filter=x export-ignore\n", "a.go": ("g()", "h()")})
    source.git("replace", head, "v1.0.0")
    script, mark = tmp_path / "script", tmp_path / "ran"
    script.write_text(f"#!/bin/sh\ntouch {mark}\n")
    script.chmod(0o755)
    for name in ("diff.external", "diff.x.textconv", "filter.x.smudge", "core.fsmonitor", "core.pager", "gpg.program"):
        source.git("config", name, script)
    source.git("config", "grep.column", "true")
    (source.path / ".git/info/attributes").write_text("* -diff\n")
    monkeypatch.setenv("GIT_EXTERNAL_DIFF", str(script))
    before = {it: it.stat().st_mtime_ns for it in source.path.rglob("*")}
    with open_clone(source.path) as clone:
        assert "+\th()" in dict(clone.patches([head], ["a.go"]))[head][0].lines
        assert clone.search(head, ["h()"]) == [Line("a.go", 9, "\th()")]
        clone.write_tree(head, tmp_path / "tree")
    assert "h()" in (tmp_path / "tree/a.go").read_text()
    assert not mark.exists()
    assert before == {it: it.stat().st_mtime_ns for it in source.path.rglob("*")}


def test_a_tree_is_written_without_its_links(source, tmp_path):
    (source.path / "out").symlink_to(tmp_path)
    (source.path / "a.go").chmod(0o755)
    with open_clone(source.path) as clone:
        clone.write_tree(source.commit("Link"), tree := tmp_path / "tree")
        with pytest.raises(BadInput, match="not empty"):
            clone.write_tree("main", tree)
    assert sorted(str(it.relative_to(tree)) for it in tree.rglob("*")) == ["a.go", "docs", "docs/a b.md", "go.mod"]
    assert [(tree / it).stat().st_mode & 0o777 for it in ("a.go", "go.mod")] == [0o755, 0o644]


@pytest.mark.parametrize("name", ["../escaped", "{}/escaped", ".GIT/config"])
def test_a_path_that_leads_out_is_refused(name, source, tmp_path):
    entry = f"100644 {name.format(tmp_path)}\0".encode() + bytes.fromhex(source.git("rev-parse", "HEAD:a.go"))
    tree = source.git("hash-object", "-t", "tree", "-w", "--literally", "--stdin", given=entry)
    with open_clone(source.path) as clone, pytest.raises(BadInput, match="would not check out"):
        clone.write_tree(source.git("commit-tree", tree, "-m", "x"), tmp_path / "tree")
    assert not (tmp_path / "escaped").exists()


@pytest.mark.parametrize("limit", ["LARGEST_TREE", "MOST_FILES"])
def test_a_tree_beyond_the_limits_is_refused(limit, source, tmp_path, monkeypatch):
    monkeypatch.setattr(clones, limit, 2)
    with open_clone(source.path) as clone, pytest.raises(LastingFault, match="more than the limit"):
        clone.write_tree("main", tmp_path / "tree")


def test_what_is_no_whole_clone_is_named(source, tmp_path, monkeypatch):
    def refusal(path):
        with pytest.raises(BadInput) as raised, open_clone(path) as clone:
            clone.check_provider("acme/toy")
            clone.file(clone.tag("1.0.0"), "a.go")
        return str(raised.value)

    source.git("clone", "--depth=1", f"file://{source.path}", tmp_path / "shallow")
    source.git("clone", "--no-tags", ".", tmp_path / "untagged")
    shutil.copytree(source.path, tmp_path / "damaged")
    blob = source.git("rev-parse", "v1.0.0:a.go")
    (tmp_path / "damaged/.git/objects" / blob[:2] / blob[2:]).unlink()
    assert "does not exist" in refusal(tmp_path / "absent")
    assert "not a git clone" in refusal(source.path / "docs")
    assert "not a git clone" in refusal(source.path / "a.go")
    assert "--unshallow" in refusal(tmp_path / "shallow")
    assert "no tag v1.0.0" in refusal(tmp_path / "untagged")
    assert "no commits" in refusal(Repository.at(tmp_path / "empty").path)
    assert "clone it again" in refusal(tmp_path / "damaged")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Install git" in refusal(source.path)


def test_a_search_does_without_a_few_files_that_the_clone_left_out(source):
    source.commit("More", {f"{it}.txt": f"text {it}" for it in range(12)})
    blobs = [source.git("rev-parse", f"main:{it}.txt") for it in range(12)]
    files = [source.path / ".git/objects" / it[:2] / it[2:] for it in blobs]
    with open_clone(source.path) as clone:
        files.pop().unlink()
        assert len(clone.search("main", ["text"])) == 11
        for it in files:
            it.unlink()
        with pytest.raises(BadInput, match="clone it again in full"):
            clone.search("main", ["text"])


def test_another_providers_clone_is_refused(source):
    refused = pytest.raises(BadInput, match="of terraform-provider-toy, and the report is about acme/other")
    with open_clone(source.path) as clone, refused:
        clone.check_provider("acme/other")
    source.commit("Rename", {"main.go": 'Address: "example.com/acme/other"'})
    with open_clone(source.path) as clone:
        clone.check_provider("acme/other")


def test_its_progress_can_stop_it(source):
    def cancelled(stage):
        raise InterruptedError(stage)

    with open_clone(source.path, cancelled) as clone, pytest.raises(InterruptedError, match="history"):
        clone.versions()


@pytest.mark.parametrize("revision", ["--all", "main:a.go", "v1.0.0..main", "f" * 40, ""])
def test_a_revision_is_only_ever_a_name(revision, source):
    with open_clone(source.path) as clone, pytest.raises(BadInput, match="has no commit or tag"):
        clone.commit(revision)
