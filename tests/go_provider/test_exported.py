"""Exported tests, compiled into the toy provider and run: each fails on the bad commit and passes on the fixed one."""

import base64
import re
from dataclasses import replace

import pytest

from reproductions.engine.export.acceptance import go, go_test
from reproductions.engine.host.clone import open_clone
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.claim import Symptom, SymptomKind, WrongValue
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.scenario import FIRST, OUTSIDE, SECOND, Fixture, Scenario, Step
from reproductions.engine.reproduce import reproduce
from tests.builders import resource
from tests.commands import Commands
from tests.go_provider import history
from tests.go_provider.acceptance import Suite, compiled
from tests.reports import claim_of

pytestmark = [pytest.mark.real, pytest.mark.full]

TESTING, SDK = "terraform-plugin-testing", "terraform-plugin-sdk/v2"
CREATE = Step("apply", role="setup")
HOSTILE = 'a `b` 100% %s \\n "c" \r\n\0 \ufeff \u202e \U000e0001 é 😀 `'
# Two more bugs, for symptoms that the history lacks.
MORE_BUGS = """package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
)

func (flagResource) ModifyPlan(_ context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if !req.State.Raw.IsNull() && !req.Plan.Raw.IsNull() {
		resp.Plan.Raw = req.State.Raw
	}
}

func (slugResource) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) { select {} }
"""
WHY = {
    "error": "Invalid label name",
    "crash": r"(?s)panic: runtime error: invalid memory address.*provider\.greet",
    "perpetual_diff": r'text = "buy milk" -> "Buy Milk"',
    "forced_replacement": r"(?s)Step 2/2 .*toy_counter\.visits must be replaced",
    "import": r"(?s)Step 2/2 .*toy_range\.ports must be replaced",
    "import_of_what_was_made": r"(?s)Step 3/3 .*toy_range\.ports must be replaced",
    "upgrade": r"(?s)Step 2/2 .*toy_counter\.visits must be replaced",
    "changed_outside": r"(?s)Step 3/3 .*toy_counter\.visits must be replaced",
    "deleted_outside": r"(?s)Step 3/3 .*toy_counter\.visits must be replaced",
    "files": r'text = "from `a` file" -> "From `a` file"',
    "missing_diff": r"Step 2/2 .*Expected a non-empty plan",
    "wrong_value": "it has the reported value",
    "hang": r"(?s)test timed out.*slugResource\.Delete",
}
WITH_THE_SDK = ("error", "import", "import_of_what_was_made")  # it needs an id, which only toy_range has
CASES = [*((TESTING, it) for it in WHY), *((SDK, it) for it in WITH_THE_SDK)]


def made_up(kind, texts, *steps, **more):
    symptom = more.pop("symptom", Symptom(kind))
    known = {"provider": history.PROVIDER, "provider_version": "1.1.0", "symptom": symptom}
    return Result(Verdict.REPRODUCED, "", scenario=Scenario(texts, steps), **known, **more)


def other_results():
    """Steps and symptoms that the five reports lack."""
    reports = {bug: history.report(bug).read_text() for bug in ("import", "forced_replacement")}
    found = {bug: reproduce(claim_of(text), TerraformRunner()) for bug, text in reports.items()}

    def with_steps(bug, *steps, **more):
        scenario = found[bug].scenario
        bystander = resource("toy_range", "low = 1", "high = 2")
        texts = {key: text + bystander for key, text in scenario.configurations.items()}
        return replace(found[bug], scenario=Scenario(texts | more, steps))

    imported = Step("import", address="toy_range.ports", import_id="{low}:{high}")
    renamed = 'resource "toy_counter" "visits" {\n  name = "renamed"\n}\n'
    edit, outside = Step("plan", SECOND), replace(CREATE, elsewhere=True)
    files = (
        Fixture("in/a.txt", "base64", base64.b64encode(b"From `a` ").decode()),
        Fixture("b.txt", "text", "file"),
        Fixture("b.txt", "mode", "600"),
        Fixture("gone", "folder"),
        Fixture("gone", "absent"),
        Fixture("link", "link", "in"),
    )
    reading = resource("toy_note", 'text = "${file("link/a.txt")}${file("b.txt")}"')
    flags = {FIRST: resource("toy_flag", "enabled = true"), SECOND: resource("toy_flag", "enabled = false")}
    value = Symptom(SymptomKind.WRONG_VALUE, attributes=("message",), values=(WrongValue("message", "Hello, a"),))
    greeting = {FIRST: resource("toy_greeting", 'name = "a"', 'title = ""')}
    cycle, seen = (Step("plan"), Step("apply"), Step("plan")), "After apply, toy_greeting.it.message is Hello, a"
    return {
        "import_of_what_was_made": with_steps("import", CREATE, imported, Step("plan")),
        "import_that_failed": replace(with_steps("import", CREATE, imported), symptom=Symptom(SymptomKind.ERROR)),
        "upgrade": with_steps("forced_replacement", replace(CREATE, release="1.0.0"), edit),
        "changed_outside": with_steps(
            "forced_replacement", CREATE, replace(outside, configuration=OUTSIDE), edit, outside=renamed
        ),
        "deleted_outside": with_steps(
            "forced_replacement", CREATE, replace(outside, action="destroy", address="toy_counter.visits"), edit
        ),
        "files": made_up(SymptomKind.PERPETUAL_DIFF, {FIRST: reading}, replace(CREATE, fixtures=files), Step("plan")),
        "missing_diff": made_up(SymptomKind.MISSING_DIFF, flags, CREATE, edit),
        "wrong_value": made_up(value.kind, greeting, *cycle, symptom=value, evidence=seen),
        "hang": made_up(SymptomKind.HANG, {FIRST: resource("toy_slug", 'phrase = "a"')}, CREATE, Step("destroy")),
    }


