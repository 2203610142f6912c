"""What to expect of each step, in words for the README and in the script's functions for the script."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from shlex import quote

from reproductions.engine.export.plain.phrases import phrases_of
from reproductions.engine.export.plain.run import PlainRun, is_for_terraform_0_11
from reproductions.engine.model.claim import SymptomKind, WrongValue
from reproductions.engine.model.scenario import Step
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import parse


@dataclass(frozen=True)
class Check:
    expected: str = ""
    lines: tuple[str, ...] = ("must_pass",)


Checks = tuple[list[Check], str]  # one for each step, and the script's last line


def checks_of(run: PlainRun) -> Checks:
    checks, ending = _BY_SYMPTOM.get(run.symptom.kind, _unchecked)(run)
    failing = Check("It is meant to fail, and the run goes on.", ())
    pairs = zip(run.steps, checks, strict=True)
    return [failing if step.role == "failing" else check for step, check in pairs], ending


def _unsure(why: str) -> str:
    return f"unsure {quote(why)}"


def _is_under_test(step: Step) -> bool:
    return not (step.release or step.elsewhere or step.role in ("contrast", "failing"))


def _tested_plans(run: PlainRun) -> list[int]:
    """The indexes of the tested plans that have a state. A first plan has changes whatever the provider does."""
    plans = (at for at, it in enumerate(run.steps) if (it.role, it.action) == ("test", "plan"))
    return [at for at in plans if any(it.action not in ("validate", "plan") for it in run.steps[:at])]


def _failure(run: PlainRun) -> Checks:
    lines: tuple[str, ...]
    if phrases := phrases_of(run.result):
        lines = (f"failed_with {' '.join(map(quote, phrases))} && seen", "must_pass")
    else:
        lines = (f"passed || {_unsure('It failed. The report quotes no message, so compare the output yourself.')}",)
    what = "The provider panics" if run.symptom.kind == SymptomKind.CRASH else "It fails with the reported error"
    tests = [at for at, it in enumerate(run.steps) if _is_under_test(it) and it.role == "test"]
    words = dict.fromkeys(tests[1:], "**The same,** if no earlier step has failed.")
    words |= dict.fromkeys(tests[:1], f"**{what},** here or in a later step." if tests[1:] else f"**{what}.**")
    return [
        Check(words.get(at, ""), lines) if _is_under_test(it) else Check() for at, it in enumerate(run.steps)
    ], "absent"


def _attribute_names(run: PlainRun) -> list[str]:
    pasted = (path for it in run.symptom.changes for path in it.forced_by or [own.path for own in it.differences])
    names = [it.partition(".")[0] for it in run.symptom.attributes] or [path[0] for path in pasted if path]
    return list(dict.fromkeys(it for it in names if re.fullmatch(r"[\w-]+", it, re.ASCII)))


def _subjects(run: PlainRun) -> list[str]:
    """The resources whose plan is judged, as patterns: those of our hit, or else those that the report is about."""
    result = run.result
    hits = [it.block for it in result.changes if result.verdict.is_a_hit and it.headline in result.evidence]
    names = [*hits] or [*run.symptom.addresses] or [*result.resources]
    plain = [it.replace(".", "[.]") for it in dict.fromkeys(names) if re.fullmatch(r"[\w.-]+", it, re.ASCII)]
    return plain or ["[^.]+"]


def _control() -> Check:
    why = "The plan has changes with nothing edited, so the later steps would prove nothing."
    return Check("No changes.", ("must_pass", f"has_changes && {_unsure(why)}"))


_NO_TEST = _unsure("These steps have no plan after an apply, which this symptom needs.")


def _unwanted_plan(run: PlainRun) -> Checks:
    names, tests = _attribute_names(run), _tested_plans(run)
    is_forgotten = {it.action for it in run.result.changes} == {"create"} and run.result.verdict.is_a_hit
    is_replaced = run.symptom.kind == SymptomKind.FORCED_REPLACEMENT and not is_forgotten
    subjects = _subjects(run)
    theirs = quote("|".join(subjects))
    unwanted = f"{'replaces' if is_replaced else 'alters'} {theirs}"
    can_name = names and not is_for_terraform_0_11(run.result)
    named = f"{'replaces_for' if is_replaced else 'changes'} {theirs} {quote('|'.join(names))}" if can_name else ""
    of_them = " or ".join(f"`{it}`" for it in names)
    if is_replaced:
        expected = f"**It plans a replacement{of_them and f', because of {of_them}'}.**"
    else:
        expected = f"**It plans a change{of_them and f' of {of_them}'}, and should plan none.**"
    another = _unsure("The plan has another change than the reported one.")
    # An edit can rightly replace one of several resources.
    each = [f"replaces {quote(it)}" for it in subjects if is_replaced and subjects[1:] and "[.]" in it]
    needed = [f"{it} || {another}" for it in filter(None, [*([] if is_replaced else [unwanted]), *each, named])]

    def check(at: int, step: Step) -> Check:
        if at in tests:
            gone = "absent" if at == tests[0] else _unsure("The change was planned once, and then went away.")
            return Check(expected, ("must_pass", f"{unwanted if is_replaced else 'has_changes'} || {gone}", *needed))
        if (step.role, step.action) != ("control", "plan"):
            return Check()
        if not run.is_synthetic:
            return _control()
        why = _unsure("The change is planned with nothing edited, so it may come from the made-up state.")
        return Check("Not the reported change.", ("must_pass", " && ".join(filter(None, [unwanted, named, why]))))

    return [check(*it) for it in enumerate(run.steps)], "seen" if tests else _NO_TEST


def _missing_diff(run: PlainRun) -> Checks:
    tests = _tested_plans(run)[-1:]
    is_applied = any((it.role, it.action) == ("test", "apply") for at in tests for it in run.steps[at:])

    def check(at: int, step: Step) -> Check:
        if at in tests and is_applied:
            return Check("**The plan leaves out a change** that the apply then makes.")
        if at in tests:
            noticed = f"alters {quote('|'.join(_subjects(run)))} && absent"
            return Check("**No changes, and there should be some.**", ("must_pass", noticed))
        if (step.role, step.action) == ("contrast", "plan"):
            why = _unsure("Another edit plans no change either.")
            return Check("Changes: another edit is noticed.", ("must_pass", f"has_changes || {why}"))
        return _control() if (step.role, step.action) == ("control", "plan") else Check()

    compare = _unsure("Compare the last plan with what the apply changed. With --keep, the state stays.")
    ending = compare if is_applied else f"number={tests[0] + 1} && seen" if tests else _NO_TEST
    return [check(*it) for it in enumerate(run.steps)], ending


def _wrong_value(run: PlainRun) -> Checks:
    tests = [at for at, it in enumerate(run.steps) if it.role == "test" and _is_under_test(it)]
    checks = [Check() for _ in run.steps]
    if not tests:
        return checks, _NO_TEST
    look = _unsure("Compare the value in the output with the reported one. With --keep, the state stays.")
    step, values = run.steps[tests[-1]], run.symptom.values
    is_stored = step.action in ("apply", "import") or tests[-1] in _tested_plans(run)
    holds = partial(_is_stored if is_stored else _is_planned, run, step)
    wrong = [holds(it, it.actual) for it in values if it.actual is not None]
    right = [holds(it, it.expected) for it in values if it.expected is not None]
    # A state says nothing of a plan that would change it, or that had another value.
    lines = [f"has_changes && {look}"] if is_stored and step.action == "plan" else []
    lines += [f"{it} && seen" for it in wrong if it]
    was_in_a_plan = run.result.evidence.startswith("In the plan")
    if values and len(right) == len(values) and all(right) and not (is_stored and was_in_a_plan):
        lines.append(" && ".join([*right, "absent"]))
    where = "state" if is_stored else "plan"
    checks[tests[-1]] = Check(
        f"**The {where} has the wrong value.**", ("must_pass", *([] if run.is_synthetic else lines))
    )
    return checks, look


def _is_planned(run: PlainRun, step: Step, wrong: WrongValue, value: str) -> str:
    """A shell test that the plan has the value. Empty unless there is only one resource."""
    if sum(bool(it.resource) for it in parse(run.configurations[step.configuration])) != 1 or not value.isprintable():
        return ""
    either = " || ".join(f"sets {quote(f'{wrong.attribute} = {it}')}" for it in (quoted(value), value))
    return f"{{ {either}; }}" if re.fullmatch(r"\w+", wrong.attribute, re.ASCII) else ""


def _expression(run: PlainRun, step: Step, wrong: WrongValue) -> str:
    """The value's expression for `terraform console`. Empty unless it is plain which value is meant."""
    blocks = parse(run.configurations[step.configuration])
    if wrong.attribute.startswith("output."):
        value = next((it.child("value") for it in blocks if it.address == wrong.attribute), None)
        return value.value if value and "\n" not in value.value else ""
    addresses = run.symptom.addresses or [it.address for it in blocks if it.resource in run.result.resources]
    place = f"{addresses[0]}.{wrong.attribute}" if len(addresses) == 1 else ""
    return place if re.fullmatch(r"[\w.-]+", place, re.ASCII) else ""


