"""Which one thing the thread says goes wrong. Threads also quote errors that are not it."""

import re
from dataclasses import replace
from itertools import islice

from reproductions.engine.model.claim import Stage, Symptom, SymptomKind
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.console_errors import errors_in, panic_in
from reproductions.engine.terraform.messages import is_about_presence, refusal_in
from triage.reading.diffs import PHRASES, diff_in_plan, diff_in_words, diff_of
from triage.reading.passage import Found, Passage, find
from triage.reading.snippets import Kind, Snippet
from triage.reading.thread import Thread

_ERROR_ROLES = ["actual", "error", "log", "description", "steps", "configuration", "versions", "resources", "request"]
_SIDE_EFFECT = re.compile(
    r"(?i)work.?around|instead(?! of)|also tried|tried (?:to )?(?:add|remov|sett?|us|chang|pass|omit)"
    r"|\bif (?:I|we|you) (?:then )?(?:remove|add|drop|take|leave|omit|comment|try|change)|^(?:and )?without"
)
_WANTED = re.compile(
    r"(?i)\b(?:I|we)(?:'d| would)? expect|\bshould (?:stop|fail|give|say|get|be re)|\b(?:correctly|rightly)\b"
)
_POINTS_AT_ERROR = re.compile(
    r"(?i)(?<!no )(?<!without )(?<!without an )error|fail|reject|refus|invalid|complain|says|stops|\bsee\b|above|below"
    r"|following|can(?:no|')t|won't"
)
CRASH = re.compile(r"Plugin did not respond|plugin crashed|Request cancelled|transport is closing$|^Plugin error")
_INCONSISTENT = re.compile(
    r"(?i)inconsistent (?:result|final plan)|produced an unexpected new value|was present, but now absent"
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
    commands = [snippet for snippet in opening if snippet.kind == Kind.OTHER]
    story = " ".join(one_line(it.text) for it in [*prose, *commands] if it.role in ("steps", "actual"))[:20_000]
    shown = "\n".join(snippet.text for snippet in opening if snippet.kind in (Kind.ERROR, Kind.PANIC))
    needs_history = bool(_HISTORY.search(f"{title} {story}") or re.search(r"ReadResource|UpgradeResource", shown))
    return own, replace(found, stage=_stage(shown, story), needs_history=needs_history)


def place_of(symptom: Symptom | None, title: Passage, passages: list[Passage]) -> list[Found]:
    if not symptom:
        return []
    quoted = symptom.panic.message if symptom.panic else symptom.errors[0].summary if symptom.errors else ""
    pattern = re.escape(quoted.partition("\n")[0][:40]) or PHRASES.get(symptom.kind, "error|fail|crash|panic")
    found = next(find(f"(?i)({pattern})", [*(it for it in passages if it.role != "expected"), title]), None)
    return [replace(found, value=symptom.kind.value)] if found else []


def _stated(title: str, snippets: list[Snippet], prose: list[Passage]) -> Symptom | None:
    actual = " ".join(passage.text for passage in prose if passage.role == "actual")[:20_000]
    evidence = sorted(
        (snippet for snippet in snippets if snippet.role in _ERROR_ROLES and not _is_for_contrast(snippet, actual)),
        key=lambda snippet: (_is_side_effect(snippet), _ERROR_ROLES.index(snippet.role)),
    )
    told = [passage.text for passage in prose if passage.role in ("actual", "description", "error")]
    is_inconsistent = _INCONSISTENT.search(" ".join([title, *told]))
    if (crash := _crash(title, evidence)) and (crash.panic or not is_inconsistent):
        return crash
    plans = [snippet.text for snippet in evidence if snippet.kind == Kind.PLAN]
    diff = diff_of(title, plans, told, " ".join(passage.text for passage in prose if passage.role == "expected"))
    first = next((snippet for snippet in evidence if snippet.kind == Kind.ERROR), None)
    if first and not (diff and _is_beside_a_diff(first, title, evidence)):
        return _of_errors(first, evidence)
    bare = [snippet.text for snippet in evidence if snippet.kind in (Kind.OTHER, Kind.LOG)]
    if is_inconsistent or any(map(_INCONSISTENT.search, bare)):
        return Symptom(SymptomKind.INCONSISTENT_RESULT)
    errors = next(filter(None, map(_bare_errors, [*bare, *told, title])), ())
    if diff and not _names_an_error(title) and (plans or not errors):
        return Symptom(diff)
    if errors:
        return Symptom(SymptomKind.ERROR, errors)
    shown = [it.text for it in evidence if it.kind == Kind.OTHER and it.role in ("actual", "error")]
    if message := next((text for text in shown if _is_bare_message(text)), None):
        return Symptom(SymptomKind.ERROR, (Diagnostic(message.strip()),))
    return _from_words_alone(" ".join([title, *told]), prose)


def _from_words_alone(told: str, prose: list[Passage]) -> Symptom | None:
    """People also write what happened under the wrong heading."""
    if re.search(r"(?i)\b(?:errors?|fail\w*|reject\w*|refus\w*|invalid|says|complains|unable to)\b", told):
        return Symptom(SymptomKind.ERROR)
    elsewhere = (passage.text for passage in prose[:50] if passage.role not in ("references", "workaround"))
    return next((Symptom(kind) for kind in map(diff_in_words, elsewhere) if kind), None)


def _is_for_contrast(snippet: Snippet, actual: str) -> bool:
    """An error that the reporter wants to see, or one from elsewhere in a report whose outcome is not an error."""
    if snippet.kind not in (Kind.ERROR, Kind.OTHER):
        return False
    tells_another_outcome = len(actual.split()) > 3 and not _POINTS_AT_ERROR.search(actual)
    is_elsewhere = snippet.role not in ("actual", "error", "log") or _is_side_effect(snippet)
    return bool(_WANTED.search(re.split(r"[.!] ", snippet.lead)[-1])) or (tells_another_outcome and is_elsewhere)


def _names_an_error(title: str) -> bool:
    return bool(re.search(r"(?i)\berror|\bfail(?!s? to (?:detect|notice))", title))


def _is_bare_message(text: str) -> bool:
    return text.count("\n") < 3 and len(text.split()) >= 5 and not re.match(r"\s*(?:[$>{]|terraform |tofu )", text)


def _is_side_effect(snippet: Snippet) -> bool:
    """An error that the reporter met while trying to get around the real problem."""
    return bool(_SIDE_EFFECT.search(snippet.lead or snippet.text.partition("Error:")[0][-200:]))


def _is_beside_a_diff(error: Snippet, title: str, evidence: list[Snippet]) -> bool:
    titled = (
        error.role != "actual"
        and diff_in_words(title) not in (None, SymptomKind.MISSING_DIFF)
        and not _names_an_error(title)
    )
    earlier = (it for it in evidence[: evidence.index(error)] if it.kind == Kind.PLAN)
    plan_first = any(diff_in_plan(it.text) != SymptomKind.PERPETUAL_DIFF for it in earlier) and not _names_an_error(
        title
    )
    return bool(titled or plan_first or _is_side_effect(error))


def _crash(title: str, evidence: list[Snippet]) -> Symptom | None:
    panics = [panic for text in [*(it.text for it in evidence), title] if (panic := panic_in(text))]
    if panics:
        return Symptom(SymptomKind.CRASH, panic=max(panics, key=lambda panic: bool(panic.frames)))
    errors = [error for it in evidence if it.kind == Kind.ERROR for error in errors_in(it.text)]
    crashed = any(CRASH.search(error.summary) for error in errors)
    # "Crash" is also what people call an ordinary error.
    return Symptom(SymptomKind.CRASH) if crashed or (not errors and re.search(r"(?i)crash|panic", title)) else None


def _of_errors(first: Snippet, evidence: list[Snippet]) -> Symptom:
    """The first snippet's errors. Where one is pasted twice, the fuller copy is used."""
    elsewhere = [error for it in evidence if it.kind == Kind.ERROR and it is not first for error in errors_in(it.text)]
    errors = []
    for error in errors_in(first.text)[:20]:
        fuller = (it for it in elsewhere if one_line(error.message) in one_line(it.message) and not error.resource)
        errors.append(next(fuller, error))
    inconsistent = any(_INCONSISTENT.search(error.message) for error in errors)
    return Symptom(SymptomKind.INCONSISTENT_RESULT if inconsistent else SymptomKind.ERROR, tuple(errors))


def _bare_errors(text: str) -> tuple[Diagnostic, ...]:
    """A validator's message that is quoted without "Error:"."""
    text = text[:20_000]
    quotes = [*re.findall(r"`([^`\n]{20,})`", text), *re.findall(r'["“]([^"“”\n]{20,})["”]', text), *text.split("\n")]
    errors = (Diagnostic(quote.strip("│ ")) for quote in quotes)
    return tuple(error for error in errors if refusal_in(error) or is_about_presence(error))[:1]


def _from_comments(
    found: Symptom | None, snippets: list[Snippet], thread: Thread, tells_outcome: bool
) -> Symptom | None:
    """Someone else's error stands for a thread only if it tells of no outcome, and names the resource."""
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
