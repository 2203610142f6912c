"""What all the judges ask of a scenario and of what it showed. They go by the steps' roles."""

import re
from dataclasses import dataclass, field

from reproductions.engine.drafts.edits import altered
from reproductions.engine.drafts.proposal import Story
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.observation import Observation, StepResult
from reproductions.engine.model.printed import Change, Path
from reproductions.engine.model.scenario import Role, Scenario, Step
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.tree import Item, parse, walk

IMPURE_CALL = re.compile(r"\b(?:timestamp|uuid|bcrypt)\(")  # gives a new value in every plan


@dataclass(frozen=True)
class Judgement:
    hits: list[Hit] = field(default_factory=list)
    doubt: str | None = None  # why what looks like the symptom does not count
    blames_the_api: bool = False  # the doubt is one that only the real API could settle
    is_absent: bool = False  # every step that could show it ran, and nothing like it appeared


def api_doubt(reason: str) -> Judgement:
    return Judgement(doubt=reason, blames_the_api=True)


def named_paths(claim: Claim, symptom: Symptom) -> list[Path]:
    """The arguments and attributes that the report's own words name, at any depth."""
    if symptom.attributes:
        return [tuple(name.split(".")) for name in symptom.attributes]
    names = re.findall(r"\w+_\w+|(?<=`)\w+", claim.prose) + re.findall(r"[a-z]{4,}", claim.title.lower())
    return [(it,) for name in dict.fromkeys(names) for it in (name, f"{name}s")]


@dataclass(frozen=True)
class Judge:
    claim: Claim
    symptom: Symptom
    schema: Schema
    story: Story
    scenario: Scenario
    observation: Observation

    def _unfit(self) -> Judgement | None:
        """Why its plans cannot be judged. An emulator's own stray diffs are put up with."""
        if not self._indexes("test", "plan") or not self.observation.clean:
            return Judgement()
        for change in (it for index in self._indexes("control", "plan") for it in self._changes(index)):
            if change.action != "update" or (change.differences and not self.scenario.emulated):
                doubt = f"the control failed, since with nothing edited {one_line(str(change))[:300]}"
                return Judgement(doubt=doubt, blames_the_api=self.scenario.emulated)
        return None

    @property
    def _targets(self) -> frozenset[str]:
        return frozenset(target for draft in self.story.drafts.values() for target in draft.targets)

    def _step(self, index: int) -> tuple[Step, StepResult]:
        return self.scenario.steps[index], self.observation.steps[index]

    def _indexes(self, role: Role, action: str) -> list[int]:
        steps = self.scenario.steps[: len(self.observation.steps)]
        return [index for index, step in enumerate(steps) if (step.role, step.action) == (role, action)]

    def _changes(self, index: int) -> list[Change]:
        ours = {address for draft in self.story.drafts.values() for address in draft.companions}
        changes = self.observation.steps[index].changes
        return [it for it in changes if it.resource in self._targets and it.address.partition("[")[0] not in ours]

    def _edited_before(self, index: int) -> list[Path]:
        """What this step's configuration has otherwise than the one that was last applied."""
        applied = [
            it for it in self.scenario.steps[:index] if it.action in ("apply", "synthesise") and not it.elsewhere
        ]
        if not applied:
            return []
        names = applied[-1].configuration, self.scenario.steps[index].configuration
        before, after = (
            [it for it in parse(self.scenario.configurations[name]) if it.name != "terraform"] for name in names
        )
        found = altered(before, after)
        own = [it.path for it in found if it.resource in self._targets and it.path]
        return own or [()] * bool(found)  # an edit elsewhere can reach any argument

    def _items(self, step: Step) -> list[Item]:
        return [it for it in walk(self.story.drafts[step.configuration].subjects) if it.path]

    def _guessed(self) -> Judgement | None:
        """A pasted plan that marks the attribute settles what words leave open."""
        is_settled = self.symptom.attributes or any(it.forced_by or it.differences for it in self._reported())
        doubt = f"the edit is only our guess at “{self.story.guess[:200]}”"
        return Judgement(doubt=doubt) if self.story.guess and not is_settled else None

    def _named(self) -> list[Path]:
        return named_paths(self.claim, self.symptom)

    def _reported(self) -> list[Change]:
        return [
            it
            for it in self.symptom.changes
            if it.resource in (None, *self._targets) and it.action in ("update", "replace")
        ]

    def _noise(self) -> set[Path]:
        controls = self._indexes("control", "plan")
        return {it.path for index in controls for change in self._changes(index) for it in change.differences}
