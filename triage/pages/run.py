"""One run: its attempts, their steps and logs, and the folder that repeats it."""

from dataclasses import dataclass

from django.contrib import messages
from django.db.models import Q
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.scenario import Step
from reproductions.models import Attempt, Run
from triage import downloads
from triage.models import Issue, Role
from triage.security.access import Access

MOST_LINES = 2000  # of one step. The rest is in its raw log.
_IS_WARM = Q(observation__is_warm=True)  # asked of the database, so that no log is loaded for it


@dataclass(frozen=True)
class ShownStep:
    step: Step
    result: StepResult | None  # None if an earlier step failed
    is_deciding: bool

    @property
    def lines(self) -> list[tuple[int, str]]:
        """The log's lines, numbered. A long log gives both its ends, with line 0 for the gap."""
        lines = list(enumerate(self.result.log.split("\n"), 1)) if self.result and self.result.log else []
        half = MOST_LINES // 2
        gap = (0, f"{len(lines) - MOST_LINES:,} lines are only in the raw log.")
        return lines if len(lines) <= MOST_LINES else [*lines[:half], gap, *lines[-half:]]


def _run(request: HttpRequest, pk: int, run_pk: int) -> tuple[Issue, Run]:
    issue = Access.of(request).issue(pk=pk)
    return issue, get_object_or_404(issue.runs, pk=run_pk)


def _attempt(run: Run, number: int) -> Attempt:
    if not 0 < number < 10**6 or not (attempt := run.attempts.all()[number - 1 : number].first()):
        raise Http404("The run has no such attempt.")
    return attempt


def _deciding(run: Run) -> int:
    """The number of the attempt that the verdict shows, or else of the last."""
    result, numbers = run.outcome, []
    for number, it in enumerate(run.attempts.annotate(is_warm=_IS_WARM).only("run", "scenario", "toolchain"), 1):
        on = it.ran_on.provider_version, it.ran_on.cli_version
        is_shown = result and it.ran == result.scenario and on == (result.provider_version, result.terraform_version)
        numbers.append((bool(is_shown), not it.is_warm, number))
    return max(numbers, default=(False, False, 0))[2]


@require_safe
def run_page(request: HttpRequest, pk: int, run_pk: int, number: int | None = None) -> HttpResponse:
    issue, run = _run(request, pk, run_pk)
    deciding = _deciding(run)
    attempt = _attempt(run, number or deciding) if deciding or number is not None else None
    context = {
        "issue": issue,
        "run": run,
        "result": run.outcome,
        "may_act": Access.of(request).holds(Role.MAINTAINER, issue),
        "attempts": run.attempts.only("run", "summary", "seconds"),
        "attempt": attempt,
        "number": number or deciding,
        "deciding": deciding if run.outcome else 0,
        "steps": _steps(attempt) if attempt else [],
    }
    return render(request, "triage/run.html", context)


@require_safe
def on_release(request: HttpRequest, pk: int, run_pk: int, version: str) -> HttpResponse:
    """Goes to the run's last plain attempt on that release."""
    attempts = _run(request, pk, run_pk)[1].attempts.annotate(is_warm=_IS_WARM).only("run", "toolchain")
    on_it = [(number, it) for number, it in enumerate(attempts, 1) if it.ran_on.provider_version == version]
    numbers = [number for number, it in on_it if not it.is_warm]
    return redirect("attempt", pk, run_pk, numbers[-1]) if numbers else redirect("run", pk, run_pk)


def _steps(attempt: Attempt) -> list[ShownStep]:
    steps, results = attempt.ran.steps, attempt.saw.steps
    tests = [index for index, step in enumerate(steps) if step.role == "test"]
    deciding = tests[-1] if attempt.saw.clean and tests else len(results) - 1
    return [ShownStep(step, results[n] if n < len(results) else None, n == deciding) for n, step in enumerate(steps)]


@require_safe
def raw_log(request: HttpRequest, pk: int, run_pk: int, number: int) -> HttpResponse:
    attempt = _attempt(_run(request, pk, run_pk)[1], number)
    text = "".join(f"$ {step}\n{result.log}\n\n" for step, result in attempt.steps)
    return HttpResponse(attempt.pruning_note or text, content_type="text/plain; charset=utf-8")


@require_safe
def download(request: HttpRequest, pk: int, run_pk: int) -> FileResponse:
    return downloads.folder(*_run(request, pk, run_pk))


@require_safe
def acceptance_test(request: HttpRequest, pk: int, run_pk: int) -> HttpResponse:
    issue, run = _run(request, pk, run_pk)
    try:
        return downloads.go_test(issue, run)
    except BadInput as error:
        messages.error(request, str(error))
        return redirect(issue)
