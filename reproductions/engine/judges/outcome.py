"""What came of one proposal."""

from dataclasses import dataclass, field, replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.doubts import Doubt
from reproductions.engine.model.observation import Call, Observation, StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import Method, Scenario, Step
from reproductions.engine.model.spoil import Spoil
from reproductions.engine.stand_ins import stand_in_for
from reproductions.engine.stand_ins.base import StandIn
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.messages import names_in


@dataclass(frozen=True)
class Outcome:
    """Its last run. That has hits, or a doubt, or the symptom is absent, or else the run is blocked."""

    proposal: Proposal
    scenario: Scenario
    assumptions: list[Assumption]
    observation: Observation
    hits: list[Hit] = field(default_factory=list)
    doubt: Doubt | None = None  # why what looks like the symptom does not count
    is_absent: bool = False
    cause: Doubt | None = None  # what blocked the run, or why the absence proves nothing
    is_quoted: bool = False  # the reporter's own output identifies the symptom

    def doubted(self, doubt: Doubt) -> "Outcome":
        return replace(self, hits=[], doubt=doubt, is_absent=False)

    @property
    def draft(self) -> Draft:
        """The draft of the step that failed, or else the one that was tested."""
        return self.proposal.tested if self.observation.clean else self.proposal.drafts[self.last_step.configuration]

    @property
    def stand_in(self) -> StandIn | None:
        return stand_in_for(self.scenario, self.proposal.profile)

    @property
    def method(self) -> Method:
        if self.stand_in and (self.scenario.has_state or self.scenario.replayed):
            return self.stand_in.method
        return self.scenario.method(len(self.observation.steps), self.observation.clean or self.observation.last.began)

    @property
    def fault(self) -> Spoil | None:
        """The fault that was put into the answers of the last step."""
        spoil = self.last_step.spoil
        return spoil if spoil and spoil.is_a_fault else None

    @property
    def is_a_request(self) -> bool:
        return any(hit.sent for hit in self.hits)

    @property
    def errors_shown(self) -> set[Diagnostic | None]:
        """The reported errors that appeared. None stands for a crash or a wrong plan."""
        return {hit.reported for hit in self.hits}

    @property
    def last_step(self) -> Step:
        return self.scenario.steps[len(self.observation.steps) - 1]

    @property
    def failed_at_once(self) -> bool:
        return len(self.observation.steps) == 1 and not self.observation.clean

    @property
    def tested_plan(self) -> StepResult | None:
        """The first tested plan that has changes, or else the last."""
        results = zip(self.scenario.steps, self.observation.steps, strict=False)
        plans = [result for step, result in results if (step.role, step.action) == ("test", "plan")]
        return next((it for it in plans if it.changes), plans[-1]) if plans and self.scenario.has_state else None

    @property
    def replayed_calls(self) -> tuple[Call, ...]:
        """The calls of a replay. Their bodies are left out, since the recording has them."""
        calls = self.observation.calls if self.scenario.replayed else ()
        return tuple(dict.fromkeys(replace(it, request="", answer="") for it in calls))

    @property
    def output(self) -> str:
        """The part of what Terraform printed that matters."""
        step = self.observation.last
        if not self.hits and self.observation.clean and self.tested_plan:
            return "\n".join(map(str, self.tested_plan.changes[:5])) or "No changes are planned."
        last_lines = "\n".join(step.log.split("\n")[-6:])[-2000:]
        printed = [str(step.panic or ""), *(error.message for error in step.errors[:5])]
        return "\n".join(dict.fromkeys([hit.evidence for hit in self.hits] or printed)).strip() or last_lines

    @property
    def may_be_the_symptom(self) -> bool:
        """Whether what blocked the run could be the same bug in other words."""
        step = self.observation.last
        return bool(self.doubt or step.panic or any(names_in(error) & self.draft.on_path for error in step.errors))
