"""Which attribute the reporter says holds a wrong value. A guess could be found in a healthy run, so none is made."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.model.claim import WrongValue
from reproductions.engine.model.profile import known
from triage.reading.negation import says
from triage.reading.passage import Passage
from triage.reading.snippets import RESOURCE_HEADER, Kind, Snippet

MOST_VALUES = 5
_PATH = r"[a-z][\w.\[\]-]{0,150}"
_NAME = rf"(?:`(?P<code>{_PATH})`|(?<![\w.`/-])(?P<plain>(?=[\w.\[\]]{{0,150}}_){_PATH}(?<![.-])|arn\b))"
_BLANK = r"empty(?: string| list| map| set| value)?|blank|null|nil"
_WORD = r"`[^`\n]{1,200}`|\"[^\"\n]{0,200}\"|'[^'\n]{0,200}'|\[\]|\{\}"
_LITERAL = (
    rf"(?:an? )?(?:{_WORD}|(?:{_BLANK}|true|false|-?\d+(?:\.\d+)*)(?=[,.;:)]?(?: |$))"
    r"(?! (?:[smhd]|sec|min|hour|day|time|char|item|[KMG]i?B)))"
)
_TOKEN = rf"{_WORD}|\w+(?:\.\d+)*"
_VALUE = rf"(?P<value>{_LITERAL})"
_OWNER = (
    r"(?: (?:attribute|argument|field|output|property|value|parameter))?"
    r"(?: (?:of|in|on|from|for) (?:the )?\S+(?: resource| data source)?)?"
)
_ADVERB = r"(?:(?:always|still|now|just|being|\w+ly) ){0,2}"
_HOLDS = (
    rf"{_ADVERB}(?:is|are|was|be|becomes?|stays?|remains?|returns?|contains?|shows?|holds?|equals?|comes? (?:back|out)"
    rf"|ends? up|defaults? to|gets?) {_ADVERB}(?:(?:set|reset|defaulted) to |(?:\w+ed|read|shown) as |as )?"
)
_GIVES = r"(?:returns?|fills? in|stores?|gives?|reports?|saves?|writes?|uses?|puts?|exports?|sets?)"
_STATEMENTS = [
    re.compile(f"(?i:{pattern})".replace(_NAME, f"(?-i:{_NAME})"))
    for pattern in (
        rf"{_NAME}{_OWNER} (?:(?:should|must|to) )?{_HOLDS}{_VALUE}",
        rf"\b{_GIVES} {_VALUE} (?:for|as|in|into) (?:the |its )?{_NAME}",
        rf"\b(?:sets?|resets?|defaults?) (?:the |its )?{_NAME} to {_VALUE}",
        rf"(?:^\W*|\b{_GIVES} |\bhas )(?:an? )?(?P<value>{_BLANK}) {_NAME}"
        r"(?= attribute| output|\W*$| in | on | after )",
        rf"{_NAME}{_OWNER} (?:is |are )?(?P<value>missing|(?:not|never) (?:being )?(?:set|populated|stored|saved))"
        r"(?= (?:in|from) (?:the )?state| after| on import|(?<=populated))",
        r"(?:does|do|did) ?(?P<value>not|n['’]t) (?:return|populate|(?<=import does not )(?:set|read)) "
        rf"(?:the )?{_NAME}"
        r"(?![\w`]| (?:correct|proper|with|in the right))",
    )
]
_RATHER = re.compile(
    rf"(?i),? \(?(?:instead of|rather than|(?:and )?not"
    rf"|(?:but|when|while) (?:it )?should (?:be|return|show)|expected) {_VALUE}"
)
_UNNAMED = re.compile(rf"(?i)\b(?:it|output|value|attribute|source|provider|state) (?:{_HOLDS}|{_GIVES} ){_VALUE}")
# What follows these is how the bug is brought about, or a wish.
_CONDITION = re.compile(
    r"(?i)\b(?:when\w*|if|unless|where|while|because|since|although|though|with|without|once|I|we|you|should|would"
    r"|expect\w*|cannot|not|docs?|documentation)\b|n['’]t\b"
)
COMPLAINT = (
    r"\b(?:wrong|incorrect|inaccurate|truncated) (?:\w+ )?"
    r"(?:value|id|arn|url|hash|result|output|format|default|`?\w+_\w+)"
    r"|\b(?:returns?|gives?|produces?|reports?|stores?|exports?|outputs?) (?:the |an? )?"
    r"(?:wrong|incorrect|empty|null|different)"
    r"|(?:`|_\w{1,60}|value|attribute|output|\barn|\bid) (?:is|are) (?:always )?(?:wrong|incorrect|truncated)"
    r"|(?:value|\bid) (?:is|becomes) constant\b|\b(?:returns|generates) (?:the )?same (?:result|value|id)\b"
)
_MISMATCH = re.compile(r"(?i)(?:\bnot|n['’]t) (?:match|belong|correspond)")
_ASSIGNMENT = re.compile(
    r'(?m)^[ \t+]{0,40}"?([a-z][\w-]{0,100})"? {0,80}[=:] ("[^"\n]{0,200}"|[\w.-]{1,200}|\[\]|\{\}),?$'
)


@dataclass(frozen=True)
class _Names:
    """Tells attributes from resource types, with no schema."""

    providers: frozenset[str]
    outputs: frozenset[str]

    def attribute(self, written: str) -> str | None:
        parts = [it for it in re.sub(r"\[[^\]]*\]", "", written).split(".") if it and not it.isdigit()]
        if parts[0] == "output" or written in self.outputs:
            return f"output.{parts[-1]}"
        typed = next((at for at, it in enumerate(parts) if "_" in it and it.split("_")[0] in self.providers), None)
        if typed is not None:  # in an address, the label comes next
            parts = parts[typed + 2 :] or parts[typed + 1 :]
        return ".".join(parts) if parts and parts[0] not in ("var", "local", "module", "terraform") else None

    def within(self, text: str) -> list[str]:
        found = (self.attribute(it["code"] or it["plain"]) for it in re.finditer(_NAME, text[:2000]))
        return list(dict.fromkeys(filter(None, found)))


def wrong_values(title: str, prose: list[Passage], snippets: list[Snippet]) -> tuple[WrongValue, ...] | None:
    """Returns the wrong values, which are empty if no attribute is named, or None if the report tells of none."""
    names = _names(title, prose, snippets)
    wished = "\n".join(it.text for it in prose if it.role == "expected")
    told = "\n".join(it.text for it in prose if it.role in ("actual", "description"))
    named = names.within(title)
    expected = dict(_assigned([*snippets, *prose], "expected", names))
    expected |= {it.attribute: it.actual for it in _stated(wished, names, is_a_wish=True) if it.actual is not None}
    # An attribute that only the outcome names may be there to show what did work.
    subjects = {*named, *names.within(wished), *expected, *re.findall(r"\w+", title)}
    pasted = (WrongValue(*it) for it in _assigned([*snippets, *prose], "actual", names) if it[0] in expected)
    said = [
        *_stated(told, names),
        *pasted,
        *(_of_the_title(named[0], told, [*snippets, *prose]) if len(named) == 1 else []),
    ]
    said = said or list(_in_place_of_the_configured(wished, [it for it in prose if it.role == "actual"], snippets))
    found: dict[str, WrongValue] = {}
    for it in [*(it for it in said if it.attribute in subjects or it.expected is not None), *_stated(title, names)]:
        wanted = expected.get(it.attribute) if it.expected is None else it.expected
        if wanted != it.actual and not _is_configured(it, snippets):
            found.setdefault(it.attribute, WrongValue(it.attribute, it.actual, wanted))
    if found:
        return tuple(found.values())[:MOST_VALUES]
    if complains_of_a_value(title) or says(f"(?i){COMPLAINT}", told[:20_000]) or (named and _MISMATCH.search(title)):
        return tuple(WrongValue(name, expected=expected.get(name)) for name in named[:1])
    return None


def complains_of_a_value(title: str) -> bool:
    return says(f"(?i){COMPLAINT}", title)


def _names(title: str, prose: list[Passage], snippets: list[Snippet]) -> _Names:
    code = "\n".join(it.text[:20_000] for it in snippets if it.kind == Kind.CONFIGURATION)
    listed = " ".join([*RESOURCE_HEADER.findall(code), *(it.text[:2000] for it in prose if it.role == "resources")])
    prefix = r"\b([a-z][a-z0-9]{1,30})_\w"
    providers = re.findall(prefix, listed) or [it for it in re.findall(prefix, title) if it in known()][:1]
    return _Names(frozenset(providers), frozenset(re.findall(r'\boutput +"?([\w-]+)', code)))


def _stated(text: str, names: _Names, is_a_wish: bool = False) -> Iterator[WrongValue]:
    for sentence in re.split(r"(?<=[\w`\")])[.;!] +|\n", text[:10_000])[:100]:
        sentence = sentence[:400]
        for found in (it for pattern in _STATEMENTS for it in pattern.finditer(sentence)):
            before = re.split(r", |: | but ", sentence[: found.start()])[-1]
            if is_a_wish:
                before = re.sub(r"(?i)\b(?:I|we|should|would|expect\w*)\b", "", before)
            is_aside = _CONDITION.search(before) or (
                not is_a_wish and re.search(r"\b(?:should|must|to) be\b", found[0])
            )
            if not (is_aside or "?" in sentence) and (name := names.attribute(found["code"] or found["plain"])):
                rather = _RATHER.match(sentence, found.end())
                yield WrongValue(name, _plain(found["value"]), _plain(rather["value"]) if rather else None)


def _of_the_title(attribute: str, told: str, pieces: list[Passage]) -> Iterator[WrongValue]:
    """Gives the title's one attribute two values that are set against each other with no name."""
    for found in _UNNAMED.finditer(told[:10_000]):
        if rather := _RATHER.match(found.string, found.end()):
            yield WrongValue(attribute, _plain(found["value"]), _plain(rather["value"]))
    got, wanted = ([it for it in pieces if it.role == role] for role in ("actual", "expected"))
    if len(got) == len(wanted) == 1 and all(
        re.fullmatch(r"\S{1,200}" if it.fenced else _WORD, it.text.strip()) for it in got + wanted
    ):
        yield WrongValue(attribute, _plain(got[0].text.strip()), _plain(wanted[0].text.strip()))


