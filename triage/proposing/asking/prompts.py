"""All that a model is sent."""

from contextlib import suppress
from dataclasses import replace

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.host_paths import without_host_paths
from reproductions.engine.model.options import Options
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.result import Result
from reproductions.engine.model.runner import Runner, silent
from reproductions.engine.model.toolchain import Cli, Schema
from reproductions.engine.reproduce.lookups import schema_of
from reproductions.engine.reproduce.masking import masked_by
from reproductions.engine.reproduce.releases import choices, on_offer
from reproductions.engine.secrets import by_schema
from reproductions.engine.secrets.masks import Masks
from reproductions.engine.terraform.schema_text import described
from triage.proposing.brief import account, brief
from triage.proposing.untrusted import untrusted
from triage.reading.thread import Thread

LONGEST_BRIEF, LONGEST_SCHEMA, MOST_RESOURCES = 16_000, 6_000, 3
INSTRUCTIONS = """\
You write a small Terraform scenario that shows the bug in a report about a provider. It is run on the real provider, \
in a sandbox with no network, and a program judges whether the reported symptom appears. Nothing that you say is read: \
only your blocks of code are used.

Answer with one ```hcl block for each configuration, in order. They are called step1, step2 and so on. One is \
planned, applied and planned again. With two, the first is applied and then the second. Each must be whole: leave out \
`terraform` and `provider` blocks, and use no module, provisioner, condition, other provider, or function that makes \
text. Keep the reporter's arguments and values, fill in what they left open, and add only what the resource needs. An \
imitation of the message counts for nothing, and nor does an error that a value of your own rightly causes.

Only if you need other steps, add a ```steps block with one on each line, of these forms:
plan step1
apply step1
destroy step1
import ADDRESS ID with step1
After one of these, `on 1.2.3` uses that provider release, `outside` does it as someone outside Terraform would, \
and `failing` says that it is meant to fail first."""
NO_SCHEMA = "The model was sent nothing, since the schema that tells the report's secrets could not be had. {}"
_PROPOSE = 'Propose a scenario that shows the symptom, in this form:\n\n```hcl\nresource "TYPE" "example" {\n}\n```'


def opening(thread: Thread, claim: Claim, result: Result, runner: Runner, cli: Cli) -> str:
    """The first message. Raises Fault if the schema cannot be had, since only that tells some secrets."""
    assert claim.provider
    schema, claim = _schema(claim, result, runner, cli), replace(claim, recording=None)
    thread, masks = _masked(replace(thread, log="", recording=None).masked(), claim, schema)
    told = brief(thread, masked_by(schema, claim, Options(), silent)[0], result, most=LONGEST_BRIEF)
    parts = [masks.chase(told)]
    if arguments := _arguments(schema, [*result.resources, *claim.resources]):
        parts += ["## The schema at that release", untrusted(arguments, LONGEST_SCHEMA)]
    return "\n\n".join([*parts, _PROPOSE])


def after_a_miss(result: Result) -> str:
    return f"That did not show the symptom.\n\n{account(result, 4_000)}\n\nChange what matters. {_PROPOSE}"


def after_a_fault(fault: str) -> str:
    return f"Your last answer could not be run.\n\n{untrusted(without_host_paths(fault), 1_000)}\n\n{_PROPOSE}"


def _schema(claim: Claim, result: Result, runner: Runner, cli: Cli) -> Schema:
    """The provider's schema, which is empty if no source has the provider or the release is too old."""
    provider = claim.provider or ""
    with suppress(BadInput):
        if releases := on_offer(runner, provider, cli):
            ran_on = next((it.version for it in releases if it.version == result.provider_version), None)
            return schema_of(runner, provider, ran_on or choices(claim, releases)[0].version, cli)
    return {}


def _masked(thread: Thread, claim: Claim, schema: Schema) -> tuple[Thread, Masks]:
    """The thread with all that the schema marks as secret masked, even a plain word that the stored one keeps."""
    texts = [*(it.body for it in thread.posts), *(it.text for it in claim.fragments)]
    found = by_schema.secrets_in([(it, claim.resources) for it in texts], schema, profile_for(claim.provider or ""))
    masks = Masks(texts)
    hidden = [masks.hide(text, spans) for text, spans in zip(texts, found, strict=True)]
    posts = tuple(replace(post, body=masks.in_prose(body)) for post, body in zip(thread.posts, hidden, strict=False))
    return replace(thread, title=masks.in_prose(thread.title), posts=posts), masks


def _arguments(schema: Schema, resources: list[str]) -> str:
    found = []
    for resource in dict.fromkeys(resources):
        with suppress(BadInput):
            found.append(described(schema, resource))
    return "\n".join(found[:MOST_RESOURCES])
