"""The real Builder, with real Go and git. Modules come from a loopback proxy, and any other request lands there too."""

import io
import shutil
import socket
import uuid
import zipfile
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import psutil
import pytest

from reproductions.engine.host import building, go
from reproductions.engine.host.building import GoBuilder
from reproductions.engine.host.clone import open_clone
from reproductions.engine.host.config import GB, MB, BuildLimits, Limits
from reproductions.engine.host.go_cache import go_cache
from reproductions.engine.host.go_modules import without_direct
from reproductions.engine.host.sandbox import Job
from reproductions.engine.host.store import Store, size_of
from reproductions.engine.model.errors import Fault, LastingFault, TooLarge, UnusableModules
from reproductions.engine.model.scenario import Fixture
from tests.histories import Repository

GO_MOD = "module example.test/tiny\n\ngo 1.21\n"
MAIN = 'package main\n\nfunc main() { println("one") }\n'
WORD = "example.test/word"
WORD_FILES = {"go.mod": f"module {WORD}\n", "word.go": 'package word\n\nconst It = "from the module"\n'}
USES_WORD = {
    "go.mod": f"{GO_MOD}\nrequire {WORD} v1.0.0\n",
    "main.go": f'package main\n\nimport "{WORD}"\n\nfunc main() {{ println(word.It) }}\n',
}


@pytest.fixture
def source(tmp_path):
    made = Repository.at(tmp_path / "source")
    made.commit("Start", {"go.mod": GO_MOD, "main.go": MAIN})
    return made


@pytest.fixture(scope="module")
def owner():
    """One for all, so that Go's runtime is compiled once."""
    name = f"tests/{uuid.uuid4()}"
    yield name
    with go_cache(name) as cache:
        entry = cache.folder.parent
    shutil.rmtree(entry)


@pytest.fixture
def cache(owner):
    with go_cache(owner) as it:
        shutil.rmtree(it.modules)
        yield it


@pytest.fixture
def builder(source, owner, cache, tmp_path):
    with open_clone(tmp_path / "source") as clone:
        yield GoBuilder(clone, owner, is_trusted=True)


@pytest.fixture
def proxy(site, builder, monkeypatch):
    with go.root_of(builder.go_version):  # before the way to conda-forge is closed
        pass
    (folder := site.folder / WORD / "@v").mkdir(parents=True)
    (folder / "v1.0.0.info").write_text('{"Version": "v1.0.0"}')
    (folder / "v1.0.0.mod").write_text(WORD_FILES["go.mod"])
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in WORD_FILES.items():
            archive.writestr(f"{WORD}@v1.0.0/{name}", text)
    (folder / "v1.0.0.zip").write_bytes(packed.getvalue())
    for name in ("GOPROXY", "http_proxy", "https_proxy"):
        monkeypatch.setenv(name, site.url)
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("GOSUMDB", "off")
    return site


def sums(files=WORD_FILES):
    def digest(named):
        lines = "".join(f"{sha256(text.encode()).hexdigest()}  {name}\n" for name, text in sorted(named.items()))
        return "h1:" + b64encode(sha256(lines.encode()).digest()).decode()

    whole = digest({f"{WORD}@v1.0.0/{name}": text for name, text in files.items()})
    return {"go.sum": f"{WORD} v1.0.0 {whole}\n{WORD} v1.0.0/go.mod {digest({'go.mod': files['go.mod']})}\n"}


def head(builder):
    """Asked anew, since a clone remembers what a name stood for."""
    return builder.clone.git.text("rev-parse", "HEAD").strip()


def failure_of(builder):
    with builder.build(head(builder)) as built:
        assert built.binary is None
        return built.failure


def retried_fault(builder, kind=Fault):
    with pytest.raises(Fault) as raised, builder.build(head(builder)):
        pass
    assert type(raised.value) is kind
    return str(raised.value)


def printed_by(builder, sandbox):
    with builder.build(head(builder)) as built:
        assert built.binary, built.failure
        with sandbox.open(Job({"/program": Path(built.binary)}), Limits()) as session:
            printed = session.run(["/program"]).stderr.strip()
    assert not Path(built.binary).exists()
    return printed


