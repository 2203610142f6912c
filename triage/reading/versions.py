"""The versions of Terraform and of the provider, however they were written."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from packaging.version import Version

from reproductions.engine.model.profile import known
from triage.reading.negation import affirmed, says
from triage.reading.passage import LOG, Found, Passage, distinct, find
from triage.reading.sections import BEFORE_THE_FORM

_NUMBER = r"[0-9]{1,3}\.[0-9]{1,3}(?:\.[0-9]{1,3})?"
_VERSION = rf"(?<![^\W_]|\.)(?:v\.?)?({_NUMBER})(?!\d|\.[\dx]|-(?:pre|rc|alpha|beta))"
SERIES = r"(?<![\w.])v?([0-9]{1,3}\.(?:x|[0-9]{1,3}(?:\.[0-9]{1,3})?))(?!\d|\.\d)"  # such as 3.1.0 or 3.x
_CLI = re.compile(
    rf"(?i)(?<![\w-])(?:terraform|opentofu|tofu|tf)(?: core| cli)?(?:[ _.]version)?"
    rf"(?: \([^()\n]{{0,40}}\))?(?: ?:? ?-)?[\s:=*`(]{{0,5}}{_VERSION}"
)
_TOFU = re.compile(rf"(?im)\b(?:open)?tofu(?: version)?[\s:=*`]{{0,4}}v?{_NUMBER}|^OpenTofu (?:will|used)")
_FILLER = r"(?: provider| version|[ :`(*]| ?I['’]m on| ?on| ?is| ?to){1,7}"
_CONSTRAINT = re.compile(rf"(?<![-=])(?:~>|[<>]=?) ?{_NUMBER}(?:, ?(?:~>|[<>!]=?) ?{_NUMBER}){{0,4}}")
_OF_TERRAFORM = re.compile(r"required_version.*")
_OTHER_SOFTWARE = re.compile(
    r"(?i)\b(?:latest version|out of date|terragrunt|server|cli|go|k8s|eks|gke|engine|python|sdk)\b"
    r"|^is \d|kubernetes version|helm version|\b(?!provider)[a-z]+_version|\bcluster (?:\w+ ){0,3}(?:from|to) \W?\d"
)
_SERVERS = "kubernetes|helm|vault|consul|postgres(?:ql)?|docker|grafana|keycloak|gitlab|rancher"
_LABEL = re.compile(r"(?i)\W*([a-z][a-z ]{0,40}?)(?: version)?[*`]{0,2}(?::|(?<=version))[\s*`]{0,5}v?\d")
_WORKS = re.compile(r"(?i)\b(?:work(?:s|ed|ing)?|fine|fixed|fixes|ok)\b|no (?:issue|problem|error)")
_GOES_BACK = re.compile(
    r"(?i)downgrad|(?:roll(?:ed|ing)?|going|went) back|revert|\bpinn|(?:newer|later|higher) than|\b(?:after|above) v?\d"
)
_IN_VAIN = re.compile(r"(?i)(?:not|n['’]t) (?:help|work|fix|solve)|no (?:luck|change\b|differ)|\bsame\b|\bstill\b")
_TOLD = ("title", "description", "actual")
_FAILS = re.compile(r"(?i)\b(?:too|also|same|still|as well|error|fail\w*|broke\w*|confirm\w*|reproduc\w+|affect\w*)\b")
_UP_TO = re.compile(rf"(?i)\b(?:before|prior to|below|until|(?:older|earlier|lower) than) \W?v?{_NUMBER}")
_STEP_UP = re.compile(rf"(?i)\bfrom (?:\w+ ){{0,2}}\W?{_VERSION}\W? to (?:\w+ )?\W?{_VERSION}")
_AS_A_RELEASE = r"(?i)(?:^\W*|\b(?:in|on|with|under|since|using|and|or) \W?)"
_UPGRADE = re.compile(r"(?i)\b(?:upgrad|updat|bump|mov|migrat|switch)\w*(?:[^.\n]|\.\S){0,160}")


@dataclass(frozen=True)
class Reported:
    version: Found | None = None
    stated: bool = False  # in full, and in a place that is meant for it
    constraint: Found | None = None
    seconded: Found | None = None  # someone else's, where the reporter gives none


def opentofu_in(everything: list[Passage]) -> Found | None:
    """Where the reporter says that they ran OpenTofu."""
    tofu = next(find(_TOFU, (passage for passage in everything if passage.post <= 0)), None)
    return tofu and replace(tofu, value="opentofu")


def without_cli(text: str) -> str:
    """Drops Terraform's own version, so that it is not taken for the provider's."""
    return _CLI.sub("", text)


def cli_version(fields: list[Passage], everything: list[Passage]) -> Found | None:
    # Outside the form, "Terraform 0.12" is talk of a language and not a report of what was run.
    full = (found for found in find(_CLI, everything) if found.value.count(".") == 2)
    used = find(rf"(?i)\b(?:with|using|on|running) terraform {_VERSION}", everything)
    mentions = chain(find(_CLI, fields), *map(_bare_cli, fields), islice(full, 1), used)
    return next((it for it in mentions if Version(it.value).major <= 1 and Version(it.value).minor < 30), None)


def _bare_cli(field: Passage) -> list[Found]:
    """A version that stands alone. In a field that asks for two, one alone is the provider's if it can be."""
    alone = rf"(?m)(?:^|[/,&])[ \t`*-]{{0,8}}{_VERSION}[ \t`*]{{0,8}}(?=$|[/,&(]|and )"
    found = list(islice(field.find(alone), 2)) if field.heading.startswith(("terraform", "opentofu")) else []
    too_early = (pattern for heading, pattern in BEFORE_THE_FORM.items() if re.fullmatch(heading, field.heading))
    is_too_early = any(re.match(pattern, it.value) for pattern in too_early for it in found)
    return found[:1] if "provider" not in field.heading or len(found) > 1 or is_too_early else []


