"""Tells the three kinds of wrong plan apart, from the reporter's words and from the plans that they paste."""

import re

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.terraform.console_plans import changes_in
from triage.reading.negation import says

PHRASES = {
    SymptomKind.PERPETUAL_DIFF: r"perpetual|perma(?:nent )?.?(?:diff|drift)|idempoten|never converg"
    r"|(?:every|each|subsequent) (?:single |\w+ )?(?:plan|run|appl|time|build|deploy)|comes back"
    r"|(?:always|keeps?|constant\w*|continu\w+)\b(?:(?!without)[^.\n]){0,30}?\b(?:show|detect|want|try|tries|updat|diff|drift|chang)"
    r"|(?:spurious|phantom|unnecessary|unexpected|false) (?:\w+ )?(?:diff|drift|chang|updat)"
    r"|wants to (?:update|modify|change)|changes? (?:is |are )?(?:detected|shown|planned) (?:when|even|although)",
    SymptomKind.FORCED_REPLACEMENT: r"forc\w+[ -](?:a |the )?(?:\w+ )?(?:replace|new resource|re-?creat)"
    r"|must be replaced|\bre-?creat(?:es|ed|ion|ing)|created (?:again|anew)|(?:is|are|gets?|being) replaced"
    r"|be replaced(?! with| by)"
    r"|\breplaces\b|(?:causes?|triggers?) (?:\w+ ){0,2}replace"
    r"|(?:wants|tries|trying) to (?:replace|re-?create|destroy)|destroy\w* and (?:re-?)?creat",
    SymptomKind.MISSING_DIFF: r"\bno (?:changes?|diff)\b"
    r"(?! (?:\w+ ){0,2}(?:made|necessary|needed|expected|to the|in the))"
    r"|without (?:a|any) (?:diff|change in the plan)|nothing to (?:do|change)\b(?! with)"
    r"|empty plan|unchanged in the plan|goes unnoticed"
    r"|\b(?:is|are|silently) ignored|has no effect|does nothing"
    r"|(?:not|n['’]t) (?:be )?(?:detect|track|pick(?:ed)? up|notice|recogni[sz]e|remove|delete|unset"
    r"|(?:cause|show|trigger|produce|force) (?:an? |any )?(?:diff|change|update|replace))",
}
# What the reporter expected tells what happened, when nothing else does.
_EXPECTED = {
    SymptomKind.PERPETUAL_DIFF: r"\bno (?:changes?|diff)|(?:empty|clean) plan|nothing to do",
    SymptomKind.FORCED_REPLACEMENT: r"in.place",
    SymptomKind.MISSING_DIFF: r"(?:show|detect)\w* (?:a |the )?(?:diff|drift|change)",
}
# Words that also have other uses, so they count only when nothing else tells what goes wrong.
_HINTS = {
    SymptomKind.FORCED_REPLACEMENT: r"(?:delet|destroy|remov)\w* and (?:then )?(?:re-?\w+|creat|add)|\breplacement\b"
    r"|\b(?:will|plans to|going to) (?:replace|re-?create)\b",
    SymptomKind.PERPETUAL_DIFF: r"flip.?flop|\bflap|\btoggl|\balternat(?:es|ing)|\boscillat|back and forth|\bdrift"
    r"|\b(?:next|second|2nd|following|every other|each other) (?:terraform )?(?:plan|run|appl)"
    r"|\bplan\W? (?:\w+ ){0,2}(?:shows?|reports?|wants|proposes|lists) (?:\w+ ){0,4}(?:diff|chang|updat|remov|add)"
    r"|updated? in.place|plan is (?:never|not) (?:clean|empty)"
    r"|(?:\b(?:wants|plans|tries|trying) to create|\bto be created)\b[^.\n]{0,80}\balready\b"
    r"|\b(?:detects|shows|reports|there is) (?:an? )?(?:diff(?:erence)?|change)s?\b|in.place update|never settles"
    r"|\bkeeps (?:re-?\w+|modify|add|remov|sett)ing",
    SymptomKind.MISSING_DIFF: r"\bnothing (?:happen|(?:is|was|gets) (?:updated|changed))"
    r"|(?:\bnot|n['’]t|\bnever) (?:(?:get|getting|being|been) )?(?:updated?|updating|applied|take effect|reflected)\b",
}
_IGNORED = re.compile(r"(?i)ignored|no effect|does nothing|(?:not|n['’]t) (?:be )?(?:remove|delete|unset)")
_ANY_PHRASE = re.compile(
    rf"(?i)\b(?:{PHRASES[SymptomKind.MISSING_DIFF]}|(?:an? )?(?:updated? )?in.place(?: update)?|comes back"
    r"|no (?:changes?|diff)|nothing (?:has )?changed|(?:wants|tries) to (?:update|modify|change))\w*"
)


def diff_in_words(text: str) -> SymptomKind | None:
    return next((kind for kind, pattern in PHRASES.items() if says(f"(?i){pattern}", text[:20_000])), None)


def diff_hinted(text: str) -> SymptomKind | None:
    return next((kind for kind, pattern in _HINTS.items() if says(f"(?i){pattern}", text[:20_000])), None)


def only_creates(plan: str) -> bool:
    """Whether the plan only creates. Such a plan is often pasted just to show what was applied."""
    changes = changes_in(plan)
    return bool(changes) and all(change.action == "create" for change in changes)


def without_symptoms(text: str) -> str:
    """The text without the phrases that tell of a wrong plan, or of one that was wanted."""
    return _ANY_PHRASE.sub(" ", text)


def diff_in_plan(plan: str) -> SymptomKind:
    if re.search(r"forces (?:replacement|new resource)|must be replaced", plan):
        return SymptomKind.FORCED_REPLACEMENT
    is_empty = re.search(r"(?m)^No changes\. ", plan) and not re.search(r"(?m)^ {0,80}[-+~] ", plan)
    return SymptomKind.MISSING_DIFF if is_empty else SymptomKind.PERPETUAL_DIFF


def diff_of(title: str, plans: list[str], told: list[str], expected: str) -> SymptomKind | None:
    """Returns the kind of wrong plan. The title counts first, then a pasted plan, then the other words."""
    in_plan = diff_in_plan(plans[0]) if plans else None
    marked = {name for plan in plans[:1] for it in changes_in(plan) for each in it.differences for name in each.path}
    if (
        _IGNORED.search(title)
        and in_plan == SymptomKind.PERPETUAL_DIFF
        and not only_creates(plans[0])
        and marked & set(re.findall(r"\w+", title))
    ):
        return in_plan  # it is the apply that ignores the argument, so the plan has it each time
    wished = (kind for kind, pattern in _EXPECTED.items() if re.search(f"(?i){pattern}", expected[:2000]))
    return diff_in_words(title) or in_plan or next(filter(None, map(diff_in_words, told)), None) or next(wished, None)
