"""Whether a log shows what its report says."""

from dataclasses import replace

import pytest

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.recording import Command, Logged, Recording
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.model.toolchain import Release
from reproductions.engine.recordings.log_evidence import LogEvidence
from reproductions.engine.reproduce.releases import choices
from reproductions.engine.terraform.console_plans import changes_in
from reproductions.engine.terraform.error_match import hits
from tests.reading.logs import start
from tests.recording import answer, with_log
from tests.reports import claim_of, report
from tests.service.logged import BUCKET, PANIC, log_of

TYPE = "google_storage_bucket"
THERE = (Logged(f"{TYPE}.b", "b", True),)
NAMES = {it: {"type": "string"} for it in ("x", "ttl", "bucket", "storage_class", "description")}
BLOCK = {"attributes": NAMES, "block_types": {"cors": {"block": {"attributes": {"origin": {"type": "string"}}}}}}
SCHEMA = {"resource_schemas": {TYPE: {"block": BLOCK}}}
NIL = "runtime error: invalid memory address or nil pointer dereference"
CLEAN = Command("plan", THERE, plan_is_empty=True)


def plan(lines, sign="~"):
    return f'{sign} resource "{TYPE}" "b" {{\n{lines}'


def planning(lines, action="plan", sign="~"):
    return Command(action, THERE, changes_in(plan(lines, sign)))


def log(*commands, pasted="", title="A diff on every plan", **told):
    claim = claim_of(report("google 4.42.0", BUCKET, pasted, title, **told), "hashicorp/google")
    methods = ("PATCH" if it.action == "apply" else "GET" for it in commands)
    exchanges = tuple(replace(answer(it, "/b", {}), command=at) for at, it in enumerate(methods))
    return LogEvidence(replace(claim, recording=Recording(exchanges, commands)), claim.symptom, SCHEMA)


@pytest.mark.parametrize(
    ("told", "shows"),
    [
        ({"pasted": plan("~ x = 1 -> 2")}, False),
        ({}, False),
        ({"title": "`ttl` has a diff on every plan"}, False),
        ({"title": "Changing `ttl` recreates the bucket"}, False),
        ({"actual": "It is not recreated, but it has a diff."}, False),
        ({"pasted": plan("+ x = 1", "+")}, True),
        ({"title": "The bucket is created again on every plan"}, True),
    ],
)
def test_a_creation_counts_only_if_the_report_tells_of_one(told, shows):
    assert log(planning("+ x = 1", sign="+"), **told).shows == shows


@pytest.mark.parametrize(
    ("later", "is_corrected"),
    [
        ([CLEAN], True),
        ([planning("~ ttl = 1 -> 2")], True),
        ([planning("~ x = 1 -> 2")], False),
        ([replace(CLEAN, resources=(Logged(f"{TYPE}.other"),))], False),
        ([Command("destroy", THERE, changes_in(plan("- x = 2", "-")))], False),
    ],
)
def test_a_later_clean_plan_makes_it_drift(later, is_corrected):
    seen = log(planning("~ x = 1 -> 2"), planning("~ x = 1 -> 2", "apply"), *later, pasted=plan("~ x = 1 -> 2"))
    assert (seen.is_corrected, seen.shows) == (is_corrected, not is_corrected)
    assert seen.number == 2 or not is_corrected


def test_a_replacement_is_not_undone_by_a_later_clean_plan():
    forced = "~ x = 1 -> 2 # forces replacement"
    assert log(planning(forced, "apply"), CLEAN, pasted=plan(forced), title="It is replaced").shows
    assert not log(planning("~ x = 1 -> 2"), pasted=plan(forced), title="It is replaced").shows


@pytest.mark.parametrize(
    ("told", "shows"),
    [
        ({"title": "storage_class has a diff on every plan"}, False),
        ({"title": "The storage class has a diff on every plan"}, False),
        ({"title": "TTL has a diff on every plan"}, False),
        ({"actual": "The description is shown as changed."}, False),
        ({"actual": "`ttl` changes, and the cors block is fine."}, False),
        ({"title": "The bucket has a diff on every plan", "actual": "It is in `cors`."}, True),
        ({"title": "`origin` has a diff on every plan"}, True),
        ({"actual": "It began with `my_module`."}, True),
    ],
)
def test_the_logs_paths_stand_in_only_if_the_report_names_no_attribute(told, shows):
    assert log(planning('~ cors {\n~ origin = "a" -> "b"'), **told).shows == shows