def provider_version(fields: list[Passage], everything: list[Passage], name: str) -> Reported:
    """Finds the provider's version in the form's fields, or else in the posts and the log."""
    own = rf"{re.escape(name)}(?![\w-]{{0,40}}[a-z])"  # and not the start of another provider's name
    fields, everything = ([_without_others(it, name) for it in passages] for passages in (fields, everything))
    reporters = [passage for passage in everything if passage.post <= 0]
    required = list(
        islice(find(rf'\b{own}"? ?=? ?\{{[^{{}}]{{0,300}}?\bversion *= *"([^"\n]{{1,60}})"', everything), 1)
    )
    lines = list(islice(_provider_lines(fields, name), 50))
    traces = list(find(rf"Stack trace from the terraform-provider-{re.escape(name)}_v({_NUMBER})", reporters))
    prose = [passage for passage in reporters if not passage.fenced]
    working = {it.value for works, it in _judged(prose) if works}
    printed = distinct(find(rf"provider(?:\.| \S{{0,100}}/){own}\]? +v?({_NUMBER})", fields))
    stated = [
        # A stack trace is not mistyped. A log's comes last, since it can be of another run than the report.
        *(it for it in traces if it.post != LOG),
        *_newest_first([it for it in printed if it.value not in working] or printed),
        *_newest_first(_faulty_in(_by_name(lines, name))),
        *find(rf'/{own}" \{{\s{{1,20}}version +?= "({_NUMBER})"', reporters),  # a lock file
        *traces,
    ]
    hinted = [
        *find(rf"terraform-provider-{re.escape(name)}[_ ]v({_NUMBER})", everything),
        *find(rf'(?:provider\.|\w/|provider "){own}[":)]? +v? ?({_NUMBER})', everything),
        *(replace(it, value=exact[1]) for it in required if (exact := re.fullmatch(rf"=? *({_NUMBER})", it.value))),
        *find(rf"(?i)(?:\b{own}|\bprovider){_FILLER}{_VERSION}(?! (?:and|or) later| to (?:the )?latest)", everything),
        *find(rf"(?i){_VERSION}[`*]? of (?:the |this )?(?:{own}|(?:\w+ ){{0,2}}provider)", everything),
        *find(rf"/{own}/({_NUMBER})/", everything),
    ]
    cli = cli_version(fields, everything)
    told = [it for it in _told(prose, name) if not cli or it.value != cli.value]
    if mentions := stated + [it for it in [*hinted, *told] if it.value not in working]:
        # "3.96" in the form, and 3.96.1 in the log.
        version = next((it for it in mentions if it.value.startswith(f"{mentions[0].value}.")), mentions[0])
        return Reported(version, bool(stated) and version.value.count(".") == 2)
    lines = [replace(it, text=_OF_TERRAFORM.sub("", it.text)) for it in lines]
    places = [*lines, *(Passage(it.value, it.post, it.line) for it in required)]
    return Reported(constraint=next(find(_CONSTRAINT, places), None))


