"""The `# assumed:` comments in a configuration. In a folder of steps they are all that says which parts are ours."""

import re

from reproductions.engine.terraform.hcl.tree import MARK

# Beside these, a configuration still holds only what the reporter gave. Stored folders have these very words.
REPORTED = "the value in the report"
FROM_REPORT = "from the report"
FROM_PLAN = "from the pasted plan"
FROM_SNIPPET = "from a separate snippet in the report"
EDIT = "the edit"
OFFLINE = "offline"
REMOVED = "is not there in this step"
_HARMLESS = re.compile(
    rf"{REPORTED} for \S+|{FROM_REPORT}|{FROM_PLAN}|{FROM_SNIPPET}|{EDIT}|{OFFLINE}|\S+ {REMOVED}"
    r"|(?:The terraform block|(?:provider|check)\.\S+) left out: .*"
)


def has_made_up_parts(configuration: str) -> bool:
    """Whether any mark says that a part is ours. An unknown mark does."""
    marks = (mark.strip() for line in configuration.split("\n") for mark in line.split(MARK)[1:])
    return not all(map(_HARMLESS.fullmatch, marks))
