"""The judge: is what a run printed the reported symptom itself? When in doubt, it is not."""

import html
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import islice

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic, Panic, Path
from reproductions.engine.model.statements import Statement
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.messages import REDACTION, assigned_in, is_about_presence, refusal_in

Words = tuple[str, ...]
FEWEST_WORDS, FEWEST_OF_A_CAUSE, MOST_CAUSES, LAST_WORDS = 4, 6, 20, 4
FEWEST_RETOLD = 5
_BEFORE_A_CAUSE = re.compile(r": |\n|, api error ")
_ID = re.compile(
    r"\d{4}-\d\d-\d\dT[\d:.]{8,20}Z|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[a-z]{1,12}-[0-9a-fx]{8,17}\b"
    r"|(?<=[A-Za-z] \()(?![A-WYZ][A-Z]{1,5}\))[^() ]{1,200}(?=\): )"
)
# As in "reading Bucket (logs) Policy". A word in capitals is a kind, such as (RSA), and no name.
_NAME_OF_A_THING = re.compile(r"\b([A-Z]\w{0,40}) \((?![A-WYZ][A-Z]{1,5}\))[^() ]{1,200}\)")
_OF_ONE_CALL = re.compile(
    r"""(?i)\b(?:request|host) ?id: *[^\s,]*|(?:(?<=\b(?:get|put))|(?<=post)|(?<=patch)|(?<=delete)) "?https?://[\w.:-]+"""
)
_ADVICE = re.compile(r"\n\nThis is always an? \w+ (?:in|with) the provider[^\n]*(?=\n\n)")  # people cut it out
# Each age of Terraform has its own way to name a provider.
_PROVIDERS_NAME = re.compile(r'(?<=\bprovider )"?(?:provider\.|(?:[\w.-]{1,60}/){1,2})([\w-]+)')
_NOT_GO_ITSELF, _PROVIDER = r"^[\w-]+\.[\w.-]+/", r"terraform-provider-(?!.*/vendor/)"


@dataclass(frozen=True)
class Hit:
    evidence: str
    error: Diagnostic | None = None  # as observed; None for a crash or a wrong plan
    reported: Diagnostic | None = None
    paths: tuple[Path, ...] = ()  # of a wrong plan
    sent: Statement | None = None  # what the provider did, if the evidence is only the request that was refused


def hits(symptom: Symptom, step: StepResult, resources: Collection[str], has_state: bool = False) -> list[Hit]:
    """Returns the step's errors, or its panic, that match the symptom.

    An error that was pasted without its address must be on one of the given resource types.
    """
    if step.exit_status == 0:
        return []
    if symptom.panic:
        # With no frames to compare, a crash in a plan is not the crash that was seen in an apply.
        # But an apply reads a data source just as a plan does.
        only_reads = bool(resources) and all(it.startswith("data.") for it in resources)
        is_of_a_plan = (symptom.stage != "apply" or only_reads) and not symptom.needs_history
        comparable = symptom.panic.frames or has_state or is_of_a_plan
        return [Hit(str(step.panic))] if step.panic and comparable and same_panic(symptom.panic, step.panic) else []
    return [
        Hit(observed.message, observed, reported)
        for reported in symptom.errors
        for observed in step.errors
        if (resource_of(reported) or resource_of(observed) in (None, *resources))
        and same_error(reported, observed, step.action == "destroy" and reported.resource in resources)
    ]


def is_quoted_to_its_end(hit: Hit) -> bool:
    if not (hit.error and hit.reported):
        return True
    if broken := inconsistency_in(hit.reported):
        return bool(broken.how)
    theirs, ours = (re.findall(r"\b[^\W\d]+\b", it.message) for it in (hit.reported, hit.error))
    return " ".join(ours[-LAST_WORDS:]) in " ".join(theirs)


def quoted_in(texts: Collection[str], observed: Diagnostic) -> Diagnostic | None:
    """The error, or else its cause, if one of the texts has that word for word."""
    said = [_words(it) for it in texts]
    tails = (observed.summary[it.end() :] for it in islice(_BEFORE_A_CAUSE.finditer(observed.summary), MOST_CAUSES))
    for part in (Diagnostic(observed.summary, observed.detail), *(Diagnostic(it.lstrip("\n *")) for it in tails)):
        words = _words(part.detail or part.summary)
        if len(words) >= FEWEST_OF_A_CAUSE and any(_contains(it, words) for it in said) and same_error(part, observed):
            return part
    return None


def is_cut_from(pasted: Diagnostic, observed: Diagnostic) -> bool:
    """Whether it begins as the other does. Names and ids follow the first words."""
    return " ".join(_words(pasted.message)[:2]) in " ".join(_words(observed.message))


def is_retold_in(texts: Collection[str], observed: Diagnostic) -> bool:
    """Whether one of the texts has a few of its words in a row."""
    words, said = _words(observed.message.lower())[:200], [_words(it.lower()) for it in texts]
    rows = (words[at : at + FEWEST_RETOLD] for at in range(len(words) - FEWEST_RETOLD + 1))
    return any(_contains(it, row) for row in rows for it in said)


def resource_of(error: Diagnostic) -> str | None:
    return found.resource if (found := inconsistency_in(error)) else error.resource


