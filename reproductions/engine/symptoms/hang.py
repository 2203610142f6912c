"""A command does not end. Only a provider that spins or blocks all by itself can be seen to hang in a sandbox."""

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

from reproductions.engine.drafts.prepare import required_lines
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.assumed_values import default_behind
from reproductions.engine.judges.base import Judge, Judgement, plan_and_apply_as_tests
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.observation import Stall
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.model.statements import Wording
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.references import sources_behind
from reproductions.engine.terraform.hcl.tree import Edit, Item, removal, walk

_WAITS = re.compile(r"duration|timeout|delay|wait|sleep|interval|retr[yi]")
_WITHIN = {"validate": ("plan", "apply"), "plan": ("apply",)}  # the commands that begin by doing the same


class Weaker(Wording):
    MAY_BE_SLOW = "tfrepro stopped the provider after {:g} s, while it was still computing, so it may only be slow"


class Hang(Judge):
    noun = "a command that does not end"
    looked_for = "a command that does not end"
    in_a_reply = "{} does not finish"
    needs_stored_values = is_watched = True

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        """Never, since Terraform prints the same lines whatever it waits for."""
        return False

    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        return plan_and_apply_as_tests(plan, is_applied)

    @staticmethod
    def watching(scenario: Scenario, symptom: Symptom) -> Scenario:
        if scenario.replayed:
            raise BadInput("A hang cannot be looked for in a replay. Run the steps without the debug log.")
        return replace(scenario, may_hang=True)

    @staticmethod
    def control_doubt(hit: Outcome, schema: Schema, run: Callable[[Proposal], Outcome]) -> Doubt | None:
        return None if any(run(it).is_absent for it in _plainer(hit.proposal, schema)) else Unproven.NO_END()

    def judgement(self) -> Judgement:
        step, stall = self._last_step, self.observation.last.stall
        if not stall or stall.kind == "retried":
            return Judgement(is_absent=self.observation.clean)
        if doubt := self._the_sandboxes_part(stall) or self._another_hang(stall):
            return Judgement(doubt=doubt)
        doing = "computed for" if stall.kind == "spun" else "did nothing for"
        place = f" on {stall.addresses[0]}" if stall.addresses else ""
        hit = Hit(f"{step.action} did not end. The provider {doing} {stall.seconds:g} s{place}.")
        return Judgement([hit], supplied=Weaker.MAY_BE_SLOW(stall.seconds) if stall.kind == "spun" else None)

    def absence_doubt(self) -> Doubt | None:
        """Always a doubt: a hang can be a race, or grow with sizes that the report does not give."""
        return NeedsApi.ENDED() if self.proposal.profile.needs_api else Unproven.ENDED()

    def _stuck(self, stall: Stall) -> list[Item]:
        """The resources that it may be stuck on. That is all of them in a validate or plan, which names none."""
        addresses = {it.partition("[")[0] for it in stall.addresses}
        blocks = self.proposal.drafts[self._last_step.configuration].items
        return [it for it in blocks if it.resource and (it.address in addresses or not addresses)]

    def _the_sandboxes_part(self, stall: Stall) -> Doubt | None:
        step, result = self._last_step, self.observation.last
        draft, stuck = self.proposal.drafts[step.configuration], self._stuck(stall)
        if self.scenario.is_synthetic or (self.scenario.emulated and result.calls):
            return NeedsApi.ANSWERS()
        if self.observation.refused_calls:
            return NeedsApi.REFUSED_CALL(self.observation.refused_calls[-1])
        if stall.reached_out:
            return Unproven.REACHED_OUT(step.action)
        for item in (it for it in walk(stuck) if it.path):
            # Reading a device can take for ever.
            texts = [item.text, *(it.text for it in sources_behind(item, draft.items))]
            if (stall.kind == "blocked" and _WAITS.search(item.key)) or any("/dev/" in it for it in texts):
                return Unproven.ASKED_TO_WAIT(step.action, item.key)
            if not item.is_block and draft.invented_behind(item):
                return Unproven.PLACEHOLDER(item.key)
        return Unproven.SANDBOX() if draft.fixtures and not draft.as_written else None

    def _another_hang(self, stall: Stall) -> Doubt | None:
        step, draft = self._last_step, self.proposal.drafts[self._last_step.configuration]
        said = [*self.claim.failing_commands, *filter(None, [self.symptom.stage])]
        if said and not {step.action, *_WITHIN.get(step.action, ())} & set(said):
            return Unproven.OTHER_COMMAND(step.action, said[0])
        blamed = self._blamed or {it.address for it in draft.subjects}
        stuck = [it for it in self._stuck(stall) if it.address in blamed]
        if not stuck or step.release or step.elsewhere or step.role == "contrast":
            return Unproven.STUCK_ELSEWHERE(step.action)
        return self.proposal.guess or default_behind(stuck, draft, self.claim)


def _plainer(proposal: Proposal, schema: Schema) -> list[Proposal]:
    """The same steps with only the required arguments: first with the reporter's values, and then with ours."""
    theirs, ours = deepcopy(proposal), deepcopy(proposal)
    for draft in theirs.drafts.values():
        draft.edit([removal(it, "control") for block in draft.subjects for it in _optional(block, schema)])
    for draft in ours.drafts.values():
        edits = []
        for block in draft.subjects:
            counted = [it.text for it in block.children if it.name in ("count", "for_each")]
            lines = required_lines(draft, schemas.inside(schema, block) or {}, set(), block.place)
            edits.append(Edit(block.value_start, block.end, "\n".join(["{", *counted, *lines, "}"])))
        draft.edit(edits)
    return [theirs, ours] if theirs.tested.text != proposal.tested.text else [ours]


def _optional(block: Item, schema: Schema) -> list[Item]:
    described = schemas.inside(schema, block) or {}
    known = described.get("attributes", {}) | described.get("block_types", {})
    own = (it for it in block.children if it.key in known)
    return [it for it in own if not (known[it.key].get("required") or known[it.key].get("min_items"))]
