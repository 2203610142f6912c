"""Questions to a recording."""

import json
import re
from collections import Counter
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.printed import Change
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.recording import Command, Exchange, Logged, Recording
from reproductions.engine.model.scenario import Action
from reproductions.engine.recordings.request import Request
from reproductions.engine.terraform.console_errors import resource_at

Calls = tuple[Exchange, ...]


def can_replay(claim: Claim) -> bool:
    if not (claim.recording and claim.recording.exchanges and claim.provider and claim.symptom):
        return False
    return profile_for(claim.provider).needs_api and claim.symptom.can_be_replayed


def wrong_changes(command: Command) -> list[Change]:
    """What it plans for resources that are there already."""
    existing = {it.address for it in command.resources if it.existed}
    return [
        it
        for it in command.changes
        if it.action in ("update", "replace") or (it.action == "create" and it.address in existing)
    ]


def writes_in(recording: Recording, number: int) -> Calls:
    """Of one command. Signing in changes nothing."""
    return tuple(
        it for it in recording.exchanges if it.command == number and not is_read(it) and "/token" not in it.url
    )


def action_of(recording: Recording, number: int) -> Action:
    """What the command was. If the log has lost its start, that is told by whether it wrote."""
    return recording.commands[number].action or ("apply" if writes_in(recording, number) else "plan")


def is_own_release(claim: Claim, profile: Profile, version: str) -> bool:
    """Whether that release wrote the log. Only then does another request mean another configuration."""
    assert claim.recording
    return version == (claim.recording.releases.get(profile.name) or claim.provider_version)


def is_read(exchange: Exchange) -> bool:
    return Request.of(exchange.method, exchange.url, exchange.request_headers, exchange.request_body).is_read


def settings_in(exchanges: Calls, profile: Profile) -> dict[str, str]:
    """The commonest value of each, in URLs or else in answers. The later calls are nearer to the symptom."""
    found = {}
    for name, pattern in profile.logged_settings.items():
        for texts in ([it.url for it in exchanges], [it.response_body[:20_000] for it in exchanges]):
            values = Counter(value for text in reversed(texts) for value in re.findall(pattern, text)[:1])
            if values and name not in found:
                found[name] = values.most_common(1)[0][0]
    return found


def instance_of(resource: str, name: str, command: Command, exchanges: Calls) -> Logged | None:
    """Of the log's instances of a type: one with a wrong plan, one of that name, and the last to be called about."""
    changed = {it.address for it in wrong_changes(command)}
    texts = [unquote(it.url + it.request_body[:5000]).lower() for it in exchanges[-200:]]

    def rank(logged: Logged) -> tuple[bool, bool, int]:
        last_part = (logged.id or "\0").lower().rpartition("/")[2]
        called = max((at for at, text in enumerate(texts) if last_part in text), default=-1)
        return logged.address in changed, name_in(logged.address) == name, called

    return max((it for it in command.resources if resource_at(it.address) == resource), key=rank, default=None)


def name_in(address: str) -> str:
    return re.sub(r"\[[^\]]*\]", "", address).rpartition(".")[2]


def likely_ids(resource: str, exchanges: Calls, profile: Profile) -> list[str]:
    """For a log that was written to a file of its own, which has none. The likeliest comes first."""
    ranks: dict[str, tuple[int, int]] = {}
    words = {it.removesuffix("s") for it in resource.split("_")[1:]}
    for exchange in reversed(exchanges):
        if exchange.method == "GET" and exchange.status == 200 and exchange.resource in ("", resource):
            found = next(filter(None, (re.search(it, exchange.url) for it in profile.logged_ids)), None)
            if identifier := unquote(found[1]) if found else answered(exchange).get("id"):
                kind = "/".join(exchange.url.partition("?")[0].lower().split("/")[-2:-1])
                rank = -sum(it in kind for it in words), -sum(it in exchange.url.lower() for it in words)
                ranks.setdefault(str(identifier), rank)
    return sorted(ranks, key=ranks.__getitem__)


def object_with(identifier: str, exchanges: Calls) -> dict[str, Any]:
    """As the API first gave it."""
    ending = "/" + identifier.lower().rpartition("/")[2]
    reads = (it for it in exchanges if it.status == 200 and unquote(it.url.partition("?")[0]).lower().endswith(ending))
    return next(map(answered, reads), {})


def answered(exchange: Exchange) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(document := json.loads(exchange.response_body), dict):
            return document
    return {}


def words_in(name: str) -> list[str]:
    """The same for resourceGroups and resource_group."""
    return [it.lower().removesuffix("s") for it in re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z0-9]*", name)]
