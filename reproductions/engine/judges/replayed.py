"""A replay. It can invent a symptom, or hide one, wherever its answers are not those that the API would have given."""

import re
from collections.abc import Collection
from functools import cached_property

from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.base import IMPURE_CALL, Judge, Judgement, named_paths
from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.observation import Call
from reproductions.engine.model.printed import UNKNOWN, Change, Diagnostic, Difference, Path
from reproductions.engine.model.recording import Command
from reproductions.engine.model.text import one_line
from reproductions.engine.recordings import agreement, logged
from reproductions.engine.recordings.log_evidence import LogEvidence
from reproductions.engine.terraform import plan_match
from reproductions.engine.terraform.changes import are_related, is_empty
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import Hit, hits, is_on_the_same, same_error, same_panic
from reproductions.engine.terraform.hcl.literals import is_literal
from reproductions.engine.terraform.messages import HIDDEN, REDACTION
from reproductions.engine.terraform.plan_match import matches

_FLAWS = {
    "unanswered": "the log has no answer to {}",
    "guessed": "the log does not say which answer is that to {}, as it would with -parallelism=1",
    "truncated": "the log has only a truncated copy of {}",
}


def sought_paths(log: LogEvidence, targets: Collection[str]) -> list[Path]:
    """Where the wrong plan is: where the log has it as reported, or else by the pasted one or the report's words."""
    claim, symptom = log.claim, log.symptom
    if symptom.attributes or symptom.is_failure:
        return named_paths(claim, symptom) if symptom.attributes else []
    shown = [path for change, paths in log.shown.items() if change.resource in targets for path in paths]
    pasted = agreement.paths_in([it for it in symptom.changes if it.resource in (None, *targets)], symptom)
    named = (path for it in targets for path in agreement.attributes_named(claim.prose, it, log.schema))
    return shown or pasted or list(named) or named_paths(claim, symptom)


