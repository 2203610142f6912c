"""Which provider, resources and attributes a thread is about."""

import re
from collections import Counter
from dataclasses import replace

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.profile import known, profile_for
from reproductions.engine.terraform.messages import names_in
from triage.reading.passage import Found, Passage, distinct, find
from triage.reading.snippets import Kind, Snippet

_BEFORE_TYPE = r"(?:(?<![\w.-])|(?<=\]\.))(?:module\.[\w-]{1,100}\.)?(?:data\.|resource/|data-source/)?"
_TYPE = _BEFORE_TYPE + r"([a-z][a-z0-9]{0,30}\\?_[a-z0-9_\\]{0,150}[a-z0-9])\b"
_DECLARED = r'(?m)^[ \t]{0,40}(?:resource|data|ephemeral) +"?([a-z][a-z0-9]{0,30}(?:_[a-z0-9_]{1,150})?)\b'
_PART = "[a-z0-9][a-z0-9-]{0,63}"
_SOURCE = rf'(?:registry\.\w{{1,20}}\.\w{{1,5}}/(?:providers/)?|source {{0,40}}= ?")({_PART}/{_PART})'


def declared_in(configuration: list[Passage]) -> list[Found]:
    return list(find(_DECLARED, configuration))


def inferred_provider(pointers: list[Passage], configuration: list[Passage], everything: list[Passage]) -> Found | None:
    """Returns the provider that the text points to.

    A provider with a profile always has the profile's source, whatever the text says.
    """
    sources = {it.value.partition("/")[2]: it for it in reversed(distinct(find(_SOURCE, everything)))}
    declared = [_prefix(it) for it in declared_in(configuration)]
    expected = {it.value for it in declared} | set(sources) if declared else {*known(), *sources}
    mentioned = [it for it in map(_prefix, find(_TYPE, pointers)) if it.value in expected]
    planned = [_prefix(it) for it in find(r'[-+~] resource "([a-z][a-z0-9]{0,30})_', everything)]
    in_trace = list(find(rf"terraform-provider-({_PART})_v\d", everything))
    in_prose = [it for it in map(_prefix, find(_TYPE, everything[:20])) if it.value in known()]
    votes = (
        mentioned
        or declared
        or planned
        or in_trace
        or [replace(it, value=name) for name, it in sources.items()]
        or in_prose
    )
    if not votes:
        return None
    [(name, _)] = Counter(it.value for it in votes).most_common(1)
    source = (
        known()[name].source if name in known() else sources[name].value if name in sources else f"hashicorp/{name}"
    )
    return replace(next(it for it in votes if it.value == name), value=source)


def _prefix(found: Found) -> Found:
    return replace(found, value=found.value.partition("_")[0].rstrip("\\"))


def owned(found: list[Found], provider: str | None) -> list[Found]:
    """Keeps the provider's own types, without a template's example such as aws_XXXXX."""
    unescaped = (replace(it, value=it.value.replace("\\", "")) for it in found)
    return distinct(
        it for it in unescaped if provider and profile_for(provider).owns(it.value) and "xxx" not in it.value
    )


def types_in(passages: list[Passage], provider: str | None) -> list[Found]:
    return owned(list(find(_TYPE, passages)), provider)


def types_implied(passages: list[Passage], provider: str | None) -> list[Found]:
    """Finds types by the path of a page of the docs, or by the name of a file in a stack trace."""
    if not provider:
        return []
    name = profile_for(provider).local_name
    pages = find(rf"/{re.escape(name)}/(?:[\w.]{{1,20}}/docs/(?:resources|data-sources)|[rd])/(\w{{1,150}})", passages)
    files = find(rf"/(?:resource|data_source)_(?:arm_|{re.escape(name)}_)?(\w{{1,150}}?)(?:_migrate)?\.go:\d", passages)
    return distinct(
        replace(it, value=f"{name}_{it.value.removeprefix(f'{name}_')}")
        for it in (*files, *pages)
        if it.value not in ("data", "timeout")
    )


def data_sources_in(everything: list[Passage], provider: str | None) -> list[Found]:
    return owned(list(find(r'(?:\bdata(?:\.| +")|data-source/)([a-z][a-z0-9_]*)', everything)), provider)


def attributes_in(
    symptom: Symptom | None, title: Passage, prose: list[Passage], snippets: list[Snippet], types: list[Found]
) -> list[Found]:
    """Those that the error names, that the title names, or that the plan blames."""
    in_errors = sorted({name for error in (symptom.errors if symptom else ()) for name in names_in(error)})[:10]
    named = [found for name in in_errors if (found := next(find(rf"\b{re.escape(name)}\b", [*snippets, *prose]), None))]
    titled = title.find(r"((?<![\w.])[a-z][a-z0-9]*_\w+|(?<=`)[a-z]\w+(?=`))")
    plans = [snippet for snippet in snippets if snippet.kind == Kind.PLAN and snippet.purpose == "actual"][:1]
    blamed = list(find(r"(?m)^[ \t]{0,80}[-+~] (\w+) .{0,300}# forces replacement", plans))
    blamed = blamed or list(find(r"(?m)^[ \t]{0,80}[-+~] (\w+) +=(?!.{0,300}known after apply)", plans))
    prefixes = {_prefix(it).value for it in types}
    return distinct((it for it in [*named, *titled, *blamed] if _prefix(it).value not in prefixes), 10)
