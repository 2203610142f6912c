"""Reads Terraform's machine-readable output. What comes out of the sandbox is as untrusted as what went in."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import Action
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.console_errors import errors_in, panic_in, resource_at

LOG_LIMIT = 200_000
MOST_ERRORS = 100
_EXHAUSTION = re.compile(
    r"(?m)^(?:fatal error: |runtime(?:/cgo)?: )+"
    r"(?:out of memory|cannot allocate memory|failed to create new OS thread|pthread_create failed)"
)
_PLUGIN_TRACE = re.compile(
    r"(?m)^Stack trace from the |^[\d\-:.TZ+]+ \[DEBUG\] plugin\.terraform-provider\S+(?= panic: )"
    # Terraform 0.11 and 0.12 can cut the plugin's name off that line, and only that one.
    r"|^(?=panic: (?:.*\n){1,20}?\S+ \[DEBUG\] plugin\.terraform-provider\S+ goroutine \d+ \[running)"
)
_LOST_PROVIDER = re.compile(
    r"(?i)^(?:Plugin did not respond|Plugin error|Failed to load plugin schemas|Could not load plugin)"
    # The rest can stand inside any other error.
    r"|failed to instantiate provider|Unrecognized remote plugin message|plugin exited before we could connect"
    r"|timeout while waiting for plugin to start|plugin init error"
    r"|(?:listen|dial|accept) (?:unix|tcp)[^\n]{0,300}: (?:socket|bind|listen|accept4): |dial unix \S*/plugin\d+"
    r"|tcp 127\.0\.0\.1:\d+->127\.0\.0\.1:\d+: "  # a connection to one of the sandbox's own servers broke
)


def step_result(action: Action, status: int, stdout: str, stderr: str, seconds: float) -> StepResult:
    errors, planned, log = [], [], []
    for event in _events(stdout):
        if diagnostic := event.get("diagnostic"):
            if diagnostic["summary"].startswith("Provider development overrides"):
                continue
            if diagnostic["severity"] == "error":
                errors.append(_diagnostic(diagnostic))
            log.append(_as_text(diagnostic))
        else:
            log.append(event.get("@message", ""))
            if resource := (event.get("change") or event.get("hook") or {}).get("resource"):
                planned.append(resource_at(resource["addr"]) or "")
    text = clean("\n".join([*log, stderr])).strip()
    if len(text) > LOG_LIMIT:
        text = f"{text[: LOG_LIMIT // 2]}\n[cut here]\n{text[-LOG_LIMIT // 2 :]}"
    # Only a trace that Terraform attributes to the plugin is the provider's.
    trace = _PLUGIN_TRACE.search(stderr)
    panic = panic_in(stderr[trace.end() :]) if trace else None
    if status and not errors:  # import, and Terraform before 0.15, print no JSON
        errors = errors_in(clean(stderr))
    began = action == "import" or bool(re.search(r": (?:Creating|Modifying|Destroying)\.\.\.", text))
    found, types = tuple(errors[:MOST_ERRORS]), tuple(dict.fromkeys(planned))
    return StepResult(action, status, found, panic, types, text, seconds, began=began)


def unfinished(stdout: str) -> tuple[str, ...]:
    """The resources that Terraform began to read or change, and did not finish."""
    hooks = (it for it in _events(stdout) if "resource" in it.get("hook", {}))
    latest = {it["hook"]["resource"]["addr"]: it["type"] for it in hooks}
    return tuple(address for address, kind in latest.items() if kind.endswith(("_start", "_progress")))[:MOST_ERRORS]


def errors_by_place(stdout: str) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """Every error: those about the provider's own block, and the others."""
    of_provider: list[Diagnostic] = []
    others: list[Diagnostic] = []
    for data in (it["diagnostic"] for it in _events(stdout) if it.get("diagnostic", {}).get("severity") == "error"):
        is_elsewhere = data.get("range", {}).get("filename", "main.tf") != "main.tf"
        is_the_providers = is_elsewhere or data.get("address", "").startswith("provider[")
        (of_provider if is_the_providers else others).append(_diagnostic(data))
    return of_provider, others


def document(stdout: str) -> dict[str, Any]:
    """Returns the JSON object in the output. A warning can come before it."""
    return dict(json.loads(stdout[stdout.index('{"') :]))


def _events(stdout: str) -> list[dict[str, Any]]:
    """Returns the events in a command's output.

    validate prints one object and plan one for each line. A command that fails early prints plain text.
    """
    with suppress(ValueError, KeyError):
        report = json.loads(stdout[stdout.index("{") :])
        closing = [{"@message": "The configuration is valid."}] if report["valid"] else []
        return [{"diagnostic": diagnostic} for diagnostic in report["diagnostics"]] + closing
    events = []
    for line in stdout.split("\n"):
        try:
            events.append(dict(json.loads(line)))
        except (ValueError, TypeError):
            events.append({"@message": line})
    return events


def _diagnostic(data: dict[str, Any]) -> Diagnostic:
    snippet = data.get("snippet") or {}
    error = Diagnostic(
        summary=clean(data["summary"])[:5000].strip(),
        detail=clean(data.get("detail", ""))[:20_000].strip(),
        resource=resource_at(data.get("address") or "") or resource_at(snippet.get("context") or ""),
        line=data["range"]["start"]["line"] if data.get("range", {}).get("filename") == "main.tf" else None,
        code=clean(snippet.get("code", "")).partition("\n")[0].strip()[:500],
    )
    # Terraform's errors about a provider's own word give the address only in their text.
    return replace(error, resource=error.resource or broken.resource) if (broken := inconsistency_in(error)) else error


def _as_text(data: dict[str, Any]) -> str:
    diagnostic = _diagnostic(data)
    lines = [f"{data['severity'].capitalize()}: {diagnostic.summary}"]
    if data.get("address"):
        lines.append(f"  with {data['address']},")
    if diagnostic.line:
        lines.append(f"  on {data['range']['filename']} line {diagnostic.line}: {diagnostic.code}")
    return "\n".join([*lines, diagnostic.detail]).strip() + "\n"


def provider_schema(stdout: str) -> Schema:
    """The one provider's schema, without the descriptions that make up most of it."""

    def slim(node: dict[str, Any]) -> dict[str, Any]:
        return {k: v for k, v in node.items() if not (k.startswith("description") and isinstance(v, str))}

    [schema] = json.loads(stdout, object_hook=slim)["provider_schemas"].values()
    return dict(schema)


def exhaustion(stderr: str) -> str | None:
    """Returns Go's message that it ran out of memory or threads. Standard error echoes no configuration."""
    found = _EXHAUSTION.search(stderr)
    return found[0] if found else None


def was_cut_short(step: StepResult) -> bool:
    """Whether a process was killed or would not start, or a socket failed. That says nothing of the report."""
    return step.exit_status < 0 or (any(map(is_lost_provider, step.errors)) and not step.panic)


def is_lost_provider(error: Diagnostic) -> bool:
    return bool(_LOST_PROVIDER.search(one_line(error.message)))
