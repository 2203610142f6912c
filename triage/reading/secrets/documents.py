"""Secrets that only the structure around them gives away: what is marked as sensitive, or named by a neighbour."""

import re

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import MARKED, Odds, Sign, sign_in, sign_of, sign_of_marked, words_in
from reproductions.engine.secrets.outline import Node, objects_in, outline, under
from reproductions.engine.secrets.values import is_noise, looks_made_up
from triage.reading.secrets import kubernetes
from triage.reading.secrets.attributes import is_imported_by_a_secret, sensitive_anywhere, sensitive_in

_CLUES = (
    *("ensitive", 'resource "', 'data "', 'provider "', "variable", 'output "', "ephemeral", "import {", '"resource"'),
    *('"attributes"', '"values"', '"after"', '"Secret"', ": Secret", "SecretList", "stringData", "Opaque", '"/data'),
    *('"success"', "SecureString", "kubernetes.io/", "secret {", "resource ", '"expressions"', "keyName"),
    *("secret: true", "secret = true", '"secret": true', "masked = true", "secure: true", "secured: true", "lease_"),
    *('secret "', "content:", "content =", '"bcrypt_hash"', '"min_upper"'),
)
_VALUES = ("value", "Value", "default", "ParameterValue", "values", "value_wo")
_NAMES = ("name", "Name", "key", "Key", "ParameterKey", "ParameterName", "variable", "variable_name")
_CONTENTS = ("content", "contents", "content_base64", "value", "input", "data", "text", "default")
_PLACES = ("filename", "path", "destination", "dest", "file")
_MARKS = ("sensitive", "ephemeral", "secure", "secured", "masked", "secret", "is_secret", "isSecret")
# Where a state or a plan in JSON has a resource's attributes, and the copy of their shape that marks the sensitive.
_ATTRIBUTES = ("values", "expressions", "instances.attributes", "primary.attributes", "change.before", "change.after")
_MIRRORS = {"values": "sensitive_values", "before": "before_sensitive", "after": "after_sensitive"}
_QUOTED_LINE = re.compile(r'in (?:resource|data) "(\w{1,100})" "[^"\n]{1,100}":\r?\n[ │|]*+\d+: ([^\n]*+)')


def may_be_in(text: str) -> bool:
    """Whether the text has a clue to such a secret. Most of a log has none, and is not worth an outline."""
    return any(clue in text for clue in _CLUES)


def take(findings: Findings, top: list[Node], is_about_secrets: bool) -> None:
    _take_from_a_cut_state(findings, top)
    for entries in objects_in(top):
        parent = Node(objects=[entries])
        _take_by_neighbours(findings, parent)
        _take_from_a_state(findings, parent)
        _take_from_vault(findings, parent, is_about_secrets)
        kubernetes.take(findings, parent, is_about_secrets)
        for node in entries:
            if node.objects:
                _take_from_a_block(findings, node)


def _is_marked(parent: Node, text: str) -> bool:
    return any(node.said(text).lower() == "true" for node in parent.named(*_MARKS))


def _take_by_neighbours(findings: Findings, parent: Node) -> None:
    text = findings.text
    if values := parent.named(*_VALUES):
        if _is_marked(parent, text) or any(it.said(text) == "SecureString" for it in parent.named("type", "Type")):
            findings.take(values, MARKED)
        if parent.named("keyName"):  # of an Azure storage account
            findings.take(values, Sign(Odds.FAIR, "cloud key"))
        for name in parent.named(*_NAMES):
            if (sign := sign_of(name.said(text))).odds:
                findings.take(values, sign)
    for place in parent.named(*_PLACES)[:1] if parent.named(*_CONTENTS[:4]) else ():
        file = "".join(text[it.start : it.end] for it in place.literals[-1:])[-200:].rpartition("/")[2]
        _take_contents(findings, parent, sign_in(file))
    if parent.named("bcrypt_hash") or (
        parent.named("min_upper") and "none" in {it.said(text) for it in parent.named("id")}
    ):
        findings.take(parent.named("result"), MARKED)  # of a random_password, though its type is cut off
    if parent.named("success"):  # Cloudflare answers with a new token as the result, or as its value
        results = [it for node in parent.named("result") for it in [Node(literals=node.literals), *node.named("value")]]
        findings.take(results, Sign(Odds.SLIM, "token"))
    if any(is_imported_by_a_secret(it.said(text).rpartition(".")[0].split(".")[-1]) for it in parent.named("to")):
        findings.take(parent.named("id"), Sign(Odds.SURE, "password"))


def _take_contents(findings: Findings, parent: Node, sign: Sign) -> None:
    """Takes the contents of a block or a file that is named as a secret, unless they are a script or a document."""
    for literal in (it for node in parent.named(*_CONTENTS) for it in node.literals) if sign.odds else ():
        value = findings.text[literal.start : literal.end].strip()
        is_a_password = sign.kind == "password" and not re.search(r"[\s=]", value)
        if is_a_password or is_noise(value) or looks_made_up(value) or re.fullmatch(r"[0-9a-f]{32,}", value):
            findings.take_literal(literal, sign.weakened())


