"""Anyone can post a word and take it back. That must not erase it where it was never theirs."""

from collections.abc import Mapping
from datetime import datetime
from functools import cache
from pathlib import Path

from reproductions import engine
from triage import reading, replying
from triage.erasing.eraser import texts_in, words_in
from triage.models import Issue, Remark


@cache
def our_own_words() -> set[str]:
    """The words in the source of results and comments, none of which is a secret."""
    folders = (Path(it.__path__[0]) for it in (engine, reading, replying))
    files = (path for it in folders for path in it.rglob("*") if path.suffix in (".py", ".toml"))
    return words_in(it.read_text(encoding="utf-8") for it in files)


def published_first(issue: Issue, quoted_since: Mapping[str, datetime]) -> set[str]:
    """The words that a maintainer's steps or reply had before any post did."""
    edits = issue.edits.values_list("made_at", "options")
    remarks = Remark.objects.filter(reply__issue=issue).values_list("made_at", "text")
    written = ((made_at, word) for made_at, it in [*edits, *remarks] for word in words_in(texts_in(it)))
    return {word for made_at, word in written if word in quoted_since and made_at < quoted_since[word]}


def in_steps_and_facts(issue: Issue) -> set[str]:
    """The words in a maintainer's steps and corrections, which are run as they stand and so are quoted again."""
    documents = [*issue.edits.values_list("options", flat=True), *issue.corrections.values_list("value", flat=True)]
    return words_in(texts_in(documents))