@pytest.mark.parametrize(
    ("pasted", "logged", "shows"),
    [
        ("~ x = 1 -> 2", "~ x = 2 -> 1", False),
        ("~ x = 1 -> 2", "~ x = 11 -> 12", False),
        ("~ x = 1 -> 2", "- x = 1 -> null", False),
        ('~ x = "a" -> "b"', '~ x = "c" -> "d"', False),
        ('~ x = "Mine" -> "mine"', '~ x = "real" -> "Real"', False),
        ('~ x = "<id>" -> "b"', '~ x = "b" -> "c"', False),
        ("+ x = true", "+ x = false", False),
        ("+ cors {", '- cors {\n- origin = "a" -> null', False),
        ("~ x = 1 -> 2", "~ x = 1 -> 2", True),
        ("~ x = 0 -> 30", "~ x = 0 -> 90", True),
        ('x: "1" => "2"', "~ x = 1 -> 2", True),
        ('~ x = "Mine" -> "mine"', '~ x = "Real" -> "real"', True),
        ('~ x = "a.test." -> "a.test"', '~ x = "real.io." -> "real.io"', True),
        ('~ x = "projects/my/x/one" -> "one"', '~ x = "projects/real/x/two" -> "two"', True),
        ('~ x = "xxxx" -> "<redacted>"', '~ x = "c" -> "d"', True),
        ('~ x = "a" -> "b"', '~ x = "TfreproMasked0000001" -> "b"', True),
        ('+ x = "mine"', '~ x = "" -> "real"', True),
        ("+ cors {", '+ cors {\n+ origin = "a"', True),
        ('~ x = [\n- "a",\n+ "b",', '~ x = [\n- "a",\n+ "c",', True),
    ],
)
def test_the_values_must_agree_on_one_side_or_in_shape(pasted, logged, shows):
    assert log(planning(logged), pasted=plan(pasted)).shows == shows


def test_an_update_is_replayed_from_its_own_command():
    diff, steps = "~ x = 1 -> 2", (Step("synthesise"), Step("apply"), Step("plan"))
    for commands, played, is_last in (
        ([planning(diff), planning(diff, "apply"), planning(diff)], [1, 2], False),
        ([planning(diff), planning(diff, "apply")], [1], True),
        ([planning(diff), Command("apply", THERE)], [0, 1], True),
    ):
        seen = log(*commands, pasted=plan(diff))
        assert [it.command for it in seen.exchanges_for(Scenario(steps=steps))] == played
        assert seen.ends_with_the_update == is_last


@pytest.mark.parametrize(
    ("steps", "action", "shows"),
    [
        ("terraform apply", "plan", False),
        ("terraform plan", "apply", False),
        ("1. terraform apply\n2. terraform destroy", "apply", False),
        ("terraform import a_b.c d", "plan", False),
        ("1. terraform apply\n2. terraform destroy", "destroy", True),
        ("1. terraform apply\n2. terraform plan", "plan", True),
        ("terraform apply", "apply", True),
    ],
)
def test_a_panic_with_no_frames_must_be_in_a_command_of_the_steps(steps, action, shows):
    crashed = Command(action, THERE, panic=Panic(NIL, ("a.b/c.d",)))
    assert log(crashed, pasted=f"panic: {NIL}", title="It crashes", steps=steps).shows == shows


@pytest.mark.parametrize(
    ("message", "steps", "is_lent"),
    [(NIL, "terraform plan", True), (NIL, "terraform destroy", False), ("index out of range", "terraform plan", False)],
)
def test_a_log_lends_its_frames_only_to_the_same_crash(message, steps, is_lent):
    claim = with_log(report("google 4.42.0", BUCKET, f"panic: {message}", steps=steps), start("plan") + log_of())
    assert bool(claim.symptom.panic.frames) == is_lent


@pytest.mark.parametrize(
    ("action", "line", "is_hit"), [("destroy", None, True), ("destroy", 3, False), ("plan", None, False)]
)
def test_an_error_of_a_destroy_needs_no_address(action, line, is_hit):
    error = Diagnostic("the bucket is not empty and stays", line=line)
    symptom = Symptom(SymptomKind.ERROR, (replace(error, resource=TYPE),))
    assert bool(hits(symptom, StepResult(action, 1, (error,)), [TYPE])) == is_hit
    assert not hits(symptom, StepResult(action, 1, (error,)), ["google_other"])


def test_the_logs_release_only_stands_in_for_the_reported_one():
    claim = with_log(report("google 4.41.0", BUCKET, PANIC), log_of())
    chosen = choices(claim, [Release("4.41.0"), Release("4.42.0")])
    assert [(it.version, bool(it.note)) for it in chosen] == [("4.41.0", False), ("4.42.0", True)]
    assert with_log(f"# It crashes\n\n```\n{BUCKET}\n```", log_of()).provider_version == "4.42.0"
