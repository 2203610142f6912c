"""When a repository's releases came out, which no registry says."""

from dataclasses import replace
from datetime import UTC

from reproductions.engine.model.claim import Claim
from triage.models import Issue

NEAREST = 20  # on each side of the report. Every run stores them


def dated(claim: Claim, issue: Issue) -> Claim:
    """The claim with the dates of the releases around the day that it was filed, if it names no version."""
    repository = issue.repository
    if claim.provider_version or not (issue.filed_at and repository and repository.provider == claim.provider):
        return claim
    final = repository.releases.filter(is_prerelease=False)
    before = final.filter(published_at__lte=issue.filed_at)[:NEAREST]
    after = final.filter(published_at__gt=issue.filed_at).reverse()[:NEAREST]
    dates = ((it.version, it.published_at.astimezone(UTC).date()) for it in (*before, *after) if it.version)
    return replace(claim, release_dates=tuple(dates))
