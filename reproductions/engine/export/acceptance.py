"""A reproduction as a terraform-plugin-testing acceptance test. It asserts what is wanted, so fails until the fix."""

import json
import re
from dataclasses import dataclass, field

from reproductions.engine.export.value_check import ValueCheck, value_check
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Step
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.hcl.tree import Item, Unparsable, parse

_LIBRARY = "github.com/hashicorp/terraform-plugin-testing"
_FACTORIES = "testAccProtoV5ProviderFactories"  # as HashiCorp's scaffolding names them


@dataclass
class _GoStep:
    """gofmt aligns the values of neighbouring one-line fields, so those come first."""

    short: dict[str, str] = field(default_factory=dict)
    long: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        width = max(map(len, self.short)) + 2
        fields = [f"{name}:".ljust(width) + f"{value}," for name, value in self.short.items()]
        return _braced("{", [*fields, *self.long])


def check_can_be_expressed(result: Result) -> None:
    if spoil := next((it.spoil for it in (result.scenario.steps if result.scenario else ()) if it.spoil), None):
        raise BadInput(f"An acceptance test cannot express a spoiled answer: {spoil}. Use the folder of steps.")


def go_test(result: Result, title: str = "", number: int | None = None) -> str:
    scenario, symptom = result.scenario, result.symptom
    check_can_be_expressed(result)
    if not (scenario and symptom and result.provider and result.verdict == Verdict.REPRODUCED):
        raise BadInput("Only what was reproduced can be exported as a test.")
    profile = profile_for(result.provider)
    resource = next(iter(result.resources), "provider").rpartition(".")[2].removeprefix(f"{profile.local_name}_")
    name = f"Acc{_camel(resource)}_{f'issue{number}' if number else _camel(symptom.kind, start_small=True)}"
    texts = {key: _without_pins(text, profile.local_name) for key, text in scenario.configurations.items()}
    if symptom.kind == SymptomKind.WRONG_VALUE and any(it.action == "import" for it in scenario.steps):
        raise BadInput("A test cannot be written for a value after an import. Use the folder of steps.")
    steps = _steps(result, texts, name)
    used = dict.fromkeys(key for key in texts for step in steps if step.short.get("Config") == _constant(name, key))
    listed = _braced("Steps: []resource.TestStep{", [line for step in steps for line in step.lines()])
    case = _braced("resource.Test(t, resource.TestCase{", listed, "})")
    function = _braced(f"func Test{name}(t *testing.T) {{", case, "}")
    checks_a_plan = any(line.startswith("ConfigPlanChecks") for step in steps for line in step.long)
    reads_the_state = any(line.startswith("Check: func") for step in steps for line in step.long)
    imports = [
        *(['"errors"'] if reads_the_state else []),
        '"testing"',
        "",
        f'"{_LIBRARY}/helper/resource"',
        *([f'"{_LIBRARY}/plancheck"'] if checks_a_plan else []),
        *([f'"{_LIBRARY}/terraform"'] if reads_the_state else []),
    ]
    was = result.provider_version
    about = [
        *([f"Test{name} is for the report {_string(one_line(title)[:200])}."] if title.strip() else []),
        f"It showed the {symptom.kind.replace('_', ' ')} on {profile.name} {was}, and passes once that is fixed.",
        *(
            ["If the fix is to refuse the configuration in an orderly way, add ExpectError."]
            if symptom.is_failure
            else []
        ),
        *(["Until then it does not end, so give go test a -timeout."] if symptom.kind == SymptomKind.HANG else []),
        f"Change the package, {_FACTORIES} and any placeholder values to your own.",
    ]
    constants = [f"\nconst {_constant(name, key)} = {_raw(texts[key])}" for key in used]
    lines = ["package provider", "", *_braced("import (", imports, ")"), "", *(f"// {it}" for it in about), *function]
    return "\n".join([*lines, *constants]) + "\n"


def _steps(result: Result, texts: dict[str, str], name: str) -> list[_GoStep]:
    """The library plans after every apply and wants no change, which is what a control does."""
    assert result.scenario
    told = [it for it in result.scenario.steps if it.role in ("setup", "test", "failing")]
    told = told[: max(at for at, it in enumerate(told) if it.role == "test") + 1]
    steps, before = list[_GoStep](), list[Step]()
    for step, following in zip(told, [*told[1:], None], strict=True):
        last = before[-1] if before else None
        if last and last.role == step.role == "test" and _is_the_same_test(last, step):
            continue
        go = _GoStep({"Config": _constant(name, step.configuration)})
        _provide(go, step, result)
        if todo := _by_hand(step, following):
            go.long += _braced("PreConfig: func() {", [f"t.Skip({_string(f'TODO: {todo}')})"])
        if step.action == "import":
            go.short |= {"ResourceName": _string(step.address or ""), "ImportState": "true"}
            if last and last.elsewhere:
                go.short["ImportStateVerify"] = "true"
            else:
                go.short |= {"ImportStateId": _string(step.import_id or ""), "ImportStatePersist": "true"}
        elif step.action == "destroy":
            go.short["Destroy"] = "true"
        elif step.role == "test":
            applied = [texts[it.configuration] for it in before if not it.elsewhere]
            _expect(go, result, texts[step.configuration], applied[-1] if applied else None)
        steps.append(go)
        before.append(step)
    return steps


