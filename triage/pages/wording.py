"""A repository's saved replies, which its maintainers keep, and its templates, which its administrators do."""

from dataclasses import dataclass

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from triage.models import Repository, Role, SavedReply
from triage.pages import display
from triage.replying import wording
from triage.replying.drafting.templates import DEFAULTS, VALUES, Situation
from triage.security.access import Access


@dataclass(frozen=True)
class Typed:
    """The form that was posted, to be shown again."""

    key: str = ""  # a situation, a saved reply's id, or "new"
    text: str = ""
    title: str = ""
    fault: str = ""


def replies_page(request: HttpRequest, owner: str, name: str) -> HttpResponse:
    may = Access.of(request)
    repository = may.repository(f"{owner}/{name}", Role.MAINTAINER)
    may_reword = may.holds_in(Role.ADMINISTRATOR, repository.pk)
    if request.method != "POST":
        return _page(request, repository, may_reword, Typed())
    key, text, title = (clean(request.POST.get(it, ""))[:20_000] for it in ("key", "text", "title"))
    action = request.POST.get("action")
    try:
        if key not in DEFAULTS:
            _change_a_saved_reply(repository, key, title, text, is_deleted=action == "delete")
        elif not may_reword:
            raise PermissionDenied(f"This takes the administrator role in {repository}.")
        elif action == "preview":
            return _page(request, repository, may_reword, Typed(key, wording.checked(Situation(key), text)))
        else:
            wording.set_template(repository, Situation(key), "" if action == "reset" else text)
    except BadInput as error:
        return _page(request, repository, may_reword, Typed(key, text, title, str(error)))
    messages.info(request, "Deleted." if action == "delete" else "Saved. No comment on GitHub is changed by this.")
    return redirect("repository-replies", *repository.owner_and_name)


def _change_a_saved_reply(repository: Repository, key: str, title: str, text: str, is_deleted: bool) -> None:
    if key != "new" and not (key.isdecimal() and len(key) < 18):
        raise Http404
    saved = SavedReply(repository=repository) if key == "new" else get_object_or_404(repository.saved_replies, pk=key)
    if not is_deleted:
        wording.save_reply(saved, title, text)
    elif saved.pk:
        saved.delete()


def _page(request: HttpRequest, repository: Repository, may_reword: bool, typed: Typed) -> HttpResponse:
    own, templates = wording.own_templates(repository), []
    for situation, default in DEFAULTS.items():
        shown = typed if typed.key == situation else Typed(situation, own.get(situation, default.text))
        templates.append(
            {
                "form": shown,
                "title": default.title,
                "is_open": shown is typed,
                "is_own": situation in own,
                "values": {name: VALUES[name] for name in default.names},
                "preview": not shown.fault and display.reply(wording.preview(repository, situation, shown.text)),
            }
        )
    stored = [*(Typed(str(it.pk), it.text, it.title) for it in repository.saved_replies.all()), Typed("new")]
    saved = [{"name": it.title, "form": typed if typed.key == it.key else it} for it in stored]
    context = {"repository": repository, "may_reword": may_reword, "templates": templates, "saved": saved}
    return render(request, "triage/wording.html", context, status=400 if typed.fault else 200)
