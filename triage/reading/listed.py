"""Arguments that a report gives in a list, or on lines of their own, in place of a configuration."""

import re
from itertools import groupby

from triage.reading.passage import Passage
from triage.reading.purposes import WORKAROUND

MOST_LISTS = 3
_ROLES = ("configuration", "steps", "description", "resources", "expected")
_ARGUMENT = re.compile(
    r"\s{0,8}(?:(?:[-*•+]|\d{1,2}[.)]) +)?`?(?P<name>[a-z][a-z0-9_]*)`? *= *`?"
    r'(?P<value>"[^"]*"|\[[^\]]*\]|\{[^}]*\}|-?\d+(?:\.\d+)?|true|false|null)`?[,.;]?'
)


def arguments_listed(prose: list[Passage]) -> list[str]:
    """Each list as HCL, once. Those under an outcome are what Terraform printed."""
    found = []
    for passage in sorted((it for it in prose if it.role in _ROLES), key=lambda it: _ROLES.index(it.role)):
        lines, lead = [it[:500] for it in passage.text[:20_000].split("\n") if it.strip()], ""
        for is_a_list, run in groupby(lines, key=lambda it: bool(_ARGUMENT.fullmatch(it))):
            if not is_a_list:
                *_, lead = run
            elif not WORKAROUND.search(lead):
                pairs = [(it["name"], it["value"]) for it in map(_ARGUMENT.fullmatch, run) if it]
                if len(dict(pairs)) == len(pairs):  # several values of one argument are alternatives
                    found.append("\n".join(f"{name} = {value}" for name, value in pairs))
    return list(dict.fromkeys(found))[:MOST_LISTS]
