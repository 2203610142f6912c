"""From a claim to a result: which releases and which Terraform are tried, and in what order."""

from contextlib import closing
from dataclasses import dataclass, replace

from packaging.version import Version

from reproductions.engine.drafts.candidates import beyond_limits, pasted_in
from reproductions.engine.drafts.prepare import drafts_for
from reproductions.engine.judges import state_hints
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.assumptions import Assumed
from reproductions.engine.model.claim import Claim, Fragment, Need, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsReporter, NotOffered, Unproven
from reproductions.engine.model.errors import BadInput, Incompatible, Unverified
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Release, Toolchain
from reproductions.engine.proposers.screening import needs_the_api, why_not_run
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.reproduce.builds import schema_of_build
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.masking import masked_by
from reproductions.engine.reproduce.other_release import Comparison, upgraded_from
from reproductions.engine.reproduce.releases import (
    LATEST,
    SUPPLIED_BUILD,
    Choice,
    choices,
    earlier_release,
    needed_by,
    offered,
    on_offer,
    programs_on_offer,
    reported_cli,
)
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.messages import is_unknown_to_schema
from reproductions.engine.verdicts.accounts import Found
from reproductions.engine.verdicts.evidence import Evidence, weigh
from reproductions.engine.verdicts.results import noting_reuse, result_of

_PROTOCOL_5 = Version("0.12")  # the first Terraform that speaks it
_CURRENT_SYNTAX = Version("0.15")


@dataclass(frozen=True)
class Baseline:
    """A hit, with all that it takes to run it again."""

    result: Result
    hit: Outcome
    trial: Trial
    choice: Choice
    search: "Search"

    def comparison(self, version: str, binary: str | None = None) -> Comparison | None:
        """With another release or build. None when no Terraform on offer speaks to it."""
        other = self.search.trial(version, binary, self.trial.toolchain.cli_version)
        return Comparison(self.hit, self.trial, other, SUPPLIED_BUILD if binary else version) if other else None


def reproduce(claim: Claim, runner: Runner, options: Options | None = None) -> Result:
    """The verdict. Raises Fault when something of ours fails, which is never a verdict."""
    with closing(runner):
        search = _search_for(claim, runner, options or Options())
        return search if isinstance(search, Result) else noting_reuse(search.result(), runner)


def establish(claim: Claim, runner: Runner, options: Options) -> Baseline | Result:
    """The baseline on the reported version, or the result if there is no hit. The runner is left open."""
    search = _search_for(claim, runner, replace(options, provider_version=None, provider_binary=None))
    found = search if isinstance(search, Result) else search.establish()
    return noting_reuse(found, runner) if isinstance(found, Result) else found


def _search_for(claim: Claim, runner: Runner, options: Options) -> "Search | Result":
    """The search, or the result if the claim or what is on offer settles it."""
    claim = _with_options(claim, options)
    if doubt := why_not_run(claim):
        return _unrun(claim, doubt)
    assert claim.provider and claim.symptom
    cli, steps = options.cli or claim.cli, options.written.steps if options.written else ()
    named_releases = filter(None, [options.provider_version, *(step.release for step in steps)])
    if not (releases := on_offer(runner, claim.provider, cli, [*needed_by(claim), *named_releases])):
        return _unrun(claim, NotOffered.PROVIDER(claim.provider))
    for version in filter(None, (step.release for step in steps)):
        offered(version, releases, claim.provider)
    if named := options.provider_version:
        named = releases[-1].version if named == LATEST else offered(named, releases, claim.provider)
    if not (steps or can_replay(claim)) and (doubt := needs_the_api(claim.symptom, profile_for(claim.provider))):
        return _unrun(claim, doubt)
    programs = programs_on_offer(runner, cli, options.cli_version)
    if options.cli_version:
        programs = [Release(offered(options.cli_version, programs, cli))]
    newest = Toolchain(cli, programs[-1].version, claim.provider, releases[-1].version)
    options = replace(options, provider_version=named)
    return Search(claim, claim.symptom, runner, options, releases, programs, newest).masked()


