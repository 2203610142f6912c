"""Changing a repository's templates and saved replies."""

from django.db import transaction
from django.utils import timezone

from reproductions.engine.model.errors import BadInput
from triage.models import Issue, Reply, Repository, SavedReply
from triage.replying import drafting, log_requests, words
from triage.replying.drafting import examples, templates
from triage.replying.drafting.templates import DEFAULTS, Situation

LONGEST_TITLE, LONGEST_SAVED, MOST_SAVED = 80, 4000, 100


def own_templates(repository: Repository) -> dict[str, str]:
    return dict(repository.reply_templates.values_list("situation", "text"))


def checked(situation: Situation, text: str) -> str:
    """The template as it would be stored. An empty one is the default."""
    return templates.checked(situation, words.as_sent(text) or DEFAULTS[situation].text)


def preview(repository: Repository, situation: Situation, text: str) -> str:
    material = examples.material_for(situation, repository.provider or "example/example")
    return drafting.compose(material, own_templates(repository) | {situation: text}).body


@transaction.atomic
def set_template(repository: Repository, situation: Situation, text: str) -> None:
    """Stores a template. No comment is written because of it."""
    text = checked(situation, text)
    if text == own_templates(repository).get(situation, DEFAULTS[situation].text):
        return
    if text == DEFAULTS[situation].text:
        repository.reply_templates.filter(situation=situation).delete()
    else:
        repository.reply_templates.update_or_create(situation=situation, defaults={"text": text})
    Reply.objects.filter(issue__repository=repository).update(reworded_at=timezone.now())


def save_reply(saved: SavedReply, title: str, text: str) -> None:
    saved.title, saved.text = " ".join(words.as_sent(title).split()), words.as_sent(text)
    if not (saved.title and saved.text):
        raise BadInput("A saved reply needs a name and a text.")
    if len(saved.title) > LONGEST_TITLE or len(saved.text) > LONGEST_SAVED:
        raise BadInput(f"A saved reply's name can have {LONGEST_TITLE} characters, and its text {LONGEST_SAVED:,}.")
    others = saved.repository.saved_replies.exclude(pk=saved.pk)
    if others.filter(title__iexact=saved.title).exists():
        raise BadInput("Another saved reply has that name.")
    if others.count() >= MOST_SAVED:
        raise BadInput(f"A repository can keep {MOST_SAVED} saved replies. Delete one first.")
    saved.save()


def on_offer(issue: Issue, findings: str) -> dict[str, tuple[str, str]]:
    """The name and text of each that can be added to this reply, by a key."""
    assert issue.repository
    found = {str(it.pk): (it.title, it.text) for it in issue.repository.saved_replies.all()}
    if (request := log_requests.for_issue(issue)) and request.commands not in findings:
        found["log"] = ("Ask for a debug log", request.text)
    return found
