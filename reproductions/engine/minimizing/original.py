"""What reproduced, as the measure of each smaller scenario."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.minimizing.essentials import Essentials, edits_in
from reproductions.engine.minimizing.layout import mark_on
from reproductions.engine.model.assumptions import Assumed, Assumption, Completed
from reproductions.engine.model.result import Result
from reproductions.engine.model.scenario import CONTRAST, Scenario
from reproductions.engine.model.text import one_line
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.other_release import newly_changed_requests
from reproductions.engine.reproduce.reproduction import Baseline
from reproductions.engine.terraform.changes import are_related
from reproductions.engine.terraform.error_match import same_error, same_panic
from reproductions.engine.terraform.hcl.references import undeclared
from reproductions.engine.terraform.hcl.scan import mask
from reproductions.engine.terraform.hcl.tree import Item, parse, walk
from reproductions.engine.verdicts.evidence import weigh
from reproductions.engine.verdicts.results import result_of

_STILL_TRUE = set(Assumed) - {Assumed.STAND_IN, Assumed.SYNTHESISED, Assumed.REFRESHED}  # those follow the steps


@dataclass(frozen=True)
class Original:
    baseline: Baseline

    @cached_property
    def essentials(self) -> Essentials:
        return Essentials.of(self.baseline.hit, self.baseline.trial.claim, self.baseline.trial.symptom)

    @cached_property
    def _draft(self) -> Draft:
        """All that the judges know of the configurations but their text, in which the placeholders are now values."""
        hit = self.baseline.hit
        drafts = hit.proposal.drafts.values()
        return replace(
            hit.draft,
            targets=hit.proposal.targets,
            companions={address for it in drafts for address in it.companions},
            added={name: is_block for it in drafts for name, is_block in it.added.items()},
            placeholders={},
            as_written=True,
        )

    def admits(self, smaller: Scenario, larger: Scenario) -> bool:
        """Whether it is worth a run: it hangs together, keeps what is essential, and has no edit of its own."""
        pairs = [(parse(text), parse(larger.configurations[name])) for name, text in smaller.configurations.items()]
        edited = [{item.place for item in edits_in(it)} for it in (smaller, larger)]
        return edited[0] <= edited[1] and all(self._keeps_enough(*pair) for pair in pairs)

    def _keeps_enough(self, now: list[Item], before: list[Item]) -> bool:
        addresses = {it.address for it in now}
        essential = {it.place for it in self.essentials.among(before) if it.address in addresses}
        has_a_subject = [any(it.resource in self.essentials.targets for it in items) for items in (now, before)]
        return (
            has_a_subject[0] == has_a_subject[1]
            and essential <= {it.place for it in self.essentials.among(now)}
            and {it.text for it in undeclared(now)} <= {it.text for it in undeclared(before)}
            and _empties(now) <= _empties(before)
        )

    def shown_by(self, scenario: Scenario, trial: Trial) -> Outcome | None:
        """The outcome, if it is a hit by the same rules as the report's own, and is the same bug."""
        first = self.baseline.hit.proposal
        drafts = {name: replace(self._draft, text=text) for name, text in scenario.configurations.items()}
        note = first.note if len(drafts) > 1 or len(scenario.steps) == len(first.steps) else None
        smaller = replace(first, drafts=drafts, steps=scenario.steps, emulated=scenario.emulated, note=note)
        outcome = trial.repeat(replace(smaller, is_fixed=True))
        return outcome if _is_the_same_bug(self.baseline.hit, outcome) else None

    def result_of(self, outcome: Outcome) -> Result:
        """The baseline's result, for a smaller scenario. Assumptions about single blocks give way to its marks."""
        trial, choice = self.baseline.trial, self.baseline.choice
        general = [it for it in self.baseline.hit.assumptions if it.kind in _STILL_TRUE]
        texts = (text for name, text in outcome.scenario.configurations.items() if name != CONTRAST)
        marks = [_assumed(item) for text in texts for item in walk(parse(text)) if mark_on(item)]
        evidence = weigh(trial.symptom, [replace(outcome, assumptions=[*outcome.assumptions, *general, *marks])])
        result = result_of(trial.claim, evidence, choice.version, trial.toolchain, choice.notes)
        return replace(result, hint=self.baseline.result.hint, symptom=self.baseline.result.symptom)


def _assumed(item: Item) -> Assumption:
    name = f"local.{item.name}" if item.top.name == "locals" else item.place
    if item.is_block:
        return Completed.BLOCK(name, mark_on(item))
    return Completed.VALUE(name, one_line(item.value)[:200], mark_on(item))


def _empties(items: list[Item]) -> int:
    """An empty list is a bug's trigger in its own right, so none is made."""
    return sum(len(re.findall(r"\[\]|\{\}", mask(it.value))) for it in walk(items) if not it.is_block)


def _is_the_same_bug(hit: Outcome, outcome: Outcome) -> bool:
    """The report may match loosely, so this compares the two runs. Nothing may go wrong that did not before."""
    before, now = hit.observation.last, outcome.observation.last
    if outcome.errors_shown != hit.errors_shown or newly_changed_requests(hit, outcome):
        return False
    if hit.is_a_request:
        is_the_same = [it.sent for it in hit.hits] == [it.sent for it in outcome.hits]
        return is_the_same and len(now.errors) <= len(before.errors)
    if before.panic and now.panic:
        return same_panic(before.panic, now.panic) and before.panic.place == now.panic.place
    if before.errors:
        return all(
            any(new.message == old.message or same_error(old, new) for old in before.errors) for new in now.errors
        )
    paths = [{path for it in each.hits for path in it.paths} for each in (hit, outcome)]
    return paths[1] <= paths[0] and bool(paths[1]) == bool(paths[0]) and _wrong_in(outcome) <= _wrong_in(hit)


def _wrong_in(outcome: Outcome) -> set[object]:
    """What the plan does at the symptom's paths."""
    paths = [path for hit in outcome.hits for path in hit.paths]
    return {
        (change.resource, change.action, it.path, it.sign)
        for change in (outcome.tested_plan.changes if outcome.tested_plan else ())
        for it in change.differences
        if any(are_related(it.path, path) for path in paths)
    }
