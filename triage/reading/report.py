"""read(thread) -> Report: what kind of thread it is, its facts, and the claim to test."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from reproductions.engine.ladder import missing_from
from reproductions.engine.messages import is_unknown_to_schema
from reproductions.engine.profile import profile_for, source_of_repository
from reproductions.engine.types import Claim, Fragment, Symptom
from triage.reading import subjects
from triage.reading.sections import Passage, passages
from triage.reading.snippets import Kind, Snippet, snippets_in
from triage.reading.symptoms import symptom_of
from triage.reading.thread import Thread
from triage.reading.versions import released_in, versions_in

ThreadKind = Literal["bug", "request", "question", "task", "pull_request"]
_REQUEST_TITLE = re.compile(
    r"(?i)^\W*(?:feature|enhancement|new (?:resource|data|service)|request|proposal|add|allow|expose|support)\b"
    r"|\bsupport for\b|feature request"
)
_QUESTION_TITLE = re.compile(r"(?i)^\W*(?:question|how (?:to|do|can)|is (?:it possible|there a way))\b|\?$")
_CLOSES = re.compile(r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d{1,9})\b")


@dataclass(frozen=True)
class Report:
    kind: ThreadKind
    claim: Claim
    terraform_version: str | None
    resources: tuple[str, ...]
    closes: tuple[int, ...]
    snippets: tuple[Snippet, ...]

    def facts(self) -> dict[str, Any]:
        """What `tfrepro read --json` and the API give."""
        claim = self.claim
        return {
            "kind": self.kind,
            "provider": claim.provider,
            "cli": claim.cli,
            "terraform_version": self.terraform_version,
            "provider_version": claim.provider_version,
            "provider_constraint": claim.provider_constraint,
            "resources": list(self.resources),
            "symptom": claim.symptom.kind.value if claim.symptom else None,
            "missing": missing_from(claim),
            "released_in": claim.released_in,
            "closes": list(self.closes),
        }


def read(thread: Thread, provider: str | None = None, log: str = "") -> Report:
    """The provider, where given, is the word of whoever runs tfrepro. The log is one that the report links to."""
    opening = passages(thread.posts[0].body)
    snippets, prose = snippets_in([passage for passage in opening if passage.role != "boilerplate"], 0)
    for number, post in enumerate(thread.posts[1:], 1):
        if not post.is_bot:
            snippets += snippets_in(passages(re.sub(r"(?m)^>.*", "", post.body)), number)[0]
    logged = [it for it in snippets_in([Passage(log, "log", fenced=True)], 0)[0] if it.kind != Kind.CONFIGURATION]
    by_reporter = {number for number, post in enumerate(thread.posts) if post.author == thread.posts[0].author}
    symptom = symptom_of(thread.title, snippets + logged, prose, by_reporter)
    kind = _kind(thread, opening, symptom)

    fragments = tuple(Fragment(it.text, it.post) for it in snippets if it.kind == Kind.CONFIGURATION)
    configuration = "\n".join(fragment.text for fragment in fragments)
    everything = "\n".join([thread.title, *(post.body for post in thread.posts if not post.is_bot), log])
    blamed = [error.resource for error in (symptom.errors if symptom else ()) if error.resource]
    listed = [passage.text for passage in opening if passage.role == "resources"]
    pointed_at = "\n".join([*blamed, *listed, thread.title])

    provider, trusted = provider or source_of_repository(thread.repository or ""), True
    if not provider:
        provider, trusted = subjects.inferred_provider(pointed_at, configuration, everything)
    affected = subjects.types_named(pointed_at, provider)
    declared = subjects.types_named(" ".join(subjects.declared_in(configuration)), provider)
    versions = versions_in(opening, everything, profile_for(provider).name if provider else None)
    claim = Claim(
        provider=provider,
        symptom=symptom if kind == "bug" else None,
        claims_fault=kind == "bug",
        provider_trusted=trusted,
        provider_version=versions.provider,
        version_stated=versions.stated,
        provider_constraint=versions.constraint,
        released_in=released_in("\n".join(post.body for post in thread.posts[1:])),
        filed=thread.filed,
        cli=versions.cli,
        resources=tuple(affected or declared or subjects.types_named(thread.posts[0].body, provider)[:3]),
        fragments=fragments,
        prose="\n".join([thread.title, *(passage.text for passage in prose)])[:20_000],
    )
    closes = tuple(dict.fromkeys(int(number) for number in _CLOSES.findall(thread.posts[0].body) if int(number)))
    resources = tuple(dict.fromkeys([*claim.resources, *declared]))
    return Report(kind, claim, versions.terraform, resources, closes, tuple(snippets))


def _kind(thread: Thread, opening: list[Passage], symptom: Symptom | None) -> ThreadKind:
    """Evidence of a fault outweighs a request's form or its title, but not both."""
    roles = {passage.role for passage in opening}
    if thread.is_pull_request or ("pull_request" in roles and _CLOSES.search(thread.posts[0].body)):
        return "pull_request"
    if "request" in roles and _REQUEST_TITLE.search(thread.title):
        return "request"
    # That the provider does not know an argument yet is just what a request says.
    if symptom and (symptom.panic or not all(map(is_unknown_to_schema, symptom.errors))):
        return "bug"
    if "request" in roles or _REQUEST_TITLE.search(thread.title):
        return "request"
    if _QUESTION_TITLE.search(thread.title) and not (symptom and symptom.errors):
        return "question"
    if symptom or roles & {"actual", "expected", "steps", "error"}:
        return "bug"
    return "request" if any(passage.heading == "description" for passage in opening) else "bug"
