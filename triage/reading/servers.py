"""The version of the server that a provider talks to, such as Vault or Kubernetes."""

import re

from packaging.version import Version

from reproductions.engine.model.profile import Profile
from triage.reading.passage import Found, Passage, find
from triage.reading.versions import calls_working

_MOST_LINES = 300


def server_version(passages: list[Passage], profile: Profile, provider_version: str | None) -> Found | None:
    """Returns the server's version: the form's, else the title's, else the newest that is not said to work."""
    if not profile.server:
        return None
    name = rf"(?<![\w./-])(?<!provider )(?:{profile.server['names']})(?: server| cluster| enterprise)?"
    number = rf"v?({profile.server['versions']})(?:\.x)?(?![\w.]?\d|[a-z]|[`*]* provider)"
    labelled = rf"(?i)(?:{name}|\bserver)[ _]version(?: is)?[\s:=*`\"]{{1,6}}(?:version\.Info.{{0,60}}?\")?{number}"
    named = rf"(?i){name}(?::|[ `(*]{{1,3}})(?:(?:from )?v?[\d.]+ to )?{number}"
    asked = (it for it in passages if re.fullmatch(rf"(?i){name} version", it.heading))
    lines = [it for passage in passages for it in passage.lines() if re.search(r"\d", it.text[:2000])][:_MOST_LINES]
    told = [
        found
        for line in lines
        for clause in re.split(r"[.;!?,] | but ", line.text[:2000])
        if not calls_working(clause)
        for found in map(line.found, re.findall(named, clause))
        if not f"{provider_version}.".startswith(f"{found.value}.")
    ]
    told.sort(key=lambda it: (it.line == 0, Version(it.value)), reverse=True)
    return next(iter([*find(rf"(?<![\w.]){number}", asked), *find(labelled, lines), *told]), None)
