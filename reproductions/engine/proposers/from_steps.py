"""The histories that a thread could mean, likeliest first. Each ends in the plan where the symptom is looked for."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import combinations, groupby, islice

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.edits import altered
from reproductions.engine.drafts.prepare import add_required
from reproductions.engine.drafts.proposal import CREATE, Proposal
from reproductions.engine.model.assumptions import Acted, Supplied
from reproductions.engine.model.claim import Cue, SymptomKind
from reproductions.engine.model.doubts import Unproven
from reproductions.engine.model.scenario import FIRST, SECOND, Step
from reproductions.engine.proposers import edit_pairs, of_a_cluster, outside, triggers
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.places import left_over, places_in
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.hcl.tree import walk
from reproductions.engine.terraform.messages import REDACTION
from reproductions.engine.terraform.names import resolve

MOST_PROPOSALS, MOST_PAIRS = 6, 4


def proposals(context: Context, drafts: list[Draft]) -> list[Proposal]:
    """Those for the first configuration that plans, or for two if one post gives two examples."""
    versions, found = list(islice(_versions_among(drafts, context), 2)), []
    are_examples = len(versions) > 1 and versions[0][0].post == versions[1][0].post
    for draft, later in versions:
        if all(context.complete(it, None) for it in (draft, later) if it):
            own = histories(context, draft, later)
            found += [replace(it, gap=Unproven.TWO_EXAMPLES()) for it in own] if are_examples else own
            if not are_examples:
                break
    return found


def histories(context: Context, draft: Draft, later: Draft | None) -> list[Proposal]:
    """The proposals for a draft that plans cleanly. `later` is the version of it that the thread says came next."""
    with_variants = (
        variant
        for proposal in _histories(context, draft, later)
        for variant in (*triggers.variants(proposal, context), deepcopy(proposal))
    )
    return list(islice(with_variants, MOST_PROPOSALS))


def _histories(context: Context, draft: Draft, later: Draft | None) -> Iterator[Proposal]:
    claim, symptom, last = context.claim, context.symptom, later or draft
    needs_a_change = SYMPTOMS[symptom.kind].needs_a_contrast
    needs_no_event = symptom.kind == SymptomKind.PERPETUAL_DIFF and Cue.RECURS in claim.cues
    replanned = Proposal({FIRST: last}, (CREATE, Step("plan")), Acted.PLANNED_AGAIN())
    if needs_no_event:
        yield _covering(replanned, context)
    yield from of_a_cluster.proposals(context, draft)
    if claim.tells_of("import") and not needs_a_change:
        yield from (_covering(it, context, "import") for it in _imports(context, last))
    if claim.tells_of("outside"):
        yield from (_covering(it, context, "outside") for it in outside.proposals(context, draft))
    if claim.tells_of("upgrade") and context.earlier and not needs_a_change:
        yield _covering(_upgrade(context, draft, later), context, "upgrade", "edit" if later else "")
    if not claim.tells_of("outside"):
        for pair in islice(edit_pairs.pairs(context, draft, later), MOST_PAIRS):
            gap = None if pair.is_stated else Unproven.ASSUMED_STEP(pair.note)
            drafts, steps = {FIRST: pair.before, SECOND: pair.after}, (CREATE, Step("plan", SECOND))
            yield _covering(Proposal(drafts, steps, pair.note, gap=gap, guess=pair.guess), context, "edit")
    if claim.tells_of("destroy") and symptom.is_failure:
        destroyed = Proposal({FIRST: last}, (Step("apply"), Step("destroy")), Acted.DESTROYED())
        yield _covering(destroyed, context, "destroy")
    if not (needs_no_event or needs_a_change):
        yield _covering(replanned, context)
    # A release that worked may have written the state, unless the steps make a new one.
    is_open = context.is_quoted or Cue.FROM_SCRATCH not in claim.cues
    if context.earlier and is_open and not (claim.tells_of("upgrade") or needs_a_change):
        yield _upgrade(context, draft, later).by_a_rule(Supplied.UPGRADE(context.earlier))


def _covering(proposal: Proposal, context: Context, *sorts: str) -> Proposal:
    """The proposal, which acts out events of these sorts, with a doubt if the reporter tells of others too."""
    left = [(event.quote, event.is_listed) for event in context.claim.history if event.sort not in sorts]
    left += [(f"change to {file.path}", True) for file in context.claim.tampering if "outside" not in sorts]
    if not left:
        return proposal
    listed = [Unproven.STEP_LEFT_OUT(quote) for quote, is_listed in left if is_listed and not context.is_quoted]
    return replace(proposal, gap=Unproven.STEP_LEFT_OUT(left[0][0]), guess=proposal.guess or next(iter(listed), None))


def _upgrade(context: Context, draft: Draft, later: Draft | None) -> Proposal:
    earlier, named, before = context.earlier, context.claim.upgraded_from, draft.twin()
    if not draft.as_written:
        add_required(before, context.schema_of(earlier), set())
        context.complete(before, earlier)
    steps = (replace(CREATE, release=earlier), Step("plan", SECOND))
    proposal = Proposal({FIRST: before, SECOND: later or draft}, steps, Acted.UPGRADED(earlier))
    if earlier == named:
        return proposal
    note = Acted.UPGRADED_FROM_ANOTHER(earlier, named or "one that the thread does not name")
    return replace(proposal, note=note).by_a_rule(Supplied.EARLIER_RELEASE(earlier))


def _imports(context: Context, draft: Draft) -> Iterator[Proposal]:
    """Proposals that import the resource.

    A report's id is often made up, and differs from the configuration in ways that the real one did not.
    """
    event, symptom = (
        max((it for it in context.claim.history if it.kind == "import"), key=lambda it: bool(it.new)),
        context.symptom,
    )
    resources = {block.address: block for block in draft.subjects if block.name == "resource"}
    for address in (resolve(event.mentions, resources) or list(resources))[:1]:
        own = draft.profile.import_ids.get(resources[address].labels[0], "{id}")
        theirs = event.new if event.new and not REDACTION.search(event.new) and "$" not in event.new else None
        if draft.profile.needs_api:
            is_usable = bool(theirs and all(part in draft.text for part in re.split("[/,:|]", theirs)))
        else:
            is_usable = symptom.is_failure or context.is_quoted
        for identifier in dict.fromkeys([theirs if theirs and is_usable else own, own]):
            # A resource that exists only in the state is not made first, unless its id is needed.
            start = (CREATE,) if draft.profile.needs_api or identifier == own else ()
            steps = (*start, Step("import", address=address, import_id=identifier), Step("plan"))
            note = Acted.IMPORTED(address, identifier if identifier == theirs else "the id that an apply gave it")
            gap = None if identifier == theirs else Unproven.ASSUMED_STEP(note)
            is_vague = left_over(event, [draft.text]) and not context.is_quoted
            guess = Unproven.GUESS(event.quote) if is_vague else None
            yield Proposal({FIRST: draft}, steps, note, gap=gap, guess=guess)


def _versions_among(drafts: list[Draft], context: Context) -> Iterator[tuple[Draft, Draft | None]]:
    """Each draft, or for a post with a before and an after, the two that differ least."""
    runnable = [
        draft
        for draft in drafts
        if draft.subjects and (not draft.profile.needs_api or any(it.name == "resource" for it in draft.items))
    ]
    for post, group in groupby(runnable, key=lambda draft: draft.post):
        own = list(group)
        pairs = [(a, b) for a, b in combinations(own, 2) if post is not None and _are_in_sequence(a, b, context)]
        if pairs:
            yield min(pairs, key=lambda pair: len(altered(pair[0].subjects, pair[1].subjects)) or 10**6)
        else:
            yield from ((draft, None) for draft in own)


def _are_in_sequence(first: Draft, second: Draft, context: Context) -> bool:
    """Whether two versions of a resource are a before and an after. As often, they are two examples."""
    if not {it.address for it in first.subjects} & {it.address for it in second.subjects}:
        return False
    edits = context.claim.edits
    named = {it.name for event in edits for draft in (first, second) for it in places_in(draft, event, context.schema)}
    differing = {name for item in walk(altered(first.subjects, second.subjects)) for name in item.path}
    is_said = Cue.VERSIONS_IN_ORDER in context.claim.cues
    if named and not context.is_quoted:
        return bool(named & differing)
    return is_said or bool(named & differing if named else edits and context.is_quoted)
