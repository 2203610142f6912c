"""A reproduction as a Go acceptance test. It asserts what is wanted, so it fails until the fix."""

import posixpath
import re
from dataclasses import dataclass

from reproductions.engine.drafts.fixtures import path_arguments
from reproductions.engine.export.acceptance import go, helpers
from reproductions.engine.export.acceptance.configurations import for_a_test
from reproductions.engine.export.acceptance.harness import Harness, of_profile, of_source
from reproductions.engine.export.acceptance.safety import check_safety
from reproductions.engine.export.acceptance.steps import GoStep, Translation, check_steps, inexpressible
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.commits import History
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.hcl.tree import Unparsable, parse

__all__ = ["GoTest", "check_steps", "go_test"]

_STANDARD = ("context", "encoding/json", "errors", "fmt", "os", "path/filepath", "testing")
_OF_THE_LIBRARY = ("helper/resource", "plancheck", "terraform")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


@dataclass(frozen=True)
class GoTest:
    text: str
    path: str  # in the provider's repository
    command: str  # that runs it there


def go_test(result: Result, title: str = "", number: int | None = None, source: History | None = None) -> GoTest:
    """Writes the test. Raises BadInput for what the library cannot express, or what is unsafe with no sandbox."""
    scenario, symptom = result.scenario, result.symptom
    if scenario:
        check_steps(scenario)
    if not (scenario and symptom and result.provider and result.verdict == Verdict.REPRODUCED):
        raise BadInput("Only what was reproduced can be exported as a test.")
    profile = profile_for(result.provider)
    resource = next(iter(result.resources), "provider").rpartition(".")[2]
    harness = (source and of_source(source, resource)) or of_profile(profile)
    subject = go.camel(resource.removeprefix(f"{profile.local_name}_"))
    name = f"Acc{subject}_issue{number}" if number else f"Acc{subject}_reported{go.camel(symptom.kind)}"
    file = f"issue_{number}" if number else f"{subject.lower()}_reported_{symptom.kind}"
    path = posixpath.join(harness.folder, f"{file}_test.go")
    minutes = 5 if symptom.kind == SymptomKind.HANG else 120
    command = f"TF_ACC=1 go test ./{harness.folder} -run '^Test{name}$' -timeout {minutes}m"
    try:
        code, constants = _Writer(result, scenario, symptom, profile, harness, name).written()
    except Unparsable as error:
        raise inexpressible(f"a configuration whose {error}") from None
    was = f"{profile.name} {result.provider_version}"
    about = [
        *([f"Test{name} is for the report {go.string(one_line(title)[:200])}."] if title.strip() else []),
        f"It showed the {symptom.kind.replace('_', ' ')} on {was}, and passes once that is fixed.",
        *_cautions(result, scenario, symptom, harness),
        f"Save it as {path}.",
        "Read the reporter's configuration below, and then run:",
    ]
    comment = [*(f"// {it}" for it in about), "//", f"//\t{command}"]
    lines = [f"package {harness.package}", "", *_imports(code, harness), "", *comment, *code, *constants]
    return GoTest("\n".join(lines) + "\n", path, command)


def _cautions(result: Result, scenario: Scenario, symptom: Symptom, harness: Harness) -> list[str]:
    cautions = {
        "If the fix is to refuse the configuration in an orderly way, add ExpectError.": symptom.is_failure,
        "Until the fix it does not end, and fails by the time-out.": symptom.kind == SymptomKind.HANG,
        "It was reproduced without the real API. Give any placeholder a real value.": (
            result.emulated or result.replayed or scenario.is_synthetic
        ),
        "An object that is only made outside Terraform is not destroyed.": any(
            it.elsewhere and it.action == "apply" for it in scenario.steps
        ),
        "The package, the factories and the pre-check are guesses. Change them to your own.": harness.is_a_guess,
    }
    return [text for text, applies in cautions.items() if applies]


def _imports(code: go.Lines, harness: Harness) -> go.Lines:
    """The imports that the code uses. Go refuses any other."""
    bare = "\n".join(_STRING.sub("", line) for line in code if not line.lstrip().startswith("//"))
    used = set(re.findall(r"(?<![\w.])(\w+)\.[A-Z]", bare))
    library = [f"{harness.library}/{it}" for it in _OF_THE_LIBRARY if posixpath.basename(it) in used]
    return go.imports([it for it in _STANDARD if posixpath.basename(it) in used], [*library, *harness.imports])


