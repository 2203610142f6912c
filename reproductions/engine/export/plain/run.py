"""What plain Terraform does in place of a run in the sandbox, and what it cannot do."""

from dataclasses import dataclass, replace
from typing import Literal

from reproductions.engine.export.plain.charts import with_local_charts
from reproductions.engine.export.plain.configuration import SCRATCH, without_reach, written_outside
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Fixture, Scenario, Step
from reproductions.engine.terraform import offline

FOLDER = "reproduce.d"  # no configuration can have this name
Gap = Literal["part", "file", "chart", "answer", "state"]


@dataclass(frozen=True)
class PlainRun:
    result: Result
    scenario: Scenario  # as it was run in the sandbox
    symptom: Symptom
    profile: Profile
    is_on_an_account: bool
    steps: list[Step]
    configurations: dict[str, str]
    gaps: dict[Gap, list[str]]  # what is left out, so that a clean run proves nothing

    @property
    def version(self) -> str:
        """The release that showed it. Empty for a supplied build, which is in no registry."""
        version = self.result.established_on or self.result.provider_version or ""
        return version if version[:1].isdigit() else ""

    @property
    def program(self) -> str:
        return "tofu" if self.result.cli == "opentofu" else "terraform"

    @property
    def is_synthetic(self) -> bool:
        return any(it.action == "synthesise" for it in self.steps)

    @property
    def written_outside(self) -> list[str]:
        # A destroy deletes the file, also one that was only imported.
        is_applied = any(it.action in ("apply", "destroy") for it in self.steps)
        texts = self.configurations.values()
        places = (it for text in texts for it in written_outside(text, self.profile, is_applied))
        return list(dict.fromkeys(places))

    @property
    def consent(self) -> str:
        """The option without which the script runs nothing."""
        return "--on-my-account" if self.is_on_an_account else "--write-anywhere" if self.written_outside else ""

    def path_of(self, configuration: str) -> str:
        """The file that the script runs: the configuration's own, or a copy if it had to be changed."""
        is_same = self.configurations[configuration] == self.scenario.configurations[configuration]
        return f"{configuration}/main.tf" if is_same else f"{FOLDER}/{configuration}.tf"


def is_for_terraform_0_11(result: Result) -> bool:
    return (result.terraform_version or "").startswith("0.11.")


def plain_run_of(result: Result) -> PlainRun:
    scenario, symptom = result.scenario, result.symptom
    assert scenario and symptom and result.provider
    profile = profile_for(result.provider)
    has_states = len(result.states) == sum(it.action == "synthesise" for it in scenario.steps)
    steps = list(scenario.steps) if has_states else _really_applied(scenario, symptom)
    if profile.signs_in_to_plan and result.method == "validate" and result.verdict.is_a_hit:
        steps = [it for it in steps if it.action == "validate"]
    if is_on_an_account := _needs_an_account(result, profile, steps):
        steps = _really_applied(scenario, symptom)
        if result.verdict == Verdict.NEEDS_CLOUD and not scenario.has_state:
            steps = [replace(steps[0], action="apply"), replace(steps[0], action="plan", fixtures=())]

    configurations, charts, parts = {}, {}, []
    for name in dict.fromkeys(it.configuration for it in steps):
        text, missed = without_reach(scenario.configurations[name], profile, is_on_an_account)
        text, charts[name] = with_local_charts(text, scenario.setup)
        configurations[name] = offline.for_terraform_0_11(text) if is_for_terraform_0_11(result) else text
        parts += missed
    steps, files = SCRATCH.with_harmless_files(_with_charts(steps, charts))
    is_applied = is_on_an_account or not has_states
    gaps: dict[Gap, list[str]] = {
        "part": list(dict.fromkeys(parts)),
        "file": files,
        "chart": [name for name, laid in charts.items() if laid],
        "answer": [str(it.spoil) for it in scenario.steps if it.spoil and it.spoil.is_a_fault],
        "state": [it.configuration for it in scenario.steps if it.recorded and is_applied and not scenario.replayed],
    }
    gaps = {kind: names for kind, names in gaps.items() if names}
    return PlainRun(result, scenario, symptom, profile, is_on_an_account, steps, configurations, gaps)


def _with_charts(steps: list[Step], charts: dict[str, tuple[Fixture, ...]]) -> list[Step]:
    """The steps, each of which now writes the chart files that the one before it did not have."""
    wanted = [charts[it.configuration] for it in steps]
    return [
        replace(step, fixtures=(*step.fixtures, *(it for it in own if it not in before)))
        for step, own, before in zip(steps, wanted, [(), *wanted], strict=False)
    ]


def _needs_an_account(result: Result, profile: Profile, steps: list[Step]) -> bool:
    offline_actions = ("validate",) if profile.signs_in_to_plan else ("validate", "plan", "synthesise")
    had_an_api = bool(result.scenario and (result.scenario.emulated or result.scenario.replayed))
    calls_the_api = had_an_api or any(it.action not in offline_actions for it in steps)
    return profile.needs_api and (calls_the_api or result.verdict == Verdict.NEEDS_CLOUD)


def _really_applied(scenario: Scenario, symptom: Symptom) -> list[Step]:
    """The steps with an apply for a synthesised state, and one of the edit, which that state did not allow."""
    if not scenario.is_synthetic:
        return list(scenario.steps)
    kept = (it for it in scenario.steps if it.role != "contrast" or symptom.kind == SymptomKind.MISSING_DIFF)
    steps = [replace(it, action="apply") if it.action == "synthesise" else it for it in kept]
    is_only_planned = symptom.is_failure and steps[-1].action == "plan"
    return [*steps, replace(steps[-1], action="apply", fixtures=())] if is_only_planned else steps
