"""What a stand-in tells the sandbox and the judges."""

from collections.abc import Sequence
from typing import Any

from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic, Difference
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import Method, Scenario
from reproductions.engine.model.toolchain import Package, Toolchain
from reproductions.engine.terraform.error_match import Hit


class StandIn:
    name: str  # by which a profile asks for it
    method: Method
    noun: str  # as in "Planning against the emulator"
    assumption: str  # as in "The API was an emulator"
    is_faithful: bool  # its answers are those of the real API, so a diff is the provider's
    needs_a_clean_run: bool = False  # of the same resource, beside a hit
    # For the sandbox. The first module's start(patience, setup, folders) is told each download's folder, by name.
    # It gives an object with take() and has_stalled(), and perhaps an `environment` for Terraform.
    modules: tuple[str, ...]
    packages: tuple[str, ...] = ()  # Python's, of those installed with tfrepro
    proxy: str | None = None  # for plain HTTP, in place of the sandbox's own
    needs_a_user: bool = False  # it will not run as root, or without /etc/passwd and a shell
    can_be_emptied: bool = False  # by its empty(), so that a warm sandbox can keep it from run to run

    def setup(self, claim: Claim, scenario: Scenario, toolchain: Toolchain, runner: Runner) -> dict[str, str]:
        """What it is started with for this report. What the scenario's own setup has stays."""
        return {}

    def downloads(self, setup: dict[str, str]) -> list[Package]:
        """What is fetched for it, and mounted read-only."""
        return []

    def arguments(self, profile: Profile) -> dict[str, Any]:
        """What else its start() is given."""
        return {}

    def assumptions(self, claim: Claim, scenario: Scenario) -> list[Assumption]:
        """What its setup has that the report does not give."""
        return []

    def provider_settings(self, profile: Profile) -> dict[str, str]:
        """The provider's arguments that it takes, as HCL by name."""
        return {}

    def difference_doubt(
        self, difference: Difference, steps: Sequence[StepResult], reported: Sequence[Difference] = ()
    ) -> Doubt | None:
        """Why a difference that the last step found may be the stand-in's doing."""
        return None

    def as_reported(self, observed: Diagnostic, reported: Diagnostic, scenario: Scenario) -> Diagnostic:
        """The error, to be compared: with the reporter's names in place of those that it was set up with."""
        return observed

    def failure_doubt(self, symptom: Symptom, hit: Hit, steps: Sequence[StepResult]) -> Doubt | None:
        """Why the reported failure, seen in the last step, may be the stand-in's doing."""
        return None

    def setup_doubt(
        self, claim: Claim, scenario: Scenario, hit: Hit, steps: Sequence[StepResult], is_quoted: bool
    ) -> Doubt | None:
        """Why a hit on any symptom may come from how the stand-in was set up."""
        return None

    def guess_behind(self, claim: Claim, scenario: Scenario, hit: Hit, is_quoted: bool) -> Assumption | None:
        """A guess in its setup that the hit may rest on, and that makes it only likely."""
        return None

    def value_doubt(self, name: str, value: str, wanted: str | None, steps: Sequence[StepResult]) -> Doubt | None:
        """Why the value that the last step shows in place of the wanted one may be the stand-in's doing."""
        return None

    def can_give(self, error: Diagnostic) -> bool:
        """Whether that error of the real API's could appear on it, and count."""
        return False

    def made_up_objects(self, scenario: Scenario) -> str | None:
        """What it holds in place of the objects that the configuration only changes."""
        return None

    def is_about_the_type(self, error: Diagnostic) -> bool:
        """Whether it gives that error for every resource of a type, whatever its arguments."""
        return False

    def absence_doubt(self, claim: Claim, scenario: Scenario) -> Doubt:
        """Why a clean run on it does not show that the symptom is absent."""
        return NeedsApi.ANSWERS()

    def obstacle(self, steps: Sequence[StepResult]) -> Doubt | None:
        """What the stand-in lacks, if that is why the last step failed."""
        return None

    def made_up_answer(self, step: StepResult) -> str | None:
        """An answer, as JSON, to the call whose failure made a lookup fail."""
        return None
