"""Starts audits: for a maintainer, from a reproduced issue, and for each new release."""

import re
from collections.abc import Mapping
from typing import Any

from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from packaging.version import Version

from reproductions import audits, builds, runs
from reproductions.engine.audits.classes import audit_like
from reproductions.engine.audits.types import Audit, Kind
from reproductions.engine.export.steps_folder import checked_version
from reproductions.engine.model.errors import BadInput
from reproductions.engine.reproduce.releases import LATEST
from reproductions.models import Build, Run
from triage.models import Issue, Release, Repository, RepositoryAudit

_PATTERN = re.compile(r"(?:[\w.*?-]|\[!?[\w-]+\])+", re.ASCII)
LONGEST_PATTERN = 200


def start(
    repository: Repository, author: User, given: Mapping[str, Any], binary: UploadedFile | None = None
) -> RepositoryAudit:
    """Queues an audit. A worker finds whether the release and the resources exist, since that takes a download."""
    audit = _described(repository, *(given.get(it) or "" for it in ("kind", "version", "earlier", "pattern")))
    if not (binary and binary.file):
        return _request(audit, repository=repository, author=author)
    if audit.kind != Kind.BREAKING_CHANGES:
        raise BadInput(f"An uploaded build can be audited only for {Kind.BREAKING_CHANGES}.")
    if audit.version != LATEST:
        raise BadInput("An uploaded build replaces the release. Give the one to compare with as the earlier release.")
    return _request(audit, builds.store(binary.name or "The file", binary.file), repository=repository, author=author)


def _described(repository: Repository, kind: str, version: str, earlier: str, pattern: str) -> Audit:
    if not repository.provider:
        raise BadInput(f"{repository} has no provider to audit. An administrator can name one in its settings.")
    if kind not in list(Kind):
        raise BadInput(f"{kind[:40]!r} is no kind of audit. Choose from {', '.join(Kind)}.")
    version = LATEST if version.strip() in ("", LATEST) else checked_version(version[:40])
    earlier = earlier.strip() and checked_version(earlier[:40])
    if earlier and not Kind(kind).takes_earlier:
        raise BadInput(f"An audit of {kind} looks at one release, and takes no earlier one.")
    if earlier and version != LATEST and Version(earlier) >= Version(version):
        raise BadInput(f"{earlier} is not earlier than {version}.")
    if len(pattern := pattern.strip() or "*") > LONGEST_PATTERN or not _PATTERN.fullmatch(pattern):
        raise BadInput(f"{pattern[:40]!r} is no pattern of resource types. Write a shell glob, such as aws_s3_*.")
    return Audit(Kind(kind), repository.provider, version, earlier or None, pattern)


def class_of(issue: Issue) -> Audit | None:
    result = issue.run.outcome if issue.run else None
    return audit_like(result) if result else None


def find_others(issue: Issue, author: User) -> RepositoryAudit:
    if not (audit := class_of(issue)):
        raise BadInput("Only a reproduced issue of a class that an audit knows can be used to find others.")
    return _request(audit, repository=issue.repository, issue=issue, author=author)


def compare_with_previous(release: Release) -> None:
    """Queues an audit of breaking changes, once for each full release."""
    provider, is_full = release.repository.provider, release.version and not release.is_prerelease
    if provider and is_full and not RepositoryAudit.objects.filter(release=release).exists():
        run = audits.request(audit := Audit(Kind.BREAKING_CHANGES, provider, release.version))
        release.repository.audits.create(run=run, kind=audit.kind, release=release, awaits_release=True)


def run_again(audit: RepositoryAudit, author: User) -> RepositoryAudit:
    """Queues the audit as it was asked for, so "latest" is the latest now."""
    if audit.run.build:
        raise BadInput("An uploaded build is deleted once it has been compared. Upload it again.")
    return _request(audit.asked, is_fresh=True, repository=audit.repository, issue=audit.issue, author=author)


def cancel(audit: RepositoryAudit) -> bool:
    """Cancels it, and keeps what it has found."""
    return bool(runs.cancel(Run.objects.filter(pk=audit.run_id)))


@transaction.atomic
def _request(
    audit: Audit,
    build: Build | None = None,
    *,
    repository: Repository | None,
    author: User,
    issue: Issue | None = None,
    is_fresh: bool = False,
) -> RepositoryAudit:
    """Queues an audit, unless the same one is already queued or running."""
    whose = {"repository": repository, "issue": issue, "kind": audit.kind}
    active = RepositoryAudit.objects.filter(run__state__in=Run.ACTIVE, run__build=build, **whose).select_related("run")
    if same := next((it for it in active if it.asked == audit), None):
        return same
    if issue:
        issue.activities.create(author=author, text="looked for others like it")
    return RepositoryAudit.objects.create(
        run=audits.request(audit, build=build, is_fresh=is_fresh), author=author, **whose
    )
