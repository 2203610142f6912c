"""For addresses that only take a form."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

View = Callable[..., HttpResponse]


def takes_a_form(view: View) -> View:
    """A browser asks for one after a sign-in or a reload, and is sent to the page that has the form."""

    @wraps(view)
    def checked(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST":
            return view(request, **arguments)
        messages.info(request, "Nothing was sent. If you had typed something, your browser's Back may still have it.")
        return redirect("report", arguments["pk"]) if "pk" in arguments else redirect("inbox")

    return checked
