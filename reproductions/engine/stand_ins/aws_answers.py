"""An answer to a call that the emulator lacks, with as little in it as AWS's own description of the API allows."""

import json
import re
from typing import Any

DEEPEST = 4
_IDENTIFIES = re.compile(r"(?:Name|Id|Arn|ARN|Status|State)$")
_PLAIN = {"string": "made-up", "boolean": False, "timestamp": 1_700_000_000, "blob": "", "map": {}, "list": []}


def least_answer(service: str, operation: str) -> str | None:
    """The least valid answer of a service that speaks JSON, named as in an SDK's error or a resource type."""
    from botocore.session import get_session  # type: ignore[import-untyped]

    session, wanted = get_session(), re.sub(r"\W", "", service.lower())
    name = next((it for it in session.get_available_services() if it.replace("-", "") == wanted), None)
    model = session.get_service_model(name) if name else None
    if not (model and operation in model.operation_names):
        return None
    if not {"json", "rest-json"} & set(model.metadata.get("protocols", [model.protocol])):
        return None
    shape = model.operation_model(operation).output_shape
    return json.dumps(_least(shape, 0)) if shape else None


def _least(shape: Any, depth: int) -> Any:
    """What is asked for is at the top, and providers read that without looking whether it is there."""
    if shape.type_name == "structure":
        members = shape.members.items() if depth < DEEPEST else ()
        return {
            it.serialization.get("name", name): _least(it, depth + 1)
            for name, it in members
            if name in shape.required_members
            or (not depth and it.type_name in ("structure", "list"))
            or (depth <= 1 and it.type_name == "string" and _IDENTIFIES.search(name))
        }
    if shape.type_name == "list" and depth == 1:
        return [_least(shape.member, depth)]
    return shape.enum[0] if getattr(shape, "enum", None) else _PLAIN.get(shape.type_name, 1)
