"""Stories in which something is changed without Terraform, between the apply and the plan."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fixtures import path_arguments, path_in
from reproductions.engine.drafts.proposal import OUTSIDE, Story, created
from reproductions.engine.drafts.words import left_over
from reproductions.engine.model.claim import Claim, Event
from reproductions.engine.model.scenario import FIRST, Fixture, Step
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.proposers import versions

_OF_A_MODE = r"(?i)\bmode\b|permissions?|chmod"


def stories(
    draft: Draft, claim: Claim, ending: tuple[Step, ...], hinted: list[versions.Place], schema: Schema
) -> Iterator[Story]:
    outputs = (path_in(item) for item, kind in path_arguments(draft.subjects, draft.profile) if kind == "output")
    own = [path for path in outputs if path]
    files = {posixpath.basename(path): path for path in [*(it.path for it in draft.fixtures), *own]}
    if claim.tampering:
        done = tuple(replace(it, path=files.get(posixpath.basename(it.path), it.path)) for it in claim.tampering)
        yield replace(_with_files(draft, done, ending), guess=" ".join(claim.unread_steps[:1]))
        return
    for event in [it for it in claim.events if it.outside][:2]:
        if path := next((path for name, path in files.items() if name in event.words), own[0] if own else None):
            is_vague = left_over(
                re.sub(_OF_A_MODE, "", event.words), [event.verb, path, "content text", *draft.targets]
            )
            story = _with_files(draft, (_told(event, path),), ending)
            yield replace(story, stated=False, guess=event.words if is_vague else "")
        elif event.kind == "remove" and not versions.places_in(draft, event.words, schema):
            gone = Step("destroy", FIRST, "setup", elsewhere=True, address=draft.subjects[0].address)
            yield Story(
                {FIRST: draft}, (*created(), gone, *ending), f"{gone.address} is deleted outside Terraform.", False
            )
        else:
            pairs = versions.told(draft, event, hinted or _only_value(draft), schema)
            if pair := next((it for it in pairs if it.before.text == draft.text), None):
                steps = (*created(), Step("apply", OUTSIDE, "setup", elsewhere=True), *ending)
                guess = pair.guess if hinted else ""
                yield Story(
                    {FIRST: draft, OUTSIDE: pair.after}, steps, f"Outside Terraform: {pair.note}.", False, guess
                )


def _told(event: Event, path: str) -> Fixture:
    if re.search(_OF_A_MODE, event.words):
        return Fixture(path, "mode", "0606")
    return Fixture(path, "absent") if event.kind == "remove" else Fixture(path, "text", "edited\n")


def _with_files(draft: Draft, done: tuple[Fixture, ...], ending: tuple[Step, ...]) -> Story:
    what = ", ".join(f"{it.path} ({f'{it.kind} {it.value[:40]}'.strip()})" for it in done)
    steps = (*created(), replace(ending[0], fixtures=done), *ending[1:])
    return Story({FIRST: draft}, steps, f"Changed outside Terraform: {what}.")


def _only_value(draft: Draft) -> list[versions.Place]:
    """Where nothing says what was edited: the only argument that neither names nor places the resource."""
    arguments = [it for resource in draft.subjects for it in resource.children]
    own = [it for it in arguments if not re.search(r"(?:name|id|arn|count|for_each|depends_on|lifecycle)$", it.key)]
    return [versions.Place(it.top, it.key, it) for it in own if len(own) == 1]
