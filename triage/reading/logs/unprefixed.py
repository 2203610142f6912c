"""An acceptance test runs the provider in its own process, so what that logs has no prefix to know it by."""

import re

UNNAMED = "(unnamed)"  # in place of the plugin's name
_HTTP = re.compile(
    r"(?:(?!backend)[\w.-]{1,100}:(?: |$))?(?="
    r"$|HTTP Re|(?:Sending|Received) HTTP|\[aws-sdk-go|=+ Begin "
    r"|[\w ]{0,60}(?:Request|Response)(?: Details| for \S+)?:$)"
)
# What `go test` prints. It ends the entry before it, which has no ending of its own.
GO_TEST = re.compile(r"=== [A-Z]+ |\s*--- [A-Z]{4}: |(?:PASS|FAIL)\b|ok  |\s+\w+_test\.go:\d+: |panic: ")


def http_in(text: str) -> str | None:
    """The line without its logger's name, if an entry about HTTP starts so."""
    return text[found.end() :] if (found := _HTTP.match(text)) else None
