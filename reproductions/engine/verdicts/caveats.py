"""What a replay's verdict does not show. These sentences quote nothing from a log, so they can be posted."""

import re

REFUSED = "That shows that the provider sends the very request that was refused."
NOT_APPLIED = "No apply was replayed, so this shows the diff, and not that it survives one."
STORED_BY_THE_OLD = "The replayed object is as the reported release left it, so a fix to what is sent would not show."
NO_TRACE = "The report has no stack trace, so only the panic's message was compared."
SOME_ERRORS = "That is {} of the {} errors in the report."
CORRECTED = "The diff in the debug log is gone later in the same log, as ordinary drift would be."

_ALL = (REFUSED, NOT_APPLIED, STORED_BY_THE_OLD, NO_TRACE, SOME_ERRORS, CORRECTED)
_ANY = re.compile("|".join(re.escape(it).replace(r"\{\}", r"\d{1,2}") for it in _ALL))


def among(reason: str) -> list[str]:
    return list(dict.fromkeys(_ANY.findall(reason)))
