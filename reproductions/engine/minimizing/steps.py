"""Scenarios with fewer steps. A control or a contrast goes only with the configuration that it is about."""

import re
from collections.abc import Iterator
from dataclasses import replace

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.symptoms import SYMPTOMS


def shorter(scenario: Scenario, symptom: Symptom) -> Iterator[Scenario]:
    """The scenario with fewer steps, in each way.

    A plan after a failing validate stays: a fix must be seen to pass both.
    """
    steps = list(scenario.steps)
    if steps[0].fixtures:
        yield replace(scenario, steps=(replace(steps[0], fixtures=()), *steps[1:]))
    if not scenario.has_state and len(scenario.configurations) == 1:
        return
    choices = [[it for it in steps if it.configuration != name] for name in scenario.configurations]
    for at, step in reversed(list(enumerate(steps))):
        # The later plans of a wrong plan's scenario show that it stays.
        if step.role in ("setup", "test") and (symptom.is_failure or step.action == "validate"):
            choices.append(steps[:at] + steps[at + 1 :])
    yield from (_with_steps(scenario, it) for it in choices if _is_sound(it, steps, symptom))


def _is_sound(kept: list[Step], steps: list[Step], symptom: Symptom) -> bool:
    roles = {it.role for it in kept}
    needs_its_control = SYMPTOMS[symptom.kind].needs_a_control
    if "test" not in roles or (needs_its_control and roles != {it.role for it in steps}):
        return False
    stateful = [at for at, it in enumerate(kept) if it.action not in ("validate", "plan")]
    return all(stateful and stateful[0] < at for at, it in enumerate(kept) if it.role == "control")


def _with_steps(scenario: Scenario, steps: list[Step]) -> Scenario:
    """The files that were there from the start stay so, and the folders are numbered from 1 again."""
    steps[0] = replace(steps[0], fixtures=tuple(dict.fromkeys(scenario.steps[0].fixtures + steps[0].fixtures)))
    used = [name for name in scenario.configurations if any(it.configuration == name for it in steps)]
    numbered = [name for name in used if re.fullmatch(r"step\d+", name)]
    names = {name: f"step{numbered.index(name) + 1}" if name in numbered else name for name in used}
    configurations = {names[name]: scenario.configurations[name] for name in used}
    renamed = tuple(replace(it, configuration=names[it.configuration]) for it in steps)
    shortened = Scenario(configurations, renamed, replayed=scenario.replayed)
    is_emulated = scenario.emulated and (shortened.has_state or not scenario.has_state)
    return replace(shortened, emulated=is_emulated, setup=scenario.setup if is_emulated else {})
