"""What is erased here goes from the comment on GitHub, and nothing else goes out with the correction."""

import pytest

from tests.github.conftest import NO_CONFIGURATION, issue, let_time_pass, settle
from tests.github.helpers import ours, preview, send
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY
from tests.service.conftest import all_that_is_stored
from triage import repositories
from triage.github.client import GitHub
from triage.models import GitHubJob, Reply
from triage.replying import replies

VALUE = "bluebird"
WORDS = f"Is {VALUE} the name that you used for this?"


def erase():
    replies.rewrite(issue(), lambda text: text.replace(VALUE, "<erased>"))
    reply = Reply.objects.get()
    assert VALUE not in str([*Reply.objects.values(), *reply.words.values()])


def work(hub):
    """A delivery about the comment would store its text apart from the reply."""
    hub.undelivered.clear()
    let_time_pass(hub)


@pytest.fixture
def posted(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    send(maintainer, preview(maintainer)[1] | {"words": WORDS})
    settle(hub)
    return ours(hub)["body"].partition("\n")[2]


@pytest.mark.parametrize("mode", ["draft", "off"])
def test_a_posted_comment_is_corrected_and_gains_no_new_finding(hub, posted, mode):
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    repositories.register(LOCAL_REPOSITORY, reply_mode=mode)
    erase()
    work(hub)
    assert ours(hub)["body"].partition("\n")[2] == posted.replace(VALUE, "<erased>")
    assert (GitHubJob.objects.count(), issue().reply.erased, issue().reply.state) == (0, "", "draft")


@pytest.mark.parametrize("meanwhile", ["discarded", "overtaken"])
def test_withdrawing_what_waits_neither_stops_the_correction_nor_undoes_it(hub, posted, maintainer, meanwhile):
    hub.trouble("GET", 503, times=99)
    send(maintainer, preview(maintainer)[1] | {"words": f"{WORDS}\n\nA second thought."})
    erase()
    send(maintainer, {"discard": ""}) if meanwhile == "discarded" else hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    hub._troubles.clear()
    work(hub)
    assert ours(hub)["body"].partition("\n")[2] == posted.replace(VALUE, "<erased>")
    assert VALUE not in preview(maintainer)[0].text


def test_a_post_that_got_no_answer_is_corrected_too(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.trouble("POST .*/comments", 502, after_doing_it=True)
    send(maintainer, preview(maintainer)[1] | {"words": WORDS})
    settle(hub)
    send(maintainer, {"discard": ""})
    erase()
    work(hub)
    assert "Is <erased> the name" in ours(hub)["body"] and "Could you paste" in ours(hub)["body"]


def test_what_is_erased_while_a_write_is_out_is_corrected_after_it(hub, posted, maintainer, monkeypatch):
    def write(*request, real=GitHub.write):
        answer = real(*request)
        erase()
        return answer

    monkeypatch.setattr(GitHub, "write", write)
    send(maintainer, preview(maintainer)[1] | {"words": f"{WORDS} Or another?"})
    work(hub)
    assert "Is <erased> the name that you used for this? Or another?" in ours(hub)["body"]


def test_an_edit_on_github_keeps_its_own_words_and_brings_nothing_back(hub, posted):
    edited = ours(hub)["body"].replace("for this?", "for that?") + "\n\nSee also the changelog."
    hub.edit_comment(ours(hub)["id"], edited, "maintainer")
    erase()
    work(hub)
    assert VALUE not in ours(hub)["body"] and ours(hub)["body"].endswith("See also the changelog.")
    assert VALUE not in str([*Reply.objects.values(), *issue().reply.words.values()])


def test_nothing_is_written_if_the_comment_never_had_it(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    hub.trouble("GET", 503)
    send(maintainer, preview(maintainer)[1] | {"words": WORDS})
    send(maintainer, {"discard": ""})
    erase()
    work(hub)
    assert hub.writes == [] and VALUE not in all_that_is_stored()
