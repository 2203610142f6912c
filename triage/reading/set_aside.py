"""What a report tells of and did not do to get the symptom: it is struck out, denied, or only tried afterwards."""

import re

_STRUCK = re.compile(
    r"(?is)<(del|s|strike)>.{0,5000}?</\1>"
    r"|(?<!~)~~(?![~\s])(?:(?!\n\n).){1,2000}?(?<![~\s])~~(?!~)"
    r"|(?<![^\s(])~(?=[^\W\d]|`)[^~\n]{1,300}(?<!\s)~(?![^\s.,;)])"
)
TRIED = re.compile(
    r"(?i)\b(?:things|what|stuff) (?:I|we)\S{0,3} (?:have |already |also )*tried|^\W*(?:tried|attempt\w*)\b"
    r"|\b(?:also|already|then|even|later) tried|\bafterwards?\b|\bas an? (?:experiment|test)|out of curiosity"
    r"|\btried (?:so far|the following|\w+ing\b|to (?:fix|solve|avoid|stop|get (?:rid|around)))|\bhoping\b"
    r"|\bto (?:see|check|test) (?:if|whether)|\bfor (?:comparison|contrast)|\bin an? (?:attempt|effort)|troubleshoot"
    r"|(?:not|n['’]t) help|\bno (?:luck|difference)"
)
_DENIAL = re.compile(
    r"(?i)\b(?:not|never|no|nobody|nothing|neither|nor|without|skip\w*|unlike|instead of|rather than)\b"
    r"|\bas (?:if|though)\b|(?<!can)(?<!ca)n['’]t\b|\[ \]"
)
_INABILITY = re.compile(r"(?i)\b(?:can ?not|could(?: not|n['’]t)|not (?:able|possible)|no way)\b")
_NEEDLESS = re.compile(
    r"(?i)(?:not|n['’]t) (?:\w+ )?(?:needed|necessary|required|involved|done)|\bskipped\b|\boptional\b"
)
_NEW_CLAUSE = re.compile(r"(?i)[,;:]|\b(?:but|when\w*|after|once|(?<!as )if|and (?:I|we)|until|because)\b")
# "No changes after the import" tells of an import.
_NEVER = (
    r"(?:\bnever|\b(?:did|have|has|had)(?: not|n['’]t)|\bno|\bwithout|\bnobody|\bskipped)"
    r"(?: (?!(?:after|since|following|once|when|upon|during)\b)[\w`]+){0,3}? `?"
)
_DENIED_OUTRIGHT = {
    "import": rf"{_NEVER}import|\b(?:was|were)(?: not|n['’]t) imported",
    "upgrade": rf"{_NEVER}upgrad",
    "edit": r"\bnothing (?:\w+ ){0,2}(?:changed|edited)|\buntouched|\b(?:changed|edited|touched) nothing"
    r"|\bno (?:edits?|(?:code |config\w* )changes?|changes? (?:\w+ ){0,2}(?:to|in) (?:the |our |my )?(?:code|config))"
    r"|(?:not|n['’]t|never) (?:been )?(?:touched|(?:change|edit|touch)\w* (?:anything|the (?:code|config)))"
    r"|\bwithout (?:any )?(?:chang|edit|touch)|\bmade no change",
}


def without_struck(body: str) -> str:
    """The post without what is struck out. Lines keep their numbers."""
    return _STRUCK.sub(lambda struck: "\n" * struck[0].count("\n"), body)


def is_denied(sentence: str, at: int) -> bool:
    """Whether the sentence denies what starts at that place. To be unable to do something is to have tried it."""
    before = _INABILITY.sub("", _NEW_CLAUSE.split(sentence[max(0, at - 120) : at])[-1])
    return bool(_DENIAL.search(before) or _NEEDLESS.search(sentence, at))


def has_a_denial(text: str) -> bool:
    return bool(_DENIAL.search(text))


def denied_sorts(sentence: str) -> set[str]:
    """The sorts of event that the sentence says never happened."""
    return {sort for sort, pattern in _DENIED_OUTRIGHT.items() if re.search(f"(?i){pattern}", sentence)}
