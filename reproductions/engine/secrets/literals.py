"""Which parts of a value to mask, once it is known to stand in a secret's place."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from reproductions.engine.secrets.names import Odds, Sign, sign_within
from reproductions.engine.secrets.outline import Literal, Node, value_at
from reproductions.engine.secrets.values import is_base64, is_secret, looks_generated

ENCODED = "encoded secret"  # the kind of one that must be base64
_SCHEME = re.compile(r"(?i)(?:bearer|basic|token|ssws|sharedkey|apikey|splunk|digest|negotiate) +(?=\S+$)")
_DOCUMENT = re.compile(r'\{\s*"|\[\s*[{"]')
_ESCAPED_DOCUMENT = re.compile(r'[{\[](?:\s|\\[nrt]|[{\[])*+\\"')
# It has a password, or it is a link that is to be fetched.
_NOT_ITS_PATH = re.compile(r"@|//gist\.|/gist/|/user-attachments/|/files/\d")
_URL = re.compile(r"[a-z][a-z0-9+.:-]{1,30}://[^\s/?]*+[/?]?")
_PUBLIC = re.compile(r"-----BEGIN |ssh-(?:rsa|ed25519) |ecdsa-sha2-")  # a private key's own rule keeps its frame
_SETTINGS = re.compile(r"(?:[\w .]{1,40}=[^;]*;){2}|[\w .]{1,40}=[^;]*;[\w .]{1,40}=")


class Span(NamedTuple):
    start: int
    end: int
    kind: str
    is_number: bool = False


@dataclass
class Findings:
    """The secrets of one text, and the references whose values are secrets, wherever those are given."""

    text: str
    spans: list[Span] = field(default_factory=list)
    references: dict[str, Sign] = field(default_factory=dict)
    documents: list[tuple[Literal, Sign]] = field(default_factory=list)  # secret ones, that are escaped in a string
    _taken: set[tuple[Node, Sign]] = field(default_factory=set)

    def take(self, nodes: Iterable[Node], sign: Sign, depth: int = 0) -> None:
        """Every literal that the nodes can give."""
        for node in nodes:
            if (node, sign) in self._taken:
                continue
            self._taken.add((node, sign))
            for literal in node.literals:
                self.take_literal(literal, sign, depth)
            for word in node.words:
                if word.startswith(("var.", "local.")):
                    self.refer(word, sign.weakened() if any(it.is_part for it in node.literals) else sign)
            for child in node.children:
                if (inner := sign_within(sign, child.key)).odds:
                    self.take([child], inner, depth)

    def refer(self, reference: str, sign: Sign) -> None:
        self.references[reference] = max(sign, self.references.get(reference, sign))

    def take_literal(self, literal: Literal, sign: Sign, depth: int = 0) -> None:
        written = self.text[literal.start : literal.end]
        value = written.strip()
        start = literal.start + len(written) - len(written.lstrip())
        end = start + len(value)
        if literal.is_number:
            if (sign.odds, sign.kind) == (Odds.SURE, "password") and is_secret(value, sign.odds):
                self.spans.append(Span(start, end, sign.kind, is_number=True))
        elif _DOCUMENT.match(value) and depth < 3:  # it stays JSON
            self.take([value_at(self.text, start, end)[0]], sign._replace(is_whole=False), depth + 1)
        elif _ESCAPED_DOCUMENT.match(value):
            self.documents.append((Literal(start, end), sign._replace(is_whole=False)))
        elif url := _URL.match(value):  # it stays a URL, and its password has a rule of its own
            rest = value[url.end() :]
            if any(map(looks_generated, re.split(r"[/?&=]", rest)[:50])) and not _NOT_ITS_PATH.search(value):
                self.spans.append(Span(start + url.end(), end, sign.kind))
        elif not (_PUBLIC.match(value) or (sign[:2] == (Odds.FAIR, "secret") and _SETTINGS.match(value))):
            scheme = _SCHEME.match(value)
            start, value = (start + scheme.end(), value[scheme.end() :]) if scheme else (start, value)
            if is_secret(value, (sign.weakened() if literal.is_part else sign).odds, sign.kind):
                is_expected = sign.is_encoded or literal.is_encoded
                is_encoded = sign.kind != "authorization" and is_base64(value, is_expected)
                self.spans.append(Span(start, end, ENCODED if is_encoded else sign.kind))