@pytest.mark.parametrize(
    ("change", "is_read"),
    [
        *(({path: "x"}, False) for path in ("README.md", "docs/a.md", "main_test.go", ".github/ci.yml", "b/data.txt")),
        *(({path: "x"}, True) for path in ("b/b.go", "go.sum", "vendor/modules.txt", "b/b_amd64.s", "a/sub/page.md")),
    ],
)
def test_the_inputs_are_what_a_build_reads(source, builder, change, is_read):
    source.commit("Embed", {"a/a.go": "package a\n\n//go:embed sub\nvar files embed.FS\n"})
    before = builder.inputs(head(builder))
    source.commit("Change", change)
    assert (builder.inputs(head(builder)) != before) == is_read


@pytest.mark.parametrize(
    "files",
    [
        {"go.mod": GO_MOD + "require (\n" + "".join(f"\texample.test/m{n} v1.0.0\n" for n in range(400)) + ")\n"},
        {"vendor/modules.txt": "", **{f"vendor/p{n}/p.go": "/" * MB for n in range(30)}},
    ],
)
def test_a_large_provider_is_refused_before_any_download(source, builder, monkeypatch, files):
    builder.limits = BuildLimits(memory=1200 * MB)
    builder.check_size(head(builder))
    source.commit("Grow", files)
    monkeypatch.setattr(building, "go", None)
    needs = r"would need about [\d.]+ GB of memory and [\d.]+ GB of disk, .* memory is 1.2 GB \(TFREPRO_BUILD_GB\)"
    with pytest.raises(TooLarge, match=needs), builder.build(head(builder)):
        pass


def test_a_go_that_is_not_on_offer_is_named(source, builder):
    source.commit("Ask for more", {"go.mod": ("1.21", "1.999.0")})
    with (
        pytest.raises(LastingFault, match=f"needs Go 1.999.0, .* is {builder.go_version}"),
        builder.build(head(builder)),
    ):
        pass


def test_go_is_not_fetched_from_a_source_that_is_left_out(builder, monkeypatch, tmp_path):
    monkeypatch.setenv("TFREPRO_SOURCES", str(tmp_path))
    with (
        pytest.raises(LastingFault, match="Building needs Go, but it comes from conda-forge"),
        builder.build(head(builder)),
    ):
        pass


@pytest.mark.parametrize(
    ("given", "used"),
    [("a,direct", "a"), ("direct", "off"), ("a|direct,b", "a|b"), (" direct ,noproxy,a", "a"), ("off", "off")],
)
def test_only_proxies_are_asked(given, used):
    assert without_direct(given) == used


@pytest.mark.parametrize("folder", ["../outside", "./a/../../outside", "/outside"])
def test_a_replacement_cannot_leave_the_tree(source, builder, proxy, folder):
    source.commit("Replace", USES_WORD | {"go.mod": f"{USES_WORD['go.mod']}replace {WORD} => {folder}\n"})
    assert "outside the repository" in failure_of(builder)


def test_a_go_mod_that_cannot_be_read_does_not_build(source, builder, proxy):
    source.commit("Break", {"go.mod": GO_MOD + "nonsense\n"})
    assert "unknown directive" in failure_of(builder)


@pytest.mark.parametrize("setting", [{}, {"GOPRIVATE": "example.test"}, {"GONOPROXY": "*"}, {"GOFLAGS": "-insecure"}])
def test_a_missing_module_is_a_fault_and_is_not_fetched_directly(source, builder, proxy, monkeypatch, setting):
    for name, value in (setting | {"GOPROXY": f"{proxy.url},direct"}).items():
        monkeypatch.setenv(name, value)
    source.commit("Need it", {"go.mod": f"{GO_MOD}\ntoolchain go1.999.0\n\nrequire example.test/gone v1.0.0\n"})
    assert "Could not download the source's Go modules" in retried_fault(builder, UnusableModules)
    assert proxy.requests
    assert all(it.startswith("/example.test/gone/@v/") for it in proxy.requests)


def test_a_module_that_is_not_the_one_in_go_sum_is_refused(source, builder, proxy, cache):
    source.commit("Need it", USES_WORD | sums(WORD_FILES | {"word.go": "package word\n"}))
    assert "checksum mismatch" in retried_fault(builder, UnusableModules)
    assert not list(cache.modules.rglob("word.go"))


