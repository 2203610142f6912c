"""read(thread) -> Report: its facts with their places, its snippets, what to ask, and the claim to test."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim, Fragment, Symptom, SymptomKind
from reproductions.engine.model.printed import Change
from reproductions.engine.model.profile import known, profile_for, source_of_repository
from reproductions.engine.recordings.log_evidence import is_of_the_steps
from reproductions.engine.terraform.console_plans import changes_in
from reproductions.engine.terraform.error_match import same_panic
from triage.reading import artefacts, history, people, subjects, versions
from triage.reading.facts import LISTS, Facts, checked
from triage.reading.kinds import kind_of
from triage.reading.logs import pasted_recording
from triage.reading.passage import LOG, Found, Passage, distinct, find
from triage.reading.purposes import details_of, shows_a_sequence, with_purposes
from triage.reading.questions import questions_for
from triage.reading.secrets import MASK
from triage.reading.sections import passages
from triage.reading.snippets import Kind, Snippet, snippets_in
from triage.reading.symptoms import place_of, symptom_of
from triage.reading.thread import Thread, as_evidence

Places = dict[str, list[Found]]


@dataclass(frozen=True)
class Report:
    title: str
    facts: Facts
    places: Places  # by fact
    snippets: list[Snippet]
    missing: list[str]
    leaks: list[Found]
    claim: Claim
    log_fault: str = ""  # why the linked log gave no recording

    def summary(self) -> dict[str, Any]:
        """What the API gives as an issue's facts."""
        places = {name: [vars(found) for found in values] for name, values in self.places.items() if values}
        leaks = [vars(leak) for leak in self.leaks]
        return stored.plain(self.facts) | {"missing": self.missing, "leaks": leaks, "places": places}

    def typed_snippets(self) -> list[dict[str, Any]]:
        names = ("kind", "purpose", "post", "line", "text")
        return [{name: getattr(it, name) for name in names} | {"details": details_of(it)} for it in self.snippets]


@dataclass(frozen=True)
class Given:
    """The word of whoever runs tfrepro, which outweighs the text."""

    provider: str | None = None
    requires_log: bool = False
    corrections: Mapping[str, Any] = field(default_factory=dict)


@dataclass
class _Text:
    """The thread, cut up. Boilerplate and quotations are in none of these, and bots' comments only in the last."""

    title: Passage
    passages: list[Passage] = field(default_factory=list)
    prose: list[Passage] = field(default_factory=list)
    snippets: list[Snippet] = field(default_factory=list)
    by_bots: list[Passage] = field(default_factory=list)

    def opening(self, role: str | None = None) -> list[Passage]:
        return [passage for passage in self.passages if passage.post == 0 and role in (None, passage.role)]

    @property
    def everything(self) -> list[Passage]:
        return [self.title, *self.passages]

    @property
    def configuration(self) -> list[Snippet]:
        """A workaround is what does not show the problem."""
        found = [snippet for snippet in self.snippets if snippet.kind == Kind.CONFIGURATION]
        return [snippet for snippet in found if snippet.purpose != "workaround"] or found

    def planned(self, purpose: str) -> tuple[Change, ...]:
        """The first such plan of the opening post."""
        plans = (it.text for it in self.snippets if it.post == 0 and (it.kind, it.purpose) == (Kind.PLAN, purpose))
        return next(filter(None, map(changes_in, plans)), ())


