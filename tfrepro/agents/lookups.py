"""Releases and schemas, always from this machine's sources. Only a report's own provider can be asked about."""

from contextlib import closing

from reproductions.engine.export.steps_folder import checked_version
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.reproduce.lookups import releases_of, schema_of
from reproductions.engine.reproduce.releases import LATEST, choices, on_offer
from reproductions.engine.terraform.schema_text import described, types_of
from tfrepro.runner import new_runner
from triage.proposing.untrusted import shortened

MOST_TYPES = 60
LONGEST = 12_000


def releases(claim: Claim, progress: Progress) -> str:
    with closing(new_runner(progress)) as runner:
        versions = releases_of(runner, provider := _provider(claim), cli := chosen_cli() or claim.cli)
        first = choices(claim, on_offer(runner, provider, cli))[0]
    note = f" {first.note.sentence} Other releases may be tried too." if first.note else ""
    return f"A scenario is tried on {provider} {first.version}.{note} On offer, oldest first: {', '.join(versions)}."


def schema(claim: Claim, name: str, path: str, version: str | None, progress: Progress) -> str:
    provider, cli = _provider(claim), chosen_cli() or claim.cli
    with closing(new_runner(progress)) as runner:
        if version in (None, LATEST):
            newest = releases_of(runner, provider, cli)[-1]
            version = newest if version else choices(claim, on_offer(runner, provider, cli))[0].version
        found = schema_of(runner, provider, version := checked_version(version or ""), cli)
    return shortened(f"{provider} {version}\n{_answer(found, name.strip(), path)}", LONGEST)


def _answer(schema: Schema, name: str, path: str) -> str:
    types = types_of(schema)
    matching = [it for it in types if all(word in it for word in name.lower().split())]
    if name in (*types, "provider") or path or not matching:
        return described(schema, name, path)
    more = f", and {len(matching) - MOST_TYPES} more" if len(matching) > MOST_TYPES else ""
    return f"Types that match: {', '.join(matching[:MOST_TYPES])}{more}."


def _provider(claim: Claim) -> str:
    if not claim.provider:
        raise BadInput("The report names no provider. For files, `tfrepro mcp --provider` gives one.")
    if not claim.provider_trusted:
        raise BadInput(
            "Only the report's text names its provider, and that has no profile, so it is not downloaded. "
            "A person who trusts it can name it: with --provider for files, or in the issue's facts."
        )
    return claim.provider
