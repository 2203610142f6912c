"""Which one thing the thread says goes wrong. Threads also quote errors that are not it."""

import re
from dataclasses import replace
from itertools import islice

from reproductions.engine.model.claim import Stage, Symptom, SymptomKind
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.scenario import Action
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.console_errors import errors_in, panic_in
from triage.reading import hangs, values
from triage.reading.diffs import PHRASES, diff_hinted, diff_in_plan, diff_in_words, diff_of, only_creates
from triage.reading.negation import affirmed, says
from triage.reading.passage import Found, Passage, find
from triage.reading.purposes import WORKAROUND
from triage.reading.quotes import (
    SIDE_EFFECT,
    WANTED,
    errors_in_place_of_a_log,
    errors_logged,
    errors_titled,
    errors_told,
    inconsistency_told,
)
from triage.reading.snippets import Kind, Snippet
from triage.reading.thread import Thread

_TOLD_ROLES = ["actual", "error", "description", "question"]
_ERROR_ROLES = [
    "actual",
    "error",
    "log",
    "description",
    "question",
    "steps",
    "configuration",
    "versions",
    "resources",
    "request",
]
_PLACES = PHRASES | {SymptomKind.HANG: rf"{hangs.HANG}|Still \w+ing", SymptomKind.WRONG_VALUE: values.COMPLAINT}
_POINTS_AT_ERROR = re.compile(
    r"(?i)(?<!no )(?<!without )(?<!without an )error|fail|reject|refus|invalid|complain|says|stops|\bsee\b|above|below"
    r"|following|can(?:no|['’])t|won['’]t|(?:not|n['’]t) (?:accept|recogni[sz]e)(?! \w* ?(?:change|diff|drift))"
)
# An outcome that is only what an error leaves behind.
_UNDONE = re.compile(
    r"(?i)(?:\bnot|n['’]t) (?:be |get |being )?(?:created?|complete|succeed|provisioned|deployed)\b"
    r"(?! (?:with|as|in)\b)|\bunable to (?!detect|see)|\btime[sd] out"
)
_FAILS = re.compile(r"(?i)\b(?:errors?|fail\w*|reject\w*|refus\w*|invalid|says|complains|unable to)\b")
_NO_ERROR = re.compile(r"(?i)(?:\bnot|n['’]t) (?:\w+ ){0,3}errors?\b|\b(?:no|without(?: an| any)?) errors?\b")
CRASH = re.compile(
    r"Plugin did not respond|plugin crashed|Request cancelled|transport is closing$|^Plugin error"
    r"|^The terraform-provider-\S+ plugin$"
)
_CRASHES = re.compile(
    r"(?i)(?:^|\b(?:provider|plugin|terraform|tofu|plan|apply|destroy)`? (?:\w+ )?)"
    r"(?:crash|panick?)(?:e?s|ed|ing)\b(?! with)"
)
_CRASH_LOG = re.compile(r"(?i)(?<!no )\bcrash[ .]log\b")
_INCONSISTENT = re.compile(
    r"(?i)inconsistent (?:result|final plan)|produced an unexpected new value|invalid new value for"
    r"|was present, but now absent"
)
_HISTORY = re.compile(
    r"(?i)\bimport(?:ed|ing)?\b|\bupgrad|\bexisting\b|already exist|\bstate\b|\bagain\b|\btwice\b"
    r"|second (?:apply|plan|run)|apply.{0,200}\b(?:chang|updat|edit|modif|remov|add|plan)"
)


def symptom_of(thread: Thread, snippets: list[Snippet], prose: list[Passage]) -> tuple[Symptom | None, Symptom | None]:
    """The opening post's symptom, and the whole thread's. The prose is the opening post's."""
    opening = [snippet for snippet in snippets if snippet.post <= 0]
    title = thread.title[:1000]
    own = found = _stated(title, opening, prose)
    if not found or not (found.errors or found.panic):
        found = _from_comments(found, snippets, thread, any(it.role == "actual" for it in prose)) or found
    if not found:
        return None, None
    if found.kind == SymptomKind.ERROR and not found.errors:
        found = replace(found, errors=errors_titled(title))
    commands = [snippet for snippet in opening if snippet.kind == Kind.OTHER]
    story = " ".join(one_line(it.text) for it in [*prose, *commands] if it.role in ("steps", "actual"))[:20_000]
    shown = "\n".join(snippet.text for snippet in opening if snippet.kind in (Kind.ERROR, Kind.PANIC))
    needs_history = bool(_HISTORY.search(f"{title} {story}") or re.search(r"ReadResource|UpgradeResource", shown))
    stage = _stage(shown, story)
    if found.kind == SymptomKind.HANG and (command := command_that_hangs(title, opening, prose)):
        stage = command if command in ("validate", "plan") else "apply"
    return own, replace(found, errors=tuple(map(_placed, found.errors)), stage=stage, needs_history=needs_history)


