"""The code that the symptom involves, and that differs between two releases."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.suspects import go
from reproductions.engine.suspects.clues import Clues
from reproductions.engine.suspects.frames import own_frames
from reproductions.engine.suspects.go import Declaration, Key
from reproductions.engine.suspects.resources import files_of
from reproductions.engine.suspects.tree import Tree

MOST_STEPS = 3
FEWEST_WORDS = 3  # of a message, for it to be told from others
MOST_PLACES = 3  # that word an error, beyond which it is a stock phrase
MOST_PHRASES = 60
# An attribute is a key of a schema, a field's tag, or what is read from or set in a resource's data.
_ATTRIBUTE = re.compile(r'(?:^|tfs\w+:|\.(?:Get|GetOk|Set|HasChange)\()"([a-z]\w*)[".]', re.MULTILINE)
_VERB = re.compile(r"%[-+#\d.\[\]]*[a-zA-Z]|\\[nt]")


@dataclass
class Role:
    """What one declaration has to do with the symptom."""

    resource: str = ""  # that has it or uses it
    steps: int = 0  # of calls, from that resource's own files
    frame: int | None = None  # among the provider's own, from the innermost
    words_the_error: bool = False
    is_a_type: bool = False  # whose fields do nothing by themselves


@dataclass(frozen=True)
class Involved:
    roles: dict[Key, Role]  # only of what differs, so a change that was undone or is in both releases has none
    paths: set[str]  # that hold those
    names: set[str]  # of the attributes in that code
    imports: set[str]  # of the resources' own files
    is_found: bool  # whether any code is involved, changed or not


def involved_in(clues: Clues, older: Tree, newer: Tree) -> Involved:
    roles: dict[Key, Role] = {}
    before, after = (_declarations(clues, tree, roles) for tree in (older, newer))
    both = [*before.values(), *after.values()]
    differing = {it.key for it in both if _code(it.key, before, older) != _code(it.key, after, newer)}
    own = [(tree, it) for tree, some in ((older, before), (newer, after)) for it in some.values()]
    own_files = {it.path: tree for tree, it in own if roles[it.key].resource and not roles[it.key].steps}
    return Involved(
        {key: roles[key] for key in differing},
        {it.path for it in both if it.key in differing},
        {name for it in both for name in _ATTRIBUTE.findall(it.code)},
        {it for path, tree in own_files.items() for it in tree.imports(path).values()},
        bool(both),
    )


def words_the_error(line: str, message: str) -> bool:
    """Whether the line has a string that the message could have been made from."""
    for text in go.strings_in(line):
        pieces = [" ".join(it.split()) for it in _VERB.split(text)]
        if len(re.findall(r"\b[A-Za-z]\w+", " ".join(pieces))) >= FEWEST_WORDS and all(it in message for it in pieces):
            return True
    return False


def _code(key: Key, found: dict[Key, Declaration], tree: Tree) -> str | None:
    named = [found[key]] if key in found else tree.named(*key)
    return next((it.code for it in named if it.key == key), None)


def _declarations(clues: Clues, tree: Tree, roles: dict[Key, Role]) -> dict[Key, Declaration]:
    """Adds their roles to those that the other release gave."""
    found: dict[Key, Declaration] = {}

    def role_of(declaration: Declaration) -> Role:
        found[declaration.key] = declaration
        return roles.setdefault(declaration.key, Role(is_a_type=declaration.is_a_type))

    for depth, (frame, _) in enumerate(own_frames(clues.panic, tree) if clues.panic else ()):
        role = role_of(frame)
        role.frame = depth if role.frame is None else min(depth, role.frame)
    for it in _wording(clues.message, tree):
        role_of(it).words_the_error = True
    for resource in clues.resources:
        own = [it for path in files_of(resource, tree) for it in tree.declarations(path).values()]
        for it, steps in [*((it, 0) for it in own), *tree.used_by(own, MOST_STEPS)]:
            if not (role := role_of(it)).resource or steps < role.steps:
                role.resource, role.steps = resource, steps
    return found


def _wording(message: str, tree: Tree) -> Iterator[Declaration]:
    words = message.split()
    phrases = [" ".join(words[at : at + FEWEST_WORDS]) for at in range(len(words) - FEWEST_WORDS + 1)]
    lines = [it for it in tree.search(phrases[:MOST_PHRASES]) if go.has_effect(it.text)]
    lines = [it for it in lines if words_the_error(it.text, message)]
    places = Counter(text for it in lines for text in set(go.strings_in(it.text)))
    for line in lines:
        is_rare = any(places[it] <= MOST_PLACES for it in go.strings_in(line.text) if " " in it)
        if is_rare and (declaration := tree.declaration_at(line)):
            yield declaration
