"""Makes pasted text parse as HCL, and says what that took."""

import re
from dataclasses import dataclass, field

from reproductions.engine.model.text import clean
from reproductions.engine.terraform.hcl.scan import TOP_LEVEL, mask
from reproductions.engine.terraform.hcl.tree import MARK, Edit, Unparsable, edited, marked, parse, walk

LARGEST = 100_000
DEEPEST = 40
MOST_REPAIRS = 40
MOST_REREAD = 400_000  # characters, since each repair parses the whole text again
_ELISION = r"(?:\.{3,}|…)"
# A value that could not be read becomes a reference to nothing, and so gets a placeholder like any other.
UNREADABLE = "unreadable"


@dataclass
class Repaired:
    text: str
    notes: list[str] = field(default_factory=list)
    partial: bool = False  # something is known to be left out


class OverLimit(Unparsable):
    def __init__(self, cause: str) -> None:
        super().__init__(1)
        self.args = (cause,)


def within_limits(text: str) -> str:
    if len(text) > LARGEST:
        raise OverLimit(f"it is larger than the limit of {LARGEST // 1000} kB")
    if _depth(mask(text)) > DEEPEST:
        raise OverLimit(f"it is nested deeper than the limit of {DEEPEST}")
    return text


def repair(text: str) -> Repaired:
    """Returns the text as HCL that parses, with notes. Raises Unparsable when no repair helps."""
    result = Repaired(clean(within_limits(text)).replace(MARK, "# ").strip("\n") + "\n")
    for step in (
        _straighten_quotes,
        _quote_labels,
        _drop_elisions,
        _end_cut_value,
        _balance_braces,
        _mend_lines,
        _unfold_blocks,
    ):
        step(result)
    return result


def _depth(masked: str) -> int:
    depth = deepest = 0
    for bracket in re.findall(r"[][(){}]", masked):
        depth = max(0, depth + (1 if bracket in "[({" else -1))
        deepest = max(deepest, depth)
    return deepest


def _lines(text: str) -> list[tuple[str, str]]:
    return list(zip(text.split("\n"), mask(text).split("\n"), strict=True))


def _straighten_quotes(result: Repaired) -> None:
    """Replaces the quotes that stand for HCL's own. Inside a string they are the reporter's value."""
    lines = []
    for line, code in _lines(result.text):
        if re.search("[“”„]", code):
            line = re.sub("[“”„]", '"', line)
        elif re.search("['‘’]", code) and '"' not in line:
            line = re.sub("['‘’](.*?)['‘’]", r'"\1"', line)
        lines.append(line)
    if (text := "\n".join(lines)) != result.text:
        result.text = text
        result.notes.append("Typographic or single quotes were read as double quotes.")


def _quote_labels(result: Repaired) -> None:
    def quoted(header: re.Match[str]) -> str:
        return f'{header[1]} "{header[2]}" "{header[3]}" {{' if header[0].count('"') % 2 else header[0]

    text = re.sub(r'(?m)^( {0,40}(?:resource|data)) +"?(\w+)"? +"?([\w-]+)"? *\{', quoted, result.text)
    if text != result.text:
        result.text = text
        result.notes.append("A missing quote was added to a resource's header.")


def _drop_elisions(result: Repaired) -> None:
    lines = []
    for line, code in _lines(result.text):
        if re.fullmatch(rf"[(\[<]?{_ELISION}(?:[\w ]+{_ELISION})?[)\]>]?,?|\.\.?", code.strip()):
            line = line[: len(line) - len(line.lstrip())] + marked("", "the reporter left something out here")
            result.partial = True
        elif found := re.search(rf"(?<=[{{\[,]) *{_ELISION} *,?(?= *(?:[}}\]]|$))", code):
            line = line[: found.start()] + line[found.end() :]
            result.partial = True
        elif not code.strip() and re.search(rf"{_ELISION}|(?i:omitted|snip|other (?:conf|arg|attr))", line):
            result.partial = True
        lines.append(line)
    if (text := "\n".join(lines)) != result.text:
        result.text = text
        result.notes.append('What the reporter left out with "..." is left out.')


def _end_cut_value(result: Repaired) -> None:
    """Replaces a value that the text ends inside, since half of it would pass for the reporter's."""
    lines, depth, cut = _lines(result.text), 0, None
    for index, (line, code) in enumerate(lines):
        if depth and TOP_LEVEL.match(line) and code.strip():
            return  # a bracket is missing, and the text goes on
        if not depth and (argument := re.match(r"\s*([\w-]+)\s*=", code)):
            cut = index, argument
            heredoc = re.search(r"<<-?([\w-]+)$", line)
            if heredoc and all(it.strip() != heredoc[1] for it, _ in lines[index:]):
                depth = 1
                break
        if depth or argument:
            depth = max(0, depth + sum(map(code.count, "[({")) - sum(map(code.count, "])}")))
    rest = "".join(line for line, _ in lines[cut[0] :]) if cut else ""
    if depth and cut and cut[0] and re.search(r"[\[(]|<<", rest):  # with nothing above it, nothing is left to run
        index, argument = cut
        kept = [line for line, _ in lines[:index]]
        result.text, result.partial = "\n".join([*kept, f"{argument[0]} {UNREADABLE}.{argument[1]}\n"]), True
        result.notes.append(f"The text ends inside the value of {argument[1]}.")


