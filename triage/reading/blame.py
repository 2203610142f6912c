"""Which of the resources in a report's configuration it blames."""

import re

from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.terraform.names import resolve
from triage.reading import words
from triage.reading.passage import Found, Passage, distinct, find

_HEADER = r'(?:(?P<data>data)|resource) +"?(?P<type>\w+)"? +"?(?P<label>[\w-]+)'
_OTHERS = re.compile(r"(?i)\b(?:others?|another|too|also|as well|both|unrelated|depend\w+|downstream)\b")


def blamed_in(
    symptom: Symptom | None, configuration: list[Passage], output: list[Passage], lines: list[Passage]
) -> list[Found]:
    """Returns the addresses that the error or the plan blames, and for a wrong plan those that the words do."""
    declared = {it.value: it for it in distinct(_addresses(configuration))}
    if not symptom:
        return []
    if symptom.is_failure:
        printed = [*_addresses(output), *find(r"(?<![\w-])((?:data\.)?[a-z0-9]+_\w+\.[\w-]+)", output)]
        types = {error.resource for error in symptom.errors}
        return distinct(it for it in printed if it.value in declared and it.value.rpartition(".")[0] in types)
    managed = [address for address in declared if not address.startswith("data.")]
    is_of_a_replacement = symptom.kind == SymptomKind.FORCED_REPLACEMENT
    wrong = (it.address for it in symptom.changes if it.action == "replace" or not is_of_a_replacement)
    pasted = [".".join(re.sub(r"\[[^\]]*\]", "", address).split(".")[-2:]) for address in wrong]
    complaint = [line for line in lines if line.role in ("title", "actual", "expected", "description")]
    text = "\n".join(line.text for line in complaint)[:20_000]
    named = [address for address in managed if address in pasted or _is_named(address, managed, text, bool(pasted))]
    if not pasted:
        affected = "\n".join(line.text for line in lines if line.role == "resources")
        arguments = words.known(*(it.value for it in find(r"(?m)^\s*(\w+) *[={]", configuration)))
        named += _by_type(managed, named, text, arguments) or (
            [] if named else _by_type(managed, [], affected, arguments)
        )
        if not named or (len(named) == 1 and _OTHERS.search(text)):
            named = managed
    return [declared[address] for address in named]


def _addresses(passages: list[Passage]) -> list[Found]:
    lines = (line for passage in passages for line in passage.lines() if not line.text.lstrip().startswith(("#", "//")))
    headers = ((line, re.search(_HEADER, line.text[:500])) for line in lines)
    return [line.found(".".join(filter(None, header.groups()))) for line, header in headers if header]


def _is_named(address: str, among: list[str], text: str, only_as_code: bool) -> bool:
    """Whether the text has the address, or a label that no other resource has."""
    label = address.partition(".")[2]
    names = [address, label] if sum(it.endswith(f".{label}") for it in among) == 1 else [address]
    return bool(resolve((it for it in words.mentions_in(text, longest=2) if it.is_code or not only_as_code), names))


def _by_type(addresses: list[str], named: list[str], text: str, arguments: frozenset[str]) -> list[str]:
    """Those of a type that the text names, in full or by its last word, unless one of that type is named already."""
    mentions, found = words.mentions_in(text, longest=1), []
    # Where a type is named in full, its last word alone means that type.
    taken = {it.rpartition("_")[2] for it in resolve(mentions, (it.partition(".")[0] for it in addresses))}
    for address in addresses:
        resource = address.partition(".")[0]
        names = [resource, *words.left_over(resource.rpartition("_")[2], arguments | taken)]
        if resolve(mentions, names) and not any(it.startswith(f"{resource}.") for it in named):
            found.append(address)
    return found
