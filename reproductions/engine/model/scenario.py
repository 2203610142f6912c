"""What is run, as data: configurations, and ordered steps that share a folder and a state."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from reproductions.engine.model.spoil import Spoil

Action = Literal["validate", "plan", "apply", "synthesise", "import", "destroy"]
# The symptom is looked for in tests. A control must plan no change, and a contrast must plan one.
# The run goes on after a step that is meant to be failing.
Role = Literal["setup", "control", "test", "contrast", "failing"]
Method = Literal["validate", "plan", "state", "apply", "emulator", "upgrade", "replay", "import", "server", "echo"]
FIRST, SECOND, CONTRAST, OUTSIDE = "step1", "step2", "contrast", "outside"
_ROLES = {"setup": "", "control": "(control: must be empty)", "test": "(test)", "contrast": "(must show a diff)"}
_ROLES["failing"] = "(meant to fail)"


@dataclass(frozen=True)
class Fixture:
    """A file to lay down or change. Its value is its content, a link's target or an octal mode."""

    path: str
    kind: Literal["text", "base64", "folder", "link", "mode", "absent"] = "text"
    value: str = ""


@dataclass(frozen=True)
class Recorded:
    """What a pasted state holds of one resource. A fragment has no type."""

    attributes: dict[str, Any]
    resource: str | None = None
    name: str | None = None
    schema_version: int | None = None


@dataclass(frozen=True)
class Step:
    action: Action
    configuration: str = FIRST
    role: Role = "test"
    release: str | None = None  # of the provider, in place of the one under test
    fixtures: tuple[Fixture, ...] = ()  # before the action
    elsewhere: bool = False  # on a copy of the state that is then thrown away, as someone outside Terraform would
    address: str | None = None  # to import, or all that is destroyed
    import_id: str | None = None  # "{name}" stands for that attribute of the resource as it was created
    recorded: tuple[Recorded, ...] = ()  # laid over a synthesised state
    filled: bool = False  # a synthesised state has made-up values, not empty ones, where the API would give some
    spoil: Spoil | None = None  # of what the stand-in answers in this step

    def __str__(self) -> str:
        verb = "synthesise a state from" if self.action == "synthesise" else self.action
        what = f"{self.address} with {self.configuration}" if self.address else self.configuration
        files = ", ".join(dict.fromkeys(it.path for it in self.fixtures))
        parts = [f"{verb} {what}", self.release and f"on {self.release}", self.elsewhere and "outside Terraform"]
        parts.append(f"with {self.spoil}" if self.spoil else None)
        return " ".join(it for it in [*parts, files and f"after changing {files}", _ROLES[self.role]] if it)


@dataclass(frozen=True)
class Scenario:
    """Its steps are run up to the first that fails, and is not meant to."""

    configurations: dict[str, str] = field(default_factory=dict)  # the main.tf of each, by name
    steps: tuple[Step, ...] = (Step("validate"), Step("plan"))
    emulated: bool = False  # against the stand-in that the provider's profile names
    replayed: bool = False  # the API's answers are those in the claim's recording
    setup: dict[str, str] = field(default_factory=dict)  # what the stand-in is started with, such as its version
    # These two follow from the symptom, and change nothing that is run.
    shows: tuple[str, ...] = field(default=(), compare=False)  # the attributes whose values each step gives
    may_hang: bool = field(default=False, compare=False)  # a command that hangs is stopped, and is no failed run

    @property
    def is_synthetic(self) -> bool:
        return any(step.action == "synthesise" for step in self.steps)

    @property
    def applies(self) -> bool:
        return any(step.action == "apply" for step in self.steps)

    @property
    def has_state(self) -> bool:
        return any(step.action not in ("validate", "plan") for step in self.steps)

    def method(self, reached: int, last_began: bool) -> Method:
        """How a run with no stand-in is described, that came to this many steps.

        An apply that stopped in its own plan has only planned.
        """
        *earlier, last = self.steps[:reached]
        done = replace(self, steps=(*earlier, last if last_began or last.action != "apply" else Step("plan")))
        if not done.has_state:
            return "validate" if last.action == "validate" else "plan"
        if any(step.release for step in done.steps):
            return "upgrade"
        if done.is_synthetic:
            return "state"
        return "apply" if done.applies else "import" if any(it.action == "import" for it in done.steps) else "plan"
