"""The service's own log, on stderr. A line carries the ids of the work that it is about, and no secret."""

import logging
import os
import re
from typing import Any

import structlog
from structlog.typing import EventDict, Processor

from reproductions.engine.model.errors import BadInput
from triage.reading.secrets import masked

# Ours that have no known name: a sign-in link, an API token, and GitHub's one-time codes.
_OWN_SECRETS = re.compile(r"(?<=/login/)[\w-]{20,}|\btfr_[\w-]{20,}|(?<=[?&]code=)[\w-]+|(?<=/app-manifests/)\w+")


def configuration() -> dict[str, Any]:
    """Django's LOGGING setting. Text has only what went wrong, and JSON each step of the work too."""
    style = os.environ.get("TFREPRO_LOG", "").strip().lower() or "text"
    if style not in ("text", "json"):
        raise BadInput(f"TFREPRO_LOG must be text or json, not {style!r}.")
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"ours": {"()": formatter, "as_json": style == "json"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "ours"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            **{
                it: {"level": "INFO" if style == "json" else "WARNING"} for it in ("tfrepro", "triage", "reproductions")
            },
            "axes": {"level": "ERROR"},
            # A 4xx is the client's affair.
            "django.request": {"level": "ERROR"},
            "django.security": {"level": "CRITICAL"},
        },
    }


def formatter(as_json: bool) -> logging.Formatter:
    text = structlog.dev.ConsoleRenderer(colors=False, exception_formatter=structlog.dev.plain_traceback)
    render: Processor = structlog.processors.JSONRenderer() if as_json else text
    return structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=[
            structlog.contextvars.merge_contextvars,
            structlog.stdlib.ExtraAdder(["delivery", "issue", "run", "kind", "state", "verdict", "seconds", "fault"]),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.processors.TimeStamper("iso"),
            structlog.processors.format_exc_info,
        ],
        processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, _without_secrets, render],
    )


def _without_secrets(_logger: object, _method: str, line: EventDict) -> EventDict:
    """An exception's words can quote anything."""
    for key in line.keys() & {"event", "exception", "fault"}:
        [line[key]] = masked([_OWN_SECRETS.sub("<masked token>", str(line[key]))])
    return line
