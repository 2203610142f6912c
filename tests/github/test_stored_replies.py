"""Replies that were stored as one text."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from triage.models import Reply
from triage.replying import words

FOOTER = "<sub>From tfrepro, which runs reports on the real provider, with no network and no credentials.</sub>"
ASKED = f"**This cannot be tried yet.**\n\n- Could you paste the configuration?\n\n{FOOTER}"
FOUND = f"**Reproduced by plan on local 2.2.2.** It appeared twice.\n\n{FOOTER}"
NEWER = FOUND.replace("2.2.2", "2.3.0")
DULL = f"**Not applicable.** It is a request.\n\n{FOOTER}"
THANKS, SENT, LABELS = "Thanks, we will look.", "approved the reply", "approved its labels"
NOT_SENT = "did not send the reply, because things had changed since it was approved"
# The timeline, approved_draft, body and sent_body; then what the next findings give, and what is only kept in sight
STORED = [
    ([SENT], ASKED, f"{THANKS}\n\n{ASKED}", "", f"{THANKS}\n\n{NEWER}", []),
    ([SENT], ASKED, f"{ASKED}\n\n{THANKS}", f"{ASKED}\n\n{THANKS}", f"{NEWER}\n\n{THANKS}", []),
    ([SENT], DULL, THANKS, THANKS, f"{THANKS}\n\n{NEWER}", []),
    ([SENT], FOUND, FOUND, FOUND, NEWER, []),
    ([], "", ASKED, ASKED, NEWER, []),
    ([SENT, SENT], FOUND, FOUND, f"{THANKS}\n\n{ASKED}", NEWER, [THANKS]),
    ([SENT, SENT, NOT_SENT], "", *[f"{THANKS}\n\n{FOUND}"] * 2, f"{THANKS}\n\n{NEWER}", [FOUND.partition("\n")[0]]),
    ([SENT, LABELS], NEWER, *[f"{THANKS}\n\n{FOUND}"] * 2, f"{THANKS}\n\n{NEWER}", [FOUND.partition("\n")[0]]),
]


@pytest.mark.postgresql
def test_what_a_maintainer_had_added_becomes_their_words(transactional_db):
    before = [("triage", "0017_typed_claims")]
    MigrationExecutor(connection).migrate(before)
    old = MigrationExecutor(connection).loader.project_state(before).apps
    author = old.get_model("auth", "User").objects.create(username="ann")
    for timeline, approved, body, sent, *_ in STORED:
        issue = old.get_model("triage", "Issue").objects.create()
        for text in timeline:
            issue.activities.create(text=text, author=None if text == NOT_SENT else author)
        texts = {"draft": NEWER, "approved_draft": approved, "body": body, "sent_body": sent}
        old.get_model("triage", "Reply").objects.create(issue=issue, **texts)
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())

    for reply, (_, _, body, sent, expected, in_sight) in zip(Reply.objects.order_by("pk"), STORED, strict=True):
        assert (reply.body, reply.sent_body, words.around(NEWER, words.of(reply))) == (body, sent, expected)
        assert [it.text for it in reply.words.filter(state="set_aside")] == in_sight
        assert {(it.author.username, it.author_name) for it in words.of(reply)} <= {("ann", "ann")}
