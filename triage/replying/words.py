"""What people wrote in a reply. It is stored apart from the findings, and put together with whatever they become."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from django.contrib.auth.models import User

from reproductions.engine.model.text import clean
from triage.models.conversation import Remark, Reply
from triage.reading.secrets import masked
from triage.replying import paragraphs
from triage.replying.paragraphs import Change

State = Remark.State
ON_GITHUB = "someone on GitHub"


def as_sent(text: str) -> str:
    return masked([clean(text).strip()])[0]


def _masked_around(text: str, ours: str) -> str:
    """The text with its secrets masked, but for our own paragraphs, which were masked piece by piece."""
    text = clean(text)
    result = as_sent(text)
    for paragraph in paragraphs.split(ours):
        if paragraph in text and paragraph not in result:
            result = result.replace(as_sent(paragraph), paragraph, 1)
    return result


def masked_lines(text: str, findings: str) -> list[str]:
    """The lines of a person's text that masking changes, as they would be posted."""
    typed = {line.strip() for line in clean(text).split("\n")}
    return [line for line in _masked_around(text, findings).split("\n") if line.strip() not in {"", *typed}]


def of(reply: Reply) -> list[Remark]:
    return list(reply.words.select_related("author")) if reply.pk else []


def change_of(words: Remark) -> Change:
    return Change(words.text, words.after, words.replaces)


def in_use(stored: Iterable[Remark], findings: str) -> list[Remark]:
    """The remarks that apply. A new wording of a finding holds only for as long as that finding does."""
    present = ["", *paragraphs.split(findings)]
    return [it for it in stored if it.state != State.SET_ASIDE and it.replaces in present]


def around(findings: str, stored: Iterable[Remark]) -> str:
    used = in_use(stored, findings)
    return paragraphs.applied(findings, [change_of(it) for it in used]) if used else findings


def need_a_person(stored: Iterable[Remark], findings: str) -> bool:
    """Whether writing these findings unasked would publish what was held back, or undo what somebody changed."""
    present = paragraphs.split(findings)
    for it in stored:
        if it.state == State.DISCARDED:
            return True
        is_overtaken = it.state == State.APPROVED and it.replaces and it.replaces not in present
        if is_overtaken and (it.text or paragraphs.closest(it.replaces, present)):
            return True
    return False


def record(reply: Reply, author: User, findings: str, text: str) -> str:
    """Stores what the sender made of the findings. Gives the comment, which also keeps what others added to it."""
    stored = of(reply)
    used, before = in_use(stored, findings), _masked_around(text, findings)
    made, is_lacking = paragraphs.changes(findings, before), False
    for it in used:
        if it.author == author:
            continue
        if same := next((new for new in made if (new.text, new.replaces) == (it.text, it.replaces)), None):
            made.remove(same)
        elif it.replaces:
            _set_aside(it)
            continue
        is_lacking = is_lacking or not same
        Remark.objects.filter(pk=it.pk).update(state=State.APPROVED)
    for it in stored:
        if it not in used:
            _set_aside(it)
    own = [it for it in used if it.author == author]
    Remark.objects.filter(pk__in=[it.pk for it in own]).delete()
    _add(reply, made, author, own[0].position if own else _last(stored) + 1)
    for it in own:
        reply.words.filter(author=author, text=it.text).update(made_at=it.made_at)
    return around(findings, of(reply)) if is_lacking else before


def _last(stored: Iterable[Remark]) -> int:
    return max((it.position for it in stored), default=0)


def _add(reply: Reply, made: Iterable[Change], author: User | None, position: int) -> None:
    who = {"author": author, "author_name": author.username if author else ON_GITHUB, "position": position}
    Remark.objects.bulk_create(Remark(reply=reply, **vars(it), **who) for it in made)


def _set_aside(words: Remark) -> None:
    row = Remark.objects.filter(pk=words.pk)
    if words.text:
        row.update(state=State.SET_ASIDE)
    else:
        row.delete()


def take_in(reply: Reply, shown: str, findings: Collection[str]) -> bool:
    """Keeps what people wrote in the comment as GitHub shows it, and says whether that was news.

    `findings` are the digests in its mark. They tell findings from words even if a restore has lost that write.
    """
    sent, found = paragraphs.split(reply.sent_body), paragraphs.split(clean(shown))
    if found == sent or found == paragraphs.split(reply.tried_body):
        if found != sent and not reply.erased:
            reply.sent_body = reply.tried_body
        return False
    ours = {*findings, *paragraphs.digests(reply.tried_body), *reply.erased.split()}
    rest = [it for it in found if it in sent or paragraphs.digest(it) not in ours]
    made = paragraphs.changes(reply.sent_body, _masked_around(paragraphs.joined(rest), reply.sent_body))
    if reply.erased:  # a changed paragraph can still hold what was erased
        made = [
            it for it in made if not (it.replaces or paragraphs.closest(it.text, paragraphs.split(reply.tried_body)))
        ]
    elif rest != found:  # it is another write than the last that is known, so what it lacks was not taken out
        made = [it for it in made if it.text]
    if not findings and (not sent or any(it.replaces for it in made)):
        made = [it for it in made if it.replaces or not paragraphs.looks_like_a_finding(it.text)]
    _adopt(reply, made)
    if reply.erased:
        reply.sent_body = paragraphs.applied(reply.sent_body or reply.tried_body, made)
    else:
        reply.sent_body = _masked_around(shown, paragraphs.joined([reply.sent_body, reply.tried_body]))
    return bool(made)


def _adopt(reply: Reply, made: Iterable[Change]) -> None:
    """Stores changes to the whole comment as remarks. They can follow or replace somebody's words."""
    stored = of(reply)
    by_text = {it.text: it for it in stored if it.text and it.state != State.SET_ASIDE}
    for change in made:
        position = _last(stored) + 1
        if change.text in by_text:
            continue
        if edited := by_text.get(change.replaces):
            _set_aside(edited)
            change, position = replace(change_of(edited), text=change.text), edited.position
        elif followed := by_text.get(change.after):
            change = replace(change, after=followed.after or followed.replaces)
        if change.text != change.replaces:
            _add(reply, [change], None, position)