def read(thread: Thread, given: Given | None = None) -> Report:
    given, thread = given or Given(), thread.masked()
    text = _cut_up(thread)
    corrections = {name: checked(name, value) for name, value in given.corrections.items()}
    own, symptom = symptom_of(thread, text.snippets, [it for it in text.prose if it.post == 0])

    named = corrections.get("provider") or given.provider or source_of_repository(thread.repository or "")
    pointers = [*_blamed(symptom, text), *text.opening("resources"), *text.opening("request")[:1], text.title]
    inferred = None if named else subjects.inferred_provider(pointers, [*text.configuration], text.everything)
    provider = named or (inferred.value if inferred else None)
    affected = _affected(text, pointers, provider)
    places, is_stated = _places(thread, text, provider, affected, symptom, corrections.get("provider_version"))

    kind = corrections.get("kind") or kind_of(thread, text.opening(), own)
    # A task is no bug, but a comment on it can show one.
    claims_fault = kind == "bug" or (kind == "task" and bool(symptom and (symptom.errors or symptom.panic)))
    symptom = _corrected(symptom if claims_fault else None, corrections)
    places |= {"provider": [inferred] if inferred else [], "symptom": place_of(symptom, text.title, text.passages)}
    values = {name: _value(name, found) for name, found in places.items() if found}
    values |= {"kind": kind, "provider": provider, "symptom": symptom and symptom.kind, "votes": thread.votes}
    facts = Facts(**values | corrections)
    if symptom and not symptom.is_failure:
        plans = (it.text for it in text.snippets if it.post == 0 and (it.kind, it.purpose) == (Kind.PLAN, "actual"))
        is_empty = symptom.kind == SymptomKind.MISSING_DIFF and any("No changes." in plan for plan in plans)
        symptom = replace(symptom, changes=() if is_empty else text.planned("actual"), plan_is_empty=is_empty)
    claim = Claim(
        provider=provider,
        symptom=symptom,
        claims_fault=claims_fault,
        provider_trusted=bool(named) or not provider or provider.partition("/")[2] in known(),
        provider_version=facts.provider_version,
        version_stated=is_stated or "provider_version" in corrections,
        provider_constraint=facts.provider_constraint,
        released_in=facts.released_in,
        filed=thread.filed,
        cli=facts.cli,
        cli_version=facts.terraform_version,
        resources=corrections.get("resources", tuple(it.value for it in affected)),
        recording=thread.recording or pasted_recording(_reporters_posts(thread)),
    )
    claim = _with_its_own_crash(_with_story(claim, thread, text, facts), thread, text)
    missing = questions_for(claim, text.snippets, given.requires_log) if kind == "bug" else []
    places = {name: found for name, found in places.items() if name not in corrections}
    return Report(thread.title, facts, places, text.snippets, missing, _leaks(thread), claim, thread.log_fault)


def _reporters_posts(thread: Thread) -> list[str]:
    """Another person's log is of another configuration."""
    return [post.body for post in thread.posts if post.author == thread.posts[0].author and not post.is_bot]


def _with_story(claim: Claim, thread: Thread, text: _Text, facts: Facts) -> Claim:
    prose = [text.title, *(it for it in text.prose if it.post == 0)]
    snippets = [it for it in text.snippets if it.post == 0 and it.purpose != "workaround"]
    in_order = sorted(text.configuration, key=lambda it: (it.post, it.purpose == "after"))
    name, version = (claim.provider or "").partition("/")[2], facts.provider_version
    events = history.events_in(prose, snippets, name or "provider", version)
    upgraded = any(event.kind == "upgrade" for event in events)
    fragments = [Fragment(snippet.text, snippet.post) for snippet in in_order]
    if len(fragments) == 1:
        fragments = [replace(fragments[0], text=it) for it in history.with_commented_out(fragments[0].text, events)]
    return replace(
        claim,
        fragments=tuple(fragments),
        prose="\n".join(it.text for it in prose if it.role != "versions")[:20_000],
        events=events,
        unread_steps=history.unread_steps(prose, events, [name, *claim.resources]),
        shows_a_sequence=len(fragments) > len(in_order) or shows_a_sequence(text.snippets),
        upgraded_from=facts.last_working
        or (history.earlier_version(prose, version, facts.also_failing) if upgraded else None),
        recorded=artefacts.recorded_in(text.snippets, [post.author for post in thread.posts]),
        fixtures=artefacts.links_in(text.opening()),
        tampering=artefacts.tampering_in(text.opening()),
        expected=text.planned("expected"),
    )


def _with_its_own_crash(claim: Claim, thread: Thread, text: _Text) -> Claim:
    """A log lends its stack trace to a report that has none, unless it is of another command or another panic."""
    crashes = {at: it.panic for at, it in enumerate(thread.recording.commands if thread.recording else ()) if it.panic}
    if not (crashes and claim.symptom and claim.symptom.panic):
        return claim
    snippets = [it for it in text.snippets if it.post != LOG]
    own = symptom_of(thread, snippets, [it for it in text.prose if it.post == 0])[1]
    if not own or own.kind != SymptomKind.CRASH or (own.panic and own.panic.frames):
        return claim
    # A title words a panic freely, and a paste may be cut short.
    pasted = own.panic if own.panic and own.panic.message not in thread.title else None
    alike = (at for at, it in crashes.items() if not pasted or same_panic(pasted, it) or pasted.message in it.message)
    return claim if any(is_of_the_steps(claim, own, at) for at in alike) else replace(claim, symptom=own)


