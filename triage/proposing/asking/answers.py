"""A model's answer as a scenario. It is in blocks of code, which a model with no tool calls can write too."""

import re
from dataclasses import dataclass
from typing import cast

from reproductions.engine.export.proposals import proposal_of
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.scenario import Action, Role, Scenario, Step
from reproductions.engine.model.text import clean
from reproductions.engine.terraform.hcl.scan import TOP_LEVEL

LONGEST = 60_000
_BLOCK = re.compile(r"(?ms)^ {0,3}(`{3,}+) *(\w*)[^\n]*\n(.*?)^ {0,3}\1")
_STEP = re.compile(
    r"(?:(?P<action>validate|plan|apply|destroy)|import (?P<address>[\w.\[\]\"-]{1,200}) (?P<id>[!-~]{1,300}) with)"
    r" (?P<configuration>step\d)(?: on (?P<release>[\d.]{3,14}))?(?P<outside> outside)?(?P<failing> failing)?",
    re.ASCII,
)


@dataclass(frozen=True)
class Answer:
    text: str
    tokens: int  # with those that it was sent


class NoAnswer(Exception):
    """The model is down or slow, or its server refuses. The message is ours, and says what to check."""


def scenario_in(answer: str) -> Scenario:
    """The scenario in an answer, without all else. Raises BadInput, which quotes none of it."""
    text = clean(answer.rpartition("</think>")[2][:LONGEST])
    blocks = [it[1:] for it in _BLOCK.findall(text)] or [("", text)] * bool(TOP_LEVEL.match(text.strip()))
    configurations = [code for kind, code in blocks if kind.lower() in ("hcl", "terraform", "tf", "")]
    if not (configurations := [it for it in configurations if TOP_LEVEL.search(it)]):
        raise BadInput("It has no configuration in a block of HCL.")
    lines = [line for kind, code in blocks if kind.lower() == "steps" for line in code.splitlines() if line.strip()]
    steps = [_step(number, line) for number, line in enumerate(lines, 1)]
    return proposal_of({f"step{number}": code for number, code in enumerate(configurations, 1)}, steps)


def as_an_answer(scenario: Scenario) -> str:
    """A scenario as the model would have given it, so that none of its other words need be kept."""
    numbered = {name: f"step{number}" for number, name in enumerate(sorted(scenario.configurations), 1)}
    blocks = [_fenced(scenario.configurations[name].strip()) for name in numbered]
    steps = "\n".join(_line(it, numbered[it.configuration]) for it in scenario.steps)
    return "\n\n".join([*blocks, f"```steps\n{steps}\n```"] if steps else blocks)


def _fenced(code: str) -> str:
    """Puts HCL in a fence that is longer than any in a heredoc of its own."""
    fence = "`" + max(["``", *re.findall("`+", code)], key=len)
    return f"{fence}hcl\n{code}\n{fence}"


def _step(number: int, line: str) -> Step:
    if not (it := _STEP.fullmatch(" ".join(re.sub(r"^\s*(?:\d+\.|-)|\s#.*", "", line).split()))):
        raise BadInput(f"Step {number} is not written as `apply step1` is.")
    action = cast(Action, it["action"] or "import")
    role: Role = "failing" if it["failing"] else "test"
    return Step(action, it["configuration"], role, it["release"], (), bool(it["outside"]), it["address"], it["id"])


def _line(step: Step, configuration: str) -> str:
    action = f"import {step.address} {step.import_id} with" if step.action == "import" else step.action
    ending = [step.release and f"on {step.release}", step.elsewhere and "outside", step.role == "failing" and "failing"]
    return " ".join(it for it in [action, configuration, *ending] if it)
