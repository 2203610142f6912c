import re
from collections.abc import Mapping
from typing import Any, get_args

from django import forms
from django.http import QueryDict

from reproductions.engine.model.claim import Cue, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import checked_source
from reproductions.engine.model.toolchain import Cli
from triage.debug_logs import logs
from triage.reading import facts
from triage.reading.facts import worded
from triage.reading.kinds import ThreadKind
from triage.reading.thread import Thread, parse_thread

_CHOICES = {"kind": get_args(ThreadKind), "symptom": ("", *(it.value for it in SymptomKind)), "cli": get_args(Cli)}
_HELP = {
    "blamed": "Addresses, such as random_string.second. The symptom counts only there.",
    "steps": "What was done after the first apply, one on each line: change `length` from 8 to 12.",
    "state_from": "The release that wrote the state. The run then upgrades from it.",
    "unread_steps": "These can hold back a verdict. Delete a line if it does not matter, or once Steps covers it.",
    "unexplained": "A clean run is inconclusive until each of these lines is deleted.",
    "cues": "What else tfrepro understood. Each can change the run, so untick what the report does not say.",
}


class FactsForm(forms.Form):
    """Every fact as a field. Only those that were changed become corrections."""

    def __init__(self, known: Mapping[str, Any], data: QueryDict | None = None) -> None:
        super().__init__(data, label_suffix="")
        for name in facts.NAMES:
            self.fields[name] = field = _field_for(name, known.get(name, [] if name in facts.LISTS else None))
            field.label, field.help_text = facts.label(name), _HELP.get(name, "")
            # The value that was shown travels with the form, so that a reading since then is not taken for an edit.
            field.show_hidden_initial = True

    def clean(self) -> dict[str, Any]:
        corrections = {}
        for name in self.changed_data:
            value = self.cleaned_data.get(name, "")
            if name in facts.LISTS and isinstance(value, str):
                value = re.findall(r"[^,\s]+", value)
            try:
                corrections[name] = facts.checked(name, value if name in facts.LISTS else value or None)
            except BadInput as error:
                self.add_error(name, str(error))
        return corrections


class _Lines(forms.CharField):
    widget = forms.Textarea({"rows": 3, "spellcheck": "false"})

    def to_python(self, value: Any) -> Any:
        return [line.strip() for line in (value or "").splitlines() if line.strip()]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(self.to_python(data) != (initial if isinstance(initial, list) else self.to_python(initial)))


def _field_for(name: str, value: Any) -> forms.Field:
    if name in facts.SENTENCES:
        return _Lines(required=False, initial="\n".join(value))
    if name == "cues":
        choices = [(cue.value, worded(cue)) for cue in Cue]
        return forms.MultipleChoiceField(
            choices=choices, required=False, initial=value, widget=forms.CheckboxSelectMultiple
        )
    if name in _CHOICES:
        return forms.ChoiceField(
            choices=[(it, worded(it) or "No symptom") for it in _CHOICES[name]], required=False, initial=value
        )
    return forms.CharField(required=False, initial=", ".join(map(str, value)) if name in facts.LISTS else value)


class _Files(forms.FileInput):
    allow_multiple_selected = True


class LogsField(forms.Field):
    widget = _Files

    def clean(self, value: Any) -> list[logs.Arrival]:
        try:
            return logs.uploaded(value) if value else []
        except BadInput as error:
            raise forms.ValidationError(str(error)) from None


class ReportForm(forms.Form):
    report = forms.CharField(
        widget=forms.Textarea({"rows": 18, "spellcheck": "false", "autofocus": True}),
        help_text="A GitHub issue with its title on the first line, a plain-text thread, or GitHub's issue JSON.",
        error_messages={
            "required": "The report is empty.",
            "null_characters_not_allowed": "The report is binary, not text.",
        },
    )
    provider = forms.CharField(
        required=False,
        widget=forms.TextInput({"placeholder": "namespace/name"}),
        help_text="Optional. It is otherwise inferred from the report.",
    )
    log = LogsField(
        required=False,
        label="Debug log",
        help_text="Optional. The output of a run with TF_LOG=DEBUG, to replay. It can be in an archive.",
    )

    def clean_report(self) -> Thread:
        try:
            return parse_thread(self.cleaned_data["report"])
        except BadInput as error:
            raise forms.ValidationError(str(error)) from None

    def clean_provider(self) -> str | None:
        try:
            return checked_source(text) if (text := self.cleaned_data["provider"]) else None
        except BadInput as error:
            raise forms.ValidationError(str(error)) from None


class NoteForm(forms.Form):
    note = forms.CharField(
        max_length=10_000,
        label="Private note",
        label_suffix="",
        help_text="Only this repository's maintainers see it.",
        widget=forms.Textarea({"rows": 2, "data-key": "n"}),
        error_messages={"required": "The note is empty."},
    )
