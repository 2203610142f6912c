"""One sentence as the things that the reporter did: an edit, an import, an upgrade, a destroy. And back again."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, cast

from reproductions.engine.model.claim import Event, EventKind
from triage.reading import words
from triage.reading.diffs import without_symptoms
from triage.reading.set_aside import is_denied
from triage.reading.versions import SERIES, without_cli

_STEMS = {
    "raise": "increas|rais|grow|enlarg|extend|bump",
    "lower": "decreas|reduc|lower|shrink|shorten",
    "add": "add|append|un-?comment|introduc|giv|attach|insert|put|populat",
    "remove": r"remov|delet|drop|comment(?=\w{0,3} (?:\S+ ){0,4}out\b)|unset|clear|detach|omit|empt"
    r"|tak(?=\w{1,3} (?:\S+ ){0,4}(?:out|away|off))",
    "change": "chang|updat|edit|modif|set|switch|renam|fix|flip|toggl|mov|go(?=ing from)|enabl|disabl|turn|alter|swap"
    "|re-?order|overwrit|sav|upgrad|downgrad|correct|loosen|point"
    r"|mak(?=e an? \w* ?(?:change|edit))|replac(?=e \S+ with)",
}
_VERB = re.compile(
    rf"(?i)\b(?:{'|'.join(f'(?P<{kind}>{stems})' for kind, stems in _STEMS.items())})"
    r"(?:(?P<gerund>[ytp]?ing)|(?P<past>[ip]?ed)|(?P<third>e?s)|[ey]?)\b(?!_)"
)
# What must come before a verb for it to be the reporter's doing, and not Terraform's.
_BY_A_PERSON = re.compile(
    r"(?i)(?:\b(?:I|we|you|some(?:one|body)|users?)(?:['’]ve| have| had)?|\b(?:cannot|can['’]t)"
    r"|\b(?:unable|tr(?:y|ied|ying)|attempt(?:ing)?|fails?|possible|way|I (?:want|need)(?:ed)?) to)"
    r"(?: then| only| just| later| now| also| manually| subsequently)? $"
)
_OPENS = re.compile(r"(?i)(?:^[\W\d]*|[,:] |\b(?:then|and|now|next|later|finally) )(?:manually |only |just )?$")
_LEADS_TO_GERUND = re.compile(r"(?i)\b(?:when|after|by|on|upon|if|while|but|that|or|even|simply) $")
_PASSIVE = re.compile(
    r"(?i)\b(?:when\w*|if|after|once)\b.* (?:is|are|gets?|was|were|been) (?:\w+ly )?$|(?:not|n['’]t) be $|\bwhen $"
)
_AS_A_NOUN = re.compile(
    r"(?i) (?:(?:to|of|in) `?\w+_|(?:forces?|causes?|triggers?|(?:is |are )?(?:ignored|not)|fails?)\b)"
)
_EFFECT = re.compile(
    r"(?i),? (?:forces|causes|triggers|re-?creates|replaces|destroys|so that|results|leads|gives|fails|leaves"
    r"|does|should|will)\b"
)
_OF_A_WORKAROUND = re.compile(r"(?i)work.?around|\b(?:fixes|solves|resolves|helps)\b|goes away|it works")
_OUTSIDE = re.compile(
    r"(?i)by hand|manually|outside|out.of.band|console|portal|\b(?:UI|CLI)\b|externally|behind terraform|on disk"
)
_OF_THE_PROVIDER = re.compile(r"(?i)\bprovider\b(?! block| config)|\bplugin\b|-upgrade|\b\d+\.x\b|version constraint")
_OF_AN_ARGUMENT = re.compile(r" (?:the )?(?:`(?!version`)[a-z]\w*`|[a-z]+_[a-z])")
_OF_A_RESOURCE = re.compile(r"(?i)[a-z]_[a-z]|engine|cluster|runtime|instance|\bchart")
_VALUE = r'`[^`]{0,100}`|"[^"]{0,100}"|\[[^\]]{0,100}\]|\{[^{}]{0,100}\}|[\w./:-]*\w'
_NO_VALUE = re.compile(r"(?i)(?:an)?other|(?:any|some)\w*|it|them|different|new|the|an?|one|two|three|four|plan|apply")
_COUNTS = ["none", "one", "two", "three", "four", "five"]
_IMPORT = re.compile(
    r"""(?:terraform|tofu|tf) import +(?:-\S+ +){0,4}['"]?(?P<to>[a-z]\S*\.[^\s`]+?)['"]? +['"]?(?P<id>[^\s`'"]+)"""
)
_QUANTITIES: dict[Literal["all", "several", "one"], str] = {
    "all": r"all|last|only|every|entire\w*|whole",
    "several": r"another|more|extra|additional|second|third|fourth|append\w*|one of|two|three",
    "one": r"element|entry|item|an?|one",
}
_OF_A_MODE = re.compile(r"(?i)\bmode\b|permissions?|chmod")
_OF_THE_ORDER = re.compile(r"(?i)\bre-?order\w*|\bthe order\b|\bswap\w*")
_ELSEWHERE = re.compile(r"\b(?:in|on|of|for) (?:an? |the |some )?(another|other|different)\b")
_ENDS_IN_A_LITERAL = re.compile(r"^`(?![A-Za-z_])|(?:\b\d+|true|false)`?$")
_AS_WRITTEN = re.compile(r'`[^`]{1,200}`|"[^"]{1,200}"|\b\d+\b')
_NOT_OF_AN_EDIT = re.compile(r"`(?:(?:terraform|tofu) [^`]{0,200}|apply|plan|[\w/-]+\.tf)`|\bsteps? \d+")
UNLISTED = " (from the text)"
_OF_AN_EVENT = words.PLAIN | words.OF_A_STEP | words.ROUTINE | words.OF_A_SYMPTOM


def events_in(
    sentence: str, role: str = "steps", provider: str = "provider", version: str | None = None
) -> list[Event]:
    clauses = re.split(r",? +(?:and )?then +", sentence)
    found = (event for clause in clauses for event in _events(clause, role, provider, version))
    return [replace(event, is_listed=role == "steps") for event in found]


def among(arguments: frozenset[str], event: Event) -> Event:
    """The event without an old value that is an argument's name: "change `size` to 2" reads like "change `1` to 2"."""
    return replace(event, old=None) if event.old in arguments else event


def import_block_in(configuration: str) -> Event | None:
    if not (block := re.search(r"(?m)^ *import \{([^}]{0,500})\}", configuration[:20_000])):
        return None
    to, identifier = re.search(r"\bto *= *(\S+)", block[1]), re.search(r'\bid *= *"([^"$]*)"', block[1])
    mentions = tuple(words.mentions_in(to[1] if to else "", longest=0))
    return Event("import", "import block", mentions, new=identifier[1] if identifier else None, is_listed=True)


def describe(event: Event, labels: frozenset[str]) -> str:
    """The event as a line that a maintainer can change, and that `from_line` reads back."""
    values = re.findall(r"[\w.-]+", f"{event.old or ''} {event.new or ''}")
    code = [it.name for it in event.mentions if it.is_code and it.name not in values]
    code = [name for name in code if not any(name in other.split(".") for other in code if other != name)]
    plain = [it.name for it in event.mentions if it.name in event.details or it.name in labels]
    subject = [
        *(f"`{name}`" for name in code),
        *(it for it in plain if words.left_over(it, words.known(*code, *values))),
    ]
    subject += ["mode"] if event.is_of_a_mode else []
    if event.kind == "import":
        parts = ["import", *subject, event.new and f"as `{event.new}`"]
    elif event.kind in ("upgrade", "destroy"):
        parts = ["upgrade the provider" if event.kind == "upgrade" else "terraform destroy"]
    else:
        quantity = {"several": "one of", "one": "a"}.get(event.quantity, event.quantity)
        old = event.old and f"from `{event.old}`"
        link = "=" if event.kind in ("add", "remove") and not old else "to"
        new = f"{link} `{event.new}`" if event.new else old and "to another"
        outside = "outside Terraform" if event.outside else ""
        # "add = 1" would read back as HCL, and "change 3 to 1" as an old value and a new one.
        if new and not old and (_ENDS_IN_A_LITERAL.search(subject[-1]) if subject else link == "="):
            subject.append("something")
        parts = [event.kind, quantity if event.kind in ("add", "remove") else "", *subject, old, new, outside]
    return " ".join(filter(None, parts)) + ("" if event.is_listed else UNLISTED)


def from_line(line: str) -> list[Event]:
    """Reads a maintainer's line. A name before "to" is what was changed, unless "from" makes it the old value."""
    names = frozenset(re.findall(r"(?<!from )`(?!true`|false`)([A-Za-z_][^`]*)` to ", line))
    events = (among(names, it) for it in events_in(line.removesuffix(UNLISTED)))
    return [replace(it, is_listed=not line.endswith(UNLISTED)) for it in events]


def _events(clause: str, role: str, provider: str, version: str | None) -> Iterator[Event]:
    verbs = list(_VERB.finditer(clause))
    if imported := _import(clause, role):
        yield imported
    elif _is_upgrade(clause, verbs, provider, version):
        yield Event("upgrade", clause, details=_details(re.sub(SERIES, "", _VERB.sub("", clause)), provider))
    elif role == "steps" and (destroy := re.search(r"(?:terraform|tofu) (?:apply -)?destroy", clause)):
        if not is_denied(clause, destroy.start()):
            yield Event("destroy", clause)
    elif not _OF_A_WORKAROUND.search(clause):
        own = [verb for verb in verbs if _is_the_reporters(clause, verb, role)]
        for verb, following in zip(own, [*own[1:], None], strict=False):
            start = 0 if verb is own[0] else verb.start()
            before, after = clause[start : verb.start()], clause[verb.end() : following.start() if following else None]
            yield replace(_edit(verb, before, after), outside=bool(_OUTSIDE.search(clause)))


def _details(text: str, *explained: str) -> tuple[str, ...]:
    rest = words.left_over(without_symptoms(text), _OF_AN_EVENT | words.known(*explained))
    return tuple(word for word in rest if not word.isdigit())


def _as_written(text: str, *explained: str) -> list[str]:
    """The words of its code, strings and numbers. However common, they say which edit it was."""
    return words.left_over(" ".join(_AS_WRITTEN.findall(_NOT_OF_AN_EDIT.sub("", text))), words.known(*explained))


def _import(clause: str, role: str) -> Event | None:
    command, word = _IMPORT.search(clause), re.search(r"(?i)\bimport(?:s|ed|ing)?\b", clause)
    if not word or not (command or role in ("title", "steps")) or is_denied(clause, word.start()):
        return None
    named = command or re.search(r"\bas `(?P<id>[^`]+)`", clause)
    identifier = named["id"] if named else None
    mentions = words.mentions_in(command["to"] if command else clause.replace(identifier or "\0", ""), longest=0)
    return Event("import", clause, tuple(mentions), _details(clause, word[0], identifier or ""), new=identifier)


def _is_upgrade(clause: str, verbs: list[re.Match[str]], provider: str, version: str | None) -> bool:
    moves = [it for it in verbs if re.match("(?i)upgrad|updat|bump|mov|switch|chang|go", it[0]) and not it["third"]]
    if not moves or is_denied(clause, moves[0].start()):
        return False
    text = without_cli(clause)
    if _OF_AN_ARGUMENT.match(clause, moves[0].end()):  # then 6.x is its value, and no series of the provider
        text = re.sub(r"\b\d+\.x\b", "", text)
    series = ".".join(version.split(".")[:2]) if version else None
    names_release = any(f"{it}.".startswith(f"{series}.") for it in re.findall(SERIES, text))
    names_provider = _OF_THE_PROVIDER.search(text) or re.search(rf"(?i)\b{re.escape(provider)}\b(?! \w)", text)
    if not moves[0][0].lower().startswith("upgrad"):
        says_what = re.search(
            r"(?i)^\W*(?:to )?(?:the |\w+ )?(?:\w+ )?provider\b(?! block| config)", clause[moves[0].end() :]
        )
        return bool(names_release or says_what or (names_provider and re.search(SERIES, text)))
    return bool(names_release or names_provider or (text == clause and not _OF_A_RESOURCE.search(clause)))


def _is_the_reporters(clause: str, verb: re.Match[str], role: str) -> bool:
    before, after = clause[: verb.start()][-120:], clause[verb.end() :]
    if is_denied(clause, verb.start()) or re.match(r"(?i)[ -]in.place|` *$| *=| (?:nothing|no|neither)\b", after):
        return False
    if _BY_A_PERSON.search(before):
        return True
    if verb["gerund"]:
        return bool(_OPENS.search(before) or _LEADS_TO_GERUND.search(before))
    if verb["past"]:
        return bool(_PASSIVE.search(before) or (role in ("steps", "title") and _OPENS.search(before)))
    if role == "title":
        is_conditional = verb["third"] and re.search(r"(?i)\b(?:when|if|after) \S+( \S+)? $", before)
        return bool(_AS_A_NOUN.match(after) or is_conditional)
    return not verb["third"] and role not in ("actual", "expected") and bool(_OPENS.search(before))


def _edit(verb: re.Match[str], before: str, after: str) -> Event:
    """The edit that a verb tells of, with the text on either side of it."""
    effect = _EFFECT.search(after, 2)
    rest = after[: effect.start() if effect else None]
    text, kind = f"{before}{verb[0]}{rest}".strip(), next(name for name in _STEMS if verb[name])
    old, new = _values(text, verb.string[verb.start() :], kind)
    if counts := re.search(rf"from ({'|'.join(_COUNTS)})\b.{{0,40}} to ({'|'.join(_COUNTS)})\b", text):
        kind, old, new = "add" if _COUNTS.index(counts[2]) > _COUNTS.index(counts[1]) else "remove", None, None
    elif kind == "change" and _OF_THE_ORDER.search(text) and not re.search(r"(?i)\bswap\w* .* (?:for|to) ", text):
        kind, old, new = "reorder", None, None
    is_of_a_mode = bool(_OUTSIDE.search(verb.string) and _OF_A_MODE.search(text))
    said = _OF_A_MODE.sub("", f"{before} {after}") if is_of_a_mode else f"{before} {after}"
    elsewhere = _ELSEWHERE.findall(said.lower())
    prose = re.sub(r"`[^`]*`", "", text)
    details = _details(said, old or "", new or "", "order" if kind == "reorder" else "")
    return Event(
        cast(EventKind, kind),
        text,
        tuple(words.mentions_in(f"{before} {rest}")),
        tuple(dict.fromkeys([*details, *_as_written(f"{before} {rest}", old or "", new or ""), *elsewhere])),
        old,
        new,
        next((name for name, pattern in _QUANTITIES.items() if re.search(rf"(?i)\b(?:{pattern})\b", prose)), ""),
        is_of_a_mode,
    )


def _values(text: str, from_the_verb: str, kind: str) -> tuple[str | None, str | None]:
    """The old value and the new one, as far as the text gives them."""
    old = new = None
    pair = rf"(?:from ({_VALUE})|(`[^`]*`|\"[^\"]*\"|\b\d+|true|false)) (?:to|[-=]>|→|with) ({_VALUE})"
    lead = r"[\w`] *= *|(?<=`)\w+: +| to (?:an? (?=empty))?"
    alone = rf"(?:{lead})({_VALUE})(?=$|[`,.)]| (?:and|in|on|outside|\(|string|list|map))"
    if both := re.search(pair, text):
        old, new = _value(both[1] or both[2]), _value(both[3])
    elif to := re.search(alone, text):
        new = _value(to[1]) if kind not in ("add", "remove") or not to[0].startswith(" to") else None
    elif switch := re.match(r"(?i)enabl|disabl|turn\w* (?:\S+ ){0,3}(on|off)\b", from_the_verb):
        new = "true" if switch[0].lower().startswith("enabl") or switch[1] == "on" else "false"
    return old, "empty" if new is None and re.search(r"\ban? empty\b", text) else new


def _value(text: str) -> str | None:
    """Returns a literal as it is written, without the backticks around it, and None for anything else."""
    value = re.sub(r"^\w+ *= *", "", text.strip("`"))
    is_no_literal = not value or "`" in value or re.match(r"(?:var|local|data|module)\.|\w+\(", value)
    return None if is_no_literal or _NO_VALUE.fullmatch(text) else value
