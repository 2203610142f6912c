"""Tells code from strings and comments, also in text that does not parse."""

import re

TEXT = "~"
_IN_CODE = re.compile(r'(?P<comment>(?:#|//)[^\n]*|/\*.*?(?:\*/|\Z))|<<-?(?P<heredoc>[\w-]+)[ \t]*(?=\n)|["{}]', re.S)
_IN_STRING = re.compile(r'\\.|\$\$\{|%%\{|(?P<open>[$%]\{)|(?P<close>"|(?=\n))')
_CLOSERS = {"{": "}", "[": "]", "(": ")"}
TOP_LEVEL = re.compile(
    r'(?:(?:resource|data|ephemeral)[ \t]+"?[\w-]+"?[ \t]*"?[^\s"{]+"?'
    r'|(?:variable|output|module|provider|check)[ \t]+"?[^\s"{]+"?'
    r"|terraform|locals|moved|import|removed)[ \t]*\{"
)


def mask(text: str) -> str:
    """The text at the same offsets, with comments blanked and literal text filled. "a${b}" becomes "~~(b)"."""
    out = list(text)
    # Innermost last: a pattern for each open string or heredoc, "{" for a brace and "$" for an interpolation.
    inside: list[str | re.Pattern[str]] = []
    at = 0

    def fill(start: int, end: int, character: str) -> None:
        out[start:end] = [c if c == "\n" else character for c in text[start:end]]

    while at < len(text):
        context = inside[-1] if inside else "{"
        literal = isinstance(context, re.Pattern)
        found = (context if isinstance(context, re.Pattern) else _IN_CODE).search(text, at)
        if literal:
            closed = found is not None and found.lastgroup == "close"
            fill(at, (found.start() if closed else found.end()) if found else len(text), TEXT)
        if not found:
            break
        at = found.end()
        if found.lastgroup == "open":
            out[at - 1] = "("
            inside.append("$")
        elif found.lastgroup == "close":
            fill(found.start(), at if found[0] != '"' else found.start(), TEXT)
            inside.pop()
        elif found.lastgroup == "comment":
            fill(found.start(), at, " ")
        elif found.lastgroup == "heredoc":
            fill(found.start(), at, TEXT)
            inside.append(
                re.compile(rf"(?m)\$\$\{{|%%\{{|(?P<open>[$%]\{{)|(?P<close>^[ \t]*{found['heredoc']}[ \t]*$)")
            )
        elif not literal and found[0] in '"{':
            inside.append(_IN_STRING if found[0] == '"' else "{")
        elif not literal and inside and inside.pop() == "$":
            out[at - 1] = ")"
    return "".join(out)


def closing(masked: str, opening: int) -> int | None:
    """Where the bracket at this offset closes."""
    opener, depth = masked[opening], 0
    for found in re.compile(re.escape(opener) + "|" + re.escape(_CLOSERS[opener])).finditer(masked, opening):
        depth += 1 if found[0] == opener else -1
        if depth == 0:
            return found.start()
    return None


def quoted(value: str) -> str:
    """An HCL string that is this text and nothing more."""
    escaped = re.sub(r'["\\]', r"\\\g<0>", value).replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t")
    return '"' + escaped.replace("${", "$${").replace("%{", "%%{") + '"'


def without_comments(text: str) -> str:
    """Drops the comments. Each line keeps its number."""
    code = mask(text)
    blanked = "".join(sign if sign == " " else char for char, sign in zip(text, code, strict=True))
    lines = zip(blanked.split("\n"), code.split("\n"), strict=True)
    return "\n".join(line[: len(signs.rstrip())] for line, signs in lines)
