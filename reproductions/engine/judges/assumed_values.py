"""Whose doing is an outcome: the reporter's configuration, or what we made up to complete it?"""

import re

from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.drafts.fix_errors import blamed
from reproductions.engine.model.claim import Claim, SymptomKind
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.hcl.references import INPUTS, arguments, is_made_up, references_in
from reproductions.engine.terraform.hcl.scan import TEXT, mask
from reproductions.engine.terraform.hcl.tree import MARK, Item, walk
from reproductions.engine.terraform.messages import (
    REDACTION,
    Refusal,
    is_about_absence,
    is_about_combination,
    is_about_presence,
    is_about_surroundings,
    is_from_validator,
    is_unknown_to_schema,
    names_in,
    refusal_in,
)
from reproductions.engine.terraform.values import UNKNOWN_UNTIL_APPLY

_SAID_SET = re.compile(
    r"(?i)even though|although|despite|\b(?:both|already)\b|\b(?:is|are|have|was|were|I|we) (?:set|specified)"
)
_TELLS_OF_ANOTHER = re.compile(r"(?i)\bworks\b|\bset it\b|\bchang|\bif (?:I|we|you)\b|\bwhen\b|tfvars")
_LEFT_UNSET = re.compile(r"(?i)\b(?:null|empty|unset|not (?:set|specified|defined)|only one|condition\w*)\b")


def involved(draft: Draft, error: Diagnostic) -> list[Item]:
    """The arguments and inner blocks that an observed error points at or names."""
    items = blamed(draft, error)
    names = set() if refusal_in(error) or is_unknown_to_schema(error) else names_in(error)
    named = [item for item in walk(item.top for item in items[:1]) if item.key in names]
    return [item for item in dict.fromkeys(items + named) if item is not item.top]


def doubt_about(hit: Hit, draft: Draft, claim: Claim) -> str | None:
    """Why a match with the reported symptom may be our own doing."""
    if hit.error is None:
        return _doubt_about_crash(draft, claim)
    if is_about_surroundings(hit.error) and not refusal_in(hit.error):
        return "the sandbox has no network and none of the reporter's files, which is enough to cause it"
    items = involved(draft, hit.error)
    if not items and not hit.error.resource and not draft.as_written:
        return "it is about a part of the configuration that was replaced"
    quoting = [it for it in walk(draft.subjects) if len(it.value) > 5 and it.value in hit.error.message]
    if draft.given is not None and not draft.given & ({it.key for it in items + quoting} | names_in(hit.error)):
        return "it is about a part of the resource that the report does not give"
    if is_about_absence(hit.error) and _absence_is_assumed(hit.error, draft, claim):
        return "the argument that it asks for may be in the part of the resource that the report leaves out"
    for item in items:
        invented = draft.invented_behind(item)
        if item.key in draft.added:
            return f"{item.key} is not from the report"
        if is_about_presence(hit.error):
            if not is_unknown_to_schema(hit.error) and _presence_is_assumed(item, draft, claim):
                return f"whether {item.key} is set depends on a value that is not in the report"
        elif not item.is_block and invented and not _has_literal_part(item):
            return f"the value of {item.key} rests on a placeholder"
        elif not item.is_block and REDACTION.search(item.value) and len(item.value) < 300:
            return f"the value of {item.key} is redacted"
    return None


def _has_literal_part(argument: Item) -> bool:
    """Whether it is a string or list with text of the reporter's own, which a contrast run can take away."""
    code = mask(argument.value)
    return code[0] in '"[' and bool(re.search(rf"{TEXT}(?!\()", re.sub(r"(?<=\w)\[[^\]]*\]", "", code)))


def _doubt_about_crash(draft: Draft, claim: Claim) -> str | None:
    """Empty blocks and unknown values are the usual causes of a nil pointer, and one reads like any other."""
    if claim.symptom and claim.symptom.panic and claim.symptom.panic.frames:
        return None
    unknown = any(it.origin == "invented" and it.value == UNKNOWN_UNTIL_APPLY for it in draft.placeholders.values())
    if unknown or any(draft.added.values()):
        return "the report has no stack trace, and a made-up part may have crashed"
    return None


def _absence_is_assumed(error: Diagnostic, draft: Draft, claim: Claim) -> bool:
    absent = names_in(error) - {item.key for item in walk(draft.subjects)}
    return bool(absent) and (draft.from_error or (draft.partial and bool(_SAID_SET.search(claim.prose))))