def _take_from_vault(findings: Findings, parent: Node, is_about_secrets: bool) -> None:
    """Takes the secrets in an answer of Vault's.

    All of Vault's answers have data. Those of its key-value store have it twice, or are known by their path.
    """
    data = parent.named("data")
    if data and parent.named("lease_id", "lease_duration"):
        findings.take(under(data, ["data"]), MARKED)
        if is_about_secrets and not under(data, ["metadata"]):
            findings.take(data, Sign(Odds.FAIR))
    elif is_about_secrets and parent.named("options"):
        findings.take(data, MARKED)


def _take_from_a_block(findings: Findings, block: Node) -> None:
    if block.labels:
        _take_contents(findings, block, max(map(sign_of, block.labels)))
    for described in block.named("description")[:1] if block.key == "variable" else ():
        if not re.search(r"(?i)\b(?:id|name|arn)s?\b", words := described.said(findings.text)):
            _take_contents(findings, block, Sign(sign_in(words, at_least=Odds.SURE).odds))
    if block.key in ("variable", "output") and block.labels:
        sign = (sign_of_marked if _is_marked(block, findings.text) else sign_of)(block.labels[0])
        if sign.odds:
            findings.take(block.named("default", "value"), sign)
            if block.key == "variable":
                findings.refer(f"var.{block.labels[0]}", sign)
    elif block.key in ("variable", "variables"):  # in JSON
        for variable in block.children:
            if _is_marked(variable, findings.text):
                findings.refer(f"var.{variable.key}", MARKED)
    elif block.key in ("resource", "data", "ephemeral", "provider"):
        # In JSON the labels are keys.
        typed = (
            [(block.labels[0], [block])] if block.labels else [(it.key, [it, *it.children]) for it in block.children]
        )
        for name, bodies in typed:
            _take_attributes(findings, name, bodies)
    elif {"sensitive", "secure", "secret"} & set(words_in(block.key)[-1:]):  # such as helm's set_sensitive
        findings.take(block.named("value"), MARKED)


def _take_attributes(findings: Findings, resource: str, bodies: list[Node]) -> None:
    for path in sensitive_in(resource):
        findings.take(under(bodies, path), sign_of_marked(path[-1]))
    for body in (it for it in bodies if it.named("for_each")):
        marked = {node: sign_of_marked(path[-1]) for path in sensitive_in(resource) for node in under([body], path)}
        for node in body.children:
            _take_iterated(findings, body, node, marked.get(node) or sign_of(node.key))


def _take_iterated(findings: Findings, body: Node, node: Node, sign: Sign) -> None:
    """What a secret argument gets from each.value."""
    for word in node.words[:9] if sign.odds else ():
        if word.startswith("each.value"):
            collection, path = body.named("for_each"), word.split(".")[2:]
            entries = [it for given in collection for it in given.children]
            findings.take(under(entries, path) if path else collection, sign)


def _take_from_a_state(findings: Findings, parent: Node) -> None:
    text = findings.text
    for resource in parent.named("type")[:1]:
        if sensitive_in(name := resource.said(text)):
            _take_attributes(findings, name, [it for path in _ATTRIBUTES for it in under([parent], path.split("."))])
    for key, mirror in _MIRRORS.items():
        for marks in parent.named(mirror)[:1]:
            _take_mirrored(findings, parent.named(key), marks)
    for steps in parent.named("sensitive_attributes")[:1]:
        # Its lists are flattened, so each name is tried wherever it stands among the attributes.
        names = {it.said(text) for it in steps.named("value") if it.literals}
        keys = {it.said(text) for step in steps.named("value") for it in step.named("value")}
        inner = [it for node in parent.named("attributes") for entries in objects_in([node]) for it in entries]
        marked = [it for it in inner if it.key in names | keys]
        findings.take([it for it in marked if not it.named(*names, *keys)][:1000], MARKED)


def _take_from_a_cut_state(findings: Findings, top: list[Node]) -> None:
    """Takes the attributes of a state whose type is cut off, if they also look like secrets."""
    for parent in (Node(objects=[top]), *(it for it in top if not it.key)):
        if not parent.named("type"):
            for node in (it for path in (["attributes"], ["instances", "attributes"]) for it in under([parent], path)):
                findings.take([it for it in node.children if it.key in sensitive_anywhere()], Sign(Odds.SLIM))


def _take_mirrored(findings: Findings, values: list[Node], marks: Node) -> None:
    if "true" in marks.words:
        findings.take(values, MARKED)
    by_key: dict[str, list[Node]] = {}
    for value in (child for node in values for child in node.children):
        by_key.setdefault(value.key, []).append(value)
    inner: dict[str, Node] = {}
    for mark in marks.children:
        merged = inner.setdefault(mark.key, Node())
        merged.words += mark.words
        merged.objects += mark.objects
    for key, mark in inner.items():
        _take_mirrored(findings, by_key.get(key, []), mark)


def take_quoted_lines(findings: Findings) -> None:
    """Takes the secrets in the line that an error quotes of a resource."""
    for found in _QUOTED_LINE.finditer(findings.text):
        line = Node(objects=[outline(findings.text, *found.span(2))])
        _take_attributes(findings, found[1], [line])
