"""Errors that no configuration can rightly cause: Terraform and the two SDKs print them only for a provider's bug."""

import re

from reproductions.engine.model.printed import Diagnostic, Path
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.messages import path_of

_DEFECT = re.compile(
    r"Invalid address to set: |source data must be an array or slice|got unconvertible type|expected a map, got"
    r"|can only set full (?:list|set|map)"
    r"|is (?:always )?(?:a (?:bug|problem)|an (?:error|issue)) (?:in|with) the (?:Terraform )?provider"
    r"|SetNew(?:Computed)?(?: only operates on|: invalid key)"
    r"|ForceNew: No changes for|doesn't support update|does not implement attr\.Value",
    re.IGNORECASE,
)
_PLACES = (r"Invalid address to set: \[\]string\{([^}]*)\}", r"\bPath: (\S+)", r"\bsetting '?`?([a-z][\w.]*)'?`?:")


def is_a_defect(error: Diagnostic) -> bool:
    return bool(inconsistency_in(error) or _DEFECT.search(one_line(error.message)[:20_000]))


def is_about_an_unknown(error: Diagnostic) -> bool:
    """Whether the error is about a value that was unknown in the plan.

    Terraform plans a second time during an apply only to fill in what was unknown.
    """
    broken = inconsistency_in(error)
    return bool(broken and broken.form == "final plan") or bool(re.search("UnknownVal|unknown value", error.message))


def attribute_in(error: Diagnostic) -> Path:
    """The attribute that such an error is about, if it says."""
    message = one_line(error.message)[:20_000]
    return next((path_of(found[1]) for pattern in _PLACES if (found := re.search(pattern, message))), ())
