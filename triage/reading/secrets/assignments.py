"""Values that follow a secret's name: in HCL, JSON, YAML, XML, a shell, a header, a form, a plan or a sentence."""

import re

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import STEMS, Odds, Sign, sign_of
from reproductions.engine.secrets.outline import LOG_PREFIX, Literal, Node, value_at
from reproductions.engine.secrets.spellings import in_ascii
from reproductions.engine.secrets.values import looks_generated
from triage.reading.secrets import sentences, transcripts
from triage.reading.secrets.yaml_outline import block_end, yaml_outline

# The end of a name, and what ties it to a value. It is matched in lower case.
_TIE = re.compile(
    rf"(?:{STEMS})(?:[\w.-]|\\_){{0,60}}+(?P<name_end>)(?:"
    r"""(?:["'`]\]?|\]|\*\*|</(?:code|tt|b|strong)>)?[ \t]{0,80}+"""
    r"(?P<sign>=>|[:?+]?=(?![=~])|:(?!//))(?:\*\*(?= ))?[ \t]{0,80}+"
    r"""(?:\(\*?string\)[ (]{0,2}(?:[\w=]{1,20}\)[ (]{1,2}){0,2}(?="))?"""  # Go's dumps give the type first
    r"|>(?P<element>(?:\s{0,80}+<(?:value|string)>)?(?:<!\[cdata\[)?)"
    r"""|(?P<apart>["'`]?,? {0,9}\| {1,40}|["'], ?(?=["'])| (?:is|was|to|from) | {1,9}+(?=\S))"""
    r"""|(?P<alone>))"""
)
_NAME_START = re.compile(r"[\w.-]{0,80}+")  # on the reversed text
_LINE_START = re.compile(rf"""(?:{LOG_PREFIX})?(?:[ \t│|>#*]|[-+~] )*+(?i:(?:export|set|env|arg|-e) ++|\$env:)?["']?""")
_NAME_OF_A_PAIR = re.compile(r"""(?i)(?:name|key|variable)(?:["']? *[:=] *["']?|>)$""")
# In XML, or for the aws command.
_VALUE_BESIDE = re.compile(
    r"""(?:["'] value=["']|,(?:Parameter)?Value=|">(?=[^<]{1,200}</entry)|</(?:name|key)>\s{0,80}<(?:value|string)>)"""
    r"""([^"'\s,<]++)"""
)
_EXPRESSION = re.compile(r"""["'“{\[(]|<<|[\w:.]++\(|(?:var|local)\.|[^\n"'?]{1,200} \? |[^\n]{1,200} [=!]= """)
_BARE = re.compile(r"(?i:(?:bearer|basic|token|ssws|sharedkey|apikey|splunk) +)?(?:[^\s\"'`\\]|\\(?![nrt\"'\\u\s]))++")
_WHOLE_WORD = re.compile(r"\S++")
_NEXT_WORD = re.compile(r" ([^\s=]++)(?=\r?\n|$)")
_REST_OF_LINE = re.compile(r"(?:[^\s]++|[ \t]++(?![#\s]|$))++")
# Where a value ends within a form, a connection string, XML or a list.
_NEXT_SETTING = re.compile(r"[&;,](?=[\w.% -]{1,60}[=:])|</|<masked |[;,.)\]}]{1,5}$")
_ELEMENT = re.compile(r"(?:[^<\n\]]|\](?!\]>))++(?=</|\]\]>)")
_DEFAULT = re.compile(r"\$\{\w+:?[-=]([^}\s]+)\}")
_PLACEHOLDER = re.compile(r"<[^<>\n]*>|\([a-z ]*\)")
_LOG_FIELD = re.compile(r"(?:timestamp|@[a-z]{2,30}|[a-z]{2,30}(?:[_.][a-z0-9]{1,30}){1,8})=[^=\s]")
_SENTENCE = re.compile(r"(?i)(?:^| )(?:an?|the|is|are|was|be|must|not|no|to|of|in|for|with|and|or|i|we|it|has|only) ")
_VALUE_BELOW = re.compile(r'\r?\n[ \t]*+(?="[^"\n]*+"(?! *[=:]))')
_GO_LIST = re.compile(r'\[(\w[^\[\]\n]{0,5000}+)\](?=[ \]}])|\[\]string\{"([^"\n]{1,5000}+)"')  # as Go prints a header
_PROGRESS = re.compile(r"Still |[A-Z][a-z]+(?:ing|ions?)[ .]|Read complete|Import ")  # after a resource's address
_OLD_ERROR = re.compile(r"\d+ errors?(?:\(s\))? occurred|[Ee]rror \w+")  # Terraform 0.11 has the address first
_YAML_BLOCK = re.compile(r"(?:[|>][-+\d]{0,2})?[ \t]*(?:#.*)?\r?\n")
_TYPED = re.compile(r"""(["'`])[^\s-]\S*\1|(?=\S*[A-Za-z])(?=\S*[\d!@#$%^&*])\S{8}""")  # as people make up a password
_SET_BY_A_COMMAND = re.compile(r"(?i)(?:^|\s)(?:-{1,2}|(?:env|setx?|setenv|-x|-gx|with|encrypted|login \S+) +)$")


