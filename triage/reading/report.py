"""read(thread) -> Report: its facts with their places, its snippets, what to ask, and the claim to test."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.profile import known, own_profile, profile_for, source_of_repository
from reproductions.engine.model.recording import Recording
from reproductions.engine.recordings.log_evidence import is_of_the_steps
from reproductions.engine.terraform.error_match import same_panic
from triage.reading import foreign, people, subjects, versions
from triage.reading.afterthoughts import afterthoughts_in, may_be_the_reporter
from triage.reading.claims import with_story
from triage.reading.diffs import PHRASES
from triage.reading.facts import LISTS, Facts, checked
from triage.reading.kinds import kind_of
from triage.reading.logs import pasted_recording
from triage.reading.passage import LOG, Found, Passage, distinct, find
from triage.reading.purposes import details_of
from triage.reading.questions import questions_for
from triage.reading.resources import blamed_types, without_typos, words_for_a_type
from triage.reading.secrets import MASK
from triage.reading.servers import server_version
from triage.reading.snippets import Kind, Snippet
from triage.reading.symptoms import place_of, symptom_of
from triage.reading.text import Text, cut_up
from triage.reading.thread import Thread

Places = dict[str, list[Found]]


@dataclass(frozen=True)
class Report:
    title: str
    prose: str  # the title and the opening post's own words
    facts: Facts
    places: Places  # by fact
    snippets: list[Snippet]
    missing: list[str]
    leaks: list[Found]
    claim: Claim
    thread: Thread  # masked
    log_fault: str = ""  # why the linked log gave no recording
    set_aside: str = ""  # what of that log is another provider's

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


def read(thread: Thread, given: Given | None = None) -> Report:
    given, whole = given or Given(), thread.masked()
    corrections = {name: checked(name, value) for name, value in given.corrections.items()}
    named, thread, set_aside = _named_provider(whole, given), whole, ""
    has_a_log = whole.log or whole.recording
    inferred = _inferred_provider(whole) if has_a_log and not named else None
    if has_a_log and (provider := named or (inferred and inferred.value)):
        part = foreign.own_part(whole.log, whole.recording, provider)
        thread, set_aside = replace(whole, log=part.log, recording=part.recording), part.set_aside
    text = cut_up(thread)
    own, symptom = _symptoms(thread, text)

    pointers = _pointers(symptom, text)
    if not (named or inferred):
        inferred = subjects.inferred_provider(pointers, [*text.configuration], text.everything)
    provider = named or (inferred.value if inferred else None)
    affected = _affected(text, pointers, provider)
    reported = _reported(thread, text, provider) if provider else versions.Reported()
    later = afterthoughts_in(thread, text.lines, text.snippets, reported.version.value if reported.version else None)
    reported = replace(reported, version=later.provider_version or reported.version)
    places = _places(thread, text, provider, affected, symptom, reported, corrections.get("provider_version"))
    places |= {"terraform_version": [later.terraform_version]} if later.terraform_version else {}

    kind = corrections.get("kind") or kind_of(thread, text.opening(), own, bool(text.planned("actual")))
    # A task is no bug, but a comment on it can show one.
    claims_fault = kind == "bug" or (kind == "task" and bool(symptom and (symptom.errors or symptom.panic)))
    symptom = _corrected(symptom if claims_fault else None, corrections)
    places |= {"provider": [inferred] if inferred else [], "symptom": place_of(symptom, text.title, text.passages)}
    values = {name: _value(name, found) for name, found in places.items() if found}
    values |= {"kind": kind, "provider": provider, "symptom": symptom and symptom.kind, "votes": thread.votes}
    facts = Facts(**values | corrections)
    if symptom and symptom.kind in PHRASES:
        plans = (it.text for it in text.snippets if it.post == 0 and (it.kind, it.purpose) == (Kind.PLAN, "actual"))
        is_empty = symptom.kind == SymptomKind.MISSING_DIFF and any("No changes." in plan for plan in plans)
        symptom = replace(symptom, changes=() if is_empty else text.planned("actual"), plan_is_empty=is_empty)
    types = corrections.get("resources", [it.value for it in affected])
    claim = Claim(
        provider=provider,
        symptom=symptom,
        claims_fault=claims_fault,
        provider_trusted=bool(named or not provider or provider.partition("/")[2] in known() or own_profile(provider)),
        provider_version=corrections.get(
            "provider_version", facts.provider_version or (reported.seconded and reported.seconded.value)
        ),
        version_stated=(reported.stated and not later.provider_version) or "provider_version" in corrections,
        provider_constraint=facts.provider_constraint,
        released_in=facts.released_in,
        filed=thread.filed,
        cli=facts.cli,
        cli_version=facts.terraform_version,
        server_version=facts.server_version,
        resources=blamed_types(types, symptom, text, corrections.get("data_sources", ())),
        resource_words=() if types else words_for_a_type(symptom, text),
        recording=thread.recording or _pasted_recording(thread, provider),
    )
    claim, told = with_story(claim, thread, text, later, facts, corrections)
    claim = _with_its_own_crash(claim, thread, text)
    values |= {name: _value(name, found) for name, found in told.items() if found} | {"cues": claim.cues}
    facts = Facts(**values | corrections)
    missing = questions_for(claim, thread.title, text.snippets, given.requires_log) if kind == "bug" else []
    places = {name: found for name, found in (places | told).items() if name not in corrections}
    leaks = _leaks(whole)
    return Report(
        thread.title,
        text.told,
        facts,
        places,
        text.snippets,
        missing,
        leaks,
        claim,
        thread,
        thread.log_fault,
        set_aside,
    )


def provider_of(thread: Thread, given: Given) -> str | None:
    """Returns the provider that `read` would find."""
    if named := _named_provider(thread, given):
        return named
    inferred = _inferred_provider(thread.masked())
    return inferred.value if inferred else None


def _named_provider(thread: Thread, given: Given) -> str | None:
    corrected = checked("provider", given.corrections["provider"]) if "provider" in given.corrections else None
    return corrected or given.provider or source_of_repository(thread.repository or "")


def _inferred_provider(thread: Thread) -> Found | None:
    """Returns the provider that the thread is about.

    A log may be the wrong one. It only picks among the providers of a configuration, where the words blame none.
    """
    text = cut_up(told := replace(thread, log=""))
    pointers = _pointers(_symptoms(told, text)[1], text)
    own = subjects.inferred_provider(pointers, [*text.configuration], text.everything)
    if own and subjects.types_in(pointers, own.value):
        return own
    full = cut_up(thread)
    logged = subjects.inferred_provider(
        _pointers(_symptoms(thread, full)[1], full), [*full.configuration], full.everything
    )
    is_declared = logged and subjects.owned(subjects.declared_in([*text.configuration]), logged.value)
    return logged if is_declared or not own else own


def _reported(thread: Thread, text: Text, provider: str) -> versions.Reported:
    """Returns the reporter's provider version. If they give none, someone else's is kept as the one to run."""
    name, fields = profile_for(provider).name, text.opening("versions")
    seconding = people.seconding_posts(text.prose)
    own = [
        it
        for it in text.everything
        if it.post <= 0
        or (may_be_the_reporter(thread, it.post) and (thread.posts[0].author or it.post not in seconding))
    ]
    reported = versions.provider_version(fields, own, name)
    if reported.version or len(own) == len(text.everything):
        return reported
    return replace(reported, seconded=versions.provider_version(fields, text.everything, name).version)


def _symptoms(thread: Thread, text: Text) -> tuple[Symptom | None, Symptom | None]:
    return symptom_of(thread, text.snippets, [it for it in text.prose if it.post == 0])


def _pointers(symptom: Symptom | None, text: Text) -> list[Passage]:
    return [*_blamed(symptom, text), *text.opening("resources"), *text.opening("request")[:1], text.title]


def _pasted_recording(thread: Thread, provider: str | None) -> Recording | None:
    """Reads a log that the reporter pasted. Another person's is of another configuration."""
    found = pasted_recording(it.body for it in thread.posts if it.author == thread.posts[0].author and not it.is_bot)
    return foreign.own_part("", found, provider).recording if found and provider else found


