"""A plan that lacks what it should show."""

import re

from reproductions.engine.judges.base import Judge, Judgement, api_doubt
from reproductions.engine.model.printed import Change
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.changes import is_empty
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.plan_match import matches


class MissingJudge(Judge):
    def judgement(self) -> Judgement:
        return self._unfit() or self._missing(self._indexes("test", "plan")[-1])

    def _missing(self, index: int) -> Judgement:
        step, noise, edited = self.scenario.steps[index], self._noise(), self._edited_before(index)
        planned = [
            it for it in self._changes(index) if it.action != "update" or {d.path for d in it.differences} - noise
        ]
        if planned:
            return self._stale(planned, index) or Judgement(is_absent=True)
        outside = [self._step(at) for at in range(index) if self.scenario.steps[at].elsewhere]
        if not (edited or outside or any(it.fixtures for it in self.scenario.steps[1 : index + 1])):
            return Judgement(doubt="nothing was changed, so that an empty plan is right")
        if any(
            change.resource in self._targets
            for it, result in outside
            if it.action == "apply"
            for change in result.changes
        ):
            return api_doubt("the change that was made outside Terraform did not take")
        if any(matches(edited, path) for path in noise):
            return api_doubt("the emulator does not keep the edited value")
        contrasts = [it for at in self._indexes("contrast", "plan") for it in self._changes(at)]
        if not any(it.action != "update" or {d.path for d in it.differences} - noise for it in contrasts):
            return Judgement(doubt="no contrast edit showed a diff, so that an empty plan proves nothing")
        ignoring = " ".join(it.value for it in self._items(step) if it.key == "ignore_changes")
        if any(path and re.search(rf"\b(?:all|{re.escape(path[0])})\b", ignoring) for path in edited):
            return Judgement(doubt="the edited argument is under ignore_changes")
        if guessed := self._guessed():
            return guessed
        resources = self.story.drafts[step.configuration].targets
        invented = [it for result in self.observation.steps for it in result.invented]
        if ours := next(
            (p for p in edited for r in resources if any((r, *p)[: len(it)] == it for it in invented)), None
        ):
            return api_doubt(f"the earlier value of {'.'.join(ours)} is ours, where the API may have given another")
        return Judgement(
            [
                Hit(
                    f"No changes are planned. The contrast edit does show:\n{contrasts[0]}",
                    paths=tuple(filter(None, edited)),
                )
            ]
        )

    def _stale(self, planned: list[Change], index: int) -> Judgement | None:
        """The plan says that an attribute stays, and the apply then changes it."""
        shown = {(change.address, it.path[0]) for change in planned for it in change.differences}
        updated = {change.address for change in planned if change.action == "update"}
        for change in (it for at in self._indexes("test", "apply") if at > index for it in self._changes(at)):
            attributes = (schemas.of_resource(self.schema, change.resource or "") or {}).get("attributes", {})
            for it in change.differences if change.address in updated else ():
                is_output = attributes.get(it.path[0], {}).get("computed") and not is_empty(it.before)
                if is_output and (change.address, it.path[0]) not in shown and it.path[:1] in self._named():
                    return Judgement(
                        [
                            Hit(
                                f"The plan leaves {it.path[0]} as it is, and the apply changes it:\n{it}",
                                paths=(it.path,),
                            )
                        ]
                    )
        return None
