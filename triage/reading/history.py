"""What the reporter says they did once the resource existed: edits, an import, an upgrade."""

import re
from collections.abc import Iterator
from itertools import islice

from packaging.version import Version

from reproductions.engine.drafts.words import left_over
from reproductions.engine.model.claim import Event
from triage.reading.artefacts import without_commands
from triage.reading.passage import Passage
from triage.reading.snippets import Kind, Snippet
from triage.reading.versions import without_cli

MOST_CLAUSES, MOST_EVENTS = 300, 12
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
_DENIED = re.compile(
    r"(?i)(?:\b(?:without|never|no|nothing)|(?:did|do|have|has|was|were|is)(?: not|n['’]t)) (?:\w+ ){0,2}$"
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
_OF_A_RESOURCE = re.compile(r"(?i)[a-z]_[a-z]|engine|cluster|runtime|instance|\bchart")
_VALUE = r'`[^`]{0,100}`|"[^"]{0,100}"|\[[^\]]{0,100}\]|\{\}|[\w./:-]*\w'
_NO_VALUE = re.compile(r"(?i)(?:an)?other|(?:any|some)\w*|it|them|different|new|the|an?|one|two|three|four|plan|apply")
_ROUTINE = """init upgrade import destroy validate refresh auto approve create created first fresh time twice see
observe note notice look output error diff change shows fails failed succeeds fine ok works nothing provider version old
use using sample given provided"""
_COUNTS = ["none", "one", "two", "three", "four", "five"]
_IMPORT = re.compile(
    r"""(?:terraform|tofu|tf) import +(?:-\S+ +){0,4}['"]?(?P<to>[a-z]\S*\.\S+?)['"]? +['"]?(?P<id>[^\s`'"]+)"""
)
_VERSION = r"(?<![\w.])v?([0-9]{1,3}\.(?:x|[0-9]{1,3}(?:\.[0-9]{1,3})?))(?!\d|\.\d)"


def events_in(prose: list[Passage], snippets: list[Snippet], provider: str, version: str | None) -> tuple[Event, ...]:
    """From the opening post, its steps first."""
    commands = [it for it in snippets if it.kind == Kind.OTHER and it.role == "steps"]
    told = sorted([*prose, *commands], key=lambda it: it.role != "steps")
    told += [comment for it in snippets if it.kind == Kind.CONFIGURATION for comment in _comments(it)]
    clauses = (
        (clause, it.role) for it in told if it.role not in ("references", "workaround") for clause in _clauses(it)
    )
    edits = [it for clause, role in islice(clauses, MOST_CLAUSES) for it in _events(clause, role, provider, version)]
    edits = _without_setting_up(edits, told) or list(islice(_implied(prose), 1))
    return tuple(dict.fromkeys([*islice(_imports([*prose, *snippets]), 1), *edits]))[:MOST_EVENTS]


def _without_setting_up(events: list[Event], told: list[Passage]) -> list[Event]:
    """In "add the block, apply, remove it", the first is only how the resource came to be."""
    steps = "\n".join(it.text[:5000] for it in told if it.role == "steps")
    applied = re.search(r"(?i)\bappl(?:y|ied)\b", steps)
    edits = [it for it in events if it.is_step and it.is_edit]
    early = [it for it in edits if applied and 0 <= steps.find(it.words) + it.words.find(it.verb) < applied.start()]
    return [it for it in events if it not in early] if len(early) < len(edits) else events


def _implied(prose: list[Passage]) -> Iterator[Event]:
    """Whoever expects an update in place has edited something."""
    wishes = (it for passage in prose if passage.role == "expected" for it in _clauses(passage))
    in_place = (it for it in wishes if re.search(r"(?i)\bin.place\b|\bupdated? without\b", it))
    if not any(re.search(r"(?i)\bno (?:changes?|diff)|nothing|unchanged", it.text[:5000]) for it in prose):
        yield from (Event("change", clause) for clause in in_place)


def unread_steps(passages: list[Passage], events: tuple[Event, ...], names: list[str]) -> tuple[str, ...]:
    """The listed steps that say more than to run Terraform and look, and were not read as an event or a command."""
    steps = [it for it in passages if it.role == "steps" and not it.fenced]
    clauses = (without_commands(clause) for passage in steps for clause in islice(_clauses(passage), MOST_CLAUSES))
    unread = (it for it in clauses if not any(event.words and event.words in it for event in events))
    return tuple(islice((it for it in unread if left_over(re.sub(_VERSION, "", it), [_ROUTINE, *names])), 3))


def _clauses(passage: Passage) -> list[str]:
    parts = re.split(r"\n|(?<=[a-z`\")])[.;!?] +|,? +(?:and )?then +", passage.text[:20_000])
    return [part.strip()[:400] for part in parts if part.strip()]


def _comments(configuration: Snippet) -> Iterator[Passage]:
    """People mark the line to edit. The comment is read as if it named that line's argument."""
    for line in re.finditer(r"(?m)^ {0,40}(\w+) *[={][^#\n]{0,200}# *(.{1,200})", configuration.text[:20_000]):
        yield Passage(f"{line[2].strip('<- ')} (`{line[1]}`)", role="configuration")


def _events(clause: str, role: str, provider: str, version: str | None) -> Iterator[Event]:
    verbs = list(_VERB.finditer(clause))
    if _is_upgrade(clause, verbs, provider, version):
        yield Event("upgrade", clause)
    elif role == "steps" and re.search(r"(?:terraform|tofu) (?:apply -)?destroy", clause):
        yield Event("destroy", clause)
    elif not _OF_A_WORKAROUND.search(clause):
        own = [verb for verb in verbs if _is_the_reporters(clause, verb, role)]
        for verb, following in zip(own, [*own[1:], None], strict=False):
            words = clause[0 if verb is own[0] else verb.start() : following.start() if following else None]
            effect = _EFFECT.search(words, words.index(verb[0]) + len(verb[0]) + 2)
            yield _edit(
                verb,
                words[: effect.start() if effect else None].strip(),
                bool(_OUTSIDE.search(clause)),
                role == "steps",
            )


def _is_upgrade(clause: str, verbs: list[re.Match[str]], provider: str, version: str | None) -> bool:
    moves = [it for it in verbs if re.match("(?i)upgrad|updat|bump|mov|switch|chang|go", it[0]) and not it["third"]]
    if not moves or _DENIED.search(clause[: moves[0].start()]):
        return False
    text = without_cli(clause)
    series = ".".join(version.split(".")[:2]) if version else None
    names_release = any(f"{it}.".startswith(f"{series}.") for it in re.findall(_VERSION, text))
    names_provider = _OF_THE_PROVIDER.search(text) or re.search(rf"(?i)\b{re.escape(provider)}\b(?! \w)", text)
    if not moves[0][0].lower().startswith("upgrad"):
        says_what = re.search(
            r"(?i)^\W*(?:to )?(?:the |\w+ )?(?:\w+ )?provider\b(?! block| config)", clause[moves[0].end() :]
        )
        return bool(names_release or says_what or (names_provider and re.search(_VERSION, text)))
    return bool(names_release or names_provider or (text == clause and not _OF_A_RESOURCE.search(clause)))


def _is_the_reporters(clause: str, verb: re.Match[str], role: str) -> bool:
    before, after = clause[: verb.start()][-120:], clause[verb.end() :]
    if _DENIED.search(before) or re.match(r"(?i)[ -]in.place|` *$| *=| (?:nothing|no|neither)\b", after):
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


def _edit(verb: re.Match[str], words: str, outside: bool, is_step: bool) -> Event:
    kind = next(name for name in _STEMS if verb[name])
    old = new = None
    counts = re.search(rf"from ({'|'.join(_COUNTS)})\b.{{0,40}} to ({'|'.join(_COUNTS)})\b", words)
    if counts:
        kind = "add" if _COUNTS.index(counts[2]) > _COUNTS.index(counts[1]) else "remove"
    elif pair := re.search(
        rf"(?:from ({_VALUE})|(`[^`]*`|\"[^\"]*\"|\b\d+|true|false)) (?:to|[-=]>|→|with) ({_VALUE})", words
    ):
        old, new = _value(pair[1] or pair[2]), _value(pair[3])
    elif to := re.search(
        rf"(?:\w += *| to (?:an? (?=empty))?)({_VALUE})(?=$|[`,.)]| (?:and|in|on|\(|string|list|map))", words
    ):
        new = _value(to[1]) if kind not in ("add", "remove") or "=" in to[0] else None
    elif switch := re.match(r"(?i)enabl|disabl|turn\w* (?:\S+ ){0,3}(on|off)\b", verb.string[verb.start() :]):
        new = "true" if switch[0].lower().startswith("enabl") or switch[1] == "on" else "false"
    if new is None and re.search(r"\ban? empty\b", words):
        new = "empty"
    return Event(kind, words, verb[0], old, new, outside, is_step)  # type: ignore[arg-type]


def _value(text: str) -> str | None:
    """As written, but without Markdown's backticks."""
    value = re.sub(r"^\w+ *= *", "", text.strip("`"))
    return None if _NO_VALUE.fullmatch(text) or re.match(r"(?:var|local|data|module)\.|\w+\(", value) else value


def _imports(passages: list[Passage]) -> Iterator[Event]:
    for passage in passages:
        text = passage.text[:20_000]
        if command := _IMPORT.search(text):
            yield Event("import", command["to"], new=command["id"])
        elif block := re.search(r"(?m)^ *import \{([^}]{0,500})\}", text):
            to, identifier = re.search(r"\bto *= *(\S+)", block[1]), re.search(r'\bid *= *"([^"$]*)"', block[1])
            yield Event("import", to[1] if to else "", new=identifier[1] if identifier else None)
    for passage in passages:
        if passage.role in ("title", "steps") and re.search(r"(?i)\bimport(?:s|ed|ing)?\b", passage.text[:20_000]):
            yield Event("import", "")


def earlier_version(prose: list[Passage], reported: str | None, failing: tuple[str, ...]) -> str | None:
    """The release that wrote the state, such as "3.1.0" or "3.x"."""
    if not reported:
        return None
    cue = r"(?i)\b(?:from|with|by|on|using|under|was|were|pin\w*(?: to)?)\b(?: \(?[\w`/-]+){0,3}? [`*(]{0,2}"
    clauses = (it for passage in prose if passage.role != "references" for it in _clauses(passage))
    named = (
        without_cli(it) for it in islice(clauses, MOST_CLAUSES) if not re.search(r"(?i)\bsame\b|\balso\b|\btoo\b", it)
    )
    found = [it for clause in named for it in re.findall(cue + _VERSION, clause) if it not in failing]
    current = Version(reported)
    earlier = [
        it for it in found if (version := Version(it.replace("x", "0"))) < current and current.major - version.major < 3
    ]
    return max(earlier, key=lambda it: (it.count("."), Version(it.replace("x", "0"))), default=None)


def with_commented_out(configuration: str, events: tuple[Event, ...]) -> list[str]:
    """Its two versions in order, where the reporter toggles lines that are shown as comments. Else itself alone."""
    said = " ".join(event.words for event in events).lower()
    code = r'(?m)^([ \t]{0,40})(?:#|//) ?(?= {0,40}(?:[\w"-]+ *= *\S|[a-z]\w*(?: "[\w-]+"){0,2} \{$|[}\]],?$))'
    uncommented = re.sub(code, r"\1", configuration)
    if uncommented == configuration or "comment" not in said:
        return [configuration]
    return [configuration, uncommented] if re.search("un-?comment", said) else [uncommented, configuration]