def _with_its_own_crash(claim: Claim, thread: Thread, text: Text) -> Claim:
    """Takes a log's stack trace out of the claim if it is of another command or another panic."""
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
    return (
        claim
        if any(is_of_the_steps(claim, at) for at in alike)
        else replace(claim, symptom=replace(claim.symptom, panic=own.panic))
    )


def _blamed(symptom: Symptom | None, text: Text) -> list[Passage]:
    """The resource types that the errors are on, each where the thread has it."""
    types = dict.fromkeys(it.resource.rpartition(".")[2] for it in (symptom.errors if symptom else ()) if it.resource)
    shown = [snippet for snippet in text.snippets if snippet.kind == Kind.ERROR]
    found = (next(find(re.escape(name), shown), None) for name in types)
    return [Passage(it.value, it.post, it.line) for it in found if it]


def _affected(text: Text, pointers: list[Passage], provider: str | None) -> list[Found]:
    declared = subjects.owned(subjects.declared_in([*text.configuration]), provider)
    plans = [it for it in text.snippets if it.post == 0 and (it.kind, it.purpose) == (Kind.PLAN, "actual")]
    return (
        without_typos(subjects.types_in(pointers, provider), declared, text)
        or declared
        or subjects.types_implied(
            [*text.opening("resources"), *(it for it in text.snippets if it.kind == Kind.PANIC)], provider
        )[:1]
        or subjects.types_in([*plans, *text.opening()], provider)[:3]
        or subjects.types_implied(text.opening(), provider)[:1]
        or subjects.types_in(text.passages, provider)[:1]
    )


