"""A result or an attempt in one sentence, the same on a page and on the command line."""

from reproductions.engine.scenario import Scenario
from reproductions.engine.types import Observation, Result, Toolchain, Verdict

_HOW = {
    "validate": "by validate",
    "plan": "by plan",
    "state": "from a synthesised state",
    "apply": "by apply",
    "emulator": "against an emulator",
    "upgrade": "after an upgrade",
}


def label(verdict: str) -> str:
    return verdict.replace("_", " ").capitalize()


def headline(result: Result) -> str:
    if not result.method:
        return f"{label(result.verdict)}."
    name = (result.provider or "").partition("/")[2]
    version = result.provider_version or ""
    where = f"{name} {version}" if version[:1].isdigit() else f"{version} of {name}"
    how = f" {_HOW[result.method]}" if result.verdict in (Verdict.REPRODUCED, Verdict.NOT_REPRODUCED) else ""
    return f"{label(result.verdict)}{how} on {where}{', not the reported version' if result.substituted else ''}."


def account_of(scenario: Scenario, toolchain: Toolchain, observation: Observation) -> str:
    actions = ", ".join(step.action for step in observation.steps).capitalize()
    where = f"{toolchain.provider.partition('/')[2]} {toolchain.provider_version}{', emulated' * scenario.emulated}"
    ending = "ran to the end" if observation.clean else "crashed" if observation.last.panic else "failed"
    return f"{actions} on {where}: {ending}"
