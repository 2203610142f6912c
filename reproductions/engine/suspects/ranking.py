"""The commits between two releases, by how much they have to do with a symptom."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from reproductions.engine.model.commits import Commit, History, Suspect
from reproductions.engine.suspects import dependencies, go
from reproductions.engine.suspects.clues import Clues
from reproductions.engine.suspects.frames import packages_that_panicked
from reproductions.engine.suspects.involved import Involved, involved_in
from reproductions.engine.suspects.pull_requests import PullRequest, changelog_line, pull_requests
from reproductions.engine.suspects.signs import CALLER, OWN_FILE, Reader, Sign, edits_in, heaviest
from reproductions.engine.suspects.tree import Tree

MOST_SUSPECTS, MOST_SAID = 5, 3
LEAST = OWN_FILE / 2  # as for a function that the resource calls itself. One further off needs another sign
LEAST_SHARE = 0.2  # of the best one's score
BREADTH = 0.08  # what each doubling of the files that a commit changes takes from it, since a sweep touches everything


@dataclass(frozen=True)
class Ranking:
    commits: int
    suspects: tuple[Suspect, ...]
    is_found: bool  # whether the symptom's code was


def rank(
    history: History, clues: Clues, older: Tree, newer: Tree, panicking_line: str, is_for_a_fix: bool, web: str
) -> Ranking:
    """The commits between two releases, the likeliest first. A pull request is named once, by its best commit."""
    every = history.commits(older.tag, newer.tag)
    commits, pulls = {it.id: it for it in every if len(it.parents) < 2}, pull_requests(every)
    changes = history.changes(list(commits))
    reader = Reader(clues, involved_in(clues, older, newer), panicking_line, is_for_a_fix)
    signs = _in_code(history, reader, changes)
    for commit, sign in _in_dependencies(history, clues, reader.involved, changes, older, newer, not signs):
        signs[commit].append(sign)
    for commit, found in signs.items():
        title = pulls[commit].title if commit in pulls else ""
        signs[commit] = heaviest([*found, *reader.in_message(f"{commits[commit].subject}\n{title}")])
    scores = {it: _score(found, changes[it]) for it, found in signs.items()}
    best: dict[int | str, str] = {}
    for commit in sorted(scores, key=lambda it: -scores[it]):
        if scores[commit] >= LEAST_SHARE * max(scores.values()):
            best.setdefault(pulls[commit].number if commit in pulls else commit, commit)
    words = [*(it.rpartition(".")[2] for it in clues.resources), *(it[-1] for it in clues.blamed)]
    suspects = (
        _suspect(
            commits[it], signs[it], pulls.get(it), changelog_line(history, newer.tag, it, pulls.get(it), words), web
        )
        for it in list(best.values())[:MOST_SUSPECTS]
    )
    return Ranking(len(commits), tuple(suspects), reader.involved.is_found)


def _in_code(history: History, reader: Reader, changes: Mapping[str, Sequence[str]]) -> dict[str, list[Sign]]:
    paths = reader.involved.paths
    touching = [commit for commit, some in changes.items() if not paths.isdisjoint(some)]
    signs = defaultdict[str, list[Sign]](list)
    for commit, hunks in history.patches(touching, [f":(literal){it}" for it in sorted(paths)]):
        found = heaviest(reader.in_code(edits_in(hunks)))
        if sum(it.weight for it in found) >= LEAST:
            signs[commit] = found
    return signs


def _in_dependencies(
    history: History,
    clues: Clues,
    involved: Involved,
    changes: Mapping[str, Sequence[str]],
    older: Tree,
    newer: Tree,
    fits_nothing_else: bool,
) -> list[tuple[str, Sign]]:
    panicked = list(packages_that_panicked(clues.panic, newer)) if clues.panic else []
    touching = [commit for commit, some in changes.items() if "go.mod" in some]
    found = []
    for commit, module, version in dependencies.updates(history, touching, older, newer):
        if dependencies.has_one_of(module, panicked):
            found.append((commit, Sign("library", 2 * CALLER, f"{module} to {version}, and the panic is inside that")))
        elif fits_nothing_else and dependencies.has_one_of(module, involved.imports):
            what = f"{module} to {version}, which the resource uses, and no change to the provider's own code fits"
            found.append((commit, Sign("library", OWN_FILE, what)))
    return found


def _score(signs: list[Sign], changes: Sequence[str]) -> float:
    files = sum(map(go.is_source, changes))
    return sum(it.weight for it in signs) / (1 + BREADTH * math.log2(max(files, 1)))


def _suspect(commit: Commit, signs: list[Sign], pull: PullRequest | None, changelog: str, web: str) -> Suspect:
    changed, named = [it.changes for it in signs if it.changes][:MOST_SAID], [it.named for it in signs if it.named]
    reason = f"It changes {'; '.join(changed)}." + (f" Its message names {' and '.join(named[:2])}." if named else "")
    return Suspect(
        commit.id,
        commit.subject,
        reason,
        pull.number if pull else None,
        changelog,
        f"{web}/commit/{commit.id}",
        f"{web}/pull/{pull.number}" if pull else "",
    )
