"""A plan has a change although the configuration is as it was applied."""

from dataclasses import replace

from reproductions.engine.judges.base import Judgement
from reproductions.engine.judges.unwanted import UnwantedJudge
from reproductions.engine.judges.wrong_plan import applied_and_planned
from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim, Cue, Symptom
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.printed import Change, Path
from reproductions.engine.model.scenario import Step
from reproductions.engine.model.statements import Wording
from reproductions.engine.terraform.changes import is_empty, is_related_to_any
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.literals import holds
from reproductions.engine.terraform.hcl.references import sources_behind
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.plan_match import is_among
from reproductions.engine.terraform.value_match import is_distinctive


class Weaker(Wording):
    ON_A_NEIGHBOUR = "the diff is on {}, which keeps taking away what the report's resource sets"
    UNREAD = "the diff comes with nothing edited, and the report's step “{}” was not run"
    MADE_UP = "{} is made up"


class PerpetualDiff(UnwantedJudge):
    noun = "a diff with nothing edited"
    looked_for = "a change that is still planned after it was applied"
    in_a_reply = "{} shows a change although the configuration is unchanged"
    needs_stored_values = True
    actions = ("update", "replace")

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return any(change.differences or change.forced_by for change in symptom.changes)

    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        apply, again = applied_and_planned(plan)
        first = (plan,) if is_applied else (replace(apply, fixtures=plan.fixtures), again)
        return (*first, apply, again) if Cue.RECURS in claim.cues or Cue.EDIT_APPLIED in claim.cues else first

    def _tested_plans(self) -> Judgement:
        found = super()._tested_plans()
        is_open = not (found.hits or found.doubt or self.is_quoted(self.symptom) or self._names_an_attribute)
        if found.hits and not self.is_quoted(self.symptom):
            return replace(found, supplied=self._weakness())
        return (self._undone() if is_open else None) or found

    def _weakness(self) -> Assumption | None:
        """Why a hit on a real server is only likely: a step of the report was not run, or an object is made up."""
        if not (self._stand_in and self._stand_in.method == "server"):
            return None
        is_only_applied = len(self.scenario.configurations) == 1 and self._is_only_applied
        if self.claim.unread_steps:
            return Weaker.UNREAD(self.claim.unread_steps[0]) if is_only_applied else None
        made_up = self._stand_in.made_up_objects(self.scenario)
        return Weaker.MADE_UP(made_up) if made_up else None

    @property
    def _is_only_applied(self) -> bool:
        first, *later = self.scenario.steps
        is_plain = all(it.action in ("apply", "plan") and not (it.elsewhere or it.fixtures) for it in later)
        return is_plain and first.action == "apply" and not first.release

    @property
    def _names_an_attribute(self) -> bool:
        paths = (it.path for it in walk(self.proposal.tested.subjects) if it.path)
        return bool(self.symptom.attributes) or any(map(self._is_named, paths))

    def _undone(self) -> Judgement | None:
        """A hit on a neighbour that keeps removing what the resource sets, as inline rules remove a separate rule."""
        draft, plans = self.proposal.tested, self._indexes("test", "plan")
        if self._edited_before(plans[0]) or not all(self.observation.steps[at].changes for at in plans):
            return None
        sources = [it for subject in draft.subjects for it in sources_behind(subject, draft.items)]
        own = "\n".join(it.text for it in [*draft.subjects, *(it for it in sources if it.name != "resource")])
        neighbours = {it.address: it.text for it in sources if it.resource and it.address not in draft.companions}
        for change in (it for it in self.observation.steps[plans[0]].changes if it.block in neighbours):
            gone = {it.before or "": it.path for it in change.differences if is_empty(it.after)}
            taken = [
                path
                for value, path in gone.items()
                if is_distinctive(value) and holds(own, value) and not holds(neighbours[change.block], value)
            ]
            if taken and change.action == "update":
                return Judgement([Hit(str(change), paths=tuple(taken))], supplied=Weaker.ON_A_NEIGHBOUR(change.block))
        return None

    def _matching(self, change: Change, edited: list[Path]) -> list[Path]:
        pasted = [it for theirs in self._reported() for it in theirs.differences]
        seen = [it.path for it in change.differences if not pasted or is_among(it, pasted)]
        if pasted and not self.symptom.attributes:
            return seen
        # With no stray diffs, a report that names no attribute can only mean the diff that there is.
        means_any = self._is_real and not self._names_an_attribute
        return [path for path in seen if self._is_named(path)] or (seen if means_any else [])

    def _why_ordinary(self, arguments: list[Item], index: int, edited: list[Path]) -> Doubt | None:
        if arguments and () not in edited and all(is_related_to_any(it.path, edited) for it in arguments):
            return Unproven.NOT_APPLIED(arguments[0].key)
        # A server can spell our value in its own way, and nothing says that this is the diff that the report means.
        is_any_diff = self._stand_in and not (self.is_quoted(self.symptom) or self._names_an_attribute)
        draft = self.proposal.drafts[self.scenario.steps[index].configuration]
        if is_any_diff and arguments and all(map(draft.invented_behind, arguments)):
            return Unproven.PLACEHOLDER(arguments[0].key)
        return super()._why_ordinary(arguments, index, edited)
