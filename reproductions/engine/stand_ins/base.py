"""What a stand-in tells the sandbox and the judges."""

from collections.abc import Sequence

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.doubts import Doubt
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Difference
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Method
from reproductions.engine.terraform.error_match import Hit


class StandIn:
    method: Method
    name: str  # as in "Planning against the emulator"
    assumption: str  # as in "The API was an emulator"
    is_faithful: bool  # its answers are those of the real API, so a diff is the provider's
    # For the sandbox. The first module's start() gives an object with take() and has_stalled().
    modules: tuple[str, ...]
    packages: tuple[str, ...] = ()
    proxy: str | None = None  # for plain HTTP, in place of the sandbox's own

    def provider_settings(self, profile: Profile) -> dict[str, str]:
        """The provider's arguments that it takes, as HCL by name."""
        return {}

    def difference_doubt(
        self, difference: Difference, steps: Sequence[StepResult], reported: Sequence[Difference] = ()
    ) -> Doubt | None:
        """Why a difference that the last step found may be the stand-in's doing."""
        return None

    def failure_doubt(self, symptom: Symptom, hit: Hit, steps: Sequence[StepResult]) -> Doubt | None:
        """Why the reported failure, seen in the last step, may be the stand-in's doing."""
        return None

    def value_doubt(self, name: str, value: str, wanted: str | None, steps: Sequence[StepResult]) -> Doubt | None:
        """Why the value that the last step shows in place of the wanted one may be the stand-in's doing."""
        return None

    def obstacle(self, steps: Sequence[StepResult]) -> Doubt | None:
        """What the stand-in lacks, if that is why the last step failed."""
        return None
