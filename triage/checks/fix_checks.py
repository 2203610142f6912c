"""Runs the reproductions of the issues that a pull request closes on a build of it."""

import re
from dataclasses import dataclass

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone

from reproductions import builds, runs
from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from triage.checks import follow_ups
from triage.issues import choosing
from triage.models import FixCheck, Issue, Role
from triage.security.access import Access

MOST_ISSUES = 20


def is_checkable(issue: Issue) -> bool:
    return issue.is_pull_request or (issue.facts or {}).get("kind") == "pull_request"


def closed_by(may: Access, pull: Issue) -> tuple[list[Issue], list[int]]:
    """The issues that it says that it closes, and the numbers of those that are not here or have no run."""
    numbers = (pull.facts or {}).get("closes", [])[:MOST_ISSUES]
    beside = may.issues().filter(repository=pull.repository_id or 0, is_pull_request=False).exclude(run=None)
    found = list(beside.filter(number__in=numbers).select_related("run", "repository").order_by("number"))
    return found, [it for it in numbers if it not in {issue.number for issue in found}]


def start(may: Access, pull: Issue, binary: UploadedFile | None, commit: str, names: str) -> FixCheck:
    """With no issues named, it is for those that the pull request closes."""
    if not (binary and binary.file):
        raise BadInput("Choose the provider's binary first.")
    named = [choosing.issue_named(may, it, [pull]) for it in re.findall(r"[^\s,]+", names)[:MOST_ISSUES]]
    if not is_checkable(pull):
        raise BadInput("Only a pull request's build can be checked.")
    if not re.fullmatch(r"(?:[0-9a-f]{7,64})?", commit := commit.strip().lower()):
        raise BadInput("Give the commit as its hash, or leave it out.")
    if not (issues := list(dict.fromkeys(named or closed_by(may, pull)[0]))[:MOST_ISSUES]):
        raise BadInput("It closes no issue that has been run here. Name the issues to check.")
    if unfit := [it for it in issues if not (it.run and may.holds(Role.MAINTAINER, it))]:
        raise BadInput(f"{unfit[0]} has no run yet, or is not yours to run.")
    if pull.repository and any(it.repository_id != pull.repository_id for it in issues):
        raise BadInput("The result is shown with the pull request, so its issues must be in the same repository.")
    build = builds.store(binary.name or "The file", binary.file)
    with transaction.atomic():
        runs.cancel(Run.objects.filter(build__fix_check__pull_request=pull))
        for issue in issues:
            assert issue.run
            follow_ups.request(issue, issue.run, Run.Kind.FIX, None, build=build)
        pull.activities.create(author=may.user, text=f"supplied the build {build.short_name} to check")
        Issue.objects.filter(pk=pull.pk).update(stirred_at=timezone.now(), needs_assessing=True)
        return pull.fix_checks.create(build=build, commit=commit or pull.head, author=may.user)


@dataclass(frozen=True)
class Checked:
    issue: Issue
    run: Run


def results(check: FixCheck) -> list[Checked]:
    found = check.build.runs.defer("claim").prefetch_related("issues__repository").order_by("pk")
    return [Checked(issue, run) for run in found for issue in run.issues.all()]


def results_for(may: Access, check: FixCheck) -> list[Checked]:
    return [it for it in results(check) if may.holds(Role.VIEWER, it.issue)]
