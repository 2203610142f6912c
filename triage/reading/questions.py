"""What to ask the reporter: only what a run needs, or the repository's policy requires."""

import re

from reproductions.engine.model.claim import Claim, Need, SymptomKind
from reproductions.engine.terraform.console_errors import LOG_LINE
from triage.reading.logs import how_to_record
from triage.reading.passage import LOG
from triage.reading.snippets import Kind, Snippet

# An excerpt is not the full log, which starts by naming Terraform's version.
_START_OF_LOG = re.compile(r"\[INFO\] +(?:Terraform|OpenTofu) version")
FEWEST_LOG_LINES = 200


def questions_for(claim: Claim, snippets: list[Snippet], requires_log: bool) -> list[str]:
    needs, symptom = claim.lacks, claim.symptom
    links = {snippet.role for snippet in snippets if snippet.kind == Kind.LINK}
    subject = f"the `{claim.resources[0]}` block" if claim.resources else "the configuration"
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
            symptom and symptom.kind == SymptomKind.ERROR and not symptom.errors and not links & {"error", "log"}
        ),
        "Could you paste the stack trace, from `panic:` on?": (
            symptom and symptom.kind == SymptomKind.CRASH and not symptom.panic and not links & {"error", "log"}
        ),
        log_question(claim): requires_log and not any(map(_is_full_log, snippets)),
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
