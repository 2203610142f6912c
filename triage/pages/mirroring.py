"""What decisions mean on GitHub, the preview of what they would change there, and an issue's writes."""

import re

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.cache import never_cache

from reproductions.engine.model.errors import BadInput
from triage import github_jobs
from triage.closing import closings
from triage.deciding import mappings, previews
from triage.mirroring import logins
from triage.models import Connection, DecisionMapping, Issue, Repository, Role, Write
from triage.pages.posting import takes_a_form
from triage.security.access import Access

MOST_AT_ONCE = 200
MOST_LOOKED_AT = 2000  # issues, for the labels that are offered


class MappingForm(forms.ModelForm[DecisionMapping]):
    """With a field for each maintainer's name on GitHub."""

    mode = forms.ChoiceField(
        label="Decisions reach GitHub",
        label_suffix="",
        choices={"off": "Never", "preview": "After a preview", "automatic": "At once"},
        help_text="With a preview, a maintainer sees what would change there, and sends it.",
    )

    class Meta:
        model = DecisionMapping
        fields = [
            *("mode", "accept_label", "decline_label", "duplicate_label", "ask_label", "triage_label"),
            *("decline_closes_as", "duplicate_closes_as"),
        ]
        widgets = {name: forms.TextInput({"list": "labels"}) for name in fields if name.endswith("_label")}

    def ask_for_logins(self, may: Access, repository: Repository) -> "MappingForm":
        signed_in = logins.by_account(DecisionMapping())
        people = may.colleagues(Issue(repository=repository))
        self.people = {f"login-{it.pk}": it.username for it in people}
        for user in people:
            self.fields[f"login-{user.pk}"] = forms.RegexField(
                r"\A@?[A-Za-z0-9][A-Za-z0-9_-]{0,38}\Z",
                label=user.username,
                label_suffix="",
                required=False,
                strip=True,
                initial=self.instance.logins.get(user.username),
                widget=forms.TextInput({"placeholder": signed_in.get(user.pk, "")}),
                error_messages={"invalid": "That is not a name on GitHub."},
            )
        return self

    def mapping(self) -> DecisionMapping:
        typed = {name: self.cleaned_data[field].removeprefix("@") for field, name in self.people.items()}
        self.instance.logins = {name: login for name, login in (self.instance.logins | typed).items() if login}
        return self.instance


@never_cache
def decision_mapping(request: HttpRequest, owner: str, name: str) -> HttpResponse:
    may = Access.of(request)
    repository, action = may.repository(f"{owner}/{name}", Role.ADMINISTRATOR), request.POST.get("action")
    if action == "earlier":
        if mappings.hold_earlier_decisions(repository, may.user):
            return redirect("previews")
        messages.info(request, "There are none to send that are not in the preview already.")
        return redirect(request.path)
    form = MappingForm(request.POST if action else None, instance=DecisionMapping.of(repository), label_suffix="")
    if form.ask_for_logins(may, repository).is_valid():
        mappings.save(form.mapping())
        messages.info(request, "Saved.")
        return redirect(request.path)
    seen = repository.issues.order_by("-number").values_list("github_labels", flat=True)[:MOST_LOOKED_AT]
    context = {
        "repository": repository,
        "form": form,
        "is_on": DecisionMapping.of(repository).mode != DecisionMapping.Mode.OFF,
        "labels": sorted({label for it in seen for label in it.splitlines()}),
        "can_write": Connection.current().can_write_to(repository),
    }
    return render(request, "triage/decision_mapping.html", context, status=400 if action else 200)


@never_cache
def preview(request: HttpRequest) -> HttpResponse:
    waiting = previews.waiting(may := Access.of(request)).select_related("repository", "assignee").order_by("pk")
    if request.method != "POST":
        shown = [previews.Preview.of(it) for it in waiting[:MOST_AT_ONCE]]
        return render(request, "triage/previews.html", {"previews": shown, "more": waiting.count() - len(shown)})
    ticked = (re.fullmatch(r"([0-9]{1,18})\.(\w+)", it) for it in request.POST.getlist("issue")[:MOST_AT_ONCE])
    digests, is_sent, done = {int(it[1]): it[2] for it in ticked if it}, "discard" not in request.POST, 0
    refusals: list[str] = [] if digests else ["Tick some issues first."]
    for issue in waiting.filter(pk__in=digests):
        try:
            done += previews.send(issue, may.user, digests[issue.pk]) if is_sent else previews.discard(issue, may.user)
        except BadInput as error:
            refusals.append(str(error))
    if done:
        what = f"{pluralize(done, 'is,are')} on the way to GitHub" if is_sent else f"stay{pluralize(done, 's,')} here"
        messages.info(request, f"{done} decision{pluralize(done)} {what}.")
    for refusal in list(dict.fromkeys(refusals))[:10]:
        messages.error(request, refusal)
    return redirect("previews" if waiting.exists() else "inbox")


@takes_a_form
def change_writes(request: HttpRequest, pk: int) -> HttpResponse:
    issue = (may := Access.of(request)).issue(Role.MAINTAINER, pk=pk)
    try:
        match request.POST.get("action"):
            case "send":
                previews.send(issue, may.user, request.POST.get("digest", ""))
            case "discard":
                previews.discard(issue, may.user, (Write.State.HELD, *Write.DUE))
            case "retry":
                github_jobs.retry(issue.github_jobs.filter(kind=github_jobs.Kind.WRITE, due_at=None))
            case "reopen" if not closings.undo(issue, may.user):
                raise BadInput("Not undone: tfrepro did not close it, or that has been changed since.")
    except BadInput as error:
        messages.error(request, str(error))
    return redirect(issue)
