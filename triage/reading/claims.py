"""The part of a claim that comes from the reporter's words, as facts that can be shown and corrected."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from reproductions.engine.model.claim import Claim, Cue, Event, Fragment, Need, SymptomKind
from reproductions.engine.model.scenario import Action, Fixture
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.terraform.messages import assigned_in, refusal_in
from triage.reading import artefacts, cues, documents, steps, versions, words
from triage.reading.afterthoughts import Afterthoughts, may_be_the_reporter
from triage.reading.blame import blamed_in
from triage.reading.facts import Facts
from triage.reading.listed import arguments_listed
from triage.reading.passage import Found, Passage, distinct
from triage.reading.purposes import shows_a_sequence
from triage.reading.quotations import quotations_in
from triage.reading.snippets import RESOURCE_HEADER, Kind, Snippet
from triage.reading.story import Story, StoryReader
from triage.reading.symptoms import command_that_hangs
from triage.reading.text import Text
from triage.reading.thread import Thread

MOST_MENTIONS, MOST_QUOTED = 600, 10
FEWEST_WORDS = 10  # that can be an account of what goes wrong


def with_story(
    claim: Claim, thread: Thread, text: Text, later: Afterthoughts, facts: Facts, corrections: Mapping[str, Any]
) -> tuple[Claim, dict[str, list[Found]]]:
    """The claim with all that the reporter did and says, corrected, and the places of the facts that tell of that."""
    others = [it for it in text.configuration if it not in later.configuration and (it.post or not later.configuration)]
    if claim.symptom and claim.symptom.kind == SymptomKind.WRONG_VALUE:
        others = [it for it in others if not _shows_values(it)]
    configuration = [*later.configuration, *sorted(others, key=lambda it: (it.post, it.purpose == "after"))]
    own = [it for it in configuration if it.post == configuration[0].post]
    output = [it for it in text.snippets if it.post == 0 and it.kind in (Kind.ERROR, Kind.PLAN, Kind.PANIC)]
    lines = [it for it in text.lines if it.post == 0 and not (later.steps and it.role == "steps")] + later.steps
    story = _story(claim, facts, [*lines, *later.lines], own, output)
    blamed = blamed_in(claim.symptom, [*own], [*output], lines)
    history, tampering = tuple(event for event, _ in story.events), tuple(file for file, _ in story.tampering)
    if "steps" in corrections:
        history, tampering = _steps_from(corrections["steps"], _arguments_in(own))
    fragments = [
        Fragment(it.text, it.post, may_be_the_reporter(thread, it.post) and it.post == own[0].post)
        for it in configuration
    ]
    if len(fragments) == 1:
        fragments = [replace(fragments[0], text=it) for it in _with_commented_out(fragments[0].text, history)]
    if claim.symptom and claim.symptom.is_failure and not configuration:
        fragments = [Fragment(it, 0, True) for it in arguments_listed([it for it in text.prose if it.post == 0])]
    code = "\n".join(snippet.text for snippet in own)
    said = [*story.cues, *cues.cues_in(text.told, claim.symptom)]
    if cues.sets_variables_elsewhere([*lines, *later.lines], code):
        said.append(Cue.INPUTS_ELSEWHERE)
    if claim.symptom:
        said += cues.complaint_cues(claim.symptom, lines, story.unexplained, bool(text.planned("expected")))
    if len(fragments) > len(configuration) > 0 or shows_a_sequence(text.snippets):
        said.append(Cue.VERSIONS_IN_ORDER)
    labels = frozenset(it.rpartition(" ")[2].strip('"') for piece in own for it in RESOURCE_HEADER.findall(piece.text))
    sorts = {event.sort for event in history} | ({"outside"} if tampering else set())
    places = {
        "steps": distinct(line.found(steps.describe(event, labels)) for event, line in story.events)
        + [line.found(artefacts.command_for(file)) for file, line in story.tampering],
        "state_from": [story.state_from] if story.state_from else [],
        "blamed": blamed,
        "unread_steps": _quoted([*story.unread, *later.unread]),
        "unexplained": _quoted([*story.unexplained, *artefacts.untold_history(text.snippets, sorts)]),
    }

    def corrected(name: str) -> tuple[Any, ...]:
        return tuple(corrections.get(name, (found.value for found in places[name])))

    mentions = [*words.mentions_in(text.title.text[:500], in_title=True), *words.mentions_in(text.told, longest=2)]
    claim = replace(
        claim,
        symptom=claim.symptom
        and replace(claim.symptom, addresses=corrected("blamed"), attributes=corrections.get("attributes", ())),
        fragments=tuple(fragments),
        history=history,
        unread_steps=corrected("unread_steps"),
        unexplained=corrected("unexplained"),
        cues=corrections.get("cues", tuple(cue for cue in Cue if cue in said)),
        mentions=tuple(sorted(mentions, key=lambda it: not (it.is_code or it.in_title))[:MOST_MENTIONS]),
        said_values=cues.values_said(text.told, code, claim.symptom),
        failing_commands=_hanging(claim, text) or cues.failing_commands(text.told, claim.symptom, history),
        upgraded_from=corrections.get("state_from", story.state_from and story.state_from.value),
        recorded=artefacts.recorded_in(text.snippets, [post.author for post in thread.posts]),
        fixtures=artefacts.links_in(text.opening()),
        tampering=tampering,
        documents=documents.definitions_in(text),
        chart=documents.chart_in(thread.posts[0].body, claim.symptom),
        expected=text.planned("expected"),
        quotations=quotations_in(text, claim.symptom),
    )
    if corrections.get("state_from") and not claim.tells_of("upgrade"):
        claim = replace(claim, history=(*history, Event("upgrade", "upgrade", is_listed=True)))
    is_unsettled = (
        "provider_version" not in corrections
        and not later.provider_version
        and versions.names_another(
            [*lines, *later.lines, *own], claim.provider_version, claim.upgraded_from, claim.cli_version
        )
    )
    return replace(claim, lacks=_lacks(claim, text), version_stated=claim.version_stated and not is_unsettled), places


def _shows_values(snippet: Snippet) -> bool:
    """Whether it is pasted outputs or state. Those read as HCL, and would set the value that is looked for."""
    return snippet.role == "actual" or (snippet.role == "expected" and not RESOURCE_HEADER.search(snippet.text))


def _hanging(claim: Claim, text: Text) -> tuple[Action, ...]:
    if not claim.symptom or claim.symptom.kind != SymptomKind.HANG:
        return ()
    command = command_that_hangs(text.title.text, text.snippets, [it for it in text.prose if it.post == 0])
    return (command,) if command else ()


def _story(
    claim: Claim, facts: Facts, lines: list[Passage], configuration: list[Snippet], output: list[Snippet]
) -> Story:
    source, version = claim.provider or "provider", claim.provider_version
    name = source.rpartition("/")[2]
    code = [_without_remarks(it) for it in configuration]
    names = words.known(name, *claim.resources, *(it for text in code for it in RESOURCE_HEADER.findall(text)))
    shown = names | words.known(*code, *(it.text[:20_000] for it in output if it.kind != Kind.PLAN))
    shown |= words.known(
        *(" ".join(it.path) for change in (claim.symptom.changes if claim.symptom else ()) for it in change.differences)
    )
    earlier = versions.earlier_version(lines, version, facts.last_working, facts.also_failing)
    if earlier and not facts.last_working and f"{claim.server_version}.".startswith(f"{earlier.value}."):
        earlier = None  # as in "on Kubernetes 1.25"
    reader = StoryReader(claim.symptom, source, version, earlier, _arguments_in(configuration), names, shown)
    return reader.read(lines, list(filter(None, map(steps.import_block_in, code)))[:1])


def _without_remarks(configuration: Snippet) -> str:
    return re.sub(r"(?m)(?:^|\s)(?:#|//).*", "", configuration.text[:20_000])


def _arguments_in(configuration: list[Snippet]) -> frozenset[str]:
    return frozenset(name for it in configuration for name in re.findall(r"\b(\w+) *[={]", _without_remarks(it)))


def _quoted(lines: list[Passage]) -> list[Found]:
    return distinct((line.found(line.text[:200].strip()) for line in lines), MOST_QUOTED)


def _steps_from(lines: tuple[str, ...], arguments: frozenset[str]) -> tuple[tuple[Event, ...], tuple[Fixture, ...]]:
    """The events and the changes to files in a maintainer's lines."""
    files = {line: artefacts.file_commands(line) for line in lines}
    events = (steps.among(arguments, it) for line in lines if not files[line] for it in steps.from_line(line))
    return tuple(events), tuple(file for own in files.values() for file in own)


