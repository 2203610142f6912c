"""What the symptoms share in which a command fails."""

import re
from dataclasses import replace
from itertools import product

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.missing import says_not_found
from reproductions.engine.judges import absence, assumed_values
from reproductions.engine.judges.base import Judge, Judgement
from reproductions.engine.judges.refused import RequestJudge
from reproductions.engine.judges.state_hints import is_undecodable
from reproductions.engine.model.claim import Claim, SymptomKind
from reproductions.engine.model.doubts import Doubt, NeedsApi, NeedsReporter, Unproven
from reproductions.engine.model.scenario import Step
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.consistency import Inconsistency, inconsistency_in
from reproductions.engine.terraform.defects import is_a_defect
from reproductions.engine.terraform.error_match import Hit, hits, is_quoted_to_its_end, resource_of
from reproductions.engine.terraform.hcl.tree import item_at
from reproductions.engine.terraform.messages import is_about_presence, is_from_validator, refusal_in
from reproductions.engine.terraform.names import resolve


class FailureJudge(Judge):
    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        again = replace(plan, fixtures=())
        return plan, replace(again, action="apply"), again

    def judgement(self) -> Judgement:
        found = self._by_what_failed()
        if found.hits or not self.scenario.emulated:
            return found
        run = (self.claim, self.symptom, self.schema, self.proposal, self.scenario, self.observation)
        sent = RequestJudge(*run).judgement()
        return sent if sent.hits or sent.doubt else found

    def _by_what_failed(self) -> Judgement:
        step = self._last_step
        if self.observation.clean or step.release or step.elsewhere or step.role == "contrast":
            return Judgement(is_absent=self.observation.clean)
        doubts = {hit: self._doubt_about(hit) for hit in self._matches()}
        sound = [hit for hit, doubt in doubts.items() if not doubt]
        return Judgement(sound) if sound else Judgement(doubt=next(iter(doubts.values()), None))

    def absence_doubt(self) -> Doubt | None:
        if not self.scenario.has_state:
            return self._needs_an_apply() or self._first_plan_doubt()
        if is_undecodable(self.symptom) and self.scenario.is_synthetic and not self.claim.recorded:
            return NeedsReporter.STATE()
        if self.proposal.profile.needs_api:
            return self._rests_on_the_api()
        if (doubt := absence.in_the_steps(self.claim, self.proposal)) or self.proposal.is_fixed:
            return doubt
        if not (self.symptom.errors or self.symptom.panic):
            return Unproven.NO_MESSAGE()
        if not self.symptom.stage:
            return Unproven.NO_COMMAND()
        is_only_applied = not (self.claim.history or self.claim.tampering)
        return Unproven.NEEDS_STATE() if self.symptom.needs_history and is_only_applied else None

    def obstacle(self) -> Doubt:
        can_be_applied = self.scenario.has_state or self.proposal.profile.stand_in
        found = (None if can_be_applied else self._needs_an_apply()) or super().obstacle()
        is_unquoted = self.symptom.kind == SymptomKind.ERROR and not self.symptom.errors
        if found.kind == Unproven.OTHER_ERROR and is_unquoted and self.observation.last.began:
            return Unproven.NOT_COMPARED_ERROR(one_line(self.observation.last.errors[0].message)[:400])
        if found.kind == Unproven.OTHER_CRASH and self.symptom.kind == SymptomKind.CRASH and not self.symptom.panic:
            return Unproven.NOT_COMPARED_CRASH(*found.details)
        return found

    def _matches(self) -> list[Hit]:
        last, stand_in = self.observation.last, self._stand_in
        pairs = product(last.errors, self.symptom.errors) if stand_in else ()
        printed = {stand_in.as_reported(it, theirs, self.scenario): it for it, theirs in pairs if stand_in}
        printed |= {it: it for it in last.errors}
        found = hits(self.symptom, replace(last, errors=tuple(printed)), self.proposal.targets, self.scenario.has_state)
        return [
            replace(it, error=printed[it.error], evidence=printed[it.error].message) if it.error else it for it in found
        ]

    def _first_plan_doubt(self) -> Doubt | None:
        return absence.in_a_first_plan(self.claim, self.symptom, self.proposal.tested, self.observation)

    def _needs_an_apply(self) -> Doubt | None:
        is_of_an_apply = self.symptom.comes_from_an_apply
        return NeedsApi.OF_AN_APPLY() if is_of_an_apply and self.proposal.profile.needs_api else None

    def _doubt_about(self, hit: Hit) -> Doubt | None:
        draft = self.proposal.drafts[self._last_step.configuration]
        doubt = self._our_doing(hit, draft) or self._elsewhere(hit) or self._on_another_type(hit)
        if doubt or not self._stand_in:
            return doubt
        if hit.error and (broken := inconsistency_in(hit.error)) and _mixes_up_empty_and_null(broken):
            return None
        return self._stand_in.failure_doubt(self.symptom, hit, self.observation.steps)

    def _our_doing(self, hit: Hit, draft: Draft) -> Doubt | None:
        if hit.error and hit.reported and is_a_defect(hit.error):
            return None  # it is wrong for any configuration
        if hit.error and self.scenario.emulated and self._stand_in and draft.profile.is_api_error(hit.error.message):
            return self._doubt_about_a_refusal(hit, draft)
        if draft.partial and _may_be_another_refusal(hit):
            return Unproven.CUT_SHORT()
        doubt = assumed_values.doubt_about(hit, draft, self.claim) or self._half_an_edit(hit)
        return doubt or self._on_a_default(hit, draft)

    def _doubt_about_a_refusal(self, hit: Hit, draft: Draft) -> Doubt | None:
        """The doubt, unless the stand-in refused the reporter's own values.

        It starts empty, so "not found" never counts.
        """
        assert hit.error and self._stand_in
        error, is_real = hit.error, self._stand_in.method == "server" and is_quoted_to_its_end(hit)
        is_theirs = assumed_values.is_all_theirs(draft) or self._stand_in.is_about_the_type(error)
        is_theirs |= is_real and assumed_values.is_only_about_theirs(error, draft)
        is_refused = any(call.status >= 400 for call in self.observation.last.calls)
        is_sound = is_theirs and is_refused and not says_not_found(error.message)
        return None if is_sound else NeedsApi.API_ERROR(one_line(error.message)[:300])

    def _on_a_default(self, hit: Hit, draft: Draft) -> Doubt | None:
        """The doubt, if the failure depends on a variable's default and its output does not vouch for the value."""
        refusal = hit.reported and refusal_in(hit.reported)
        is_a_bug = self.is_quoted(self.symptom) and not hit.error
        if is_a_bug or (refusal and refusal.value is not None) or self._last_step.action == "validate":
            return None
        items = assumed_values.involved(draft, hit.error) if hit.error else []
        return assumed_values.default_behind(items or draft.subjects, draft, self.claim)

    def _elsewhere(self, hit: Hit) -> Doubt | None:
        """The doubt, if the error is on another resource than the report blames."""
        if not (hit.error and self._blamed):
            return None
        blocks = [it for it in self.proposal.drafts[self._last_step.configuration].items if it.resource]
        item = item_at(blocks, hit.error.line) if hit.error.line else None
        words = {word.rstrip(",.:").partition("[")[0] for word in hit.error.message.split()}
        places = {item.address} if item else words & {block.address for block in blocks}
        return Unproven.OTHER_RESOURCE(min(self._blamed), min(places)) if places and not places & self._blamed else None

    def _on_another_type(self, hit: Hit) -> Doubt | None:
        """The doubt, if the pasted error has no address and ours is on a type that the title does not name."""
        if (
            not (hit.error and hit.error.resource and hit.reported)
            or resource_of(hit.reported)
            or is_a_defect(hit.error)
        ):
            return None
        in_title = (it for it in self.claim.mentions if it.in_title)
        titled = resolve(in_title, (it.rpartition(".")[2] for it in self.claim.resources))
        is_another = titled and hit.error.resource.rpartition(".")[2] not in titled
        return Unproven.OTHER_RESOURCE(titled[0], hit.error.resource) if is_another else None

    def _half_an_edit(self, hit: Hit) -> Doubt | None:
        edited = {name for at in self._indexes("test", "plan") for path in self._edited_before(at) for name in path}
        if not (edited and hit.error) or inconsistency_in(hit.error):
            return None
        told = [mention for event in self.claim.edits if event.is_listed for mention in event.mentions]
        unedited = (it.key for it in self._items(self._last_step) if not it.is_block and it.key not in edited)
        return next(map(Unproven.HALF_AN_EDIT, resolve(told, unedited)), None)


def _mixes_up_empty_and_null(broken: Inconsistency) -> bool:
    """Whether one side is null and the other empty. That is the provider's to keep, whatever the API answers."""
    sides = broken.how.partition(", but now ")[::2]
    return all(re.fullmatch(r'(?:was )?(?:null|cty\.\w+Empty\(.*\)|cty\.StringVal\(""\))', it) for it in sides)


def _may_be_another_refusal(hit: Hit) -> bool:
    """Whether the provider's own error is quoted without its end, which alone says what was refused."""
    is_its_own = hit.error and not (is_from_validator(hit.error) or is_about_presence(hit.error))
    return bool(is_its_own) and not is_quoted_to_its_end(hit)
