"""Runs that were clean, again with one fault in an answer."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace

from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.spoiled import NotByTheFault
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.model.searched import Searched
from reproductions.engine.model.spoil import Spoil
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.search import starts
from reproductions.engine.proposers.search.faults import faults_for, is_named_by, pattern_of, step_of

UNSPOILED_FIRST = 4  # tries on the stand-in. What shows it with no fault of ours is worth more
MOST_IN_PLANS, MOST_IN_APPLIES, PLANS_IN_A_RUN = 48, 12, 8


def among(context: Context, proposals: Iterator[Proposal]) -> Iterator[Proposal]:
    """The search's own proposals, with spoiled ones after the first few and at the end."""
    spoiler, count = _Spoiler(context), 0
    for proposal in proposals:
        yield proposal
        count += proposal.emulated
        last = context.outcomes[-1]
        if proposal.emulated and (count >= UNSPOILED_FIRST or (count == 1 and last.failed_at_once)):
            yield from spoiler.proposals(is_the_end=False)
            context.outcomes.append(last)  # which is where the search looks for it
    yield from spoiler.proposals(is_the_end=True)


@dataclass
class _Spoiler:
    context: Context
    tried: set[Spoil] = field(default_factory=set)
    has_made_one_up: bool = False

    def proposals(self, is_the_end: bool) -> Iterator[Proposal]:
        if not (self._clean or self.has_made_one_up):
            yield from self._looked_up()
        panic, found = self.context.symptom.panic, [it for clean in self._clean for it in self._faults_in(clean)]
        pointed_at = [it for it in found if not panic or is_named_by(panic, it[2])]
        # A function that is named after an object may need a configuration that has one, which may yet come.
        may_wait = panic and "flatten" in " ".join(panic.frames[:3]).lower() and not is_the_end
        found = pointed_at if may_wait else pointed_at + found
        for clean in self._clean:
            own = [(at, spoil) for outcome, at, spoil in found if outcome is clean]
            yield from self._with_each(clean, own[0][0], [it for _, it in own]) if own else ()

    @property
    def _clean(self) -> list[Outcome]:
        outcomes = {id(it): it for it in self.context.outcomes}.values()
        return [
            it
            for it in outcomes
            if it.scenario.emulated and it.observation.clean
            if not any(step.spoil and step.spoil.is_a_fault for step in it.scenario.steps)
        ]

    def _faults_in(self, clean: Outcome) -> list[tuple[Outcome, int, Spoil]]:
        if (at := self._step_of(clean)) is None:
            return []
        step, calls = clean.scenario.steps[at], clean.observation.steps[at].calls
        text, resource = clean.scenario.configurations[step.configuration], min(clean.proposal.targets)
        faults = faults_for(self.context.symptom, resource, calls, text)
        if step.spoil:
            faults = [replace(it, made_up=step.spoil.made_up) for it in faults if it.call == step.spoil.call]
        return [(clean, at, it) for it in faults]

    def _step_of(self, clean: Outcome) -> int | None:
        """The one in which the frames say that it crashed. A plan reads all that an apply does."""
        steps = clean.scenario.steps
        blames_a_lookup = any(it.startswith("data.") for it in starts.types_to_search(self.context)[:1])
        if blames_a_lookup and not any(it.startswith("data.") for it in clean.proposal.targets):
            return None
        last = steps[-1].configuration
        verbs: dict[str, Callable[[Step], bool]] = {
            "Read": lambda it: it.action == "plan" and it.configuration == last,
            "Create": lambda it: it.action == "apply",
            "Update": lambda it: it.action == "apply" and it.configuration != steps[0].configuration,
            "Delete": lambda it: it.action == "destroy",
        }
        fits = verbs[step_of(self.context.symptom.panic)]
        return next((at for at, it in enumerate(steps) if fits(it) and not it.release), None)

    def _with_each(self, clean: Outcome, at: int, faults: list[Spoil]) -> Iterator[Proposal]:
        """The clean run again, with each fault.

        Plans change nothing, so several are made in one run. The one that shows it is then run alone.
        """
        is_a_plan = clean.scenario.steps[at].action == "plan"
        room = (MOST_IN_PLANS if is_a_plan else MOST_IN_APPLIES) - len(self.tried)
        waiting = [it for it in dict.fromkeys(faults) if it not in self.tried][: max(room, 0)]
        while waiting:
            yield _spoiled(clean, at, waiting[: PLANS_IN_A_RUN if is_a_plan else 1])
            outcome = self.context.outcomes[-1]
            if (taken := len(outcome.observation.steps) - at) < 1:
                return
            self.tried.update(waiting[:taken])
            if outcome.doubt == NotByTheFault.SEVERAL():
                yield _spoiled(clean, at, waiting[taken - 1 : taken])
            waiting = waiting[taken:]

    def _looked_up(self) -> Iterator[Proposal]:
        """What the stand-in cannot create can still be looked up, if it can make up the answer."""
        context, self.has_made_one_up = self.context, True
        blamed = (f"data.{it.removeprefix('data.')}" for it in starts.types_to_search(context)[:1])
        draft = next(filter(None, (starts.draft_of(context, it) for it in blamed)), None)
        if not draft or starts.is_ours(draft):
            return
        yield Proposal({FIRST: draft}, (Step("plan"),), Searched.NOTHING_CREATED(), emulated=True)
        alone = context.outcomes[-1]
        failed = [it for it in alone.observation.last.calls if it.status >= 400]
        if failed and alone.stand_in and (answer := alone.stand_in.made_up_answer(alone.observation.last)):
            call = pattern_of(failed[-1].name, alone.scenario.configurations[FIRST])
            yield _spoiled(alone, 0, [Spoil(call, "none", made_up=answer)])


def _spoiled(clean: Outcome, at: int, faults: list[Spoil]) -> Proposal:
    proposal = deepcopy(clean.proposal)
    steps = (replace(proposal.steps[at], role="test", spoil=it) for it in faults)
    note = Searched.SPOILED(faults[0]) if len(faults) == 1 else Searched.EACH_SPOILED(len(faults), faults[0])
    if proposal.note and proposal.steps[0].action != "plan":
        note = Searched.AND_THEN(proposal.note, note)
    return replace(proposal, steps=(*proposal.steps[:at], *steps), note=note)
