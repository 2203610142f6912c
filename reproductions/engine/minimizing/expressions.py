"""Cuts within values."""

import re
import zlib
from collections.abc import Iterator

from reproductions.engine.minimizing.cuts import Configuration, Offer, gone
from reproductions.engine.minimizing.essentials import Freedom
from reproductions.engine.minimizing.layout import mark_on
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl.literals import element_spans, elements, is_literal, key_of
from reproductions.engine.terraform.hcl.references import (
    Reference,
    arguments,
    declaration,
    iterator_name,
    references_in,
)
from reproductions.engine.terraform.hcl.scan import closing, mask, quoted
from reproductions.engine.terraform.hcl.tree import Edit, Item, marked, replacement, walk

_STEP = re.compile(r'\.([\w-]+)|\["([^"$]*)"\]|\[(\d+)\]')
_PASSING_ON = r"\b(?:coalesce|compact|concat|distinct|flatten|lookup|merge|sort|to(?:list|map|set|string)|try)\("


def _arguments(configuration: Configuration, needed: Freedom) -> list[Item]:
    defaults = [it for block in configuration.items if block.name == "variable" and (it := block.child("default"))]
    found = [it for it in arguments(configuration.items) if it.top.name != "terraform"] + defaults
    return [it for it in found if configuration.freedom(it) >= needed]


def inlined(configuration: Configuration) -> Iterator[Offer]:
    """What a variable, a local value or another resource's argument is set to, in place of the reference."""
    for argument in _arguments(configuration, Freedom.RESTATE):
        for number, reference in enumerate(references_in(argument)):
            source, rest = _definition(reference, configuration.items)
            if not source or not (value := _selected(source.value, rest)):
                continue
            why = mark_on(source)
            if "<<" in value + argument.value and (why or ("<<" in value and argument.value != reference.text)):
                continue
            marks = [Edit(argument.end, argument.end, " " + marked("", why))] if why else []
            yield Offer(argument, [_put(value, reference), *marks], (number, reference.text))


def _definition(reference: Reference, items: list[Item]) -> tuple[Item | None, str]:
    """With the rest of the traversal, which picks a part of it."""
    source, rest = declaration(reference, items), reference.text.removeprefix(reference.address)
    if not source or reference.names[0] == "local":
        return source, rest
    if reference.names[0] == "var":
        return source.child("default"), rest
    first = _STEP.match(rest)
    argument = source.child(first[1]) if first and source.is_block and source.resource else None
    return (argument, rest[first.end() :]) if first and argument and not argument.is_block else (None, "")


def _selected(value: str, traversal: str) -> str | None:
    if not traversal:
        return value
    step, parts = _STEP.match(traversal), elements(value)
    if not step or not parts:
        return None
    keyed = dict(map(_entry, parts)) if value[0] == "{" else {str(at): it for at, it in enumerate(parts)}
    part = keyed.get(step[step.lastindex or 0])
    return part and _selected(part, traversal[step.end() :])


def _entry(text: str) -> tuple[str, str]:
    sign = re.search("[=:]", mask(text))
    return key_of(text), text[sign.end() if sign else 0 :].strip()


def _put(value: str, reference: Reference) -> Edit:
    document, start, end = reference.argument.document, reference.start, reference.end
    code, is_interpolated = mask(value), (document[start - 2 : start], document[end]) == ("${", "}")
    if is_interpolated and re.fullmatch(r'"[^"]*"|\d+', code) and "\\" not in value:
        return Edit(start - 2, end + 1, value.strip('"'))
    opening = re.match(r"\w*[\[{(]", code)
    is_closed = opening and closing(code, opening.end() - 1) == len(code) - 1
    is_one_term = is_closed or re.fullmatch(r'[\w.-]+|"[^"]*"', code) or reference.text == reference.argument.value
    return Edit(start, end, value if is_one_term else f"({value})")


