"""The structure of YAML, by its indentation. Unlike a parser, it reads lines among prose or in a heredoc."""

import re

from reproductions.engine.secrets.outline import DEEPEST, Literal, Node, value_at

_LINE = re.compile(
    r"""(?m)^(?P<indent>[ \t│>+]*+)(?P<dash>- ++)?"""
    r"""(?:(?P<key>[\w.@/-]++|"[^"\n]*+"|'[^'\n]*+') *+:(?:[ \t]++|(?=\r?$)))?"""
    r"(?:[&!][\w!:/.-]++ *+)?(?P<value>[^\r\n]*+)"
)
_BLOCK = re.compile(r"[|>][-+\d]{0,2}[ \t]*(?:#.*)?")
_FLOW_ENTRY = re.compile(r"""[{,] *+([\w.-]++): ++([^\s"'{}\[\],]++)(?= *[,}])""")
_PLAIN = re.compile(r"(?:[^ #]++| (?!#)|#)*+")


def yaml_outline(text: str, start: int = 0, end: int | None = None) -> list[Node]:
    """Returns the structure of YAML that may be broken.

    Each document is an entry with no name. A block scalar is a literal, and the YAML in it is read as well.
    """
    top = Node(objects=[[]])
    inside: list[tuple[int, Node]] = [(-1, top)]  # with the column of its key
    scalar: tuple[int, Node] | None = None
    for line in _LINE.finditer(text, start, len(text) if end is None else end):
        column, value = len(line["indent"]), line["value"].rstrip()
        if not (line["key"] or line["dash"] or value):
            continue
        if scalar and column > scalar[0]:
            first = scalar[1].literals[0].start if scalar[1].literals else line.end("indent")
            scalar[1].literals[:] = [Literal(first, line.end())]
        else:
            scalar = None
        if value.startswith(("---", "```")) and not line["key"]:
            del inside[1:]
            top.objects.append([])
        if not (line["key"] or line["dash"] or value[0] in "{}"):
            above, last = inside[-1]
            if column > above >= 0 and " " not in value and not (last.literals or last.objects):
                _add_value(last, text, line.start("value"), line.start("value") + len(value))
            continue
        while inside[-1][0] >= column + bool(line["dash"]) or len(inside) > DEEPEST:
            inside.pop()
        node = parent = inside[-1][1]
        if not (line["key"] or line["dash"]):  # it is JSON, whose objects are told apart by their braces
            parent.objects.append([])
            continue
        if line["key"]:
            if line["dash"] or not parent.objects:
                parent.objects.append([])
            parent.objects[-1].append(node := Node(line["key"].strip("\"'")))
            inside.append((line.start("key") - line.start(), node))
        if _BLOCK.fullmatch(value):
            scalar = scalar or (inside[-1][0] if line["key"] else column, node)
        elif value and not (scalar and node is scalar[1]) and (line["key"] or " " not in value or value[0] in "\"'"):
            _add_value(node, text, line.start("value"), line.start("value") + len(value))
    return [top]


def block_end(text: str, line_start: int, column: int) -> int:
    """Where the lines end that belong to the key in this column."""
    at = line_start
    for line in _LINE.finditer(text, line_start):
        is_within = len(line["indent"]) + bool(line["dash"]) > column
        if line.start() > line_start and not is_within and line[0].strip():
            break
        at = line.end()
    return at


def _add_value(node: Node, text: str, start: int, end: int) -> None:
    if text[start] in "\"'[{":
        value = value_at(text, start, end)[0]
        node.literals += value.literals
        node.objects += value.objects
        if unquoted := list(_FLOW_ENTRY.finditer(text, start, end)) if text[start] == "{" else []:
            node.objects.append([Node(it[1], literals=[Literal(*it.span(2))]) for it in unquoted])
    elif text[start] != "#" and (plain := _PLAIN.match(text, start, end)):
        node.literals.append(Literal(start, plain.end()))
