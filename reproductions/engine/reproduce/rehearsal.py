"""When a run may be a rehearsal on a warm provider, and how plain Terraform then has the last word."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Toolchain


class Haste(IntEnum):
    """Which runs are rehearsed. Each includes those before it."""

    NONE = 0
    REPEATS = 1
    COMPLETION = 2  # runs that try out placeholders, or ready a configuration for a story
    ALL = 3  # nothing is confirmed: that is left to the caller


@dataclass
class Rehearsals:
    """Those on one toolchain that a verdict could rest on."""

    runner: Runner
    toolchain: Toolchain
    pending: list[tuple[Scenario, Observation]] = field(default_factory=list)  # to confirm if there is no hit
    binding: list[Outcome] = field(default_factory=list)  # to confirm in any case

    def run(self, scenario: Scenario, haste: Haste) -> Observation:
        observation = self.runner.rehearse(scenario, self.toolchain, is_one_of_many=haste == Haste.ALL)
        if observation.is_warm:
            self.pending.append((scenario, observation))
        return observation

    def pass_over(self, outcome: Outcome) -> None:
        """It only led to the next run, unless it left a doubt."""
        self.pending = [it for it in self.pending if outcome.doubt or it[1] is not outcome.observation]

    def bind(self, outcome: Outcome) -> None:
        """It led to an edit of the reporter's configuration, which all that follows rests on."""
        self.binding.append(outcome)

    def confirmed(self, outcomes: list[Outcome]) -> list[Outcome] | None:
        """With plain runs in place of rehearsals. None if one of those differs.

        A hit ends a search, whatever else was tried. Any other ending rests on all of it.
        """
        is_a_hit = bool(outcomes and outcomes[-1].hits)
        deciding = (outcomes[-1:] if is_a_hit else outcomes) + self.binding
        wanted = [(it.scenario, it.observation) for it in deciding] + ([] if is_a_hit else self.pending)
        plain: dict[int, Observation] = {}
        for scenario, rehearsed in wanted:
            if rehearsed.is_warm and id(rehearsed) not in plain:
                plain[id(rehearsed)] = self.runner.run(scenario, self.toolchain)
                if _substance(plain[id(rehearsed)]) != _substance(rehearsed):
                    return None
        return [replace(it, observation=plain.get(id(it.observation), it.observation)) for it in outcomes]


def _substance(observation: Observation) -> list[object]:
    """Terraform gives errors and resources in no fixed order."""
    return [
        (it.exit_status, it.panic, it.began, it.stalled, *map(set, (it.errors, it.planned, it.changes, it.invented)))
        for it in observation.steps
    ]
