"""Registering a repository and changing its settings."""

from collections.abc import Sequence
from contextlib import suppress

from django.db import transaction

from reproductions.engine.errors import BadInput
from triage import assessment, intake
from triage.models import Issue, LabelRule, Repository
from triage.reading.labels import DEFAULT_RULES, Rule
from triage.reading.thread import checked_repository


@transaction.atomic
def register(
    full_name: str, provider: str | None = None, requires_log: bool | None = None, rules: Sequence[Rule] = ()
) -> Repository:
    """What is not given stays as it is."""
    repository = Repository.objects.filter(full_name__iexact=full_name).first() or Repository(full_name=full_name)
    repository.provider = provider or repository.provider
    repository.requires_log = repository.requires_log if requires_log is None else requires_log
    repository.normalise()
    save(repository, rules)
    return repository


@transaction.atomic
def save(repository: Repository, imported: Sequence[Rule] = ()) -> None:
    before = Repository.objects.filter(pk=repository.pk).values_list("provider", "requires_log").first()
    repository.save()
    if before is None:
        _add(repository, DEFAULT_RULES)
    elif before != (repository.provider, repository.requires_log):
        intake.queue_reading(repository.issues.filter(state=Issue.State.OPEN))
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
    assessment.queue(repository.issues.filter(state=Issue.State.OPEN))


def rename(repository: Repository, full_name: str) -> None:
    if full_name.lower() != repository.full_name.lower():
        with suppress(BadInput):
            if not Repository.objects.filter(full_name__iexact=checked_repository(full_name)).exists():
                Repository.objects.filter(pk=repository.pk).update(full_name=full_name)
