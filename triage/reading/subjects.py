"""Which provider and which resources a thread is about."""

import re
from collections import Counter

from reproductions.engine.profile import Profile, known, profile_for

_TYPE = r"(?<![\w.-])(?:data\.)?([a-z][a-z0-9]*_[a-z0-9_]*[a-z0-9])\b"
_DECLARED = re.compile(r'(?m)^[ \t]*(?:resource|data|ephemeral) +"?([a-z][a-z0-9_]*)')


def declared_in(configuration: str) -> list[str]:
    return _DECLARED.findall(configuration)


def inferred_provider(pointed_at: str, configuration: str, everything: str) -> tuple[str | None, bool]:
    """The provider, and whether it is one with a profile. Text may name any other, but may not have it run."""
    sources = re.findall(r'(?:registry\.\w+\.\w+/(?:providers/)?|source *= *")([a-z0-9-]+/[a-z0-9-]+)', everything)
    declared = [name.partition("_")[0] for name in declared_in(configuration)]
    by_name = {source.partition("/")[2]: source for source in reversed(sources)}
    mentioned = [name.partition("_")[0] for name in re.findall(_TYPE, pointed_at)]
    plausible = [
        name for name in mentioned if name in declared or name in by_name or (not declared and name in known())
    ]
    in_trace = re.findall(r"terraform-provider-([a-z0-9-]+)_v\d", everything)
    votes = Counter(plausible or declared or in_trace or list(by_name))
    if not votes:
        return None, True
    [(name, _)] = votes.most_common(1)
    return (known()[name].source, True) if name in known() else (by_name.get(name, f"hashicorp/{name}"), False)


def types_named(text: str, provider: str | None) -> list[str]:
    profile: Profile | None = profile_for(provider) if provider else None
    names = re.findall(_TYPE, text.replace("\\_", "_"))
    return [name for name in dict.fromkeys(names) if profile and profile.owns(name) and "xxx" not in name]