def _with_commented_out(configuration: str, events: tuple[Event, ...]) -> list[str]:
    """Its two versions in order, where the reporter toggles lines that are shown as comments. Else itself alone."""
    said = " ".join(event.quote for event in events).lower()
    code = r'(?m)^([ \t]{0,40})(?:#|//) ?(?= {0,40}(?:[\w"-]+ *= *\S|[a-z]\w*(?: "[\w-]+"){0,2} \{$|[}\]],?$))'
    uncommented = re.sub(code, r"\1", configuration)
    if uncommented == configuration or "comment" not in said:
        return [configuration]
    return [configuration, uncommented] if re.search("un-?comment", said) else [uncommented, configuration]


def _lacks(claim: Claim, text: Text) -> tuple[Need, ...]:
    errors = claim.symptom.errors if claim.symptom else ()
    is_buildable = claim.resources and any(refusal_in(error) or assigned_in(error.code) for error in errors)
    met = {
        Need.PROVIDER: claim.provider,
        Need.SYMPTOM: claim.symptom or len(text.told.partition("\n")[2].split()) >= FEWEST_WORDS,
        Need.CONFIGURATION: claim.fragments or is_buildable or claim.is_told_by_plan or can_replay(claim),
    }
    return tuple(need for need, is_met in met.items() if not is_met)
