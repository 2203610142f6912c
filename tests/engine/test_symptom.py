import pytest

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.terraform.error_match import hits, same_error, same_panic

REQUIRED = "Missing required argument"
ALL_OF = '"a_b": all of `a_b,c_d` must be specified'


def error(text, **fields):
    return Diagnostic(*text.split(" | "), **fields)


@pytest.mark.parametrize(
    ("reported", "observed"),
    [
        (f'{REQUIRED} | "a_b": all of\na_b,c_d must be\nspecified', f"{REQUIRED} | {ALL_OF}"),
        ('Blocks of type "a" are not expected', 'U | Blocks of type "a" are not expected. Did you mean to define it?'),
        (ALL_OF, f"{REQUIRED} | {ALL_OF}"),
        (f"RequiredWith | {ALL_OF}\nAny ideas?", f"{REQUIRED} | {ALL_OF}"),
        ("expected log.1.kind to be one of [a b], got c", 'expected log.3.kind to be one of ["a" "b" "d"], got c'),
        ("expected size to be in the range (1 - 9)", "expected size to be in the range (1 - 9), got 10"),
        ("creating Thing (a): one id must be given", "creating Thing (a): one id must be given | one id must be given"),
    ],
)
def test_the_same_error_in_other_clothes(reported, observed):
    assert same_error(error(reported), error(observed))


@pytest.mark.parametrize(
    ("reported", "observed"),
    [
        (f"{REQUIRED} | {ALL_OF}", f'{REQUIRED} | The argument "e_f" is required, but no definition was found.'),
        (REQUIRED, f"{REQUIRED} | {ALL_OF}"),
        ('U | An argument named "a" is not expected here.', 'U | An argument named "b" is not expected here.'),
        ("expected size to be in the range (1 - 9), got 120", "expected size to be in the range (1 - 9), got 12"),
        ("expected a.size to be in the range (1 - 9), got 10", "expected b.size to be in the range (1 - 9), got 10"),
        ("expected kind to be one of [a], got b", "expected kind to be one of [a], got "),
        ('"f" ("") doesn\'t match regexp "^.+$"', '"f" ("a\\n") doesn\'t match regexp "^.+$"'),
        ('"arn" (<redacted>) is an invalid ARN: prefix', '"arn" (<redacted>) is an invalid ARN: prefix'),
        ('Invalid value for "a_b" | It must be above zero.', 'Invalid value for "c_d" | It must be above zero.'),
        ("Conversion | A value could not be built.\nPath: a", "Conversion | A value could not be built. Path: b"),
    ],
)
def test_another_error_that_looks_like_it(reported, observed):
    assert not same_error(error(reported), error(observed))


def test_the_resource_and_the_argument_must_agree():
    message = "it must be lower case"
    assert same_error(error(message, resource="x_a", code='a = "A"'), error(message, resource="x_a", code='a = "B"'))
    assert not same_error(error(message, resource="x_a"), error(message, resource="x_b"))
    assert not same_error(error(message, resource="x_a"), error(message, resource="data.x_a"))
    assert not same_error(error(message, code="a = 1"), error(message, code="b = 1"))
    symptom = Symptom(SymptomKind.ERROR, (error(message),))
    step = StepResult("validate", 1, (error(message, resource="x_b"),))
    assert (len(hits(symptom, step, {"x_b"})), hits(symptom, step, {"x_a"})) == (1, [])


def test_a_panic_needs_its_message_and_its_top_frames():
    library, own = "example.com/cty.Value.AsString", "example.com/terraform-provider-x/{}"
    reported = Panic("index out of range [0]", ("runtime.panicIndex", library, own.format("x.expandRule")))
    assert same_panic(reported, Panic("index out of range [2]", (library, own.format("internal/rule.ExpandRule"))))
    assert not same_panic(reported, Panic("index out of range [0]", (library, own.format("x.expandTags"))))
    assert not same_panic(reported, Panic("nil pointer", reported.frames))


@pytest.mark.parametrize(("stage", "count"), [("plan", 1), ("apply", 0)])
def test_a_panic_with_no_frames_needs_the_same_stage(stage, count):
    symptom = Symptom(SymptomKind.CRASH, panic=Panic("nil pointer"), stage=stage)
    assert len(hits(symptom, StepResult("plan", 1, panic=Panic("nil pointer", ("a.b",))), ())) == count
