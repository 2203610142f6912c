"""The search for the symptom on one toolchain: complete a candidate, judge each run, and hold a hit to its controls."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, islice

from packaging.version import Version

from reproductions.engine.drafts.candidates import candidates
from reproductions.engine.drafts.draft import OURS, Draft, Placeholder
from reproductions.engine.drafts.fix_errors import mend
from reproductions.engine.drafts.prepare import prepare
from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import FIRST, Action, Scenario, Step
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.recordings.log_evidence import LogEvidence
from reproductions.engine.reproduce.rehearsal import Haste, Rehearsals
from reproductions.engine.terraform import fan_out, values
from reproductions.engine.terraform.error_match import Hit, hits
from reproductions.engine.terraform.hcl.references import INPUTS, undeclared_behind
from reproductions.engine.terraform.hcl.tree import Unparsable, replacement

MOST_CANDIDATES = 6
MOST_ROUNDS = 8
MOST_RUNS = 30
MOST_LENDERS = 4
BOTH: tuple[Action, ...] = ("validate", "plan")


@dataclass
class Trial:
    claim: Claim
    symptom: Symptom
    runner: Runner
    toolchain: Toolchain
    runs: int = 0
    _planned: dict[str, tuple[Scenario, Observation]] = field(default_factory=dict)  # cleanly, by configuration
    _haste: Haste = Haste.NONE
    _is_misled: bool = False

    def __post_init__(self) -> None:
        self.rehearsals = Rehearsals(self.runner, self.toolchain)

    @cached_property
    def schema(self) -> Schema:
        """A release that speaks only to Terraform 0.11 has none to give, and borrows that of the next that has."""
        releases = self.runner.releases(self.toolchain.provider, self.toolchain.cli)
        later = [it.version for it in releases if Version(it.version) > Version(self.toolchain.provider_version)]
        lenders = (self.toolchain.with_release(it) for it in later[:MOST_LENDERS])
        return next(
            filter(None, map(self.runner.schema, chain([self.toolchain], lenders))), {"provider": {"block": {}}}
        )

    @cached_property
    def log(self) -> LogEvidence:
        return LogEvidence(self.claim, self.symptom, self.schema)

    def on(self, toolchain: Toolchain) -> "Trial":
        return Trial(self.claim, self.symptom, self.runner, toolchain)

    def observe(self, scenario: Scenario, rehearsed_at: Haste) -> Observation:
        """A crash is never looked for in a rehearsal, which it would end."""
        for configuration in scenario.configurations.values():
            fan_out.check(configuration)
        self.runs += 1
        if scenario.replayed:
            return self.runner.replay(scenario, self.toolchain, self.log.exchanges_for(scenario))
        if self._haste >= rehearsed_at and not (self._is_misled or self.symptom.panic):
            return self.rehearsals.run(scenario, self._haste)
        return self.runner.run(scenario, self.toolchain)

    def hurried(self, haste: Haste, work: Callable[[], list[Outcome]]) -> list[Outcome]:
        """Does the work with rehearsals, and confirms it. If plain Terraform differs, it is done again with none."""
        runs = self.runs
        with self.rehearsing(haste):
            if (confirmed := self.rehearsals.confirmed(work())) is not None:
                return confirmed
        self.runs = runs
        self.stop_rehearsing()
        return work()

    @contextmanager
    def rehearsing(self, haste: Haste) -> Iterator[None]:
        self._haste = haste
        try:
            yield
        finally:
            self._haste, self.rehearsals = Haste.NONE, Rehearsals(self.runner, self.toolchain)
            self._planned = {text: run for text, run in self._planned.items() if not run[1].is_warm}

    def stop_rehearsing(self) -> None:
        self._is_misled = True

    def drafts(self) -> list[Draft]:
        profile = profile_for(self.toolchain.provider)
        found: dict[str, Draft] = {}
        by_post: dict[int | None, dict[str, Placeholder]] = {}
        for candidate in islice(candidates(self.claim, self.schema, profile), 5 * MOST_CANDIDATES):
            try:
                shared = by_post.setdefault(candidate.post, {}) if candidate.post is not None else {}
                if draft := prepare(candidate, self.claim, self.schema, profile, shared):
                    found.setdefault(draft.text, draft)
            except Unparsable:  # pieces that parse alone, but not together
                continue
        return list(found.values())[:MOST_CANDIDATES]

    def search(self, drafts: list[Draft]) -> list[Outcome]:
        """An outcome for each draft, up to the first confirmed hit."""
        outcomes = []
        for draft in map(deepcopy, drafts):
            outcome = self._confirmed(self.complete(draft))
            if not outcome.hits and (outcome.observation.clean or outcome.doubt):
                tried = (self._confirmed(self._complete(variant)) for variant in self._triggers(draft))
                outcome = next((it for it in tried if it.hits), outcome)
            outcomes.append(outcome)
            if outcome.hits:
                break
        return outcomes

    def complete(self, draft: Draft, methods: tuple[Action, ...] = BOTH) -> Outcome:
        outcome = self._complete(draft, methods)
        is_off = outcome.observation.clean and _switch_on(draft, outcome.observation)
        return self._complete(draft, methods) if is_off else outcome

    def repeat(self, draft: Draft) -> Outcome:
        """Runs a draft that was completed elsewhere, as it is."""
        return self._confirmed(self._run(draft))

    def _run(
        self, draft: Draft, methods: tuple[Action, ...] = BOTH, second_set: bool = False, is_a_control: bool = False
    ) -> Outcome:
        text, assumptions = draft.render(self.toolchain.provider_version, second_set)
        scenario = Scenario({FIRST: text}, (Step(methods[0], fixtures=draft.fixtures), *map(Step, methods[1:])))
        known = None if is_a_control else self._planned.get(text)
        is_completing = (draft.placeholders or draft.for_a_state) and not is_a_control
        rehearsed_at = Haste.REPEATS if second_set else Haste.COMPLETION if is_completing else Haste.ALL
        scenario, observation = known or (scenario, self.observe(scenario, rehearsed_at))
        if observation.clean and "plan" in methods:
            self._planned[text] = scenario, observation
        matches = hits(self.symptom, observation.last, draft.targets)
        doubts = {hit: assumed_values.doubt_about(hit, draft, self.claim) for hit in matches}
        sound = [hit for hit, doubt in doubts.items() if not doubt]
        doubt = None if sound else next(iter(doubts.values()), None)
        return Outcome(deepcopy(draft), scenario, assumptions, observation, sound, doubt, is_absent=observation.clean)

    def _complete(self, draft: Draft, methods: tuple[Action, ...] = BOTH, second_set: bool = False) -> Outcome:
        """Each run is judged before anything is mended, because its error may be the reported one."""
        outcome, doubt = self._run(draft, methods, second_set), None
        for _ in range(MOST_ROUNDS):
            doubt = outcome.doubt or doubt
            if outcome.hits or self.runs >= MOST_RUNS or not mend(draft, outcome.observation.last.errors, self.schema):
                break
            if draft.text == outcome.draft.text:  # only placeholders changed
                self.rehearsals.pass_over(outcome)
            else:
                self.rehearsals.bind(outcome)
            outcome = self._run(draft, methods, second_set)
        return (
            outcome
            if outcome.hits
            else replace(outcome, doubt=outcome.doubt or doubt, is_absent=outcome.is_absent and not doubt)
        )

    def _confirmed(self, outcome: Outcome) -> Outcome:
        if not outcome.hits:
            return outcome
        methods = tuple(step.action for step in outcome.observation.steps)
        again = self._complete(deepcopy(outcome.draft), methods, second_set=True)
        repeated = [hit for hit in outcome.hits if hit.reported in again.errors_shown]
        if not repeated:
            return replace(outcome, hits=[], doubt="it did not repeat in a second run, with other placeholders")
        if doubt := self._contrast(outcome.draft, repeated[0], methods):
            return replace(outcome, hits=[], doubt=doubt)
        return replace(outcome, hits=repeated)

    def _contrast(self, draft: Draft, hit: Hit, methods: tuple[Action, ...]) -> str | None:
        """Where a refused value is partly ours, our part alone must not be refused in the same way."""
        mixed = assumed_values.mixed_values(hit, draft)
        if not mixed:
            return None
        control, edits = deepcopy(draft), []
        for item in mixed:
            ours = f"flatten([{', '.join(reference.text for reference in draft.invented_behind(item))}])"
            edits.append(replacement(item, ours if item.value.startswith("[") else f'join("", {ours})', "control"))
        control.edit(edits)
        outcome = self._run(control, methods, is_a_control=True)
        return f"our part of {mixed[0].key} alone gives the same error" if outcome.hits or outcome.doubt else None

    def _triggers(self, draft: Draft) -> Iterator[Draft]:
        """Undeclared values that the report hints were null, or were not yet known when it was planned."""
        behind = {ref.text: ref for block in draft.subjects for ref in undeclared_behind(block, draft.items)}
        invented = [ref for text, ref in behind.items() if draft.placeholders.get(text, _FIXED).origin == "invented"]
        inputs = [ref for ref in invented if ref.names[0] in INPUTS]
        null = [ref for ref in inputs if _may_be_null(ref.text, ref.names[-1], draft.text, self.claim.prose)]
        said_unknown = re.search(r"(?i)unknown|known (?:after|until)|computed", self.claim.prose + self.symptom.text)
        unknown = [ref for ref in invented if ref.names[0] != OURS and (said_unknown or ref not in inputs)]
        for references, value in ((null, "null"), (unknown, values.UNKNOWN_UNTIL_APPLY)):
            if references and self.runs < MOST_RUNS and (self.symptom.errors or self.symptom.panic):
                variant = deepcopy(draft)
                variant.placeholders |= {ref.text: Placeholder(value, "trigger") for ref in references}
                yield variant


def _switch_on(draft: Draft, observation: Observation) -> bool:
    """A module's resources are often off by default, and the reporter's was on."""
    counts = (block.child("count") for block in draft.subjects if block.resource not in observation.last.planned)
    switches = [count for count in counts if count and "var." in count.value and not draft.as_written]
    draft.notes += [f"count in {count.address} is 1: its variable's default gives no instance." for count in switches]
    return bool(switches) and draft.edit([replacement(count, "1", "one instance") for count in switches])


_FIXED = Placeholder("", "reported")


def _may_be_null(reference: str, name: str, config: str, prose: str) -> bool:
    unset = r"\b(?:null|unset|not set|n't set|omitted)\b"
    name = rf"\b{re.escape(name)}\b"
    said = re.search(rf"{name}[^.\n]{{0,40}}{unset}|{unset}[^.\n]{{0,20}}{name}", prose)
    return bool(said or re.search(rf"{re.escape(reference)}\s*[!=]=\s*null", config))
