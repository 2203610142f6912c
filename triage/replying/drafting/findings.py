"""What was found, in the sentence that matters to the reporter, and a few more."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from packaging.version import Version

from reproductions import tentative
from reproductions.engine.model.assumptions import Dropped, Supplied
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.doubts import NeedsApi, Unproven
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.result import Origin, Result, Verdict
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.messages import is_unknown_to_schema, refusal_in
from reproductions.engine.verdicts.accounts import Found, Limit
from triage.replying.drafting.material import Material, details, says
from triage.replying.drafting.releases import Course, course_of, fixed_sentence, follows
from triage.replying.drafting.templates import Situation
from triage.replying.quoting import code, inline

_SUGGESTION = re.compile(r"Did you (?:mean|intend)\b.*")
_OF_A_SERVER = (NeedsApi.THEIR_CLUSTER, NeedsApi.THEIR_SERVER, NeedsApi.OTHER_SERVER)


@dataclass(frozen=True)
class Finding:
    situation: Situation
    version: str  # that the sentence is about
    sentence: str
    notes: tuple[str, ...] = ()


def of(material: Material) -> Finding | None:
    """What to tell the reporter, or None if all that we could tell of is our own limits."""
    if not (result := material.shown):
        return None
    if course := course_of(result, material.others, material.span):
        is_unsure = any(map(tentative.is_tentative, [result, *material.others]))
        is_unsure = is_unsure or bool(material.span and tentative.is_tentative(material.span.result))
        return (_likely if is_unsure else _fixed if _upgrading_helps(material, course) else _seen)(
            material, result, course
        )
    version = inline(result.provider_version or "")
    where = _release(material, version)
    if result.verdict == Verdict.NOT_REPRODUCED:
        how = "the API's answers in the debug log" if result.replayed else "the configuration below"
        return Finding(Situation.NOT_SEEN, version, f"We could not reproduce this on {where} with {how}.")
    if _is_another_crash(result):
        panic = code(result.evidence.partition("\n")[0])
        sentence = f"With the configuration from your report, {where} crashes for us with {panic}."
        return Finding(
            Situation.LIKELY, version, sentence, ("We could not confirm that it is the failure that you get.",)
        )
    others = (_unquoted_defect, _mistaken_name, _clean_on_a_later_one)
    return next(filter(None, (it(material, result) for it in others)), None)


def action_of(result: Result) -> str:
    """The command that showed it."""
    _, action = details(Found.TWICE, result.reason) or ("", result.method)
    if action in ("validate", "plan", "apply", "import", "destroy"):
        return str(action)
    is_failure = result.symptom and result.symptom.is_failure
    return "apply" if is_failure and result.scenario and result.scenario.applies else "plan"


def _upgrading_helps(material: Material, course: Course) -> bool:
    return bool(course.gone_in and _is_later(material, course.gone_in.version))


def _is_later(material: Material, version: str) -> bool:
    """Whether it is later than every release that someone in the thread has the bug on."""
    failing = filter(None, [material.claim.provider_version, *material.also_failing])
    return all(Version(it) < Version(version) for it in failing)


def _release(material: Material, version: str) -> str:
    return f"version {version} of the {material.provider_name} provider"


def _what(material: Material, result: Result) -> str:
    kind = result.symptom.kind if result.symptom else SymptomKind.ERROR
    return SYMPTOMS[kind].in_a_reply.format(f"`{material.program} {action_of(result)}`")


def _is_another_crash(result: Result) -> bool:
    """Whether the reporter's configuration crashed in another way, with no stand-in that could be the cause."""
    is_theirs = result.origin == Origin.REPORTER and not (result.emulated or result.replayed)
    is_real = result.scenario and not result.scenario.is_synthetic
    is_expected = result.symptom and result.symptom.is_failure
    crashed = any(says(it, result.reason) for it in (Unproven.OTHER_CRASH, Unproven.NOT_COMPARED_CRASH))
    return bool(is_theirs and is_real and is_expected) and crashed


def _unquoted_defect(material: Material, result: Result) -> Finding | None:
    """The report quotes no error, and its configuration gives one that Terraform blames on the provider."""
    is_real = result.origin == Origin.REPORTER and result.method in ("apply", "server")
    error = details(Unproven.NOT_COMPARED_ERROR, result.reason)
    if not (is_real and error and error[0].startswith("Provider produced")):
        return None
    version, summary = inline(result.provider_version or ""), code(error[0].partition(":")[0], 200)
    sentence = f"With a configuration like yours, {_release(material, version)} fails for us with {summary}."
    return Finding(Situation.LIKELY, version, sentence, ("We do not know if that is the error that you get.",))


