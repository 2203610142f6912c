"""Terraform's own errors about a provider that breaks its word: an invalid plan or an inconsistent result."""

import re
from dataclasses import dataclass
from itertools import islice

from reproductions.engine.model.printed import Diagnostic, Difference, Path
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.console_errors import LABEL, MODULES, resource_at
from reproductions.engine.terraform.hcl.scan import closing, mask
from reproductions.engine.terraform.messages import names_in, path_of

_ADDRESS = rf"{MODULES}(?:data\.)?\w+\.{LABEL}(?:\[[^\]]*\])?"
_PATH = r"(?P<path>(?:\.\w+|\[(?:[^\[\]]|\[[^\[\]]*\])*+\])*)"
_FORMS = {
    "result": rf"(?:changes to (?P<address>{_ADDRESS}).{{0,200}}?)?unexpected new value(?: for)?:? {_PATH}:? ?",
    "final plan": rf"(?:plan for (?P<address>{_ADDRESS}).{{0,250}}?)?"
    rf"(?:invalid new value for |(?=changed the planned)){_PATH}:? ?",
    "plan": rf"planned an invalid value for (?P<address>{_ADDRESS}){_PATH}: ",
    "unknown": rf"still indicated an unknown value for (?P<address>{_ADDRESS}){_PATH}",
}


@dataclass(frozen=True)
class Inconsistency:
    form: str
    resource: str | None
    path: Path
    how: str

    def is_same_as(self, observed: "Inconsistency") -> bool:
        """Whether both tell of the same inconsistency.

        Values differ from run to run, so only their sort is compared: null, unknown, empty or any other.
        """
        theirs, ours = _outline(self.how), _outline(observed.how)
        is_same_place = (self.form, self.path) == (observed.form, observed.path)
        return is_same_place and self.resource in (None, observed.resource) and ours[: len(theirs)] == theirs

    @property
    def difference(self) -> Difference:
        """As a plan would put it: from what the provider gave to what was wanted."""
        planned, _, got = self.how.partition(", but now ")
        return Difference(self.path, _plain(got), _plain(planned) if got else "{}")


def inconsistency_in(error: Diagnostic) -> Inconsistency | None:
    # Markdown escapes underscores, and a box of plain bars stays behind where the lines were run together.
    message = re.sub(r" (?:\| )+", " ", one_line(error.message)[:20_000].replace("\\_", "_"))
    for form, pattern in _FORMS.items():
        if found := re.search(pattern, message):
            how = re.split(r"\.? This is a bug|\. All values must", message[found.end() :])[0]
            resource = resource_at(found["address"] or "") or error.resource
            return Inconsistency(form, resource, _path(found["path"]), _first_sentence(how))
    return None


def _path(written: str) -> Path:
    """Reads a path in Go's notation, where a set's element is its own index, with brackets inside."""
    return path_of(re.sub(r"(?<=map)\[string\]|\[\](?=cty)", "", written))


def _first_sentence(how: str) -> str:
    """Cuts off the reporter's or a wrapper's words that follow. A full stop inside a value ends nothing."""
    code = mask(how)
    ends = (it.start() for it in islice(re.finditer(r"\. [A-Z]", code), 20))
    end = next((it for it in ends if code.count("(", 0, it) == code.count(")", 0, it)), None)
    return how[:end].rstrip(". `|")


def names_blamed_by(error: Diagnostic) -> set[str]:
    return set(found.path) if (found := inconsistency_in(error)) else names_in(error)


def _outline(how: str) -> list[str]:
    how = re.sub(
        r"(?<=but now )cty\.(?!True|False|Null|Unknown)\w*(?<!Empty)$", "value", how
    )  # a paste that is cut off
    while call := re.search(r"cty\.(\w+)\(", how):
        end = closing(mask(how[call.end() - 1 :]), 0)
        is_empty = call[1].endswith("Empty") or how[call.end() :].startswith('"")')
        sort = {"NullVal": "null", "UnknownVal": "unknown"}.get(call[1], "empty" if is_empty else "value")
        how = f"{how[: call.start()]}{sort}{how[call.end() + end :] if end else ''}"
    return re.findall(r"[a-z]+|\b0\b", re.sub(r"Root (?:resource|object)", "", how).lower())


def _plain(value: str) -> str | None:
    if found := re.search(r'cty\.(?:StringVal\((".*")\)|NumberIntVal\((\d+)\)|(True|False))', value):
        return found[1] or found[2] or found[3].lower()
    return "{}" if "cty." in value and "NullVal" not in value else None