def _newest_first(found: Iterable[Found]) -> list[Found]:
    return sorted(found, key=lambda it: Version(it.value), reverse=True)


def _without_others(passage: Passage, name: str) -> Passage:
    """Drops the versions of other providers, and of the server that a provider is named after."""
    if passage.post == LOG:
        return passage
    others = "|".join(it for it in (*known(), "azure") if not (name.startswith(it) or it.startswith(name)))
    text = re.sub(rf"(?i)(?<![\w-])(?:{others}) provider{_FILLER}{_VERSION}", "", passage.text)
    if passage.role != "versions":
        text = re.sub(
            rf"(?i)(?<![\w./-])(?<!provider )(?:{_SERVERS})(?: server| version:?)? v?{_NUMBER}(?![\d.]* provider)",
            "",
            text,
        )
    return replace(passage, text=text)


def _told(prose: list[Passage], name: str) -> list[Found]:
    """What the reporter's own words give: the surest first, and of several that fail the newest."""
    lines = [line for it in prose if it.role != "references" for line in it.lines() if "." in line.text][:200]
    named = [it for it in lines if re.search(r"(?i)\bprovider\b", it.text) and not _OTHER_SOFTWARE.search(it.text)]
    beside = rf"(?i){_VERSION}[`*]? (?:for|as) (?:the )?(?:{re.escape(name)} )?provider"
    moved_to = [it.found(step[2]) for it in named for step in _STEP_UP.finditer(without_cli(it.text[:2000]))]
    failing = [
        found
        for line in lines
        for works, found in _judged([line])
        if not works and re.search(rf"{_AS_A_RELEASE}v?{re.escape(found.value)}", line.text[:2000])
    ]
    return [
        *_loose(it for it in prose if it.role in _TOLD),
        *find(beside, named),
        *moved_to,
        *_newest_first(failing),
    ]


def _loose(prose: Iterable[Passage]) -> Iterator[Found]:
    """Yields each full version in the reporter's own words that is not another program's."""
    for line in islice((line for passage in prose for line in passage.lines() if "." in line.text), 200):
        text = without_cli(line.text[:2000])
        cue = "" if line.role == "title" else r"(?:\bv|version |release |(?:upgrad|updat)\w+ (?:\w+ )?to )"
        if not _OTHER_SOFTWARE.search(text):
            numbers = re.findall(rf"(?i){cue}(?<![\d.])(\d{{1,3}}\.\d{{1,3}}\.\d{{1,3}})(?!\d|\.\d)", text, re.ASCII)
            yield from map(line.found, numbers)


def calls_working(clause: str) -> bool:
    return says(_WORKS, clause)


def _works(clause: str, sentence: str) -> bool:
    return says(_WORKS, clause) or (says(_GOES_BACK, clause) and not _IN_VAIN.search(sentence))


