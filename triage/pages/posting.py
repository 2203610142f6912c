"""For addresses that only take a form."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

View = Callable[..., HttpResponse]


def takes_a_form(view: View) -> View:
    """Redirects a GET of the view to the page with its form. A browser sends one after a sign-in or a reload."""

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST":
            return view(request, **arguments)
        messages.info(request, "Nothing was sent. If you had typed something, your browser's Back may still have it.")
        return redirect("report", arguments["pk"]) if "pk" in arguments else redirect("inbox")

    return checked
