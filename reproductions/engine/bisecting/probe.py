"""One release: does it have the symptom, is it clean, or can it not be told?"""

from copy import deepcopy
from dataclasses import dataclass, replace

from reproductions.engine import schema as schemas
from reproductions.engine.comparison import compared, ignored_settings, repeated, upgraded_from
from reproductions.engine.findings import State
from reproductions.engine.ladder import Baseline
from reproductions.engine.messages import is_unknown_to_schema, one_line
from reproductions.engine.outcome import Outcome
from reproductions.engine.story.trial import StoryTrial
from reproductions.engine.trial import Trial
from reproductions.engine.types import Verdict

_STATES: dict[Verdict, State] = {Verdict.REPRODUCED: "seen", Verdict.NOT_REPRODUCED: "clean"}
_ADAPTED = " The configuration was adapted to this release, away from the symptom."


@dataclass(frozen=True)
class Probe:
    state: State
    reason: str
    lacks: str = ""  # the resource type or argument that the symptom needs, and that the release does not have
    caveat: str = ""  # what to know of it, if it turns out to be a boundary

    @property
    def is_a_bound(self) -> bool:
        """Whether the search need not look beyond it."""
        return self.state == "clean" or bool(self.lacks)


def probe(baseline: Baseline, version: str) -> Probe:
    if not (trial := baseline.trial_on(version)):
        return Probe("untestable", f"Release {version} speaks only to Terraform 0.11, which is not on offer.")
    is_the_start = version == upgraded_from(baseline.hit)
    if not is_the_start and (lacks := _lacking(baseline.hit, trial)):
        return Probe("untestable", f"Release {version} has no {lacks}.", lacks)
    found, outcome = _judged(baseline.hit, baseline, trial)
    # A later step that is blocked could have shown it, so that is cleared if it can be.
    went_further = len(outcome.observation.steps) > len(baseline.hit.observation.steps)
    if found.state != "untestable":
        return (went_further and _is_blocked(outcome) and _adapted(baseline, trial)) or found
    if outcome.is_absent and (ignored := ignored_settings(baseline.hit, trial)):
        return Probe("untestable", f"Release {version} has no {ignored[0]}.", ignored[0])
    if is_the_start and _has_a_control(baseline.hit):
        return Probe("clean", f"The upgrade starts from {version}, which plans no change to its own state.")
    return (_is_blocked(outcome) and _adapted(baseline, trial)) or found


def _judged(hit: Outcome, baseline: Baseline, trial: Trial) -> tuple[Probe, Outcome]:
    own, theirs = trial.toolchain, baseline.trial.toolchain
    verdict, reason, outcome = compared(hit, baseline.trial, trial, own.provider_version)
    caveats = [] if outcome.is_absent else [one_line(reason).rstrip(".") + "."]
    if own.cli_version != theirs.cli_version:
        caveats.append(
            f"{own.provider_version} needs Terraform {own.cli_version} and {theirs.provider_version} ran with "
            f"{theirs.cli_version}, so the difference may be Terraform's."
        )
    return Probe(_STATES.get(verdict, "untestable"), reason, caveat=" ".join(caveats)), outcome


def _lacking(hit: Outcome, trial: Trial) -> str:
    """When the symptom is itself that something is lacking, only a run can tell."""
    schema = trial.runner.schema(trial.toolchain)
    if not schema or any(it.error and is_unknown_to_schema(it.error) for it in hit.hits):
        return ""
    needed = {name for it in hit.hits for path in it.paths for name in path} | hit.draft.on_path
    needed |= hit.draft.targets
    unknown = [[it for it in schemas.unknown_in(schema, block) if it in needed] for block in hit.draft.subjects]
    return unknown[0][0] if unknown and all(unknown) else ""


def _has_a_control(hit: Outcome) -> bool:
    return any(step.role == "control" and step.release for step in hit.scenario.steps[: len(hit.observation.steps) - 1])


def _is_blocked(outcome: Outcome) -> bool:
    """By something in the configuration that has nothing to do with the symptom."""
    step = outcome.observation.last
    return bool(step.errors) and not (outcome.hits or outcome.doubt or step.began or outcome.draft.as_written)


def _adapted(baseline: Baseline, trial: Trial) -> Probe | None:
    """Arguments come and go between releases. A clean run without one counts only if the baseline still fails so."""
    hit = baseline.hit
    outcome = StoryTrial(trial).mended(deepcopy(hit.story)) if hit.story else trial.complete(deepcopy(hit.draft))
    if not outcome.hits:
        if outcome.failed_at_once and _is_blocked(outcome) and not outcome.may_be_the_symptom:
            return None
        outcome = repeated(outcome, baseline.trial)
    if outcome.errors_shown != hit.errors_shown:
        return None
    found = _judged(outcome, baseline, trial)[0]
    return replace(found, reason=found.reason + _ADAPTED) if found.state != "untestable" else None