class Exports:
    """Compiles the bad commit and the fixed one once for each library, with all the exported files in them."""

    def __init__(self, folder, toy, suite_of):
        self.folder, self.toy, self.suite_of, self.suites = folder, toy, suite_of, {}
        self.results = other_results()

    def run(self, library, role, case, **options):
        if (library, role) not in self.suites:
            self.suites[library, role] = self._compiled(library, role)
        suite, names = self.suites[library, role]
        return suite.run(names.get(case, case), **options)

    def _compiled(self, library, role):
        scratch = self.folder / f"{library.replace('/', '-')}-{role}"
        tree = scratch / "tree"
        self.toy.git("clone", ".", tree)
        clone = replace(self.toy, folder=tree)
        clone.git("checkout", self.toy.commits[role])
        own = tree / history.PACKAGE / "provider_test.go"
        own.write_text(own.read_text().replace(TESTING, library))
        clone.git("commit", "--all", "--allow-empty", "--message", "Choose the library")
        files = {"more_bugs.go": MORE_BUGS} if role == "before_fix" else {}
        files = {f"{history.PACKAGE}/{name}": text for name, text in (files | {"literals_test.go": literals()}).items()}
        names = {}
        for number, case in enumerate([*history.BUGS, *self.results] if library == TESTING else WITH_THE_SDK, 1):
            path, files[path] = self._exported(case, number, tree)
            names[case] = re.search(r"func (TestAcc\w+)", files[path])[1]
        for path, text in files.items():
            (tree / path).write_text(text)
        return self.suite_of(tree, scratch), names

    def _exported(self, case, number, tree):
        if case not in history.BUGS:
            with open_clone(tree) as clone:
                test = go_test(self.results[case], HOSTILE, number, clone)
            return test.path, test.text
        commands = Commands(self.folder)
        if not (self.folder / case).exists():
            assert commands.ask("reproduce", str(history.report(case)), "--out", case)["verdict"] == "reproduced"
        status, text, advice = commands.run("export-test", case, "--source", str(tree))
        assert status == 0, advice
        return re.search(r"Save it as (\S+)", advice)[1], text


def literals():
    values = f"{go.raw(HOSTILE)}, {go.string(HOSTILE)}, {go.byte_string(HOSTILE.encode())}"
    body = f"raw, quoted, want := {values}\nif raw != want || quoted != want {{ t.Fail() }}"
    return f'package provider\nimport "testing"\nfunc TestLiterals(t *testing.T) {{\n{body}\n}}\n'


@pytest.fixture(scope="module")
def exports(tmp_path_factory, toy_history, toy_mirror, sandbox, terraform_binary):
    def suite_of(tree, scratch):
        return Suite(sandbox, compiled(sandbox, tree, scratch), terraform_binary, toy_mirror)

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TFREPRO_SOURCES", f"{toy_mirror},conda-forge")
        yield Exports(tmp_path_factory.mktemp("exports"), toy_history, suite_of)


@pytest.mark.parametrize(("library", "case"), CASES)
def test_it_fails_before_the_fix_for_the_reported_reason_and_passes_after_it(exports, library, case):
    passed, printed = exports.run(library, "before_fix", case, seconds=60 if case == "hang" else 240)
    assert not passed and re.search(WHY[case], printed), printed
    passed, printed = exports.run(library, "fix", case)
    assert passed, printed


@pytest.mark.parametrize("case", ["import_that_failed", "TestLiterals"])
def test_an_import_that_works_passes_and_go_reads_any_text_as_it_was(exports, case):
    passed, printed = exports.run(TESTING, "fix", case)
    assert passed, printed