def unrolled(configuration: Configuration) -> Iterator[Offer]:
    """A count, or a for_each of one element, becomes the one block that it makes."""
    for block in (it for it in walk(configuration.items) if it.is_dynamic or (it.resource and not it.parent)):
        repeat = block.child("for_each") or block.child("count")
        if not repeat or not (bound := _bound_by(repeat)) or repeat.name in configuration.essentials.names:
            continue
        is_one = repeat.name == "for_each" or repeat.value == "1"
        if configuration.freedom(repeat) < (Freedom.RESTATE if is_one else Freedom.THIN):
            continue
        root = "count" if repeat.name == "count" else iterator_name(block)
        uses = [ref for it in arguments([block.body]) if it is not repeat for ref in references_in(it)]
        picked = {ref: _selected(bound, ref.text.removeprefix(root)) for ref in uses if ref.names[0] == root}
        if not all(picked.values()) or (picked and mark_on(repeat)):  # our values would lose their mark
            continue
        edits = [_put(value, reference) for reference, value in picked.items() if value]
        if block.is_dynamic:
            body = block.body
            edits += [Edit(block.start, body.value_start, f"{block.key} "), Edit(body.end, block.end, "")]
        yield Offer(block, edits if block.is_dynamic else [*edits, gone(repeat)], "unrolled")


def _bound_by(repeat: Item) -> str | None:
    """The iterator's value, as a map."""
    if repeat.name == "count":
        return "{ index = 0 }"
    collection = re.sub(r"(?s)^toset\((.*)\)$", r"\1", repeat.value)
    if len(parts := elements(collection) or []) != 1:
        return None
    if collection[0] == "{":
        key, value = _entry(parts[0])
        return f"{{ key = {quoted(key)}, value = {value} }}"
    return f"{{ key = {'0' if collection == repeat.value else parts[0]}, value = {parts[0]} }}"


def thinned(configuration: Configuration) -> Iterator[Offer]:
    """Elements of lists and maps, at any depth."""
    for argument in _arguments(configuration, Freedom.THIN):
        code = mask(argument.value + "\n")
        for number, opening in enumerate(re.finditer(r"(?<![\w\])])\[|\{", code)):
            start, end = opening.start(), closing(code, opening.start()) or 0
            spans = element_spans(argument.value[start : end + 1]) or []
            if len(spans) < 2:
                continue
            offset, stops = argument.value_start + start, [*(at for at, _ in spans[1:]), end - start]
            for (first, last), stop in zip(spans, stops, strict=True):
                element = one_line(argument.value[start + first : start + last])
                yield Offer(argument, [Edit(offset + first, offset + stop, "")], (number, element))


def simplified(configuration: Configuration) -> Iterator[Offer]:
    """A branch in place of its conditional, and an argument in place of its call."""
    for argument in _arguments(configuration, Freedom.RESTATE):
        is_free = configuration.freedom(argument) >= Freedom.SIMPLIFY
        condition, branches = _conditional(argument.value)
        for taken, branch in zip(("true", "false"), branches, strict=False):
            if condition == taken or (is_free and not is_literal(condition)):
                yield Offer(argument, [Edit(argument.value_start, argument.end, branch)], taken)
        code = mask(argument.value + "\n")
        for number, call in enumerate(re.finditer(_PASSING_ON, code) if is_free else ()):
            start, end = argument.value_start + call.start(), closing(code, call.end() - 1) or 0
            for at, part in enumerate(elements(f"[{argument.value[call.end() : end]}]") or []):
                yield Offer(argument, [Edit(start, argument.value_start + end + 1, part)], (number, at))


def _conditional(value: str) -> tuple[str, list[str]]:
    depth, marks = 0, list[int]()
    for sign in re.finditer(r"[][(){}?:]", mask(value + "\n")):
        depth += (sign[0] in "[({") - (sign[0] in "])}")
        if not depth and sign[0] in "?:":
            marks.append(sign.start())
            if 2 * sum(value[at] == "?" for at in marks) == len(marks):
                branches = [value[marks[0] + 1 : marks[-1]], value[marks[-1] + 1 :]]
                return value[: marks[0]].strip(), [it.strip() for it in branches]
    return "", []


def made_up(configuration: Configuration) -> Iterator[Offer]:
    """A placeholder, for an argument that must be there and whose value takes other blocks or many lines."""
    for argument in _arguments(configuration, Freedom.ANY):
        described = schemas.argument(configuration.schema, argument)
        if described and (references_in(argument) or "\n" in argument.value):
            template = values.guess([argument.name], values.type_of(described), configuration.profile)
            value = values.filled(template, zlib.crc32(argument.place.encode()), False)
            yield Offer(argument, [replacement(argument, value, "placeholder")], "made up")
