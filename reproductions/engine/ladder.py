"""From a claim to a verdict."""

from dataclasses import dataclass, replace
from enum import StrEnum

from packaging.version import Version

from reproductions.engine import provenance
from reproductions.engine import schema as schemas
from reproductions.engine.complete.candidates import pasted_in
from reproductions.engine.complete.draft import Draft
from reproductions.engine.errors import BadInput, Fault
from reproductions.engine.messages import assigned_in, is_refused_call, is_unknown_to_schema, one_line, refusal_in
from reproductions.engine.profile import profile_for
from reproductions.engine.releases import Choice, choices
from reproductions.engine.trial import Outcome, Trial
from reproductions.engine.types import Claim, Cli, Fragment, Result, Runner, Symptom, SymptomKind, Toolchain, Verdict


class Need(StrEnum):
    PROVIDER = "the provider's name"
    SYMPTOM = "an account of what goes wrong"
    CONFIGURATION = "a configuration that shows the problem"


@dataclass(frozen=True)
class Options:
    cli: Cli | None = None  # in place of the one that the report used
    provider_version: str | None = None  # the release that the verdict is to be about
    provider_binary: str | None = None  # or the build
    configuration: str | None = None  # run as written, in place of the report's


@dataclass(frozen=True)
class _Finding:
    result: Result
    hit: Outcome | None = None


def reproduce(claim: Claim, runner: Runner, options: Options | None = None) -> Result:
    """Raises Fault when something of ours fails: that is never a verdict."""
    options = options or Options()
    if options.configuration is not None:
        claim = replace(claim, fragments=(Fragment(options.configuration, as_written=True),))
    result = _without_running(claim) or _by_running(claim, runner, options)
    return replace(result, provider=claim.provider, reported=claim.symptom.text if claim.symptom else "")


def needs_of(claim: Claim) -> list[Need]:
    """What a run cannot do without, and the thread lacks."""
    symptom = claim.symptom
    buildable = symptom and claim.resources and any(refusal_in(it) or assigned_in(it.code) for it in symptom.errors)
    tells_something = len(claim.prose.partition("\n")[2].split()) >= 10
    met = {
        Need.PROVIDER: claim.provider,
        Need.SYMPTOM: symptom or tells_something,
        Need.CONFIGURATION: claim.fragments or buildable,
    }
    return [need for need, is_met in met.items() if not is_met]


def _without_running(claim: Claim) -> Result | None:
    if not claim.claims_fault:
        return Result(Verdict.NOT_APPLICABLE, "The thread claims no fault.")
    if claim.provider and not claim.provider_trusted:
        return Result(
            Verdict.UNAVAILABLE,
            f"tfrepro has no profile for {claim.provider}, and a report's text may not choose what is downloaded. "
            "Name the provider yourself, or the repository that the report is from.",
        )
    if claim.provider and claim.symptom and claim.symptom.errors:
        profile = profile_for(claim.provider)
        if profile.is_api_error(answer := one_line(claim.symptom.errors[0].message)):
            return Result(Verdict.NEEDS_CLOUD, f"The reported error is an answer from the real API: {answer[:300]}")
        blamed = [error.resource or "" for error in claim.symptom.errors]
        if all(blamed) and not any(map(profile.owns, blamed)):
            return Result(Verdict.INCONCLUSIVE, f"The reported error is on {blamed[0]}, which is another provider's.")
    if missing := needs_of(claim):
        return Result(Verdict.NEEDS_INFORMATION, f"The thread does not give {' or '.join(missing)}.")
    if not claim.symptom:
        return Result(
            Verdict.INCONCLUSIVE, "No error, panic or plan was recognised in the thread, so none can be matched."
        )
    return None


def _by_running(claim: Claim, runner: Runner, options: Options) -> Result:
    assert claim.provider and claim.symptom
    cli = options.cli or claim.cli
    if not (releases := runner.releases(claim.provider, cli)):
        return Result(Verdict.UNAVAILABLE, f"No source offers the provider {claim.provider}.")
    offered = {Version(release.version): release.version for release in releases}
    if options.provider_version and Version(options.provider_version) not in offered:
        raise BadInput(f"No source offers {claim.provider} {options.provider_version}.")
    if claim.symptom.kind not in (SymptomKind.ERROR, SymptomKind.CRASH):
        symptom = claim.symptom.kind.replace("_", " ")
        reason = f"The symptom ({symptom}) needs an existing resource to show, and only validate and plan are run."
        return Result(Verdict.INCONCLUSIVE, reason)
    if not (programs := runner.releases(cli, cli)):
        raise Fault(f"No source offers {cli}. Add one that does to TFREPRO_SOURCES.")
    ladder = _Ladder(claim, claim.symptom, runner, Toolchain(cli, programs[-1].version, claim.provider, ""))
    baseline = ladder.establish(choices(claim, releases))
    if options.provider_binary:
        version = baseline.result.provider_version or releases[-1].version
        return ladder.compare(baseline, version, options.provider_binary)
    if options.provider_version:
        return ladder.compare(baseline, offered[Version(options.provider_version)])
    return baseline.result


