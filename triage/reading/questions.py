"""What to ask the reporter: only what could change the verdict, or the repository's policy requires."""

import re

from reproductions.engine.model.claim import Claim, Need, SymptomKind
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.console_margins import LOG_LINE
from triage.reading.logs import how_to_record
from triage.reading.passage import LOG
from triage.reading.snippets import Kind, Snippet

# An excerpt is not the full log, which starts by naming Terraform's version.
_START_OF_LOG = re.compile(r"\[INFO\] +(?:Terraform|OpenTofu) version")
_OF_INIT = re.compile(r"Error installing provider|Failed to (?:install provider|query available provider packages)")
FEWEST_LOG_LINES = 200


def questions_for(claim: Claim, title: str, snippets: list[Snippet], requires_log: bool) -> list[str]:
    questions = [] if _is_out_of_reach(claim) else _for_a_run(claim, title, snippets)
    return questions + ([log_question(claim)] if requires_log and not any(map(_is_full_log, snippets)) else [])


def _is_out_of_reach(claim: Claim) -> bool:
    """Whether no answer would let a run show the error: it is the registry's, another provider's or an API's."""
    if not (claim.provider and claim.symptom and (errors := claim.symptom.errors)) or claim.recording:
        return False
    profile = profile_for(claim.provider)
    is_anothers = all(error.resource and not profile.owns(error.resource) for error in errors)
    is_an_answer = not profile.stand_in and profile.is_api_error(one_line(errors[0].message))
    return is_anothers or is_an_answer or bool(_OF_INIT.match(errors[0].summary))


def _for_a_run(claim: Claim, title: str, snippets: list[Snippet]) -> list[str]:
    needs, symptom = claim.lacks, claim.symptom
    links = {snippet.role for snippet in snippets if snippet.kind == Kind.LINK}
    subject = f"the `{claim.resources[0]}` block" if claim.resources else "the configuration"
    kind, errors = (symptom.kind, symptom.errors) if symptom else (None, ())
    # A title is too short for most errors.
    is_quoted = any(it.kind == Kind.ERROR for it in snippets) or any(error.summary not in title for error in errors)
    is_compared = symptom and any(it.actual is not None or it.expected is not None for it in symptom.values)
    name = (claim.provider or "").partition("/")[2]
    asked = {
        "Which provider is this about?": Need.PROVIDER in needs,
        "What goes wrong? Please paste the error, the panic or the unexpected plan.": Need.SYMPTOM in needs,
        f"Could you paste {subject} that shows this"
        + (" here? None was read from the link." if "configuration" in links else "? A fragment is enough."): (
            Need.CONFIGURATION in needs
        ),
        f"Which version of the {name} provider do you use? `terraform version` prints it.": (
            claim.provider and not (claim.provider_version or claim.released_in)
        ),
        "What is the error, word for word? Please paste it from `Error:` to its end.": (
            kind == SymptomKind.ERROR and not (errors and is_quoted) and not links & {"error", "log"}
        ),
        "Could you paste the stack trace, from `panic:` on?": (
            symptom and symptom.kind == SymptomKind.CRASH and not symptom.panic and not links & {"error", "log"}
        ),
        "Which attribute is wrong, what does it hold, and what should it hold?": (
            kind == SymptomKind.WRONG_VALUE and not is_compared
        ),
    }
    return [question for question, is_open in asked.items() if is_open]


def log_question(claim: Claim) -> str:
    symptom = claim.symptom
    is_apply = symptom and (symptom.stage == "apply" or symptom.kind == SymptomKind.INCONSISTENT_RESULT)
    command = how_to_record("apply" if is_apply else "plan", claim.cli)
    return (
        f"Could you attach or link the full log of `{command}`? Please remove secrets from it first:"
        " `tfrepro scrub debug.log --out scrubbed.log` masks those that it finds."
    )


def _is_full_log(snippet: Snippet) -> bool:
    if snippet.kind == Kind.LINK:
        return snippet.role == "log" or bool(re.search(r"(?i)debug|log\b", snippet.lead))
    is_long = len(LOG_LINE.findall(snippet.text)) >= FEWEST_LOG_LINES
    return snippet.post == LOG or is_long or bool(_START_OF_LOG.search(snippet.text))
