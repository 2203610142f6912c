"""A configuration that is pasted again, as under "Steps to Reproduce", is no second version of it."""

from triage.reading.snippets import Kind, Snippet

MOST_COMPARED = 20


def without_repeats(snippets: list[Snippet]) -> list[Snippet]:
    """Drops what one post pastes again. A version that comes back after another one is a step, and stays."""
    pieces = [(index, it) for index, it in enumerate(snippets) if it.kind == Kind.CONFIGURATION][:MOST_COMPARED]
    repeats, kept = set[int](), pieces[:1]
    for index, piece in pieces[1:]:
        earlier_index, earlier = kept[-1]
        if not _repeats(piece.text, earlier.text):
            kept.append((index, piece))
        elif piece.role == "configuration" != earlier.role and _repeats(earlier.text, piece.text):
            repeats.add(earlier_index)
            kept.append((index, piece))
        else:
            repeats.add(index)
    return [it for index, it in enumerate(snippets) if index not in repeats]


def _repeats(text: str, earlier: str) -> bool:
    """Whether it has the same words, or their start where the copy is cut off."""
    text, earlier = " ".join(text.split()), " ".join(earlier.split())
    return text == earlier or (text.count("{") > text.count("}") and earlier.startswith(text))
