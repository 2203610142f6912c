"""A reply used to be one text. What a maintainer had made of its findings becomes their words, and no text changes."""

from django.db import migrations
from django.db.models import F, Q

from triage.replying import paragraphs
from triage.replying.paragraphs import Change

# After each of these, `approved_draft` may be other findings than those in `body`.
MOVES = Q(text__regex=r"^(approved |discarded the reply|did not send the reply)")
DULL = ("**Not applicable", "**Unavailable", "**Our run failed")


def set_words_apart(apps, _):
    Reply, Remark = (apps.get_model("triage", name) for name in ("Reply", "Remark"))
    Reply.objects.update(edited_at=F("sent_at"))
    Reply.objects.exclude(posting_at=None).update(tried_body=F("body"))
    for reply in Reply.objects.exclude(body="").iterator():
        moves = apps.get_model("triage", "Activity").objects.filter(MOVES, issue=reply.issue_id).order_by("-pk")
        if not (approval := moves.filter(text__startswith="approved the reply").first()):
            continue
        author = approval.author
        who = {"reply": reply, "author": author, "author_name": author.username if author else "a former user"}
        for change, state in written_in(reply, is_exact=moves[0] == approval and bool(reply.approved_draft)):
            Remark.objects.create(**vars(change), **who, state=state)


def written_in(reply, is_exact):
    findings = paragraphs.split(reply.approved_draft or reply.draft)
    made = paragraphs.changes(paragraphs.joined(findings), reply.body)
    if not is_exact:
        # Earlier findings cannot be told from a person's wording of them. They are kept in sight, and not sent again.
        for it in made:
            if it.text:
                is_unsure = it.replaces or paragraphs.looks_like_a_finding(it.text)
                yield (Change(it.text), "set_aside") if is_unsure else (it, "approved")
    else:
        # On a request, the findings were drafted only after somebody had written to it.
        were_unseen = sum(not it.text for it in made) == len(findings) and reply.approved_draft.startswith(DULL)
        yield from ((it, "approved") for it in made if it.text or not were_unseen)
    for text in paragraphs.split(reply.sent_body):  # which a reply that waits was about to overwrite
        if not (text in reply.body or paragraphs.looks_like_a_finding(text)):
            yield Change(text), "set_aside"


class Migration(migrations.Migration):
    dependencies = [("triage", "0021_peoples_words")]
    operations = [migrations.RunPython(set_words_apart, migrations.RunPython.noop)]
