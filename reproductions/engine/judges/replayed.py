"""A replay. It can invent a symptom, or hide one, wherever its answers are not those that the API would have given."""

import re
from collections.abc import Collection
from functools import cached_property

from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.base import IMPURE_CALL, Judge, Judgement
from reproductions.engine.model.claim import Claim, SymptomKind
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.observation import Call
from reproductions.engine.model.printed import UNKNOWN, Change, Diagnostic, Difference, Path
from reproductions.engine.model.recording import Command
from reproductions.engine.model.text import one_line
from reproductions.engine.recordings import agreement, logged
from reproductions.engine.recordings.log_evidence import LogEvidence
from reproductions.engine.terraform import plan_match
from reproductions.engine.terraform.changes import is_empty, is_related_to_any
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import Hit, hits, is_on_the_same, same_error, same_panic
from reproductions.engine.terraform.hcl.literals import is_literal
from reproductions.engine.terraform.messages import HIDDEN, REDACTION
from reproductions.engine.terraform.names import blamed_paths
from reproductions.engine.terraform.plan_match import matches


def sought_paths(log: LogEvidence, targets: Collection[str]) -> list[Path]:
    """Where the wrong plan is: by the log, or else by the pasted plan or the names in the report."""
    claim, symptom = log.claim, log.symptom
    if symptom.attributes or symptom.is_failure:
        return blamed_paths(claim, symptom, ())
    shown = [path for change, paths in log.shown.items() if change.resource in targets for path in paths]
    pasted = agreement.paths_in([it for it in symptom.changes if it.resource in (None, *targets)], symptom)
    named = (path for it in targets for path in agreement.attributes_named(claim, symptom, it, log.schema))
    return shown or pasted or list(named) or [(it.name,) for it in claim.mentions if it.is_code]


