"""A plan, a state or an output holds something other than the report expects."""

import json
from dataclasses import dataclass, replace
from functools import cached_property

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.judges import absence
from reproductions.engine.judges.assumed_values import default_behind, masked_among
from reproductions.engine.judges.base import IMPURE_CALL, Judge, Judgement, plan_and_apply_as_tests
from reproductions.engine.judges.value_source import Source, shown
from reproductions.engine.model.claim import Claim, Symptom, WrongValue
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.observation import Held
from reproductions.engine.model.printed import UNKNOWN, Diagnostic
from reproductions.engine.model.result import Origin
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.model.statements import Wording
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.literals import holds
from reproductions.engine.terraform.hcl.references import references_in
from reproductions.engine.terraform.hcl.tree import Item
from reproductions.engine.terraform.held import SENSITIVE, located
from reproductions.engine.terraform.value_match import is_blank, is_clearly_other, is_distinctive, is_same


class Weaker(Wording):
    """Why a hit is only likely."""

    ONLY_EXPECTED = "the report says only what {} should be, so the value that it got may be another"
    NOT_WHOLE = "tfrepro completed the resource, of which the report gives at most a part"


@dataclass(frozen=True)
class _Seen:
    wrong: WrongValue
    held: Held
    index: int  # of the step

    @property
    def is_known(self) -> bool:
        """Whether it can be compared. Of a secret we know only that it is not blank."""
        is_hidden = self.held.text == SENSITIVE and not is_blank(self.wrong.actual or "")
        return self.held.text != UNKNOWN and not is_hidden

    @property
    def is_wrong(self) -> bool:
        actual, expected, text = self.wrong.actual, self.wrong.expected, self.held.text
        if text in (UNKNOWN, SENSITIVE) or actual == expected:
            return False
        return is_clearly_other(expected or "", text) if actual is None else is_same(actual, text, expected)

    @property
    def is_right(self) -> bool:
        return self.wrong.expected is not None and is_same(self.wrong.expected, self.held.text, self.wrong.actual)

    @property
    def place(self) -> str:
        return ".".join(dict.fromkeys([self.held.address, self.held.attribute]))


