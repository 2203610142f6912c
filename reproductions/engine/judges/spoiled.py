"""A run in which an answer was spoiled. Most faults break something, so only the very failure that is quoted counts."""

from dataclasses import dataclass, replace

from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.base import Judge, Judgement
from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.spoil import Spoil
from reproductions.engine.model.statements import Wording
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.decoding import undecoded_in
from reproductions.engine.terraform.error_match import Hit, hits, top_frame


class NotByTheFault(Wording):
    OTHER_SYMPTOM = (
        "only a panic with a stack trace, or an error in decoding a field, can be shown by altering an API answer"
    )
    NOT_REACHED = "the provider never asked for the altered API answer, with {}"
    OTHERWISE = "with {}, it failed, but not as reported: {}"
    SEVERAL = "more than one API answer was altered"
    CONTROL = "the same steps also fail with no API answer altered"
    OTHER_LINE = "with {}, it crashed at {}, and the report has {}"
    NO_LINE = "with {}, it crashed in the reported function, but the line cannot be compared and others crash there too"


def can_come_from_an_answer(symptom: Symptom) -> bool:
    if symptom.panic:
        return bool(top_frame(symptom.panic))
    return symptom.is_failure and any(map(undecoded_in, symptom.errors))


def faults_in(scenario: Scenario, observation: Observation) -> list[Spoil]:
    """Those of the steps that were run."""
    steps = scenario.steps[: len(observation.steps)]
    return [it.spoil for it in steps if it.spoil]


def without_faults(proposal: Proposal) -> Proposal:
    """The proposal with no fault in its answers. A made-up answer stays, as nothing could be read without it."""

    def kept(spoil: Spoil | None) -> Spoil | None:
        return Spoil(spoil.call, "none", made_up=spoil.made_up) if spoil and spoil.made_up else None

    return replace(proposal, steps=tuple(replace(it, spoil=kept(it.spoil)) for it in proposal.steps))


@dataclass(frozen=True)
class SpoiledJudge(Judge):
    def judgement(self) -> Judgement:
        if not can_come_from_an_answer(self.symptom):
            return Judgement(doubt=NotByTheFault.OTHER_SYMPTOM())
        spoil = faults_in(self.scenario, self.observation)[-1]
        results = zip(self.scenario.steps, self.observation.steps, strict=False)
        was_given = any(call.spoiled for step, result in results if step.spoil == spoil for call in result.calls)
        found = self._matches(spoil) if self._last_step.spoil else []
        if (found or self.observation.clean) and not was_given:
            return Judgement(doubt=NotByTheFault.NOT_REACHED(spoil))
        if found and not spoil.is_a_fault:
            return Judgement(doubt=NeedsApi.ERROR_ON_ANSWER("made-up API", spoil.call))
        if found and sum(bool(it.spoil) for it in self.scenario.steps) > 1:
            return Judgement(doubt=NotByTheFault.SEVERAL())
        return Judgement(found, is_absent=self.observation.clean)

    def absence_doubt(self) -> Doubt:
        return NeedsApi.ANSWERS()

    def obstacle(self) -> Doubt:
        step, spoil = self.observation.last, self._last_step.spoil
        cause = step.panic.message if step.panic else step.errors[0].message if step.errors else step.log
        return NotByTheFault.OTHERWISE(spoil, one_line(cause)[:300]) if spoil else super().obstacle()

    def _matches(self, spoil: Spoil) -> list[Hit]:
        step, targets = self.observation.last, self.proposal.targets
        if self.symptom.panic:
            return hits(self.symptom, step, targets, True)
        if spoil.kind == "fail":
            return []
        named = {it: field for it in self.symptom.errors if (field := undecoded_in(it))}
        return hits(replace(self.symptom, errors=tuple(named)), step, targets) or [
            Hit(seen.message, seen, reported)
            for reported, field in named.items()
            for seen in step.errors
            if field.words and undecoded_in(seen) == field and seen.resource in targets
            if reported.resource in (None, seen.resource)
        ]