def _balance_braces(result: Repaired) -> None:
    """Adds each missing brace before the next top-level block, and drops those that close nothing."""
    lines, depth = [], 0
    for line, code in _lines(result.text):
        if depth and code.strip() and TOP_LEVEL.match(line.lstrip()) and '"' in line:
            lines += ["}"] * depth
            depth = 0
        depth += code.count("{") - code.count("}")
        if depth >= 0 or code.strip() != "}":
            lines.append(line)
        depth = max(depth, 0)
    if (text := "\n".join(lines) + "}\n" * depth) != result.text:
        result.text, result.partial = text, True
        result.notes.append("Braces were balanced.")


def _mend_lines(result: Repaired) -> None:
    for _ in range(min(MOST_REPAIRS, MOST_REREAD // len(result.text))):
        lines = _lines(result.text)
        # The parser lets a string run over its line's end, which Terraform does not.
        index = next((i for i, (_, code) in enumerate(lines) if code.count('"') % 2 and "~(" not in code), None)
        try:
            if index is None:
                parse(result.text)
                return
        except Unparsable as error:
            index = _at_fault(lines, min(error.line, len(lines)) - 1)
        if index is None or not _mend_line(result, lines, index):
            break
    parse(result.text)


def _at_fault(lines: list[tuple[str, str]], stopped: int) -> int:
    """Returns the index of the line to mend.

    Bare words could start a block's header and a value could go on, so the parser only stops at what follows.
    """
    before = next((index for index in range(stopped - 1, -1, -1) if lines[index][1].strip()), stopped)
    is_bare = re.fullmatch(r'\s*[a-zA-Z][\w "~-]*', lines[before][1])
    above = "".join(code for _, code in lines[:before])
    is_in_a_value = sum(map(above.count, "[(")) > sum(map(above.count, "])"))
    is_unfinished = lines[stopped][1].strip() == "}" and re.fullmatch(r"\s*[\w-]+ *=[^{}]*", lines[before][1])
    return before if (is_bare or is_unfinished) and not is_in_a_value else stopped


def _mend_line(result: Repaired, pairs: list[tuple[str, str]], index: int) -> bool:
    lines, (line, code) = [line for line, _ in pairs], pairs[index]
    opener = next((i for i in range(index - 1, -1, -1) if pairs[i][1].rstrip().endswith("{")), None)
    argument = re.match(r"\s*([\w-]+)\s*=", code)
    balanced = all(code.count(a) == code.count(b) for a, b in ("{}", "[]"))
    if code.rstrip().endswith((",", ";")):
        lines[index], note = line[: len(code.rstrip()) - 1], "Commas after arguments were removed."
    elif re.match(r'\s*"~*"\s*[=:]', code) and opener is not None and re.fullmatch(r"\s*\w+\s*\{\s*", pairs[opener][1]):
        lines[opener], note = lines[opener].replace("{", "= {", 1), "A block with quoted keys was read as a map."
    elif argument and balanced and UNREADABLE not in line:
        lines[index] = f"{line[: argument.end()]} {UNREADABLE}.{argument[1]}"
        note = f"The value of {argument[1]} is not HCL."
    elif code.strip() == "]" and sum(it.count("[") - it.count("]") for _, it in pairs[:index]) == 0:
        lines[index], note = "", "A bracket that closes nothing was left out."
    elif code.strip() and balanced:
        lines[index], note = marked("", f"not HCL: {line[:80]}"), f"A line that is not HCL was left out: {line[:80]}"
        result.partial = True
    else:
        return False
    result.text = "\n".join(lines)
    result.notes.append(note)
    return True


def _unfold_blocks(result: Repaired) -> None:
    """Gives each item its own lines, so that a line number names one item and a comment swallows nothing."""
    edits = []
    for block in (item for item in walk(parse(result.text)) if item.children):
        indent, first, last = "  " * (len(block.lineage) - 1), block.children[0], block.children[-1]
        if "\n" not in result.text[block.value_start : first.start]:
            edits.append(Edit(block.value_start + 1, first.start, f"\n{indent}  "))
        if "\n" not in result.text[last.end : block.end]:
            edits.append(Edit(last.end, block.end - 1, f"\n{indent}"))
    result.text = edited(result.text, edits)
    parse(result.text)
