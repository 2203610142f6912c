"""What a report says beside its symptom and its steps."""

import re

from reproductions.engine.model.claim import Cue, Event, Symptom, SymptomKind
from reproductions.engine.model.scenario import Action
from reproductions.engine.terraform.messages import refusal_in
from triage.reading.diffs import diff_in_words
from triage.reading.negation import affirmed, says
from triage.reading.passage import Passage
from triage.reading.set_aside import is_denied
from triage.reading.words import mentions_in

MOST_VALUES = 100
_NO_DIFF = (
    r"\bno (?:further |more )?(?:changes?|diff\w*|drift)|nothing to (?:do|change)|(?:empty|clean) plan"
    r"|plan is (?:empty|clean)"
)
_AFFIRMED = {
    Cue.RECURS: r"\b(?:always|every|each|perpetual\w*|perma\w*|keeps?|constant\w*|continu\w+|never|however often)\b",
    Cue.EMPTY_PLAN: rf"{_NO_DIFF}|up.to.date",
    Cue.UNKNOWN_VALUE: r"unknown|known (?:after|until)|computed",
}
# These only ever make a verdict more careful, or add a step that the run itself must bear out.
_MENTIONED = {
    Cue.STALE_VALUE: r"known after apply|\bstale\b|out.?of.?date|outdated|old value|re-?comput|unchanged"
    r"|(?:next|second|one) apply",
    Cue.FAILED_APPLY: r"\b(?:first|initial|previous|earlier|last|one|an) (?:\w+ ){0,2}(?:apply|run|install|rollout)`? "
    r"(?:\w+ ){0,2}(?:fail|time[sd]? ?out|g[ai]ves? up)"
    r"|\b(?:after|since) (?:\w+ ){0,3}(?:fail\w+|time[sd]?[ -]?out)\b",
    Cue.ARGUMENT_IS_SET: r"even though|although|despite|\b(?:both|already)\b"
    r"|\b(?:is|are|have|was|were|I|we) (?:set|specified)",
    Cue.INPUT_UNSET: r"\b(?:null|empty|unset|not (?:set|specified|defined)|only one|condition\w*)\b",
    Cue.OTHER_CONFIGURATION: r"\bworks\b|\bset it\b|(?<!\bno )\bchang|\bif (?:I|we|you)\b|\bwhen\b|tfvars",
    Cue.ABOUT_WORDING: r"mislead|confus|unclear|unhelpful|cryptic|wording|typo|message (?:is|was|should|does)"
    r"|\b(?:wrong|incorrect|better|clear\w*) (?:error|message)",
}
_OF_VARIABLES = re.compile(
    r"(?i)tfvars|-var\b|TF_VAR|\bvar\.|overrid|\b(?:variable|default|input|caller)s?\b"
    r"|\bpass(?:e[sd])? (?:\w+ ){0,3}in\b"
)
_CREATED_AGAIN = (
    r"(?i)\bre-?creat|\bcreat\w+ (?:\w+ ){0,3}(?:again|anew)\b|\b(?:wants|plans|tries|trying) to create\b"
    r"|\b(?:removed|dropped|disappears) from (?:the )?state\b"
)
_ANOTHER_CHANGE = r"(?i)\bin.place\b|\breplac|\bdestroy|\bforc|(?:\bnot|n['’]t|\bno) (?:\w+ ){0,2}re-?creat"
_A_DIFF = r"diff|drift|notic|detect|\bshow|offer|propos|updat|replac|re-?creat|restor|revert|\bback\b|remov|chang"
# How a sentence tells of each wrong plan, and how it wishes for the opposite without denying that.
_PLANS = {
    SymptomKind.FORCED_REPLACEMENT: (r"replac|re-?creat|regenerat|destroy|rebuil", rf"in.place|{_NO_DIFF}"),
    SymptomKind.PERPETUAL_DIFF: (r"\bdiff\b|drift|in.place", rf"{_NO_DIFF}|converg|idempotent"),
    SymptomKind.MISSING_DIFF: (_NO_DIFF, rf"^(?!.*(?:warn|error|output|message)).*?(?P<wish>{_A_DIFF})"),
}
_IS_NOT_TO_BE = re.compile(
    r"(?i)\w* (?:should|must)(?: not|n['’]t| never) (?:exist|happen|occur|appear|be (?:shown|detected|planned|needed))"
)
_APPROVAL = re.compile(
    r"(?i)\b(?:is|['’]s|are|was|seems?) (?:\w+ )?(?:correct|fine|expected|right|ok|okay|normal|intended|documented)\b"
    r"|\bas (?:expected|documented|intended|it should)|\b(?:correctly|rightly)\b|by design|no complaint"
    r"|not (?:the|my|our|a) (?:problem|issue|complaint|bug)"
)


def cues_in(prose: str, symptom: Symptom | None) -> list[Cue]:
    cues = [cue for cue, pattern in _AFFIRMED.items() if says(f"(?i){pattern}", prose)]
    cues += [cue for cue, pattern in _MENTIONED.items() if re.search(f"(?i){pattern}", prose)]
    if symptom and symptom.is_failure and re.search(f"(?i)final plan|{_AFFIRMED[Cue.UNKNOWN_VALUE]}", symptom.text):
        cues.append(Cue.UNKNOWN_VALUE)
    if re.search(_CREATED_AGAIN, prose) and not re.search(_ANOTHER_CHANGE, prose):
        cues.append(Cue.CREATED_AGAIN)
    return cues


