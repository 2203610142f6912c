"""Secrets that stand apart from their name: after a command or a prompt, in a comment, or in a plugin's complaint."""

import re

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import MARKED, Odds, Sign, sign_in, sign_of
from reproductions.engine.secrets.outline import Literal
from reproductions.engine.secrets.values import decoded, is_noise, looks_made_up
from triage.reading.secrets.sentences import BY_A_PROGRAM, loose_words

_PROMPT = r"(?:[$>%#❯] |PS[ >]|\S{1,60}[$#] |(?:terraform|tofu|kubectl|vault|aws|az|gcloud|gh|cat|openssl) )"
_COMMAND = re.compile(rf"(?m)^ {{0,8}}+({_PROMPT}(?:[^\n\\]|\\\r?\n?){{1,400}}+)\n(?:\r?\n)?")
_ASKS = re.compile(r"nonsensitive\(|output -raw|vault (?:kv get|read)|op read|with-decryption|openssl rand|pwgen")
_PRINTS_IDS = re.compile(r"(?:terraform|tofu|terragrunt) (?!output|console)|\b(?:go|git|make|ls) |^#|\.tf\b")
_ANSWER = re.compile(r"""(?m) {0,8}+"?([^\s"'`=]{6,}+={0,2})(?<![:.])"?\r?$""")
_OUTPUT = re.compile(rf"(?:(?! {{0,8}}{_PROMPT}|```)[^\n]{{2,5000}}+(?:\n|\Z)){{1,40}}")
# A sentence that ends in a colon, and then a word alone.
_ANNOUNCED = re.compile(r"(?m):\r?\n(?:\s*+```\w*+)?\s{0,20}+`?([^\s`]{8,}+)`?\r?$")
_TYPED = re.compile(r"Enter a value: ([^\r\n]++)")
_ASKED_FOR = re.compile(r"(?m)^[ │]*+(var\.[\w-]+|provider\.[\w.-]+|Token(?= for ))")
_PART = re.compile(
    r'form-data; name="?([^"\s;]{1,100})[^\n]{0,200}\n(?:[\w-]{1,40}: [^\n]{1,200}\n){0,3}\r?\n([^\r\n]++)'
)
_COMMENT = re.compile(r"[^\n#]{0,200}? (?:#|//)([^\n]{1,300})")
_IN_A_COMMENT = re.compile(r"""["'`]([^"'`]++)["'`]|(?<!\S)(?=\S*\d)([^\s"'`(),/]{8,}+)(?![^\s),])""")
_COMPLAINT = re.compile(r"(?:was|planned value) cty\.(?:[^\n]|\n(?![\s│]*+\n)){0,600}")
_IN_A_COMPLAINT = re.compile(r'StringVal\("((?:[^"\\]|\\.)++)"')
# What follows an argument's name in a validator's error.
_REFUSED = re.compile(
    r"""["`]?(?: \("?(?P<beside>[^\s()"]++)"?\) (?:must|cannot|doesn't|is (?:too|invalid))"""
    r"""| (?:to|must|cannot|can|may|should) [^\n]{1,300}?(?:[,.] got:? |: (?="))["']?(?P<after>[^\s"']++))"""
)
_IN_OTHER_LETTERS = re.compile(
    r"""(?:[Cc]ontraseña|[Пп]ароль|密[码碼]|パスワード|비밀번호) ?[:：=] ?["'`]?([!#-&(-_a-~]++)"""
)
# Elsewhere a secret_id only names a secret. To Vault's AppRole it is the password.
_OF_A_ROLE = re.compile(r"role_id|ROLE_ID|approle|secret_id_(?:ttl|accessor)|VAULT_SECRET_ID")
_SECRET_ID = re.compile(r"""(?i)secret[_-]id[\\"' :=]{1,40}([0-9a-f]{8}-[0-9a-f-]{27})""")


def take_answers(findings: Findings) -> None:
    """What follows the command, the prompt or the header that asks for a secret."""
    text = findings.text
    for command in _COMMAND.finditer(text):
        _take_output(findings, command[1], command.end())
    for found in _ANNOUNCED.finditer(text):
        sentence = text[max(0, found.start() - 200) : found.start()].rpartition("\n")[2]
        is_a_label = sentence.strip("*").isalpha() and ":" not in found[1]
        if (is_a_label or is_noise(found[1]) or looks_made_up(found[1])) and not BY_A_PROGRAM.search(sentence):
            findings.take_literal(Literal(*found.span(1)), sign_in(sentence, at_least=Odds.FAIR).weakened())
    for found in () if text.isascii() else _IN_OTHER_LETTERS.finditer(text):
        findings.take_literal(Literal(*found.span(1)), Sign(Odds.FAIR, "password"))
    for found in _TYPED.finditer(text):
        question = text[max(0, found.start() - 400) : found.start()].rpartition("Enter a value")[2]
        for name in _ASKED_FOR.findall(question)[-1:]:
            findings.take_literal(Literal(*found.span(1)), max(sign_of(name), sign_in(question).weakened()))
    for found in _PART.finditer(text):
        findings.take_literal(Literal(*found.span(2)), sign_of(found[1]))
    if ("secret_id" in text or "SECRET_ID" in text or "secret-id" in text) and _OF_A_ROLE.search(text):
        for found in _SECRET_ID.finditer(text):
            findings.take_literal(Literal(*found.span(1)), MARKED)


def _take_output(findings: Findings, command: str, at: int) -> None:
    text, sign = findings.text, max(sign_in(command), Sign(Odds.SLIM if _ASKS.search(command) else Odds.NONE))
    if not sign.odds:
        return
    if (answer := _ANSWER.match(text, at)) and not answer[1].startswith(("http", "{", "map[")):
        findings.take_literal(Literal(*answer.span(1)), sign.weakened())
    output = None if _PRINTS_IDS.search(command) else _OUTPUT.match(text, at)
    if output and not BY_A_PROGRAM.search(output[0]):
        for word in loose_words(text, *output.span()):
            value = text[word.start : word.end]
            if is_noise(value) or looks_made_up(value) or (".data" in command and decoded(value)):
                findings.take_literal(word, sign._replace(odds=Odds.SURE))


def take_beside(findings: Findings, value_start: int, sign: Sign) -> None:
    """Takes a value that is left in a comment after the reference to it, or quoted in a plugin's complaint."""
    text = findings.text
    if sign.odds == Odds.SURE and (comment := _COMMENT.match(text, value_start)):
        for found in _IN_A_COMMENT.finditer(text, *comment.span(1)):
            findings.take_literal(Literal(*found.span(found.lastindex or 0)), sign.weakened())
    if complaint := _COMPLAINT.match(text, value_start):
        for found in _IN_A_COMPLAINT.finditer(text, *complaint.span()):
            findings.take_literal(Literal(*found.span(1)), sign)


def take_refused(findings: Findings, name_end: int, sign: Sign) -> None:
    """Takes the value that a validator quotes when it refuses a secret, as in "password to be longer, got a1b2c3"."""
    if sign.odds == Odds.SURE and (found := _REFUSED.match(findings.text, name_end)):
        findings.take_literal(Literal(*found.span(found.lastgroup or 0)), sign.weakened())
