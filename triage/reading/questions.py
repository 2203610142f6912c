"""What to ask the reporter: only what could change the verdict, or the repository's policy requires."""

import re
from enum import Enum, auto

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


class Gap(Enum):
    PROVIDER = auto()
    SYMPTOM = auto()
    CONFIGURATION = auto()
    VERSION = auto()
    ERROR = auto()
    TRACE = auto()
    VALUE = auto()


def questions_for(claim: Claim, title: str, snippets: list[Snippet], requires_log: bool) -> list[str]:
    questions = [_question(gap, claim, snippets) for gap in gaps_in(claim, title, snippets)]
    return questions + ([log_question(claim)] if requires_log and not any(map(_is_full_log, snippets)) else [])


def _is_out_of_reach(claim: Claim) -> bool:
    """Whether no answer would let a run show the error: it is the registry's, another provider's or an API's."""
    if not (claim.provider and claim.symptom and (errors := claim.symptom.errors)) or claim.recording:
        return False
    profile = profile_for(claim.provider)
    is_anothers = all(error.resource and not profile.owns(error.resource) for error in errors)
    is_an_answer = not profile.stand_in and profile.is_api_error(one_line(errors[0].message))
    return is_anothers or is_an_answer or bool(_OF_INIT.match(errors[0].summary))


def gaps_in(claim: Claim, title: str, snippets: list[Snippet]) -> list[Gap]:
    """What was not read from the thread, and could change the verdict."""
    if _is_out_of_reach(claim):
        return []
    needs, symptom = claim.lacks, claim.symptom
    is_linked = any(it.kind == Kind.LINK and it.role in ("error", "log") for it in snippets)
    kind, errors = (symptom.kind, symptom.errors) if symptom else (None, ())
    # A title is too short for most errors.
    is_quoted = any(it.kind == Kind.ERROR for it in snippets) or any(error.summary not in title for error in errors)
    is_compared = symptom and any(it.actual is not None or it.expected is not None for it in symptom.values)
    gaps = {
        Gap.PROVIDER: Need.PROVIDER in needs,
        Gap.SYMPTOM: Need.SYMPTOM in needs,
        Gap.CONFIGURATION: Need.CONFIGURATION in needs,
        Gap.VERSION: claim.provider and not (claim.provider_version or claim.released_in),
        Gap.ERROR: kind == SymptomKind.ERROR and not (errors and is_quoted) and not is_linked,
        Gap.TRACE: symptom and symptom.kind == SymptomKind.CRASH and not symptom.panic and not is_linked,
        Gap.VALUE: kind == SymptomKind.WRONG_VALUE and not is_compared,
    }
    return [gap for gap, is_open in gaps.items() if is_open]


def _question(gap: Gap, claim: Claim, snippets: list[Snippet]) -> str:
    is_linked = any(it.kind == Kind.LINK and it.role == "configuration" for it in snippets)
    subject = f"the `{claim.resources[0]}` block" if claim.resources else "the configuration"
    name = (claim.provider or "").partition("/")[2]
    return {
        Gap.PROVIDER: "Which provider is this about?",
        Gap.SYMPTOM: "What goes wrong? Please paste the error, the panic or the unexpected plan.",
        Gap.CONFIGURATION: f"Could you paste {subject} that shows this"
        + (" here? None was read from the link." if is_linked else "? A fragment is enough."),
        Gap.VERSION: f"Which version of the {name} provider do you use? `terraform version` prints it.",
        Gap.ERROR: "What is the error, word for word? Please paste it from `Error:` to its end.",
        Gap.TRACE: "Could you paste the stack trace, from `panic:` on?",
        Gap.VALUE: "Which attribute is wrong, what does it hold, and what should it hold?",
    }[gap]


def log_question(claim: Claim) -> str:
    symptom = claim.symptom
    is_apply = symptom and (symptom.stage == "apply" or symptom.kind == SymptomKind.INCONSISTENT_RESULT)
    command = how_to_record("apply" if is_apply else "plan", claim.cli)
    return f"Could you attach or link the full log of `{command}`? Please remove secrets from it first."


def _is_full_log(snippet: Snippet) -> bool:
    if snippet.kind == Kind.LINK:
        return snippet.role == "log" or bool(re.search(r"(?i)debug|log\b", snippet.lead))
    is_long = len(LOG_LINE.findall(snippet.text)) >= FEWEST_LOG_LINES
    return snippet.post == LOG or is_long or bool(_START_OF_LOG.search(snippet.text))