class WrongValueJudge(Judge):
    noun = "a wrong value"
    looked_for = "a wrong value in the plan or the state"
    in_a_reply = "we get the wrong value"
    needs_stored_values = is_watched = True

    @staticmethod
    def is_quoted(symptom: Symptom) -> bool:
        return any(is_distinctive(it.actual or "") for it in symptom.values)

    @staticmethod
    def test_steps(claim: Claim, plan: Step, is_applied: bool) -> tuple[Step, ...]:
        return plan_and_apply_as_tests(plan, is_applied)

    @staticmethod
    def watching(scenario: Scenario, symptom: Symptom) -> Scenario:
        if scenario.replayed:
            raise BadInput("A wrong value cannot be looked for in a replay. Run the steps without the debug log.")
        return replace(scenario, shows=tuple(dict.fromkeys(it.attribute for it in symptom.values)))

    def judgement(self) -> Judgement:
        doubts = {it: self._doubt_about(it) for it in self._seen if it.is_wrong}
        if sound := [it for it, doubt in doubts.items() if not doubt]:
            first = {it.wrong: it for it in reversed(sound)}
            return Judgement([self._hit(it) for it in first.values()], supplied=self._why_only_likely(sound[0]))
        if doubts:
            return Judgement(doubt=next(iter(doubts.values())))
        return Judgement(is_absent=self.observation.clean and bool(self._last) and all(map(self._is_gone, self._last)))

    def absence_doubt(self) -> Doubt | None:
        is_settled = self.scenario.has_state and not self.proposal.profile.needs_api
        if not (is_settled and all(it.is_right for it in self._last)):
            return self._what_was_seen()
        return absence.in_the_steps(self.claim, self.proposal)

    def obstacle(self) -> Doubt:
        return self._what_was_seen() if self.observation.clean else super().obstacle()

    @cached_property
    def _compared(self) -> list[WrongValue]:
        """The values that say most. A weaker one must not pass for a quoted one."""
        given = [it for it in self.symptom.values if it.actual is not None]
        quoted = [it for it in given if is_distinctive(it.actual or "")]
        return quoted or given or [it for it in self.symptom.values if it.expected is not None]

    @cached_property
    def _seen(self) -> list[_Seen]:
        """The values from the last apply or import on. A plan before that rightly has those that it will change."""
        ran = list(enumerate(zip(self.scenario.steps, self.observation.steps, strict=False)))
        tests = [(at, it) for at, it in enumerate(self.scenario.steps) if it.role == "test"]
        writes = [
            at for at, it in enumerate(self.scenario.steps) if it.action in ("apply", "import") and not it.elsewhere
        ]
        last_test, name = tests[-1][0], tests[-1][1].configuration
        start = max((at for at in writes if at <= last_test), default=0)
        return [
            _Seen(wrong, held, at)
            for at, (step, result) in ran[start : last_test + 1]
            if step.configuration == name and not (step.release or step.elsewhere or result.exit_status)
            if step.role == "test" or (at == start and step.role == "setup" and step.action != "synthesise")
            for held in result.values
            for wrong in self._compared
            if held.attribute == wrong.attribute and self._is_about(held)
        ]

    @property
    def _last(self) -> list[_Seen]:
        return [it for it in self._seen if it.index == self._seen[-1].index]

    @property
    def _draft(self) -> Draft:
        return self.proposal.tested

    def _is_about(self, held: Held) -> bool:
        if held.address == held.attribute:
            return True
        address = held.address.partition("[")[0]
        return address in (self._blamed or {it.address for it in self._draft.subjects})

    def _is_gone(self, seen: _Seen) -> bool:
        """Whether the wrong value is gone. One that is neither the reported nor the expected one may be as wrong."""
        if seen.held.text == UNKNOWN:  # the provider leaves it to the API
            return self.proposal.profile.needs_api and not self.scenario.has_state
        expected = seen.wrong.expected
        is_other = expected is not None and is_clearly_other(expected, seen.held.text) and not is_blank(expected)
        return seen.is_right or (seen.is_known and seen.wrong.actual is not None and not is_other)

    def _what_was_seen(self) -> Doubt:
        needs_api = self.proposal.profile.needs_api
        if not self._compared:
            return Unproven.NO_VALUE()
        if not self._last:
            return Unproven.NO_ATTRIBUTE(self._compared[0].attribute)
        seen = next((it for it in self._last if not it.is_right), self._last[0])
        text = {UNKNOWN: "not known until apply", SENSITIVE: "sensitive"}.get(seen.held.text, shown(seen.held.text))
        if needs_api and seen.held.text != SENSITIVE:
            return NeedsApi.API_VALUE(seen.place, text)
        return Unproven.OTHER_VALUE(seen.place, text) if seen.is_known else Unproven.NOT_COMPARED(seen.place, text)

    def _hit(self, seen: _Seen) -> Hit:
        """The hit, with its value in place of a reported error, so that a second run must give the same."""
        action = self.scenario.steps[seen.index].action
        where = "In the plan" if action == "plan" else f"After the {action}"
        paths = tuple(it.path for it in self._sources(seen))
        found = Diagnostic(f"{seen.wrong.attribute} is {shown(seen.wrong.actual or seen.held.text)}")
        return Hit(f"{where}, {seen.place} is {shown(seen.held.text)}", None, found, paths)

    def _why_only_likely(self, seen: _Seen) -> Doubt | None:
        if seen.wrong.actual is None:
            return Weaker.ONLY_EXPECTED(seen.wrong.attribute)
        return None if self.is_quoted(self.symptom) or self._is_whole else Weaker.NOT_WHOLE()

    @property
    def _is_whole(self) -> bool:
        return self._draft.as_written or not (self._draft.partial or self._draft.given is not None)

    @property
    def _is_theirs(self) -> bool:
        """Whether the reporter or a maintainer chose which arguments are set."""
        origin, supplied, draft = self.proposal.origin, self.proposal.supplied, self._draft
        is_weaker = supplied is not None and isinstance(supplied.kind, Weaker)
        is_trusted = origin in (Origin.REPORTER, Origin.MAINTAINER) or is_weaker
        return origin != Origin.PROPOSAL and (draft.as_written or (is_trusted and draft.given is None))

    def _sources(self, seen: _Seen) -> list[Source]:
        """The attribute itself, or those that an output refers to."""
        blocks = {it.address: it for it in self._draft.items}
        places = [(seen.held.address.partition("[")[0], seen.held.attribute)]
        if output := self._output(seen):
            places = [(it.address, ".".join(it.names[it.address.count(".") + 1 :])) for it in references_in(output)]
        return [
            Source(self._draft, blocks[address], *found)
            for address, attribute in places
            if address in blocks and address not in self._draft.companions
            if (found := located(schemas.of_resource(self.schema, blocks[address].resource or "") or {}, attribute))
        ]

    def _output(self, seen: _Seen) -> Item | None:
        return next((it.child("value") for it in self._draft.items if it.address == seen.held.attribute), None)

    def _doubt_about(self, seen: _Seen) -> Doubt | None:
        sources, output = self._sources(seen), self._output(seen)
        if self.scenario.is_synthetic:
            return NeedsApi.EARLIER_VALUE(seen.wrong.attribute)
        if not sources:
            return Unproven.CONFIGURED(seen.place)
        if output and [it.text for it in references_in(output)] != [
            output.value.removeprefix('"${').removesuffix('}"')
        ]:
            # What an expression makes of a value cannot be traced to an argument or an answer.
            if self._stand_in:
                return NeedsApi.EMULATED_VALUE(self._api, seen.place, "the read")
            is_plain = self._is_theirs and not (
                holds(output.value, seen.held.text) or self._draft.invented_behind(output)
            )
            if not is_plain or any(it.can_be_set for it in sources):
                return Unproven.CONFIGURED(seen.place)
        doubts = (self._doubt_about_source(it, seen) for it in sources)
        return next(filter(None, doubts), None) or self._doubt_about_the_story(seen, sources)

    def _doubt_about_source(self, source: Source, seen: _Seen) -> Doubt | None:
        value, is_theirs = seen.held.text, self._is_theirs
        if source.arguments:
            doubt = source.doubt_if_set(value, self._planned(seen))
            if not (doubt or is_theirs or is_distinctive(value) or source.path[0] in (self._draft.given or ())):
                doubt = Unproven.ORDINARY_VALUE(source.name, shown(value))
        else:
            # What the reporter sets, and no step does, was taken out by us.
            was_set = not self._draft.as_written and any(source.is_set_in(it.text) for it in self.claim.fragments)
            was_lost = was_set and not any(source.is_set_in(it.text) for it in self.proposal.drafts.values())
            doubt = source.doubt_if_unset(value, seen.wrong, self.claim, is_theirs and not was_lost)
        rendered = self.scenario.configurations[self.scenario.steps[seen.index].configuration]
        earlier = self.scenario.configurations.values() if not is_theirs else [rendered]
        if not doubt and source.is_ours(value, "\n".join(earlier), is_theirs):
            return Unproven.PLACEHOLDER(source.name)
        if doubt or not self._stand_in:
            return doubt
        literal = source.literal
        wanted = json.loads(literal, strict=False) if literal and literal.startswith('"') else seen.wrong.expected
        return self._stand_in.value_doubt(source.path[-1], value, wanted, self.observation.steps[: seen.index + 1])

    def _planned(self, seen: _Seen) -> set[str]:
        """The known values that the plans of the same configuration gave it, before it was applied."""
        steps, place = self.scenario.steps, (seen.held.address, seen.held.attribute)
        plans = [at for at in range(seen.index) if steps[at].action == "plan"]
        own = [at for at in plans if steps[at].configuration == steps[seen.index].configuration]
        held = (it for at in own for it in self.observation.steps[at].values if (it.address, it.attribute) == place)
        return {it.text for it in held} - {UNKNOWN}

    def _doubt_about_the_story(self, seen: _Seen, sources: list[Source]) -> Doubt | None:
        """Why what led to the value is not all the reporter's. That matters unless the report quotes the value."""
        draft, blocks = self._draft, [it.block for it in sources]
        if self.is_quoted(self.symptom):
            return None
        if not draft.as_written:
            told = [it.quote for it in self.claim.history] if not self.scenario.has_state else []
            if doubt := self.proposal.guess or next(map(Unproven.STEP_LEFT_OUT, told), None):
                return doubt
            if self.claim.unread_steps:
                return Unproven.UNREAD(self.claim.unread_steps[0])
        is_derived = seen.wrong.actual is None or is_blank(seen.held.text)
        if is_derived and draft.dropped:
            return Unproven.DROPPED(draft.dropped)
        if is_derived and (masked := masked_among(blocks, draft)):
            return masked
        if seen.wrong.actual is None:
            if not (self._is_theirs and self._is_whole) or draft.fixtures:
                return Unproven.PARTIAL()
            if any(map(draft.invented_behind, blocks)):
                return Unproven.PLACEHOLDER(seen.wrong.attribute)
            if any(IMPURE_CALL.search(it.text) for it in blocks):
                return Unproven.IMPURE(blocks[0].address)
        return default_behind(blocks, draft, self.claim)
