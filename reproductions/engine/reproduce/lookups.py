"""What someone who writes a proposal asks about a provider."""

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Cli, Schema, Toolchain
from reproductions.engine.reproduce.releases import LATEST, offered, on_offer, programs_on_offer


def releases_of(runner: Runner, provider: str, cli: Cli = "terraform") -> list[str]:
    """Oldest first."""
    if not (releases := on_offer(runner, provider, cli)):
        raise BadInput(f"No source offers {provider}.")
    return [it.version for it in releases]


def schema_of(runner: Runner, provider: str, version: str = LATEST, cli: Cli = "terraform") -> Schema:
    if version == LATEST:
        version = releases_of(runner, provider, cli)[-1]
    version = offered(version, on_offer(runner, provider, cli, [version]), provider)
    if not (schema := runner.schema(Toolchain(cli, programs_on_offer(runner, cli)[-1].version, provider, version))):
        raise BadInput(f"{provider} {version} speaks only to Terraform 0.11, and has no schema. Try a later release.")
    return schema