def _with_options(claim: Claim, options: Options) -> Claim:
    if options.symptom:
        claim = replace(claim, symptom=options.symptom, claims_fault=True)
    if options.written:
        fragments = tuple(map(Fragment, options.written.configurations.values()))
        claim = replace(claim, fragments=fragments, recorded=options.recorded or claim.recorded)
    given = {Need.SYMPTOM: options.symptom, Need.CONFIGURATION: options.written}
    return replace(claim, lacks=tuple(need for need in claim.lacks if not given.get(need)))


def _unrun(claim: Claim, doubt: Doubt) -> Result:
    hint = state_hints.hint(claim, list(claim.resources), None, None) if isinstance(doubt.kind, NotOffered) else ""
    return replace(result_of(claim, Evidence(doubt)), hint=hint)


@dataclass(frozen=True)
class Search:
    claim: Claim
    symptom: Symptom
    runner: Runner
    options: Options
    releases: list[Release]
    programs: list[Release]  # of Terraform or OpenTofu
    newest: Toolchain

    def masked(self) -> "Search":
        """Without the secrets that the schema of the first release to be tried reveals."""
        trial = self.trial(choices(self.claim, self.releases)[0].version)
        claim, options = masked_by(trial.schema if trial else {}, self.claim, self.options, self.runner.progress)
        return replace(self, claim=claim, symptom=claim.symptom or self.symptom, options=options)

    def result(self) -> Result:
        """The result on the reported version, or on the release or build that was asked for."""
        binary, named = self.options.provider_binary, self.options.provider_version
        if binary:
            schema_of_build(replace(self.newest, provider_binary=binary), self.runner)
        found = self.establish()
        first = found.result if isinstance(found, Baseline) else found
        if not binary and named in (None, first.provider_version):
            return first
        version = (None if binary else named) or first.provider_version or self.newest.provider_version
        name = SUPPLIED_BUILD if binary else version
        choice = Choice(name, Assumed.ASKED_FOR(name))
        if isinstance(found, Baseline) and (comparison := found.comparison(version, binary)):
            return self._compared(found, comparison, choice)
        if not binary and self.claim.provider_version and Version(self.claim.provider_version) == Version(version):
            choice = Choice(name)
        alone = self._on(choice, self.trial(version, binary))
        return alone.result if isinstance(alone, Baseline) else alone

    def _compared(self, baseline: Baseline, comparison: Comparison, choice: Choice) -> Result:
        toolchain, was = comparison.other.toolchain, baseline.result.provider_version
        if (start := upgraded_from(baseline.hit)) and Version(toolchain.provider_version) <= Version(start):
            raise BadInput(f"It reproduces in an upgrade from {start}, so only a later release can be checked.")
        evidence = comparison.evidence()
        if baseline.result.supplied:
            evidence = replace(evidence, account=(*evidence.account, Found.LIKELY_BASELINE(was)))
        result = result_of(self.claim, evidence, choice.version, toolchain, choice.notes)
        return replace(result, symptom=baseline.result.symptom, established_on=was)

    def establish(self) -> Baseline | Result:
        """The first hit, or else the first result. Substitutes that accept the reporter's arguments go first."""
        versions, misses, postponed = choices(self.claim, self.releases), [], []
        for choice in versions:
            trial = self.trial(choice.version)
            if trial and len(versions) > 1 and not self._accepts(trial):
                postponed.append((choice, trial))
            elif isinstance(found := self._on(choice, trial), Baseline):
                return found
            else:
                misses.append(found)
        for choice, trial in postponed:
            if isinstance(found := self._on(choice, trial), Baseline):
                return found
            misses.append(found)
        return misses[0]

    def trial(self, version: str, binary: str | None = None, preferred: str | None = None) -> Trial | None:
        """A trial with the preferred Terraform or the newest. None when none on offer speaks to the release."""
        toolchain = replace(self.newest, provider_version=version, provider_binary=binary)
        is_old = self.runner.schema(toolchain) is None
        speaking = [it.version for it in self.programs if (Version(it.version) < _PROTOCOL_5) == is_old]
        speaking = speaking or [it.version for it in self.programs if self.options.cli_version and not is_old]
        if not speaking:
            self.runner.releases(toolchain.cli, toolchain.cli)  # raises if a source that could have one is down
            return None
        toolchain = replace(toolchain, cli_version=preferred if preferred in speaking else speaking[-1])
        return Trial(self.claim, self.symptom, self.runner, toolchain)

    def _accepts(self, trial: Trial) -> bool:
        drafts = drafts_for(self.claim, trial.schema, trial.profile)
        return bool(drafts) and not any(schemas.unknown_in(trial.schema, block) for block in drafts[0].subjects)

    def _on(self, choice: Choice, trial: Trial | None) -> Baseline | Result:
        """What comes of one release."""

        def unrun(doubt: Doubt) -> Result:
            return result_of(self.claim, Evidence(doubt), choice.version, None, choice.notes)

        if not trial:
            return unrun(Unproven.TOO_OLD(choice.version))
        if choice.note and self._lacks_it_anyway(choice):
            return unrun(Unproven.ONLY_ITS_VERSION())
        earlier = earlier_release(self.claim, trial.toolchain.provider_version, self.releases)
        if not (outcomes := trial.search(earlier, self.options)):
            return unrun(self._why_nothing_to_run())
        if not any(it.hits for it in outcomes):
            trial, outcomes = self._with_reported_cli(trial, outcomes, earlier) or (trial, outcomes)
        if self.options.doubt:
            outcomes = [it.doubted(Unproven.CARRIED(self.options.doubt)) if it.hits else it for it in outcomes]
        evidence = weigh(self.symptom, outcomes, self._doubt_about_a_clean_run(choice))
        assert evidence.outcome
        result = result_of(self.claim, evidence, choice.version, trial.toolchain, choice.notes)
        if state_hints.is_undecodable(self.symptom):
            old = trial.on_release(earlier).schema if earlier else None
            hint = state_hints.hint(self.claim, sorted(evidence.outcome.draft.targets), trial.schema, old)
            result = replace(result, hint=hint)
        return Baseline(result, evidence.outcome, trial, choice, self) if evidence.is_shown else result

    def _with_reported_cli(
        self, trial: Trial, outcomes: list[Outcome], earlier: str | None
    ) -> tuple[Trial, list[Outcome]] | None:
        """A hit with the reporter's own Terraform. Some bugs come only with it, and some syntax only it reads."""
        version = reported_cli(self.claim, self.programs)
        if not version or version == trial.toolchain.cli_version or Version(trial.toolchain.cli_version) < _PROTOCOL_5:
            return None
        older, clean = trial.on(replace(trial.toolchain, cli_version=version)), [it for it in outcomes if it.is_absent]
        if not self.symptom.is_failure:
            clean = [it for it in clean if it.scenario.has_state]
        try:
            if clean:  # the likeliest, by the last method that was tried
                again = [older.repeat(next(it.proposal for it in clean if it.method == clean[-1].method))]
            elif Version(version) < _CURRENT_SYNTAX and not any(
                it.observation.clean or it.scenario.has_state for it in outcomes
            ):
                again = older.search(earlier, self.options)  # afresh, without the repairs for the newest
            else:
                return None
        except (Incompatible, Unverified):
            return None
        return (older, again) if any(it.hits for it in again) else None

    def _lacks_it_anyway(self, choice: Choice) -> bool:
        """Whether the release may be from before an unsupported argument came, or after a major version took it."""
        if not any(map(is_unknown_to_schema, self.symptom.errors)):
            return False
        if not self.claim.provider_version or choice.version == SUPPLIED_BUILD:
            return True
        reported, version = Version(self.claim.provider_version), Version(choice.version)
        return version < reported or version.major != reported.major

    def _why_nothing_to_run(self) -> Doubt:
        if broken := pasted_in(self.claim)[1]:
            return Unproven.UNREADABLE(broken[0])
        blamed = [error.resource for error in self.symptom.errors if error.resource] or self.claim.resources
        return NeedsReporter.RESOURCE(blamed[0] if blamed else "the resource that fails")

    def _doubt_about_a_clean_run(self, choice: Choice) -> Doubt | None:
        if self.options.caveat:
            return Unproven.CARRIED(self.options.caveat)
        if choice.note:
            return Unproven.SUBSTITUTED()
        return beyond_limits(self.claim) if self.claim.version_stated else Unproven.GUESSED_VERSION()
