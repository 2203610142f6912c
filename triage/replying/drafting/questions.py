"""What to ask the reporter: only what the thread lacks, and only if the answer would help."""

from dataclasses import dataclass

from packaging.version import Version

from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.doubts import NeedsReporter, Unproven
from reproductions.engine.model.result import Result, Verdict
from triage.reading.logs import how_to_record
from triage.reading.questions import Gap
from triage.replying.drafting.material import Log, Material, details, says
from triage.replying.quoting import code, fenced, inline

_OF_THE_OUTPUT = (Gap.ERROR, Gap.TRACE, Gap.VALUE)
_OF_THE_VERSION = (Unproven.GUESSED_VERSION, Unproven.ONLY_ITS_VERSION)
_FIRST_TO_LIST_PROVIDERS = Version("0.11")
# Only what the API answered explains these. An error from it is in the report already.
_SHOWN_BY_A_LOG = (SymptomKind.CRASH, SymptomKind.INCONSISTENT_RESULT, SymptomKind.PERPETUAL_DIFF)


@dataclass(frozen=True)
class LogRequest:
    fault: str  # of a log that was given
    question: str
    commands: str
    sending: str = (
        "The log can hold tokens and other secrets, so please replace those first, and leave the rest as it is. "
        "You can attach it to a comment, or link a gist."
    )

    @property
    def text(self) -> str:
        question = " ".join(filter(None, [self.question, inline(self.fault)]))
        return "\n\n".join([question, fenced(self.commands, 1000, "sh"), self.sending])


def of(material: Material) -> list[str]:
    """The paragraphs that ask the reporter for something."""
    asked, result = _for_a_run(material), material.result
    paragraphs = [" ".join([*asked, "That will help us to track it down.", *material.lost_links])] if asked else []
    if material.required:
        return [*paragraphs, *map(inline, material.required)]
    if not asked and result and material.log and _is_worth_a_log(material, result, material.log):
        return [log_request(material.claim, material.log).text]
    return paragraphs


def hold_it_up(material: Material) -> bool:
    """Whether triage must wait for an answer. Nobody waits for a log unless the repository requires one."""
    return bool(material.required or _for_a_run(material))


def _for_a_run(material: Material) -> list[str]:
    result = material.result
    if not result or material.is_settled or result.verdict in (Verdict.NOT_APPLICABLE, Verdict.UNAVAILABLE):
        return []
    gaps, resource = material.asking.gaps(), next(iter(material.claim.resources), "")
    if says(NeedsReporter.STATE, result.reason):
        return [
            "Could you paste this resource's entry from your state, with any secrets removed? "
            f"`{material.program} state pull` prints the state."
        ]
    # A usable log would do for a configuration.
    has_enough = result.scenario or (material.log and material.log.fault)
    if has_enough and result.verdict not in (Verdict.NEEDS_INFORMATION, Verdict.LIKELY):
        gaps = [it for it in gaps if it in (*_OF_THE_OUTPUT, Gap.VERSION)]
    elif (named := details(NeedsReporter.RESOURCE, result.reason)) and material.asking.lacks_a_block_of(named[0]):
        gaps = [Gap.CONFIGURATION, *(it for it in gaps if it != Gap.CONFIGURATION)]
        resource = named[0] if "_" in named[0] else ""
    if says(Unproven.NOT_COMPARED_ERROR, result.reason) and not material.asking.may_have_the_output:
        gaps = list(dict.fromkeys([Gap.ERROR, *gaps]))
    answered = [Gap.CONFIGURATION] * material.is_written + [Gap.SYMPTOM, *_OF_THE_OUTPUT] * material.is_described
    gaps = [it for it in gaps if it not in answered]
    # The version alone is worth a question only if it stands in the way, or may be why a quoted failure did not appear.
    is_missed = result.caveat and material.claim.symptom and material.claim.symptom.errors
    if gaps == [Gap.VERSION] and not (is_missed or any(says(it, result.reason) for it in _OF_THE_VERSION)):
        return []
    return [_question(it, material, resource) for it in gaps]


def _question(gap: Gap, material: Material, resource: str) -> str:
    subject = f"the {code(resource.removeprefix('data.'))} block" if resource else "the configuration"
    command = "init" if Version(material.claim.cli_version or "1") < _FIRST_TO_LIST_PROVIDERS else "version"
    return {
        Gap.PROVIDER: "Which provider is this about?",
        Gap.SYMPTOM: "Could you paste the error or the plan that you get, and say what you expected instead?",
        Gap.CONFIGURATION: f"Could you paste {subject} that shows this, with any secrets removed?",
        Gap.VERSION: f"Which version of the {material.provider_name} provider are you using? "
        f"`{material.program} {command}` prints it when you run it in your configuration's folder.",
        Gap.ERROR: "Could you paste the full error message, from `Error:` to its end?",
        Gap.TRACE: "Could you paste the crash output, from `panic:` to the end of the stack trace?",
        Gap.VALUE: "Which attribute has the wrong value, and what did you expect it to be?",
    }[gap]


def _is_worth_a_log(material: Material, result: Result, log: Log) -> bool:
    """Whether to ask for a log. Someone who has given one that is of no use would want to know."""
    if log.fault or log.was_healthy:
        return True
    symptom = material.claim.symptom
    can_be_replayed = material.claim.provider_version and not result.substituted and result.method != "server"
    return bool(symptom and symptom.kind in _SHOWN_BY_A_LOG and can_be_replayed) and material.asking.lacks_a_log()


def could_use_a_log(claim: Claim, result: Result | None) -> bool:
    is_unlogged = claim.symptom and not claim.symptom.can_be_replayed
    return bool(result and result.verdict == Verdict.NEEDS_CLOUD and not is_unlogged)


def log_request(claim: Claim, log: Log) -> LogRequest:
    if log.was_healthy:
        why = "The one that we have is of a run that does not show the problem."
    else:
        why = "It would show us what the API returns in your case."
    question = f"Could you share a debug log of a run where this happens? {'' if log.fault else why}".strip()
    return LogRequest(log.fault, question, how_to_record(_action(claim.symptom), claim.cli))


def _action(symptom: Symptom | None) -> str:
    """The command to log. A plan changes nothing, so it is an apply only where the symptom needs one."""
    if not symptom or not symptom.is_failure or symptom.stage in ("plan", "validate"):
        return "plan"
    frames = " ".join(symptom.panic.frames) if symptom.panic else ""
    is_a_refresh = symptom.kind == SymptomKind.CRASH and "ReadResource" in frames
    return "plan" if is_a_refresh else "apply"
