"""Which commits may have brought a symptom in, and which may have ended it, going by the source alone."""

from dataclasses import replace
from urllib.parse import quote

from packaging.version import Version

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.commits import Between, Frame, History, Suspect, Suspects
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.findings import Span
from reproductions.engine.model.result import Verdict
from reproductions.engine.suspects import resources
from reproductions.engine.suspects.clues import Clues, clues_in
from reproductions.engine.suspects.frames import own_frames
from reproductions.engine.suspects.ranking import rank
from reproductions.engine.suspects.tree import Tree

ONLY_LIKELY = "All of this holds only if the likely result is the reported bug."
NOT_CONFIRMED = "These releases were given, and no run has confirmed them."


def after_bisecting(claim: Claim, span: Span, history: History, web: str = "") -> Suspects:
    """`web` is the address of the repository's pages. Without it, the registry's naming rule gives one."""
    if not span.first_bad:
        return Suspects(span.summary, frames=_Search(claim, clues_in(claim), history, web).frames)
    search = _Search(claim, clues_in(claim, span.result), history, web)
    began = Between(span.last_good, span.first_bad, True) if span.last_good else None
    fixed = Between(span.last_bad, span.first_fixed, True) if span.last_bad and span.first_fixed else None
    is_likely = span.result.verdict == Verdict.LIKELY or span.result.supplied
    notes = [ONLY_LIKELY] if is_likely else []
    if not began:
        added = search.added(_release_before(span.first_bad, history), span.first_bad)
        notes.append(added or f"No release before {span.first_bad} is known to be good, so no commit is blamed.")
    if not fixed:
        notes.append("No release is known to fix it.")
    return search.between(began, fixed, notes)


def in_given_releases(
    claim: Claim, history: History, good: str | None, bad: str | None, fixed: str | None, web: str = ""
) -> Suspects:
    """With no run. `bad` and `fixed` are the first releases of their kind, so each follows one that is not."""
    given = [Version(it) for it in (good, bad, fixed) if it]
    if given != sorted(set(given)):
        raise BadInput("The good release must come before the bad one, and that before the fixed one.")

    def up_to(version: str, older: str | None = None) -> Between:
        history.tag(version)
        if not (older := older or _release_before(version, history)):
            raise BadInput(f"The clone has no release before {version}.")
        return Between(older, version, False)

    began, ended = up_to(bad, good) if bad else None, up_to(fixed) if fixed else None
    return _Search(claim, clues_in(claim), history, web).between(began, ended, [NOT_CONFIRMED])


def _release_before(version: str, history: History) -> str | None:
    return max((it for it in history.versions() if Version(it) < Version(version)), key=Version, default=None)


class _Search:
    def __init__(self, claim: Claim, clues: Clues, history: History, web: str) -> None:
        self.clues, self.history = clues, history
        self.web = web or f"https://github.com/{(claim.provider or '').replace('/', '/terraform-provider-')}"
        self.trees: dict[str, Tree] = {}
        self.frames: tuple[Frame, ...] = ()
        self.panicking_line = ""
        if claim.provider:
            history.check_provider(claim.provider)
        # The lines of a pasted trace are those of the reporter's release.
        if clues.panic and claim.provider_version and claim.provider_version in history.versions():
            tree = self._tree(claim.provider_version)
            self.frames = tuple(
                self._frame(Frame(it.name, it.path, line or it.line, tree.tag, exact=bool(line)))
                for it, line in own_frames(clues.panic, tree)
            )
            if self.frames and (top := self.frames[0]).exact:
                self.panicking_line = tree.text(top.path).split("\n")[top.line - 1].strip()

    def between(self, began: Between | None, fixed: Between | None, notes: list[str]) -> Suspects:
        suspects: tuple[Suspect, ...] = ()
        fixes: tuple[Suspect, ...] = ()
        if began and not began.confirmed and (added := self.added(began.older, began.newer)):
            began = replace(began, summary=added)
        elif began:
            began, suspects = self._ranked(began, is_for_a_fix=False)
        if fixed:
            fixed, fixes = self._ranked(fixed, is_for_a_fix=True)
        summary = " ".join([*(it.summary for it in (began, fixed) if it), *notes])
        return Suspects(summary, began, suspects, fixed, fixes, self.frames)

    def added(self, older: str | None, newer: str) -> str:
        """Says so, if the resource is not in the older release."""
        wanted = self.clues.resources
        if not (older and wanted) or any(resources.may_have(self._tree(older), it) for it in wanted):
            return ""
        if not resources.may_have(self._tree(newer), wanted[0]):
            return ""
        when = f"in {newer}" if older == _release_before(newer, self.history) else f"after {older}"
        return f"{wanted[0]} was only added {when}, so this is no regression and no commit is blamed."

    def _ranked(self, releases: Between, is_for_a_fix: bool) -> tuple[Between, tuple[Suspect, ...]]:
        older, newer = self._tree(releases.older), self._tree(releases.newer)
        found = rank(self.history, self.clues, older, newer, self.panicking_line, is_for_a_fix, self.web)
        among = f"{found.commits} commit{'' if found.commits == 1 else 's'} from {releases.older} to {releases.newer}"
        if found.suspects:
            summary = (
                f"Of the {among}, {len(found.suspects)} may have {'fixed it' if is_for_a_fix else 'brought it in'}."
            )
        elif found.is_found:
            summary = f"Of the {among}, none touches the code that the symptom involves, so none is named."
        else:
            summary = f"The code that the symptom involves was not found, so of the {among} none is named."
        return replace(releases, commits=found.commits, summary=summary), found.suspects

    def _tree(self, version: str) -> Tree:
        if version not in self.trees:
            self.trees[version] = Tree(self.history, self.history.tag(version))
        return self.trees[version]

    def _frame(self, frame: Frame) -> Frame:
        return replace(frame, url=f"{self.web}/blob/{quote(frame.tag)}/{quote(frame.path)}#L{frame.line}")