def sets_variables_elsewhere(lines: list[Passage], configuration: str) -> bool:
    """Whether the reporter speaks of the configuration's variables, whose defaults may then not be what was run."""
    variables = set(re.findall(r'variable "(\w+)"', configuration))
    own = variables - set(re.findall(r"\b(\w+) *=", configuration))
    text = "\n".join(line.text for line in lines)
    bare = re.sub(r"\b\w+(?:\.\w+)+", "", text)  # a file or a resource often has a variable's name
    is_named = any(it.is_code and it.name in own for it in mentions_in(bare, longest=0))
    return bool(variables and (is_named or _OF_VARIABLES.search(text)))


def complaint_cues(symptom: Symptom, lines: list[Passage], unexplained: list[Passage], has_a_wish: bool) -> list[Cue]:
    """Whether the wrong plan is what the reporter complains of. A bug is what differs from what was expected.

    `has_a_wish` says that they pasted the plan that they wanted.
    """
    if symptom.kind not in _PLANS:
        return []
    tells, opposite = (re.compile(f"(?i){pattern}") for pattern in _PLANS[symptom.kind])
    is_marked = any(change.forced_by or change.differences for change in symptom.changes)
    wishes = [line.text for line in lines if line.role == "expected"]
    is_wanted, is_unwanted = False, has_a_wish
    for wish in wishes:
        if found := tells.search(wish):
            denied = is_denied(wish, found.start()) or bool(_IS_NOT_TO_BE.match(wish, found.end()))
            is_unwanted |= denied
            # A pasted plan says which resource is one too many.
            is_wanted |= not denied and not (is_marked and re.search(r"(?i)\bonly\b", wish))
        if found := opposite.search(wish):
            is_unwanted |= not is_denied(wish, found.start(found.lastgroup or 0))
    told = [line.text for line in lines if line.role != "expected" and not line.fenced]
    beside = (pair for pair in zip(["", *told], told, strict=False) if tells.search(" ".join(pair)))
    is_approved = any(says(_APPROVAL, sentence) for _, sentence in beside)
    if is_approved or (is_wanted and not (is_unwanted and symptom.kind == SymptomKind.PERPETUAL_DIFF)):
        return [Cue.PLAN_IS_RIGHT]
    if is_unwanted or (is_marked and (not wishes or diff_in_words(lines[0].text) == symptom.kind)):
        return []
    is_unclear = any(line.role in ("title", "actual", "expected", "description") for line in unexplained)
    return [Cue.UNCLEAR_COMPLAINT] if is_unclear else []


def values_said(prose: str, configuration: str, symptom: Symptom | None) -> tuple[tuple[str, str], ...]:
    """Names of the configuration that are said to be null or empty, and numbers beside a refused argument's name."""
    names, said = set(re.findall(r"\w+", configuration)), list[tuple[str, str]]()
    remarks = (line for line in configuration[:20_000].split("\n") if "#" in line)
    text = "\n".join([prose, symptom.text[:5000] if symptom else "", *remarks])
    for found in affirmed(r"(?i)\b(?:null|empty|unset|omitted)\b|(?:\bnot|n['’]t) set\b", text):
        before = re.split(r"[.\n]", text[max(0, found.start() - 80) : found.start()])[-1]
        after = re.split(r"[.\n]", text[found.end() : found.end() + 40])[0]
        value = "empty" if found[0].lower() == "empty" else "null"
        said += [(name, value) for name in re.findall(r"\w+", f"{before} {after}") if name in names]
    for refusal in filter(None, map(refusal_in, symptom.errors if symptom else ())):
        nearby = " ".join(re.findall(rf"{refusal.path[-1]}([^\n]{{0,80}})", prose))
        said += [(refusal.path[-1], it) for it in re.findall(r"(?<![\w.])\d{1,18}(?!\w|\.\d| ?[KMGT]i?B)", nearby)]
    wrong = (it.attribute.rpartition(".")[2] for it in (symptom.values if symptom else ()))
    said += [(name, "null") for name in wrong if name not in names and _is_left_out(name, prose)]
    return tuple(dict.fromkeys(said))[:MOST_VALUES]


def _is_left_out(name: str, prose: str) -> bool:
    """Whether the reporter says that they left this argument out."""
    own = rf"`?{re.escape(name)}\b`?"
    before = r"(?:\b(?:leav\w+ out|left out|omit\w*)|(?:^|[.,] )\W*(?:with no|without)) (?:the |an? )?"
    after = r" (?:is|was) (?:not (?:set|specified|given|configured)|omitted|left out|unset)\b"
    return says(rf"(?im){before}{own}|\b(?:when|if) (?:the )?{own}{after}", prose)


def failing_commands(prose: str, symptom: Symptom | None, history: tuple[Event, ...]) -> tuple[Action, ...]:
    kinds = {event.kind for event in history}
    if "destroy" in kinds or re.search(r"(?i)\bdestroy", prose.partition("\n")[0]):
        return ("destroy",)  # an apply before it only made the resource
    told = {symptom and symptom.stage, *re.findall(r"\b(?:plan|apply)\b", prose.lower())[-1:], *kinds}
    actions: tuple[Action, ...] = ("validate", "plan", "apply", "import")
    return tuple(action for action in actions if action in told)
