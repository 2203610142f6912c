"""The form in which a maintainer takes over a reproduction: its configurations, steps, symptom and versions."""

from dataclasses import replace

from django import forms
from django.http import QueryDict

from reproductions.engine.export import steps_folder
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.model.text import clean
from reproductions.engine.terraform.hcl.repair import LARGEST, within_limits
from reproductions.engine.terraform.hcl.tree import Unparsable, parse
from triage.editing import edits
from triage.pages import step_form
from triage.pages.step_form import StepForm, VersionField, choices

_CODE = {"spellcheck": "false", "wrap": "off"}


class ConfigurationForm(forms.Form):
    name = forms.CharField(required=False)
    text = forms.CharField(
        required=False, max_length=LARGEST, widget=forms.Textarea(_CODE | {"rows": 18}), label="main.tf"
    )

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"].replace("\r\n", "\n")
        try:
            parse(within_limits(text + "\n"))
        except Unparsable as error:
            raise forms.ValidationError(f"It cannot be read: {error}.") from None
        return text and text + "\n"


class RunForm(forms.Form):
    based_on = forms.IntegerField(min_value=0, max_value=10**6, widget=forms.HiddenInput)
    kind = forms.ChoiceField(choices=choices(SymptomKind), label="Symptom")
    attributes = forms.CharField(required=False, help_text="For a wrong plan. Dotted paths, such as tags.Owner.")
    output = forms.CharField(
        required=False,
        max_length=50_000,
        widget=forms.Textarea(_CODE | {"rows": 5}),
        label="Other output to look for",
        help_text="An error, a panic or a plan, as Terraform prints it. Or a wrong value: name = actual -> expected.",
    )
    provider_version = VersionField(
        required=False,
        help_text="To try another release too. Its answer is shown beside the verdict.",
        label="Provider release",
        widget=forms.TextInput({"list": "releases"}),
    )
    cli_version = VersionField(required=False, help_text="Otherwise the newest.", label="Terraform version")
    emulated = forms.BooleanField(required=False, label="Run these steps against what stands in for the API")
    replayed = forms.BooleanField(required=False, label="Answer the provider from the debug log")


_Configurations = forms.formset_factory(
    ConfigurationForm, extra=1, max_num=steps_folder.MOST_CONFIGURATIONS, absolute_max=50
)
_Steps = forms.formset_factory(StepForm, extra=2, max_num=steps_folder.MOST_STEPS, absolute_max=100)


class Editor:
    def __init__(
        self, start: Options, reported: Symptom | None, based_on: int, data: QueryDict | None, has_a_log: bool
    ) -> None:
        scenario = start.written or Scenario({FIRST: ""}, ())
        self.start, self.symptom = start, start.symptom or reported or Symptom(SymptomKind.ERROR)
        self._setup = scenario.setup
        initial = {"based_on": based_on, "kind": self.symptom.kind, "attributes": ", ".join(self.symptom.attributes)}
        initial |= {
            "cli_version": start.cli_version,
            "emulated": scenario.emulated,
            "replayed": scenario.replayed,
        }
        self.form, self._reported = RunForm(data, initial=initial, label_suffix=""), reported
        if not has_a_log:
            del self.form.fields["replayed"]
        texts = [{"name": name, "text": text} for name, text in scenario.configurations.items()]
        self.configurations = _Configurations(
            data, initial=texts, prefix="configuration", form_kwargs={"label_suffix": ""}
        )
        self.steps = _Steps(
            data, initial=[step_form.initial(number, it) for number, it in enumerate(scenario.steps, 1)], prefix="step"
        )

    def options(self) -> Options | None:
        """What the forms say to run, or None if they hold errors."""
        if not all([self.form.is_valid(), self.configurations.is_valid(), self.steps.is_valid()]):
            return None
        data = self.form.cleaned_data
        try:
            answers = data["emulated"], data.get("replayed", False), self._setup
            scenario = steps_folder.checked(Scenario(self._configurations(), self._steps(), *answers))
            attributes = data["attributes"].replace(",", " ").split()
            symptom = edits.changed_symptom(self.symptom, SymptomKind(data["kind"]), clean(data["output"]), attributes)
            options = edits.options_for(self.start, self._reported, scenario, symptom)
        except BadInput as error:
            self.form.add_error(None, str(error))
            return None
        return replace(options, cli_version=data["cli_version"])

    @property
    def other_release(self) -> str | None:
        return self.form.cleaned_data["provider_version"] if self.form.is_bound else None

    def _configurations(self) -> dict[str, str]:
        given = [it for it in self.configurations.cleaned_data if it.get("text")]
        found = {it["name"] or f"step{number}": it["text"] for number, it in enumerate(given, 1)}
        if len(found) < len(given) or not found:
            raise BadInput("Two configurations have one name." if found else "There is no configuration to run.")
        return found

    def _steps(self) -> tuple[Step, ...]:
        given = [(number, it) for number, it in enumerate(self.steps.cleaned_data, 1) if "step" in it]
        rows = [(number if it["order"] is None else it["order"], it["step"]) for number, it in given]
        return tuple(step for _, step in sorted(rows, key=lambda row: row[0]))