def take(findings: Findings) -> bool:
    """Takes the value after each secret's name. Returns whether such a name is also a value, so needs the outline."""
    text, has_pairs, parsed, mentions = findings.text, False, 0, []
    for tie in _TIE.finditer(in_ascii(text.replace("：", ":")).lower().decode()):
        head = _NAME_START.match(text[max(0, tie.start() - 80) : tie.start()][::-1])
        assert head
        start = tie.start() - head.end()
        start += text[start - 1 : start] == "\\"  # the letter of an escape
        name = text[start : tie.end("name_end")]
        if not (sign := sign_of(name)).odds:
            continue
        before = text[max(0, start - 200) : start].rpartition("\n")[2]
        if before.endswith(("<masked ", "<masked private ", "<masked cloud ", "<masked encoded ")):
            continue
        if not text.endswith('"', 0, start):
            mentions.append(start)
        if tie["sign"] is None and _NAME_OF_A_PAIR.search(before[-20:]):
            has_pairs = True
            if beside := _VALUE_BESIDE.match(text, tie.end("name_end")):
                findings.take_literal(Literal(*beside.span(1)), sign)
        elif tie["alone"] is None and (tie.end() >= parsed or _is_short(text, tie.end())):
            parsed = max(parsed, _take_value(findings, tie, name, before, sign))
            if tie["sign"]:
                transcripts.take_beside(findings, tie.end(), sign)
        if not tie["sign"]:
            transcripts.take_refused(findings, tie.end("name_end"), sign)
    sentences.take(findings, mentions)
    return has_pairs


def _is_short(text: str, at: int) -> bool:
    """Whether the value that starts here is short.

    Within a value that was read already, only a short one is read again, or the time would be quadratic.
    """
    return bool(
        re.match(r"""[^\s{\[(<|>"']{1,300}(?:[\s"']|$)|"[^"\n]{0,300}"(?!\S*\?)\s*[,}\]\n]""", text[at : at + 400])
    )


def _take_value(findings: Findings, tie: re.Match[str], name: str, before: str, sign: Sign) -> int:
    """Takes the value that follows a name, and returns where it ends."""
    text, at = findings.text, tie.end()
    if tie["element"] is not None:
        if (element := _ELEMENT.match(text, at, at + 10_000)) and before.endswith(("<", ":")):
            findings.take_literal(Literal(*element.span()), sign)
        return element.end() if element else at
    if tie["apart"]:
        return _take_word(findings, at, _sign_apart(tie["apart"], name, before, sign, text[at : at + 60]))
    starts_line, is_colon = bool(_LINE_START.fullmatch(before)), tie["sign"] == ":"
    is_quoted_name = text[tie.end("name_end")] in "\"'"
    if is_colon and not is_quoted_name:
        if before.endswith((":", "/", "--- ")) or _LOG_FIELD.match(text, at):  # an ARN, a URL, a test, a log
            return at
        if not starts_line and re.search(r"\w:? $", before):  # in a sentence, what follows is the next word
            sign = sign._replace(odds=min(sign.odds, Odds.FAIR if sign.kind != "secret" else Odds.SLIM))
    if is_colon and starts_line and _YAML_BLOCK.match(text, at):
        line_start = tie.end("name_end") - len(name) - len(before)
        end = block_end(text, line_start, len(before))
        findings.take(yaml_outline(text, line_start, end)[0].children[:1], sign)
        return end
    if is_colon and (_PROGRESS.match(text, at) or ("." in name and _OLD_ERROR.match(text, at))):
        return at
    if is_colon and (listed := _GO_LIST.match(text, at)) and text[at - 1] == ":":
        findings.take_literal(Literal(*listed.span(listed.lastindex or 0)), sign)
        return listed.end()
    if below := _VALUE_BELOW.match(text, at, at + 200):
        at = below.end()
    is_spaced = text[at - 1] in " \t\n"
    # In "password=" the quote ends a string, and starts none.
    if re.match(r"""["'](?:[\s,)\]}]|$)""", text[at : at + 2]) and not (is_spaced or is_quoted_name):
        return at
    is_code = (is_spaced and not is_colon) or is_quoted_name
    if _EXPRESSION.match(text, at) if is_code else re.match(r"""["'“]|[{\[]\W|<<|sensitive\(""", text[at : at + 10]):
        node, end = value_at(text, at)
        findings.take([node], sign)
        return end
    return _take_bare(findings, at, sign, starts_line and (is_spaced or name.isupper()), is_spaced, is_code)


