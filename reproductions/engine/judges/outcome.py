"""What came of one draft or story."""

from dataclasses import dataclass, field, replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Story
from reproductions.engine.model.observation import Call, Observation, StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import Method, Scenario, Step
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.messages import names_in


@dataclass(frozen=True)
class Outcome:
    """The last run of it. It is a hit, the symptom is absent, or else it is blocked."""

    draft: Draft  # of the step that failed, or else of the one that was tested
    scenario: Scenario
    assumptions: list[str]
    observation: Observation
    hits: list[Hit] = field(default_factory=list)
    doubt: str | None = None  # why a match with the symptom does not count
    blames_the_api: bool = False  # the doubt is one that only the real API could settle
    is_absent: bool = False
    story: Story | None = None

    @property
    def method(self) -> Method:
        return self.scenario.method(len(self.observation.steps))

    @property
    def errors_shown(self) -> set[Diagnostic | None]:
        """Of those reported. None stands for a crash or a wrong plan."""
        return {hit.reported for hit in self.hits}

    @property
    def last_step(self) -> Step:
        return self.scenario.steps[len(self.observation.steps) - 1]

    @property
    def failed_at_once(self) -> bool:
        return len(self.observation.steps) == 1 and not self.observation.clean

    @property
    def tested_plan(self) -> StepResult | None:
        """The first that found something, or else the last."""
        results = zip(self.scenario.steps, self.observation.steps, strict=False)
        plans = [result for step, result in results if (step.role, step.action) == ("test", "plan")]
        return next((it for it in plans if it.changes), plans[-1]) if plans and self.scenario.has_state else None

    @property
    def replayed_calls(self) -> tuple[Call, ...]:
        """Without their bodies, which the recording has."""
        calls = self.observation.calls if self.scenario.replayed else ()
        return tuple(dict.fromkeys(replace(it, request="", answer="") for it in calls))

    @property
    def evidence(self) -> str:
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

    @property
    def obstacle(self) -> str:
        step = self.observation.last
        if self.doubt and self.scenario.replayed:
            return f"The replay of the debug log does not count: {self.doubt}."
        if self.doubt:
            return f"What appeared does not count: {self.doubt}."
        if step.panic:
            return f"The provider crashed, but not as reported: {step.panic.message}"
        what: str = step.action
        if len(self.scenario.configurations) > 1:
            what += f" of {self.last_step.configuration}" + (f" on {it}" if (it := self.last_step.release) else "")
        if self.observation.clean:
            return "The steps ran, but none of them is a test that could show this symptom."
        if not step.errors:
            return f"{what} failed: {step.log[-300:]}"
        error = step.errors[0]
        place = f" at line {error.line} ({error.code})" if error.line else ""
        return f"{what} failed for another reason{place}: {one_line(error.message)[:400]}"
