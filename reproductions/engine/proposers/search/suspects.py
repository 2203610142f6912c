"""Where in a resource to look: at what the error, the panic's frames, the pasted plan or the title names."""

import re
from collections.abc import Iterator

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.printed import UNKNOWN, Path
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.defects import attribute_in
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.messages import names_in
from reproductions.engine.terraform.names import resolve
from reproductions.engine.terraform.plan_match import abbreviates

MOST = 6
_SHORTEST_IN_A_FRAME = 4


def named(claim: Claim, symptom: Symptom, resource: Item, described: schemas.Block) -> list[Path]:
    """The likeliest first. A name that the schema has in several places is taken where the resource has it."""
    # Its arguments are named like the functions of every resource, and like words of many titles.
    idle = () if "timeouts" in symptom.text else ("timeouts",)
    settable = sorted((it for it in schemas.paths(described, 4) if it[0] not in idle), key=len)
    present = {item.path for item in walk(resource.children)}

    def places_of(names: Path) -> list[Path]:
        fitting = [path for path in settable if abbreviates(names, path)]
        if fitting or len(names) < 2:
            return sorted(fitting, key=lambda path: (path != names, path not in present, path[:-1] not in present))[:1]
        return places_of(names[:-1])  # a map's key, or a part that cannot be set

    titled = resolve((it for it in claim.mentions if it.in_title), (path[-1] for path in settable))
    as_code = resolve((it for it in claim.mentions if it.is_code), (path[-1] for path in settable))
    found = [place for names in _quoted(symptom) for place in (*_behind(names, described, settable), *places_of(names))]
    found += _in_frames(symptom, resource, settable, present)
    found += [place for name in (*titled, *as_code) for place in places_of((name,))]
    return list(dict.fromkeys(found))[:MOST]


def in_full(names: Path, described: schemas.Block) -> Path:
    """With the blocks around it, which a pasted plan can leave out."""
    if schemas.has(described, names[0]):
        return names
    return min((it for it in schemas.paths(described, 4) if abbreviates(names, it)), key=len, default=names)


def left_open(draft: Draft, resource: Item, described: schemas.Block) -> list[Path]:
    """With nothing named: the arguments whose values the report leaves out, its blocks, and then its numbers."""
    items = [it for it in walk(resource.children) if schemas.is_described(it) and it.key not in draft.added]
    unknown = [it.path for it in items if not it.is_block and draft.invented_behind(it)]
    arguments = described.get("attributes", {})
    numbers = [it for it in schemas.paths(described, 0) if arguments.get(it[0], {}).get("type") == "number"]
    numbers.sort(key=lambda it: not resource.child(it[0]))
    return list(dict.fromkeys([*unknown, *(it.path for it in items if it.is_block), *numbers]))[:MOST]


def _quoted(symptom: Symptom) -> Iterator[Path]:
    yield from (tuple(it.split(".")) for it in symptom.attributes)
    for error in symptom.errors:
        broken = inconsistency_in(error)
        if path := broken.path if broken else attribute_in(error):
            yield path
        elif not broken:
            yield from ((name,) for name in sorted(names_in(error)))
    for change in symptom.changes:
        yield from change.forced_by
        yield from (it.path for it in change.differences if it.after != UNKNOWN)


def _behind(names: Path, described: schemas.Block, settable: list[Path]) -> list[Path]:
    """What the provider computes follows from the arguments with a word of its name, as tags_all does from tags."""
    if not (names and described.get("attributes", {}).get(names[0], {}).get("computed")):
        return []
    words = {it for it in names[0].split("_") if len(it) > 3}
    can_be_set = names[:1] in settable
    alike: list[Path] = [it for it in settable if len(it) == 1 and it != names[:1] and words & set(it[0].split("_"))]
    return [it for it in alike if not can_be_set or names[0].startswith(it[0])][:2]


def _in_frames(symptom: Symptom, resource: Item, settable: list[Path], present: set[Path]) -> list[Path]:
    """The blocks that the panic's functions are named after, as expandListenerDefaultAction is."""
    frames = [it for it in (symptom.panic.frames if symptom.panic else ()) if "terraform-provider-" in it]
    own_words = "".join(resource.labels[0].split("_")[1:])
    found = []
    for frame in frames[:4]:
        function = frame.rpartition("/")[2].partition(".")[2].lower().replace(own_words, "", 1)
        function = re.sub(r"^(?:resource|datasource)|\.func\d+", "", function)

        def length_matched(path: Path, function: str = function) -> int:
            words = [name.replace("_", "").removesuffix("s") for name in path]
            is_named = len(words[-1]) >= _SHORTEST_IN_A_FRAME and words[-1] in function
            return sum(len(word) for word in words if word in function) if is_named else 0

        ranked = sorted(filter(length_matched, settable), key=lambda it: (-length_matched(it), it not in present))
        found += ranked[:2]
    return found
