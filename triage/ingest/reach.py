"""Whether GitHub lets tfrepro into a repository, by what it last answered."""

from dataclasses import dataclass
from typing import Literal

from django.conf import settings

from triage.models import Connection, GitHubJob, Quota, Repository
from triage.security import encryption

_NOT_INSTALLED = (
    "The App is not installed on it, or is suspended, so no reply can be sent. Install the App on it, or give a token."
)


@dataclass(frozen=True)
class Reach:
    way: str  # as in "with the token"
    state: Literal["reached", "untried", "waiting", "fault"]
    why: str = ""


def token_fault(connection: Connection) -> str:
    if not (settings.GITHUB_TOKEN or encryption.opens(connection.sealed_token)):
        return "The token was encrypted with a key that this install does not have. Give it again."
    if not (connection.has_token and (said := _refusal(Quota.TOKEN))):
        return ""
    where = "Put a new one in `TFREPRO_GITHUB_TOKEN`, and restart" if settings.GITHUB_TOKEN else "Give a new one"
    return f"GitHub refuses the token (“{said}”), so it is revoked or has expired. {where}."


def app_fault(connection: Connection) -> str:
    if not encryption.opens(connection.sealed_private_key):
        return "The App's secrets were encrypted with a key that this install does not have. Make the App again."
    if not (connection.app_id and (said := _refusal(Quota.APP))):
        return ""
    return f"GitHub refuses the App's key (“{said}”). Give a new key or, if the App was deleted, make another."


def _refusal(identity: str) -> str:
    return Quota.objects.filter(identity=identity).values_list("refusal", flat=True).first() or ""


def reach_of(repository: Repository, connection: Connection) -> Reach:
    if connection.app_id and repository.installation_id:
        way, fault = "through the App", app_fault(connection) or repository.refusal
    elif connection.has_token:
        way, fault = "with the token", token_fault(connection) or repository.refusal
    else:
        lacks_the_app = connection.app_id and repository.reply_mode != Repository.Mode.OFF
        way = "with no credentials"
        fault = app_fault(connection) or repository.refusal or (_NOT_INSTALLED if lacks_the_app else "")
    if fault:
        return Reach(way, "fault", fault)
    if held_up := repository.github_jobs.filter(kind=GitHubJob.Kind.POLL).exclude(fault="").first():
        return Reach(way, "waiting", held_up.fault)
    return Reach(way, "reached" if repository.polled_at else "untried")
