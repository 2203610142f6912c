"""The one loop. For each proposal: run, judge, repair, confirm."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from packaging.version import Version

from reproductions.engine import proposers
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.replayed import ReplayJudge
from reproductions.engine.judges.spoiled import NotByTheFault, SpoiledJudge, faults_in, without_faults
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.proposers import untrusted, written
from reproductions.engine.proposers.context import Context
from reproductions.engine.recordings import logged
from reproductions.engine.recordings.log_evidence import LogEvidence
from reproductions.engine.reproduce import log_repairs, repairs
from reproductions.engine.reproduce.clean_run import CleanRun
from reproductions.engine.reproduce.controls import with_controls
from reproductions.engine.reproduce.releases import on_offer
from reproductions.engine.stand_ins import stand_in_for
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform import fan_out
from reproductions.engine.terraform.defects import is_a_defect
from reproductions.engine.terraform.hcl.tree import replacement
from reproductions.engine.terraform.messages import is_from_validator

MOST_REPAIRS, MOST_REPAIRS_WITH_A_STATE = 8, 4  # of one proposal
MOST_RUNS = 50  # after which nothing more is repaired
MOST_LENDERS = 4


@dataclass
class Trial:
    """One symptom, looked for on one toolchain."""

    claim: Claim
    symptom: Symptom
    runner: Runner
    toolchain: Toolchain
    is_warm: bool = False  # runs may be on a warm provider, so no verdict may rest on them
    outcomes: list[Outcome] = field(default_factory=list)  # of the thread's own steps
    failed: list[Outcome] = field(default_factory=list)  # every run that did, also those that were then repaired
    _runs: int = 0
    _clean_plans: dict[str, tuple[Scenario, Observation]] = field(default_factory=dict)  # by configuration

    def follow_the_thread(self, earlier: str | None, options: Options) -> list[Outcome]:
        """An outcome for each proposal, up to the first confirmed hit. There are none if nothing can be run."""
        context = self.context(earlier)
        self.outcomes = outcomes = context.outcomes
        if options.proposal:
            proposals = untrusted.proposals(context, options.proposal)
        else:
            proposals = written.proposals(context, options) if options.written else proposers.from_the_thread(context)
        for proposal in proposals:
            if not any(it.hits for it in outcomes) and (whole := with_controls(proposal, self.claim, self.symptom)):
                outcomes.append(self.attempt(whole))
            if any(it.hits for it in outcomes):
                break
        return outcomes

    def context(self, earlier: str | None) -> Context:
        outcomes: list[Outcome] = []

        def complete(draft: Draft, release: str | None) -> bool:
            draft.for_a_state = True
            outcome = self.on_release(release).attempt(Proposal({FIRST: draft}, (Step("plan"),)))
            if not (outcome.observation.clean or release):
                outcomes.append(outcome)
            return outcome.observation.clean

        return Context(self.claim, self.symptom, self.profile, earlier, outcomes, self._schema_of, complete)

    def renew(self) -> None:
        """Grants its allowance of time and of repairs afresh."""
        self.runner.renew()
        self._runs = 0

    def attempt(self, proposal: Proposal) -> Outcome:
        """The outcome of a proposal that has its controls. Repairs change it in place."""
        is_a_validators = bool(self.symptom.errors) and all(map(is_from_validator, self.symptom.errors))
        if proposal.tested.asks_to_plan and not (is_a_validators or proposal.replayed or proposal.is_fixed):
            proposal.emulated = True
        if not (self._runs or self.is_warm) and self._may_fail_to_validate(proposal):
            self.runner.expect(proposal.render(self.toolchain.provider_version, True)[0], self.toolchain)
        outcome = self.repaired(proposal)
        changed = outcome.observation.changed_requests
        if outcome.hits and changed and not (proposal.is_fixed or self._wrote_the_log):
            return outcome.doubted(Unproven.OTHER_RELEASE(changed[0]))
        return self.confirmed(outcome)

    def _may_fail_to_validate(self, proposal: Proposal) -> bool:
        return proposal.steps[0].action == "validate" and any(map(is_from_validator, self.symptom.errors))

    def repeat(self, proposal: Proposal) -> Outcome:
        """The outcome of a proposal that was repaired elsewhere, as it is."""
        return self.confirmed(self.run(proposal))

    def run(self, proposal: Proposal, second_set: bool = False) -> Outcome:
        """One run, judged. The second set has other placeholders."""
        filled = second_set and self.symptom.is_failure and not proposal.replayed
        scenario, assumptions = proposal.render(self.toolchain.provider_version, second_set, filled)
        proposal, rules = deepcopy(proposal), SYMPTOMS[self.symptom.kind]
        if stand_in := stand_in_for(scenario, self.profile):
            # It stays with the outcome's proposal, so that another release meets the same server.
            proposal.setup = stand_in.setup(self.claim, scenario, self.toolchain, self.runner) | scenario.setup
            scenario = replace(scenario, setup=proposal.setup)
            assumptions += stand_in.assumptions(self.claim, scenario)
        scenario, observation = self._observe(rules.watching(scenario, self.symptom))
        run = (self.claim, self.symptom, self.schema, proposal, scenario, observation)
        is_spoiled = faults_in(scenario, observation)
        judge = ReplayJudge(*run) if proposal.replayed else SpoiledJudge(*run) if is_spoiled else rules(*run)
        found, cause = judge.judgement(), None
        found = judge.without_the_stand_ins_part(found, rules.is_quoted(self.symptom))
        if found.supplied and not proposal.supplied:
            proposal = proposal.by_a_rule(found.supplied)
        if not (found.hits or found.doubt):
            cause = judge.absence_doubt() if found.is_absent else judge.obstacle()
        judged = (found.hits, found.doubt, found.is_absent, cause, rules.is_quoted(self.symptom))
        outcome = Outcome(proposal, scenario, assumptions, observation, *judged)
        self.failed += [] if observation.clean else [outcome]
        return outcome

    def repaired(self, proposal: Proposal, second_set: bool = False) -> Outcome:
        """The last outcome. Each run is judged before anything is repaired, since its error may be the reported one."""
        outcome = self.run(proposal, second_set)
        is_slow, tried = outcome.scenario.has_state and not proposal.replayed, []
        for _ in range(0 if proposal.is_fixed else MOST_REPAIRS_WITH_A_STATE if is_slow else MOST_REPAIRS):
            tried.append(outcome.scenario)
            if self._runs >= MOST_RUNS or not self._repair(proposal, outcome):
                break
            if proposal.render(self.toolchain.provider_version, second_set)[0] in tried:
                break
            last, outcome = outcome, self.run(proposal, second_set)
            if last.hits and not outcome.hits:
                # If a closer fit to the log merely loses the symptom, the looser one had caused it.
                return outcome if outcome.observation.clean else last
            if last.doubt and not (outcome.hits or outcome.doubt or proposal.replayed):
                outcome = outcome.doubted(last.doubt)  # the repair may have taken the symptom away
        return outcome

    def _repair(self, proposal: Proposal, outcome: Outcome) -> bool:
        if proposal.replayed:
            return log_repairs.by_log(proposal, outcome, self._log, self._wrote_the_log)
        return repairs.by_the_report(proposal, outcome, self.symptom) or repairs.by_errors(
            proposal, outcome, self._schema_of(outcome.last_step.release)
        )

    def confirmed(self, outcome: Outcome) -> Outcome:
        """The outcome with only those hits that a second run repeats, and that our own values do not cause."""
        if not outcome.hits:
            return outcome
        scenario, proposal = outcome.scenario, deepcopy(outcome.proposal)
        is_a_first_plan = not (scenario.has_state or scenario.replayed)
        again = self.repaired(proposal, True) if is_a_first_plan else self.run(proposal, True)
        if not (repeated := [hit for hit in outcome.hits if hit.reported in again.errors_shown]):
            is_made_up = scenario.is_synthetic and not scenario.replayed
            return outcome.doubted(NeedsApi.NOT_REPEATED() if is_made_up else Unproven.NOT_REPEATED())
        outcome = replace(outcome, hits=repeated)
        if outcome.fault:
            is_the_cause = self.run(without_faults(outcome.proposal)).observation.clean
            return outcome if is_the_cause else outcome.doubted(NotByTheFault.CONTROL())
        if outcome.is_a_request:
            return outcome if again.is_a_request else outcome.doubted(Unproven.NOT_REPEATED())
        if doubt := SYMPTOMS[self.symptom.kind].control_doubt(outcome, self.schema, self.repaired):
            return outcome.doubted(doubt)
        if not scenario.replayed and (doubt := self._our_part(outcome)):
            return outcome.doubted(doubt)
        needs_a_clean_run = outcome.stand_in and outcome.stand_in.needs_a_clean_run and not proposal.clean_run
        return self._beside_a_clean_run(outcome) if needs_a_clean_run else outcome

    def _beside_a_clean_run(self, hit: Outcome) -> Outcome:
        version = self.toolchain.provider_version
        newest = on_offer(self.runner, self.toolchain.provider, self.toolchain.cli)[-1].version
        is_reported = not self.toolchain.provider_binary and self.claim.provider_version == version
        control = CleanRun(hit, self.symptom, self.schema, is_reported)
        return control.checked(self.repaired, None if newest == version else newest, self.on_release(newest).repaired)

    def _our_part(self, outcome: Outcome) -> Doubt | None:
        """The doubt, if a refused value is partly ours and our part alone is refused in the same way."""
        hit = outcome.hits[0]
        if (hit.error and is_a_defect(hit.error)) or not (mixed := assumed_values.mixed_values(hit, outcome.draft)):
            return None
        control, edits = deepcopy(outcome.proposal), []
        for item in mixed:
            ours = f"flatten([{', '.join(reference.text for reference in outcome.draft.invented_behind(item))}])"
            edits.append(replacement(item, ours if item.value.startswith("[") else f'join("", {ours})', "control"))
        control.drafts[outcome.last_step.configuration].edit(edits)
        seen = self.run(control)
        return Unproven.OUR_PART(mixed[0].key) if seen.hits or seen.doubt else None

    def _observe(self, scenario: Scenario) -> tuple[Scenario, Observation]:
        """What was run, and what it showed. A configuration that has planned cleanly is not planned again."""
        text = (
            ""
            if scenario.has_state or scenario.replayed or any(it.spoil for it in scenario.steps)
            else repr((scenario.configurations, scenario.steps[0].fixtures))
        )
        if text in self._clean_plans and scenario.steps[0].action == "plan":
            return self._clean_plans[text]
        for configuration in scenario.configurations.values():
            fan_out.check(configuration)
        self._runs += 1
        if scenario.replayed:
            return scenario, self.runner.replay(scenario, self.toolchain, self._log.exchanges_for(scenario))
        if self.is_warm:
            return scenario, self.runner.run_warm(scenario, self.toolchain)
        observation = self.runner.run(scenario, self.toolchain)
        if text and observation.clean and observation.last.action == "plan":
            self._clean_plans[text] = scenario, observation
        return scenario, observation

    def on(self, toolchain: Toolchain) -> "Trial":
        return Trial(self.claim, self.symptom, self.runner, toolchain)

    def on_release(self, release: str | None) -> "Trial":
        return self.on(self.toolchain.with_release(release)) if release else self

    def _schema_of(self, release: str | None) -> Schema:
        return self.on_release(release).schema

    @cached_property
    def schema(self) -> Schema:
        """The release's own. One that speaks only to Terraform 0.11 has none, and borrows that of the next."""
        releases = on_offer(self.runner, self.toolchain.provider, self.toolchain.cli)
        later = [it.version for it in releases if Version(it.version) > Version(self.toolchain.provider_version)]
        lenders = chain([self.toolchain], map(self.toolchain.with_release, later[:MOST_LENDERS]))
        return next(filter(None, map(self.runner.schema, lenders)), {"provider": {"block": {}}})

    @property
    def profile(self) -> Profile:
        return profile_for(self.toolchain.provider)

    @cached_property
    def _log(self) -> LogEvidence:
        return LogEvidence(self.claim, self.symptom, self.schema)

    @property
    def _wrote_the_log(self) -> bool:
        is_a_release = not self.toolchain.provider_binary
        return is_a_release and logged.is_own_release(self.claim, self.profile, self.toolchain.provider_version)
