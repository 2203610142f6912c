"""The edge: evidence becomes a Result, and its doubts and assumptions become sentences."""

from collections.abc import Sequence
from dataclasses import replace

from packaging.version import Version

from reproductions.engine.model.assumptions import Assumed, Assumption
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.secrets.usable import is_masked
from reproductions.engine.verdicts.accounts import Found, Limit
from reproductions.engine.verdicts.decide import decide
from reproductions.engine.verdicts.evidence import Evidence

_PROGRAMS = {"terraform": "Terraform", "opentofu": "OpenTofu"}


def reason_for(evidence: Evidence) -> str:
    return " ".join(it.sentence for it in evidence.account or filter(None, [evidence.doubt]))


def result_of(
    claim: Claim,
    evidence: Evidence,
    version: str | None = None,
    toolchain: Toolchain | None = None,
    about_the_version: Sequence[Assumption] = (),
) -> Result:
    """The version is the name of what the verdict is about. Any note about it says that it is not the reported one."""
    symptom, outcome = claim.symptom, evidence.outcome
    result = Result(
        decide(evidence),
        reason_for(evidence),
        provider=claim.provider,
        provider_version=version,
        substituted=bool(about_the_version),
        reported=symptom.text if symptom else "",
        assumptions=tuple(it.sentence for it in about_the_version),
        symptom=symptom,
        limits=tuple(it.sentence for it in evidence.account if isinstance(it.kind, Limit)),
    )
    if not (outcome and toolchain and symptom):
        return result
    paths = tuple(dict.fromkeys(".".join(path) for hit in outcome.hits for path in hit.paths))
    assumptions = [*about_the_version, *outcome.assumptions, *_about_the_cli(claim, toolchain)]
    if any(map(is_masked, outcome.scenario.configurations.values())):
        assumptions.append(Assumed.MASKED())
    return replace(
        _naming_what_was_supplied(result, evidence),
        method=outcome.method,
        origin=evidence.origin,
        cli=toolchain.cli,
        terraform_version=toolchain.cli_version,
        evidence=outcome.output,
        assumptions=tuple(dict.fromkeys(it.sentence for it in assumptions)),
        scenario=outcome.scenario,
        changes=outcome.tested_plan.changes[:20] if outcome.tested_plan else (),
        doubt=str(outcome.doubt or ""),
        caveat=str(evidence.doubt or result.reason)
        if outcome.is_absent and result.verdict != Verdict.NOT_REPRODUCED
        else "",
        is_cut_short=evidence.is_cut_short,
        emulated=outcome.scenario.emulated,
        replayed=outcome.scenario.replayed,
        calls=outcome.replayed_calls,
        symptom=replace(symptom, attributes=symptom.attributes or paths),
        resources=tuple(sorted(outcome.draft.targets)),
        states=() if outcome.scenario.replayed else tuple(it.state for it in outcome.observation.steps if it.state),
    )


def _naming_what_was_supplied(result: Result, evidence: Evidence) -> Result:
    if evidence.outcome and evidence.is_shown and evidence.is_indirect:
        fault = evidence.outcome.fault
        limit = (Found.BY_A_FAULT(fault) if fault else Found.ONLY_THE_REQUEST()).sentence
        return replace(result, reason=f"{result.reason} {limit}", supplied=limit, is_a_request=not fault)
    if not (supplied := evidence.outcome and evidence.outcome.proposal.supplied):
        return result
    reason = f"{result.reason} {supplied.sentence}"
    if not evidence.is_quoted and (evidence.is_shown or evidence.has_a_baseline):
        return replace(result, reason=f"{reason} {Found.ONLY_TOLD().sentence}", supplied=supplied.sentence)
    return replace(result, reason=reason) if result.verdict == Verdict.INCONCLUSIVE and not evidence.doubt else result


def _about_the_cli(claim: Claim, toolchain: Toolchain) -> list[Assumption]:
    if not claim.cli_version or (claim.cli, Version(claim.cli_version)) == (
        toolchain.cli,
        Version(toolchain.cli_version),
    ):
        return []
    return [Assumed.OTHER_CLI(_PROGRAMS[toolchain.cli], toolchain.cli_version, _PROGRAMS[claim.cli], claim.cli_version)]


def noting_reuse(result: Result, runner: Runner) -> Result:
    """The result, saying so if any run of it was a stored one."""
    notes = [*result.assumptions, Assumed.REUSED().sentence] if runner.has_reused else result.assumptions
    return replace(result, assumptions=tuple(dict.fromkeys(notes)))
