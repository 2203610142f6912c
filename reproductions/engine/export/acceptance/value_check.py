"""What an acceptance test checks of a wrong value."""

from dataclasses import dataclass

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.result import Result
from reproductions.engine.terraform.hcl.tree import parse
from reproductions.engine.terraform.value_match import is_blank, is_clearly_other

_BY_HAND = "Use the folder of steps, or write the check by hand."


@dataclass(frozen=True)
class ValueCheck:
    function: str  # of the library
    arguments: tuple[str, ...]  # the last is the value
    is_wanted: bool  # otherwise it is the reported value, and the check must fail


def value_check(result: Result, configuration: str) -> ValueCheck:
    """The check. Raises BadInput unless the library's key is certain, since another key could pass wrongly."""
    symptom = result.symptom
    assert symptom
    shown = (it for it in symptom.values if it.actual is not None and f"{it.attribute} is " in result.evidence)
    if not (wrong := next(shown, None)) or (wrong.actual or "").startswith(("[", "{")):
        raise BadInput(f"A test can be written only for a string, a number or a bool. {_BY_HAND}")
    actual, expected = wrong.actual or "", wrong.expected or ""
    is_wanted = not is_blank(expected) and " " not in expected and is_clearly_other(expected, actual)
    if is_blank(actual) and not is_wanted:
        raise BadInput(f"The report does not say what {wrong.attribute} should be, so no test can check it. {_BY_HAND}")
    value = expected if is_wanted else actual
    if wrong.attribute.startswith("output."):
        return ValueCheck("TestCheckOutput", (wrong.attribute.removeprefix("output."), value), is_wanted)
    blocks = [it for it in parse(configuration) if f" {it.address}.{wrong.attribute} is " in result.evidence]
    if not blocks or "." in wrong.attribute or wrong.attribute not in symptom.attributes:
        raise BadInput(f"{wrong.attribute} is nested, or is of one of several instances. {_BY_HAND}")
    return ValueCheck("TestCheckResourceAttr", (blocks[0].address, wrong.attribute, value), is_wanted)
