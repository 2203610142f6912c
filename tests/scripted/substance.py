"""What two runs of the same thing have in common: all but random ids, times and order."""

import re

_WORD = re.compile(r"[\w.:+/=-]+")
_DRAWN = {"id", "result"}  # even a short one can be random
_CLOCK = {"year", "month", "day", "hour", "minute", "second"}  # whether one changes depends on when the run began
_TERRAFORM_ONLY = {"list_resource_schemas", "resource_identity_schemas"}  # which the engine does not read
_CONSTANTS = {None, "true", "false", "null", '""', "[]", "{}", "(known after apply)", "(sensitive value)"}


def of_observation(observation, asked):
    return {
        "steps": [_of_step(it, asked) for it in observation["steps"]],
        "calls the API": bool(observation.get("refused_calls")),
    }


def of_batch(result, asked):
    planned = [f"{it['address']} {it['change']['actions']}" for it in result.get("planned", ())]
    return {"errors": _errors(result, asked), "planned": sorted(planned), "cause": result.get("cause")}


def of_sections(sections):
    """The cache keeps a schema as Terraform or OpenTofu first gave it."""
    return [it for it in sections if it not in _TERRAFORM_ONLY] if isinstance(sections, list) else sections


def _of_step(step, asked):
    if step.get("stalled"):  # how far it had got depends on the machine's speed
        return {"action": step["action"], "stalled": True}
    panic = step.get("panic")
    return {
        **{key: step.get(key) for key in ("action", "exit_status", "began")},
        "errors": [] if panic else _errors(step, asked),  # Terraform has several ways to say that it lost a provider
        "panic": panic and [_words(panic["message"], asked), panic.get("place")],
        "planned": sorted(set(step.get("planned", ()))),
        "changes": sorted(line for it in step.get("changes", ()) for line in _of_change(it, asked)),
        "invented": sorted(map(".".join, step.get("invented", ()))),
        "calls": sorted({_of_call(it, asked) for it in step.get("calls", ())}),
    }


def _errors(result, asked):
    return sorted(
        f"{it.get('resource')} line {it.get('line')}: {_words(it['summary'] + ' ' + it.get('detail', ''), asked)}"
        for it in result.get("errors", ())
    )


def _of_change(change, asked):
    address = change.get("address")
    yield f"{address} {change.get('action', 'update')} {sorted(map('.'.join, change.get('forced_by', ())))}"
    for it in change.get("differences", ()):
        if change.get("resource", "").startswith("time_") and it["path"][0] in _CLOCK:
            continue
        values = [_value(it.get(side), it["path"], asked) for side in ("before", "after")]
        yield f"{address} {'.'.join(it['path'])}: {values[0]} -> {values[1]}"


def _of_call(call, asked):
    fields = sorted(it["field"] for it in call.get("mismatches", ()))
    return f"{_words(call['name'], asked)} {call['status']} {call.get('flaw', '')} {fields}"


def _value(value, path, asked):
    """A value that was not in the question may have been drawn or read from the clock."""
    if value in _CONSTANTS:
        return value
    return value if value.strip('"') in asked and not _DRAWN.intersection(path) else "?"


def _words(text, asked):
    """Sorted, since Go lists the keys of a map in any order."""
    words = ("?" if re.search(r"\d", it) and len(it) > 5 and it not in asked else it for it in _WORD.findall(text))
    return " ".join(sorted(words))