class ReplayJudge(Judge):
    def judgement(self) -> Judgement:
        if self._log.is_corrected:
            return Judgement(doubt=NeedsApi.DRIFT_IN_LOG())
        if flawed := next((it for it in self.observation.calls if it.flaw), None):
            return Judgement(doubt=_omission_in(flawed, self.claim) or _flaw_of(flawed))
        if not self.observation.last.calls:
            return Judgement(doubt=Unproven.NO_CALLS() if self.observation.clean else None)
        found = self._failure() if self.symptom.is_failure else self._wrong_plan()
        doubt = self._loose_write(found.hits[0]) if found.hits else None
        return Judgement(doubt=doubt) if doubt else found

    def absence_doubt(self) -> Doubt:
        """Why a clean replay settles nothing. It speaks for one run, and the report may mean another."""
        log = self._log
        if changed := self.observation.changed_requests:
            return Unproven.OTHER_REQUEST(changed[0])
        if log.shows and log.ends_with_the_update and log.is_updated_in(self.scenario):
            return NeedsApi.DRIFT_IN_LOG()
        return Unproven.ONLY_IN_LOG() if log.shows else NeedsApi.NOT_IN_LOG()

    @cached_property
    def _log(self) -> LogEvidence:
        return LogEvidence(self.claim, self.symptom, self.schema)

    @property
    def _command(self) -> Command:
        return self._log.command

    def _loose_write(self, hit: Hit) -> Doubt | None:
        """The doubt, if an answer was to another request. A crash in reading it is the provider's all the same."""
        broken = hit.error and inconsistency_in(hit.error)
        words = {
            word for path in (*hit.paths, broken.path if broken else ()) for word in logged.words_in(".".join(path))
        }
        is_vouched_for = self.symptom.panic or self._log.shows
        for call in self.observation.calls:
            for it in call.mismatches:
                if not is_vouched_for or words & set(logged.words_in(it.field)):
                    return Unproven.OTHER_REQUEST(f"in {call.name}, {it}")
        return None

    def _failure(self) -> Judgement:
        result = self.observation.last
        if self.observation.clean:
            return Judgement(is_absent=True)
        found = hits(self.symptom, result, self.proposal.targets, has_state=True) or self._under_other_names()
        doubts = [self._doubt_about(it.error, it) if it.error else self._doubt_about_crash() for it in found]
        sound = [hit for hit, doubt in zip(found, doubts, strict=True) if not doubt]
        return Judgement(sound) if sound else Judgement(doubt=next(iter(doubts), None))

    def _under_other_names(self) -> list[Hit]:
        """Errors that differ from the reported ones only in names that the log's requests hold. People change those."""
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

    def _doubt_about_crash(self) -> Doubt | None:
        reported, observed, in_log = self.symptom.panic, self.observation.last.panic, self._command.panic
        assert reported and observed
        if in_log and not reported.frames and not self._log.shows:
            return Unproven.CRASH_ELSEWHERE()
        if in_log and in_log.frames:
            return None if same_panic(in_log, observed) else Unproven.LOG_HAS_OTHER_CRASH()
        if not reported.frames:
            return Unproven.NO_TRACES()
        masked = next(
            (it for it in reversed(self.observation.last.calls) if HIDDEN.search(it.answer) and it.line), None
        )
        return Unproven.MASKED_ANSWER(masked.name) if masked else None

    def _doubt_about(self, error: Diagnostic, hit: Hit) -> Doubt | None:
        if HIDDEN.search(error.message) and not self._log.shows:
            return Unproven.MASKED("a value in the error")
        refused = [it for it in self.observation.last.calls if it.status >= 400]
        for name in (name for call in refused for name in call.masked):
            if set(logged.words_in(name.rpartition(".")[2])) & set(logged.words_in(error.message)):
                return Unproven.MASKED(f"{name} in the refused request")
        if broken := inconsistency_in(error):
            return self._ours([broken.path]) or (Unproven.MASKED("the value") if HIDDEN.search(broken.how) else None)
        is_the_apis = refused or self._log.shows
        return None if is_the_apis else assumed_values.doubt_about(hit, self.proposal.tested, self.claim)

    def _wrong_plan(self) -> Judgement:
        if not self.observation.clean or not (plans := self._indexes("test", "plan")):
            return Judgement()
        changes, sought = self._changes(plans[-1]), sought_paths(self._log, self.proposal.targets)
        pasted = [it for it in self.symptom.changes if it.resource in (None, *self.proposal.targets)]
        shown = [it for it in self._log.shown if it.resource in self.proposal.targets]
        in_log = shown or [it for it in logged.wrong_changes(self._command) if it.resource in self.proposal.targets]
        for change in changes:
            if change.action == "create" and self.scenario.has_state and any(it.action == "create" for it in shown):
                return Judgement([Hit(str(change))])
            if paths := [it for it in self._wrong_paths(change) if matches(sought, it)]:
                own = [it for it in change.differences if is_related_to_any(it.path, paths)]
                doubt = self._ours(paths) or self._unsent() or self._unlike(own, pasted, shown)
                return Judgement(doubt=doubt) if doubt else Judgement([Hit(str(change), paths=tuple(paths))])
        is_known = any(it.differences or it.forced_by for it in pasted + in_log) or self.symptom.attributes
        if other := next((it for it in changes if it.action != "update" or not is_known), None):
            return Judgement(doubt=Unproven.OTHER_PLAN(one_line(str(other))[:300]))
        return Judgement(doubt=self.proposal.guess, is_absent=not self.proposal.guess)

    def _wrong_paths(self, change: Change) -> list[Path]:
        if self.symptom.kind == SymptomKind.FORCED_REPLACEMENT:
            return list(change.forced_by)
        # In a replacement, all that the API computes is unknown again.
        return [it.path for it in change.differences if it.after != UNKNOWN or change.action == "update"]

    def _ours(self, paths: list[Path]) -> Doubt | None:
        draft = self.proposal.tested
        for item in self._items(self.scenario.steps[-1]):
            if not item.is_block and is_related_to_any(item.path, filter(None, paths)):
                if draft.invented_behind(item):
                    return Unproven.PLACEHOLDER(item.key)
                if IMPURE_CALL.search(item.value):
                    return Unproven.IMPURE(item.key)
        return None

    def _unsent(self) -> Doubt | None:
        """The doubt, if the apply made none of the log's writes.

        The last plan then gets the answers from before them.
        """
        if self._log.update is None or not self._log.is_updated_in(self.scenario):
            return None
        assert self.claim.recording
        writes = {it.line for it in logged.writes_in(self.claim.recording, self._log.update)}
        is_sent = not writes or any(it.line in writes for it in self.observation.calls)
        return None if is_sent else Unproven.NOTHING_SENT()

    def _contradiction(self) -> Doubt | None:
        """What a log says against the reported plan. One with no plan, or none since its apply, has no say."""
        if self._log.ends_with_the_update and self._log.is_updated_in(self.scenario):
            return None
        command = self._command
        if other := next((it for it in logged.wrong_changes(command) if it.resource in self.proposal.targets), None):
            return Unproven.LOG_HAS_OTHER_PLAN(one_line(str(other))[:300])
        has_planned = command.plan_is_empty or (command.changes and any(it.existed for it in command.resources))
        return Unproven.LOG_HAS_NO_CHANGE() if has_planned or self._log.is_corrected else None

    def _unlike(self, own: list[Difference], pasted: list[Change], in_log: list[Change]) -> Doubt | None:
        """Why the differences are not those in the log, which has the real values, or else in the report."""
        if masked := next((it for it in own if HIDDEN.search(f"{it.before} {it.after}")), None):
            return Unproven.MASKED(f"the value of {'.'.join(masked.path)}")
        if not in_log and (contradiction := self._contradiction()):
            return contradiction
        theirs = [it for change in in_log or pasted for it in change.differences]
        if self.proposal.guess and not in_log:
            return self.proposal.guess
        if not (pasted or in_log):
            return Unproven.NO_PLANS()
        if (
            not theirs
            or not own
            or any(plan_match.is_among(it, theirs) and _has_their_values(it, theirs) for it in own)
        ):
            return None
        source = "log" if in_log else "report"
        return Unproven.OTHER_CHANGE(one_line(str(own[0]))[:200], source)


