"""Which releases and which Terraform are tried for a claim, and in what order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from packaging.version import Version

from reproductions.engine.drafts.candidates import beyond_limits, pasted_in
from reproductions.engine.drafts.untrusted import why_not_run
from reproductions.engine.judges import state_hints
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.refused.blame import NotToBlame
from reproductions.engine.model.assumptions import Assumed
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, NeedsReporter, Unproven
from reproductions.engine.model.errors import BadInput, Incompatible, LastingFault, NoStandIn, Unverified
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Release, Toolchain
from reproductions.engine.proposers import search
from reproductions.engine.proposers.screening import api_error, lacking, needs_the_api
from reproductions.engine.proposers.search import starts
from reproductions.engine.reproduce.builds import schema_of_build
from reproductions.engine.reproduce.guesses import Guesses, accepts
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.masking import masked_by
from reproductions.engine.reproduce.other_release import Comparison, upgraded_from
from reproductions.engine.reproduce.releases import (
    SUPPLIED_BUILD,
    Choice,
    choices,
    earlier_release,
    reported_cli,
)
from reproductions.engine.reproduce.searching import OnTry, Searching, unwatched
from reproductions.engine.reproduce.unquoted import Recognised, recognised, with_no_symptom
from reproductions.engine.reproduce.vetting import vetted
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.messages import is_unknown_to_schema
from reproductions.engine.verdicts.accounts import Found
from reproductions.engine.verdicts.evidence import Evidence, weigh
from reproductions.engine.verdicts.feedback import feedback_on
from reproductions.engine.verdicts.results import result_of

_PROTOCOL_5 = Version("0.12")  # the first Terraform that speaks it
_CURRENT_SYNTAX = Version("0.15")


@dataclass(frozen=True)
class Baseline:
    """A hit, with all that it takes to run it again."""

    result: Result
    hit: Outcome
    trial: Trial
    choice: Choice
    reproduction: "Reproduction"

    def comparison(self, version: str, binary: str | None = None) -> Comparison | None:
        """With another release or build. None when no Terraform on offer speaks to it."""
        other = self.reproduction.trial(version, binary, self.trial.toolchain.cli_version)
        return Comparison(self.hit, self.trial, other, SUPPLIED_BUILD if binary else version) if other else None


@dataclass(frozen=True)
class Reproduction:
    claim: Claim
    symptom: Symptom
    runner: Runner
    options: Options
    releases: list[Release]
    programs: list[Release]  # of Terraform or OpenTofu
    newest: Toolchain

    def masked(self) -> "Reproduction":
        """Without the secrets that the schema of the first release to be tried reveals."""
        trial = self.trial(self._choices()[0].version)
        claim, options = masked_by(trial.schema if trial else {}, self.claim, self.options, self.runner.progress)
        return replace(self, claim=claim, symptom=claim.symptom or self.symptom, options=options)

    def result(self, on_try: OnTry) -> Result:
        """The result on the reported version, or on the release or build that was asked for."""
        binary, named = self.options.provider_binary, self.options.provider_version
        if binary:
            schema_of_build(replace(self.newest, provider_binary=binary), self.runner)
        found = self.establish(on_try)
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

    def only_completed(self, doubt: Doubt) -> Result:
        """The result for what no run here could show. The configuration is made to plan, so a maintainer can run it."""
        choice, trial = next(self._in_order())
        if not (trial and (outcomes := trial.follow_the_thread(None, self.options))):
            return result_of(self.claim, Evidence(doubt))
        evidence = Evidence.of(replace(outcomes[-1], hits=[], doubt=None), doubt=doubt)
        return replace(result_of(self.claim, evidence, choice.version, trial.toolchain, choice.notes), evidence="")

    def _compared(self, baseline: Baseline, comparison: Comparison, choice: Choice) -> Result:
        toolchain, was = comparison.other.toolchain, baseline.result.provider_version
        if (start := upgraded_from(baseline.hit)) and Version(toolchain.provider_version) <= Version(start):
            raise BadInput(f"It reproduces in an upgrade from {start}, so only a later release can be checked.")
        evidence = comparison.confirmed_evidence()
        if baseline.result.supplied:
            evidence = replace(evidence, account=(*evidence.account, Found.LIKELY_BASELINE(was)))
        result = result_of(self.claim, evidence, choice.version, toolchain, choice.notes)
        supplied = result.supplied or baseline.result.supplied
        result = replace(result, states=baseline.result.states)  # a later release can read them, and not the reverse
        return replace(result, symptom=baseline.result.symptom, established_on=was, supplied=supplied)

    def establish(self, on_try: OnTry = unwatched) -> Baseline | Result:
        """The first hit by the thread's own steps, or else a search's, or else the first result."""
        misses = []
        for choice, trial in self._in_order():
            if isinstance(found := self._on(choice, trial), Baseline):
                return found
            misses.append((choice, trial, found))
        for choice in [] if self.options.given else self._guesses.after([it for it, _, _ in misses]):
            if isinstance(found := self._on(choice, self.trial(choice.version)), Baseline):
                return found
        searching = Searching(on_try)
        worth_it = [(choice, it) for choice, it, result in misses if it and self._is_worth_a_search(it, result)]
        for choice, trial in worth_it:
            effort = self.options.effort.shared_by(len(worth_it))
            if hit := searching.on(trial, self._release_before(trial), effort, len(worth_it) > 1):
                found = result_of(self.claim, weigh(self.symptom, [hit]), choice.version, trial.toolchain, choice.notes)
                return Baseline(searching.added_to(found), hit, trial, choice, self)
        return searching.added_to(misses[0][2])

    def _in_order(self) -> Iterator[tuple[Choice, Trial | None]]:
        """The releases to try. Substitutes that accept the reporter's arguments go first."""
        versions, postponed = self._choices(), []
        versions = versions if self.options.given else [*self._guesses.before(versions), *versions]
        for choice in versions:
            trial = self.trial(choice.version)
            if trial and len(versions) > 1 and not accepts(trial):
                postponed.append((choice, trial))
            else:
                yield choice, trial
        yield from postponed

    @property
    def _guesses(self) -> Guesses:
        return Guesses(self.claim, self.symptom, self.releases, self.trial)

    def _choices(self) -> list[Choice]:
        """The reported release or its substitutes. If those lack the resource, the reported number is ignored."""
        reported, types = choices(self.claim, self.releases), starts.types_blamed(self.claim, self.symptom)
        if not (self.claim.provider_version and types) or any(map(is_unknown_to_schema, self.symptom.errors)):
            return reported

        def has_them(choice: Choice) -> bool:
            trial, names = self.trial(choice.version), [it.rpartition(".")[2] for it in types]
            return not trial or any(
                schemas.of_resource(trial.schema, mode + it) for it in names for mode in ("", "data.")
            )

        if any(map(has_them, reported)):
            return reported
        guessed = choices(replace(self.claim, provider_version=None), self.releases)
        return guessed if has_them(guessed[0]) else reported

    def _is_worth_a_search(self, trial: Trial, result: Result) -> bool:
        """False for steps that are run as written. After a clean run of the whole story, true only for a defect."""
        is_settled = result.verdict == Verdict.NOT_REPRODUCED and not search.is_wrong_anywhere(self.symptom)
        profile = profile_for(self.newest.provider)
        # No emulator can say more than the real API's answers have.
        is_replayed = any(it.scenario.replayed and it.is_absent for it in trial.outcomes)
        if self.options.given or is_settled or is_replayed or needs_the_api(self.symptom, profile):
            return False
        return search.is_worth_it(self.claim, self.symptom, profile)

    def _release_before(self, trial: Trial) -> str | None:
        """The one that the thread names, or else the last of the series before: a patch seldom changes a state."""
        version = trial.toolchain.provider_version
        series = [it.version for it in self.releases if Version(it.version).release[:2] < Version(version).release[:2]]
        named = earlier_release(self.claim, version, self.releases) if self.claim.upgraded_from else None
        return named or next(reversed(series), None)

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

    def _on(self, choice: Choice, trial: Trial | None) -> Baseline | Result:
        """What comes of one release."""
        try:
            found = self._as_read(choice, trial)
        except LastingFault:
            if self.claim.symptom:
                raise
            return with_no_symptom(self.claim, [])  # which needs no run
        if isinstance(found, Baseline):
            return found
        if trial and (it := recognised(self.claim, self.symptom, trial)):
            claim = replace(self.claim, symptom=it.symptom, lacks=())
            again = Trial(claim, it.symptom, self.runner, trial.toolchain)
            shown = replace(self, claim=claim, symptom=it.symptom)._as_read(choice, again, it)
            if isinstance(shown, Baseline):
                return shown
        return found if self.claim.symptom else with_no_symptom(self.claim, trial.outcomes if trial else [])

    def _as_read(self, choice: Choice, trial: Trial | None, by_a_run: Recognised | None = None) -> Baseline | Result:
        def unrun(doubt: Doubt) -> Result:
            return result_of(self.claim, Evidence(doubt), choice.version, None, choice.notes)

        if not trial:
            return unrun(Unproven.TOO_OLD(choice.version))
        if choice.note and self._lacks_it_anyway(choice):
            return unrun(Unproven.ONLY_ITS_VERSION())
        if self.options.proposal and (doubt := why_not_run(self.options.proposal, self.claim, trial.toolchain)):
            return unrun(doubt)
        earlier = earlier_release(self.claim, trial.toolchain.provider_version, self.releases)
        try:
            outcomes = trial.follow_the_thread(earlier, self.options)
        except NoStandIn as why:
            doubt = NeedsApi.NOT_INSTALLED(STAND_INS[trial.profile.stand_in].noun, why)
            so_far = weigh(self.symptom, trial.outcomes).outcome if trial.outcomes else None
            return result_of(self.claim, Evidence(doubt, outcome=so_far), choice.version, trial.toolchain, choice.notes)
        if not outcomes:
            return unrun(self._why_nothing_to_run())
        if not any(it.hits for it in outcomes):
            trial, outcomes = self._with_reported_cli(trial, outcomes, earlier) or (trial, outcomes)
        outcomes = [vetted(it, trial) for it in outcomes]
        if self.options.doubt:
            outcomes = [it.doubted(Unproven.CARRIED(self.options.doubt)) if it.hits else it for it in outcomes]
        evidence = weigh(self.symptom, outcomes, self._doubt_about_a_clean_run(choice))
        evidence = by_a_run.as_worth(evidence) if by_a_run else evidence
        if not evidence.is_shown and (answer := api_error(self.claim)) and not self.options.written:
            stand_in = STAND_INS.get(trial.profile.stand_in)
            account = Found.NOT_EMULATED(stand_in.noun, answer) if stand_in else answer
            if trial.profile.server and evidence.outcome and evidence.outcome.doubt:
                account = Found.DOUBTED(evidence.outcome.doubt)
            sent = [it.doubt for it in outcomes if it.doubt and isinstance(it.doubt.kind, NotToBlame)]
            evidence = replace(evidence, doubt=answer, account=(account, *sent[:1]))
        assert evidence.outcome
        result = result_of(self.claim, evidence, choice.version, trial.toolchain, choice.notes)
        if state_hints.is_undecodable(self.symptom):
            old = trial.on_release(earlier).schema if earlier else None
            hint = state_hints.hint(self.claim, sorted(evidence.outcome.draft.targets), trial.schema, old)
            result = replace(result, hint=hint)
        if evidence.is_shown:
            return Baseline(result, evidence.outcome, trial, choice, self)
        if self.options.proposal:
            result = replace(result, feedback=feedback_on(evidence.outcome, self.symptom, trial.schema))
        return result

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
                again = older.follow_the_thread(earlier, self.options)  # afresh, without the repairs for the newest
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
        if doubt := lacking(self.claim) if self.claim.lacks else api_error(self.claim):
            return doubt
        if broken := pasted_in(self.claim)[1]:
            return Unproven.UNREADABLE(broken[0])
        blamed = [error.resource for error in self.symptom.errors if error.resource] or self.claim.resources
        return NeedsReporter.RESOURCE(blamed[0] if blamed else "the resource that fails")

    def _doubt_about_a_clean_run(self, choice: Choice) -> Doubt | None:
        if self.options.proposal:
            return Unproven.PROPOSED()
        if self.options.caveat:
            return Unproven.CARRIED(self.options.caveat)
        if choice.note:
            return Unproven.SUBSTITUTED()
        return beyond_limits(self.claim) if self.claim.version_stated else Unproven.GUESSED_VERSION()
