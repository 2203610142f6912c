"""Runs the reproductions of the issues that a pull request closes on a build of it."""

import re
from dataclasses import dataclass
from datetime import timedelta

from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone

from reproductions import builds, runs
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from reproductions.models import Build, Run
from triage import github_jobs
from triage.checks import follow_ups
from triage.deciding import choosing
from triage.models import FixCheck, Issue, Reply, Repository, Role
from triage.security.access import Access

MOST_ISSUES = 20
# For so long after an upload that names no commit, the latest one is taken to be the build's.
JUST_NOW = timedelta(minutes=1)
_HASH = re.compile(r"[0-9a-f]{7,64}")
# A pull request's author can make another commit with the same short hash in seconds.
_FULL_HASH = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")


def is_checkable(issue: Issue) -> bool:
    return issue.is_pull_request or (issue.facts or {}).get("kind") == "pull_request"


def closed_by(may: Access | None, pull: Issue) -> tuple[list[Issue], list[int]]:
    """The issues that it says that it closes, and the numbers of those that are not here or have no run."""
    numbers = (pull.facts or {}).get("closes", [])[:MOST_ISSUES]
    seen = may.issues() if may else Issue.objects.all()
    beside = seen.filter(repository=pull.repository_id or 0, is_pull_request=False).exclude(run=None)
    found = list(beside.filter(number__in=numbers).select_related("run", "repository").order_by("number"))
    return found, [it for it in numbers if it not in {issue.number for issue in found}]


def start(may: Access, pull: Issue, binary: UploadedFile | None, commit: str, names: str) -> FixCheck:
    """Checks an uploaded build on the issues named, or else on those that the pull request closes."""
    if not (binary and binary.file):
        raise BadInput("Choose the provider's binary first.")
    issues = _to_check(may, pull, names)
    if (commit := commit.strip().lower()) and not _HASH.fullmatch(commit):
        raise BadInput("Give the commit as its hash, or leave it out.")
    build = builds.store(binary.name or "The file", binary.file)
    with transaction.atomic():
        pull.activities.create(author=may.user, text=f"supplied the build {build.short_name} to check")
        return _begin(pull, issues, build, commit or pull.head, may.user)


def why_not_built(pull: Issue) -> str:
    if not (pull.repository and pull.is_pull_request):
        return "Only a pull request of a connected repository can be built here."
    return pull.repository.why_no_source


@transaction.atomic
def build_and_start(may: Access | None, pull: Issue, commit: str, names: str = "") -> FixCheck:
    """The maintainer names the commit, so that one which is pushed meanwhile is never built in its place.

    With no `may`, it is for a command, whose author GitHub has vouched for.
    """
    if why := why_not_built(pull):
        raise BadInput(f"{why} Upload a build instead.")
    assert pull.repository
    issues, author = _to_check(may, pull, names), may.user if may else None
    if not _FULL_HASH.fullmatch(commit := commit.strip().lower()):
        raise BadInput("Give the hash of the commit to build, with all its 40 digits. It must be the latest commit.")
    if (last := pull.fix_checks.first()) and _is_under_way(last, commit, issues):
        return last
    build = Build.objects.create(
        name=f"Commit {commit[:7]} of {pull}", ref=f"refs/pull/{pull.number}/head", commit=commit
    )
    claim, source = Claim(pull.repository.provider or None, None), pull.repository.source
    building = runs.request(claim, kind=Run.Kind.BUILD, priority=Run.Priority.FOLLOW_UP, source=source, build=build)
    pull.runs.add(building)
    if author:
        pull.activities.create(author=author, text=f"asked to build and check commit {commit[:7]}")
    return _begin(pull, issues, build, commit, author, after=building)


def _is_under_way(check: FixCheck, commit: str, issues: list[Issue]) -> bool:
    checked = results(check)
    is_the_same = check.build.commit == commit and {it.issue for it in checked} == set(issues)
    return is_the_same and all(it.run.is_active for it in checked)