def _in_place_of_the_configured(wished: str, actual: list[Passage], snippets: list[Snippet]) -> Iterator[WrongValue]:
    """One sentence is told twice with another value, and the expected one is what a single argument is set to."""
    wanted, got = (re.findall(_TOKEN, text[:400]) for text in (wished, " ".join(it.text for it in actual)))
    if len(wanted) < 3 or len(got) < 3 or wanted[-3:-1] != got[-3:-1] or not re.fullmatch(_LITERAL, got[-1]):
        return
    code = "\n".join(it.text[:20_000] for it in snippets if it.kind == Kind.CONFIGURATION)
    names = {name for name, value in _ASSIGNMENT.findall(code) if _plain(value) == _plain(wanted[-1])}
    if len(names) == 1 and not set(got).isdisjoint([*names, *min(names).split("_")]):
        yield WrongValue(min(names), _plain(got[-1]), _plain(wanted[-1]))


def _assigned(pieces: list[Passage], role: str, names: _Names) -> Iterator[tuple[str, str]]:
    """The lines of pasted outputs or state. A name that has several values there says nothing."""
    for text in (it.text[:20_000] for it in pieces if it.role == role):
        pairs = set(_ASSIGNMENT.findall(text))
        for name, value in sorted(pairs)[:100]:
            attribute = f"output.{name}" if "Outputs:" in text else names.attribute(name)
            if attribute and sum(other == name for other, _ in pairs) == 1:
                yield attribute, _plain(value)


def _is_configured(value: WrongValue, snippets: list[Snippet]) -> bool:
    """Whether it is just what the reporter set."""
    own = (it for it in snippets if it.kind == Kind.CONFIGURATION and it.role not in ("actual", "expected"))
    pairs = (pair for it in own for pair in _ASSIGNMENT.findall(it.text[:20_000]))
    return any(name == value.attribute.rpartition(".")[2] and _plain(text) == value.actual for name, text in pairs)


def _plain(written: str) -> str:
    text = re.sub(r"(?i)^an? ", "", written)
    if re.match(r"(?i)empty|blank", text) or text.strip("`") in ("[]", "{}"):
        return ""
    if re.match(r"(?i)(?:null|nil|missing|not|never)\b|n.t$", text):
        return "null"
    text = text.strip("`")
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text
