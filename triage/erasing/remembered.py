"""GitHub may still have a value that was erased here. Its hash is kept, so that it is not stored again."""

import hashlib
import re
import secrets
from collections.abc import Mapping

from reproductions.engine.model.decoding import text_of
from triage.erasing.eraser import Eraser
from triage.models import ErasedValue, Issue


def add(issue: Issue, values: Mapping[str, str]) -> None:
    """Stores a hash of each value, and of each other spelling that GitHub has. Call it before they are erased."""
    linked = (text for texts in issue.attachments.values_list("configuration", "log") for text in texts)
    from_github = "\n".join([issue.title, issue.body, *issue.comments.values_list("body", flat=True), *linked])
    for value, mark in {**values, **Eraser(values).values_in(from_github)}.items():
        if not any(_digest(it.salt, value) == it.digest for it in issue.erased_values.all()):
            salt = secrets.token_hex(8)
            digest = _digest(salt, value)
            issue.erased_values.create(first=value[0], length=len(value), salt=salt, digest=digest, mark=mark)


def taken_out(issue: Issue, text: str) -> str:
    return Eraser({value: it.mark for it in issue.erased_values.all() if (value := found_in(text, it))}).text(text)


def taken_out_of_file(issue: Issue, data: bytes) -> bytes:
    if not issue.erased_values.exists():
        return data
    erased = taken_out(issue, text := text_of(data))
    return data if erased == text else erased.encode()


def found_in(text: str, erased: ErasedValue) -> str | None:
    """The value that has this hash, if the text holds it."""
    stretches = (text[it.start() : it.start() + erased.length] for it in re.finditer(re.escape(erased.first), text))
    return next((it for it in stretches if _digest(erased.salt, it) == erased.digest), None)


def _digest(salt: str, value: str) -> str:
    return hashlib.sha256((salt + value).encode(errors="replace")).hexdigest()