def command_that_hangs(title: str, snippets: list[Snippet], prose: list[Passage]) -> Action | None:
    return hangs.hanging_command(
        _outcome(snippets, prose), [title, *(it.text for it in prose if it.role in _TOLD_ROLES)]
    )


def _outcome(snippets: list[Snippet], prose: list[Passage]) -> str:
    """All that may hold what Terraform printed, fenced or not."""
    pieces = [it for it in (*snippets, *prose) if it.post == 0 and it.role in (*_TOLD_ROLES, "log")]
    return "\n".join(it.text for it in sorted(pieces, key=lambda it: it.line))


def _placed(error: Diagnostic) -> Diagnostic:
    """Gives an inconsistent result its resource, which Terraform names only inside the message."""
    return replace(error, resource=found.resource) if (found := inconsistency_in(error)) else error


def place_of(symptom: Symptom | None, title: Passage, passages: list[Passage]) -> list[Found]:
    if not symptom:
        return []
    quoted = symptom.panic.message if symptom.panic else symptom.errors[0].summary if symptom.errors else ""
    quoted = symptom.values[0].attribute.rpartition(".")[2] if symptom.values else quoted
    pattern = re.escape(quoted.partition("\n")[0][:40]) or _PLACES.get(symptom.kind, "error|fail|crash|panic")
    found = next(find(f"(?i)({pattern})", [*(it for it in passages if it.role != "expected"), title]), None)
    return [replace(found, value=symptom.kind.value)] if found else []


def what_happened(snippets: list[Snippet], prose: list[Passage]) -> tuple[list[Snippet], list[Passage]]:
    """Those of the opening post that are not about what was wanted, or met on the way around the problem."""
    shown = (it for it in snippets if it.role in _ERROR_ROLES and not _is_for_contrast(it, _actual(prose)))
    told = (it for it in prose if it.role in (*_TOLD_ROLES, "log"))
    return [it for it in shown if not _is_side_effect(it)], list(map(_without_workarounds, told))


def says_it_fails(prose: list[Passage]) -> bool:
    return says(r"(?i)\bfails\b|\bfailed\b", _actual(prose))


def _actual(prose: list[Passage]) -> str:
    return " ".join(passage.text for passage in prose if passage.role == "actual")[:20_000]


