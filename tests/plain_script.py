"""A folder's script, run with plain Terraform in the sandbox. That gets a shell, its usual tools and a mirror."""

import shutil
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from reproductions.engine.host import mounts
from reproductions.engine.host.config import Limits
from reproductions.engine.host.launcher import Launcher
from reproductions.engine.host.sources.registry import REGISTRY_HOSTS
from reproductions.engine.host.workspace import CLI, provider_path
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import silent
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.stand_ins import stand_in_for

TOOLS = "awk base64 cat chmod cp dirname env grep ln mkdir mktemp mv rm sed tail tee tr yes".split()  # noqa: SIM905


@dataclass
class _WithAShell(Launcher):
    more: dict[str, Path] = field(default_factory=dict)

    @contextmanager
    def _programs(self, toolchains):
        tools = {f"/bin/{it}": Path(shutil.which(it)).resolve() for it in ["sh", *TOOLS]}
        libraries = mounts._library_folders()[-1]  # the script empties the environment, with LD_LIBRARY_PATH
        with super()._programs(toolchains) as programs:
            own = {f"/bin/{'tofu' if toolchains[0].cli == 'opentofu' else 'terraform'}": programs[CLI]}
            own |= {path.replace(*REGISTRY_HOSTS.values()): it for path, it in programs.items()}  # for OpenTofu
            yield programs | own | tools | {str(libraries): libraries} | self.more


@contextmanager
def plain_terraform(result, folder, *other_releases):
    """Gives a function that runs a line of shell beside a copy of the folder. `build(VERSION)` names a binary there.

    A result's stand-in plays the developer's account.
    """
    own = Toolchain(result.cli, result.terraform_version, result.provider, result.provider_version)
    releases = {own.provider_version, *other_releases, *filter(None, (it.release for it in result.scenario.steps))}
    toolchains = [own, *(own.with_release(it) for it in releases - {own.provider_version})]
    mirrors = "".join(f'  filesystem_mirror {{\n    path = "/programs/{it}"\n  }}\n' for it in releases)
    stand_in = stand_in_for(result.scenario, profile_for(result.provider))
    launcher = _WithAShell(silent, more={"/download": folder})
    with launcher.open(toolchains, Limits(), stand_in, setup=result.scenario.setup) as session:
        session.lay(Fixture("/tmp/mirrors.tfrc", value=f"provider_installation {{\n{mirrors}}}\n"))
        environment = {"PATH": "/bin", "TF_CLI_CONFIG_FILE": "/tmp/mirrors.tfrc", "CHECKPOINT_DISABLE": "1"}

        def shell(line):
            return session.run(["/bin/sh", "-c", f"cd /tmp/download && {line}"], environment)

        session.run(["/bin/cp", "-R", "/download", "/tmp/download"])
        yield shell


def build(result, version):
    return provider_path(result.provider, version)
