"""What is edited out on GitHub, or erased by a maintainer, goes from all that is stored and from our comment."""

import base64

import pytest

from reproductions import erased_runs, runs
from reproductions.models import Run
from tests.builders import resource
from tests.github.conftest import issue, poll, settle
from tests.github.helpers import ours, preview, send
from tests.reports import report
from tests.service.conftest import all_that_is_stored
from tests.service.editing import save, shown
from triage.checks import follow_ups
from triage.erasing import indexes
from triage.models import Compaction, Edit

# Nothing marks these as secrets.
RANDOM, PLAIN = "q8Zr41kLw0pXv7", "marzipanotter"
ERROR = """Error: bad mode permission

  with local_file.test,

string length should be 3 or 4 digits: rw-r--r--"""


def with_motd(value, prose=""):
    config = resource("local_file", 'filename = "motd"', f'content = "{value}"', 'file_permission = "rw-r--r--"')
    return report("local 2.2.2", config, ERROR, actual=prose)


def is_stored(value):
    while Compaction.objects.exists():
        indexes.compact_some()
    return value.lower()[:-1] in all_that_is_stored().lower()  # an index has a word's stem


@pytest.mark.postgresql
@pytest.mark.parametrize("secret", [RANDOM, PLAIN])
def test_what_is_edited_out_goes_from_everything(hub, automatic, secret):
    hub.open_issue(with_motd(secret))
    hub.comment(1, "Me too", "someone")
    settle(hub)
    earlier = list(issue().runs.all())
    assert secret in ours(hub)["body"] and is_stored(secret)
    hub.edit_issue(1, with_motd("hello"))
    settle(hub)
    assert secret not in ours(hub)["body"] and not is_stored(secret)
    assert {erased_runs.owner_of(it) for it in earlier} <= erased_runs.owners()
    assert [it.verdict for it in issue().runs.filter(kind="verdict")] == ["reproduced"] * 2


def test_a_comment_that_a_maintainer_sent_is_corrected_and_keeps_their_words(hub, repository, maintainer):
    hub.open_issue(with_motd(RANDOM, "It seems rather urgent to us."))
    settle(hub)
    _, form = preview(maintainer)
    send(maintainer, form | {"text": f"Thanks, it seems rather urgent.\n\n{form['text']}"})
    settle(hub)
    hub.edit_issue(1, with_motd("hello"))
    settle(hub)
    body = ours(hub)["body"]
    assert "Thanks, it seems rather urgent." in body and '= "REDACTED"' in body
    assert not is_stored(RANDOM)


@pytest.mark.parametrize("secret", [RANDOM, PLAIN])
@pytest.mark.parametrize("how", ["edit", "delete"])
def test_so_does_what_a_comment_had_in_a_sentence(hub, automatic, secret, how):
    hub.open_issue(with_motd("hello"))
    comment = hub.comment(1, f"You can get into our box with {secret} whenever you like.")
    settle(hub)
    assert is_stored(secret)
    hub.edit_comment(comment, "Never mind.") if how == "edit" else hub.delete_comment(comment)
    settle(hub)
    assert not is_stored(secret)


def test_an_edit_that_only_polling_finds_and_a_delivery_that_comes_late(hub, automatic):
    hub.open_issue(with_motd(RANDOM))
    late = list(hub.undelivered)
    settle(hub)
    hub.edit_issue(1, with_motd("hello"))
    poll(hub, run=True)
    hub.undelivered.extend(late)
    settle(hub)
    assert not is_stored(RANDOM)


def test_a_run_that_is_under_way_cannot_store_it_afterwards(hub, repository):
    hub.open_issue(with_motd(RANDOM))
    settle(hub)
    follow_ups.start(issue(), "bisect")
    leased = runs.lease_next("verdicts@test")
    hub.edit_issue(1, with_motd("hello"))
    settle(hub, run=False)
    assert not runs.renew(leased, "", None)


def test_rewording_a_sentence_keeps_the_findings_and_our_own_words(hub, automatic, maintainer):
    hub.open_issue(with_motd("hello", "The trouble appeared on Tuesday."))
    settle(hub)
    before = issue().run.outcome, [it.pk for it in follow_ups.of(issue())]
    assert "appeared" in before[0].reason
    hub.edit_issue(1, with_motd("hello", "The trouble came on Tuesday."))
    settle(hub)
    assert (Run.objects.order_by("pk")[0].outcome, [it.pk for it in follow_ups.of(issue())]) == before
    assert "REDACTED" not in str(hub.writes)


@pytest.mark.parametrize(
    ("old", "new", "is_kept"), [(RANDOM, "hello", False), (PLAIN, "xxxxx", False), (PLAIN, "hello", True)]
)
def test_only_what_is_surely_a_secret_goes_from_a_maintainers_steps(hub, repository, maintainer, old, new, is_kept):
    hub.open_issue(with_motd(old))
    settle(hub)
    save(maintainer, issue(), shown(maintainer, issue()))
    hub.edit_issue(1, with_motd(new))
    settle(hub, run=False)
    assert (old in str(Edit.objects.get().options)) == is_kept


@pytest.mark.postgresql
def test_a_maintainer_erases_a_value_and_github_does_not_bring_it_back(hub, automatic, maintainer):
    hub.open_issue(with_motd(PLAIN))
    hub.open_issue(f"# A question\n\nWhat is {base64.b64encode(f'user:{PLAIN}!'.encode()).decode()}?")
    hub.open_issue("# Another\n\nIt has none.")
    settle(hub)
    maintainer.post(f"/reports/{issue(3).pk}/notes/", {"note": "Ask about the otter."})
    found = maintainer.post("/erase/", {"value": PLAIN})
    assert found.context["issues"] == [issue(1), issue(2)] and is_stored(PLAIN)
    maintainer.post("/erase/", {"value": PLAIN, "confirm": ""})
    settle(hub)
    assert not is_stored(PLAIN) and PLAIN not in ours(hub)["body"] and "REDACTED" in issue(2).body

    count = Run.objects.count()
    hub.comment(1, f"+1 for {PLAIN}", "someone")
    settle(hub)
    poll(hub, run=True)
    assert not is_stored(PLAIN) and "REDACTED" in issue(2).body and Run.objects.count() == count


def test_a_secret_that_only_the_schema_reveals_is_masked_once_a_run_has_read_that(hub, automatic, monkeypatch):
    """As for a provider whose sensitive arguments are not known beforehand."""
    for module in ("triage.security.masking", "triage.reading.thread"):
        monkeypatch.setattr(f"{module}.masked", list)
    hub.open_issue(with_motd(RANDOM).replace("content", "sensitive_content"))
    settle(hub, run=False)
    assert is_stored(RANDOM)
    settle(hub)
    poll(hub, run=True)
    assert issue().run.verdict == "reproduced" and "<masked secret>" in issue().body
    assert not is_stored(RANDOM) and RANDOM not in str(hub.writes)