@dataclass(frozen=True)
class _Ladder:
    claim: Claim
    symptom: Symptom
    runner: Runner
    base: Toolchain

    def establish(self, versions: list[Choice]) -> _Finding:
        """Stand-ins whose schema accepts the reporter's arguments go first."""
        findings, postponed = [], []
        for choice in versions:
            trial = self._trial(choice.version)
            drafts = trial.drafts() if trial else []
            if trial and len(versions) > 1 and not self._accepts(trial, drafts):
                postponed.append((choice, trial, drafts))
                continue
            findings.append(self._judge(choice, trial, drafts))
            if findings[-1].hit:
                return findings[-1]
        for arguments in postponed:
            findings.append(self._judge(*arguments))
            if findings[-1].hit:
                return findings[-1]
        return findings[0]

    def compare(self, baseline: _Finding, version: str, binary: str | None = None) -> Result:
        """Runs what reproduced on the baseline, unchanged, on another release or build."""
        if not binary and version == baseline.result.provider_version:
            return baseline.result
        trial, was = self._trial(version, binary), baseline.result.provider_version
        name = "the supplied build" if binary else version
        choice = Choice(name, f"{name} was asked for, in place of the reported version.".capitalize())
        if not (trial and baseline.hit):
            if not binary and self.claim.provider_version and Version(self.claim.provider_version) == Version(version):
                choice = Choice(name)
            return self._judge(choice, trial, trial.drafts() if trial else []).result
        outcome = trial.repeat(baseline.hit.draft)
        before, now = ({hit.reported for hit in it.hits} for it in (baseline.hit, outcome))
        method = baseline.hit.observation.last.method
        passed = {step.method for step in outcome.observation.steps if step.exit_status == 0}
        if now == before:
            verdict, reason = Verdict.REPRODUCED, f"The symptom that {was} shows also appeared on {name}, twice."
        elif now:
            verdict, reason = Verdict.INCONCLUSIVE, f"Only some of the errors that {was} gives appeared on {name}."
        elif outcome.observation.clean:
            verdict, reason = Verdict.NOT_REPRODUCED, f"What fails at {method} on {was} runs clean on {name}."
        elif method in passed and not outcome.may_be_the_symptom:
            verdict = Verdict.NOT_REPRODUCED
            reason = f"What fails at {method} on {was} passes it on {name}. After that, {outcome.obstacle}"
        else:
            verdict, reason = Verdict.INCONCLUSIVE, f"It reproduces on {was}. On {name}: {outcome.obstacle}"
        return self._result(verdict, reason, choice, outcome)

    def _trial(self, version: str, binary: str | None = None) -> Trial | None:
        toolchain = replace(self.base, provider_version=version, provider_binary=binary)
        schema = self.runner.schema(toolchain)
        return Trial(self.claim, self.symptom, self.runner, toolchain, schema) if schema else None

    def _accepts(self, trial: Trial, drafts: list[Draft]) -> bool:
        return bool(drafts) and not any(schemas.unknown_in(trial.schema, block) for block in drafts[0].subjects)

    def _judge(self, choice: Choice, trial: Trial | None, drafts: list[Draft]) -> _Finding:
        if not trial:
            reason = f"Release {choice.version} speaks a plugin protocol that only Terraform 0.11 knows."
            return _Finding(self._result(Verdict.INCONCLUSIVE, reason, choice))
        if not drafts:
            return _Finding(self._nothing_to_run(choice))
        if choice.note and self._says_nothing_of_reported(choice):
            reason = (
                "The report is of an argument or type that the provider lacks, which only its own version can show."
            )
            return _Finding(self._result(Verdict.INCONCLUSIVE, reason, choice))
        outcomes = trial.search(drafts)
        if (last := outcomes[-1]).hits:
            reason = f"The reported {self.symptom.kind} appeared at {last.observation.last.method}, twice."
            if (seen := len({hit.reported for hit in last.hits})) < len(self.symptom.errors):
                reason += f" That is {seen} of the {len(self.symptom.errors)} errors in the report."
            if self.symptom.panic and not self.symptom.panic.frames:
                reason += " The report has no stack trace, so only the panic's message was compared."
            return _Finding(self._result(Verdict.REPRODUCED, reason, choice, last), last)
        return _Finding(self._absent(choice, outcomes))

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

    def _absent(self, choice: Choice, outcomes: list[Outcome]) -> Result:
        if blocked := next((it for it in outcomes if it.doubt or not it.observation.clean), None):
            calls, errors = blocked.observation.refused_calls, blocked.observation.last.errors
            wanted_the_api = any(it.resource in blocked.draft.targets and is_refused_call(it) for it in errors)
            if calls and wanted_the_api and not blocked.doubt:
                reason = f"The plan needs the real API, and was refused: {calls[-1]}."
                return self._result(Verdict.NEEDS_CLOUD, reason, choice, blocked)
            return self._result(Verdict.INCONCLUSIVE, blocked.obstacle, choice, blocked)
        doubt = provenance.why_clean_proves_nothing(outcomes[0].draft, outcomes[0].observation, self.claim)
        if doubt := doubt or self._doubt_about_version(choice):
            return self._result(Verdict.INCONCLUSIVE, f"Validate and plan ran clean, but {doubt}.", choice, outcomes[0])
        reason = "Validate and plan ran clean with the reporter's own values, on the reported version."
        return self._result(Verdict.NOT_REPRODUCED, reason, choice, outcomes[0])

    def _doubt_about_version(self, choice: Choice) -> str | None:
        if choice.note:
            return "this is not the reported version"
        return None if self.claim.version_stated else "the thread only hints at this version"

    def _result(self, verdict: Verdict, reason: str, choice: Choice, outcome: Outcome | None = None) -> Result:
        notes = (choice.note,) if choice.note else ()
        result = Result(verdict, reason, provider_version=choice.version, substituted=bool(notes), assumptions=notes)
        if not outcome:
            return result
        step = outcome.observation.last
        printed = [str(step.panic or ""), *(error.message for error in step.errors[:5])]
        seen = [hit.evidence for hit in outcome.hits] or printed
        return replace(
            result,
            method=step.method,
            cli=self.base.cli,
            terraform_version=self.base.cli_version,
            evidence="\n".join(dict.fromkeys(seen)).strip() or step.log[-2000:],
            assumptions=(*notes, *outcome.assumptions),
            files=outcome.scenario.files,
        )