def _provider_lines(fields: list[Passage], name: str) -> Iterator[Passage]:
    """Lines of the version fields that may be about this provider, without Terraform's version."""
    for field in fields:
        bare = _bare_cli(field)
        for line in field.lines():
            text = without_cli(line.text[:500])
            text = text.replace(bare[0].value, "", 1) if bare and bare[0].line == line.line else text
            other = re.search(r"provider\.([\w-]+)|\w/([\w-]+)[\]`*\":]{0,3} +[`*]{0,2}v?\d", text)
            is_about_it = "provider" in field.heading or "provider" in text.lower() or name in text.lower()
            label = _LABEL.match(text)
            is_anothers = label and not re.search(
                rf"(?i)provider|plugin|version|current|{re.escape(name[:5])}", label[1]
            )
            if text.strip() and is_about_it and not is_anothers and not (other and name not in other.groups()):
                yield replace(line, text=text)


def _by_name(lines: list[Passage], name: str) -> list[Passage]:
    """Drops a bare "Provider version" line if another gives this provider's version by its name."""
    named = [it for it in lines if name in it.text.lower()]
    is_given = any(_faulty_in(named))
    return [it for it in lines if not (is_given and it not in named and re.match(r"(?i)\W*provider\b", it.text))]


def _faulty_in(lines: list[Passage]) -> Iterator[Found]:
    for line in lines:
        for clause in re.split(r"[,;(]| but ", _CONSTRAINT.sub("", line.text)):
            if not _works(clause, line.text) and ("provider" in clause.lower() or not _OTHER_SOFTWARE.search(clause)):
                yield from map(line.found, re.findall(_VERSION, clause))


def history(prose: list[Passage], reported: str | None) -> tuple[Found | None, list[Found]]:
    """The last version that people say works, and the others that they say fail."""
    if not reported:
        return None, []
    working, failing, current = [], [], Version(reported)
    for works, found in _judged(prose):
        version = Version(found.value)
        if abs(version.major - current.major) <= 2 and version != current:
            if not works:
                failing.append(found)
            elif version < current:
                working.append(found)
    failing = sorted(distinct(failing), key=lambda found: Version(found.value))
    working = [it for it in working if Version(it.value) not in {Version(bad.value) for bad in failing}]
    return max(working, key=lambda found: Version(found.value), default=None), failing


def _judged(prose: list[Passage]) -> Iterator[tuple[bool, Found]]:
    """Each version that its own clause calls working or failing."""
    lines = (line for passage in prose if passage.role != "references" for line in passage.lines())
    for line in islice((line for line in lines if re.search(r"\d\.\d", line.text)), 500):
        text = without_cli(line.text[:2000])
        if re.match(r"\W*provider[. ]\S+ v", text):  # what `terraform version` prints
            continue
        if "provider" in text.lower() or not _OTHER_SOFTWARE.search(text):
            left = [it for step in _UPGRADE.findall(text) for it in re.findall(rf"\bfrom \S{{0,60}}?{_VERSION}", step)]
            steps = _STEP_UP.findall(text) if "provider" in text.lower() else []
            left += [old for old, new in steps if Version(old) < Version(new)]
            yield from ((True, line.found(it)) for it in left)
        is_an_item = (
            re.match(rf"\W*v?{_NUMBER}\W* *[-:–>(] *[a-zA-Z]", text) and len(text.split()) < 8
        )  # of a list of releases
        for sentence in re.split(r"[.;!?] | but ", _UP_TO.sub("", _CONSTRAINT.sub("", text))):
            for clause in _clauses(sentence):
                works = _works(clause, sentence)
                fails = _FAILS.search(clause) or _WORKS.search(clause) or _GOES_BACK.search(clause)
                if (works or fails) and not _OTHER_SOFTWARE.search(clause) and not _is_a_start(clause, works):
                    numbers = re.findall(_VERSION, clause)
                    whole = (it for it in numbers if is_an_item or it.count(".") == 2 or f"v{it}" in clause)
                    yield from ((works, line.found(it)) for it in whole)


