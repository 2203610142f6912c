"""A result or an attempt in one sentence, the same on a page and on the command line."""

from reproductions.engine.model.observation import Observation
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Origin, Result, Verdict
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.stand_ins import stand_in_for

_HOW = {
    "validate": "by validate",
    "plan": "by plan",
    "state": "from a made-up state",
    "apply": "by apply",
    "import": "with an import",
    "emulator": "against an emulator",
    "server": "against a real server",
    "echo": "against an echo API",
    "upgrade": "after an upgrade",
    "replay": "by replaying the debug log",
}


def label(verdict: str) -> str:
    return verdict.replace("_", " ").capitalize()


def headline(result: Result) -> str:
    if not result.method:
        return f"{label(result.verdict)}."
    name = (result.provider or "").partition("/")[2]
    version = result.provider_version or ""
    where = f"{name} {version}" if version[:1].isdigit() else f"{version} of {name}"
    if result.substituted:
        where += ", not the reported version"
    if result.is_a_request:
        return f"Likely on {where}: it sends what the API refused."
    if result.verdict == Verdict.LIKELY:
        whose = "a proposal" if result.origin == Origin.PROPOSAL else "tfrepro"
        return f"Likely on {where}: seen {_HOW[result.method]}, with something that {whose} supplied."
    how = f" {_HOW[result.method]}" if result.verdict in (Verdict.REPRODUCED, Verdict.NOT_REPRODUCED) else ""
    return f"{label(result.verdict)}{how} on {where}."


def account_of(scenario: Scenario, toolchain: Toolchain, observation: Observation) -> str:
    actions = ", ".join(step.action for step in observation.steps).capitalize()
    stand_in = stand_in_for(scenario, profile_for(toolchain.provider))
    api = ", replayed" if scenario.replayed else f", against the {stand_in.noun}" if stand_in else ""
    where = f"{toolchain.provider.partition('/')[2]} {toolchain.provider_version}{api}"
    warm = " (on a warm provider)" if observation.is_warm else ""
    stored = " (stored earlier)" if observation.is_stored else ""
    ending = "ran to the end" if observation.clean else "crashed" if observation.last.panic else "failed"
    return f"{actions} on {where}: {ending}{warm}{stored}"


def has_it(result: Result) -> bool | None:
    """Whether that release or build has the symptom, if known. A clean run counts only beside a baseline with it."""
    if result.verdict.is_a_hit:
        return True
    return False if result.verdict == Verdict.NOT_REPRODUCED and result.established_on else None


def on_release(result: Result) -> str:
    version = result.provider_version
    if (is_there := has_it(result)) is None:
        return f"{version or 'It'} could not be tested. {fix_reason(result)}"
    if is_there:
        return f"Likely still present in {version}." if result.supplied else f"Still present in {version}."
    return f"Possibly gone in {version}. {result.reason}" if result.supplied else f"Gone in {version}. {result.reason}"


def is_only_planned(result: Result) -> bool:
    """Whether a clean comparison stopped short of an apply. A provider that needs no API gets one besides its plan."""
    if has_it(result) is not False or not result.scenario or result.replayed:
        return False
    if result.scenario.applies and result.method not in ("validate", "plan", "state"):
        return False
    return result.scenario.is_synthetic or profile_for(result.provider or "").needs_api


def is_partly_checked(result: Result) -> bool:
    """Whether the symptom is gone as far as the run went, but could have moved to a step that did not run."""
    return result.is_cut_short or is_only_planned(result)


def fix_headline(result: Result) -> str:
    if (is_there := has_it(result)) is None:
        return "Could not be checked"
    if result.supplied:
        return "Likely still present" if is_there else "Possibly fixed"
    if result.is_cut_short:
        return "Gone, but a later step failed"
    if is_only_planned(result):
        return "Gone at plan, apply not tried"
    return "Still reproduces" if is_there else "Fix verified"


def fix_reason(result: Result) -> str:
    if result.established_on or has_it(result):
        return result.reason
    return f"The reported version did not show the symptom, so there is nothing to compare with. {result.reason}"