def _mistaken_name(material: Material, result: Result) -> Finding | None:
    """The report is of a name that the provider lacks, and the run's Terraform can tell which one was meant."""
    reported = result.symptom.errors if result.symptom else ()
    names = {name for it in reported if is_unknown_to_schema(it) for name in re.findall(r'"\w+"', it.detail)}
    error, advice = _SUGGESTION.split(result.evidence)[0], _SUGGESTION.search(result.evidence)
    if result.origin != Origin.REPORTER or result.substituted or not (advice and any(it in error for it in names)):
        return None
    version = inline(result.provider_version or "")
    sentence = f"This looks like a mistake in the configuration. Terraform suggests: {code(advice[0], 300)}"
    notes = (f"We get that advice with your configuration and {_release(material, version)}.",)
    return Finding(Situation.LIKELY, version, sentence, notes)


def _clean_on_a_later_one(material: Material, result: Result) -> Finding | None:
    """The finding for the reporter's own steps running clean on a later release. That shows no fix."""
    claim, version = material.claim, result.provider_version or ""
    is_on_a_server = any(says(it, result.caveat) for it in _OF_A_SERVER) and not claim.unread_steps
    if result.origin != Origin.REPORTER or not (is_on_a_server or says(Unproven.SUBSTITUTED, result.caveat)):
        return None
    is_changed = any(says(change, it) for change in Dropped for it in result.assumptions)
    if is_changed or not (claim.provider_version and _is_later(material, version)):
        return None
    sentence = f"We tried your configuration on {_release(material, version)}, and did not see this problem."
    doubt = "it may depend on your server" if is_on_a_server else "we cannot tell if it has been fixed"
    notes = (
        f"We did not try the {claim.provider_version} in your report, and {doubt}.",
        f"Could you try {version} or a later version, and tell us if it still happens?",
    )
    return Finding(Situation.NOT_SEEN_ELSEWHERE, version, sentence, notes)


def _seen(material: Material, result: Result, course: Course) -> Finding:
    what = f": {_what(material, result)}" if result.verdict.is_a_hit else ""
    sentence = f"We can reproduce this on {_release(material, course.own)}{what}."
    notes = [*_partly(result), *_refusal(result)]
    is_rejected = action_of(result) == "validate" and result.symptom and result.symptom.kind == SymptomKind.ERROR
    if is_rejected and not (course.gone_in or course.lapse or material.claim.released_in):
        notes += _rejection(course)
    else:
        notes += [*_beginning(course), *_lasting(material, course)]
    return Finding(Situation.REPRODUCED, course.own, sentence, tuple(notes))


def _rejection(course: Course) -> Iterator[str]:
    """Notes on a validator's error. No run can tell its bug from a mistake in the configuration, so none is blamed."""
    if course.last_good:
        yield from _beginning(course)
    if course.first_bad != course.last_bad:
        yield f"Each version that we could try from {course.first_bad} to {course.last_bad} rejects it."
    yield "This check may be intended. If it is, you will need to change the configuration as the error says."


def _partly(result: Result) -> Iterator[str]:
    if counts := details(Limit.SOME_ERRORS, " ".join(result.limits)):
        yield f"We get {inline(counts[0])} of the {inline(counts[1])} errors in your report."


def _refusal(result: Result) -> Iterator[str]:
    """Notes on the value that a validator rejects. That may be meant, and then this is all that the reporter needs."""
    is_of_one_value = result.method in ("validate", "plan") and result.verdict.is_a_hit and not result.replayed
    if not (
        is_of_one_value and (refusal := refusal_in(Diagnostic(result.evidence))) and refusal.value and refusal.path
    ):
        return
    value, name = code(refusal.value, 100), code(refusal.path[-1], 100)
    yield f"The provider's own validation rejects {value} for {name}, before any API is called."
    allowed = re.findall(r"[^\s\"',]+", refusal.rule.partition("[")[2].partition("]")[0])
    if alike := [it for it in allowed if it.lower() == refusal.value.lower() and it != refusal.value]:
        yield f"It is case-sensitive, and accepts {code(alike[0], 100)}."


