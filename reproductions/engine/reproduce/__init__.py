"""From a claim to a result."""

from contextlib import closing
from dataclasses import replace

from reproductions.engine.judges import state_hints
from reproductions.engine.model.claim import Claim, Fragment, Need, Symptom, SymptomKind
from reproductions.engine.model.doubts import Doubt, NotOffered
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Origin, Result
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Release, Toolchain
from reproductions.engine.proposers.screening import api_error, needs_the_api, no_symptom, why_not_run
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.reproduce.releases import (
    LATEST,
    needed_by,
    offered,
    on_offer,
    programs_on_offer,
)
from reproductions.engine.reproduce.reproduction import Baseline, Reproduction
from reproductions.engine.reproduce.searching import OnTry, unwatched
from reproductions.engine.verdicts.evidence import Evidence
from reproductions.engine.verdicts.results import noting_reuse, result_of


def reproduce(claim: Claim, runner: Runner, options: Options | None = None, on_try: OnTry = unwatched) -> Result:
    """The verdict. Raises Fault when something of ours fails, which is never a verdict.

    Before each try of a search, `on_try` gets those so far.
    """
    with closing(runner):
        reproduction = _set_up(claim, runner, options or Options())
        result = reproduction if isinstance(reproduction, Result) else noting_reuse(reproduction.result(on_try), runner)
    if options and options.proposal and not result.scenario:
        return replace(result, origin=Origin.PROPOSAL, feedback=f"Nothing was run. {result.reason}")
    return result


def establish(claim: Claim, runner: Runner, options: Options) -> Baseline | Result:
    """The baseline on the reported version, or the result if there is no hit. The runner is left open."""
    reproduction = _set_up(claim, runner, replace(options, provider_version=None, provider_binary=None))
    found = reproduction if isinstance(reproduction, Result) else reproduction.establish()
    return noting_reuse(found, runner) if isinstance(found, Result) else found


def _set_up(claim: Claim, runner: Runner, options: Options) -> Reproduction | Result:
    """The reproduction, or the result if the claim or what is on offer settles it."""
    claim = _with_options(claim, options)
    if doubt := why_not_run(claim):
        return _unrun(claim, doubt)
    assert claim.provider
    symptom = claim.symptom or Symptom(SymptomKind.ERROR)  # that a run may recognise in the report
    cli, steps = options.cli or claim.cli, options.given.steps if options.given else ()
    named_releases = filter(None, [options.provider_version, *(step.release for step in steps)])
    if not (releases := on_offer(runner, claim.provider, cli, [*needed_by(claim), *named_releases])):
        why = no_symptom(claim) if claim.lacks or not claim.symptom else api_error(claim)
        return _unrun(claim, why or NotOffered.PROVIDER(claim.provider))
    for version in filter(None, (step.release for step in steps)):
        offered(version, releases, claim.provider)
    if named := options.provider_version:
        named = releases[-1].version if named == LATEST else offered(named, releases, claim.provider)
    only_the_api = (
        None if steps or options.proposal or can_replay(claim) else needs_the_api(symptom, profile_for(claim.provider))
    )
    if only_the_api and not claim.fragments:
        return _unrun(claim, only_the_api)
    programs = programs_on_offer(runner, cli, options.cli_version)
    if options.cli_version:
        programs = [Release(offered(options.cli_version, programs, cli))]
    newest = Toolchain(cli, programs[-1].version, claim.provider, releases[-1].version)
    options = replace(options, provider_version=named)
    reproduction = Reproduction(claim, symptom, runner, options, releases, programs, newest).masked()
    return reproduction.only_completed(only_the_api) if only_the_api else reproduction


def _with_options(claim: Claim, options: Options) -> Claim:
    if options.symptom:
        claim = replace(claim, symptom=options.symptom, claims_fault=True)
    if options.written:
        fragments = tuple(map(Fragment, options.written.configurations.values()))
        claim = replace(claim, fragments=fragments, recorded=options.recorded or claim.recorded)
    if options.given:  # what someone else's steps print is not looked for in the report
        claim = replace(claim, quotations=())
    given = {Need.SYMPTOM: options.symptom, Need.CONFIGURATION: options.given}
    return replace(claim, lacks=tuple(need for need in claim.lacks if not given.get(need)))


def _unrun(claim: Claim, doubt: Doubt) -> Result:
    hint = state_hints.hint(claim, list(claim.resources), None, None) if isinstance(doubt.kind, NotOffered) else ""
    return replace(result_of(claim, Evidence(doubt)), hint=hint)
