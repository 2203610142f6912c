"""Tells the three kinds of wrong plan apart, from the reporter's words and from the plans that they paste."""

import re

from reproductions.engine.model.claim import SymptomKind
from triage.reading.negation import says

PHRASES = {
    SymptomKind.PERPETUAL_DIFF: r"perpetual|perma(?:nent )?.?(?:diff|drift)|idempoten|never converg"
    r"|(?:every|each|subsequent) (?:single |\w+ )?(?:plan|run|appl|time)|comes back"
    r"|(?:always|keeps?|constant\w*|continu\w+)\b(?:(?!without)[^.\n]){0,30}?\b(?:show|detect|want|try|tries|updat|diff|drift|chang)"
    r"|(?:spurious|phantom|unnecessary|unexpected|false) (?:\w+ )?(?:diff|drift|chang|updat)"
    r"|wants to (?:update|modify|change)|changes? (?:is |are )?(?:detected|shown|planned) (?:when|even|although)",
    SymptomKind.FORCED_REPLACEMENT: r"forc\w+[ -](?:a |the )?(?:\w+ )?(?:replace|new resource|re-?creat)"
    r"|must be replaced|\bre-?creat(?:es|ed|ion|ing)|created (?:again|anew)|(?:is|are|gets?|be|being) replaced"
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
_ANY_PHRASE = re.compile(
    rf"(?i)\b(?:{PHRASES[SymptomKind.MISSING_DIFF]}|(?:an? )?(?:updated? )?in.place(?: update)?|comes back"
    r"|no (?:changes?|diff)|nothing (?:has )?changed|(?:wants|tries) to (?:update|modify|change))\w*"
)


def diff_in_words(text: str) -> SymptomKind | None:
    return next((kind for kind, pattern in PHRASES.items() if says(f"(?i){pattern}", text[:20_000])), None)


def without_symptoms(text: str) -> str:
    """The text without the phrases that tell of a wrong plan, or of one that was wanted."""
    return _ANY_PHRASE.sub(" ", text)


def diff_in_plan(plan: str) -> SymptomKind:
    if re.search(r"forces (?:replacement|new resource)|must be replaced", plan):
        return SymptomKind.FORCED_REPLACEMENT
    is_empty = re.search(r"(?m)^No changes\. ", plan) and not re.search(r"(?m)^ {0,80}[-+~] ", plan)
    return SymptomKind.MISSING_DIFF if is_empty else SymptomKind.PERPETUAL_DIFF


def diff_of(title: str, plans: list[str], told: list[str], expected: str) -> SymptomKind | None:
    """The title is the reporter's own summary. After it, a pasted plan outweighs words."""
    in_plan = diff_in_plan(plans[0]) if plans else None
    wished = (kind for kind, pattern in _EXPECTED.items() if re.search(f"(?i){pattern}", expected[:2000]))
    return diff_in_words(title) or in_plan or next(filter(None, map(diff_in_words, told)), None) or next(wished, None)
