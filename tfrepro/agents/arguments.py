"""The tools' arguments, as an agent sees them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from reproductions.engine.export.proposals import proposal_of
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.scenario import FIRST, Fixture, Scenario, Step


class File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    path: str = Field(description="Relative to the configuration.")
    kind: Literal["text", "base64", "folder", "link", "mode", "absent"] = "text"
    value: str = Field("", description="The content, a link's target or an octal mode.")


class SimpleStep(BaseModel):
    model_config = ConfigDict(extra="forbid")

    action: Literal["plan", "apply", "import", "destroy"]
    configuration: str = Field(FIRST, description="step1 is the first configuration, step2 the second...")
    release: str | None = Field(None, description="An older release for this step, to make the state of an upgrade.")
    address: str | None = Field(None, description="What to import, or the one resource to destroy.")
    import_id: str | None = Field(None, description="{name} stands for that attribute as applied. Default: {id}.")
    elsewhere: bool = Field(False, description="Apply or destroy on a copy of the state, as someone outside would.")
    may_fail: bool = Field(False, description="The report tells of this step failing, and the run goes on after it.")
    files: list[File] = Field([], description="Written, changed or removed before the action.")

    def step(self) -> Step:
        fixtures = tuple(Fixture(it.path, it.kind, it.value) for it in self.files)
        same = self.model_dump(exclude={"may_fail", "files"})
        return Step(**same, role="failing" if self.may_fail else "test", fixtures=fixtures)


Report = Annotated[
    str,
    Field(coerce_numbers_to_str=True, description="As list_reports names it: a file's path, or OWNER/NAME#NUMBER."),
]
Configurations = Annotated[
    Sequence[str], Field(description="The HCL of each main.tf, in order. They are named step1, step2 and so on.")
]
Steps = Annotated[
    Sequence[SimpleStep],
    Field(description="Only for an import, an upgrade, a destroy, files or an outside change. Otherwise leave it out."),
]
SaveTo = Annotated[
    str | None, Field(description="A new folder. A hit is written there, with a run.sh that repeats it.")
]


def proposal_in(configurations: Sequence[str], steps: Sequence[SimpleStep]) -> Scenario:
    named = {f"step{number}": text for number, text in enumerate(configurations, 1)}
    used = {it.configuration for it in steps}
    if unknown := used - set(named):
        raise BadInput(f"A step uses {min(unknown)[:40]!r}, and the configurations are: {', '.join(named) or 'none'}.")
    if steps and (unused := set(named) - used):
        raise BadInput(f"No step uses {min(unused)}. Name it as a step's configuration, or leave it out.")
    return proposal_of(named, [it.step() for it in steps])
