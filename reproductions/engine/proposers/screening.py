"""What a claim alone settles, before anything is run."""

from reproductions.engine.model.claim import Claim, Need, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, NeedsReporter, NoFault, NotOffered, Unproven
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.text import one_line
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.symptoms import SYMPTOMS


def why_not_run(claim: Claim) -> Doubt | None:
    if not claim.claims_fault:
        return NoFault.CLAIMED()
    if claim.provider and not claim.provider_trusted:
        return NotOffered.UNTRUSTED(claim.provider)
    if claim.provider and claim.symptom and claim.symptom.errors:
        profile = profile_for(claim.provider)
        if not can_replay(claim) and (answer := _api_error(claim.symptom, profile)):
            return answer
        blamed = [error.resource or "" for error in claim.symptom.errors]
        if all(blamed) and not any(map(profile.owns, blamed)):
            return Unproven.OTHER_PROVIDER(blamed[0])
    if claim.lacks or not claim.provider:
        return NeedsReporter.LACKING(" or ".join(claim.lacks) or Need.PROVIDER)
    return None if claim.symptom else Unproven.NO_SYMPTOM()


def needs_the_api(symptom: Symptom, profile: Profile) -> Doubt | None:
    """Why nothing but a debug log could show it here."""
    if SYMPTOMS[symptom.kind].needs_stored_values and profile.needs_api and not profile.stand_in:
        return NeedsApi.NO_STAND_IN(symptom.kind.replace("_", " "))
    return _api_error(symptom, profile)


def _api_error(symptom: Symptom, profile: Profile) -> Doubt | None:
    answer = one_line(symptom.errors[0].message) if symptom.errors else ""
    return NeedsApi.API_ERROR(answer[:300]) if profile.is_api_error(answer) else None
