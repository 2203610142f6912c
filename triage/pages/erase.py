"""Erasing a value everywhere, after a look at where it is."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.cache import never_cache

from reproductions.engine.model.errors import BadInput
from triage.erasing import values
from triage.models import Role
from triage.security.access import Access


@never_cache
def erase(request: HttpRequest) -> HttpResponse:
    (may := Access.of(request)).require_anywhere(Role.MAINTAINER)
    value = request.POST.get("value", "")
    context: dict[str, object] = {"value": value}
    try:
        if "confirm" in request.POST:
            count = len(values.erase(may, value))
            messages.info(request, f"It was erased from {count} issue{pluralize(count)}. Ask its owner to revoke it.")
            return redirect("erase")
        if request.method == "POST":
            context |= {"has_looked": True, "issues": values.issues_with(may, value)}
    except BadInput as error:
        context["fault"] = str(error)
    return render(request, "triage/erase.html", context, status=400 if "fault" in context else 200)
