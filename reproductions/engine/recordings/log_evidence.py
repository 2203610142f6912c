"""Does the log itself show what the report says, and in which of its commands?"""

from dataclasses import dataclass
from functools import cached_property

from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.printed import Change, Difference, Path
from reproductions.engine.model.recording import Command, Logged, Recording
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.recordings import agreement, logged
from reproductions.engine.terraform.changes import are_related
from reproductions.engine.terraform.console_errors import resource_at
from reproductions.engine.terraform.error_match import same_error, same_panic
from reproductions.engine.terraform.hcl.tree import Item


@dataclass(frozen=True)
class LogEvidence:
    claim: Claim
    symptom: Symptom
    schema: Schema

    @property
    def _recording(self) -> Recording:
        if not (self.claim.recording and self.claim.recording.exchanges):
            raise BadInput("These steps replay a debug log, and there is none. Give one with --log.")
        return self.claim.recording

    @cached_property
    def _called(self) -> list[int]:
        return sorted({it.command for it in self._recording.exchanges})

    @cached_property
    def _last_showing(self) -> int | None:
        return next((it for it in reversed(self._called) if self._is_shown_in(it)), None)

    @cached_property
    def number(self) -> int:
        """Of the log's last command that shows the symptom, or else of its last with any calls."""
        if self._last_showing is None:
            return self._called[-1]
        return next((it for it in self._clean_later if it in self._called), self._last_showing)

    @property
    def command(self) -> Command:
        return self._recording.commands[self.number]

    @property
    def shows(self) -> bool:
        return self._last_showing is not None and not self.is_corrected

    @property
    def is_corrected(self) -> bool:
        """Whether a later plan in the log is without the diff, which is then not perpetual."""
        return bool(self._clean_later)

    @cached_property
    def shown(self) -> dict[Change, list[Path]]:
        """The changes in the log that are the reported one, with where. A creation has no paths."""
        return self._agreeing(self.command) if self.shows and not self.symptom.is_failure else {}

    @cached_property
    def update(self) -> int | None:
        """The last apply that changed what existed. A perpetual diff is one that outlasts it."""
        if self.symptom.kind != SymptomKind.PERPETUAL_DIFF or self.is_corrected:
            return None
        return next((it for it in reversed(self._called) if self._is_an_update(it)), None)

    @property
    def ends_with_the_update(self) -> bool:
        """Whether the log has no plan after its apply, so that only the replay can tell what is left."""
        return self.update is not None and self.update >= self.number

    @cached_property
    def exchanges(self) -> logged.Calls:
        """Those of the command that matters."""
        return tuple(it for it in self._recording.exchanges if it.command == self.number)

    def instance(self, resource: Item, command: Command | None = None) -> Logged | None:
        return logged.instance_of(resource.resource or "", resource.labels[1], command or self.command, self.exchanges)

    def planned(self, resource: Item) -> list[Difference]:
        """What the log's own plan does to the resource."""
        found = self.instance(resource)
        own = (change for change in self.command.changes if found and change.address == found.address)
        return [it for change in own for it in change.differences]

    def is_updated_in(self, scenario: Scenario) -> bool:
        return self.update is not None and [it.action for it in scenario.steps[:2]] == ["synthesise", "apply"]

    def exchanges_for(self, scenario: Scenario) -> logged.Calls:
        """Steps that create the resource start where the log does. Others join it at the command that matters."""
        first, last = 0 if scenario.steps[0].action == "apply" else self.number, self.number
        if self.update is not None and self.is_updated_in(scenario):
            first, last = self.update, max(self.update, last)
            # The apply of a saved plan reads nothing before it writes.
            commands = self._recording.commands
            first -= bool(first and not commands[first].changes and commands[first - 1].action == "plan")
        return tuple(it for it in self._recording.exchanges if first <= it.command <= last)

    def _is_shown_in(self, number: int) -> bool:
        command, panic = self._recording.commands[number], self.symptom.panic
        if panic:
            is_comparable = panic.frames or is_of_the_steps(self.claim, number)
            return bool(command.panic and is_comparable and same_panic(panic, command.panic))
        if self.symptom.is_failure:
            destroys = command.action == "destroy"
            return any(same_error(theirs, it, destroys) for theirs in self.symptom.errors for it in command.errors)
        return bool(self._agreeing(command))

    def _agreeing(self, command: Command) -> dict[Change, list[Path]]:
        found: dict[Change, list[Path]] = {}
        for change in self._wrong_changes(command):
            if change.action == "create":
                found |= (
                    {change: []} if agreement.tells_of_a_creation(self.claim, self.symptom, change.resource) else {}
                )
            elif paths := agreement.agreed_paths(change, self.claim, self.symptom, self.schema):
                found[change] = paths
        return found

    def _wrong_changes(self, command: Command) -> list[Change]:
        """Not those of other resources in the same workspace, if the report says which it is about."""
        named = {*self.claim.resources, *(it.resource for it in self.symptom.changes if it.resource)}
        types = {resource_at(it.address) for it in command.resources} | {it.resource for it in command.changes}
        return [it for it in logged.wrong_changes(command) if it.resource in named or not named & types]

    @cached_property
    def _clean_later(self) -> list[int]:
        if self.symptom.kind != SymptomKind.PERPETUAL_DIFF or self._last_showing is None:
            return []
        commands = self._recording.commands
        shown = self._agreeing(commands[self._last_showing]).items()
        later = range(self._last_showing + 1, len(commands))
        clean = [[it for it in later if _is_gone(change, paths, commands[it])] for change, paths in shown]
        return sorted({it for numbers in clean for it in numbers}) if all(clean) else []

    def _is_an_update(self, number: int) -> bool:
        command = self._recording.commands[number]
        if logged.action_of(self._recording, number) != "apply" or command.errors or command.panic:
            return False
        if command.changes or command.plan_is_empty:
            return any(it.action == "update" for it in self._wrong_changes(command))
        own = [it for it in command.resources if resource_at(it.address) in self.claim.resources] or command.resources
        return any(it.existed for it in own) and bool(logged.writes_in(self._recording, number))


def _is_gone(change: Change, paths: list[Path], later: Command) -> bool:
    is_covered = not later.resources or any(it.address == change.address for it in later.resources)
    if not (is_covered and (later.plan_is_empty or later.changes)):
        return False
    own = [it for it in later.changes if it.address == change.address]
    remains = any(are_related(it.path, path) for one in own for it in one.differences for path in paths)
    return not remains and all(it.action == "update" for it in own)


def is_of_the_steps(claim: Claim, number: int) -> bool:
    """Whether a command in the log is one that the report says fails. Any is, if the report names none."""
    assert claim.recording
    return not claim.failing_commands or logged.action_of(claim.recording, number) in claim.failing_commands
