"""Whose doing is a failure: the reporter's configuration, or what we made up to complete it?"""

import re

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fix_errors import blamed
from reproductions.engine.model.assumptions import Completed
from reproductions.engine.model.claim import Claim, Cue
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.secrets.usable import is_masked
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.references import INPUTS, is_made_up, sources_behind
from reproductions.engine.terraform.hcl.scan import TEXT, mask
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.leanings import is_leaning
from reproductions.engine.terraform.messages import (
    REDACTION,
    is_about_absence,
    is_about_presence,
    is_about_surroundings,
    is_unknown_to_schema,
    names_in,
    refusal_in,
)
from reproductions.engine.terraform.names import words_in
from reproductions.engine.terraform.values import UNKNOWN_UNTIL_APPLY

_ASKS_FOR_MORE = re.compile(r"(?i)requir|missing|empty|at least|\bneeds?\b|must (?:be )?(?:specif|set|provid|have)")


def involved(draft: Draft, error: Diagnostic) -> list[Item]:
    """The arguments and inner blocks that an observed error points at or names."""
    items = blamed(draft, error)
    names = set() if refusal_in(error) or is_unknown_to_schema(error) else names_in(error)
    named = [item for item in walk(item.top for item in items[:1]) if item.key in names]
    return [item for item in dict.fromkeys(items + named) if item is not item.top]


def doubt_about(hit: Hit, draft: Draft, claim: Claim) -> Doubt | None:
    """Why a match with the reported symptom may be our own doing."""
    if hit.error is None:
        return _doubt_about_crash(hit, draft, claim)
    if is_about_surroundings(hit.error) and not refusal_in(hit.error):
        return Unproven.SANDBOX()
    items = involved(draft, hit.error)
    if not items and not hit.error.resource and not draft.as_written:
        return Unproven.REPLACED_PART()
    quoting = [it for it in walk(draft.subjects) if len(it.value) > 5 and it.value in hit.error.message]
    if draft.given is not None and not draft.given & ({it.key for it in items + quoting} | names_in(hit.error)):
        return Unproven.UNGIVEN_PART()
    if is_about_absence(hit.error) and _absence_is_assumed(hit.error, draft, claim):
        return Unproven.MAY_BE_SET()
    for item in items:
        invented = draft.invented_behind(item)
        if item.key in draft.added:
            return Unproven.ADDED(item.key)
        if is_about_presence(hit.error):
            if not is_unknown_to_schema(hit.error) and _presence_is_assumed(item, draft, claim):
                return Unproven.MAY_BE_UNSET(item.key)
        elif not item.is_block and invented and not _has_literal_part(item):
            return Unproven.PLACEHOLDER(item.key)
        elif not item.is_block and REDACTION.search(item.value) and len(item.value) < 300:
            return Unproven.REDACTED(item.key)
        elif (
            not item.is_block
            and (len(item.value) < 300 or "PRIVATE KEY" in item.value)
            and (masked := masked_among([item], draft))
        ):
            return masked
    return None


def is_all_theirs(draft: Draft) -> bool:
    """Whether the resource is as the reporter has it, but for the names of what it leans on."""
    invented = (it for subject in draft.subjects for it in draft.invented_behind(subject))
    has_our_values = any(not is_leaning(it.argument, draft.profile) for it in invented)
    return not (draft.added or draft.partial or draft.dropped or has_our_values)


def is_only_about_theirs(error: Diagnostic, draft: Draft) -> bool:
    """Whether a server's refusal speaks of what the reporter wrote, and of nothing that we made up or left out."""
    said = {it.removesuffix("s") for it in words_in(error.message)}
    items = [it for it in walk(draft.subjects) if it.path]
    ours = [it for it in items if set(it.path) & set(draft.added) or (not it.is_block and draft.invented_behind(it))]

    def is_named(text: str) -> list[bool]:
        return [word.removesuffix("s") in said for word in words_in(text)] or [False]

    if draft.from_error or _ASKS_FOR_MORE.search(error.message) or any(any(is_named(it.key)) for it in ours):
        return False
    theirs = (it for it in items if it not in ours and it.key not in ("name", "namespace"))
    return any(all(is_named(it.key)) or (not it.is_block and all(is_named(it.value))) for it in theirs)


def masked_among(items: list[Item], draft: Draft) -> Doubt | None:
    """The doubt, if one of the arguments has a mask where the reporter had a secret, also through a variable."""
    if not is_masked(draft.text) and not any(is_masked(it.value) for it in draft.placeholders.values()):
        return None
    for item in (it for it in walk(items) if not it.is_block):
        sources = [it.text for it in sources_behind(item, draft.items) if it.name != "resource"]
        passed = [draft.placeholders[it.text].value for it in draft.invented_behind(item, ("reported",))]
        if any(map(is_masked, [item.value, *sources, *passed])):
            return Unproven.REDACTED(item.key)
    return None


def default_behind(items: list[Item], draft: Draft, claim: Claim) -> Doubt | None:
    """The doubt, if the items rest on a variable's default where the reporter passes values that were not pasted."""
    if Cue.INPUTS_ELSEWHERE not in claim.cues or draft.as_written:
        return None
    if any(note.kind is Completed.PASSED_IN for note in draft.notes):
        return None
    sources = (source for item in items for source in sources_behind(item, draft.items))
    return next((Unproven.DEFAULT(it.address) for it in sources if it.name == "variable"), None)


def _has_literal_part(argument: Item) -> bool:
    """Whether it is a string or list with text of the reporter's own, which a contrast run can take away."""
    code = mask(argument.value)
    return code[0] in '"[' and bool(re.search(rf"{TEXT}(?!\()", re.sub(r"(?<=\w)\[[^\]]*\]", "", code)))


def _doubt_about_crash(hit: Hit, draft: Draft, claim: Claim) -> Doubt | None:
    """Why a crash with no reported frames may be our doing. Empty blocks and unknown values often cause one."""
    if claim.symptom and claim.symptom.panic and claim.symptom.panic.frames:
        return None
    if draft.subjects and "Provider).Configure" in hit.evidence:  # it never got as far as the resource
        return Unproven.OTHER_CRASH(hit.evidence.partition("\n")[0].removeprefix("panic: "))
    unknown = any(it.origin == "invented" and it.value == UNKNOWN_UNTIL_APPLY for it in draft.placeholders.values())
    if unknown or any(draft.added.values()):
        return Unproven.NO_TRACE()
    return None


def _absence_is_assumed(error: Diagnostic, draft: Draft, claim: Claim) -> bool:
    absent = names_in(error) - {item.key for item in walk(draft.subjects)}
    is_incomplete = draft.partial or draft.dropped is not None
    return bool(absent) and (draft.from_error or (is_incomplete and Cue.ARGUMENT_IS_SET in claim.cues))


def _presence_is_assumed(item: Item, draft: Draft, claim: Claim) -> bool:
    """Whether we may have set an argument that the reporter left null, so that a conflict is no bug."""
    if item.is_block:
        for_each = item.child("for_each") if item.is_dynamic else None
        return for_each is not None and is_made_up(for_each)
    inputs = [ref for ref in draft.invented_behind(item) if ref.names[0] in INPUTS or "value" in ref.names]
    return bool(inputs) and ("null" in item.value or Cue.INPUT_UNSET in claim.cues)


def mixed_values(hit: Hit, draft: Draft) -> list[Item]:
    """Refused arguments that are partly the reporter's and partly ours. A contrast run tells which part is at fault."""
    if hit.error is None or is_about_presence(hit.error):
        return []
    return [item for item in involved(draft, hit.error) if not item.is_block and draft.invented_behind(item)]
