"""The versions of Terraform and of the provider, however they were written."""

import re
from dataclasses import dataclass, replace

from packaging.version import Version

from reproductions.engine.types import Cli
from triage.reading.sections import Passage

_NUMBER = r"\d{1,3}\.\d{1,3}(?:\.\d{1,3})?"
_VERSION = rf"(?<![\w.])v?({_NUMBER})(?!\d|\.[\dx]|-(?:pre|rc|alpha|beta))"
_CLI = re.compile(rf"(?i)\b(terraform|opentofu|tofu)(?: core| cli)?(?: version)?[\s:=*`]{{0,4}}{_VERSION}")
_FILLER = r"(?: provider| version|[ :`(]| ?I'm on| ?on){1,6}"
_CONSTRAINT = re.compile(rf"(?:~>|[<>]=?) *{_NUMBER}(?:, *(?:~>|[<>!]=?) *{_NUMBER})*")
_NOT_THE_FAULTY_ONE = re.compile(
    r"(?i)\b(?:works?|worked|working|fine|fixed|latest version|out of date|terragrunt|server|cli|go|k8s|eks|gke)\b"
    r"|^is \d|kubernetes version|helm version"
)


@dataclass(frozen=True)
class Versions:
    cli: Cli
    terraform: str | None
    provider: str | None = None
    stated: bool = False  # in full, and in a place that is meant for it
    constraint: str | None = None


def versions_in(opening: list[Passage], everything: str, provider_name: str | None) -> Versions:
    """The form's own fields come first, then whatever the opening post, the comments and the log let slip."""
    fields = [passage for passage in opening if passage.role == "versions"]
    named = next(filter(None, map(_CLI.search, [*(field.text for field in fields), everything])), None)
    bare = [v for field in fields if field.heading.startswith(("terraform", "opentofu")) for v in _bare(field)]
    is_tofu = named and named[1].lower() != "terraform"
    in_field = named and any(named[0] in field.text for field in fields)
    terraform = next(filter(_could_be_terraform, ([] if in_field else bare) + ([named[2]] if named else [])), None)
    found = Versions("opentofu" if is_tofu else "terraform", terraform)
    if not provider_name:
        return found
    stated = _stated(fields, everything, provider_name)
    if mentions := stated + _hinted(everything, provider_name):
        # "3.96" in the form, and 3.96.1 in the log.
        version = next((version for version in mentions if version.startswith(f"{mentions[0]}.")), mentions[0])
        return replace(found, provider=version, stated=bool(stated) and version.count(".") == 2)
    lines = [*_provider_lines(fields, provider_name), _required(everything, provider_name)]
    constraint = _CONSTRAINT.search("\n".join(lines))
    return replace(found, constraint=constraint[0] if constraint else None)


def _could_be_terraform(version: str) -> bool:
    return Version(version).major <= 1 and Version(version).minor < 30


def _bare(field: Passage) -> list[str]:
    """Versions that stand alone. In a field that asks for two, one alone is more likely the provider's."""
    found = re.findall(rf"(?m)(?:^|[/,&] *)[ \t`*-]*{_VERSION}[ \t`*]*(?=$|[/,&(])", field.text)
    return found[:1] if "provider" not in field.heading or len(found) > 1 else []


def _stated(fields: list[Passage], everything: str, name: str) -> list[str]:
    asked = "\n".join(field.text for field in fields)
    return [
        # A stack trace is not mistyped.
        *re.findall(rf"Stack trace from the terraform-provider-{re.escape(name)}_v({_NUMBER})", everything),
        *re.findall(rf"provider(?:\.| \S*/){_whole(name)}\]? +v?({_NUMBER})", asked),
        *sorted(_in_fields(fields, name), key=Version, reverse=True),
    ]


def _hinted(everything: str, name: str) -> list[str]:
    own = _whole(name)
    return [
        *re.findall(rf"terraform-provider-{re.escape(name)}[_ ]v({_NUMBER})", everything),
        *re.findall(rf"(?:provider\.|\w/){own} +v({_NUMBER})", everything),
        *re.findall(rf"^=? *({_NUMBER})$", _required(everything, name)),
        *re.findall(rf"(?i)(?:\b{own}|\bprovider){_FILLER}{_VERSION}(?! (?:and|or) later)", everything),
        *re.findall(rf"/{own}/({_NUMBER})/", everything),
    ]


def _whole(name: str) -> str:
    """A pattern for the provider's name that is not the start of another's."""
    return rf"{re.escape(name)}(?![\w-]{{0,40}}[a-z])"


def _required(everything: str, name: str) -> str:
    found = re.search(rf'\b{_whole(name)}"? *=? *\{{[^{{}}]{{0,300}}?\bversion *= *"([^"\n]{{1,60}})"', everything)
    return found[1] if found else ""


def _provider_lines(fields: list[Passage], name: str) -> list[str]:
    lines = []
    for field in fields:
        text = field.text
        for terraform in _bare(field) if field.heading.startswith(("terraform", "opentofu")) else []:
            text = text.replace(terraform, "", 1)
        for line in _CLI.sub("", text).split("\n"):
            other = re.search(r"provider\.([\w-]+)|\w/([\w-]+)\]? +v?\d", line)
            is_about_it = "provider" in field.heading or "provider" in line.lower() or name in line.lower()
            if is_about_it and not (other and name not in other.groups()):
                lines.append(line[:500])
    return lines


def _in_fields(fields: list[Passage], name: str) -> list[str]:
    clauses = (
        part for line in _provider_lines(fields, name) for part in re.split(r"[,;(]| but ", _CONSTRAINT.sub("", line))
    )
    faulty = (clause for clause in clauses if "provider" in clause.lower() or not _NOT_THE_FAULTY_ONE.search(clause))
    return [version for clause in faulty for version in re.findall(_VERSION, clause)]


def released_in(comments: str) -> str | None:
    found = re.search(rf"(?i)\b(?:has been|was) (?:released|fixed) in \[?(?:version )?{_VERSION}", comments)
    return found[1] if found else None
