"""What was encrypted with a key that this install does not have, as after a restore without it."""

from django.apps import apps
from django.db import transaction
from django.db.models import QuerySet

from triage import github_jobs
from triage.models import Connection, GitHubJob, Log, Repository
from triage.security import encryption

IF_FOUND = "If the key turns up, `tfrepro unlock KEY_FILE` opens what it encrypted."


def to_enter_again(repositories: QuerySet[Repository]) -> list[str]:
    """A sentence for each credential that does not open."""
    connection = Connection.current()
    remedies = {
        "sealed_token": "Give the GitHub token again on the Connect page.",
        "sealed_private_key": "Forget the GitHub App on the Connect page, and make it again.",
    }
    if not connection.app_id:  # whose own comes with it
        remedies["sealed_client_secret"] = "Give the OAuth app's client id and secret again on the Connect page."
    found = [remedy for field, remedy in remedies.items() if not encryption.opens(getattr(connection, field))]
    secrets = repositories.values_list("full_name", "sealed_webhook_secret")
    if names := ", ".join(name for name, sealed in secrets if not encryption.opens(sealed)):
        found.append(f"Make a new webhook secret on the page of {names}, and give it to GitHub if it has a webhook.")
    return found


def closed_logs() -> int:
    """How many originals do not open."""
    return sum(not encryption.opens(it) for it in Log.objects.values_list("sealed_original", flat=True).iterator(1))


def unlock(key: str) -> int:
    """Encrypts what that key opens with this install's. Gives how many values that were closed are now open."""
    count = 0
    for model in apps.get_models():
        for name in (it.name for it in model._meta.fields if it.name.startswith(encryption.PREFIX)):
            for pk in list(model._base_manager.values_list("pk", flat=True)):
                with transaction.atomic():  # one for each, so that no writer waits for all the logs
                    row = model._base_manager.filter(pk=pk)
                    sealed = row.values_list(name, flat=True).first()
                    if sealed and not encryption.opens(sealed) and (new := encryption.resealed(sealed, key)) != sealed:
                        count += row.update(**{name: new})
    if count:
        Repository.objects.update(refusal="")  # one that had another cause comes back with the next poll
        github_jobs.retry(GitHubJob.objects.all())
    return count
