"""Whether a part of an observed plan is the part of a plan that the report shows."""

from reproductions.engine.model.printed import UNKNOWN, Difference, Path
from reproductions.engine.terraform.changes import are_related, is_empty


def matches(reported: list[Path], observed: Path) -> bool:
    """Whether one of the reported paths is the observed one.

    A pasted plan can start anywhere inside a resource or skip levels, and prose names an argument alone.
    """
    ends = [observed[start:] for start in range(len(observed))]
    return any(abbreviates(path, observed) or any(are_related(path, end) for end in ends) for path in reported)


def abbreviates(names: Path, path: Path) -> bool:
    """Whether the names are the path, with some of the blocks on the way left out."""
    rest = iter(path)
    return names[-1:] == path[-1:] and all(name in rest for name in names)


def is_among(observed: Difference, reported: list[Difference]) -> bool:
    """Whether the report has the same sort of change: a value that comes, goes, or gives way to another."""
    known = [it for it in reported if it.after != UNKNOWN]
    if (observed.after == UNKNOWN) == bool(known):
        return False
    candidates = known or reported
    leaves = [it for it in candidates if not any(o.path[: len(it.path)] == it.path != o.path for o in candidates)]
    related = [it for it in leaves if matches([it.path], observed.path)]
    if not (same := [it for it in related if it.path[-1] == observed.path[-1]]):
        return bool(related)
    # In a set, a changed element is printed as one that goes and one that comes.
    had_a_value, has_one = (any(not is_empty(getattr(it, side)) for it in same) for side in ("before", "after"))
    return (had_a_value, has_one) == (not is_empty(observed.before), not is_empty(observed.after))