def _to_check(may: Access | None, pull: Issue, names: str) -> list[Issue]:
    if not is_checkable(pull):
        raise BadInput("Only a pull request's build can be checked.")
    named = [choosing.issue_named(may, it, [pull]) for it in re.findall(r"[^\s,]+", names)[:MOST_ISSUES]] if may else []
    if not (issues := list(dict.fromkeys(named or closed_by(may, pull)[0]))[:MOST_ISSUES]):
        where = "" if may else " on its page in tfrepro"
        raise BadInput(f"It closes no issue that has been run here. Name the issues to check{where}.")
    if unfit := [it for it in issues if not it.run or (may and not may.holds(Role.MAINTAINER, it))]:
        raise BadInput(f"{unfit[0]} has no run yet, or is not yours to run.")
    if pull.repository and any(it.repository_id != pull.repository_id for it in issues):
        raise BadInput("The result is shown with the pull request, so its issues must be in the same repository.")
    return issues


def _begin(
    pull: Issue, issues: list[Issue], build: Build, commit: str, author: User | None, after: Run | None = None
) -> FixCheck:
    runs.cancel(Run.objects.filter(build__fix_check__pull_request=pull))
    for issue in issues:
        assert issue.run
        follow_ups.request(issue, issue.run, Run.Kind.FIX, None, build=build, after=after)
    Issue.objects.filter(pk=pull.pk).update(stirred_at=timezone.now(), needs_assessing=True)
    check = pull.fix_checks.create(build=build, commit=commit, author=author)
    if check.is_outdated or not pull.head:
        ask_for_the_head(pull)
    return check


def ask_for_the_head(pull: Issue) -> None:
    """Asks GitHub for the pull request's latest commit. No list gives it, and a delivery may never come."""
    if pull.repository and pull.repository.reply_mode != Repository.Mode.OFF and pull.fix_checks.exists():
        github_jobs.ask(github_jobs.Kind.REPLY, pull)  # which starts by asking for it


@transaction.atomic
def note_the_head(check: FixCheck, head: str) -> None:
    """Stores the pull request's latest commit.

    As GitHub gives it now. The issue's own stays empty with no webhook, since nothing would keep it up to date.
    """
    pull, before = check.pull_request, check.pull_request.head or check.head
    is_unchanged = pull.updated_at and pull.updated_at <= check.made_at
    if not (check.commit or check.head or pull.head) and (is_unchanged or timezone.now() - check.made_at < JUST_NOW):
        check.commit = head
        check.save(update_fields=["commit"])
    pull.head = pull.head and head
    pull.fix_checks.update(head=head)
    Issue.objects.filter(pk=pull.pk).exclude(head="").update(head=head)
    if head != before:
        Issue.objects.filter(pk=pull.pk).update(needs_assessing=True)


def to_take_back(pull: Issue) -> FixCheck | None:
    """The check whose results are posted, if a commit has overtaken it and no later one is fit to take its place."""
    checks = list(pull.fix_checks.select_related("build"))
    if not checks or not why_unfit_to_publish(checks[0]):
        return None
    posted = Reply.objects.filter(issue=pull).values_list("sent_body", flat=True).first() or ""
    overtaken = (it for it in checks if it.is_outdated and it.build.sha256)
    return next((it for it in overtaken if it.build.short_name in posted and it.commit[:12] in posted), None)


def why_unfit_to_publish(check: FixCheck | None) -> str:
    states = set(check.build.runs.values_list("state", flat=True)) if check else set()
    if not (check and states) or states.intersection(Run.ACTIVE):
        return "There is no reply to send until a build of it has been checked."
    if check.is_outdated:
        return "The build that was checked is not known to be of the latest commit. Check a build of that one."
    if not check.build.sha256:
        return "The commit was not built, which is no result. Check a build again."
    if states != {Run.State.FINISHED}:
        return "A run of the last check failed or was cancelled, which is no result. Check a build again."
    return ""


@dataclass(frozen=True)
class Checked:
    issue: Issue
    run: Run


def results(check: FixCheck) -> list[Checked]:
    found = (
        check.build.runs.filter(kind=Run.Kind.FIX).defer("claim").prefetch_related("issues__repository").order_by("pk")
    )
    return [Checked(issue, run) for run in found for issue in run.issues.all()]


def results_for(may: Access, check: FixCheck) -> list[Checked]:
    return [it for it in results(check) if may.holds(Role.VIEWER, it.issue) and it.issue.pk not in may.withheld]
