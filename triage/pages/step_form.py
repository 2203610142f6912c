"""One step in the editor, with the files that are laid down before it."""

import json
import re
from itertools import count
from typing import Any, get_args

from django import forms
from pydantic import ValidationError

from reproductions.engine.export import steps_folder
from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.scenario import FIRST, Action, Role, Step
from reproductions.engine.verdicts.wording import label

_COLUMNS = ("action", "configuration", "role", "release")
_FIELDS = (*_COLUMNS, "address", "import_id", "elsewhere", "fixtures")
_DETAILS = sorted(set(vars(Step("plan"))) - set(_FIELDS))
_OF_A_FILE = ("path", "kind", "value")
_KINDS = {
    "text": "Write this text",
    "base64": "Write this base64",
    "folder": "Make a folder",
    "link": "Link to this path",
    "mode": "Set this mode",
    "absent": "Delete it",
}
SPARE_FILES = 2


def choices(values: Any) -> list[tuple[str, str]]:
    return [(it, label(it)) for it in values]


class VersionField(forms.CharField):
    def clean(self, value: Any) -> str | None:
        try:
            return steps_folder.checked_version(text) if (text := super().clean(value)) else None
        except BadInput as error:
            raise forms.ValidationError(str(error)) from None


class DetailsField(forms.JSONField):
    default_error_messages = {"invalid": 'The other details are not JSON. Write them as {"filled": true}.'}

    def prepare_value(self, value: Any) -> Any:
        return "" if value is None else super().prepare_value(value)


def _lines(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows, "spellcheck": "false"})


class StepForm(forms.Form):
    order = forms.FloatField(required=False)
    action = forms.ChoiceField(required=False, choices=[("", "No step"), *choices(get_args(Action))])
    configuration = forms.CharField(required=False)
    role = forms.ChoiceField(choices=choices(get_args(Role)), initial="test")
    release = VersionField(required=False, widget=forms.TextInput({"placeholder": "Under test"}))
    address = forms.CharField(required=False, help_text="To import, or all that is destroyed.")
    import_id = forms.CharField(required=False, help_text="{name} stands for that attribute. Otherwise {id}.")
    elsewhere = forms.BooleanField(required=False, label="Do it outside Terraform, on a copy of the state")
    details = DetailsField(
        required=False, widget=_lines(1), label="Other details", help_text=f"As JSON: {', '.join(_DETAILS)}."
    )

    def __init__(self, **options: Any) -> None:
        super().__init__(label_suffix="", **options)
        given = self.data if self.is_bound else {self.add_prefix(name) for name in self.initial}
        listed = next(n for n in count() if self.add_prefix(f"file{n}_kind") not in given)
        self._files = range(max(listed, SPARE_FILES) if self.is_bound else listed + SPARE_FILES)
        for n in self._files:
            self.fields |= {
                f"file{n}_path": forms.CharField(required=False, label="Path"),
                f"file{n}_kind": forms.ChoiceField(required=False, choices=_KINDS, initial="text", label="Change"),
                f"file{n}_value": forms.CharField(required=False, strip=False, widget=_lines(1), label="Value"),
            }

    def columns(self) -> list[forms.BoundField]:
        return [self[name] for name in ("order", *_COLUMNS)]

    def files_to_lay(self) -> list[list[forms.BoundField]]:
        return [[self[f"file{n}_{part}"] for part in _OF_A_FILE] for n in self._files]

    def has_more(self) -> bool:
        """Whether the step has more than its columns show."""
        names = ["address", "import_id", "elsewhere", "details", *(f"file{n}_path" for n in self._files)]
        return any(self[name].value() for name in names) or any(name not in _COLUMNS for name in self.errors)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors or not data["action"]:
            return data
        details = data["details"] or {}
        if not isinstance(details, dict) or not set(details) <= set(_DETAILS) or "\\u0000" in json.dumps(details):
            raise forms.ValidationError(f"Other details are a JSON object with any of: {', '.join(_DETAILS)}.")
        fields = {name: data[name] for name in (*_COLUMNS, "elsewhere")} | {
            "configuration": data["configuration"] or FIRST,
            "address": self._text("address") or None,
            "import_id": self._text("import_id") or None,
            "fixtures": self._fixtures(),
        }
        try:
            return data | {"step": stored.load(Step, {"format": stored.FORMAT, **details, **fields})}
        except ValidationError as error:
            raise forms.ValidationError(f"The other details are wrong at {stored.first_fault(error)}.") from None

    def _fixtures(self) -> list[dict[str, str]]:
        """The files to change. One whose path is emptied is taken out."""
        found = []
        for n in self._files:
            path, kind, value = (self._text(f"file{n}_{part}") for part in _OF_A_FILE)
            if path:
                found.append({"path": path, "kind": kind or "text", "value": value})
            elif value.strip() and f"file{n}_path" not in self.initial:
                raise forms.ValidationError(f"File {n + 1} has a value and no path.")
        return found

    def _text(self, name: str) -> str:
        """A field's text.

        If the browser changed only its line ends, it is the original, so that it counts as no edit.
        """
        typed: str = self.cleaned_data[name].replace("\r\n", "\n")
        shown: str = self.initial.get(name) or ""
        is_a_box = isinstance(self.fields[name].widget, forms.Textarea)
        untouched = re.sub(r"\r\n?", "\n", shown) if is_a_box else re.sub(r"[\r\n]", "", shown).strip()
        return shown if typed == untouched else typed


def initial(number: int, step: Step) -> dict[str, Any]:
    fields = stored.plain(step)
    files = {f"file{n}_{part}": it[part] for n, it in enumerate(fields["fixtures"]) for part in _OF_A_FILE}
    details = {name: fields[name] for name in _DETAILS if fields[name]}
    return {name: fields[name] for name in _FIELDS} | files | {"order": number, "details": details or None}
