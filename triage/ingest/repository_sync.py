"""Keeps a repository's id, name and visibility as GitHub gives them."""

from reproductions.engine.model.errors import BadInput
from triage.github_hosts import Site
from triage.ingest.payloads import RepositoryData
from triage.models import Repository
from triage.reading.thread import checked_repository


def store(repository: Repository, data: RepositoryData, site: Site) -> None:
    """Stores the name and visibility that the API gave, and the id if it has none yet."""
    repository.github_id = repository.github_id or data.id
    repository.is_private = repository.is_private if data.private is None else data.private
    repository.is_known_public = data.private is False
    repository.site = site.web
    repository.save(update_fields=["github_id", "is_private", "is_known_public", "site"])
    rename(repository, data.full_name, is_confirmed=True)


def rename(repository: Repository, full_name: str, is_confirmed: bool = False) -> None:
    before = (repository.full_name, repository.confirmed_name)
    try:
        confirmed = checked_repository(full_name) if is_confirmed else repository.api_name
        is_new = checked_repository(full_name).lower() != repository.full_name.lower()
    except BadInput:
        return
    if is_new and not Repository.objects.filter(full_name__iexact=full_name).exists():
        repository.full_name = full_name
    repository.confirmed_name = "" if confirmed.lower() == repository.full_name.lower() else confirmed
    if (repository.full_name, repository.confirmed_name) != before:
        repository.save(update_fields=["full_name", "confirmed_name"])
