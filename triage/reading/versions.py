"""The versions of Terraform and of the provider, however they were written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from packaging.version import Version

from triage.reading.passage import Found, Passage, distinct, find

_NUMBER = r"[0-9]{1,3}\.[0-9]{1,3}(?:\.[0-9]{1,3})?"
_VERSION = rf"(?<![^\W_]|\.)v?({_NUMBER})(?!\d|\.[\dx]|-(?:pre|rc|alpha|beta))"
_CLI = re.compile(rf"(?i)\b(?:terraform|opentofu|tofu)(?: core| cli)?(?: version)?[\s:=*`]{{0,4}}{_VERSION}")
_TOFU = re.compile(rf"(?i)\b((?:open)?tofu)(?: version)?[\s:=*`]{{0,4}}v?{_NUMBER}")
_FILLER = r"(?: provider| version|[ :`(]| ?I'm on| ?on){1,6}"
_CONSTRAINT = re.compile(rf"(?:~>|[<>]=?) ?{_NUMBER}(?:, ?(?:~>|[<>!]=?) ?{_NUMBER}){{0,4}}")
_OTHER_SOFTWARE = re.compile(
    r"(?i)\b(?:latest version|out of date|terragrunt|server|cli|go|k8s|eks|gke|engine|python|sdk)\b"
    r"|^is \d|kubernetes version|helm version"
)
_WORKS = re.compile(
    r"(?i)(?<!not )(?<!n't )(?<!longer )(?<!stopped )\b(?:work(?:s|ed|ing)?|fine|fixed|ok)\b"
    r"|no (?:issue|problem|error)|downgrad|roll(?:ed|ing)? back|revert|\bpinn"
    r"|(?:newer|later|higher) than|\b(?:after|above) v?\d"
)
_FAILS = re.compile(r"(?i)\b(?:too|also|same|still|as well|error|fail\w*|broke\w*|confirm\w*|reproduc\w+|affect\w*)\b")
_UPGRADE = re.compile(
    rf"(?i)(?:upgrad|updat|bump|mov|migrat)[^.\n]{{0,60}}? from "
    rf"\S{{0,60}}?{_VERSION}\S{{0,3}} to \S{{0,60}}?{_VERSION}"
)


@dataclass(frozen=True)
class Reported:
    version: Found | None = None
    stated: bool = False  # in full, and in a place that is meant for it
    constraint: Found | None = None


def opentofu_in(everything: list[Passage]) -> Found | None:
    """Where the reporter says that they ran OpenTofu."""
    tofu = next(find(_TOFU, (passage for passage in everything if passage.post <= 0)), None)
    return tofu and replace(tofu, value="opentofu")


def cli_version(fields: list[Passage], everything: list[Passage]) -> Found | None:
    # Outside the form, "Terraform 0.12" is talk of a language and not a report of what was run.
    elsewhere = (found for found in find(_CLI, everything) if found.value.count(".") == 2)
    mentions = chain(find(_CLI, fields), *map(_bare_cli, fields), islice(elsewhere, 1))
    return next((it for it in mentions if Version(it.value).major <= 1 and Version(it.value).minor < 30), None)


def _bare_cli(field: Passage) -> list[Found]:
    """A version that stands alone. In a field that asks for two, one alone is more likely the provider's."""
    alone = rf"(?m)(?:^|[/,&])[ \t`*-]{{0,8}}{_VERSION}[ \t`*]{{0,8}}(?=$|[/,&(])"
    found = list(islice(field.find(alone), 2)) if field.heading.startswith(("terraform", "opentofu")) else []
    return found[:1] if "provider" not in field.heading or len(found) > 1 else []