def _is_stored(run: PlainRun, step: Step, wrong: WrongValue, value: str) -> str:
    """A shell test that the state has the value, as a string or as JSON. Empty if it cannot be found."""
    if not (expression := _expression(run, step, wrong)):
        return ""
    test = f"contains([{quoted(value)}, jsonencode({quoted(value)})], jsonencode({expression}))"
    return f'[ "$(value_of {quote(test)})" = true ]'


def _hang(run: PlainRun) -> Checks:
    hangs = Check("**It may never end.** The script does not stop it: press Ctrl-C.")
    ending = _unsure("Every step ended. A hang can depend on timing, so that does not rule it out.")
    return [hangs if it.role == "test" and _is_under_test(it) else Check() for it in run.steps], ending


def _unchecked(run: PlainRun) -> Checks:
    """Runs the steps of a symptom that has no checks here, and leaves the judging to the reader."""
    look = Check("**Compare its output with the report.**")
    ending = _unsure("This script cannot check for this symptom. Compare the output with the report.")
    return [look if it.role == "test" and _is_under_test(it) else Check() for it in run.steps], ending


_BY_SYMPTOM: dict[SymptomKind, Callable[[PlainRun], Checks]] = {
    SymptomKind.ERROR: _failure,
    SymptomKind.CRASH: _failure,
    SymptomKind.INCONSISTENT_RESULT: _failure,
    SymptomKind.PERPETUAL_DIFF: _unwanted_plan,
    SymptomKind.FORCED_REPLACEMENT: _unwanted_plan,
    SymptomKind.MISSING_DIFF: _missing_diff,
    SymptomKind.WRONG_VALUE: _wrong_value,
    SymptomKind.HANG: _hang,
}
