"""Something is changed without Terraform, between the apply and the plan."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fixtures import path_arguments, path_in
from reproductions.engine.drafts.proposal import CREATE, Proposal
from reproductions.engine.model.assumptions import Acted
from reproductions.engine.model.claim import Event
from reproductions.engine.model.doubts import Unproven
from reproductions.engine.model.scenario import FIRST, OUTSIDE, Fixture, Step
from reproductions.engine.proposers import told_edits
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.places import Place, blamed_places, left_over, places_in, resources_of
from reproductions.engine.terraform.names import resolve


def proposals(context: Context, draft: Draft) -> Iterator[Proposal]:
    outputs = (path_in(item) for item, kind in path_arguments(draft.subjects, draft.profile) if kind == "output")
    own = [path for path in outputs if path]
    files = {posixpath.basename(path): path for path in [*(it.path for it in draft.fixtures), *own]}
    if done := context.claim.tampering:
        yield _with_files(draft, [replace(it, path=files.get(posixpath.basename(it.path), it.path)) for it in done])
        return
    events = [event for event in context.claim.history if event.outside]
    listed = [event for event in events if event.is_listed]
    for event in (listed or events)[:2]:
        paths = [files[name] for name in resolve(event.mentions, files)] or own
        if proposal := _of_a_file(draft, event, paths[0]) if paths else _through_the_api(context, draft, event):
            is_vague = listed[1:] or paths[1:] or left_over(event, [draft.text, "content text"])
            guess = Unproven.GUESS(event.quote) if is_vague else None
            yield replace(proposal, gap=Unproven.ASSUMED_STEP(proposal.note), guess=guess)


def _of_a_file(draft: Draft, event: Event, path: str) -> Proposal:
    if event.is_of_a_mode:
        mode = event.new if event.new and re.fullmatch("[0-7]{3,4}", event.new) else "0606"
        return _with_files(draft, [Fixture(path, "mode", mode)])
    return _with_files(
        draft, [Fixture(path, "absent") if event.kind == "remove" else Fixture(path, "text", "edited\n")]
    )


def _with_files(draft: Draft, done: list[Fixture]) -> Proposal:
    what = ", ".join(f"{it.path} ({f'{it.kind} {it.value[:40]}'.strip()})" for it in done)
    return Proposal({FIRST: draft}, (CREATE, Step("plan", fixtures=tuple(done))), Acted.OUTSIDE(f"{what} is changed"))


def _through_the_api(context: Context, draft: Draft, event: Event) -> Proposal | None:
    """The change, made on a copy of the state."""
    if event.kind == "remove" and not places_in(draft, event, context.schema):
        gone = Step("destroy", FIRST, "setup", elsewhere=True, address=resources_of(draft, event)[0].address)
        return Proposal({FIRST: draft}, (CREATE, gone, Step("plan")), Acted.OUTSIDE(f"{gone.address} is deleted"))
    pairs = told_edits.pairs(context, draft, event, blamed_places(context, draft) or _only_value(draft))
    if not (pair := next((it for it in pairs if it.before.text == draft.text), None)):
        return None
    steps = (CREATE, Step("apply", OUTSIDE, "setup", elsewhere=True), Step("plan"))
    return Proposal({FIRST: draft, OUTSIDE: pair.after}, steps, Acted.OUTSIDE(pair.note))


def _only_value(draft: Draft) -> list[Place]:
    """The only argument that neither names nor places the resource, for when nothing says what was edited."""
    arguments = [item for resource in draft.subjects for item in resource.children]
    own = [it for it in arguments if not re.search(r"(?:name|id|arn|count|for_each|depends_on|lifecycle)$", it.key)]
    return [Place(item.top, item.key, item) for item in own if len(own) == 1]
