"""Secrets on a command line that only the command's own syntax gives away."""

import re

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import MARKED, Odds, Sign, sign_in
from reproductions.engine.secrets.outline import Literal, value_at
from triage.reading.secrets.attributes import is_imported_by_a_secret

_PASSWORD = Sign(Odds.SURE, "password")
_ARGUMENT = r"""(?:"(?P<double>[^"\n]++)"|'(?P<single>[^'\n]++)'|(?P<bare>(?!-)[^\s"'`\\]++))"""
_ON = r"\b(?:[^\n|;&]|\\\r?\n){0,300}?"  # within the same command
_NAME = r"""(?:"[^"\n]{1,100}"|\S{1,100})"""
_NEXT_LINE = r"""(?:(?: \\|["'],)\r?\n[ \t]*+|["']?\r?\n[ \t]*+- )"""  # of a command, or of a list of arguments
_AFTER_A_NAME = ("net user", "NET USER", "add_user", "change_password", "authenticate_user", "wpa_passphrase")
_RULES = [
    (clues, re.compile(pattern + _ARGUMENT), sign)
    for clues, pattern, sign in (
        (("mysql", "mariadb"), rf"(?:mysql|mariadb)[a-z-]{{0,9}}{_ON} [\"']?-p", _PASSWORD),
        (("login", "sshpass", "mongo"), rf"(?:login|sshpass|mongo[a-z]{{0,9}}){_ON} -p[ =]?", _PASSWORD),
        (("redis-cli",), rf"redis-cli{_ON} -a ", _PASSWORD),
        (("sqlcmd", "ipmitool"), rf"(?:sqlcmd|ipmitool){_ON} -P ?", _PASSWORD),
        (("ldap",), rf"ldap[a-z]{{3,9}}{_ON} -w ?", _PASSWORD),
        (("passwd -",), r"(?:ht|mosquitto_)passwd (?:-c )?-\w{0,5}b\w{0,5} (?:\S{1,200} )?[\w.@-]{1,100} ", _PASSWORD),
        (_AFTER_A_NAME, rf"(?:{'|'.join(_AFTER_A_NAME)}) {_NAME} (?![/*])", Sign(Odds.FAIR, "password")),
        (("snmp",), rf"snmp[a-z]{{3,8}}{_ON} -[cAX] ", Sign(Odds.FAIR, "password")),
        (("useradd", "usermod", "zip "), rf"(?:(?:useradd|usermod){_ON} -p|zip{_ON} -P) ", _PASSWORD),
        (("smbclient", "rpcclient"), rf"""client{_ON} -U ?["']?[\w.\\/@-]{{1,100}}%""", _PASSWORD),
        (("/user:",), r"/user:\S{1,100} (?:/pass:|(?!/))", Sign(Odds.FAIR, "password")),
        ((":5432:",), r":5432:[\w*-]{1,63}:[\w*@.-]{1,63}:", _PASSWORD),  # a line of .pgpass
        (("sqlplus",), r"sqlplus (?:-\w )?\w{1,40}/(?=[^\s@])", _PASSWORD),
        (("mc alias set",), r"mc alias set (?:\S{1,200} ){3}", _PASSWORD),
        (("AUTH ",), r"> AUTH (?:\w{1,40} (?=\S))?", _PASSWORD),
        (("openssl ",), rf"openssl{_ON} (?:-k |pass:|passwd (?:-\w{{1,4}} ){{0,3}})", Sign(Odds.FAIR, "password")),
        (("vault kv ", "vault write"), rf"vault (?:kv put|kv patch|write){_ON} [\w.-]{{1,60}}=", Sign(Odds.FAIR)),
        (("vault ",), r"vault (?:login|unwrap|(?:operator )?unseal) (?![\w-]+=[^=\s])", Sign(Odds.FAIR)),
        ((" -u", " --user"), r""" (?:-u ?|--user[ =])["']?[\w.@-]{0,100}:(?!//|\d{1,6}\s)""", _PASSWORD),
        (("BasicAuth(", "auth=("), rf"(?:BasicAuth|auth=)\({_NAME}, ?(?=[\"'])", _PASSWORD),
        (("base64encode(",), r'base64encode\("[\w.@-]{1,60}:(?=[^\s"/:$]+"\))', Sign(Odds.FAIR, "password")),
        (("base64",), r"""echo -n ["']?[\w.@-]{1,60}:(?=[^\s/:]+ ?\| ?base64)""", Sign(Odds.FAIR, "password")),
        (("pre-shared-key ",), r"pre-shared-key (?:ascii-text |local |remote )?", Sign(Odds.FAIR)),
        (("enable ", "username "), r"(?:enable|username [^\n]{1,100}?) (?:secret|password) [05789] ", _PASSWORD),
        (("<input",), r"""<input(?=[^<>]{0,300}type=["']?password)[^<>]{0,300}? value=""", _PASSWORD),
        (("--",), rf"--[a-z-]{{0,40}}(?:password|token|secret){_NEXT_LINE}", Sign(Odds.FAIR, "password")),
        (("-SecureString",), r"ConvertTo-SecureString (?:-String )?", _PASSWORD),
        (("IDENTIFIED", "identified"), r"(?i:identified (?:with \w{1,40} )?by )(?=['\"])", _PASSWORD),
        (("N'",), r"(?i:password) ?= ?N(?=')", _PASSWORD),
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
# One word that is written to a file or a command, whose name says what it is.
_WRITTEN = re.compile(rf"""(?:echo|printf) (?:-n |["']?%s(?:\\n)?["']? )?{_ARGUMENT}(?= *[|>])""")
_HEREDOC = re.compile(r"""<<-?["']?\w{1,40}["']?[^\n]{0,200}\n[ \t]*+(?P<bare>[^\s=]++={0,2})\r?\n""")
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
    for found in _WRITTEN.finditer(text):
        if re.fullmatch(r"[^\s=:]+={0,2}", found[found.lastgroup or 0]):
            target = re.split(r"[\n;&,]|\\n", text[found.end() : found.end() + 200])[0]
            findings.take_literal(_argument(found), sign_in(target).weakened())
    for found in _HEREDOC.finditer(text):
        line = text[max(0, found.start() - 200) : found.start()].rpartition("\n")[2] + found[0].partition("\n")[0]
        findings.take_literal(_argument(found), sign_in(line).weakened())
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
