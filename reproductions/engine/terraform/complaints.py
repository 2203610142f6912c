"""What an API's error finds wrong with a request. One that is about anything else, or is unclear, gives nothing."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.messages import REDACTION
from reproductions.engine.terraform.names import words_in

Sort = Literal["absent", "present", "together", "changed", "value", "no change"]
Phase = Literal["create", "update", "delete", "read"]
Name = tuple[str, ...]  # the parts of a dotted one
LONGEST, MOST_WORDS_IN_A_NAME = 3000, 5

# These depend on the account or the moment, whichever field they name.
_NOT_THE_REQUEST = re.compile(
    r"(?i)quota|limit ?(?:is |was |has been )?(?:exceeded|reached)|throttl|rate ?exceeded|too ?many ?requests"
    r"|insufficient|out of (?:stock|capacity)|denied|(?:un|not )authori[sz]ed|authorization ?failed|\bis forbidden"
    r"|(?:have|has|lacks?|missing|required?s?) (?:\S+ ){0,3}permissions?|(?:cannot|unable to) (?:be )?assume|credential"
    r"|by ?policy|org(?:anization)? ?policy|constraints/|admission webhook|not ?(?:been )?(?:registered|subscribed)"
    r"|billing account|already|\bin ?use\b|duplicate|in ?progress|concurrent|try again|not ?ready|Invalid\w*State"
    r"|\b(?:in|into) \S+ state"
    r"|not ?(?:be )?found|(?:not|n't) ?exist|no ?such|non-?existent|(?:n't|not|unable to) (?:find|locate)(?! field)"
    r"|timed out|timeout while|deadline|internal ?(?:server ?)?(?:error|failure)|expired"
)
_STATUS = re.compile(r"(?i)(?:status(?: ?code)?|googleapi: Error|\bcode|HTTP(?: response code)?)[:= (]+([345]\d\d)\b")
_PHASES: dict[Phase, str] = {
    "create": r"creat(?:e|ing)|launching",
    "update": r"updat(?:e|ing)|modify(?:ing)?|patch(?:ing)?",
    "delete": r"delet(?:e|ing)|destroying",
    "read": r"read(?:ing)?|retrieving|describ(?:e|ing)|list(?:ing)?",
}
# What SDKs put before the API's own words. Each piece between two of these is read by itself.
_BREAK = re.compile(
    r"""(?<!\.\.)(?<!e\.g)[.;!] +|(?:(?<=error )|(?<![a-z] ))\b[A-Z][A-Za-z.]*[a-z][A-Z][A-Za-z]*: """
    r"""|Error \d{3}: |(?i:message|description)\\?"?[=:] ?\\?"?"""
    r"|Invalid request: |error: |detected: |were invalid: |\* "
)

_QUOTED = r"""(?:'[^']{0,300}'|"[^"]{0,300}"|`[^`]{0,300}`|\([^()]{0,300}\)|\[[^\[\]]{0,300}\])"""
_VALUE = rf"(?P<value>{_QUOTED}|[^\s,]*[^\s,.:])"
_BEFORE, _AFTER = r"^(?P<names>.{1,200}?):?", r"(?P<names>.{1,200})"
_NOT = r"(?:cannot|can ?not|can't|(?:must|may|should|could) not|shouldn't)"
_SET = r"(?:set|specified|provided|used|present|supplied|passed|included|configured|defined|enabled)"
_TAKEN = r"(?:supported|allowed|permitted|applicable|available|recognized)"
_MODIFIED = r"(?:changed|modified|updated)"
_KIND = r"(?:field|parameter|property|attribute|argument)"
# The first that fits a sentence says what it refuses.
_FORMS: list[tuple[Sort, str]] = [
    ("no change", r"\bno (?:modification|update|change)s? (?:\w+ ){0,3}(?:request|perform|specif|provid)"),
    ("no change", r"\b(?:nothing|no fields?|(?:specify|provide) (?:a|at least one) \w+) to (?:update|modify)"),
    ("absent", rf"Value null at (?P<names>{_QUOTED})"),
    ("value", rf"Value (?:{_VALUE} )?at (?P<names>{_QUOTED}) failed to satisfy"),
    ("value", rf"Invalid value for {_KIND} (?P<names>{_QUOTED}): (?:{_VALUE})?"),
    ("value", rf"Invalid value at (?P<names>{_QUOTED})(?: \([^)]*\))?, {_VALUE}"),
    ("value", rf"(?P<value>{_QUOTED}) at path (?P<names>{_QUOTED}) is invalid"),
    ("value", rf"\bvalue:? {_VALUE} (?:is (?:invalid|not valid|not allowed|not supported) )?(?:for|of) {_AFTER}"),
    ("value", rf"^{_VALUE} is (?:not a valid|an invalid) (?:value for )?{_AFTER}"),
    ("value", rf"(?P<names>[\w.\[\]]+): (?:Invalid|Unsupported) value: {_VALUE}"),
    ("absent", r"(?P<names>[\w.\[\]]+): Required value"),
    ("present", r"(?P<names>[\w.\[\]]+): Forbidden: (?:may|must) not be"),
    ("together", rf"{_NOT} (?:specify|set|use|have|provide) both {_AFTER}"),
    ("together", rf"(?:only|at most) one of {_AFTER}"),
    ("together", rf"^(?P<names>.{{1,100}}? {_NOT} be {_SET} (?:together |along )?with the {_KIND} .+)"),
    ("together", rf"{_BEFORE} are mutually exclusive"),
    ("together", rf"{_BEFORE} {_NOT} (?:both be|be {_SET} (?:together|at the same time))"),
    ("changed", rf"{_BEFORE} (?:{_NOT} be {_MODIFIED}|is (?:(?:an )?immutable|not (?:updatable|modifiable)))"),
    ("changed", r"^(?:changing|updating|modifying) (?P<names>.{1,200}?) is not (?:allowed|supported)"),
    ("changed", rf"{_NOT} (?:change|modify|update) {_AFTER}"),
    ("absent", rf"{_BEFORE} (?:is|are) (?:required|missing|mandatory|a required)\b"),
    ("absent", rf"{_BEFORE} (?:must|needs? to) be (?:set|specified|provided|present)\b(?! (?:to|as|in)\b)"),
    ("absent", rf"{_BEFORE} (?:{_NOT} be (?:null|empty|blank)|must be non-?empty)"),
    ("absent", rf"^Required (?P<names>{_KIND} .{{1,200}}?) (?:is )?not (?:specified|set|provided|found)"),
    ("absent", rf"(?:missing (?:a )?required {_KIND}(?: in \w+)?:?|must contain the {_KIND}) {_AFTER}"),
    ("absent", rf"{_BEFORE} (?:was|is) not (?:specified|provided|set)\b(?! to\b)"),
    ("absent", r"^No (?P<names>.{1,100}?) (?:was |is )?(?:specified|provided)\b"),
    ("absent", rf"^Missing (?:required )?{_AFTER}"),
    ("absent", rf"^(?:you )?must (?:specify|provide|supply) {_AFTER}"),
    ("present", rf"\b(?:unknown|unrecognized|unsupported|unexpected) (?:name|{_KIND}):? (?P<names>{_QUOTED}|\S+)"),
    ("present", rf"{_BEFORE} (?:is|are)(?: not|n't) (?:currently )?{_TAKEN}"),
    ("present", rf"{_BEFORE} (?:{_NOT}|(?:can|may|must|should) only) be {_SET}\b(?! to\b)"),
    ("present", rf"{_BEFORE} (?:is|are) (?:only (?:{_TAKEN}|valid)|read-?only)"),
    ("present", rf"{_BEFORE} (?:is|are) (?:{_TAKEN}|valid) only"),
    ("present", rf"{_BEFORE} requires an? "),
    ("present", rf"(?:{_NOT} (?:specify|set|use|provide)|(?:does not|doesn't) support) {_AFTER}"),
    ("value", rf"^Invalid (?P<names>[^:]{{1,100}}): {_VALUE}"),
    ("value", rf"^(?P<names>.{{1,100}}?) (?P<value>{_QUOTED}|-?\d+) is (?:invalid|not valid|out of range)"),
    ("value", rf"{_BEFORE} (?:is (?:invalid|not valid|out of range)|(?:must|should) (?:be|have|match))\b"),
    ("value", rf"^Invalid (?!JSON |.*\brequest$)(?:value (?:\w+ )?for )?{_AFTER}"),
]
_CONDITION = re.compile(r"(?i) (?:when|if|for|with|without|unless|on|in|while|because|at|to|can|may|must|is) ")
_OPENING_CONDITION = re.compile(r"(?i)^(?:when|if|for|with|in|to)\b[^,]*, ")
_ONLY = re.compile(r"(?i)\b(?:requires?|only|unless|without)\b")
_FILLER = re.compile(
    rf"(?i)\b(?:the|an?|both|either|feature|setting|option|flag|key|specified|provided|given|following|request|value of"
    rf"|values?|{_KIND}s?|properties(?!\.))\b(?![\w.-])"
)
_IDENTIFIER = re.compile(r"""['"`]([A-Za-z][\w./\[\]-]*)['"`]|\b([A-Za-z]\w*(?:[._\[-][\w\]]+|(?<=[a-z])[A-Z]\w*)+)""")
_LATE_VALUE = re.compile(rf"(?i)\b(?:got|received|but was|but is|(?:actual|provided|given) value(?: is)?):? {_VALUE}")


