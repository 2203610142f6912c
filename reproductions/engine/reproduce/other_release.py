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
from reproductions.engine.judges.rewording import is_reworded
from reproductions.engine.judges.spoiled import without_faults
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.doubts import Doubt, Unproven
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
        """Arguments come and go between releases. One that is beside the symptom need not block the comparison."""
        found = self._unchanged()
        assert found.outcome
        # A later step that is blocked could have shown it, so that is cleared if it can be.
        is_worth_adapting = _is_blocked(found.outcome) and (found.doubt or self._went_further(found.outcome))
        return replace((self._adapted() if is_worth_adapting else None) or found, has_a_baseline=True)

    def _unchanged(self) -> Evidence:
        hit, name, was = self.hit, self.name, self.baseline.toolchain.provider_version
        outcome = self.other.repeat(hit.proposal)

        def untested(doubt: Doubt, speaking: Outcome = outcome) -> Evidence:
            return Evidence.of(speaking, Found.UNTESTED(was, name, doubt), doubt=doubt)

        def gone(*account: Statement) -> Evidence:
            return Evidence.of(outcome, *account, is_absent=True)

        if not outcome.doubt and (changed := newly_changed_requests(hit, outcome)):
            return untested(Unproven.NEW_REQUEST("; ".join(changed[:5])))
        if outcome.is_a_request and outcome.errors_shown >= hit.errors_shown:
            return Evidence.of(outcome, Found.ALSO_SENDS(was, name, outcome.hits[0].sent), is_shown=True)
        if outcome.errors_shown >= hit.errors_shown:
            replays_no_write = hit.scenario.replayed and hit.scenario.is_synthetic and any(it.paths for it in hit.hits)
            limits = [Limit.STORED_BY_THE_OLD()] if replays_no_write else []
            return Evidence.of(outcome, Found.ALSO(was, name), *limits, is_shown=True)
        if outcome.hits:
            return untested(
                Unproven.SOME_REMAIN(next(it.message for it in hit.errors_shown - outcome.errors_shown if it)[:300])
            )
        if (ignored := self.ignored_settings()) and not self._without(ignored, _settings).hits:
            return untested(Unproven.LACKS_SETTING(ignored[0]))
        if outcome.is_absent and hit.is_a_request:
            return gone(Found.NO_LONGER_SENDS(was, name))
        if self._bears_the_fault(outcome):
            return gone(Found.BEARS_IT(was, name, one_line(outcome.output)[:400]))
        if outcome.is_absent:
            is_only_planned, needs_api = (
                not (hit.scenario.has_state or hit.scenario.replayed),
                hit.draft.profile.needs_api,
            )
            if is_only_planned and not needs_api and (later := self._refused_at_apply()):
                return untested(Unproven.FAILS_LATER(hit.method, later.output[:400]), later)
            return gone(
                Found.GONE(hit.method, was, name), *([Found.ONLY_PLANNED()] if is_only_planned and needs_api else [])
            )
        if self.other.symptom.is_failure and self._went_further(outcome) and not outcome.may_be_the_symptom:
            return gone(Found.PASSED(hit.last_step.action, was, name, outcome.cause))
        if self._is_now_refused(outcome):
            return gone(Found.REFUSED(was, name, outcome.output[:400]))
        claim = self.other.claim
        if is_reworded(hit, outcome, claim) and is_reworded(hit, self.other.repeat(hit.proposal), claim):
            return Evidence.of(outcome, Found.REWORDED(name, one_line(outcome.output)[:400]), is_shown=True)
        return untested(outcome.doubt or outcome.cause or Unproven.NO_TEST())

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
        """An error is a right way to take an answer that is wrong."""
        last = outcome.observation.last
        is_orderly = last.errors and not (last.panic or outcome.doubt) and any(it.spoiled for it in last.calls)
        if not (outcome.fault and self.other.symptom.panic and is_orderly):
            return False
        return self.other.run(without_faults(outcome.proposal)).observation.clean

    def _went_further(self, outcome: Outcome) -> bool:
        return len(outcome.observation.steps) > len(self.hit.observation.steps)

    def _refused_at_apply(self) -> Outcome | None:
        """An apply that fails on the same value. Without a validator, it may only fail later."""
        add_dependencies(draft := deepcopy(self.hit.draft), self.other.schema)
        outcome = self.other.run(
            replace(self.hit.proposal, drafts={FIRST: draft}, steps=(Step("apply"),), is_fixed=False)
        )
        blamed = [it for hit in self.hit.hits if hit.error for it in assumed_values.involved(self.hit.draft, hit.error)]
        words = {it.key for it in blamed} | {it.value for it in blamed if re.fullmatch(r'"[^"]{2,}"', it.value)}
        last = outcome.observation.last
        return outcome if last.panic or any(word in error.message for error in last.errors for word in words) else None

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