def _has_their_values(ours: Difference, theirs: list[Difference]) -> bool:
    same = [it for it in theirs if it.path[-1] == ours.path[-1]]
    for side in ("before", "after"):
        values = [it for it in (getattr(other, side) for other in same) if not is_empty(it)]
        is_plain = values and all(is_literal(it) and not REDACTION.search(it) for it in values)
        if is_plain and is_literal(value := getattr(ours, side) or "") and value not in values:
            return False
    return True


def _omission_in(call: Call, claim: Claim) -> Doubt | None:
    exchanges = claim.recording.exchanges if claim.recording else ()
    if not (exchange := next((it for it in exchanges if (it.line, it.omitted) == (call.line, call.flaw)), None)):
        return None
    part, body = (
        ("answer to", exchange.response_body) if exchange.is_response_cut else ("request", exchange.request_body)
    )
    what = f"the {part} {call.name}"
    if exchange.omitted == "limit":
        return Unproven.CUT_BY_PROVIDER(what, max(1, len(body) // 1000))
    return Unproven.BINARY(what) if exchange.omitted == "binary" else Unproven.LEFT_OUT_BY_PROVIDER(what)


def _flaw_of(call: Call) -> Doubt:
    if call.flaw == "unanswered" and call.mismatches:
        return Unproven.UNANSWERED_AS_SENT(call.name, "; ".join(map(str, call.mismatches[:5])))
    kinds = {"unanswered": Unproven.UNANSWERED, "guessed": Unproven.GUESSED_ANSWER}
    return kinds.get(call.flaw, Unproven.TRUNCATED)(call.name)


def _words(text: str) -> list[str]:
    return re.findall(r"[\w.@-]*\w", re.sub(r"(?i)request ?id[:=] ?[\w-]+", "", text).lower())


def _differ_only_in(reported: Diagnostic, observed: Diagnostic, names: set[str]) -> bool:
    theirs, ours = _words(reported.message), _words(observed.message)
    wording = [it for it in ours if it not in names]
    rest = iter(theirs)
    is_a_name = len([it for it in theirs if it not in ours]) <= 2 * len([it for it in ours if it not in theirs])
    return len(wording) >= 6 and all(it in rest for it in wording) and is_a_name
