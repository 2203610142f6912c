"""Whether the reporter says that a command does not end, and which."""

import re
from collections.abc import Iterable

from reproductions.engine.model.scenario import Action
from triage.reading.negation import affirmed

PROGRESS = re.compile(
    r": (?:Still \w+|Creating|Modifying|Destroying|Reading|Refreshing state)\.\.\.|\w complete after \d"
)
_WAIT = re.compile(
    r"(?P<address>\S{1,300}): Still (?P<verb>\w+)\.\.\. [\[(][^\n]{0,300}?\b(?:(?P<h>\d{1,3})h)?(?P<m>\d{1,3})m\d+s"
)
_ENDLESS = r"(?:forever|indefinitely|endlessly|infinitely|for hours)"
HANG = (
    r"\bhang(?:s|ing|ed)?\b|\bhung\b|\bfreezes\b|\bdeadlock"
    r"|\bstuck (?:\w+ ){0,2}\W?(?:(?:creat|destroy|delet|modify|refresh|wait|retry|read)ing|loop)"
    r"|(?:\b(?:terraform|provider|plan|apply|destroy|import|it|creation|deletion|update)|_\w{1,60})"
    r"`? (?:(?:is|gets?|got|just|remains) ){0,2}stuck\b(?! with)"
    r"|\bnever (?:finish|complet|terminat|time[sd]? out|exit|ends\b|returns\W*$)"
    rf"|\b(?:wait|retr[iy]|run|loop|poll|block|creating|destroying|modifying|tak|spin)\w* (?:[\w'.]+ ){{0,3}}{_ENDLESS}"
    r"|\b(?:infinite|endless) (?:retr|wait|poll)|\bkeeps? (?:on )?(?:retrying|waiting|polling)"
)
_COMMANDS: dict[Action, str] = {
    "destroy": r"destr[ou]|delet",
    "import": r"import",
    "apply": r"appl[yi]|creat|updat|modif",
    "plan": r"plan|refresh|reading",
    "validate": r"validate",
}
LONG_MINUTES = 5


def tells_of_a_hang(text: str) -> bool:
    return bool(_clause_in(text))


def shows_a_wait(output: str) -> bool:
    """Whether it leaves off in the middle of a long wait."""
    wait = _last_wait(output)
    return bool(wait and (wait["h"] or int(wait["m"]) >= LONG_MINUTES))


def hanging_command(output: str, told: Iterable[str]) -> Action | None:
    """By the pasted progress, or else by the command that is named beside the complaint."""
    wait = _last_wait(output)
    for text in [*([wait["verb"]] if wait else []), *map(_clause_in, told)]:
        if named := [action for action, stem in _COMMANDS.items() if re.search(rf"(?i)(?<![\w-])(?:{stem})", text)]:
            return named[0]
    return None


def _clause_in(text: str) -> str:
    for sentence in re.split(r"[.!;] |\n| but ", text[:20_000]):
        if next(affirmed(f"(?i){HANG}", sentence[:500]), None):
            return sentence
    return ""


def _last_wait(output: str) -> re.Match[str] | None:
    lines = [line.strip()[:1000] for line in output[-50_000:].split("\n") if PROGRESS.search(line)]
    return _WAIT.search(lines[-1]) if lines else None
