"""Compiles and runs a provider's acceptance tests. Both happen in the sandbox, which has no network."""

from dataclasses import dataclass
from pathlib import Path

from reproductions.engine.host import building, go
from reproductions.engine.host.config import BuildLimits, Limits
from reproductions.engine.host.go_cache import go_cache
from reproductions.engine.host.go_modules import Modules
from reproductions.engine.host.sandbox import Job, Sandbox
from tests.go_provider import history

_INSTALLATION = 'provider_installation {\n  filesystem_mirror {\n    path = "/mirror"\n  }\n}\n'


@dataclass(frozen=True)
class Suite:
    sandbox: Sandbox
    binary: Path
    terraform: Path
    mirror: Path  # of the releases that an upgrade starts from

    def run(self, name, seconds=240):
        """Whether the test passed, and what it printed. A skip, or no test of that name, is no pass."""
        (settings := self.binary.with_name("terraformrc")).write_text(_INSTALLATION)
        files = {"/tests": self.binary, "/terraform": self.terraform, "/mirror": self.mirror, "/rc": settings}
        environment = {"TF_ACC": "1", "TF_ACC_TERRAFORM_PATH": "/terraform", "TF_CLI_CONFIG_FILE": "/rc"}
        with self.sandbox.open(Job(files, environment=environment | {"CHECKPOINT_DISABLE": "1"}), Limits()) as session:
            done = session.run(["/tests", "-test.v", f"-test.run=^{name}$", f"-test.timeout={seconds}s"])
        return done.status == 0 and f"--- PASS: {name} " in done.stdout, done.stdout + done.stderr


def compiled(sandbox, tree, scratch):
    """As `go test` does it, so with its vet checks."""
    limits = BuildLimits.from_environment()
    (out := scratch / "out").mkdir(parents=True)
    with go.root_of(go.newest()) as root, go_cache(history.REPOSITORY) as cache:
        Modules(root, cache.modules, scratch, limits.seconds, lambda: None).download(tree)
        read = {"/go": root, "/modules": cache.modules, "/source": tree}
        job = Job(read, environment=building._ENVIRONMENT, writable={"/out": out, "/compiled": cache.compiled})
        with sandbox.open(job, limits) as session:
            flags = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-c", "-o", "/out/tests"]
            done = session.run(["/go/bin/go", "test", "-C", "/source", *flags, f"./{history.PACKAGE}"])
    assert done.status == 0, done.stdout + done.stderr
    return out / "tests"