class ReplayJudge(Judge):
    def judgement(self) -> Judgement:
        if flawed := next((it for it in self.observation.calls if it.flaw), None):
            return Judgement(doubt=_worded(flawed))
        if not self.observation.last.calls:
            return Judgement(doubt="the provider asked nothing of the API" if self.observation.clean else None)
        found = self._failure() if self.symptom.is_failure else self._wrong_plan()
        doubt = self._loose_write(found.hits[0]) if found.hits else None
        return Judgement(doubt=doubt) if doubt else found

    @cached_property
    def _log(self) -> LogEvidence:
        return LogEvidence(self.claim, self.symptom, self.schema)

    @property
    def _command(self) -> Command:
        return self._log.command

    def _loose_write(self, hit: Hit) -> str | None:
        """Its answer was to another request. A crash in reading that answer is the provider's all the same."""
        broken = hit.error and inconsistency_in(hit.error)
        words = {
            word for path in (*hit.paths, broken.path if broken else ()) for word in logged.words_in(".".join(path))
        }
        is_vouched_for = self.symptom.panic or self._log.shows
        for call in self.observation.calls:
            for it in call.mismatches:
                if not is_vouched_for or words & set(logged.words_in(it.field)):
                    return f"in {call.name}, {it}"
        return None

    def _failure(self) -> Judgement:
        result = self.observation.last
        if self.observation.clean:
            return Judgement(is_absent=True)
        found = hits(self.symptom, result, self._targets, has_state=True) or self._under_other_names()
        doubts = [self._doubt_about(it.error, it) if it.error else self._doubt_about_crash() for it in found]
        sound = [hit for hit, doubt in zip(found, doubts, strict=True) if not doubt]
        return Judgement(sound) if sound else Judgement(doubt=next(iter(doubts), None))

    def _under_other_names(self) -> list[Hit]:
        """People change the names in the error that they paste. The log has the real ones, in its requests."""
        sent = set(_words(" ".join(it.request for it in self.observation.calls)))
        step = self.observation.last
        destroys = step.action == "destroy"
        in_log = [it for it in step.errors if any(same_error(own, it, destroys) for own in self._command.errors)]
        return [
            Hit(observed.message, observed, reported)
            for reported in self.symptom.errors
            for observed in in_log
            if is_on_the_same(reported, observed, destroys) and _differ_only_in(reported, observed, sent)
        ]

    def _doubt_about_crash(self) -> str | None:
        reported, observed, in_log = self.symptom.panic, self.observation.last.panic, self._command.panic
        assert reported and observed
        if in_log and not reported.frames and not self._log.shows:
            return "the report has no stack trace, and the log's crash is not in a command that its steps name"
        if in_log and in_log.frames:
            return None if same_panic(in_log, observed) else "the log's own crash is another"
        if not reported.frames:
            return "neither the report nor the log has a stack trace to compare with"
        masked = next(
            (it for it in reversed(self.observation.last.calls) if HIDDEN.search(it.answer) and it.line), None
        )
        return (
            f"the log does not show the crash, and its answer to {masked.name} has a masked value" if masked else None
        )

    def _doubt_about(self, error: Diagnostic, hit: Hit) -> str | None:
        if HIDDEN.search(error.message) and not self._log.shows:
            return "the error holds a value that is masked in the log"
        refused = [it for it in self.observation.last.calls if it.status >= 400]
        for name in (name for call in refused for name in call.masked):
            if set(logged.words_in(name.rpartition(".")[2])) & set(logged.words_in(error.message)):
                return f"{name} in the refused request is masked in the log"
        if broken := inconsistency_in(error):
            return self._ours([broken.path]) or (
                "the value is masked in the log" if HIDDEN.search(broken.how) else None
            )
        is_the_apis = refused or self._log.shows
        return None if is_the_apis else assumed_values.doubt_about(hit, self.story.tested, self.claim)

    def _wrong_plan(self) -> Judgement:
        if not self.observation.clean or not (plans := self._indexes("test", "plan")):
            return Judgement()
        changes, sought = self._changes(plans[-1]), sought_paths(self._log, self._targets)
        pasted = [it for it in self.symptom.changes if it.resource in (None, *self._targets)]
        shown = [it for it in self._log.shown if it.resource in self._targets]
        in_log = shown or [it for it in logged.wrong_changes(self._command) if it.resource in self._targets]
        for change in changes:
            if change.action == "create" and self.scenario.has_state and any(it.action == "create" for it in shown):
                return Judgement([Hit(str(change))])
            if paths := [it for it in self._wrong_paths(change) if matches(sought, it)]:
                own = [it for it in change.differences if any(are_related(it.path, path) for path in paths)]
                doubt = self._ours(paths) or self._unsent() or self._unlike(own, pasted, shown)
                return Judgement(doubt=doubt) if doubt else Judgement([Hit(str(change), paths=tuple(paths))])
        is_known = any(it.differences or it.forced_by for it in pasted + in_log) or self.symptom.attributes
        if other := next((it for it in changes if it.action != "update" or not is_known), None):
            return Judgement(doubt=f"the plan differs from the reported one: {one_line(str(other))[:300]}")
        return Judgement(doubt=self.story.guess or None, is_absent=not self.story.guess)

    def _wrong_paths(self, change: Change) -> list[Path]:
        if self.symptom.kind == SymptomKind.FORCED_REPLACEMENT:
            return list(change.forced_by)
        # In a replacement, all that the API computes is unknown again.
        return [it.path for it in change.differences if it.after != UNKNOWN or change.action == "update"]

    def _ours(self, paths: list[Path]) -> str | None:
        draft = self.story.tested
        for item in self._items(self.scenario.steps[-1]):
            if not item.is_block and any(are_related(item.path, path) for path in paths if path):
                if draft.invented_behind(item):
                    return f"the value of {item.key} is a placeholder, and the log's is not"
                if IMPURE_CALL.search(item.value):
                    return f"{item.key} calls a function that gives a new value in every plan"
        return None

    def _unsent(self) -> str | None:
        """Without the write, the last plan gets the answers from before it."""
        if self._log.update is None or not self._log.is_updated_in(self.scenario):
            return None
        assert self.claim.recording
        writes = {it.line for it in logged.writes_in(self.claim.recording, self._log.update)}
        is_sent = not writes or any(it.line in writes for it in self.observation.calls)
        return None if is_sent else "the apply sent none of the changes that the log's did"

    def _contradiction(self) -> str | None:
        """Of a log that does not show the reported plan. One with no plan, or none since its apply, has no say."""
        if self._log.ends_with_the_update and self._log.is_updated_in(self.scenario):
            return None
        command = self._command
        if other := next((it for it in logged.wrong_changes(command) if it.resource in self._targets), None):
            return f"the log's own plan is not the reported one: {one_line(str(other))[:300]}"
        has_planned = command.plan_is_empty or (command.changes and any(it.existed for it in command.resources))
        return "the log's own plan has no such change" if has_planned or self._log.is_corrected else None

    def _unlike(self, own: list[Difference], pasted: list[Change], in_log: list[Change]) -> str | None:
        """The log's own plan is the better log, since it has the real values."""
        if masked := next((it for it in own if HIDDEN.search(f"{it.before} {it.after}")), None):
            return f"the value of {'.'.join(masked.path)} is masked in the log"
        if not in_log and (contradiction := self._contradiction()):
            return contradiction
        theirs = [it for change in in_log or pasted for it in change.differences]
        if self.story.guess and not in_log:
            return self.story.guess
        if not (pasted or in_log):
            return (
                "neither the report nor the log has the plan, and a value that the report changed would give a diff too"
            )
        if (
            not theirs
            or not own
            or any(plan_match.is_among(it, theirs) and _has_their_values(it, theirs) for it in own)
        ):
            return None
        source = "log" if in_log else "report"
        return f"the plan has {one_line(str(own[0]))[:200]}, which is not the change in the {source}"


def _has_their_values(ours: Difference, theirs: list[Difference]) -> bool:
    same = [it for it in theirs if it.path[-1] == ours.path[-1]]
    for side in ("before", "after"):
        values = [it for it in (getattr(other, side) for other in same) if not is_empty(it)]
        is_plain = values and all(is_literal(it) and not REDACTION.search(it) for it in values)
        if is_plain and is_literal(value := getattr(ours, side) or "") and value not in values:
            return False
    return True


def _worded(call: Call) -> str:
    flaw = _FLAWS[call.flaw].format(call.name)
    if call.flaw != "unanswered" or not call.mismatches:
        return flaw
    return f"{flaw} as it was sent: {'; '.join(map(str, call.mismatches[:5]))}"


def _words(text: str) -> list[str]:
    return re.findall(r"[\w.@-]*\w", re.sub(r"(?i)request ?id[:=] ?[\w-]+", "", text).lower())


def _differ_only_in(reported: Diagnostic, observed: Diagnostic, names: set[str]) -> bool:
    theirs, ours = _words(reported.message), _words(observed.message)
    wording = [it for it in ours if it not in names]
    rest = iter(theirs)
    is_a_name = len([it for it in theirs if it not in ours]) <= 2 * len([it for it in ours if it not in theirs])
    return len(wording) >= 6 and all(it in rest for it in wording) and is_a_name
