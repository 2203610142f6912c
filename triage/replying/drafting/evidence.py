"""What was run and what it printed, folded away.

A log may have been uploaded in private. A replay's reason, output and configuration can all quote its bodies, so none
of them is here: only the names of calls and fields, and the result's fixed `limits`.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.result import Origin, Result
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.terraform.hcl.tree import MARK
from triage.replying.drafting.findings import action_of
from triage.replying.drafting.material import Material
from triage.replying.drafting.releases import course_of
from triage.replying.quoting import code, fenced, inline

LONGEST_CONFIGURATIONS, LONGEST_OUTPUT, MOST_STEPS, MOST_RELEASES = 30_000, 2000, 12, 30
_NOTE = re.compile(rf"(?m)^[ \t]*{MARK}.*\n+|[ \t]+{MARK}.*")
_EMPTY_PROVIDER = re.compile(r'(?m)^provider "[\w-]+" \{\s*\}\n+')
_ARGUMENTS = re.compile(r"(?m)^( *)\w+ *= .*[^{(\[\n]\n(?:\1\w+ *= .*[^{(\[\n]\n)+")
_STATES = {"seen": "Happens on", "clean": "Does not happen on", "untestable": "Could not be tried on"}
_STAND_INS = {"emulator": "an emulator of the API", "echo": "a simulated API", "server": "a local test server"}


def folded(material: Material) -> str:
    result = material.shown
    assert result
    parts = [*(_replay(material, result) if result.replayed else _run(material, result)), *_releases(material, result)]
    return "\n\n".join(["<details><summary>What we ran</summary>", *parts, "</details>"]) if parts else ""


def _replay(material: Material, result: Result) -> Iterator[str]:
    whose = f" That log is not the reporter's: it was {inline(material.log_is_from)}." if material.log_is_from else ""
    opening = f"We ran the provider with the API's answers replayed from the debug log, and no real API.{whose}"
    limits = dict.fromkeys(limit for it in (result, *material.others) for limit in it.limits)
    yield " ".join([opening, *map(inline, limits)])


def _run(material: Material, result: Result) -> Iterator[str]:
    run = material.smallest or result
    if not (scenario := run.scenario):
        return
    steps = _told(run, scenario)
    names = [it for it in dict.fromkeys(step.configuration for step in steps) if it in scenario.configurations]
    titles = {
        name: f"configuration {at}" if len(names) > 1 else "the configuration" for at, name in enumerate(names, 1)
    }
    yield " ".join(_setting(material, run, scenario))
    lines = [_step(it, titles.get(it.configuration, "the configuration"), material.program) for it in steps]
    yield "\n".join(f"{at}. {it}" for at, it in enumerate(lines[:MOST_STEPS], 1)) if lines[1:] else "".join(lines)
    room = LONGEST_CONFIGURATIONS // max(1, len(names))
    for name in names:
        if len(names) > 1:
            yield f"{titles[name].capitalize()}:"
        text = _tidied(scenario.configurations[name])
        yield fenced(text, room + 1000, "hcl") if len(text) <= room else "The configuration is too long to show here."
    if run.evidence and not run.caveat:  # with a caveat, it is a plan that has nothing to do with the report
        yield "The provider sent:" if run.is_a_request else "The result:"
        is_an_error = run.symptom and run.symptom.kind in (SymptomKind.ERROR, SymptomKind.INCONSISTENT_RESULT)
        is_bare = is_an_error and run.verdict.is_a_hit and not (run.is_a_request or run.evidence.startswith("Error"))
        yield fenced(f"Error: {run.evidence}" if is_bare else run.evidence, LONGEST_OUTPUT)
    if result.hint and result.verdict.is_a_hit:
        yield fenced(result.hint, LONGEST_OUTPUT)


def _tidied(configuration: str) -> str:
    """The configuration without our notes, and with its arguments aligned, unless it has a heredoc."""
    text = _EMPTY_PROVIDER.sub("", _NOTE.sub("", configuration))

    def aligned(found: re.Match[str]) -> str:
        pairs = [line.split("=", 1) for line in found[0].splitlines()]
        width = max(len(name.rstrip()) for name, _ in pairs)
        return "".join(f"{name.rstrip():{width}} = {value.strip()}\n" for name, value in pairs)

    return text if "<<" in text else _ARGUMENTS.sub(aligned, text)


def _setting(material: Material, run: Result, scenario: Scenario) -> Iterator[str]:
    program = f"{'OpenTofu' if run.cli == 'opentofu' else 'Terraform'} {inline(run.terraform_version or '')}".strip()
    against = f", against {_STAND_INS.get(run.method or '', 'a simulated API')}" if run.emulated else ""
    yield f"We used {program} and version {inline(run.provider_version or '')} of the provider{against}."
    if run.origin == Origin.PROPOSAL:
        yield "The configuration is not your own. It was written for this test, for example by a coding agent."
    elif material.smallest:
        yield "The configuration is the smallest that we found to show it."
    elif run.origin == Origin.MAINTAINER:
        yield "A maintainer wrote the configuration from your report."
    elif run.origin == Origin.RULE or any(MARK in it for it in scenario.configurations.values()):
        yield "The configuration is adapted from your report, and any value that the report does not give is made up."


def _told(result: Result, scenario: Scenario) -> list[Step]:
    """The steps to tell: without our controls, what comes after a failure, and commands that the next includes."""
    steps = [it for it in scenario.steps if it.role not in ("control", "contrast")]
    if (
        result.symptom
        and result.symptom.is_failure
        and (result.verdict.is_a_hit or result.evidence.startswith("panic"))
    ):
        failing = [at for at, it in enumerate(steps) if it.role == "test" and it.action == action_of(result)]
        again = [after for before, after in pairwise(failing) if steps[before] != steps[after]]
        steps = steps[: [*failing[:1], *again][-1] + 1] if failing else steps
    is_failure = bool(result.symptom and result.symptom.is_failure)
    return [it for it, after in zip_longest(steps, steps[1:]) if not (after and _includes(after, it, is_failure))]


def _includes(step: Step, before: Step, is_failure: bool) -> bool:
    if (step.configuration, step.release) != (before.configuration, before.release) or before.fixtures or before.spoil:
        return False
    return before.action == "validate" or (is_failure and (before.action, step.action) == ("plan", "apply"))


def _step(step: Step, configuration: str, program: str) -> str:
    if step.action == "synthesise":
        text = f"start from a state as if {configuration} below had been applied"
    else:
        target = f" on {code(step.address)}" if step.address else ""
        text = f"run `{program} {step.action}`{target} with {configuration} below"
    if files := ", ".join(dict.fromkeys(code(it.path, 100) for it in step.fixtures[:5])):
        text = f"create or change {files}, and {text}"
    text += f", on version {inline(step.release)} of the provider" if step.release else ""
    text += ", on a copy of the state, as a change made outside Terraform" if step.elsewhere else ""
    text += f", with {inline(str(step.spoil), 200)}" if step.spoil and step.spoil.is_a_fault else ""
    return f"{text[0].upper()}{text[1:]}{', which fails' if step.role == 'failing' else ''}."


def _releases(material: Material, result: Result) -> Iterator[str]:
    course = course_of(result, material.others, material.span)
    if not course or len(course.tried) < 2:
        return
    by_state = {words: [it.version for it in course.tried if it.state == state] for state, words in _STATES.items()}
    yield "With these steps, on the versions of the provider that we tried:"
    yield "\n".join(f"- {words} {', '.join(some[-MOST_RELEASES:])}" for words, some in by_state.items() if some)
