"""What a person may do in a repository, by GitHub's own word. A payload's author_association is no permission."""

from contextlib import suppress
from urllib.parse import quote

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from pydantic import BaseModel

from reproductions.engine.model.errors import BadInput
from triage.github.client import GitHub
from triage.github.credentials import client_for
from triage.github.errors import NotYet, Refused
from triage.github_hosts import Site
from triage.ingest import commands
from triage.ingest.payloads import Text, parsed
from triage.issues import queueing
from triage.models import Command, Issue, Repository, Role

_REACTIONS = {Command.Outcome.DONE: "+1", Command.Outcome.FAILED: "confused"}


class _Account(BaseModel):
    id: int | None = None


class _Permission(BaseModel):
    permission: Text = "none"
    role_name: Text = ""
    user: _Account | None = None


def role_of(github: GitHub, repository: Repository, login: str, account_id: int | None = None) -> Role | None:
    """The role that their permission on GitHub gives. With an id, the login must still be that account's."""
    if github.is_anonymous:
        raise Refused("tfrepro has no token or App with which to ask for a person's permission. Connect one.")
    try:
        answer = github.get(f"{repository.path}/collaborators/{quote(login, safe='')}/permission")
    except Refused as refusal:
        if refusal.status == 404:
            return None
        raise
    given = parsed(_Permission, answer.data)
    if account_id and not (given.user and given.user.id == account_id):
        return None
    if given.permission == "admin":
        return Role.ADMINISTRATOR
    if given.permission == "write" or given.role_name == "triage":  # whose permission is "read"
        return Role.MAINTAINER
    # The whole world may read a public repository.
    return Role.VIEWER if given.permission == "read" and repository.is_private else None


def uid_of(site: Site, account_id: object) -> str:
    return f"{site.host}/{account_id}"


def grant(user: User, repository: Repository, role: Role | None) -> None:
    """Sets the role that GitHub gives them, unless a person has given them one here."""
    if repository.memberships.filter(user=user, checked_at=None).exists():
        return
    if role:
        repository.memberships.update_or_create(user=user, defaults={"role": role, "checked_at": timezone.now()})
    else:
        repository.memberships.filter(user=user).delete()


def check_members(repository: Repository) -> None:
    github = client_for(repository)
    accounts = SocialAccount.objects.filter(provider="github", uid__startswith=uid_of(github.site, ""))
    members = repository.memberships.exclude(checked_at=None).values("user")
    for account in accounts.filter(user__in=members).select_related("user"):
        known = account.extra_data
        grant(account.user, repository, role_of(github, repository, known["login"], known["id"]))


def take_commands(github: GitHub, issue: Issue) -> None:
    assert issue.repository
    given = Command.objects.filter(comment__issue=issue).select_related("comment")
    roles: dict[str, Role | None] = {}
    for command in given.filter(outcome=""):
        if commands.is_stale(command):
            given.filter(pk=command.pk).update(outcome=Command.Outcome.FAILED, is_acknowledged=True)
            issue.activities.create(text=f"dropped “{command}”, which could not be checked within a day")
            continue
        if (author := command.comment.author) not in roles:
            roles[author] = role_of(github, issue.repository, author)
        _take(command, issue, is_allowed=(roles[author] or 0) >= Role.MAINTAINER)
    # Nothing that a stranger writes makes tfrepro write.
    for command in given.filter(is_acknowledged=False, outcome__in=_REACTIONS):
        if issue.repository.reply_mode != Repository.Mode.OFF:
            path = f"{issue.repository.path}/issues/comments/{command.comment.github_id}/reactions"
            with suppress(Refused):
                github.write("POST", path, {"content": _REACTIONS[Command.Outcome(command.outcome)]})
        given.filter(pk=command.pk).update(is_acknowledged=True)


def _take(command: Command, issue: Issue, is_allowed: bool) -> None:
    row, whose = Issue.objects.filter(pk=issue.pk), f"“{command}” from {command.comment.author}"
    if is_allowed and commands.needs_a_run(command.text):
        queueing.run_again(row.filter(run=None, reading_fault=""))
        if row.filter(needs_reading=True).exists():
            raise NotYet
    with transaction.atomic():
        if not Command.objects.select_for_update().filter(pk=command.pk, outcome="").exists():
            return
        outcome, text = Command.Outcome.REFUSED, f"ignored {whose}, who may not triage this repository"
        if is_allowed:
            try:
                commands.obey(row.get(), command.text)
                outcome, text = Command.Outcome.DONE, f"took {whose}"
            except BadInput as error:
                outcome, text = Command.Outcome.FAILED, f"could not take {whose}. {error}"
        Command.objects.filter(pk=command.pk).update(outcome=outcome)
        issue.activities.create(text=text)
