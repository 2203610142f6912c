"""A configuration from someone who is not trusted, without all that could speak in the provider's place."""

import posixpath
import re
from collections.abc import Iterator
from itertools import chain, takewhile

from packaging.version import Version

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fixtures import path_arguments
from reproductions.engine.drafts.prepare import as_written
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.doubts import Doubt
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.scenario import Fixture, Scenario
from reproductions.engine.model.statements import Statement, Wording
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.terraform import offline
from reproductions.engine.terraform.hcl.literals import holds
from reproductions.engine.terraform.hcl.resolving import Resolver
from reproductions.engine.terraform.hcl.scan import mask
from reproductions.engine.terraform.hcl.tree import RESOURCE_BLOCKS, Edit, Item, edited, parse, walk

# None of these makes new words, or a new value in each plan.
PLAIN_FUNCTIONS = {
    *("jsonencode", "yamlencode", "base64encode", "sha256", "md5", "file", "filebase64", "filebase64sha256"),
    *("toset", "tolist", "tomap", "tostring", "tonumber", "sensitive", "cidrsubnet", "cidrhost"),
    *("merge", "concat", "flatten", "length", "element", "lookup", "keys", "values", "one", "range", "try", "coalesce"),
}
IMPURE = {"timestamp", "plantimestamp", "uuid", "bcrypt"}  # each gives a new value in every plan
_KEPT = (*RESOURCE_BLOCKS, "variable", "locals", "provider")
_PATH = r'"(?:\$\{path\.\w+\}/?)?([^"$%\\]*)"'
_TERRAFORMS_OWN = re.compile(r"(?i)\.(?:tf|tofu|tfvars|tfstate|tfrc|tfplan)\b|(?:^|/)\.terraform")


class NotRun(Wording):
    OTHER_PROVIDER = "a proposal may use only this provider's resources and terraform_data, and it has {}"
    FUNCTION = "{} uses {}, which a proposal may not for this symptom. Write the value out"
    PATH = "a proposal must write each path out, and may not write Terraform's own files, and it has {}"
    NO_SUBJECT = "the proposal has no {}, which the report is about"
    RELEASE = "only the first steps of a proposal can name a release, which must be earlier than {}"


class LeftOut(Wording):
    NOT_THE_PROVIDER = "{} was left out, since only the provider may show the symptom"
    NOT_IN_THE_REPORT = "{} was left out, since the report does not have it"


def why_not_run(scenario: Scenario, claim: Claim, toolchain: Toolchain) -> Doubt | None:
    profile, version = profile_for(toolchain.provider), toolchain.provider_version
    configurations = [_kept(it, claim) for it in scenario.configurations.values()]
    if doubt := next((it for blocks in configurations for it in _forbidden(blocks, claim, profile)), None):
        return doubt
    paths = (path for step in scenario.steps for it in step.fixtures for path in _paths_of(it))
    if harmful := [it for it in paths if not _is_harmless(it)]:
        return NotRun.PATH(harmful[0][:200])
    first = list(takewhile(lambda it: it.release and Version(it.release) < Version(version), scenario.steps[:-1]))
    if any(it.release for it in scenario.steps[len(first) :]):
        return NotRun.RELEASE(version)
    blamed = [it.resource for it in claim.symptom.errors if it.resource] if claim.symptom else []
    names = {it.rpartition(".")[2] for it in blamed or claim.resources}
    has_a_subject = not names or any(it.labels[0] in names for it in chain(*configurations) if it.resource)
    return None if has_a_subject else NotRun.NO_SUBJECT(min(names))


def admitted(text: str, claim: Claim, profile: Profile, schema: Schema) -> Draft:
    """Each line keeps its number, so that an error points at the proposer's own."""
    left_out = dict(_to_leave_out(parse(text), claim, profile))
    blocks = parse(text := _without(text, list(left_out)))
    provider = offline.provider_block(blocks, profile, (), schema)
    text = _without(text, [it for it in blocks if it.name == "provider"])
    draft = as_written(f"{text}\n{provider}", claim, profile)
    draft.notes += [why for item, why in left_out.items() if not _is_replaced(item, profile)]
    return draft


def lay_down(draft: Draft, given: tuple[Fixture, ...]) -> None:
    """But for a chart's template, which can fail, or differ each time, as it likes."""
    templates = [it for it in given if "{{" in it.value and it not in draft.fixtures]
    draft.notes += [LeftOut.NOT_THE_PROVIDER(f"the template {it.path[:200]}") for it in templates]
    draft.fixtures = tuple({it.path: it for it in (*draft.fixtures, *given) if it not in templates}.values())


