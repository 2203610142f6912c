"""The control for all that a proposer chose: the symptom must stay when that is taken back."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fixtures import fixtures_for
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.reproduce.vetting.origins import Departs, Departure, Origins

MOST_UNDONE = 8  # one at a time, each with a run


@dataclass(frozen=True)
class Undone:
    cause: Departure | None = None  # without which the symptom is gone
    untested: list[Departure] = field(default_factory=list)  # the run cannot do without them


@dataclass(frozen=True)
class Undoing:
    hit: Outcome
    origins: Origins
    run: Callable[[Proposal], Outcome]

    def of(self, departures: list[Departure]) -> Undone:
        """Takes the departures back: all at once, and else in turn, so that two causes cannot cover for each other."""
        todo = [it for it in departures if it.undo or it.what.kind == Departs.FILES]
        untested = [it for it in departures if it not in todo]
        if not todo or (everything := self._without(todo)).hits:
            return Undone(untested=untested)
        undone: list[Departure] = []
        for departure in todo[:MOST_UNDONE]:
            outcome = everything if [*undone, departure] == todo else self._without([*undone, departure])
            if outcome.hits:
                undone.append(departure)
            elif self._is_gone(outcome):
                return Undone(departure)
        left = [it for it in todo if it not in undone]
        return Undone(left[0]) if self._is_gone(everything) else Undone(untested=[*left, *untested])

    def _is_gone(self, outcome: Outcome) -> bool:
        return outcome.observation.clean or len(outcome.observation.steps) > len(self.hit.observation.steps)

    def _without(self, departures: list[Departure]) -> Outcome:
        """In each configuration that departs in that very way."""
        proposal, wanted = deepcopy(self.hit.proposal), set(map(_key, departures))
        for draft in proposal.drafts.values():
            self._undo(draft, [it for it in self.origins.departures(draft) if _key(it) in wanted])
        return self.run(proposal)

    def _undo(self, draft: Draft, departures: list[Departure]) -> None:
        draft.edit([it.undo for it in departures if it.undo])
        theirs = () if any(it.what.kind == Departs.FILES for it in departures) else draft.fixtures
        named = fixtures_for(draft.items, draft.profile, self.origins.claim.fixtures)
        draft.fixtures = tuple({it.path: it for it in (*named, *self.origins.files_for(draft), *theirs)}.values())


def _key(departure: Departure) -> object:
    return departure.what, departure.item.value if departure.item else ""