def same_panic(reported: Panic, observed: Panic) -> bool:
    first, second = (re.sub(r"0x[0-9a-f]+|\d+", "N", one_line(panic.message)) for panic in (reported, observed))
    if first != second:
        return False
    # The top frame can be a library's that many bugs share, so the provider's own top frame must agree too.
    tops = ((top_frame(reported, pattern), top_frame(observed, pattern)) for pattern in (_NOT_GO_ITSELF, _PROVIDER))
    return all(theirs.lower() == (ours or "").lower() for theirs, ours in tops if theirs)


def top_frame(panic: Panic, pattern: str = _PROVIDER) -> str | None:
    """The function without its package, which moves between releases."""
    frame = next((frame for frame in panic.frames if re.search(pattern, frame)), None)
    return frame and frame.rpartition("/")[2].partition(".")[2]


def is_on_the_same(reported: Diagnostic, observed: Diagnostic, destroys: bool) -> bool:
    """Whether both are on the same resource type. Terraform prints the errors of a destroy with no address."""
    return reported.resource in (None, observed.resource) or (destroys and not (observed.resource or observed.line))


def same_error(reported: Diagnostic, observed: Diagnostic, destroys: bool = False) -> bool:
    if broken := inconsistency_in(reported):
        return (seen := inconsistency_in(observed)) is not None and broken.is_same_as(seen)
    if not is_on_the_same(reported, observed, destroys):
        return False
    arguments = assigned_in(reported.code), assigned_in(observed.code)
    if all(arguments) and arguments[0] != arguments[1] and not is_about_presence(observed):
        return False
    theirs, ours = refusal_in(reported), refusal_in(observed)
    if theirs and ours and theirs.value is not None and ours.value is not None:
        # A validator's bounds can move between releases while it goes on refusing the same value.
        same_rule = _words(without_bounds(theirs.rule)) == _words(without_bounds(ours.rule))
        same_value = ours.value in (theirs.value, theirs.value.rstrip('.`"'))
        return theirs.path == ours.path and same_rule and same_value and not REDACTION.search(ours.value)
    shorter = replace(observed, summary=_ADVICE.sub("", observed.summary), detail=_ADVICE.sub("", observed.detail))
    return any(_same_text(reported, it) for it in dict.fromkeys([observed, shorter]))


def without_bounds(rule: str) -> str:
    return re.sub(r'\[.*\]|\(.*\)|".*"|\d+', "", rule)


def _same_text(reported: Diagnostic, observed: Diagnostic) -> bool:
    title, specific = _words(observed.summary), _words(observed.detail or observed.summary)
    if _contains(title, specific):  # the detail, if there is one, only repeats the summary
        specific = title
    elif not reported.detail and _words(reported.summary) == title:
        # Titles are shared by many errors, so one alone needs the very line that it points at.
        return bool(assigned_in(reported.code)) and _words(reported.code) == _words(observed.code)
    elif re.search(r'[_"`]', observed.summary) and not _contains(_words(reported.message), title):
        return False
    texts = (f"{reported.summary}\n{reported.detail}", reported.detail)
    causes = _causes(observed.summary) if specific == title else set()
    return any(_quotes(text.strip().split("\n"), specific, causes) for text in texts)


def _causes(summary: str) -> set[Words]:
    """Returns the words of each cause. Go puts what it was doing in front of one, and people leave that out."""
    tails = (_words(summary[it.end() :]) for it in islice(_BEFORE_A_CAUSE.finditer(summary), MOST_CAUSES))
    return {tail for tail in tails if len(tail) >= FEWEST_OF_A_CAUSE}


def _quotes(lines: list[str], message: Words, causes: set[Words]) -> bool:
    """Whether the lines hold the message: after a prefix, before lines of prose, or cut short at one end."""
    enough = max(FEWEST_WORDS, len(message) / 2)
    words: Words = ()
    for line in lines:
        words += _words(line)
        if words == message or (len(message) >= FEWEST_WORDS and words[-len(message) :] == message):
            return True
        if words in causes or (len(words) >= enough and message[-len(words) :] == words):
            return True
    return len(words) >= enough and message[: len(words)] == words


def _contains(words: Words, part: Words) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(words)} "


def _words(text: str) -> Words:
    """Returns its words, without what differs between printings: quoting, wrapping, indexes, modules, ids, hints."""
    text = re.sub(r"&(?:quot|apos|lt|gt|amp|#3[49]|#x2[27]);", lambda entity: html.unescape(entity[0]), text)
    text = _ID.sub("ID", re.sub(r"\\[nt](?=\W)", " ", text))  # a log indents the JSON that an error quotes
    text = _NAME_OF_A_THING.sub(r"\1 ID", _OF_ONE_CALL.sub("", text))
    text = re.sub(r"(?s)Did you mean .*", "", text)
    text = _PROVIDERS_NAME.sub(r"\1", text)
    text = re.sub(r"\bmodule\.[\w-]+(?:\[[^\]]*\])?\.", "", text)
    text = re.sub(r"(?<=[a-z_])\.\d+\b|(?<=\w)\[\d+\]", "", text)
    text = re.sub(r'(?<![\w"])""(?![\w"])', " EMPTY ", text.replace('\\"', '"'))  # a value, like any other
    return tuple(re.findall(r"\w+(?:[-./:@]+\w+)*", text))
