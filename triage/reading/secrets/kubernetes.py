"""The data of a Kubernetes Secret, in each form in which the provider and the API write it."""

import re

from reproductions.engine.secrets.literals import Findings, Span
from reproductions.engine.secrets.names import MARKED
from reproductions.engine.secrets.outline import Node
from reproductions.engine.secrets.values import decoded, is_base64

_ENCODED = MARKED._replace(is_encoded=True)
_REQUEST = re.compile(r"/secrets\b|/v1/(?:secret|kv)\b")
_GO_DUMP = re.compile(r"Secret\{[^\n]*+")
_GO_DATA = re.compile(
    r"Data:map\[string\](?:\[\]uint8|\[\]byte|string)\{((?:[^{}\"]|\"(?:[^\"\\]|\\.)*+\"|\{[^{}]*+\}?)*+)"
)
_GO_VALUE = re.compile(r"""\{(0x[0-9a-fx, ]++)|\[(\d[\d ]++)|":"((?:[^"\\]|\\.)++)|\w: (?!\[)([^,]++)""")
_NUL = r"(?:\x00|\ufffd|\\+(?:x00|u0000))"
# The name of the kind is in the envelope, which ends in two empty fields. Lengths and names within it are bytes too.
_PROTOBUF = re.compile(
    rf"(?s)k8s{_NUL}?.{{1,40}}?v1.{{1,20}}?Secret(?:List)?(?!TfreproMasked|<masked|List)"
    rf"(.+?)(?=(?:\x1a|\\+x1a|\\+u001a){_NUL}\\*\"{_NUL}|\n-{{20}}|\n```|\" tf_\w+=|\Z)"
)


def take(findings: Findings, parent: Node, is_about_secrets: bool) -> None:
    """Takes a Secret's data from one object. A patch and an item of a list do not say what kind they are."""
    text = findings.text
    kinds = {node.said(text) for node in parent.named("kind")}
    data = parent.named("data", "binaryData")
    if "Secret" in kinds or any(_is_a_secrets_type(node.said(text)) for node in parent.named("type")):
        findings.take(data, _ENCODED)
    if "SecretList" in kinds:
        findings.take([node for items in parent.named("items") for node in items.named("data")], _ENCODED)
    findings.take(parent.named("stringData"), MARKED)
    if not kinds and is_about_secrets:
        findings.take([it for node in data for it in node.children if _is_encoded(it, text)], _ENCODED)
    if parent.named("op") and any(re.match(r"/(?:data|stringData)\b", it.said(text)) for it in parent.named("path")):
        for value in (it for node in parent.named("value") for it in [node, *node.children]):
            if _is_encoded(value, text) and (is_about_secrets or decoded(value.said(text))):
                findings.take([value], _ENCODED)


def is_about_secrets(text: str) -> bool:
    return bool(_REQUEST.search(text)) or "pdating secret" in text


def take_dumps(findings: Findings) -> None:
    """Takes a Secret's data from Go's own notation, which the provider logs at INFO, and from protobuf."""
    text = findings.text
    for dump in _GO_DUMP.finditer(text):
        for data in _GO_DATA.finditer(text, *dump.span()):
            values = (it.span(it.lastindex or 0) for it in _GO_VALUE.finditer(text, *data.span(1)))
            findings.spans += (Span(*it, "secret") for it in values)
    findings.spans += (Span(*found.span(1), "secret") for found in _PROTOBUF.finditer(text) if _is_binary(found[0]))


def _is_binary(message: str) -> bool:
    return bool(re.search(r"[\x00\x02\x12]|\\x[01]|\\u00[01]", message[:60]))


def _is_a_secrets_type(name: str) -> bool:
    return name == "Opaque" or name.startswith(("kubernetes.io/", "helm.sh/release", "bootstrap.kubernetes.io/"))


def _is_encoded(node: Node, text: str) -> bool:
    return any(is_base64(text[it.start : it.end], is_expected=True) for it in node.literals if not it.is_number)