@dataclass(frozen=True)
class Complaint:
    sort: Sort
    names: tuple[Name, ...]  # of the fields. Where there are several, any one of them would do, or all were sent
    value: str | None  # that was refused, if the error quotes it
    text: str  # from the sentence that refuses, to the end
    operation: str  # the call, as the API's description names it
    phases: frozenset[Phase]  # what the provider says that it was doing. None if it does not say
    method: str  # of HTTP

    @property
    def names_what_it_needs(self) -> bool:
        """Whether it names what is needed, as "only for large disks" does and "not for small disks" does not."""
        return bool(_ONLY.search(self.text))


@lru_cache(maxsize=64)
def complaint_in(message: str) -> Complaint | None:
    message = one_line(message)[:LONGEST].replace('\\"', '"')
    statuses = set(_STATUS.findall(message))
    if statuses - {"400", "422"} or _NOT_THE_REQUEST.search(message):
        return None
    start = 0
    for end, following in [*(it.span() for it in _BREAK.finditer(message)), (len(message), 0)]:
        sentence = _OPENING_CONDITION.sub("", message[start:end].strip())
        for sort, form in _FORMS:
            if found := re.search(form, sentence, re.IGNORECASE):
                if complaint := _complaint(sort, found, message[:start], message[start:]):
                    return complaint
                break
        start = following
    return None


