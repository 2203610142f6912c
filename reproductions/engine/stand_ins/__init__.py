"""What answers a provider's API calls in the sandbox. Each stand-in is one module here, and a profile names its own."""

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.subclasses import subclasses_in
from reproductions.engine.stand_ins.base import StandIn


class _ByName(dict[str, StandIn]):
    def __missing__(self, name: str) -> StandIn:
        offered = ", ".join(it for it in self if it != "replay")
        raise BadInput(f"A profile names the stand-in {name!r}, and there is none. Choose one of {offered}.")


# A class with no name is what several stand-ins share.
STAND_INS = _ByName({it.name: it() for it in subclasses_in(__name__, StandIn) if "name" in vars(it)})


def stand_in_for(scenario: Scenario, profile: Profile) -> StandIn | None:
    """The one that the scenario runs against. With none, every call is refused."""
    if scenario.emulated and not profile.stand_in:
        raise BadInput(f"There is no emulator for {profile.source}.")
    return STAND_INS["replay"] if scenario.replayed else STAND_INS[profile.stand_in] if scenario.emulated else None
