"""A span in sentences, with every doubt that it leaves."""

from packaging.version import Version

from reproductions.engine.bisecting.side import Side

MOST_NAMED = 4


def beginning(side: Side, upgrade_from: str | None) -> list[str]:
    if side.clean:
        return _boundary(side, "It began", side.clean, side.bad)
    if side.bound and not side.between:
        added = side.probes[side.bound].lacks
        return [f"It is already in {side.bad}, the first release on offer that has {added}."]
    if side.bound:
        return [f"It goes back at least to {side.bad}.", side.probes[side.bound].reason, *_doubts(side, "between them")]
    if side.between:
        return [f"It goes back at least to {side.bad}.", *_doubts(side, "before that")]
    oldest = "that can read the state of the upgrade" if upgrade_from else "on offer"
    return [f"It is already in {side.bad}, the oldest release {oldest}."]


def end(side: Side) -> list[str]:
    newest = side.releases[-1].version
    if not side.bound:
        if side.between:
            return [f"It lasts at least until {side.bad}.", *_doubts(side, "after that")]
        untried = len(side.releases) - 1 - len(side.tried)
        skipped = (
            [f"{_count(untried)} since {side.releases[0].version} {_were(untried)} not tested."] if untried else []
        )
        return [f"It is still in {newest}, the newest release on offer.", *skipped]
    if side.clean:
        found = _boundary(side, "It was fixed", side.bad, side.clean)
    else:
        found = [f"It lasts until {side.bad}.", side.probes[side.bound].reason, *_doubts(side, "between them")]
    again = [it for it in side.tried if side.probes[it].state == "seen" and Version(it) > Version(side.bound)]
    return found + [f"It is back in {again[-1]}." for _ in again[:1]]


def _boundary(side: Side, what: str, older: str, newer: str) -> list[str]:
    assert side.clean
    caveats = list(filter(None, [side.probes[side.clean].caveat]))
    before, after = Version(older), Version(newer)
    if after.release == (before.major, before.minor, before.micro + 1):
        return [f"{what} in {newer}, the release after {older}.", *caveats]
    doubts = _doubts(side, "between them") or ["No release between them is on offer."]
    return [f"{what} after {older} and by {newer}.", *doubts, *caveats]


def _doubts(side: Side, where: str) -> list[str]:
    between = sorted(side.between, key=Version)
    untestable, untried = [it for it in between if it in side.probes], [it for it in between if it not in side.probes]
    kinds = ((untestable, "could not be tested"), (untried, f"{_were(len(untried))} not tested"))
    if untestable and untried and len(between) > MOST_NAMED:  # two ranges would overlap
        counts = " and ".join(f"{len(some)} {what}" for some, what in kinds)
        return [f"Of the {_count(len(between))} {where}, {_named(between)}, {counts}."]
    return [f"{_count(len(some))} {where} {what}: {_named(some)}." for some, what in kinds if some]


def _named(versions: list[str]) -> str:
    return ", ".join(versions) if len(versions) <= MOST_NAMED else f"from {versions[0]} to {versions[-1]}"


def _count(releases: int) -> str:
    return f"{releases} release{'' if releases == 1 else 's'}"


def _were(releases: int) -> str:
    return "was" if releases == 1 else "were"
