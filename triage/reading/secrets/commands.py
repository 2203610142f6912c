"""Secrets on a command line that only the command's own syntax gives away."""

import re

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import MARKED, Odds, Sign
from reproductions.engine.secrets.outline import Literal, value_at
from triage.reading.secrets.attributes import is_imported_by_a_secret

_PASSWORD = Sign(Odds.SURE, "password")
_ARGUMENT = r"""(?:"(?P<double>[^"\n]++)"|'(?P<single>[^'\n]++)'|(?P<bare>(?!-)[^\s"'`\\]++))"""
_ON = r"\b(?:[^\n|;&]|\\\r?\n){0,300}?"  # within the same command
_RULES = [
    (clues, re.compile(pattern + _ARGUMENT), sign)
    for clues, pattern, sign in (
        (("mysql", "mariadb"), rf"(?:mysql|mariadb)[a-z-]{{0,9}}{_ON} -p", _PASSWORD),
        (("login", "sshpass", "mongo"), rf"(?:login|sshpass|mongo[a-z]{{0,9}}){_ON} -p[ =]?", _PASSWORD),
        (("redis-cli",), rf"redis-cli{_ON} -a ", _PASSWORD),
        (("sqlcmd", "ipmitool"), rf"(?:sqlcmd|ipmitool){_ON} -P ?", _PASSWORD),
        (("ldap",), rf"ldap[a-z]{{3,9}}{_ON} -w ?", _PASSWORD),
        (("htpasswd",), r"htpasswd -\w{0,5}b\w{0,5} (?:\S{1,200} )?[\w.@-]{1,100} ", _PASSWORD),
        (("vault kv ", "vault write"), rf"vault (?:kv put|kv patch|write){_ON} [\w.-]{{1,60}}=", Sign(Odds.FAIR)),
        (("vault login",), r"vault login (?![\w-]+=)", Sign(Odds.FAIR)),
        ((" -u", " --user"), r""" (?:-u ?|--user[ =])["']?[\w.@-]{0,100}:(?!//|\d{1,6}\s)""", _PASSWORD),
        (("-SecureString",), r"ConvertTo-SecureString (?:-String )?", _PASSWORD),
        (("IDENTIFIED", "identified"), r"(?i:identified (?:with \w{1,40} )?by )(?=['\"])", _PASSWORD),
        (("--from-literal",), r"""--from-literal[ =]["']?[\w.-]{1,100}=""", Sign(Odds.FAIR)),
        (("secret set",), rf"secret set{_ON} (?:--value|--body|-b)[ =]", Sign(Odds.SURE)),
        (("put-parameter",), rf"put-parameter{_ON} --value[ =]", Sign(Odds.FAIR)),
        (("chpasswd",), r"""echo ["']?[\w.-]{1,40}:(?=[^\n|]{1,200}\| *(?:sudo )?chpasswd)""", _PASSWORD),
        (("-stdin",), r"echo (?:-n )?(?=[^\n|]{1,300}\|[^\n|]{1,200}--(?:password-)?stdin)", _PASSWORD),
    )
]
_IMPORT = re.compile(
    r"""import (?:-\S{1,200} ){0,9}["']?(?:module\.\S{1,200}?\.)?(?P<type>[a-z]\w{1,80})\.[\w-]\S{0,200} +"""
    + _ARGUMENT
)
_VARIABLE = re.compile(r"""(?:TF_VAR_|-var[ =]["']?)([\w-]{1,100})(?: ?= ?| )""")
_MARKED = re.compile(r"sensitive(?<!\wsensitive)\(")


def take(findings: Findings) -> None:
    text = findings.text
    for clues, rule, sign in _RULES:
        for found in rule.finditer(text) if any(clue in text for clue in clues) else ():
            findings.take_literal(_argument(found), sign)
    for found in _IMPORT.finditer(text):
        if is_imported_by_a_secret(found["type"]):
            findings.take_literal(_argument(found), _PASSWORD)
    at = 0
    while call := _MARKED.search(text, at):
        node, at = value_at(text, call.start())
        findings.take([node], MARKED)
        at = max(at, call.end())


def take_variables(findings: Findings, variables: dict[str, Sign]) -> None:
    """The values that -var and TF_VAR_ give to variables which are known to be secret."""
    text, at = findings.text, 0
    while found := _VARIABLE.search(text, at):
        at = found.end()
        if not (sign := variables.get(found[1])):
            continue
        quote = text[found.start(1) - 1]
        if text[at : at + 1] in ("[", "{"):
            node, at = value_at(text, at)
            findings.take([node], sign)
        elif value := re.compile(rf"(?P<bare>[^{quote}\n]++)" if quote in "\"'" else _ARGUMENT).match(text, at):
            findings.take_literal(_argument(value), sign)
            at = value.end()


def _argument(found: re.Match[str]) -> Literal:
    assert found.lastgroup
    return Literal(*found.span(found.lastgroup))