def _stated(title: str, snippets: list[Snippet], prose: list[Passage]) -> Symptom | None:
    actual = _actual(prose)
    # Whoever wishes for no error had one, whatever else they say of the outcome.
    beside = "" if any(_NO_ERROR.search(it.text[:2000]) for it in prose if it.role == "expected") else actual
    evidence = sorted(
        (snippet for snippet in snippets if snippet.role in _ERROR_ROLES and not _is_for_contrast(snippet, beside)),
        key=lambda snippet: (_is_side_effect(snippet), _ERROR_ROLES.index(snippet.role)),
    )
    prose = [_without_workarounds(passage) for passage in prose]
    outcome = [passage for passage in prose if passage.role in _TOLD_ROLES]
    told = [passage.text for passage in outcome]
    is_inconsistent = _INCONSISTENT.search(" ".join([title, *told]))
    if (crash := _crash(title, evidence, actual)) and (crash.panic or not is_inconsistent):
        return crash
    plans = [snippet.text for snippet in evidence if snippet.kind == Kind.PLAN]
    diff = diff_of(title, plans, told, " ".join(passage.text for passage in prose if passage.role == "expected"))
    first = next((snippet for snippet in evidence if snippet.kind == Kind.ERROR), None)
    if first and not (diff and _is_beside_a_diff(first, title, evidence)):
        return _with_its_detail(_of_errors(first, evidence), [*(it.text for it in evidence), *told])
    bare = [snippet.text for snippet in evidence if snippet.kind in (Kind.OTHER, Kind.LOG)]
    errors = errors_told(title, evidence, outcome)
    if is_inconsistent or any(map(_INCONSISTENT.search, bare)):
        quoted = tuple(filter(inconsistency_in, errors)) or inconsistency_told([*bare, *told, title])
        return Symptom(SymptomKind.INCONSISTENT_RESULT, quoted)
    is_planned = not all(map(only_creates, plans))
    if not (errors or is_planned) and _hangs(title, told, _outcome(evidence, prose)):
        return Symptom(SymptomKind.HANG)
    fails = bool(errors and _FAILS.search(" ".join(told)))
    if not _names_an_error(title):
        wrong = None if is_planned or fails else values.wrong_values(title, prose, snippets)
        is_titled = values.complains_of_a_value(title) or bool(wrong and not diff_in_words(title))
        if wrong is not None and (is_titled or not (diff or errors)):
            return Symptom(SymptomKind.WRONG_VALUE, values=wrong)
        if diff and (is_planned or not fails):
            return Symptom(diff)
    is_said_to_fail = _FAILS.search(" ".join([title, *told]))
    if errors := errors or errors_logged(evidence) or (errors_in_place_of_a_log(evidence) if is_said_to_fail else ()):
        return Symptom(SymptomKind.ERROR, errors)
    asides = [it for it in snippets if (it.role, it.kind) == ("aside", Kind.ERROR) and not _is_side_effect(it)]
    if asides and (_FAILS.search(actual) or _UNDONE.search(actual)) and not _is_for_contrast(asides[0], actual):
        return _of_errors(asides[0], [])
    has_an_outcome = len(actual.split()) > 3
    misplaced = _never_wished(snippets) if not has_an_outcome or _FAILS.search(actual) else None
    return misplaced or _from_words_alone(" ".join([title, *told]), prose, has_an_outcome)


def _never_wished(snippets: list[Snippet]) -> Symptom | None:
    """Returns a panic or an inconsistent result under "Expected Behavior". Any other error there may be wanted."""
    shown = [it for it in snippets if it.role == "expected" and not _is_side_effect(it)]
    if crash := _crash("", shown):
        return crash
    broken = (it for it in shown if it.kind == Kind.ERROR and any(map(inconsistency_in, errors_in(it.text))))
    return next((_of_errors(it, []) for it in broken), None)


def _with_its_detail(symptom: Symptom, texts: list[str]) -> Symptom:
    """Replaces a shortened inconsistency with a whole copy from elsewhere in the post."""
    if symptom.kind != SymptomKind.INCONSISTENT_RESULT or any(map(inconsistency_in, symptom.errors)):
        return symptom
    titles = {error.summary for error in symptom.errors}
    whole = tuple(it for text in texts for it in errors_in(text) if it.summary in titles and inconsistency_in(it))
    return replace(symptom, errors=whole[:20] or inconsistency_told(texts) or symptom.errors)


def _without_workarounds(passage: Passage) -> Passage:
    """Drops what is said of a workaround, to the end of its paragraph."""
    paragraphs = []
    for paragraph in passage.text[:20_000].split("\n\n"):
        found = next(
            (it for it in affirmed(WORKAROUND, paragraph) if not paragraph.endswith("no ", 0, it.start())), None
        )
        paragraphs.append(paragraph[: paragraph.rfind(". ", 0, found.start()) + 1] if found else paragraph)
    return replace(passage, text="\n\n".join(paragraphs))


def _hangs(title: str, told: list[str], output: str) -> bool:
    if hangs.tells_of_a_hang(title):
        return True
    return not diff_in_words(title) and (hangs.shows_a_wait(output) or any(map(hangs.tells_of_a_hang, told)))


def _from_words_alone(told: str, prose: list[Passage], has_an_outcome: bool) -> Symptom | None:
    """Returns the symptom that only words tell of, even under the wrong heading."""
    if _FAILS.search(told):
        return Symptom(SymptomKind.ERROR)
    if says(_CRASH_LOG, " ".join(it.text[:2000] for it in prose[:50] if it.role in ("actual", "error"))):
        return Symptom(SymptomKind.CRASH)
    if hinted := diff_hinted(told):
        return Symptom(hinted)
    aside = ("references", "workaround", *(["aside"] if has_an_outcome else []))
    elsewhere = (passage.text for passage in prose[:50] if passage.role not in aside)
    return next((Symptom(kind) for kind in map(diff_in_words, elsewhere) if kind), None)