def _places(
    thread: Thread,
    text: Text,
    provider: str | None,
    affected: list[Found],
    symptom: Symptom | None,
    reported: versions.Reported,
    version: str | None,
) -> Places:
    """The facts that the text gives, each with its place. The version is a maintainer's correction."""
    fields, everything, prose = text.opening("versions"), text.everything, [text.title, *text.prose]
    failing = reported.version or reported.seconded
    last_working, also_failing = versions.history(prose, version or (failing.value if failing else None))
    if reported.seconded and not (version or reported.version):
        also_failing = [reported.seconded, *also_failing]
    resources = distinct([*affected, *subjects.owned(subjects.declared_in([*text.configuration]), provider)])
    closes = people.closes(prose)
    references, other_references = people.references(prose, provider)
    told, own = [text.title, *text.opening()], failing.value if failing else None
    server = server_version(told, profile_for(provider), own) if provider else None
    single = {
        "provider_version": reported.version,
        "provider_constraint": reported.constraint,
        "last_working": last_working,
        "released_in": versions.released_in(text.by_bots, [it for it in text.prose if it.post > 0]),
        "cli": versions.opentofu_in(everything),
        "terraform_version": versions.cli_version(fields, everything),
        "server_version": server,
    }
    return {name: [found] if found else [] for name, found in single.items()} | {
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


def _value(name: str, found: list[Found]) -> Any:
    values = tuple(int(it.value) if name in ("closes", "references") else it.value for it in found)
    return values if name in LISTS else values[0]


def _corrected(symptom: Symptom | None, corrections: Mapping[str, Any]) -> Symptom | None:
    kind = corrections.get("symptom", symptom and symptom.kind)
    if not kind or not symptom:
        return Symptom(kind) if kind else None
    keeps_errors = kind in (SymptomKind.ERROR, SymptomKind.INCONSISTENT_RESULT)
    panic = symptom.panic if kind == SymptomKind.CRASH else None
    values = symptom.values if kind == SymptomKind.WRONG_VALUE else ()
    return replace(symptom, kind=kind, errors=symptom.errors if keeps_errors else (), panic=panic, values=values)


def _leaks(thread: Thread) -> list[Found]:
    posts = [Passage(post.body, number) for number, post in enumerate(thread.posts)]
    return [it for post in [Passage(thread.title, line=0), *posts, Passage(thread.log, LOG)] for it in leaks_in(post)]


def leaks_in(masked: Passage) -> list[Found]:
    """Each kind of secret once."""
    return distinct(masked.find(MASK))