def _complaint(sort: Sort, found: re.Match[str], before: str, text: str) -> Complaint | None:
    parts = found.groupdict()
    names = _names(parts.get("names") or "", is_a_pair=sort == "together")
    late = _LATE_VALUE.search(text) if sort == "value" else None
    value = parts.get("value") or (late and late["value"])
    if value and re.fullmatch(_QUOTED, value) and value != "[]":
        value = value[1:-1]
    # Some APIs quote a field that is absent as empty, and say what is wrong in the next sentence.
    why = text[found.end() :].lstrip(". ").partition(". ")[0]
    asks = [r"\bmust (?:specify|provide|have an?)\b", *(form for it, form in _FORMS if it == "absent")]
    if value == "" and any(re.search(it, why, re.IGNORECASE) for it in asks):
        sort, value = "absent", None
    if len(names) < {"no change": 0, "together": 2}.get(sort, 1) or (value and REDACTION.search(value)):
        return None
    operation = re.search(r"operation error [\w ]+: (\w+)", before)
    method = re.search(r"\b(PUT|PATCH|POST|DELETE|GET) \"?(?:https?:/)?/", before)
    return Complaint(
        sort, names, value, text, operation[1] if operation else "", _phases(before), method[1] if method else ""
    )


def _phases(before: str) -> frozenset[Phase]:
    """Returns what the provider was doing, by its first verb. It may say "creating/updating"."""
    verbs = "|".join(_PHASES.values())
    first = re.search(rf"(?i)\b(?:{verbs})(?:(?:/| or )(?:{verbs}))?\b", before.partition("operation error")[0])
    words = words_in(first[0]) if first else []
    return frozenset(phase for phase, verb in _PHASES.items() if any(re.fullmatch(verb, it) for it in words))


def _names(span: str, is_a_pair: bool) -> tuple[Name, ...]:
    """Returns the names of the refused fields, which come before any condition."""
    span = re.sub(r"(?i)^(?:(?:at least|exactly) )?one (?:of )?", "", span)
    span = span if is_a_pair and " with " in span else _CONDITION.split(span + " ")[0]
    pieces = re.split(rf",? (?:and|or) |, | {_NOT} be .*? with ", span)
    names = [_name(it) for it in pieces]
    return tuple(it for it in names if it) if all(names) or not is_a_pair else ()


def _name(piece: str) -> Name:
    """An identifier, or else a few plain words that may spell one."""
    identifiers = [quoted or bare for quoted, bare in _IDENTIFIER.findall(piece)]
    words = re.findall(r"[A-Za-z][A-Za-z0-9]*", _FILLER.sub("", piece))
    if len(identifiers) > 1 or (not identifiers and not 0 < len(words) <= MOST_WORDS_IN_A_NAME):
        return ()
    parts = re.split(r"[./]", re.sub(r"\[[^\]]*\]?", "", identifiers[0])) if identifiers else [" ".join(words)]
    return tuple(it for it in parts if it and not it.isdigit() and it != "member")
