"""What answers a provider's API calls in the sandbox. Each stand-in is one module here, and a profile names its own."""

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.stand_ins.base import StandIn
from reproductions.engine.stand_ins.cluster import Cluster
from reproductions.engine.stand_ins.echo import AzureEcho, GoogleEcho
from reproductions.engine.stand_ins.moto import Moto
from reproductions.engine.stand_ins.postgresql import Postgresql
from reproductions.engine.stand_ins.replay import Replay
from reproductions.engine.stand_ins.vault import Vault

STAND_INS: dict[str, StandIn] = {
    "cluster": Cluster(),
    "moto": Moto(),
    "google_echo": GoogleEcho(),
    "azure_echo": AzureEcho(),
    "vault": Vault(),
    "postgresql": Postgresql(),
    "replay": Replay(),
}


def stand_in_for(scenario: Scenario, profile: Profile) -> StandIn | None:
    """The one that the scenario runs against. With none, every call is refused."""
    if scenario.emulated and not profile.stand_in:
        raise BadInput(f"There is no emulator for {profile.source}.")
    return STAND_INS["replay"] if scenario.replayed else STAND_INS[profile.stand_in] if scenario.emulated else None
