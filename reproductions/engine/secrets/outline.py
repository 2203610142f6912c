"""The structure of whatever has braces: HCL, JSON, a plan and Go's dumps.

The real parsers need a whole document. This one takes prose, margins and fragments that are cut at either end, and it
never goes back, so its time is linear.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

DEEPEST = 60
# What a log, a diagnostic, a plan or a quotation puts before a line. Code that is commented out is still read.
LOG_PREFIX = r"\d{4}[-/]\d\d[-/]\d\d[T ][\w:.+-]{8,30}(?: \[[A-Z]{4,5}\] {1,3}(?:[\w.-]{1,100}: )?)?"
_MARGIN = rf"""(?:{LOG_PREFIX})?(?:[ \t│|>]|[-+~](?= )|\d{{1,5}}: |(?:#|//)(?=[ \t]*+(?:["}}]|[\w-]++ *+[="{{])))*+"""
_TOKEN = re.compile(
    rf"[ \t\r]*+(?:(?P<line>\n{_MARGIN})|(?P<comment>(?:#|(?<!:)//)[^\n]*+)|(?P<fence>```)"
    r"|(?P<heredoc><<-?[\"']?(?P<tag>\w[\w-]{0,80})[\"']?[ \t\r]*+\n)"
    r'|(?P<string>"(?P<double>(?:[^"\\\n$]++|\\.|\$\{(?:[^{}"\n]|"[^"\n]*+"|\{[^{}\n]*+\}){0,500}+\}|\$)*+)"?'
    r"|(?<!\w)'(?P<single>[^'\n]*+)'(?!\w)|“(?P<curly>[^“”\n]*+)”)"
    r"|(?P<word>\w[\w.*-]*+)|(?P<sign>[=-]>|[=!<>:]=|&&|\|\||.)|(?P<end>\Z))"
)
_INTERPOLATION = re.compile(r'(?<!\$)\$\{((?:[^{}"\n]|"[^"\n]*+"|\{[^{}\n]*+\}){0,500}+)\}')
_NEXT_ENTRY = re.compile(r'[\w-]++ *+(?:=(?![=>])|")')
_OPERATORS = {"?", "->", "=>", "==", "!=", "&&", "||", "<", ">", "<=", ">=", "!", "+", "*", "%"}
_QUOTES = "\"'“”"
_LABELS = {"resource": 2, "data": 2, "ephemeral": 2, "variable": 1, "output": 1, "module": 1, "provider": 1}
# The arguments of functions that say where or how, and are no part of the result.
_NO_VALUES = {
    **dict.fromkeys(["lookup", "element", "trim", "trimprefix", "trimsuffix", "replace"], (1,)),
    **dict.fromkeys(["join", "split", "regex", "zipmap", "templatefile", "formatdate", "pathexpand"], (0,)),
    **dict.fromkeys(["file", "filebase64", "fileexists", "filemd5", "filesha256", "get_env"], (0,)),
    "map": tuple(range(0, 100, 2)),
}


class Literal(NamedTuple):
    """The place of a value's text, without its quotes."""

    start: int
    end: int
    is_part: bool = False  # of a template
    is_number: bool = False  # so a mask in its place needs quotes
    is_encoded: bool = False  # base64, by what is done with it


@dataclass(eq=False, slots=True)
class Node:
    """A name with its value, or a block. Lists, calls and conditions are flattened to what they can give."""

    key: str = ""
    labels: tuple[str, ...] = ()
    literals: list[Literal] = field(default_factory=list)
    words: list[str] = field(default_factory=list)  # references, and true or false
    objects: list[list["Node"]] = field(default_factory=list)

    @property
    def children(self) -> list["Node"]:
        return [child for entries in self.objects for child in entries]

    def named(self, *keys: str) -> list["Node"]:
        return [child for child in self.children if child.key in keys]

    def said(self, text: str) -> str:
        """Its value, where that is one word or string."""
        if self.literals:
            return text[self.literals[0].start : min(self.literals[0].end, self.literals[0].start + 200)]
        return self.words[0] if self.words else ""


def objects_in(entries: list[Node]) -> Iterator[list[Node]]:
    """These entries, and those of every object within them."""
    waiting = [entries]
    while waiting:
        yield (entries := waiting.pop())
        waiting += [inner for node in entries for inner in node.objects]


def under(nodes: Iterable[Node], path: Iterable[str]) -> list[Node]:
    """What a path leads to, also through a dynamic block."""
    found = list(nodes)
    for key in path:
        inner = [child for node in found for child in node.children]
        generated = [
            it for node in inner if (node.key, *node.labels) == ("dynamic", key) for it in node.named("content")
        ]
        found = [*(node for node in inner if node.key == key), *generated]
    return found


def outline(text: str, start: int = 0, end: int | None = None, depth: int = 0) -> list[Node]:
    """The entries at the top of a text. A document in a heredoc or in single quotes is an entry with no name."""
    reader = _Reader(text, start, len(text) if end is None else end)
    entries = reader.entries(0)
    inner = [outline(text, *span, depth + 1) for span in reader.documents if depth < 3]
    return [*entries, Node(objects=inner)] if inner else entries


def value_at(text: str, start: int, end: int | None = None) -> tuple[Node, int]:
    """The expression that starts here, and where it ends."""
    reader, node = _Reader(text, start, len(text) if end is None else end), Node()
    reader.expression(node, 0)
    return node, reader.token.start()


class _Reader:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.end = text, end
        self.documents: list[tuple[int, int]] = []
        self._go_to(start)

    def _go_to(self, at: int) -> None:
        token = _TOKEN.match(self.text, at, self.end)
        assert token and token.lastgroup
        self.token, self.kind = token, token.lastgroup
        self.sign = token["sign"]

    def _next(self) -> None:
        self._go_to(self.token.end())

    def entries(self, depth: int) -> list[Node]:
        """Reads entries up to the closing brace, which it takes."""
        entries: list[Node] = []
        heads: list[str] = []
        is_json = False
        while self.kind != "end" and not (depth and self.kind == "fence"):
            token, sign = self.token, self.sign
            if self.kind in ("word", "string"):
                heads = [*heads[-2:], token[self.kind]]
                if token["single"] and "{" in token["single"]:
                    self.documents.append(token.span("single"))
                is_json = self.kind == "string"
                self._next()
                continue
            if sign in ("=", ":", "=>", ":=") and heads:
                self._next()
                entries.append(node := Node(heads[-1].strip(_QUOTES)))
                self.expression(node, depth)
                if depth and is_json and sign == ":" and self._is_cut_off():
                    break
            elif sign == "{" and depth < DEEPEST:
                self._next()
                entries.append(_block(heads, self.entries(depth + 1)))
            else:
                self._next()
                if depth and sign == "}":
                    break
            heads = []
        return entries

    def _is_cut_off(self) -> bool:
        """Whether a JSON object breaks off here. A log cuts a long body, and what follows is no part of it."""
        while self.kind in ("line", "comment"):
            self._next()
        return self.kind != "string" and self.sign not in (",", "}", ":")

    def expression(self, node: Node, depth: int, is_enclosed: bool = False) -> None:
        """Reads up to a comma, a closing bracket or, outside brackets, the end of the line or of what makes sense."""
        literals, words = len(node.literals), len(node.words)
        has_operand, open_conditions = False, 0
        while self.kind not in ("end", "fence") and self.sign not in (",", ")", "]", "}"):
            sign = self.sign
            if self.kind in ("line", "comment"):
                if not is_enclosed or _NEXT_ENTRY.match(self.text, self.token.end(), self.end):
                    return
                self._next()
            elif sign and sign not in "([{":
                if not (is_enclosed or sign in _OPERATORS or (sign == ":" and open_conditions)):
                    return
                if sign == "?":
                    del node.literals[literals:], node.words[words:]
                open_conditions += (sign == "?") - (sign == ":")
                literals, words, has_operand = len(node.literals), len(node.words), False
                self._next()
            elif has_operand and not is_enclosed:
                return
            else:
                if self.token["word"] == "if":  # the rest is the test of a "for"
                    node, literals, words = Node(), 0, 0
                self._operand(node, depth)
                has_operand = True

    def _operand(self, node: Node, depth: int) -> None:
        token, kind, sign = self.token, self.kind, self.sign
        if kind == "heredoc":
            return self._heredoc(node)
        self._next()
        if depth >= DEEPEST:
            return None
        if kind == "string":
            group = next(name for name in ("double", "single", "curly") if token[name] is not None)
            self._template(node, *token.span(group), depth)
            if group == "single" and "{" in token[group]:
                self.documents.append(token.span(group))
        elif kind == "word" and self._touches("("):
            self._next()
            self._elements(node, depth + 1, token["word"])
        elif kind == "word" and token["word"].isdigit():
            node.literals.append(Literal(*token.span("word"), is_number=True))
        elif kind == "word":
            node.words.append(token["word"])
        elif sign == "{":
            node.objects.append(self.entries(depth + 1))
        else:
            self._elements(node, depth + 1)
        while self._touches("["):
            self._next()
            self._elements(index := Node(), depth + 1)
            if kind == "word" and node.words and index.literals and not index.literals[0].is_number:
                node.words[-1] = f"{node.words[-1][:200]}.{index.said(self.text)}"
        return None

    def _touches(self, sign: str) -> bool:
        return self.token[0] == sign

    def _elements(self, node: Node, depth: int, function: str = "") -> None:
        """Reads the elements of a list or a call, up to the closing bracket."""
        place = 0
        while True:
            first = len(node.literals)
            self.expression(Node() if place in _NO_VALUES.get(function, ()) else node, depth, True)
            if function == "base64decode":
                node.literals[first:] = [it._replace(is_encoded=True) for it in node.literals[first:]]
            elif (function, place) == ("format", 0):
                node.literals[first:] = [it._replace(is_part=True) for it in node.literals[first:]]
            if (sign := self.sign) in (",", ")", "]"):
                self._next()
            if sign != ",":
                return
            place += 1

    def _template(self, node: Node, start: int, end: int, depth: int) -> None:
        at = start
        for found in _INTERPOLATION.finditer(self.text, start, end) if depth < DEEPEST - 1 else ():
            node.literals.append(Literal(at, found.start(), is_part=True))
            _Reader(self.text, *found.span(1)).expression(node, max(depth + 1, DEEPEST - 6), True)
            at = found.end()
        node.literals.append(Literal(at, end, is_part=at > start))

    def _heredoc(self, node: Node) -> None:
        start, closing = self.token.end(), re.compile(rf"\n(?:[ \t│|>]*+{self.token['tag']}(?![\w-])|(?= {{0,3}}```))")
        found = closing.search(self.text, start - 1, self.end)
        end = max(start, found.start() if found else self.end)
        self.documents.append((start, end))
        if self.text[start:end].lstrip()[:1] in ("{", "["):
            node.literals.append(Literal(start, end))  # a document, whose parts are told apart later
        else:
            self._template(node, start, end, 0)
        self._go_to(max(start, found.end()) if found else self.end)


def _block(heads: list[str], entries: list[Node]) -> Node:
    """Makes a block of the words before a brace. Terraform's own blocks may have labels without quotes."""
    names = [it.strip(_QUOTES) for it in heads]
    for count in (2, 1):
        if len(heads) > count:
            key, *labels = heads[-count - 1 :]
            is_quoted = key.isidentifier() and all(it[0] == '"' for it in labels)
            if is_quoted or (_LABELS | {"dynamic": 1}).get(key) == count:
                return Node(key, tuple(names[-count:]), objects=[entries])
    return Node(names[-1] if names else "", objects=[entries])
