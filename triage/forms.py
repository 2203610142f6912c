from django import forms

from reproductions.engine.errors import BadInput
from reproductions.engine.profile import checked_source
from triage.reading.thread import Thread, parse_thread


class ReportForm(forms.Form):
    report = forms.CharField(
        widget=forms.Textarea({"rows": 18, "spellcheck": "false"}),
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
