"""A scenario from someone who is not trusted, as it is taken in: from text, or from a folder of steps."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from reproductions.engine.export import steps_folder
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.scenario import CONTRAST, Role, Scenario, Step
from reproductions.engine.terraform.hcl.repair import within_limits
from reproductions.engine.terraform.hcl.scan import without_comments
from reproductions.engine.terraform.hcl.tree import Unparsable, parse


def proposal_of(configurations: dict[str, str], steps: Sequence[Step] = ()) -> Scenario:
    """The scenario without comments, which are the proposer's own words, and without what the engine chooses."""
    steps = [_plain(it) for it in steps if it.role != "contrast"]
    names = list(dict.fromkeys(it.configuration for it in steps if it.configuration in configurations))
    if not steps:
        names = sorted((it for it in configurations if it != CONTRAST), key=lambda name: (len(name), name))
        if odd := [it for it in names if not re.fullmatch(r"step\d{1,3}", it, re.ASCII)]:
            raise BadInput(f"With no steps, configurations are named step1, step2 and so on, not {odd[0][:40]!r}.")
    if not (names or steps):
        raise BadInput("The proposal has no configuration.")
    if "\\x00" in repr(steps):
        raise BadInput("A step holds a null character.")
    scenario = Scenario({name: _checked(name, configurations[name]) for name in names}, tuple(steps))
    return steps_folder.checked(scenario)


def read_proposal(folder: Path) -> Scenario:
    scenario = steps_folder.read_scenario(folder)
    return proposal_of(scenario.configurations, scenario.steps)


def _plain(step: Step) -> Step:
    action = "apply" if step.action == "synthesise" else step.action
    role: Role = "failing" if step.role == "failing" else "test"
    return replace(step, action=action, role=role, recorded=(), filled=False, spoil=None)


def _checked(name: str, text: str) -> str:
    try:
        text = without_comments(within_limits(re.sub(r"\r\n?", "\n", text))).rstrip() + "\n"
        if "\0" in text or not parse(text):
            raise BadInput(f"The configuration {name} has no HCL.")
    except Unparsable as error:
        raise BadInput(f"The configuration {name} cannot be read: {error}.") from None
    return text
