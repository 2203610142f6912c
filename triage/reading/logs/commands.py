"""What a log says of one run of Terraform, apart from HTTP: its resources, its plan and how it failed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from reproductions.engine.model.recording import Command, Logged
from reproductions.engine.terraform.console_errors import errors_in, panic_in, resource_at
from reproductions.engine.terraform.console_plans import MOST_LINES, changes_in
from triage.reading.logs.entries import STATUS, Entry

MOST_RESOURCES, MOST_ERRORS, LONGEST_TEXT = 2000, 20, 200_000
Action = Literal["plan", "apply", "import", "destroy"]
_ACTIONS: dict[str, Action] = {
    "plan": "plan",
    "refresh": "plan",
    "apply": "apply",
    "import": "import",
    "destroy": "destroy",
}
_ADDRESS = r'(?P<address>[\w.-]+(?:\[(?:\d+|\\?"[^"]*")\][\w.-]*)*)'
_ID = re.compile(r'\[id=(.*?)(?:, [\dhms]+ elapsed)?\]\s*$|\(ID: (.*)\)|from ID "(.*)"')
_FROM_CORE: list[tuple[re.Pattern[str], bool | None]] = [
    (re.compile(rf"Resource instance state not found for node .*, instance {_ADDRESS}$"), False),
    (re.compile(rf"refresh: {_ADDRESS}: no state, so not refreshing"), False),
    (re.compile(rf"{_ADDRESS}: applying the planned Create change"), False),
    (re.compile(rf"{_ADDRESS}: applying the planned (?:Update|Delete) change"), True),
    (re.compile(rf'(?:ReferenceTransformer:|vertex) "{_ADDRESS}"'), None),
]
_EXISTED = {"Refreshing state": True, "Modifying": True, "Destroying": True, "Creating": False, "Importing": False}
_EXISTED |= {"Creation complete": False, "Preparing import": False}
_PLAN_START = re.compile(
    r"(?:Terraform|OpenTofu) (?:will perform|planned) the following actions|  # \S+ (?:will|must) be"
)
_FAILURE = re.compile(r"(?:[│|] )?Error: |panic: |fatal error: ")


@dataclass
class _Lines:
    lines: list[str] = field(default_factory=list)
    size: int = 0

    def add(self, line: str) -> None:
        if self.size < LONGEST_TEXT and len(self.lines) < MOST_LINES:
            self.lines.append(line[:20_000])
            self.size += len(self.lines[-1])

    def __str__(self) -> str:
        return "\n".join(self.lines)


class Notes:
    """Gathered entry by entry. Texts are read only at the end, when their secrets are known."""

    def __init__(self) -> None:
        self.action: Action | None = None
        self.shown: dict[str, Logged] = {}
        self.logged: dict[str, Logged] = {}
        self.plan, self.failures, self.logged_errors, self.logged_panic = _Lines(), _Lines(), _Lines(), _Lines()
        self.section: _Lines | None = None
        self.plan_is_empty = False

    def add(self, entry: Entry) -> None:
        if not entry.level:
            self._add_shown(entry.text)
            return
        if self.section is self.failures:
            self.failures.add("╵")  # what is printed next is no part of the error
            self.section = None
        if not entry.plugin:
            self._add_logged(entry.text[:20_000])
        elif entry.text.startswith(("panic: ", "fatal error: ")):
            self.logged_panic.add(entry.text)

    def _add_shown(self, line: str) -> None:
        if status := STATUS.match(line[:3000]):
            said = _ID.search(status["rest"])
            # The id that an import is given need not be the one in the state, but it is the one that finds it again.
            _note(
                self.shown, status["address"], said[said.lastindex or 0] if said else None, _EXISTED.get(status["verb"])
            )
            return
        if _FAILURE.match(line):
            self.section = self.failures
        elif _PLAN_START.match(line):
            self.section = self.plan
        elif self.section is self.plan and line.startswith(("Plan: ", "Changes to Outputs", "Warning: ", "╷")):
            self.section = None
        self.plan_is_empty |= line.startswith("No changes. ")
        if self.section:
            self.section.add(line)

    def _add_logged(self, text: str) -> None:
        if text.startswith("CLI args: "):
            words = re.findall(r'"([^"]*)"', text)[1:]
            self.action = _ACTIONS.get(next((word for word in words if not word.startswith("-")), ""))
            self.action = "destroy" if self.action == "apply" and "-destroy" in words else self.action
        elif text.startswith("vertex ") and '" error: ' in text:
            self.logged_errors.add(f"[ERROR] {text}")
        for pattern, existed in _FROM_CORE:
            if found := pattern.match(text):
                _note(self.logged, found["address"].replace('\\"', '"'), None, existed)

    @property
    def texts(self) -> list[str]:
        """All that could hold a secret."""
        return [str(it) for it in (self.plan, self.failures, self.logged_errors, self.logged_panic)]

    def command(self, masked: Callable[[str], str]) -> Command:
        plan, failures, logged_errors, logged_panic = map(masked, self.texts)
        resources = self.logged | self.shown
        for address, it in self.shown.items():
            if it.existed is None and address in self.logged:
                resources[address] = replace(it, existed=self.logged[address].existed)
        # Core also names a resource with count or for_each as a whole.
        wholes = {re.sub(r"\[[^\]]*\]", "", address) for address in resources if "[" in address}
        instances = [it for it in resources.values() if it.address not in wholes]
        return Command(
            self.action or ("apply" if any(it.existed is False and it.id for it in instances) else None),
            tuple(Logged(masked(it.address), it.id and masked(it.id), it.existed) for it in instances),
            changes_in(plan),
            self.plan_is_empty,
            tuple(errors_in(failures) or errors_in(logged_errors))[:MOST_ERRORS],
            panic_in(failures) or panic_in(logged_panic),
        )


def _note(resources: dict[str, Logged], address: str, id_: str | None, existed: bool | None) -> None:
    """Records a resource. Its first id counts, since a replacement gives a new one."""
    if len(address) > 500 or not resource_at(address):
        return
    if known := resources.get(address):
        resources[address] = Logged(address, known.id or id_, existed if known.existed is None else known.existed)
    elif len(resources) < MOST_RESOURCES:
        resources[address] = Logged(address, id_, existed)