def _sign_apart(tie: str, name: str, before: str, sign: Sign, value: str) -> Sign:
    """Returns the weaker sign that holds where only a blank or a word is between the name and the value."""
    if name.startswith("--") or (
        tie.isspace() and _SET_BY_A_COMMAND.search(before[-40:]) and value.startswith(("'", '"'))
    ):
        return sign
    if name.lower() == "secret" and re.match(r"""["'`]?[a-z]{3,}[-/][a-z]{2,}[-/]""", value):  # its name
        return sign._replace(odds=Odds.NONE)
    is_typed = name.lower() != "pass" and _TYPED.match(value)
    is_set = name.startswith("-") or name.isupper() or _SET_BY_A_COMMAND.search(before[-40:])
    if sign.odds == Odds.SURE and (is_set or (sign.kind == "password" and (not tie.isspace() or is_typed))):
        return sign._replace(odds=Odds.FAIR)
    return sign._replace(odds=Odds.SLIM if sign.odds > Odds.SLIM else Odds.NONE)


def _take_word(findings: Findings, at: int, sign: Sign) -> int:
    word = re.match(r"""(["'`])([^"'`\n]++)\1|()(?![-<(\[{])([^\s"'`\\]++)""", findings.text[at : at + 5000])
    if word and sign.odds:
        value = word[2] or word[4].rstrip(".,;:)?")
        start = at + bool(word[2])
        if word[2] or sign.odds == Odds.SURE or (re.search(r"\d|[a-z][A-Z]", value) and not _LOG_FIELD.match(value)):
            findings.take_literal(Literal(start, start + len(value)), sign)
    return at + word.end() if word and word.end() > 300 else at


def _take_bare(findings: Findings, at: int, sign: Sign, has_the_line: bool, is_spaced: bool, is_code: bool) -> int:
    text = findings.text
    if default := _DEFAULT.match(text, at, at + 500):
        findings.take_literal(Literal(*default.span(1)), sign)
    at += text[at : at + 1] == "`"
    is_a_shells = has_the_line and not is_spaced and not _PLACEHOLDER.match(text, at, at + 100)
    if (text.startswith(("<", "(", "#"), at) and not is_a_shells) or not (bare := _BARE.match(text, at)):
        return at
    value = bare[0]
    if is_code and re.fullmatch(r"\d+(?:[,}\]].*)?|[\w-]+(?:\.[a-z_][\w*-]*|\[\w*\]?)+,?|[a-z_]+,?", value[:300]):
        number = re.match(r"\d+", value)
        is_a_reference = not number and ("." in value or "_" in value or not has_the_line)
        if number or is_a_reference:
            findings.take([Node(literals=[Literal(at, at + number.end(), is_number=True)] if number else [])], sign)
            return bare.end()
    whole = (_REST_OF_LINE if is_spaced else _WHOLE_WORD).match(text, at) if has_the_line else None
    if whole and is_a_shells and (more := _NEXT_WORD.match(text, whole.end())) and looks_generated(more[1]):
        value = text[at : more.end()]  # a file of variables needs no quotes around a blank
    elif whole and sign.kind == "cookie":
        value = whole[0]
    elif (
        whole
        and not _SENTENCE.search(whole[0])
        and not re.search(r" [-=]> |\w=\S{1,200} |: ", whole[0][len(value) - 1 :])
    ):
        value = whole[0].removesuffix(",")
        if re.search(r"\\n|[\"'`]$", value):  # the line is itself in a string
            value = bare[0]
    else:
        if cut := _NEXT_SETTING.search(value):
            value = value[: cut.start()]
        if is_spaced:
            sign = sign.weakened()
    findings.take_literal(Literal(at, at + len(value)), sign)
    return whole.end() if whole and whole.end() - at > 300 else bare.end()