def _is_for_contrast(snippet: Snippet, actual: str) -> bool:
    """Whether it is an error that the reporter wants, or one from elsewhere when the outcome is no error."""
    if snippet.kind not in (Kind.ERROR, Kind.OTHER):
        return False
    tells_another_outcome = len(actual.split()) > 3 and not (_POINTS_AT_ERROR.search(actual) or _UNDONE.search(actual))
    is_elsewhere = snippet.role not in ("actual", "error", "log") or _is_side_effect(snippet)
    return bool(WANTED.search(re.split(r"[.!] ", snippet.lead)[-1])) or (tells_another_outcome and is_elsewhere)


def _names_an_error(title: str) -> bool:
    return bool(re.search(r"(?i)\berror|\bfail(?!s? to (?:detect|notice))", title))


def _is_side_effect(snippet: Snippet) -> bool:
    """Whether the reporter met this error while trying to get around the real problem."""
    return bool(SIDE_EFFECT.search(snippet.lead or snippet.text.partition("Error:")[0][-200:]))


def _is_beside_a_diff(error: Snippet, title: str, evidence: list[Snippet]) -> bool:
    has_a_plan = any(it.kind == Kind.PLAN for it in evidence)
    titled = (
        error.role not in ("actual", *([] if has_a_plan else ["error"]))
        and diff_in_words(title) not in (None, SymptomKind.MISSING_DIFF)
        and not _names_an_error(title)
    )
    earlier = (it for it in evidence[: evidence.index(error)] if it.kind == Kind.PLAN)
    plan_first = any(diff_in_plan(it.text) != SymptomKind.PERPETUAL_DIFF for it in earlier) and not _names_an_error(
        title
    )
    return bool(titled or plan_first or _is_side_effect(error))


def _crash(title: str, evidence: list[Snippet], actual: str = "") -> Symptom | None:
    panics = [panic for text in [*(it.text for it in evidence), title] if (panic := panic_in(text))]
    if panics:
        return Symptom(SymptomKind.CRASH, panic=max(panics, key=lambda panic: bool(panic.frames)))
    errors = [error for it in evidence if it.kind == Kind.ERROR for error in errors_in(it.text)]
    crashed = any(CRASH.search(error.summary) for error in errors)
    # "Crash" is also what people call an ordinary error.
    is_said = re.search(r"(?i)crash|panic", title) or says(_CRASHES, actual)
    return Symptom(SymptomKind.CRASH) if crashed or (is_said and not errors) else None


def _of_errors(first: Snippet, evidence: list[Snippet]) -> Symptom:
    """The first snippet's errors. Where one is pasted twice, the fuller copy is used."""
    elsewhere = [error for it in evidence if it.kind == Kind.ERROR and it is not first for error in errors_in(it.text)]
    errors = []
    for error in errors_in(first.text)[:20]:
        fuller = (it for it in elsewhere if one_line(error.message) in one_line(it.message) and not error.resource)
        errors.append(next(fuller, error))
    inconsistent = any(_INCONSISTENT.search(error.message) for error in errors)
    return Symptom(SymptomKind.INCONSISTENT_RESULT if inconsistent else SymptomKind.ERROR, tuple(errors))


def _from_comments(
    found: Symptom | None, snippets: list[Snippet], thread: Thread, tells_outcome: bool
) -> Symptom | None:
    """Returns someone else's error, if the opening post tells of no outcome and names that resource."""
    opening = thread.posts[0]
    shown = (it for it in snippets if it.post > 0 and it.kind in (Kind.ERROR, Kind.PANIC))
    for snippet in islice((it for it in shown if not _is_side_effect(it) and not _is_for_contrast(it, "")), 20):
        symptom = _crash("", [snippet]) or _of_errors(snippet, [])
        if thread.posts[snippet.post].author == opening.author:
            if found is None or found.kind in (symptom.kind, SymptomKind.ERROR):
                return symptom
        elif found is None and not tells_outcome:
            types = [error.resource.rpartition(".")[2] for error in symptom.errors if error.resource]
            if all(name in thread.title or name in opening.body for name in types):
                return symptom
    return None


def _stage(output: str, story: str) -> Stage | None:
    if re.search(r"ApplyResourceChange|: (?:Creating|Modifying|Destroying)\.\.\.", output):
        return "apply"
    if "PlanResourceChange" in output:
        return "plan"
    stages: tuple[Stage, ...] = ("apply", "plan", "validate")
    return next((stage for stage in stages if re.search(rf"(?i)\b{stage}\b", story)), None)