def _beginning(course: Course) -> Iterator[str]:
    if course.last_good and follows(course.last_good, course.first_bad):
        yield f"It began in {course.first_bad}, and does not happen on {course.last_good}."
    elif course.last_good:
        also = "" if course.first_bad == course.own else f", but does on {course.first_bad}"
        yield f"It does not happen on {course.last_good}{also}."
    elif course.first_bad != course.own:
        yield f"It goes back at least to {course.first_bad}."


def _lasting(material: Material, course: Course) -> Iterator[str]:
    claim = material.claim
    if course.gone_in:
        yield f"The same steps do not show it on {course.gone_in.version}, so it may have another cause there."
    elif course.lapse:
        yield f"It went away in {course.lapse[0]}, but is back in {course.lapse[1]}."
    elif course.last_bad != course.own and any(says(Limit.STORED_BY_THE_OLD, it.reason) for it in course.tried):
        yield f"We see it on {course.last_bad} too, but our test would miss a fix to what the provider sends."
    elif claim.released_in and Version(course.last_bad) >= Version(claim.released_in) > Version(course.own):
        yield f"It still happens on {course.last_bad}, although a fix was announced for {claim.released_in}."
    elif course.last_bad != course.own:
        yield f"It still happens on {course.last_bad}."
    elif claim.provider_version and Version(course.own) > Version(claim.provider_version):
        yield f"That is later than the {claim.provider_version} in your report, so upgrading to it will not help."


def _fixed(material: Material, result: Result, course: Course) -> Finding:
    assert course.gone_in
    version, reason = course.gone_in.version, course.gone_in.reason
    is_announced = material.claim.released_in == version
    is_exact = is_announced or follows(course.last_bad, version)
    notes = [f"We can reproduce it on {course.last_bad}, and the same steps do not show it on {version}."]
    notes += [] if is_exact else ["The fix may be in an earlier version than that."]
    notes += _partly(result)
    if refusal := details(Found.REFUSED, reason):
        notes = [f"We can reproduce it on {course.last_bad}. From {version}, the provider rejects this configuration"]
        notes[0] += " with a clear error instead, so you will have to change it too."
        notes += [] if result.replayed else [f"It says: {code(reason.partition(f'{refusal[1]}: ')[2], 400)}"]
    elif says(Found.PASSED, reason) or says(Found.APPLY_FAILED, reason):
        notes.append("Our run then failed at a later step for another reason, so we could not check it to the end.")
    elif says(Found.ONLY_PLANNED, reason):
        notes.append("We did not check it against the real API.")
    sentence = fixed_sentence(version, None if is_announced else course.last_bad)
    return Finding(Situation.FIXED, version, sentence, tuple(notes))


def _likely(material: Material, result: Result, course: Course) -> Finding:
    where = _release(material, course.own)
    if result.is_a_request:
        sentence = f"We see a likely cause: {where} sends the value that the API rejects in your error."
    else:
        what = _what(material, result).replace("the same error", "an error like yours")
        sentence = f"We see what looks like the same problem on {where}: {what}."
    notes = [_why_unsure(result)]
    if course.gone_in:
        notes.append(f"What we saw does not happen on {course.gone_in.version}.")
        notes += ["Could you try that version, and tell us if it helps?"] if _upgrading_helps(material, course) else []
    elif course.lapse:
        notes.append(f"What we saw went away in {course.lapse[0]}, but seems to be back in {course.lapse[1]}.")
    elif course.last_bad != course.own:
        notes.append(f"We see the same on {course.last_bad}.")
    return Finding(Situation.LIKELY, course.own, sentence, tuple(notes))


def _why_unsure(result: Result) -> str:
    """Why it is not confirmed. What a replay was supplied with is left out, since it can quote the log."""
    supplied = "" if result.replayed else result.supplied
    if result.is_a_request:
        return "We did not call the real API, so this is not confirmed."
    if fault := details(Found.BY_A_FAULT, supplied):
        how = f"We got there by simulating an API response, with {inline(fault[0], 300)}"
    elif names := details(Supplied.VALUES, supplied):
        how = f"We had to choose the value of {inline(names[0], 300)} ourselves"
    elif release := details(Supplied.UPGRADE, supplied) or details(Supplied.EARLIER_RELEASE, supplied):
        how = f"We had to assume that the resource was created with version {inline(release[0], 30)}"
    else:
        how = "We had to fill in some of the steps ourselves"
    return f"{how}, so this is not confirmed."
