"""A scenario's steps as the library's. What it cannot express is refused by name."""

import base64
import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from reproductions.engine.export.acceptance import configurations, go
from reproductions.engine.export.acceptance.harness import Harness
from reproductions.engine.export.acceptance.value_check import value_check
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.result import Result
from reproductions.engine.model.scenario import Fixture, Scenario, Step
from reproductions.engine.stand_ins import charts
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.hcl.tree import parse

_OF_A_PLAN = (SymptomKind.PERPETUAL_DIFF, SymptomKind.FORCED_REPLACEMENT, SymptomKind.MISSING_DIFF)
# These are gone once the steps succeed.
_OF_A_COMMAND = (SymptomKind.ERROR, SymptomKind.CRASH, SymptomKind.INCONSISTENT_RESULT, SymptomKind.HANG)
_EMPTY_PLAN = "plancheck.ExpectEmptyPlan(),"
_CHECK = "func(state *terraform.State) error {"


def inexpressible(what: str) -> BadInput:
    return BadInput(f"An acceptance test cannot express {what}. Use the folder of steps, or write the test by hand.")


def check_steps(scenario: Scenario) -> None:
    """Raises BadInput for a step that no test can express, whatever the result."""
    for step in scenario.steps:
        if step.spoil:
            raise inexpressible(f"a spoiled answer: {step.spoil}")
        if step.recorded:
            raise inexpressible("a start from the state in the report")
        if step.role == "failing":
            raise inexpressible(f"an apply that must fail first ({step})")
    if any(charts.REPOSITORY in it for it in scenario.configurations.values()):
        raise inexpressible("a made-up chart from the sandbox's repository")


@dataclass
class GoStep:
    text: str  # the configuration
    release: str | None
    before: go.Lines = field(default_factory=list)  # the body of PreConfig
    fields: dict[str, str | go.Lines] = field(default_factory=dict)


