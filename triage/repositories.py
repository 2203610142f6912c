"""Registering a repository and changing its settings."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from reproductions.models import Run
from triage.issues import queueing
from triage.models import Activity, DecisionMapping, Issue, LabelRule, Repository, new_secret
from triage.reading.labels import DEFAULT_RULES, Rule

REMOVED_AT_ONCE = 100


@transaction.atomic
def register(
    full_name: str,
    provider: str | None = None,
    requires_log: bool | None = None,
    rules: Sequence[Rule] = (),
    reply_mode: str | None = None,
) -> Repository:
    """Adds a repository, or changes the settings that are given."""
    repository = Repository.objects.filter(full_name__iexact=full_name).first() or Repository(full_name=full_name)
    repository.provider = provider or repository.provider
    repository.requires_log = repository.requires_log if requires_log is None else requires_log
    repository.reply_mode = reply_mode or repository.reply_mode
    repository.normalise()
    save(repository, rules)
    return repository


@transaction.atomic
def save(repository: Repository, imported: Sequence[Rule] = ()) -> None:
    before = Repository.objects.filter(pk=repository.pk).first()
    is_new_mode = not before or before.reply_mode != repository.reply_mode
    if before and before.full_name != repository.full_name:
        repository.confirmed_name = ""
    if is_new_mode:
        repository.automatic_since = timezone.now() if repository.reply_mode == Repository.Mode.AUTOMATIC else None
    repository.save()
    if before is None:
        _add(repository, DEFAULT_RULES)
        DecisionMapping.objects.create(repository=repository, mode=DecisionMapping.Mode.PREVIEW)
    elif (before.provider, before.requires_log) != (repository.provider, repository.requires_log):
        queueing.for_reading(repository.issues.filter(state=Issue.State.OPEN), can_wait=True)
    elif before.reply_mode == Repository.Mode.OFF and is_new_mode:
        rules_changed(repository)  # there are no drafts yet
    if imported:
        _import(repository, imported)


def _import(repository: Repository, rules: Sequence[Rule]) -> None:
    """An imported rule replaces one for the same label and condition. Real service labels replace the guessed ones."""
    keys = {(rule.label, rule.when) for rule in rules}
    if any(rule.label.startswith("service/") for rule in rules):
        keys |= {(rule.label, rule.when) for rule in DEFAULT_RULES if rule.label.startswith("service/")}
    replaced = [it.pk for it in repository.label_rules.all() if (it.label, it.when) in keys]
    repository.label_rules.filter(pk__in=replaced).delete()
    _add(repository, rules)
    rules_changed(repository)


def _add(repository: Repository, rules: Sequence[Rule]) -> None:
    LabelRule.objects.bulk_create(LabelRule(repository=repository, **vars(rule)) for rule in rules)


def rules_changed(repository: Repository) -> None:
    queueing.for_assessment(repository.issues.filter(state=Issue.State.OPEN))


def replace_secret(repository: Repository) -> None:
    repository.webhook_secret, repository.secret_replaced_at = new_secret(), timezone.now()
    repository.save(update_fields=["sealed_webhook_secret", "secret_replaced_at"])


def holdings(repository: Repository) -> dict[str, int]:
    """Counts what removing it would delete."""
    return {
        "issues": repository.issues.exclude(tab="").count(),
        "runs": Run.objects.filter(issues__repository=repository).distinct().count(),
        "notes": Activity.objects.filter(issue__repository=repository).exclude(note="").count(),
        "audits": repository.audits.count(),
        "roles": repository.memberships.count(),
    }


def remove(repository: Repository) -> None:
    """Deletes it a few issues at a time, so that a large one does not hold up every other write."""
    repository.github_jobs.all().delete()
    while some := list(repository.issues.values_list("pk", flat=True)[:REMOVED_AT_ONCE]):
        Issue.objects.filter(pk__in=some).delete()
    repository.delete()


def give_role(repository: Repository, user: User, role: int) -> None:
    """Sets their role, which from then on no longer follows their permission on GitHub."""
    repository.memberships.update_or_create(user=user, defaults={"role": role, "checked_at": None})