def _presence_is_assumed(item: Item, draft: Draft, claim: Claim) -> bool:
    """A conflict between two arguments is no bug if we set the one that the reporter left null."""
    if item.is_block:
        for_each = item.child("for_each") if item.is_dynamic else None
        return for_each is not None and is_made_up(for_each)
    inputs = [ref for ref in draft.invented_behind(item) if ref.names[0] in INPUTS or "value" in ref.names]
    return bool(inputs) and ("null" in item.value or bool(_LEFT_UNSET.search(claim.prose)))


def mixed_values(hit: Hit, draft: Draft) -> list[Item]:
    """Refused arguments that are partly the reporter's and partly ours. A contrast run tells which part is at fault."""
    if hit.error is None or is_about_presence(hit.error):
        return []
    return [item for item in involved(draft, hit.error) if not item.is_block and draft.invented_behind(item)]


def why_clean_proves_nothing(draft: Draft, observation: Observation, claim: Claim) -> str | None:
    """None only if this clean validate and plan would have shown the symptom, were it there."""
    symptom = claim.symptom
    assert symptom
    if is_marked_as_made_up(draft):
        return "some values are still marked as assumed"
    if symptom.kind == SymptomKind.CRASH:
        return "a crash can depend on state or on what the API answers"
    if symptom.needs_history:
        return "the report involves an earlier apply, import or upgrade"
    if not (all(map(is_from_validator, symptom.errors)) if symptom.errors else symptom.stage == "validate"):
        return "the reported error may only come with an apply or an existing resource"
    if not symptom.errors and _TELLS_OF_ANOTHER.search(claim.prose):
        return "the report quotes no error, and may mean another configuration than the one it gives"
    on_path = [item for item in walk(draft.subjects) if item.key in draft.on_path]
    if not on_path and not (symptom.errors and all(map(is_about_absence, symptom.errors))):
        return "the configuration does not set the argument that the report is about"
    if ours := next((item for item in on_path if _rests_on_us(item, draft)), None):
        return f"the value of {ours.key} is not in the report"
    if not {block.resource for block in draft.subjects} <= set(observation.last.planned):
        return "the configuration plans no instance of the resource"
    return next(filter(None, (_why_another_configuration(draft, error) for error in symptom.errors)), None)


def is_marked_as_made_up(draft: Draft) -> bool:
    """For a maintainer's text that began as ours."""
    made_up = "placeholder|required|made-up|any other|one more|needs it|must exist|trigger|reporter left"
    return draft.as_written and bool(re.search(rf"{MARK}.*(?:{made_up})", draft.text))


def _rests_on_us(item: Item, draft: Draft) -> bool:
    iterations = (block.child("for_each") for block in item.lineage)
    # A variable's default is not what its caller passed.
    references = (reference for argument in arguments([item]) for reference in references_in(argument))
    is_passed = [
        draft.placeholders.get(it.text, Placeholder("")).origin == "reported"
        for it in references
        if it.names[0] != "count"
    ]
    return not all(is_passed) or any(it and is_made_up(it) for it in iterations)


def _why_another_configuration(draft: Draft, error: Diagnostic) -> str | None:
    """Reporters often paste the configuration that works beside the error from the one that does not."""
    refusal, text = refusal_in(error), one_line(draft.text).replace(" ", "")
    keys = {item.key for item in walk(draft.subjects)}
    if "=" in error.code and error.code.replace(" ", "") not in text:
        return "the line that the error quotes is not in the configuration"
    if refusal and not _holds_value(draft, refusal):
        return "the configuration is not seen to hold the value that was refused"
    if not refusal and (draft.partial or draft.given is not None) and not is_unknown_to_schema(error):
        return "the report gives only a part of the configuration"
    if is_about_combination(error) and len(names_in(error) & keys) < 2:
        return "the configuration does not have the arguments that were in conflict"
    names = names_in(error)
    if is_about_absence(error) and (names & keys if "one of" in one_line(error.message) else names <= keys):
        return "the configuration may be the one with the missing argument added"
    return None


def _holds_value(draft: Draft, refusal: Refusal) -> bool:
    name, value = refusal.path[-1], refusal.value
    if not value or REDACTION.search(value):
        return False
    written = [item.value for item in walk(draft.subjects) if item.key == name]
    written += [it.value for it in draft.placeholders.values() if it.origin == "reported"]
    return any(value in re.findall(r'[^\s",\[\]]+', text) or f'"{value}"' in text for text in written)
