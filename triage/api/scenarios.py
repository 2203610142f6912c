"""A scenario as the API takes it: what the editor's form holds."""

from dataclasses import replace

from ninja import Field

from reproductions.engine.export import steps_folder
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.terraform.hcl.repair import within_limits
from reproductions.engine.terraform.hcl.tree import Unparsable, parse
from triage.api.schemas import In, Text
from triage.editing import edits


class SymptomIn(In):
    kind: SymptomKind
    output: Text = Field(
        "",
        max_length=50_000,
        description="An error, a panic or a plan, as Terraform prints it. Or wrong values: name = actual -> expected.",
    )
    attributes: list[Text] = Field([], max_length=50, description="For a wrong plan. Dotted paths.")


class ScenarioIn(In):
    configurations: dict[str, Text] = Field(min_length=1, description="Each main.tf, by name: step1, step2 and so on.")
    steps: list[Step] = Field([], description="With none, they are chosen as for a report.")
    emulated: bool = False
    replayed: bool = Field(False, description="The API's answers come from the report's debug log.")
    setup: dict[Text, Text] = Field({}, description="What stands in for the API is started with it, as in steps.json.")
    symptom: SymptomIn | None = Field(None, description="In place of the reported one.")
    compare_with: str | None = Field(None, description="Another release, which the verdict is then about.")
    terraform_version: str | None = None

    def options(self, start: Options, reported: Symptom | None, has_a_log: bool) -> Options:
        if self.replayed and not has_a_log:
            raise BadInput("There is no debug log to replay.")
        texts = {steps_folder.checked_name(name): _checked(name, text) for name, text in self.configurations.items()}
        if "\\x00" in repr(self.steps):
            raise BadInput("A step holds a null character.")
        scenario = steps_folder.checked(Scenario(texts, tuple(self.steps), self.emulated, self.replayed, self.setup))
        symptom = start.symptom or reported
        if given := self.symptom:
            symptom = edits.changed_symptom(symptom or Symptom(given.kind), given.kind, given.output, given.attributes)
        provider, cli = (it and steps_folder.checked_version(it) for it in (self.compare_with, self.terraform_version))
        options = edits.options_for(start, reported, scenario, symptom)
        return replace(options, provider_version=provider or None, cli_version=cli or None)


def _checked(name: str, text: str) -> str:
    if not text.strip():
        raise BadInput(f"The configuration {name} is empty.")
    try:
        parse(within_limits(text := text.strip() + "\n"))
    except Unparsable as error:
        raise BadInput(f"The configuration {name} cannot be read: {error}.") from None
    return text
