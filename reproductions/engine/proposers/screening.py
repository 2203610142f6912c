"""What a claim alone settles, before anything is run."""

from reproductions.engine.model.claim import Claim, Need, Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi, NeedsReporter, NoFault, NotOffered, Unproven
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.text import one_line
from reproductions.engine.proposers import search, watched
from reproductions.engine.recordings.logged import can_replay
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.symptoms import SYMPTOMS
from reproductions.engine.terraform.consistency import inconsistency_in


def why_not_run(claim: Claim) -> Doubt | None:
    if not claim.claims_fault:
        return NoFault.CLAIMED()
    if claim.provider and not claim.provider_trusted:
        return NotOffered.UNTRUSTED(claim.provider)
    if claim.provider and claim.symptom and claim.symptom.errors:
        profile = profile_for(claim.provider)
        if (answer := api_error(claim)) and (claim.lacks or not profile.needs_api) and not _is_about_the_type(claim):
            return answer
        blamed = [error.resource or "" for error in claim.symptom.errors]
        if all(blamed) and not any(map(profile.owns, blamed)):
            return answer or Unproven.OTHER_PROVIDER(blamed[0])
    if may_quote_an_error(claim):
        return None
    if (claim.lacks and not _can_do_without(claim)) or not claim.provider:
        return lacking(claim)
    return None if claim.symptom else Unproven.NO_SYMPTOM()


def may_quote_an_error(claim: Claim) -> bool:
    """Whether a report with no symptom is still worth an apply, which may print an error that the report has."""
    if claim.symptom or not (claim.provider and claim.quotations) or set(claim.lacks) - {Need.SYMPTOM}:
        return False
    return profile_for(claim.provider).can_be_applied and any(it.is_reporters for it in claim.fragments)


def no_symptom(claim: Claim) -> Doubt:
    return lacking(claim) if claim.lacks else Unproven.NO_SYMPTOM()


def _is_about_the_type(claim: Claim) -> bool:
    """Whether the server refuses the type itself. Then any configuration will do, on the reported server."""
    stand_in = STAND_INS.get(profile_for(claim.provider or "").stand_in)
    errors = claim.symptom.errors if claim.symptom and claim.server_version else ()
    return bool(stand_in and any(map(stand_in.is_about_the_type, errors))) and _can_do_without(claim)


def lacking(claim: Claim) -> Doubt:
    return NeedsReporter.LACKING(" or ".join(claim.lacks) or Need.PROVIDER)


def _can_do_without(claim: Claim) -> bool:
    """Whether all that it lacks is a configuration, and one can be built."""
    if claim.lacks != (Need.CONFIGURATION,) or not (claim.provider and claim.symptom):
        return False
    if watched.needs_no_configuration(claim):
        return True
    profile = profile_for(claim.provider)
    return search.is_worth_it(claim, claim.symptom, profile) and not needs_the_api(claim.symptom, profile)


def needs_the_api(symptom: Symptom, profile: Profile) -> Doubt | None:
    """Why nothing but a debug log could show it here."""
    if profile.stand_in or SYMPTOMS[symptom.kind].is_watched:
        return None
    is_of_a_plan = any(broken.form == "plan" for it in symptom.errors if (broken := inconsistency_in(it)))
    if SYMPTOMS[symptom.kind].needs_stored_values and profile.needs_api and not is_of_a_plan:
        return NeedsApi.NO_STAND_IN(symptom.kind.replace("_", " "))
    return _answer_in(symptom, profile)


def api_error(claim: Claim) -> Doubt | None:
    """The doubt, if the error is the API's own and there is no log to replay."""
    if not (claim.provider and claim.symptom) or can_replay(claim):
        return None
    return _answer_in(claim.symptom, profile_for(claim.provider))


def _answer_in(symptom: Symptom, profile: Profile) -> Doubt | None:
    answer = one_line(symptom.errors[0].message) if symptom.errors else ""
    if not profile.is_api_error(answer):
        return None
    return (NeedsApi.API_ERROR if profile.needs_api else Unproven.NETWORK_OR_WAIT)(answer[:300])