def _cut_up(thread: Thread) -> _Text:
    text = _Text(Passage(thread.title, line=0, role="title"))
    speaks_of_state = any(re.search(r"(?i)state\b", post.body) for post in thread.posts)
    for number, post in enumerate(thread.posts):
        body = re.sub(r"(?m)^>.*", "", as_evidence(post.body)) if number else post.body
        if number and post.is_bot:
            text.by_bots.append(Passage(body, number))
        else:
            own = [passage for passage in passages(body, number) if passage.role != "boilerplate"]
            snippets, prose = snippets_in(own, speaks_of_state)
            text.passages += own
            text.prose += prose
            text.snippets += with_purposes(snippets)
    if thread.log:
        text.passages.append(log := Passage(thread.log, LOG, role="log", fenced=True))
        text.snippets += [snippet for snippet in snippets_in([log])[0] if snippet.kind != Kind.CONFIGURATION]
    return text


def _blamed(symptom: Symptom | None, text: _Text) -> list[Passage]:
    """The resource types that the errors are on, each where the thread has it."""
    types = dict.fromkeys(it.resource.rpartition(".")[2] for it in (symptom.errors if symptom else ()) if it.resource)
    shown = [snippet for snippet in text.snippets if snippet.kind == Kind.ERROR]
    found = (next(find(re.escape(name), shown), None) for name in types)
    return [Passage(it.value, it.post, it.line) for it in found if it]


def _affected(text: _Text, pointers: list[Passage], provider: str | None) -> list[Found]:
    declared = subjects.owned(subjects.declared_in([*text.configuration]), provider)
    return subjects.types_in(pointers, provider) or declared or subjects.types_in(text.opening(), provider)[:3]


def _places(
    thread: Thread,
    text: _Text,
    provider: str | None,
    affected: list[Found],
    symptom: Symptom | None,
    version: str | None,
) -> tuple[Places, bool]:
    """Also whether the provider's version is stated outright."""
    fields, everything, prose = text.opening("versions"), text.everything, [text.title, *text.prose]
    name = profile_for(provider).name if provider else None
    reported = versions.provider_version(fields, everything, name) if name else versions.Reported()
    last_working, also_failing = versions.history(
        prose, version or (reported.version and reported.version.value) or None
    )
    resources = distinct([*affected, *subjects.owned(subjects.declared_in([*text.configuration]), provider)])
    closes = people.closes(prose)
    references, other_references = people.references(prose, provider)
    single = {
        "provider_version": reported.version,
        "provider_constraint": reported.constraint,
        "last_working": last_working,
        "released_in": versions.released_in(text.by_bots, [it for it in text.prose if it.post > 0]),
        "cli": versions.opentofu_in(everything),
        "terraform_version": versions.cli_version(fields, everything),
    }
    places = {name: [found] if found else [] for name, found in single.items()} | {
        "also_failing": also_failing,
        "resources": resources,
        "data_sources": subjects.data_sources_in([*text.opening("resources"), *text.configuration], provider),
        "attributes": subjects.attributes_in(symptom, text.title, text.prose, text.snippets, resources),
        "closes": closes,
        "references": [it for it in references if it.value not in {closed.value for closed in closes}],
        "other_references": other_references,
        "confirmations": people.confirmations(thread, text.prose),
        "workarounds": people.workarounds(thread, text.prose, text.snippets),
    }
    return places, reported.stated


def _value(name: str, found: list[Found]) -> Any:
    values = tuple(int(it.value) if name in ("closes", "references") else it.value for it in found)
    return values if name in LISTS else values[0]


def _corrected(symptom: Symptom | None, corrections: Mapping[str, Any]) -> Symptom | None:
    kind = corrections.get("symptom", symptom and symptom.kind)
    if not kind or not symptom:
        return Symptom(kind) if kind else None
    keeps_errors = kind in (SymptomKind.ERROR, SymptomKind.INCONSISTENT_RESULT)
    panic = symptom.panic if kind == SymptomKind.CRASH else None
    return replace(symptom, kind=kind, errors=symptom.errors if keeps_errors else (), panic=panic)


def _leaks(thread: Thread) -> list[Found]:
    """Each kind of secret once for each post."""
    posts = [Passage(post.body, number) for number, post in enumerate(thread.posts)]
    return [
        it
        for post in [Passage(thread.title, line=0), *posts, Passage(thread.log, LOG)]
        for it in distinct(post.find(MASK))
    ]
