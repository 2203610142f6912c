"""An error of the real API's cannot be seen on a stand-in, but the request that it refuses can."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.judges.base import Judge, Judgement
from reproductions.engine.judges.refused.blame import Blame, Finding, NotToBlame, Unsure
from reproductions.engine.judges.refused.configured import Configured, is_called
from reproductions.engine.judges.refused.sent import Sent
from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.doubts import Doubt
from reproductions.engine.model.printed import Diagnostic, Path
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.result import Origin
from reproductions.engine.stand_ins.wire import WireText, is_distinctive
from reproductions.engine.terraform.complaints import Complaint, Name, Phase, complaint_in
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.names import words_in


def complaints(symptom: Symptom, profile: Profile) -> dict[Diagnostic, Complaint]:
    """What the API refuses in each reported error. Nothing for a real server, which would refuse it itself."""
    answers = (it for it in symptom.errors if not profile.server and profile.is_api_error(it.message))
    return {it: complaint for it in answers if (complaint := complaint_in(it.message))}


@dataclass(frozen=True)
class RequestJudge(Judge):
    def judgement(self) -> Judgement:
        hits, doubts = [], []
        for error, complaint in complaints(self.symptom, self.proposal.profile).items():
            found = [it for it in self._in_each_step(error, complaint) if it]
            if found and isinstance(first := found[0], Finding):
                hits.append(Hit(first.sent.shown(first.field), reported=error, sent=first.did))
            doubts += [it for it in found if not isinstance(it, Finding)]
        return Judgement(hits) if hits else Judgement(doubt=next(iter(doubts), None))

    def could_have_shown(self, error: Diagnostic) -> bool:
        """Whether the run made the call that the error refuses. A needless update is also fixed by not making it."""
        complaint = complaints(self.symptom, self.proposal.profile).get(error)
        if not complaint or complaint.sort in ("no change", "changed"):
            return True
        if complaint.phases == {"update"} and self._leaves_it_alone():
            return True
        return bool(list(self._in_each_step(error, complaint)))

    def _leaves_it_alone(self) -> bool:
        """Whether the last apply had nothing to change, as after a mere upgrade, and wrote nothing."""
        applies = [at for at, it in enumerate(self.scenario.steps) if it.action == "apply" and not it.elsewhere]
        if len(applies) < 2 or self._edited_before(applies[-1]) or len(self.observation.steps) <= applies[-1]:
            return False
        result = self.observation.steps[applies[-1]]
        return not result.exit_status and all(Sent(it).is_read for it in result.calls)

    def _in_each_step(self, error: Diagnostic, complaint: Complaint) -> Iterator[Finding | Doubt | None]:
        """One answer for each step that made a call which the error may be about."""
        earlier: list[Sent] = []
        for at, (step, result) in enumerate(zip(self.scenario.steps, self.observation.steps, strict=False)):
            calls, blocks = [Sent(it) for it in result.calls], self._blocks(at, error)
            fitting = self._that_may_have_failed(calls, complaint, at, blocks)
            # What came before the last configuration worked for the reporter, or is ours.
            is_the_last = step.configuration == self.scenario.steps[-1].configuration
            if fitting and blocks and is_the_last and not (step.release or step.elsewhere):
                shares = {it: self._share(it, at, blocks, complaint) for it in fitting}
                if own := [it for it in fitting if shares[it] >= 0]:
                    found = self._blame(complaint, at, blocks, own, earlier + calls[: calls.index(own[0])]).finding()
                    yield self._doubt_about(found, at, shares) or found if isinstance(found, Finding) else found
            earlier += calls

    def _doubt_about(self, found: Finding, at: int, shares: dict[Sent, int]) -> Doubt | None:
        name, proposal = found.field.path if found.field else (), self.proposal
        is_our_edit = (proposal.origin in (Origin.RULE, Origin.PROPOSAL) or proposal.guess) and not proposal.is_fixed
        is_a_maintainers = proposal.tested.as_written and not proposal.is_untrusted
        reasons = {
            Unsure.OTHER_RESOURCE: not shares[found.sent],
            Unsure.OUR_UPDATE: name
            and is_our_edit
            and any(it and is_called(it, name) for it in self._edited_before(at)),
            Unsure.MAY_BE_SET: not is_a_maintainers and self._may_be_set_elsewhere(name),
        }
        why = next((it for it, holds in reasons.items() if holds), None)
        return why and NotToBlame.UNSURE(".".join(name) or found.sent.call.name, why())

    def _may_be_set_elsewhere(self, name: Name) -> bool:
        """Whether the thread sets that argument in something that was not run."""
        run = {it.key for draft in self.proposal.drafts.values() for it in walk(draft.items)}
        texts = [*(it.text for it in self.claim.fragments), *(it.code for it in self.symptom.errors)]
        pasted = {it for text in texts for it in re.findall(r"\b(\w{1,80}) *=", text[:50_000])}
        pasted |= {it for it, _ in self.claim.said_values}
        return any(name and is_called((it,), name) for it in pasted - run)

    def _blame(self, complaint: Complaint, at: int, blocks: list[Item], own: list[Sent], earlier: list[Sent]) -> Blame:
        name = self.scenario.steps[at].configuration
        configured = Configured(self.proposal.drafts[name], blocks, self.schema, self.scenario.configurations[name])
        edited = self._edited_before(at) if "update" in self._phases(at, blocks) else None
        is_complete = not self.observation.steps[at].exit_status or own[0].call.name == complaint.operation
        return Blame(complaint, configured, own, earlier, edited, self._is_told(edited or []), is_complete)

    def _is_told(self, edited: list[Path]) -> bool:
        """Whether the steps are the reporter's, or else edit what the report names."""
        proposal = self.proposal
        is_theirs = proposal.origin in (Origin.REPORTER, Origin.MAINTAINER) and not proposal.guess
        is_upgraded = self.claim.tells_of("upgrade") and any(it.release for it in proposal.steps)
        return is_theirs or is_upgraded or proposal.is_fixed or any(it and self._is_named(it) for it in edited)

    def _blocks(self, at: int, error: Diagnostic) -> list[Item]:
        """The resources that the error may be on. With no address, its words say which of several types."""
        blocks = self.proposal.drafts[self.scenario.steps[at].configuration].subjects
        if error.resource:
            blocks = [it for it in blocks if it.resource == error.resource]
            return [it for it in blocks if it.address in self._blamed] or blocks
        fits = [_words_of_type(it, error.message[:200]) for it in blocks]
        return [it for it, fit in zip(blocks, fits, strict=True) if fit == max(fits)]

    def _that_may_have_failed(self, calls: list[Sent], complaint: Complaint, at: int, blocks: list[Item]) -> list[Sent]:
        phases = self._phases(at, blocks)
        if complaint.operation:
            # The calls of some services are known only by their paths.
            calls = [it for it in calls if it.method or it.call.name == complaint.operation]
            if named := [it for it in calls if not it.method and (phases or it.is_read)]:
                return named
        calls = [it for it in calls if complaint.method in ("", it.method)]
        if complaint.phases == {"read"} or re.match("Describe|Get|List", complaint.operation):
            return [it for it in calls if it.is_read] if complaint.sort != "absent" else []
        is_of_an_update = self.claim.edits or self.claim.tells_of("upgrade")
        unsaid = {"update"} if is_of_an_update else {"create"} if complaint.sort == "absent" else {"create", "update"}
        wanted = complaint.phases or (phases if self.proposal.is_fixed else unsaid)
        return [it for it in calls if not it.is_read] if phases & wanted else []

    def _phases(self, at: int, blocks: list[Item]) -> set[Phase]:
        """What the step does to them. An update that nobody asked for may be the stand-in's doing, and is none."""
        *earlier, step = self.scenario.steps[: at + 1]
        if step.action != "apply":
            return {"delete"} if step.action == "destroy" else set()
        if not any(it.action in ("apply", "import") for it in earlier):
            return {"create"}
        planned = self.observation.steps[at - 1].changes if earlier[-1].action == "plan" else ()
        actions = {it.action for it in planned if it.block in {block.address for block in blocks}}
        if actions & {"create", "replace"}:
            return {"create", "delete"} if "replace" in actions else {"create"}
        is_asked_for = self._edited_before(at) or any(it.release or it.action == "import" for it in earlier)
        return {"update"} if is_asked_for else set()

    def _share(self, sent: Sent, at: int, blocks: list[Item], complaint: Complaint) -> int:
        """How much better the call fits those resources than any other that the step may have touched."""
        step, addresses = self.scenario.steps[at], {it.address for it in blocks}
        others = [it for it in self.proposal.drafts[step.configuration].items if it.resource]
        others = [it for it in others if it.address not in addresses]
        if at and step.action == "apply" and self.scenario.steps[at - 1].action == "plan":
            others = [it for it in others if it.address in {it.block for it in self.observation.steps[at - 1].changes}]
        if sent.call.name == complaint.operation:
            others = [it for it in others if it.resource in {block.resource for block in blocks}]
        if not others:
            return 1
        return max(_fit(it, sent) for it in blocks) - max(_fit(it, sent) for it in others)


def _words_of_type(block: Item, text: str) -> int:
    """Those of it that the text has, less those that it lacks."""
    words = {it.removesuffix("s") for it in words_in(text)}
    return sum(1 if it.removesuffix("s") in words else -1 for it in words_in(block.labels[0])[1:])


def _fit(block: Item, sent: Sent) -> int:
    """How well the call fits the resource: by its type's words in the call's name, and its values in the request."""
    wire, arguments = WireText.of([sent.call.request]), [it for it in walk([block]) if not it.is_block]
    values = {it for argument in arguments for it in re.findall(r'"([^"$]+)"', argument.value) if is_distinctive(it)}
    names = {it.key for it in arguments if wire.has_field(it.key)}
    return _words_of_type(block, sent.call.name) + len(names) + sum(map(wire.holds, values))
