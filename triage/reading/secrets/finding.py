"""Puts every rule to a text, and to the texts that are escaped or encoded within it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reproductions.engine.secrets import flow
from reproductions.engine.secrets.literals import ENCODED, Findings, Span
from reproductions.engine.secrets.masks import MASK
from reproductions.engine.secrets.names import Sign
from reproductions.engine.secrets.outline import Node, outline, value_at
from reproductions.engine.secrets.values import decoded, is_stand_in
from triage.reading.secrets import (
    assignments,
    commands,
    documents,
    kubernetes,
    private_keys,
    tables,
    tokens,
    transcripts,
    urls,
)
from triage.reading.secrets.escapes import Unescaped, escaped_in
from triage.reading.secrets.yaml_outline import yaml_outline

DEEPEST = 4
_BASE64 = re.compile(r"[A-Za-z0-9+/]{24,}+={0,2}")


@dataclass
class _Layer:
    findings: Findings
    entries: list[Node]  # its outline, if any rule has a use for it
    inner: list[tuple[Unescaped, "_Layer"]]

    def all(self) -> Iterator["_Layer"]:
        yield self
        for _, layer in self.inner:
            yield from layer.all()

    def spans(self) -> Iterator[Span]:
        yield from self.findings.spans
        for string, layer in self.inner:
            yield from (string.outside(span) for span in layer.spans() if not span.is_number)


def secrets_in(texts: Sequence[str], depth: int = 0) -> list[list[Span]]:
    """Returns the spans of each text's secrets. They can overlap."""
    tops = [_layer(text, depth) for text in texts]
    layers = [layer for top in tops for layer in top.all()]
    if any(layer.findings.references for layer in layers):
        variables = flow.follow([(it.findings, it.entries or outline(it.findings.text)) for it in layers])
        for layer in layers:
            commands.take_variables(layer.findings, variables)
    for top in tops:
        top.findings.spans[:0] = tokens.tokens_in(top.findings.text)  # first, since a shape tells the kind best
        top.findings.spans += [*tokens.hashes_in(top.findings.text), *_encoded(top.findings.text, depth)]
    return [_unmasked(top.findings.text, top.spans()) for top in tops]


def _layer(text: str, depth: int, sign: Sign | None = None, is_about_secrets: bool = False) -> _Layer:
    """Puts every rule to one text, and then to the strings that are escaped in it.

    The sign is that of a document which is a secret as a whole. A request's path tells of the body within it.
    """
    is_about_secrets = is_about_secrets or kubernetes.is_about_secrets(text)
    findings = Findings(text, [*private_keys.keys_in(text), *urls.secrets_in(text)])
    if sign:
        findings.take([value_at(text, 0)[0]], sign)
    has_pairs = assignments.take(findings)
    commands.take(findings)
    transcripts.take_answers(findings)
    tables.take(findings)
    kubernetes.take_dumps(findings)
    documents.take_quoted_lines(findings)
    entries = []
    if has_pairs or documents.may_be_in(text) or (is_about_secrets and '"data"' in text):
        entries = outline(text) if "{" in text else []
        documents.take(findings, entries, is_about_secrets)
        documents.take(findings, yaml_outline(text), is_about_secrets=False)
    signs = {literal.start: sign for literal, sign in findings.documents}
    strings = escaped_in(text) if depth < DEEPEST else ()
    inner = [(it, _layer(it.text, depth + 1, signs.get(it.start), is_about_secrets)) for it in strings]
    return _Layer(findings, entries, inner)


def _encoded(text: str, depth: int) -> Iterator[Span]:
    """Base64 that holds a secret, such as a script in user_data."""
    for found in _BASE64.finditer(text) if depth < 2 else ():
        start = found.start() + (text[found.start() - 1 : found.start()] == "\\")
        if (inner := decoded(text[start : found.end()])) and secrets_in([inner], depth + 1)[0]:
            yield Span(start, found.end(), ENCODED)


def _unmasked(text: str, spans: Iterator[Span]) -> list[Span]:
    """Drops the spans that cut into one of our masks, or that hold one and the frame that was kept around it."""
    within = {at for mask in MASK.finditer(text) for at in range(mask.start() + 1, mask.end())}
    whole = [it for it in spans if it.start not in within and it.end not in within]
    return [it for it in whole if not (within and _is_a_frame(text[it.start : it.end]))]


def _is_a_frame(value: str) -> bool:
    return "<masked " in value and (len(re.findall(r"\w", MASK.sub("", value))) < 4 or is_stand_in(value))
