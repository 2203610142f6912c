"""From a claim to a verdict."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial

from packaging.version import Version

from reproductions.engine.drafts.candidates import beyond_limits, pasted_in
from reproductions.engine.judges import state_hints
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Fragment, Symptom
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Release, Toolchain
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.reproduce.adapting import compared_adapting
from reproductions.engine.reproduce.builds import schema_of_build
from reproductions.engine.reproduce.comparison import upgraded_from
from reproductions.engine.reproduce.methods import search, with_older_cli
from reproductions.engine.reproduce.releases import (
    LATEST,
    SUPPLIED_BUILD,
    Choice,
    choices,
    earlier_release,
    offered,
    programs_on_offer,
    reported_cli,
    why_too_old,
)
from reproductions.engine.reproduce.trial import Trial
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.messages import is_unknown_to_schema
from reproductions.engine.verdicts import endings
from reproductions.engine.verdicts.screening import needs_the_api, without_running

_PROTOCOL_5 = Version("0.12")  # the first Terraform that speaks it
REUSED = "Stored runs of the same files on the same binaries were used, and were not made again."


@dataclass(frozen=True)
class Baseline:
    """A reproduction, with all that a longer search needs to run it again."""

    result: Result
    hit: Outcome
    trial: Trial
    releases: list[Release]
    trial_on: Callable[[str], Trial | None]  # another release. None when no Terraform on offer speaks to it


@dataclass(frozen=True)
class _Rung:
    """What came of one release."""

    result: Result
    hit: Outcome | None = None
    trial: Trial | None = None


def reproduce(claim: Claim, runner: Runner, options: Options | None = None) -> Result:
    """Raises Fault when something of ours fails: that is never a verdict."""
    options = options or Options()
    claim = _as_decided(claim, options)
    with closing(runner):
        found = without_running(claim) or _ladder_for(claim, runner, options)
        result = found if isinstance(found, Result) else found.verdict()
    return noting_reuse(_finished(result, claim, options), runner)


def establish(claim: Claim, runner: Runner, options: Options) -> Baseline | Result:
    """The verdict alone, if it does not reproduce. No other release or build is looked at.

    The runner is left open, for the search that follows.
    """
    options = replace(options, provider_version=None, provider_binary=None)
    claim = _as_decided(claim, options)
    ladder = without_running(claim) or _ladder_for(claim, runner, options)
    if isinstance(ladder, Result):
        return _finished(ladder, claim, options)
    found = ladder.establish()
    result = noting_reuse(_finished(found.result, claim, options), runner)
    if result.verdict != Verdict.REPRODUCED or not (found.hit and found.trial):
        return result
    trial_on = partial(ladder.trial, preferred=found.trial.toolchain.cli_version)
    return Baseline(result, found.hit, found.trial, ladder.releases, trial_on)


def noting_reuse(result: Result, runner: Runner) -> Result:
    is_due = runner.has_reused and REUSED not in result.assumptions
    return replace(result, assumptions=(*result.assumptions, REUSED)) if is_due else result


def _as_decided(claim: Claim, options: Options) -> Claim:
    if options.symptom:
        claim = replace(claim, symptom=options.symptom, claims_fault=True)
    if options.written:
        fragments = tuple(map(Fragment, options.written.configurations.values()))
        claim = replace(claim, fragments=fragments, recorded=options.recorded or claim.recorded)
    return claim


def _finished(result: Result, claim: Claim, options: Options) -> Result:
    doubts = {
        Verdict.REPRODUCED: options.doubt,
        Verdict.NOT_REPRODUCED: options.doubt if result.established_on else options.caveat,
    }
    if doubt := doubts.get(result.verdict):
        reason = f"These configurations are still as tfrepro made them, and so is the doubt: {doubt}"
        result = replace(
            result, verdict=Verdict.INCONCLUSIVE, reason=reason, doubt=options.doubt, caveat=options.caveat
        )
    if result.verdict == Verdict.UNAVAILABLE:
        result = replace(result, hint=state_hints.hint(claim, list(claim.resources), None, None))
    reported, symptom = claim.symptom.text if claim.symptom else "", result.symptom or claim.symptom
    return replace(result, provider=claim.provider, reported=reported, symptom=symptom)


def _ladder_for(claim: Claim, runner: Runner, options: Options) -> "_Ladder | Result":
    """Or the verdict, if what is on offer settles it."""
    assert claim.provider and claim.symptom
    cli = options.cli or claim.cli
    if not (releases := runner.releases(claim.provider, cli)):
        return Result(Verdict.UNAVAILABLE, f"No source offers the provider {claim.provider}.")
    steps = options.written.steps if options.written else ()
    for version in filter(None, (step.release for step in steps)):
        offered(version, releases, claim.provider)
    if options.provider_version == LATEST:
        options = replace(options, provider_version=releases[-1].version)
    elif options.provider_version:
        options = replace(options, provider_version=offered(options.provider_version, releases, claim.provider))
    if not (steps or can_replay(claim)) and (reason := needs_the_api(claim.symptom, profile_for(claim.provider))):
        return Result(Verdict.NEEDS_CLOUD, reason)
    programs = programs_on_offer(runner, cli)
    if options.cli_version:
        programs = [Release(offered(options.cli_version, programs, cli))]
    return _Ladder(claim, claim.symptom, runner, options, releases, programs)


@dataclass(frozen=True)
class _Ladder:
    claim: Claim
    symptom: Symptom
    runner: Runner
    options: Options
    releases: list[Release]
    programs: list[Release]

    def verdict(self) -> Result:
        if binary := self.options.provider_binary:
            self._check_build(binary)
        baseline = self.establish()
        if binary:
            return self._compare(baseline, baseline.result.provider_version or self.releases[-1].version, binary)
        return self._compare(baseline, named) if (named := self.options.provider_version) else baseline.result

    def _check_build(self, binary: str) -> None:
        assert self.claim.provider
        cli, version = self.options.cli or self.claim.cli, self.releases[-1].version
        schema_of_build(Toolchain(cli, self.programs[-1].version, self.claim.provider, version, binary), self.runner)

    def establish(self) -> _Rung:
        """Stand-ins whose schema accepts the reporter's arguments go first."""
        versions, rungs, postponed = choices(self.claim, self.releases), [], []
        for choice in versions:
            trial = self.trial(choice.version)
            if trial and len(versions) > 1 and not self._accepts(trial):
                postponed.append((choice, trial))
                continue
            rungs.append(self._judge(choice, trial))
            if rungs[-1].hit:
                return rungs[-1]
        for arguments in postponed:
            rungs.append(self._judge(*arguments))
            if rungs[-1].hit:
                return rungs[-1]
        return rungs[0]

    def _compare(self, baseline: _Rung, version: str, binary: str | None = None) -> Result:
        """Runs what reproduced on the baseline on another release or build."""
        if not binary and version == baseline.result.provider_version:
            return baseline.result
        trial = self.trial(
            version, binary, baseline.trial.toolchain.cli_version if baseline.hit and baseline.trial else None
        )
        name = SUPPLIED_BUILD if binary else version
        choice = Choice(name, f"{name} was asked for, in place of the reported version.".capitalize())
        if not (trial and baseline.hit and baseline.trial):
            if not binary and self.claim.provider_version and Version(self.claim.provider_version) == Version(version):
                choice = Choice(name)
            return self._judge(choice, trial).result
        if (start := upgraded_from(baseline.hit)) and Version(version) <= Version(start):
            raise BadInput(f"It reproduces in an upgrade from {start}, so only a later release can be checked.")
        verdict, reason, outcome = compared_adapting(baseline.hit, baseline.trial, trial, name)
        result = self._result(verdict, reason, choice, outcome, trial)
        return replace(result, symptom=baseline.result.symptom, established_on=baseline.result.provider_version)

    def trial(self, version: str, binary: str | None = None, preferred: str | None = None) -> Trial | None:
        """None when no Terraform on offer speaks to the release."""
        assert self.claim.provider
        toolchain = Toolchain(
            self.options.cli or self.claim.cli, self.programs[-1].version, self.claim.provider, version, binary
        )
        is_old = self.runner.schema(toolchain) is None
        speaking = [it.version for it in self.programs if (Version(it.version) < _PROTOCOL_5) == is_old]
        speaking = speaking or [it.version for it in self.programs if self.options.cli_version and not is_old]
        if not speaking:
            return None
        toolchain = replace(toolchain, cli_version=preferred if preferred in speaking else speaking[-1])
        return Trial(self.claim, self.symptom, self.runner, toolchain)

    def _accepts(self, trial: Trial) -> bool:
        drafts = trial.drafts()
        return bool(drafts) and not any(schemas.unknown_in(trial.schema, block) for block in drafts[0].subjects)

    def _judge(self, choice: Choice, trial: Trial | None) -> _Rung:
        if not trial:
            return _Rung(self._result(Verdict.INCONCLUSIVE, why_too_old(choice.version), choice))
        if choice.note and self._says_nothing_of_reported(choice):
            reason = (
                "The report is of an argument or type that the provider lacks, which only its own version can show."
            )
            return _Rung(self._result(Verdict.INCONCLUSIVE, reason, choice))
        earlier = earlier_release(self.claim, trial.toolchain.provider_version, self.releases)
        if not (outcomes := search(trial, earlier, self.options.written)):
            return _Rung(self._nothing_to_run(choice))
        if not outcomes[-1].hits and (older := self._with_reported_cli(trial, outcomes)):
            trial, outcomes = older[0], [older[1]]
        if (last := outcomes[-1]).hits:
            reason = endings.why_reproduced(self.symptom, last)
            rung = _Rung(self._result(Verdict.REPRODUCED, reason, choice, last, trial), last, trial)
        else:
            verdict, reason, outcome = endings.ending(trial, outcomes, self._doubt_about_version(choice))
            if verdict == Verdict.NOT_REPRODUCED and (left_out := beyond_limits(self.claim)):
                verdict, reason = Verdict.INCONCLUSIVE, f"It did not appear, but {left_out}."
            rung = _Rung(self._result(verdict, reason, choice, outcome, trial))
        return replace(rung, result=replace(rung.result, hint=self._hint(trial, earlier, last)))

    def _with_reported_cli(self, trial: Trial, outcomes: list[Outcome]) -> tuple[Trial, Outcome] | None:
        """Some bugs come only with the reporter's own Terraform, and some syntax only it reads."""
        version = reported_cli(self.claim, self.programs)
        if not version or version == trial.toolchain.cli_version or Version(trial.toolchain.cli_version) < _PROTOCOL_5:
            return None
        older = trial.on(replace(trial.toolchain, cli_version=version))
        outcome = with_older_cli(older, outcomes)
        return (older, outcome) if outcome and outcome.hits else None

    def _hint(self, trial: Trial, earlier: str | None, outcome: Outcome) -> str:
        if not state_hints.is_undecodable(self.claim.symptom):
            return ""
        old = trial.on(trial.toolchain.with_release(earlier)).schema if earlier else None
        return state_hints.hint(self.claim, sorted(outcome.draft.targets), trial.schema, old)

    def _says_nothing_of_reported(self, choice: Choice) -> bool:
        """Any release from before an argument came, or after a major version took it away, calls it unsupported."""
        if not any(map(is_unknown_to_schema, self.symptom.errors)):
            return False
        if not (self.claim.provider_version and choice.version[0].isdigit()):
            return True
        reported, version = Version(self.claim.provider_version), Version(choice.version)
        return version < reported or version.major != reported.major

    def _nothing_to_run(self, choice: Choice) -> Result:
        if broken := pasted_in(self.claim)[1]:
            return self._result(Verdict.INCONCLUSIVE, f"The configuration is not readable HCL, {broken[0]}", choice)
        blamed = [error.resource for error in self.symptom.errors if error.resource] or self.claim.resources
        reason = f"The thread does not give a configuration of {blamed[0] if blamed else 'the resource that fails'}."
        return self._result(Verdict.NEEDS_INFORMATION, reason, choice)

    def _doubt_about_version(self, choice: Choice) -> str | None:
        if choice.note:
            return "this is not the reported version"
        return None if self.claim.version_stated else "this version is only guessed or hinted at"

    def _result(
        self, verdict: Verdict, reason: str, choice: Choice, outcome: Outcome | None = None, trial: Trial | None = None
    ) -> Result:
        notes = (choice.note,) if choice.note else ()
        result = Result(verdict, reason, provider_version=choice.version, substituted=bool(notes), assumptions=notes)
        if not (outcome and trial):
            return result
        paths = tuple(dict.fromkeys(".".join(path) for hit in outcome.hits for path in hit.paths))
        return replace(
            result,
            method=outcome.method,
            cli=trial.toolchain.cli,
            terraform_version=trial.toolchain.cli_version,
            evidence=outcome.evidence,
            assumptions=(*notes, *outcome.assumptions),
            scenario=outcome.scenario,
            changes=outcome.tested_plan.changes[:20] if outcome.tested_plan else (),
            doubt=outcome.doubt or "",
            caveat=reason if outcome.is_absent and verdict != Verdict.NOT_REPRODUCED else "",
            emulated=outcome.scenario.emulated,
            replayed=outcome.scenario.replayed,
            calls=outcome.replayed_calls,
            symptom=replace(self.symptom, attributes=self.symptom.attributes or paths),
            resources=tuple(sorted(outcome.draft.targets)),
        )