def provider_version(fields: list[Passage], everything: list[Passage], name: str) -> Reported:
    """The form's own fields come first, then whatever the opening post, the comments and the log let slip."""
    own = rf"{re.escape(name)}(?![\w-]{{0,40}}[a-z])"  # and not the start of another provider's name
    reporters = [passage for passage in everything if passage.post <= 0]
    required = list(
        islice(find(rf'\b{own}"? ?=? ?\{{[^{{}}]{{0,300}}?\bversion *= *"([^"\n]{{1,60}})"', everything), 1)
    )
    lines = list(islice(_provider_lines(fields, name), 50))
    stated = [
        # A stack trace is not mistyped.
        *find(rf"Stack trace from the terraform-provider-{re.escape(name)}_v({_NUMBER})", reporters),
        *find(rf"provider(?:\.| \S{{0,100}}/){own}\]? +v?({_NUMBER})", fields),
        *sorted(_faulty_in(lines), key=lambda found: Version(found.value), reverse=True),
        *find(rf'/{own}" \{{\s{{1,20}}version +?= "({_NUMBER})"', reporters),  # a lock file
    ]
    hinted = [
        *find(rf"terraform-provider-{re.escape(name)}[_ ]v({_NUMBER})", everything),
        *find(rf"(?:provider\.|\w/){own} +v({_NUMBER})", everything),
        *(replace(it, value=exact[1]) for it in required if (exact := re.fullmatch(rf"=? *({_NUMBER})", it.value))),
        *find(rf"(?i)(?:\b{own}|\bprovider){_FILLER}{_VERSION}(?! (?:and|or) later)", everything),
        *find(rf"/{own}/({_NUMBER})/", everything),
    ]
    working = {it.value for works, it in _judged([passage for passage in reporters if not passage.fenced]) if works}
    if mentions := stated + [it for it in hinted if it.value not in working]:
        # "3.96" in the form, and 3.96.1 in the log.
        version = next((it for it in mentions if it.value.startswith(f"{mentions[0].value}.")), mentions[0])
        return Reported(version, bool(stated) and version.value.count(".") == 2)
    places = [*lines, *(Passage(it.value, it.post, it.line) for it in required)]
    return Reported(constraint=next(find(_CONSTRAINT, places), None))


def _provider_lines(fields: list[Passage], name: str) -> Iterator[Passage]:
    """Lines of the version fields that may be about this provider, without Terraform's version."""
    for field in fields:
        bare = _bare_cli(field)
        for line in field.lines():
            text = _CLI.sub("", line.text[:500])
            text = text.replace(bare[0].value, "", 1) if bare and bare[0].line == line.line else text
            other = re.search(r"provider\.([\w-]+)|\w/([\w-]+)\]? +v?\d", text)
            is_about_it = "provider" in field.heading or "provider" in text.lower() or name in text.lower()
            if text.strip() and is_about_it and not (other and name not in other.groups()):
                yield replace(line, text=text)


def _faulty_in(lines: list[Passage]) -> Iterator[Found]:
    for line in lines:
        for clause in re.split(r"[,;(]| but ", _CONSTRAINT.sub("", line.text)):
            if not _WORKS.search(clause) and ("provider" in clause.lower() or not _OTHER_SOFTWARE.search(clause)):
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
        text = _CLI.sub("", line.text[:2000])
        if re.match(r"\W*provider[. ]\S+ v", text):  # what `terraform version` prints
            continue
        yield from ((True, line.found(upgrade[1])) for upgrade in _UPGRADE.finditer(text))
        for clause in re.split(r"[.;!?] |[(),]| but ", _UPGRADE.sub("", text)):
            works, fails = _WORKS.search(clause), _FAILS.search(clause)
            if (works or fails) and not _OTHER_SOFTWARE.search(clause) and "since" not in clause:
                numbers = re.findall(_VERSION, _CONSTRAINT.sub("", clause))
                yield from ((bool(works), line.found(it)) for it in numbers if it.count(".") == 2 or f"v{it}" in clause)


def released_in(comments: list[Passage]) -> Found | None:
    said = (
        rf"(?i)(?:has been|was|is|now|been) (?:released|fixed|resolved|shipped) in \[?(?:version |release )?{_VERSION}"
    )
    return next(find(said, comments), None)
