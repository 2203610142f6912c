"""A scenario that is worth a run, while its configurations are still drafts."""

from dataclasses import dataclass, field, replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.assumptions import Assumed, Assumption
from reproductions.engine.model.doubts import Doubt
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.result import Origin
from reproductions.engine.model.scenario import CONTRAST, Scenario, Step
from reproductions.engine.stand_ins import stand_in_for

CREATE = Step("apply", role="setup")


@dataclass
class Proposal:
    drafts: dict[str, Draft]
    steps: tuple[Step, ...]  # what is done. The engine adds the controls
    note: Assumption | None = None  # what happens in it
    origin: Origin = Origin.REPORTER
    supplied: Assumption | None = None  # what makes its origin a rule
    gap: Doubt | None = None  # why a clean run says nothing of the reporter's steps
    guess: Doubt | None = None  # why a wrong plan may be the doing of these steps, and not of the reporter's
    emulated: bool = False
    replayed: bool = False
    setup: dict[str, str] = field(default_factory=dict)  # of the stand-in. It adds what is not here
    is_fixed: bool = False  # its steps were written with their controls, and are run as they are
    clean_run: Assumption | None = None  # that vouches for its hit, on a stand-in that needs one
    spare_contrasts: list[Draft] = field(default_factory=list)  # to try if the first shows no diff

    @property
    def profile(self) -> Profile:
        return self.tested.profile

    @property
    def tested(self) -> Draft:
        return self.drafts[next((it for it in reversed(self.steps) if it.role == "test"), self.steps[-1]).configuration]

    @property
    def targets(self) -> frozenset[str]:
        return frozenset(target for draft in self.drafts.values() for target in draft.targets)

    @property
    def is_untrusted(self) -> bool:
        return self.origin == Origin.PROPOSAL

    def release_of(self, name: str) -> str | None:
        return next((step.release for step in self.steps if step.configuration == name), None)

    def by_a_rule(self, supplied: Assumption) -> "Proposal":
        """The same proposal, marked as resting on something of ours."""
        return replace(self, origin=self.origin if self.is_untrusted else Origin.RULE, supplied=supplied)

    def render(self, version: str, second_set: bool = False, filled: bool = False) -> tuple[Scenario, list[Assumption]]:
        """The scenario to run, and all that is assumed in it."""
        rendered = {name: it.render(self.release_of(name) or version, second_set) for name, it in self.drafts.items()}
        steps = [replace(it, filled=True) if filled and it.action == "synthesise" else it for it in self.steps]
        if not self.is_fixed:
            fixtures = dict.fromkeys(it for draft in self.drafts.values() for it in draft.fixtures)
            steps[0] = replace(steps[0], fixtures=tuple(fixtures))
        texts = {name: text for name, (text, _) in rendered.items()}
        scenario = Scenario(texts, tuple(steps), self.emulated, self.replayed, self.setup if self.emulated else {})
        notes = [self.note, *(note for name, (_, notes) in rendered.items() if name != CONTRAST for note in notes)]
        if stand_in := stand_in_for(scenario, self.profile):
            notes.append(Assumed.STAND_IN(stand_in.assumption))
        if scenario.is_synthetic:
            notes.append(Assumed.REFRESHED() if self.replayed else Assumed.SYNTHESISED())
        return scenario, list(dict.fromkeys(filter(None, notes)))