def _clauses(sentence: str) -> list[str]:
    """Splits a sentence. "In 2.1.0, it worked" is one clause, and "works in 2.1.0 and fails in 2.2.0" is two."""
    sentence = re.sub(r"(?i)^(\W*(?:in|on|with|under|using) [^,]{1,60}),(?![^,]*\d\.\d)", r"\1", sentence)
    return re.split(r"[(),]| and (?=(?:it )?(?:fails|breaks|errors|works))", sentence)


def _is_a_start(clause: str, works: bool) -> bool:
    """Whether its version is only a starting point, as in "fixed since 2.1.0" or "fails from 2.1.0 to 2.2.0"."""
    return bool(re.search("since|from" if works else "from", clause))


def earlier_version(
    lines: list[Passage], reported: str | None, last_working: str | None, failing: tuple[str, ...]
) -> Found | None:
    """The release that may have written the state: the last that worked, or else the newest that is named as used."""
    if not reported:
        return None
    cue = r"(?i)\b(?:from|with|by|on|using|under|was|were|pin\w*(?: to)?)\b(?: \(?[\w`/-]+){0,3}? [`*(]{0,2}"
    told = [it for it in lines if it.role != "references" and not re.search(r"(?i)\b(?:same|also|too)\b", it.text)]
    if last_working:
        return next((it for it in lines if last_working in it.text), lines[0]).found(last_working)
    found = [line.found(it) for line in told for it in re.findall(cue + SERIES, without_cli(line.text))]
    numbers, current = {it: Version(it.value.replace("x", "0")) for it in found}, Version(reported)
    earlier = [
        it
        for it in found
        if numbers[it] < current and current.major - numbers[it].major < 3 and it.value not in failing
    ]
    return max(earlier, key=lambda it: (it.value.count("."), numbers[it]), default=None)


def corrected(correction: list[Passage], reported: str | None) -> Found | None:
    """The one other version that a correction names, unless it is said to work or to fail as well."""
    working = {found.value for works, found in _judged(correction) if works}
    lines = (it for it in correction if not re.search(r"(?i)\b(?:also|too|still|state|from \d)", it.text))
    named = distinct(it for it in _releases_in(lines) if it.value != reported and it.value not in working)
    return named[0] if len(named) == 1 else None


def names_another(passages: list[Passage], *known: str | None) -> bool:
    """Whether they name a release beside these, so that the one which fails is not certain."""
    lines = (line for passage in passages for line in passage.lines() if passage.role != "references")
    told = (it for it in lines if "=" not in it.text or re.search(r"\bversion *= *\"=? ?\d", it.text))
    working = {found.value for works, found in _judged(passages) if works}
    return any(found.value not in (*known, *working) for found in _releases_in(islice(told, 2000)))


def _releases_in(lines: Iterable[Passage]) -> Iterator[Found]:
    """Full versions that are not Terraform's, nor in what `terraform version` prints."""
    for line in (it for it in lines if not re.match(r"\W*provider[. ]\S+ v|is \d", it.text)):
        numbers = re.findall(_VERSION, without_cli(line.text[:2000]))
        is_terraforms = "terraform" in line.heading and "provider" not in line.heading
        is_a_servers = line.role == "versions" and re.match(r"(?i)\W*(?:kubernetes|helm) version", line.text)
        yield from (line.found(it) for it in numbers if it.count(".") == 2 and not (is_terraforms or is_a_servers))


def released_in(by_bots: list[Passage], by_people: list[Passage]) -> Found | None:
    """Returns the release that is said to have the fix. A bot's word comes first, since a person may be hoping."""
    said = rf"(?i)\b(?:released|fixed|resolved|shipped) in \[?(?:version |release )?{_VERSION}"
    said += r"(?! of terraform(?! (?:\w+ )?provider))"
    for line in (line for passage in [*by_bots, *by_people] for line in passage.lines() if " in " in line.text):
        hopes = re.search(r"(?i)\b(?:will|should|would|supposed\w*|hope\w*|still)\b", line.text)
        if not hopes and (match := next(affirmed(said, line.text), None)):
            return line.found(match[1])
    return None