def _is_the_same_test(last: Step, step: Step) -> bool:
    """One step of the library validates, plans, applies and plans again."""
    are_ordinary = {last.action, step.action} <= {"validate", "plan", "apply"} and not step.fixtures
    return are_ordinary and (last.configuration, last.release) == (step.configuration, step.release)


def _provide(go: _GoStep, step: Step, result: Result) -> None:
    if not step.release:
        go.short["ProtoV5ProviderFactories"] = _FACTORIES
        return
    release = f"{{Source: {_string(result.provider or '')}, VersionConstraint: {_string(step.release)}}},"
    name = _string(profile_for(result.provider).local_name)
    go.long += _braced("ExternalProviders: map[string]resource.ExternalProvider{", [f"{name}: {release}"])


def _by_hand(step: Step, following: Step | None) -> str:
    """What the library has no step for. The test is skipped until someone writes it, so that it cannot pass wrongly."""
    files = ", ".join(dict.fromkeys(it.path for it in step.fixtures))
    is_for_an_import = step.action == "apply" and following and following.action == "import"
    needs = {
        f"set up {files} as in the run's steps.json": files,
        "make this apply time out, and expect its error": step.role == "failing",
        "start from the state in the report": step.recorded,
        "do this step's work outside Terraform, and drop the step": step.elsewhere and not is_for_an_import,
        "destroy only " + (step.address or ""): step.action == "destroy" and step.address and not step.elsewhere,
    }
    return "; ".join(what for what, is_needed in needs.items() if is_needed)


def _expect(go: _GoStep, result: Result, text: str, applied: str | None) -> None:
    assert result.symptom and result.scenario
    if result.symptom.kind == SymptomKind.WRONG_VALUE:
        _check(go, value_check(result, text))
        return
    if not result.scenario.has_state:
        go.short["PlanOnly"] = "true"
        go.short |= {"ExpectNonEmptyPlan": "true"} if re.search(r'(?m)^resource\s+"', text) else {}
        return
    when, checks = SYMPTOMS[result.symptom.kind].go_checks(result, text != applied)
    if checks:
        listed = _braced(f"{when}: []plancheck.PlanCheck{{", [f"plancheck.{it}," for it in checks])
        go.long += _braced("ConfigPlanChecks: resource.ConfigPlanChecks{", listed)


def _check(go: _GoStep, check: ValueCheck) -> None:
    call = f"resource.{check.function}({', '.join(map(_string, check.arguments))})"
    if check.is_wanted:
        go.short["Check"] = call
        return
    failure = _braced(f"if {call}(state) == nil {{", ['return errors.New("it has the reported value")'], "}")
    go.long += _braced("Check: func(state *terraform.State) error {", [*failure, "return nil"])


def _without_pins(text: str, provider: str) -> str:
    """The library supplies the provider under test."""

    def is_supplied(item: Item) -> bool:
        if item.name == "terraform":
            required = item.child("required_providers")
            return not required or all(it.name == provider for it in required.children)
        return item.address == f"provider.{provider}" and not item.children

    try:
        items = parse(text)
    except Unparsable:
        return text
    for item in filter(is_supplied, reversed(items)):
        text = text[: item.start] + text[item.end :].lstrip("\n")
    return text.strip() + "\n"


def _braced(opening: str, lines: list[str], closing: str = "},") -> list[str]:
    return [opening, *(line and f"\t{line}" for line in lines), closing]


def _camel(text: str, start_small: bool = False) -> str:
    joined = "".join(word.capitalize() for word in re.findall(r"[A-Za-z0-9]+", text))
    return joined[:1].lower() + joined[1:] if start_small else joined


def _constant(name: str, configuration: str) -> str:
    return f"test{name}Config_{configuration.replace('-', '__')}"


def _string(text: str) -> str:
    """Go's escapes include JSON's. It refuses a byte order mark anywhere, and has no surrogates."""
    return json.dumps(clean(text).replace("\ufeff", ""), ensure_ascii=False)


def _raw(text: str) -> str:
    return "`\n" + clean(text).replace("\ufeff", "").replace("`", '` + "`" + `') + "`"
