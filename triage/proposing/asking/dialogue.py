"""The model proposes, hears what came of it, and tries again. Whoever calls this runs each proposal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reproductions.engine.model.claim import Claim, Need
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.proposers.screening import why_not_run
from triage.proposing.asking import prompts
from triage.proposing.asking.answers import NoAnswer, as_an_answer, scenario_in
from triage.proposing.asking.settings import Endpoint

MOST_TURNS = 3
UNSETTLED = (Verdict.INCONCLUSIVE, Verdict.NEEDS_CLOUD, Verdict.NEEDS_INFORMATION)


@dataclass(frozen=True)
class Turn:
    """One call of the model, and what came of it."""

    scenario: Scenario | None = None
    result: Result | None = None
    fault: str = ""  # why it has no scenario, or that no result
    is_answered: bool = True
    tokens: int = 0

    @property
    def hits(self) -> bool:
        """Whether it showed the symptom, even if its verdict is about another release."""
        return bool(self.result and (self.result.verdict.is_a_hit or self.result.established_on))

    @property
    def summary(self) -> str:
        if not self.result:
            return self.fault
        return "Its proposal showed the symptom." if self.hits else f"Its proposal missed. {self.result.reason}"


def is_unsettled(result: Result) -> bool:
    return result.verdict in UNSETTLED and not result.established_on


def can_be_helped(claim: Claim) -> bool:
    """Whether a scenario would be run at all, and has a symptom to be judged by."""
    return not why_not_run(replace(claim, lacks=tuple(it for it in claim.lacks if it != Need.CONFIGURATION)))


def is_over(turns: Sequence[Turn]) -> bool:
    return len(turns) >= MOST_TURNS or any(it.hits for it in turns)


def next_turn(endpoint: Endpoint, opening: str, earlier: Sequence[Turn], progress: Progress) -> Turn:
    """Asks the model once. The turn has a scenario that is still to be run, or else a fault."""
    from triage.proposing.asking import client

    try:
        answer = client.ask(endpoint, _conversation(opening, earlier), progress)
    except NoAnswer as error:
        return Turn(fault=str(error), is_answered=False)
    try:
        scenario = scenario_in(answer.text)
    except BadInput as error:
        return Turn(fault=f"The model's answer is no scenario. {error}", tokens=answer.tokens)
    if any(it.scenario == scenario for it in earlier):
        return Turn(fault="The model proposed what it had already tried.", tokens=answer.tokens)
    return Turn(scenario, tokens=answer.tokens)


def _conversation(opening: str, turns: Sequence[Turn]) -> list[str]:
    """The messages so far. An answer that was no scenario is left out, since a small model would only repeat it."""
    said = [opening]
    for turn in (it for it in turns if it.is_answered):
        reply = prompts.after_a_miss(turn.result) if turn.result else prompts.after_a_fault(turn.fault)
        if turn.scenario:
            said += [as_an_answer(turn.scenario), reply]
        else:
            said[-1] += f"\n\n{reply}"
    return said