@dataclass
class _Writer:
    result: Result
    scenario: Scenario
    symptom: Symptom
    profile: Profile
    harness: Harness
    name: str

    def written(self) -> tuple[go.Lines, go.Lines]:
        """The code, and the constants that hold the configurations."""
        texts = self.scenario.configurations
        texts = {key: for_a_test(text, self.profile, self._names_the_source) for key, text in texts.items()}
        not_replaced = f"test{self.name}NotReplaced"
        steps = Translation(
            self.result, self.scenario, self.symptom.kind, self.profile, self.harness, texts, not_replaced
        ).translated()
        check_safety(self.scenario, self.profile, applies=any("PlanOnly" not in it.fields for it in steps))
        used = dict.fromkeys(it.text for it in steps)
        constants = {text: f"test{self.name}Config{at}" for at, text in enumerate(used, 1)}
        setting_up = self._setting_up(steps)
        case: dict[str, str | go.Lines] = {}
        if self.harness.pre_check:
            case["PreCheck"] = f"func() {{ {self.harness.pre_check} }}"
        if not self._upgrades:
            case[self.harness.field] = self.harness.factories
        listed = [line for step in steps for line in self._step(step, constants[step.text])]
        case["Steps"] = go.braced("[]resource.TestStep{", listed)
        test = go.braced("resource.Test(t, resource.TestCase{", go.fields(case), "})")
        code = go.braced(f"func Test{self.name}(t *testing.T) {{", [*setting_up, *([""] if setting_up else []), *test])
        if any(line.lstrip().startswith(not_replaced) for line in listed):
            code += ["", *helpers.NOT_REPLACED.replace("NAME", not_replaced).split("\n")]
        return code, [f"\nconst {name} = {go.raw(text)}" for text, name in constants.items()]

    @property
    def _upgrades(self) -> bool:
        return any(it.release for it in self.scenario.steps)

    @property
    def _namespace(self) -> str:
        return self.profile.source.partition("/")[0]

    @property
    def _names_the_source(self) -> bool:
        """Whether the configurations must name it. The library would take it for HashiCorp's."""
        calls_a_function = any("provider::" in it for it in self.scenario.configurations.values())
        return calls_a_function or (self._upgrades and self._namespace != "hashicorp")

    def _setting_up(self, steps: list[GoStep]) -> go.Lines:
        before = [line for step in steps for line in step.before]
        parts = []
        if self._names_the_source and self._namespace != "hashicorp":
            parts.append(f't.Setenv("TF_ACC_PROVIDER_NAMESPACE", {go.string(self._namespace)})')
        # Otherwise the provider would write among its own source files, where the test starts.
        if before or any(any(path_arguments(parse(it.text), self.profile)) for it in steps):
            parts.append(helpers.WORKING_FOLDER)
            steps[0].before.insert(0, "enterWorkingFolder()")
        if "saveState()" in before:
            parts.append(helpers.KEEP_STATE)
        if any(line.startswith("forget(") for line in before):
            parts.append(helpers.FORGET)
        if any("ImportStateIdFunc" in it.fields for it in steps):
            parts.append("var importID string")
        return [line for part in parts for line in part.split("\n")]

    def _step(self, step: GoStep, constant: str) -> go.Lines:
        fields: dict[str, str | go.Lines] = {"Config": constant}
        if step.before:
            fields["PreConfig"] = go.braced("func() {", step.before)
        if step.release:
            release = f"{{Source: {go.string(self.profile.source)}, VersionConstraint: {go.string(step.release)}}},"
            entry = f"{go.string(self.profile.local_name)}: {release}"
            fields["ExternalProviders"] = go.braced("map[string]resource.ExternalProvider{", [entry])
        elif self._upgrades:
            if self.harness.field == "Providers":
                raise inexpressible("an upgrade, where the tests have Providers and no factories")
            fields[self.harness.field] = self.harness.factories
        return go.braced("{", go.fields(fields | step.fields), "},")
