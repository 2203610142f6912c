"""One release or build: does it have the symptom, is it clean, or can it not be told?"""

from dataclasses import dataclass, replace

from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.doubts import NeedsApi, Unproven
from reproductions.engine.model.findings import State
from reproductions.engine.model.result import Verdict
from reproductions.engine.model.text import one_line
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.other_release import Comparison, upgraded_from
from reproductions.engine.reproduce.reproduction import Baseline
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.messages import is_unknown_to_schema
from reproductions.engine.verdicts.decide import decide
from reproductions.engine.verdicts.evidence import Evidence
from reproductions.engine.verdicts.results import reason_for

_STATES: dict[Verdict, State] = {Verdict.REPRODUCED: "seen", Verdict.LIKELY: "seen", Verdict.NOT_REPRODUCED: "clean"}


@dataclass(frozen=True)
class Probe:
    state: State
    reason: str
    lacks: str = ""  # the resource type or argument that the symptom needs, and that the release does not have
    caveat: str = ""  # what to know of it, if it turns out to be a boundary
    did_not_repeat: bool = False  # one run showed the symptom, and the next did not

    @property
    def is_a_bound(self) -> bool:
        """Whether the search need not look beyond it."""
        return self.state == "clean" or bool(self.lacks)


def probe(baseline: Baseline, version: str) -> Probe:
    if not (comparison := baseline.comparison(version)):
        return Probe("untestable", Unproven.TOO_OLD(version).sentence)
    is_the_start = version == upgraded_from(baseline.hit)
    if not is_the_start and (lacks := _lacking(baseline.hit, comparison.other)):
        return Probe("untestable", f"Release {version} has no {lacks}.", lacks)
    found = _judged(comparison, f"Release {version}")
    if found.state == "untestable" and not found.lacks and is_the_start and _has_a_control(baseline.hit):
        return Probe("clean", f"The upgrade starts from {version}, which plans no change to its own state.")
    return found


def probe_build(baseline: Baseline, binary: str, name: str) -> Probe:
    """Judges a build of a commit, as a supplied build is judged."""
    if not (comparison := baseline.comparison(baseline.trial.toolchain.provider_version, binary)):
        return Probe("untestable", Unproven.TOO_OLD(name).sentence)
    if lacks := _lacking(baseline.hit, comparison.other):
        return Probe("untestable", f"It has no {lacks}.", lacks)
    return _judged(replace(comparison, name=name), "It")


def _judged(comparison: Comparison, subject: str) -> Probe:
    evidence = comparison.evidence()
    if state := _STATES.get(decide(evidence)):
        return Probe(state, reason_for(evidence), caveat=_caveat(comparison, evidence))
    if evidence.outcome and evidence.outcome.is_absent and (ignored := comparison.ignored_settings()):
        return Probe("untestable", f"{subject} has no {ignored[0]}.", ignored[0])
    did_not_repeat = bool(evidence.doubt and evidence.doubt.kind in (Unproven.NOT_REPEATED, NeedsApi.NOT_REPEATED))
    return Probe("untestable", reason_for(evidence), did_not_repeat=did_not_repeat)


def _caveat(comparison: Comparison, evidence: Evidence) -> str:
    own, theirs = comparison.other.toolchain, comparison.baseline.toolchain
    caveats = [] if evidence.outcome and evidence.outcome.is_absent else [one_line(reason_for(evidence))]
    if own.cli_version != theirs.cli_version:
        caveats.append(
            f"{own.provider_version} needs Terraform {own.cli_version} and {theirs.provider_version} ran with "
            f"{theirs.cli_version}, so the difference may be Terraform's."
        )
    return " ".join(caveats)


def _lacking(hit: Outcome, trial: Trial) -> str:
    """The type or argument that the symptom needs and the release lacks. Empty if the symptom is that lack itself."""
    schema = trial.runner.schema(trial.toolchain)
    if not schema or any(it.error and is_unknown_to_schema(it.error) for it in hit.hits):
        return ""
    needed = {name for it in hit.hits for path in it.paths for name in path} | hit.draft.on_path
    needed |= hit.draft.targets
    unknown = [[it for it in schemas.unknown_in(schema, block) if it in needed] for block in hit.draft.subjects]
    return unknown[0][0] if unknown and all(unknown) else ""


def _has_a_control(hit: Outcome) -> bool:
    return any(step.role == "control" and step.release for step in hit.scenario.steps[: len(hit.observation.steps) - 1])