@dataclass
class Translation:
    """One step of the library plans, applies, and wants the next plan empty. So controls need no step."""

    result: Result
    scenario: Scenario
    kind: SymptomKind
    profile: Profile
    harness: Harness
    texts: dict[str, str]
    not_replaced: str  # the name of that plan check's type
    steps: list[GoStep] = field(default_factory=list)
    _before: go.Lines = field(default_factory=list)  # for the next step
    _applied: GoStep | None = None

    def translated(self) -> list[GoStep]:
        if self.kind not in (*_OF_A_PLAN, *_OF_A_COMMAND, SymptomKind.WRONG_VALUE):
            raise inexpressible(f"a check for {SYMPTOMS[self.kind].noun}")
        told = self.scenario.steps
        tests = [at for at, it in enumerate(told) if it.role == "test"]
        # A wrong plan shows in every plan that is tested. Only the last must be right after a fix.
        last = max((at for at in tests if told[at].action == "plan" or self.kind not in _OF_A_PLAN), default=None)
        if last is None:
            raise inexpressible("steps of which none is a test")
        for at, step in enumerate(told[: last + 1]):
            self._before += [line for it in step.fixtures for line in _laid(it)]
            if step.elsewhere:
                self._elsewhere(step)
            elif step.action == "import":
                self._import(step)
            elif step.action == "destroy":
                self._destroy(step)
            elif at == last and self.kind in _OF_A_PLAN:
                self._expect_of_the_plan(self._add(step).fields)
            elif step.action in ("apply", "synthesise") or (step.role == "test" and self.kind not in _OF_A_PLAN):
                # A value can go wrong only as it is read back, which the library does after its check.
                is_read_back = self.kind == SymptomKind.WRONG_VALUE and at > 0 and told[at - 1].action == "apply"
                self._apply(step, is_read_back)
        return self.steps

    def _add(self, step: Step, text: str | None = None) -> GoStep:
        self.steps.append(GoStep(self.texts[step.configuration] if text is None else text, step.release, self._before))
        self._before = []
        return self.steps[-1]

    def _apply(self, step: Step, is_needed_again: bool) -> None:
        text, last = self.texts[step.configuration], self._applied
        is_the_same = last and last is self.steps[-1] and (last.text, last.release) == (text, step.release)
        if not (last and is_the_same) or self._before or is_needed_again:
            last = self._add(step)
        if self.kind == SymptomKind.WRONG_VALUE and step.role == "test":
            last.fields["Check"] = self._value_check(text)
        elif self.kind != SymptomKind.WRONG_VALUE and not self.scenario.has_state and _manages_something(text):
            last.fields |= {"PlanOnly": "true", "ExpectNonEmptyPlan": "true"}
        self._applied = last

    def _destroy(self, step: Step) -> None:
        text = self.texts[step.configuration]
        if not step.address or [it.address for it in parse(text) if it.name == "resource"] == [step.address]:
            self._add(step).fields["Destroy"] = "true"
        elif rest := configurations.without(text, step.address):
            self._add(step, rest)
        else:
            raise inexpressible(f"destroying only {step.address}, which is one instance or has dependents")

    def _elsewhere(self, step: Step) -> None:
        if step.action not in ("apply", "destroy") or not self._applied:
            raise inexpressible(f"the step “{step}”")
        self._before.append("saveState()")
        if step.action == "destroy":
            self._destroy(step)
        else:
            self._add(step)
        self._before.append("restoreState()")

    def _import(self, step: Step) -> None:
        address, template = step.address or "", step.import_id or "{id}"
        block = next((it for it in parse(self.texts[step.configuration]) if it.address == address), None)
        if self.kind == SymptomKind.WRONG_VALUE:
            raise inexpressible("a check of a value after an import")
        if any("ImportState" in it.fields for it in self.steps):
            raise inexpressible("a second import")
        if not block or block.child("count") or block.child("for_each"):
            raise inexpressible(f"an import of {address}, which is one of several instances")
        made = self._applied if self._applied and address in (it.address for it in parse(self._applied.text)) else None
        parts = re.split(r"\{(\w+)\}", template)  # text, attribute, text, ...
        if not made and (self.profile.needs_api or parts[1:]):
            raise inexpressible(f"an import of {address}, which no step creates")
        importing: dict[str, str | go.Lines] = {"ResourceName": go.string(address), "ImportState": "true"}
        if made and parts[1:]:
            made.fields["Check"] = _noting_the_id(address, parts)
            importing["ImportStateIdFunc"] = "func(*terraform.State) (string, error) { return importID, nil }"
        else:
            importing["ImportStateId"] = go.string(template)
        if made and self.kind not in _OF_A_PLAN and not any(it.fixtures for it in self.scenario.steps):
            # First in another folder, which has none of our files. If it fails there, the object is still destroyed.
            self._add(step).fields |= importing
        if made:
            self._before.append(f"forget({', '.join(map(go.string, block.labels))})")
        self._add(step).fields |= importing | {"ImportStatePersist": "true"}

    def _expect_of_the_plan(self, fields: dict[str, str | go.Lines]) -> None:
        result = self.result
        if self.kind == SymptomKind.MISSING_DIFF:
            # Beside a stand-in, a plan can have changes that the real API does not cause.
            if result.changes and (not result.emulated or self.scenario.steps[-1].action == "apply"):
                raise inexpressible("that a change is missing from a plan which has others")
            fields |= {"PlanOnly": "true", "ExpectNonEmptyPlan": "true"}
            return
        is_replaced = self.kind == SymptomKind.FORCED_REPLACEMENT
        shown = (it for it in result.changes if is_replaced and it.headline in result.evidence)
        checks = [f"{self.not_replaced}({go.string(it.address)})," for it in shown if it.action == "replace"]
        if self.harness.checks_plans:
            listed = go.fields({"PreApply": go.braced("[]plancheck.PlanCheck{", checks or [_EMPTY_PLAN])})
            fields["ConfigPlanChecks"] = go.braced("resource.ConfigPlanChecks{", listed)
        elif checks and self._applied and self._applied.text != self.steps[-1].text:
            raise inexpressible("that an edit replaces nothing, without the plan checks of terraform-plugin-testing")
        else:
            fields["PlanOnly"] = "true"

    def _value_check(self, text: str) -> str | go.Lines:
        check = value_check(self.result, text)
        call = f"resource.{check.function}({', '.join(map(go.string, check.arguments))})"
        if check.is_wanted:
            return call
        failure = go.braced(f"if {call}(state) == nil {{", ['return errors.New("it has the reported value")'])
        return go.braced(_CHECK, [*failure, "return nil"])


def _manages_something(text: str) -> bool:
    return any(it.name == "resource" for it in parse(text))


def _noting_the_id(address: str, parts: list[str]) -> go.Lines:
    values = (f"made[{go.string(it)}]" if at % 2 else go.string(it) for at, it in enumerate(parts) if it)
    made = f"made := state.RootModule().Resources[{go.string(address)}].Primary.Attributes"
    return go.braced(_CHECK, [made, f"importID = {' + '.join(values)}", "return nil"])


def _laid(fixture: Fixture) -> go.Lines:
    path, parent = go.string(fixture.path), str(PurePosixPath(fixture.path).parent)
    folder = [f"must(os.MkdirAll({go.string(parent)}, 0o755))"] if parent != "." else []
    match fixture.kind:
        case "absent":
            return [f"must(os.RemoveAll({path}))"]
        case "mode":
            return [f"must(os.Chmod({path}, 0o{int(fixture.value, 8):o}))"]
        case "folder":
            return [f"must(os.MkdirAll({path}, 0o755))"]
        case "link":
            return [*folder, f"must(os.Symlink({go.string(fixture.value)}, {path}))"]
    is_text = fixture.kind == "text"
    content = go.string(fixture.value) if is_text else go.byte_string(base64.b64decode(fixture.value))
    return [*folder, f"must(os.WriteFile({path}, []byte({content}), 0o644))"]
