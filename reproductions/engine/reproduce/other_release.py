"""What showed the symptom on one release, run on another. A fix check and a bisection both rest on this."""

import re
from collections.abc import Callable, Collection, Iterable
from copy import deepcopy
from dataclasses import dataclass, replace

from reproductions.engine.drafts.dependencies import add_dependencies
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.refused import RequestJudge
from reproductions.engine.judges.rewording import is_reworded
from reproductions.engine.judges.spoiled import without_faults
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.scenario import FIRST, Step
from reproductions.engine.model.statements import Statement
from reproductions.engine.model.text import one_line
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.hcl.tree import Item, removal, walk
from reproductions.engine.terraform.messages import is_unknown_to_schema
from reproductions.engine.terraform.schema import has
from reproductions.engine.verdicts.accounts import Found, Limit
from reproductions.engine.verdicts.evidence import Evidence


@dataclass(frozen=True)
class Comparison:
    hit: Outcome
    baseline: Trial  # that it was a hit on
    other: Trial
    name: str  # of the other release or build

    def evidence(self) -> Evidence:
        """What the other release shows. If an unrelated argument blocks it there, the configuration is adapted."""
        found = self._unchanged()
        assert found.outcome
        # A later step that is blocked could have shown it, so that is cleared if it can be.
        is_worth_adapting = _is_blocked(found.outcome) and (found.doubt or self._went_further(found.outcome))
        return replace((self._adapted() if is_worth_adapting else None) or found, has_a_baseline=True)

    def confirmed_evidence(self) -> Evidence:
        """The evidence, where a clean run must be repeated. A symptom that comes and goes would pass for fixed."""
        afresh = replace(self, other=self.other.on(self.other.toolchain))  # a trial would reuse its clean plan
        if not (first := self.evidence()).is_absent or (second := afresh.evidence()).is_absent:
            return first
        assert second.outcome
        doubt = Unproven.CLEAN_ONLY_ONCE()
        return replace(self._untested(doubt, second.outcome), has_a_baseline=True)

    @property
    def _was(self) -> str:
        return self.baseline.toolchain.provider_version

    def _untested(self, doubt: Doubt, outcome: Outcome) -> Evidence:
        return Evidence.of(outcome, Found.UNTESTED(self._was, self.name, doubt), doubt=doubt)

    def _unchanged(self) -> Evidence:
        """The evidence with the very scenario that was a hit."""
        hit, name, was = self.hit, self.name, self._was
        outcome = self.other.repeat(hit.proposal)
        if not outcome.doubt and (changed := newly_changed_requests(hit, outcome)):
            return self._untested(Unproven.NEW_REQUEST("; ".join(changed[:5])), outcome)
        if outcome.is_a_request and outcome.errors_shown >= hit.errors_shown:
            return Evidence.of(outcome, Found.ALSO_SENDS(was, name, outcome.hits[0].sent), is_shown=True)
        if outcome.errors_shown >= hit.errors_shown:
            replays_no_write = hit.scenario.replayed and hit.scenario.is_synthetic and any(it.paths for it in hit.hits)
            limits = [Limit.STORED_BY_THE_OLD()] if replays_no_write else []
            return Evidence.of(outcome, Found.ALSO(was, name), *limits, is_shown=True)
        if outcome.hits:
            gone = next(it.message for it in hit.errors_shown - outcome.errors_shown if it)
            return self._untested(Unproven.SOME_REMAIN(gone[:300]), outcome)
        if (ignored := self.ignored_settings()) and not self._without(ignored, _settings).hits:
            return self._untested(Unproven.LACKS_SETTING(ignored[0]), outcome)
        if found := self._if_gone(outcome):
            return found
        claim = self.other.claim
        if is_reworded(hit, outcome, claim) and is_reworded(hit, self.other.repeat(hit.proposal), claim):
            return Evidence.of(outcome, Found.REWORDED(name, one_line(outcome.output)[:400]), is_shown=True)
        return self._untested(outcome.doubt or outcome.cause or Unproven.NO_TEST(), outcome)

    def _if_gone(self, outcome: Outcome) -> Evidence | None:
        """The evidence of a run with no hit, if it ran clean or failed in a way that a fix explains."""
        hit, name, was = self.hit, self.name, self._was
        has_passed = self.other.symptom.is_failure and self._went_further(outcome) and not outcome.may_be_the_symptom
        if hit.is_a_request and (outcome.is_absent or has_passed) and not self._shows_the_request(outcome):
            return self._untested(NeedsApi.OTHER_CALLS(), outcome)
        if hit.is_a_request and outcome.is_absent:
            return _gone(outcome, Found.NO_LONGER_SENDS(was, name))
        if self._bears_the_fault(outcome):
            return _gone(outcome, Found.BEARS_IT(was, name, one_line(outcome.output)[:400]))
        if outcome.is_absent:
            return self._of_a_clean_run(outcome)
        if has_passed:
            return _gone(outcome, Found.PASSED(hit.last_step.action, was, name, outcome.cause), is_cut_short=True)
        return _gone(outcome, Found.REFUSED(was, name, outcome.output[:400])) if self._is_now_refused(outcome) else None

    def _of_a_clean_run(self, outcome: Outcome) -> Evidence:
        """Applies what was only planned, if that needs no API. Without a validator, a value may only fail later."""
        hit, gone = self.hit, Found.GONE(self._was, self.name)
        if hit.scenario.has_state or hit.scenario.replayed:
            return _gone(outcome, gone)
        if hit.draft.profile.needs_api:
            return _gone(outcome, gone, Found.ONLY_PLANNED())
        if (applied := self._applied()).observation.clean:
            return _gone(outcome, gone)
        if self._fails_on_the_same_value(applied):
            return self._untested(Unproven.FAILS_LATER(hit.method, applied.output[:400]), applied)
        return _gone(outcome, gone, Found.APPLY_FAILED(one_line(applied.output)[:400]), is_cut_short=True)

    def _shows_the_request(self, outcome: Outcome) -> bool:
        other = self.other
        run = (other.claim, other.symptom, other.schema, outcome.proposal, outcome.scenario, outcome.observation)
        judge = RequestJudge(*run)
        return all(judge.could_have_shown(it) for it in self.hit.errors_shown if it)

    def _adapted(self) -> Evidence | None:
        """The evidence with a repaired configuration. It counts only if that still shows it on the baseline."""
        repaired = self.other.attempt(deepcopy(self.hit.proposal))
        if not repaired.hits:
            if repaired.failed_at_once and _is_blocked(repaired) and not repaired.may_be_the_symptom:
                return None
            repaired = self.baseline.repeat(repaired.proposal)
        if repaired.errors_shown != self.hit.errors_shown or (found := replace(self, hit=repaired)._unchanged()).doubt:
            return None
        return replace(found, account=(*found.account, Found.ADAPTED()))

    def ignored_settings(self) -> list[str]:
        """The provider settings that the other release lacks. Beside an override file, Terraform is silent on them."""
        schema = self.other.runner.schema(self.other.toolchain)
        return [it.key for it in _settings(self.hit.draft) if schema and not has(schema["provider"]["block"], it.key)]

    def _bears_the_fault(self, outcome: Outcome) -> bool:
        """Whether a spoiled answer now gives an ordinary error in place of the crash, which is right."""
        last = outcome.observation.last
        is_orderly = last.errors and not (last.panic or outcome.doubt) and any(it.spoiled for it in last.calls)
        if not (outcome.fault and self.other.symptom.panic and is_orderly):
            return False
        return self.other.run(without_faults(outcome.proposal)).observation.clean

    def _went_further(self, outcome: Outcome) -> bool:
        return len(outcome.observation.steps) > len(self.hit.observation.steps)

    def _applied(self) -> Outcome:
        add_dependencies(draft := deepcopy(self.hit.draft), self.other.schema)
        return self.other.run(replace(self.hit.proposal, drafts={FIRST: draft}, steps=(Step("apply"),), is_fixed=False))

    def _fails_on_the_same_value(self, outcome: Outcome) -> bool:
        blamed = [it for hit in self.hit.hits if hit.error for it in assumed_values.involved(self.hit.draft, hit.error)]
        words = {it.key for it in blamed} | {it.value for it in blamed if re.fullmatch(r'"[^"]{2,}"', it.value)}
        last = outcome.observation.last
        return bool(last.panic) or any(word in error.message for error in last.errors for word in words)

    def _is_now_refused(self, outcome: Outcome) -> bool:
        """Whether the provider now refuses, before any apply, the very value that misbehaved."""
        step, draft, scenario = outcome.observation.last, outcome.draft, self.hit.scenario
        was_refused = self.other.symptom.kind == SymptomKind.ERROR and not (scenario.has_state or scenario.replayed)
        if step.panic or step.began or outcome.doubt or not step.errors or was_refused or outcome.last_step.release:
            return False
        if any(
            it.resource not in draft.targets or is_unknown_to_schema(it) or inconsistency_in(it) for it in step.errors
        ):
            return False
        refused = {it.key for error in step.errors for it in assumed_values.involved(draft, error)} - set(draft.added)
        arguments = (it for it in walk(draft.subjects) if it.key in refused and not it.is_block)
        if not refused or any(map(draft.invented_behind, arguments)):
            return False
        if refused & ({name for hit in self.hit.hits for path in hit.paths for name in path} | draft.on_path):
            return True
        # The report does not say which value it is, so the baseline must be seen to behave without it.
        return self._without(refused, lambda draft: walk(draft.subjects)).is_absent

    def _without(self, names: Collection[str], among: Callable[[Draft], Iterable[Item]]) -> Outcome:
        """The outcome on the baseline, with those arguments taken out."""
        control: Proposal = deepcopy(self.hit.proposal)
        for draft in control.drafts.values():
            draft.edit([removal(item, "control") for item in among(draft) if item.key in names])
        return self.baseline.repeat(control)


def _gone(outcome: Outcome, *account: Statement, is_cut_short: bool = False) -> Evidence:
    return Evidence.of(outcome, *account, is_absent=True, is_cut_short=is_cut_short)


def newly_changed_requests(hit: Outcome, outcome: Outcome) -> list[str]:
    return [it for it in outcome.observation.changed_requests if it not in hit.observation.changed_requests]


def upgraded_from(hit: Outcome) -> str | None:
    """The release that makes its state. No older one can read that."""
    return next((step.release for step in hit.scenario.steps if step.release), None)


def _settings(draft: Draft) -> list[Item]:
    blocks = (block for block in draft.items if block.address == f"provider.{draft.profile.local_name}")
    beside_the_point = {"alias", "version", *draft.profile.settings}
    return [item for block in blocks for item in block.children if item.name not in beside_the_point]


def _is_blocked(outcome: Outcome) -> bool:
    """Whether something in the configuration that could be repaired is in the way."""
    step = outcome.observation.last
    return bool(step.errors) and not (outcome.hits or outcome.doubt or step.began or outcome.draft.as_written)