def test_the_operators_settings_choose_the_way_to_modules(source, builder, proxy, monkeypatch, tmp_path):
    (tmp_path / "env").write_text("GOPROXY=http://modules.test\n")
    monkeypatch.setenv("GOENV", str(tmp_path / "env"))
    monkeypatch.delenv("GOPROXY")
    source.commit("Need it", USES_WORD | sums())
    retried_fault(builder, UnusableModules)
    assert proxy.requests[0].startswith(f"http://modules.test/{WORD}/@v/")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"go.sum": "<<<<<<< HEAD\n"}, "malformed go.sum"),
        ({"go.mod": f"{USES_WORD['go.mod']}exclude {WORD} v1.0.0\n"}, "excluded version"),
    ],
)
def test_lists_that_were_left_in_a_mess_are_no_outage(source, builder, proxy, files, said):
    source.commit("Merge badly", USES_WORD | sums() | files)
    assert said in retried_fault(builder, UnusableModules)


def test_a_cache_that_cannot_be_written_is_not_blamed_on_the_commit(source, builder, proxy, cache):
    source.commit("Need it", USES_WORD | sums())
    cache.modules.mkdir()
    (cache.modules / "cache").write_text("in the way")
    assert "not a directory" in retried_fault(builder)


def test_a_proxy_that_is_down_is_no_refusal_and_its_token_is_not_shown(source, builder, proxy, monkeypatch):
    source.commit("Need it", USES_WORD | sums())
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("GOPROXY", f"https://a-token@127.0.0.1:{closed.getsockname()[1]}/a-token/go")
        said = retried_fault(builder)
    assert "connection refused" in said and "a-token" not in said


def test_no_proxy_at_all_is_not_blamed_on_the_commit(source, builder, proxy, monkeypatch):
    source.commit("Need it", USES_WORD | sums())
    monkeypatch.setenv("GOPROXY", "direct")
    assert "GOPROXY=off" in retried_fault(builder)


