"""The types that a run is to start from, the most blamed first. A data source's is given as data.TYPE."""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from reproductions.engine.model.claim import Symptom
from triage.reading import words
from triage.reading.passage import Found, distinct, find
from triage.reading.text import Text

_DATA_SOURCE = r"data[ -]?(?:source|lookup|resource|block)s?"
MOST_WORDS = 150


def without_typos(named: list[Found], declared: list[Found], text: Text) -> list[Found]:
    """Replaces each mistyped name with the declared one.

    A name is mistyped if it is written once, a letter or two off a declared one, and not just in its ending.
    """
    by_name = {it.value: it for it in declared}
    written = "\n".join(it.text[:20_000] for it in [text.title, *text.opening()])

    def meant(found: Found) -> Found:
        close = get_close_matches(found.value, by_name, 1, 0.92) if written.count(found.value) == 1 else []
        is_mistyped = close and not (close[0].startswith(found.value) or found.value.startswith(close[0]))
        return by_name[close[0]] if is_mistyped else found

    return distinct(map(meant, named))


def words_for_a_type(symptom: Symptom | None, text: Text) -> tuple[str, ...]:
    """Returns the runs of words that could name a resource type.

    Only a schema can tell that "launch template" is a type. In each place, the longest run of words comes first.
    """
    labels = re.findall(r'\b(?:resource|data) +"(\w+)"', "\n".join(it.text[:20_000] for it in text.opening()))
    places = [
        *(it.text for it in text.opening("resources")),
        " ".join(labels[:5]),
        text.title.text,
        *(it.summary for it in (symptom.errors[:1] if symptom else ())),
    ]
    runs = ({it.name.lower(): None for it in words.mentions_in(place[:300])} for place in places)
    ordered = (name for names in runs for name in sorted(names, key=lambda it: -it.count("_")))
    return tuple(dict.fromkeys(ordered))[:MOST_WORDS]


def blamed_types(
    types: Sequence[str], symptom: Symptom | None, text: Text, data: Collection[str] = ()
) -> tuple[str, ...]:
    """Returns the types that the report is about, the likeliest first.

    Each type also stays by itself, since what is looked up must first be made. `data` is a maintainer's word.
    """
    on_errors = {it.resource for it in symptom.errors} if symptom else set()
    printed = on_errors | {it.resource for it in (symptom.changes if symptom else ())}

    def rank(name: str) -> tuple[bool, bool]:
        """Sorts a type that an error is on first, and one that only the title has, which may be mistyped, last."""
        places = ([text.title], text.opening())
        is_titled = all(next(find(rf"\b{re.escape(name)}\b", it), None) for it in places)
        return not {name, f"data.{name}"} & on_errors, not is_titled

    ordered = sorted(types, key=rank)
    shown = [it for it in ordered if it in printed and f"data.{it}" not in printed]
    read = [it for it in ordered if it in data or f"data.{it}" in printed]
    if not (shown or read):
        read = [it for it in ordered if _is_said_to_be_read(it, it == ordered[0], text)]
        # One that is only listed beside the resource that the title blames is a bystander.
        read = [it for it in read if rank(it) <= rank(ordered[0])]
    return (*(f"data.{it}" for it in read), *ordered)


def _is_said_to_be_read(name: str, is_first: bool, text: Text) -> bool:
    own, short = re.escape(name), re.escape(name.partition("_")[2])
    marks = r"[\s:`*\"'(\[-]{0,6}"
    as_data = (
        rf"(?i)(?:\bdata\.|\bdata{marks}|\bd/|\b{_DATA_SOURCE}/?{marks}){own}\b"
        rf"|\b{own}\b{marks}(?:{_DATA_SOURCE}|data\b(?! *[\w=]))|/(?:d|data-sources)/{short}\b"
    )
    subject = "\n".join(it.text[:5000] for it in [text.title, *text.opening("resources")])
    if re.search(as_data, subject) or (is_first and re.search(rf"(?i)\b{_DATA_SOURCE}\b", text.title.text)):
        return True
    code = "\n".join(it.text[:20_000] for it in text.configuration if it.post == 0)
    modes = set(re.findall(rf'\b(resource|data) +"?{own}\b', code))
    if modes != {"resource", "data"} and modes:
        return modes == {"data"}
    told = "\n".join(it.text[:5000] for it in text.prose if it.post == 0 and (it.role == "actual" or not modes))
    traces = rf"data_source_{own}\.go|(?i:\.dataSource\w+Read\b)"
    is_in_a_trace = is_first and any(re.search(traces, it.text[:20_000]) for it in text.snippets if it.post == 0)
    return is_in_a_trace or bool(re.search(as_data, told) or (is_first and re.search(rf"(?i)\b{_DATA_SOURCE}\b", told)))
