"""An edit on GitHub takes out what its post had, and nothing that is somebody else's."""

import pytest

from reproductions.engine.model.result import Verdict
from reproductions.models import Run
from tests.builders import resource
from tests.github.conftest import issue, settle
from tests.github.helpers import ours, preview, send
from tests.github.test_erasing import PLAIN, RANDOM, is_stored, with_motd
from tests.reports import LOCAL_FILE, fenced
from tests.service.editing import save, shown
from tests.service.logged import CRASH, GOOGLE_REPOSITORY, bucket, end_the_run, log_of
from triage import repositories
from triage.erasing import values
from triage.github import rounds
from triage.models import Edit

WORDS = "Thanks, Dana will look on Monday. It began with 4f9a2c1e77."


def with_content(value):
    return fenced(resource("local_file", 'filename = "b"', f'content = "{value}"'))


def post_and_take_back(hub, value, how):
    comment = hub.comment(1, with_content(value), "stranger")
    settle(hub, run=False)
    assert value in str(issue().run.claim)
    hub.delete_comment(comment) if how == "delete" else hub.edit_comment(comment, with_content("xxxxx"))
    settle(hub, run=False)


def reply(hub, maintainer, words):
    send(maintainer, preview(maintainer)[1] | {"words": words})
    settle(hub)
    return ours(hub)["body"]


@pytest.mark.parametrize("how", ["delete", "redact"])
def test_a_stranger_cannot_erase_our_comment_by_copying_it(hub, repository, maintainer, how):
    hub.open_issue(with_motd("hello"))
    settle(hub)
    before, result = reply(hub, maintainer, WORDS), issue().run.result
    post_and_take_back(hub, f"{WORDS} We can reproduce this, without a cloud account", how)
    assert ours(hub)["body"] == before and Run.objects.order_by("pk")[0].result == result


def test_nor_a_maintainers_steps(hub, repository, maintainer):
    hub.open_issue(with_motd("hello"))
    settle(hub)
    fields = shown(maintainer, issue())
    save(
        maintainer,
        issue(),
        {k: v.replace("hello", "ami-0a1b2c3d4e") if "hello" in str(v) else v for k, v in fields.items()},
    )
    post_and_take_back(hub, "ami-0a1b2c3d4e", "redact")
    assert "ami-0a1b2c3d4e" in str(Edit.objects.get().options)


def test_nor_words_that_he_guessed_beforehand(hub, repository, maintainer):
    hub.open_issue(with_motd("hello"))
    comment = hub.comment(1, with_content("Thanks Dana Monday"), "stranger")
    settle(hub, run=False)
    end_the_run(Verdict.INCONCLUSIVE, replayed=False)
    reply(hub, maintainer, WORDS)
    hub.edit_comment(comment, with_content("xxxxx"))
    settle(hub, run=False)
    assert WORDS in ours(hub)["body"]


def test_a_secret_that_a_maintainer_quoted_goes_from_their_words(hub, repository, maintainer):
    hub.open_issue(with_motd(RANDOM))
    settle(hub)
    reply(hub, maintainer, f"Please revoke {RANDOM} today.")
    hub.edit_issue(1, with_motd("hello"))
    settle(hub, run=False)
    assert "Please revoke REDACTED today." in ours(hub)["body"] and not is_stored(RANDOM)


def test_a_note_that_has_a_plain_word_keeps_it_nowhere_else(hub, repository, maintainer):
    hub.open_issue(with_motd(PLAIN))
    settle(hub)
    reply(hub, maintainer, "")
    maintainer.post(f"/reports/{issue().pk}/notes/", {"note": f"Is {PLAIN} real?"})
    hub.edit_issue(1, with_motd("hello"))
    settle(hub, run=False)
    assert PLAIN not in ours(hub)["body"] + str(list(Run.objects.values()))
    assert issue().activities.filter(note=f"Is {PLAIN} real?")


def test_mending_a_word_of_the_error_leaves_our_comment(hub, repository, maintainer):
    hub.open_issue(with_motd("hello"))
    settle(hub)
    before = reply(hub, maintainer, "")
    hub.edit_issue(1, with_motd("hello").replace("should be", "must be"))
    settle(hub, run=False)
    assert ours(hub)["body"] == before


@pytest.mark.parametrize(
    ("secret", "written", "printed"),
    [(RANDOM, "a\\n{}", "a\n{}"), (PLAIN, "a\\t{}", "a\t{}"), (PLAIN, '${{"a"}}{}', "a-{}.txt")],
)
def test_a_value_goes_as_terraform_printed_it(hub, repository, secret, written, printed):
    hub.open_issue(with_motd(written.format(secret)))
    settle(hub, run=False)
    end_the_run(Verdict.INCONCLUSIVE, replayed=False, evidence=printed.format(secret))
    hub.edit_issue(1, with_motd("hello"))
    settle(hub, run=False)
    assert not is_stored(secret)


@pytest.mark.parametrize("secret", ["aB3&x9@kL/2q", "ab/cd+ef/Gh1/k9Q==", "Tr0ub4dor&3"])
def test_a_value_that_punctuation_divides_goes_whole(hub, repository, secret):
    hub.open_issue(with_motd(secret))
    settle(hub, run=False)
    run = end_the_run(Verdict.INCONCLUSIVE, replayed=False, evidence=f'"{secret}" is refused: {secret}.')
    hub.edit_issue(1, with_motd("hello"))
    settle(hub, run=False)
    run.refresh_from_db()
    assert run.outcome.evidence == '"REDACTED" is refused: REDACTED.' and not is_stored(secret)


def test_the_days_of_releases_are_not_the_threads(hub, repository, maintainer):
    hub.releases.append({"tag_name": "v2.2.2", "prerelease": False, "draft": False})
    hub.releases[0]["published_at"] = "2019-01-01T12:00:00Z"
    hub.add_old_issue(1, LOCAL_FILE.replace("2.2.2", ""), at="2019-03-01T12:00:00Z")
    rounds.import_all(repository, lambda: None, lambda *_: None)
    settle(hub, run=False)
    hub.comment(1, "Me too", "someone")
    settle(hub, run=False)
    assert (issue().reading_fault, issue().run.claim["release_dates"]) == ("", [["2.2.2", "2019-01-01"]])


@pytest.mark.parametrize("secret", [RANDOM, PLAIN])
@pytest.mark.parametrize("how", ["linked", "pasted"])
def test_what_a_result_quoted_from_a_log_goes_with_that_log(hub, secret, how):
    hub.name = GOOGLE_REPOSITORY
    repositories.register(GOOGLE_REPOSITORY, reply_mode="automatic")
    hub.open_issue(CRASH)
    log = log_of(bucket(motd=secret))
    comment = hub.comment(1, hub.attach("debug.log", log.encode()) if how == "linked" else fenced(log))
    settle(hub, run=False)
    end_the_run(Verdict.INCONCLUSIVE, f"It stopped at: motd is {secret} already.")
    assert secret in issue().run.outcome.reason
    hub.delete_comment(comment)
    settle(hub, run=False)
    assert not is_stored(secret)


def test_a_password_that_a_schema_reveals_is_left_in_words_that_were_published(hub, repository, maintainer):
    hub.open_issue(with_motd("hello"))
    settle(hub)
    before = reply(hub, maintainer, WORDS)
    values.mask_in(issue(), {"Dana will look on Monday": "<masked secret>"})
    settle(hub, run=False)
    assert ours(hub)["body"] == before