def test_a_silent_proxy_is_a_fault(source, builder, proxy, monkeypatch):
    source.commit("Need it", USES_WORD | sums())
    builder.limits = BuildLimits(seconds=2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("GOPROXY", f"http://127.0.0.1:{silent.getsockname()[1]}")
        assert "not downloaded in 2 s" in retried_fault(builder)


def test_a_build_can_be_cancelled_and_leaves_nothing_running(builder):
    def progress(stage, done=0, total=0):
        if stage.startswith("Building") and (running := psutil.Process().children(recursive=True)):
            started.extend(running)
            raise KeyboardInterrupt

    started = []
    with pytest.raises(KeyboardInterrupt), replace(builder, progress=progress, is_trusted=False).build(head(builder)):
        pass
    assert all(it.status() == psutil.STATUS_ZOMBIE for it in psutil.wait_procs(started, 10)[1])


@pytest.mark.parametrize(
    ("limits", "named"),
    [
        ({"seconds": 2}, "TFREPRO_BUILD_SECONDS"),
        ({"memory": 70 * MB}, "TFREPRO_BUILD_GB"),
        ({"written": 1}, "TFREPRO_BUILD_DISK_GB"),
        ({"processes": 2}, "processes"),
    ],
)
def test_a_limit_is_a_fault_with_a_retry(source, builder, monkeypatch, limits, named):
    source.commit("Compile much", {"main.go": ("\n\n", '\n\nimport _ "net/http"\n\n'), "vendor/modules.txt": ""})
    monkeypatch.setattr(GoBuilder, "check_size", lambda *_: None)
    assert named in retried_fault(replace(builder, limits=BuildLimits(**limits), is_trusted=False))


def test_the_caches_count_towards_the_cap(monkeypatch, tmp_path):
    monkeypatch.setenv("TFREPRO_CACHE", str(tmp_path))
    monkeypatch.setenv("TFREPRO_CACHE_GB", str(1500 / GB))
    for name in ("first", "second"):
        with go_cache(name) as cache:
            (cache.compiled / "package").write_bytes(bytes(1000))
    assert Store.from_environment().sizes() == {cache.folder.parent: 1000}


@pytest.mark.full
def test_a_module_is_downloaded_once_and_built_with(source, builder, proxy, sandbox):
    source.commit("Need it", USES_WORD | sums())
    assert printed_by(builder, sandbox) == "from the module"
    proxy.requests.clear()
    assert printed_by(builder, sandbox) == "from the module"
    assert not proxy.requests


@pytest.mark.full
@pytest.mark.parametrize(
    "files",
    [
        {
            "vendor/modules.txt": f"# {WORD} v1.0.0\n## explicit\n{WORD}\n",
            f"vendor/{WORD}/word.go": WORD_FILES["word.go"],
        },
        {"go.mod": f"{USES_WORD['go.mod']}replace {WORD} => ./w\n", **{f"w/{k}": v for k, v in WORD_FILES.items()}},
    ],
)
def test_a_module_in_the_tree_needs_no_download(source, builder, proxy, sandbox, files):
    source.commit("Need it", USES_WORD | files)
    assert printed_by(builder, sandbox) == "from the module"
    assert not proxy.requests


@pytest.mark.full
def test_the_source_does_not_steer_go(source, builder, proxy, sandbox):
    steering = {"go.work": "go 1.999\n\nuse /outside\n", "go.mod": f"{GO_MOD}\ntoolchain go1.999.0\n"}
    with_c = '// #error compiled\nimport "C"\n\nfunc init() { println("cgo") }\n'
    source.commit("Steer", steering | {"c.go": f"package main\n\n//go:generate false\n\n{with_c}"})
    assert printed_by(builder, sandbox) == "one"
    assert not proxy.requests


@pytest.mark.full
def test_a_build_cannot_read_the_hosts_files(source, builder, tmp_path):
    (tmp_path / "canary.h").write_text("a_secret\n")
    source.commit("Include", {"a/a.go": "package a\n", "a/a.s": f'#include "{tmp_path}/canary.h"\n'})
    source.commit("Use", {"main.go": ("\n\n", '\n\nimport _ "example.test/tiny/a"\n\n')})
    assert "canary.h: no such file" in failure_of(builder)


@pytest.mark.full
@pytest.mark.parametrize(
    ("text", "said"), [(MAIN.replace("println", "missing"), "undefined: missing"), ("package tiny\n", "no program")]
)
def test_a_commit_that_does_not_build_says_why(source, builder, text, said):
    source.commit("Break", {"main.go": text})
    assert said in (failure := failure_of(builder)) and "telemetry" not in failure


@pytest.mark.full
def test_the_program_can_be_under_cmd(source, builder, sandbox):
    source.commit("Move", {"main.go": "package tiny\n", "cmd/terraform-provider-tiny/main.go": MAIN})
    assert printed_by(builder, sandbox) == "one"


@pytest.mark.full
def test_a_damaged_module_is_not_blamed_on_the_commit(source, builder, proxy, cache, sandbox):
    source.commit("Need it", USES_WORD | sums())
    printed_by(builder, sandbox)
    next(cache.modules.rglob("word.go")).unlink()
    assert "damaged" in retried_fault(builder)
    assert printed_by(builder, sandbox) == "from the module"


@pytest.mark.full
def test_an_untrusted_build_uses_the_warm_cache_and_cannot_write_to_it(source, builder, cache, sandbox, monkeypatch):
    def contents():
        return {it: it.read_bytes() for it in cache.compiled.rglob("*") if it.is_file()}

    def compile_and_scribble(self, tree, job, tick):
        compile_(self, tree, job, tick)
        added.append(size_of(job.writable["/compiled"]))
        with sandbox.open(job, Limits()) as session:
            for place in ("/compiled", "/warm"):
                assert "Read-only" in session.lay(
                    Fixture(f"{place}/{largest.relative_to(cache.compiled)}", "text", "x")
                )
            assert "Read-only" in session.lay(Fixture("/modules/new", "text", "x"))

    printed_by(builder, sandbox)
    before, added, compile_ = contents(), [], GoBuilder._compile
    largest = max(before, key=lambda it: len(before[it]))
    monkeypatch.setattr(GoBuilder, "_compile", compile_and_scribble)
    source.commit("A pull request", {"main.go": ("one", "two")})
    assert printed_by(replace(builder, is_trusted=False), sandbox) == "two"
    assert contents() == before
    assert added[0] < len(before[largest]) / 10
