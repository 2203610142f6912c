"""What the kinds of audit share: visiting each field in a valid configuration, and saying what came of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count

from reproductions.engine.audits.batches import state_of
from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.make_valid import settle
from reproductions.engine.audits.min_config import Draft, Subject
from reproductions.engine.audits.probes import NAME, UNKNOWN_INPUT, VARIABLE, Answer, Inquiry, Probe, T, gathered
from reproductions.engine.audits.types import PROVIDER_FAILED, Finding, Skip
from reproductions.engine.model.profile import profile_for
from reproductions.engine.terraform import offline
from reproductions.engine.terraform.messages import is_refused_call

MOST_FIELDS = 1000  # of one resource type. Some repeat the same blocks inside each other, to 100,000 and more
NO_CONFIGURATION = "No valid configuration was found"
TOO_MANY_CHANGES = "Too many of its attributes changed to try each"
TOO_DEEP = "It is nested too deep in a very large resource type"


@dataclass(frozen=True)
class Clean:
    count: int = 1


@dataclass(frozen=True)
class Lead:
    """A finding, once plain Terraform has given the same answers to its probes."""

    finding: Finding
    probes: tuple[Probe, ...]


Outcome = Clean | Lead | Skip


def lead(dotted: str, evidence: str, test: Probe, control: Probe | None, *others: Probe, sort: str = "") -> Lead:
    control_text = configuration_of(control) if control and control.text() != test.text() else ""
    command = "validate" if test.command == "validate" else "plan -refresh=false"
    state = state_of([test], NAME)
    finding = Finding(test.resource, dotted, evidence, sort, command, configuration_of(test), control_text, state)
    return Lead(finding, tuple(filter(None, (test, control, *others))))


def configuration_of(probe: Probe) -> str:
    toolchain, text = probe.toolchain, probe.text()
    version = None if toolchain.provider_binary else toolchain.provider_version
    header = offline.required_providers(profile_for(toolchain.provider), version)
    return "\n".join([header, *([VARIABLE] if UNKNOWN_INPUT in text else []), text])


def skip(subject: Subject, field: Field, answer: Answer, reason: str = NO_CONFIGURATION, count: int = 1) -> Skip:
    if answer.failure:
        reason = PROVIDER_FAILED
    elif any(is_refused_call(it) or subject.profile.is_api_error(it.message) for it in answer.errors):
        reason = "Planning it calls the API"
    return Skip(subject.resource, field.dotted, reason, answer.words, count)


@dataclass(frozen=True)
class Survey:
    is_wanted: Callable[[Field], bool]
    unknowns: bool = False  # whether a value that is hard to guess may be left unknown, which only validate allows

    def of(self, subject: Subject, examine: Callable[[Draft, Field], Inquiry[T]]) -> Inquiry[list[T | Skip]]:
        """Examines each wanted field, in a valid draft that has the blocks around it."""
        return self._inside(Draft(subject), subject.root, examine, _deepest(subject.root))

    def _inside(
        self, draft: Draft, holder: Field, examine: Callable[[Draft, Field], Inquiry[T]], deepest: int
    ) -> Inquiry[list[T | Skip]]:
        subject = draft.subject
        if not (wanted := sum(self.is_wanted(it) for it in holder.walk() if it is not holder)):
            return []
        if len(holder.path) >= deepest:
            return [Skip(subject.resource, holder.dotted, TOO_DEEP, count=wanted)]
        found = yield from settle(draft.with_(holder), holder, unknowns=self.unknowns)
        if not found.answer.is_clean:
            return [skip(subject, holder, found.answer, count=wanted)]
        own = [_listed(examine(found.draft, it)) for it in holder.arguments if self.is_wanted(it)]
        inner = [self._inside(found.draft, it, examine, deepest) for it in holder.arguments if not it.is_value]
        return (yield from gathered([*own, *inner]))


def _listed(inquiry: Inquiry[T]) -> Inquiry[list[T | Skip]]:
    return [(yield from inquiry)]


def _deepest(root: Field) -> int:
    level, total = [root], 0
    for depth in count():
        level = [it for holder in level for it in holder.arguments]
        total += len(level)
        if not level or (depth and total > MOST_FIELDS):
            break
    return depth


def on_release(probe: Probe, subject: Subject) -> Probe:
    return replace(probe, toolchain=subject.toolchain)
