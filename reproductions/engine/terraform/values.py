"""Placeholder values: a first guess from the schema and the profile, and better ones from a validator's refusal.

They are templates of HCL in which {word} and {n} vary, so that no two are equal and a control can change them all.
"""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any

from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.references import Reference
from reproductions.engine.terraform.hcl.scan import mask, quoted

WORD = '"{word}"'
UNKNOWN_UNTIL_APPLY = "jsondecode(terraform_data.unknown.id)"
_LIST, _MAP = ["list", "string"], ["map", "string"]
_FIRST_PARAMETER = {
    **dict.fromkeys(("concat", "compact", "distinct", "element", "flatten", "length", "tolist", "toset"), _LIST),
    **dict.fromkeys(("contains", "index", "one", "slice", "sort"), _LIST),
    **dict.fromkeys(("keys", "lookup", "merge", "tomap", "values"), _MAP),
}


def filled(template: str, number: int, second_set: bool) -> str:
    """Fills in a template's number and word. The second set's are short, so that both do not break a length limit."""
    n = number % 40 + (41 if second_set else 1)
    text = template.replace("{word}", f"alt{n}" if second_set else f"example{n}")
    return re.sub(r"\{n(?::(\d+))?\}", lambda found: str(n).zfill(int(found[1] or 0)), text)


def guess(names: list[str], kind: Any, profile: Profile) -> str:
    match kind:
        case "bool":
            return "true"
        case ["list" | "set", element]:
            return f"[{guess([name.removesuffix('s') for name in names], element, profile)}]"
        case ["map", element]:
            return f"{{ {{word}} = {guess([], element, profile)} }}"
        case ["object", fields, *_]:
            return "{ " + ", ".join(f"{name} = {guess([name], it, profile)}" for name, it in fields.items()) + " }"
    known = (value for name in names for glob, value in profile.placeholders.items() if fnmatchcase(name, glob))
    if kind == "number":
        return next((value for value in known if value[0].isdigit()), "{n}")
    return next(known, WORD)


def type_of(argument: dict[str, Any]) -> Any:
    """Returns an argument's type. A nested one is given the type of its required parts."""
    if not (inner := argument.get("nested_type")):
        return argument.get("type", "string")
    fields = ["object", {name: type_of(it) for name, it in inner["attributes"].items() if it.get("required")}]
    return fields if inner["nesting_mode"] == "single" else [inner["nesting_mode"], fields]


def for_reference(reference: Reference, schema: Schema, profile: Profile) -> str:
    """Returns a placeholder's value, by how the reference is used."""
    argument = reference.argument
    code, offset = mask(argument.value + "\n"), argument.value_start
    before, after = code[: reference.start - offset].rstrip(), code[reference.end - offset :].lstrip()
    if before.endswith('"~(') and after.startswith(')"'):  # as Terraform 0.11 wrote every reference
        before, after = before[:-3].rstrip(), after[2:].lstrip()
    own_names = [reference.names[-1], "_".join(reference.names[0::2])]
    kind = type_of(schemas.argument(schema, argument))
    call = re.search(r"(\w+)\((?:[^()]*,)?$", re.sub(r"\([^()]*\)", "", before))
    if reference.is_whole_value:
        return guess([argument.name, *own_names], kind, profile)
    if compared := re.match(r'==\s*("[^"$]*"|\d+)', argument.document[reference.end : argument.end].lstrip()):
        return compared[1]
    if (not before.endswith("=") and re.match(r"\?|&&|\|\|", after)) or before.endswith(("!", "&&", "||")):
        return "true" if not re.match(r"[=!<>]", after) else WORD
    if re.match(r"[-+*/%<>]", after) or before.endswith(tuple("-+*/%<>")):
        return "{n}"
    if before.endswith(" in") or (call and call[1] == "join"):
        return guess(own_names, _LIST, profile)
    if call and call[1] in ("cidrsubnet", "cidrsubnets", "cidrhost"):
        return '"10.{n}.0.0/16"' if before.endswith("(") else "{n}"
    if call and call[1] in _FIRST_PARAMETER and (before.endswith("(") or call[1] in ("concat", "merge")):
        return guess([argument.name, *own_names], _FIRST_PARAMETER[call[1]], profile)
    if (before.endswith(("?", ":")) and "{" not in before) or (call and call[1] in ("try", "coalesce")):
        return guess([argument.name, *own_names], kind, profile)
    if code.startswith("[") and before.endswith(("[", ",")) and isinstance(kind, list) and kind[0] in ("list", "set"):
        return guess([argument.name.removesuffix("s"), *own_names], kind[1], profile)
    return guess(own_names, "string", profile)


def choices_in(error: Diagnostic) -> list[str]:
    message = one_line(error.message)
    if alternatives := re.search(r"\^\((?:\?:)?([\w-]+(?:\|[\w-]+)+)\)\$", message):
        return [quoted(it) for it in alternatives[1].split("|")]
    if not (listed := re.search(r"one of:? \[([^\]]*)\]", message)):
        return []
    words = listed[1].replace('\\"', "")  # the plugin framework has quoted each twice
    return [quoted(it) for it in re.findall(r'"([^"]*)"', words) or words.split() if it]


def remedies(error: Diagnostic, profile: Profile) -> Iterator[str]:
    """Values that the error suggests, best first."""
    message = one_line(error.message)
    yield from choices_in(error)[:3]
    if bound := re.search(r"(?:range \(|at least \(?|between )(-?\d+)", message):
        if not re.search("length|characters", message):
            yield bound[1]
        elif int(bound[1]) < 200:
            yield f'"ex{{n:{max(int(bound[1]) - 2, 1)}}}"'
    if example := re.search(r"(?m)^> (/\S+)", error.message):
        yield quoted(example[1])
    yield from (value for pattern, value in profile.remedies.items() if re.search(pattern, message))