def _is_replaced(item: Item, profile: Profile) -> bool:
    return item.name == "terraform" or (item.top.name == "provider" and offline.connects(item, profile))


def _thread(claim: Claim) -> str:
    return "\n".join(it.text for it in claim.fragments)


def _without(text: str, items: list[Item]) -> str:
    return edited(text, [Edit(it.start, it.end, "\n" * it.text.count("\n")) for it in items])


def _kept(text: str, claim: Claim) -> list[Item]:
    return [it for it in parse(text) if _is_kept(it, claim)]


def _is_kept(block: Item, claim: Claim) -> bool:
    """Of the outputs, only one whose value the report is about."""
    wrong = claim.symptom.values if claim.symptom else ()
    return block.name in _KEPT or (block.name == "output" and any(it.attribute == block.address for it in wrong))


def _to_leave_out(blocks: list[Item], claim: Claim, profile: Profile) -> Iterator[tuple[Item, Statement]]:
    speaking = ("provisioner", "connection", "precondition", "postcondition", "action_trigger", *profile.runs_commands)
    told = {*re.findall(r"\w+", _thread(claim)), *(it.name for it in claim.mentions), *profile.settings}
    for block in blocks:
        if not _is_kept(block, claim):
            yield block, LeftOut.NOT_THE_PROVIDER(block.address)
            continue
        in_lifecycle = [it for child in block.children if child.name == "lifecycle" for it in child.children]
        for item in [*block.children, *in_lifecycle] if block.name != "locals" else ():
            is_new_setting = block.name == "provider" and item.key not in told
            is_new_lifecycle = item in in_lifecycle and not holds(_thread(claim), item.text)
            if item.key in speaking or (block.name, item.key) == ("variable", "validation"):
                yield item, LeftOut.NOT_THE_PROVIDER(item.place)
            elif is_new_setting or is_new_lifecycle or item.key == "provider":
                yield item, LeftOut.NOT_IN_THE_REPORT(item.place)


def _forbidden(blocks: list[Item], claim: Claim, profile: Profile) -> Iterator[Doubt]:
    for block in blocks:
        if block.resource and block.resource != "terraform_data" and not profile.owns(block.resource):
            yield NotRun.OTHER_PROVIDER(block.resource)
    resolver = Resolver(blocks)
    written = [item for item, kind in path_arguments(blocks, profile) if kind == "output"]
    left_out = set(walk(item for item, _ in _to_leave_out(blocks, claim, profile)))
    left_out |= {it for block in blocks if block.name == "variable" for it in block.children if it.name == "type"}
    for item in (it for it in walk(blocks) if not (it.is_block or it in left_out)):
        used = functions_in(item.value)
        # A file that an apply writes makes Terraform blame the provider for an inconsistent plan.
        is_plain = not written and all(map(_is_harmless, _paths_read_by(resolver.text(item))))
        names = {it for it in used if "file" in it and not is_plain}
        if not (claim.symptom and claim.symptom.is_failure):  # then values are compared, and not only errors
            names |= (used & IMPURE) or (set() if holds(_thread(claim), item.value) else used - PLAIN_FUNCTIONS)
        if names:
            yield NotRun.FUNCTION(item.place, min(names))
    for item in written:
        if not _is_harmless(found[1] if (found := re.fullmatch(_PATH, resolver.text(item))) else ""):
            yield NotRun.PATH(item.text[:200])


def _paths_read_by(code: str) -> list[str]:
    """Empty for one that is not written out."""
    return re.findall(rf"\w*file\w*\((?:\s*{_PATH}\s*[,)])?", code)


def functions_in(code: str) -> set[str]:
    called = re.findall(r"([\w:]+)\s*\(", re.sub(r"(?<=~)\(", " ", mask(code + "\n")))
    return (set(called) - {"if", "in"}) | ({"a template directive"} if "%{" in code.replace("%%{", "") else set())


def _paths_of(fixture: Fixture) -> list[str]:
    target = [posixpath.join(posixpath.dirname(fixture.path), fixture.value)] if fixture.kind == "link" else []
    return [posixpath.normpath(it) for it in (fixture.path, *target)]


def _is_harmless(path: str) -> bool:
    """Whether a proposal may write there. Terraform's own files are refused, since the next step would read them."""
    return bool(path.strip(".")) and not (path.startswith(("/proc", "/dev")) or _TERRAFORMS_OWN.search(path))
