"""What a claim alone settles, before anything is run."""

from enum import StrEnum

from reproductions.engine.drafts.candidates import is_told_by_plan
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.text import one_line
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.terraform.messages import assigned_in, refusal_in


class Need(StrEnum):
    PROVIDER = "the provider's name"
    SYMPTOM = "an account of what goes wrong"
    CONFIGURATION = "a configuration that shows the problem"


def needs_of(claim: Claim) -> list[Need]:
    """What a run cannot do without, and the thread lacks."""
    symptom = claim.symptom
    buildable = symptom and claim.resources and any(refusal_in(it) or assigned_in(it.code) for it in symptom.errors)
    tells_something = len(claim.prose.partition("\n")[2].split()) >= 10
    met = {
        Need.PROVIDER: claim.provider,
        Need.SYMPTOM: symptom or tells_something,
        Need.CONFIGURATION: claim.fragments or buildable or is_told_by_plan(claim) or can_replay(claim),
    }
    return [need for need, is_met in met.items() if not is_met]


def without_running(claim: Claim) -> Result | None:
    if not claim.claims_fault:
        return Result(Verdict.NOT_APPLICABLE, "The thread claims no fault.")
    if claim.provider and not claim.provider_trusted:
        return Result(
            Verdict.UNAVAILABLE,
            f"tfrepro has no profile for {claim.provider}, and a report's text may not choose what is downloaded. "
            "Name the provider yourself, or the repository that the report is from.",
        )
    if claim.provider and claim.symptom and claim.symptom.errors:
        profile = profile_for(claim.provider)
        if not can_replay(claim) and (reason := api_error_in(claim.symptom, profile)):
            return Result(Verdict.NEEDS_CLOUD, reason)
        blamed = [error.resource or "" for error in claim.symptom.errors]
        if all(blamed) and not any(map(profile.owns, blamed)):
            return Result(Verdict.INCONCLUSIVE, f"The reported error is on {blamed[0]}, which is another provider's.")
    if missing := needs_of(claim):
        return Result(Verdict.NEEDS_INFORMATION, f"The thread does not give {' or '.join(missing)}.")
    if not claim.symptom:
        return Result(
            Verdict.INCONCLUSIVE, "No error, panic or plan was recognised in the thread, so none can be matched."
        )
    return None


def api_error_in(symptom: Symptom, profile: Profile) -> str | None:
    answer = one_line(symptom.errors[0].message) if symptom.errors else ""
    return (
        f"The reported error is an answer from the real API: {answer[:300]}" if profile.is_api_error(answer) else None
    )


def needs_the_api(symptom: Symptom, profile: Profile) -> str | None:
    """Why nothing that runs here could show it."""
    if not profile.needs_api or profile.emulator:
        return None
    if symptom.kind in (SymptomKind.PERPETUAL_DIFF, SymptomKind.INCONSISTENT_RESULT):
        what = "A perpetual diff" if symptom.kind == SymptomKind.PERPETUAL_DIFF else "An inconsistent result"
        return f"{what} comes from what the API stores and gives back, and there is no emulator of it."
    return None
