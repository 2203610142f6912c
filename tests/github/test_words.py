"""What a person wrote in a reply stays, until a person removes it."""

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.github.conftest import NO_CONFIGURATION, issue, let_time_pass, settle, timeline
from tests.github.helpers import REQUEST, ours, preview, send
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY
from tests.service.helpers import Api
from triage import repositories
from triage.issues import queueing
from triage.models import Issue, Reply, Role
from triage.replying import replies
from triage.security import accounts

THANKS, MORE = "Thanks, we will look at this on Monday.", "It may be the new validator."
NO_VERSION = NO_CONFIGURATION.replace("v2.2.2", "")
TOKEN = "ghp_" + "aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1dE3fG5"


@pytest.fixture
def colleague(hub):
    def sign_in():
        user = User.objects.create_user("colleague")
        issue().repository.memberships.create(user=user, role=Role.MAINTAINER)
        (client := Client()).force_login(user)
        return client

    return sign_in


def opened(hub, text=NO_CONFIGURATION):
    hub.open_issue(text)
    settle(hub)


def write(hub, client, **fields):
    response = send(client, preview(client)[1] | fields)
    settle(hub)
    return response


def said(hub):
    return ours(hub)["body"].partition("\n")[2]


def page(client):
    return client.get(f"/reports/{issue().pk}/reply/").text


def written():
    return [(it.author_name, it.text) for it in Reply.objects.get().words.exclude(text="")]


@pytest.mark.parametrize("meanwhile", ["run again", "an edit", "replies off", "discarded"])
def test_words_that_wait_for_github_outlast_their_approval(hub, repository, maintainer, meanwhile):
    opened(hub)
    hub.trouble("GET", 503, times=99)
    write(hub, maintainer, text=f"{THANKS}\n\n{preview(maintainer)[1]['text']}")
    if meanwhile == "run again":
        queueing.run_again(Issue.objects.all())
    elif meanwhile == "an edit":
        hub.edit_issue(1, NO_VERSION)
    elif meanwhile == "replies off":
        repositories.register(LOCAL_REPOSITORY, reply_mode="off")
    else:
        send(maintainer, {"discard": ""})
    hub._troubles.clear()
    settle(hub)
    let_time_pass(hub)
    assert hub.writes == [] and THANKS in page(maintainer)
    assert "are kept, and have not been sent" in maintainer.get(issue().get_absolute_url()).text
    repositories.register(LOCAL_REPOSITORY, reply_mode="draft")
    write(hub, maintainer)
    assert said(hub).startswith(f"{THANKS}\n\nCould you") and written() == [("admin", THANKS)]


def test_in_automatic_mode_words_that_waited_go_out_with_the_new_findings(hub, automatic, maintainer):
    opened(hub)
    hub.trouble("PATCH", 503)
    write(hub, maintainer, words=THANKS, closing="completed")
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    let_time_pass(hub)
    assert said(hub).startswith(f"{THANKS}\n\nWe can reproduce")
    assert hub.issues[1]["state"] == "open"  # closing was chosen for another result


def test_discarded_words_are_not_posted_unasked(hub, automatic, maintainer):
    opened(hub)
    hub.trouble("PATCH", 503)
    write(hub, maintainer, words=THANKS)
    send(maintainer, {"discard": ""})
    hub.edit_issue(1, LOCAL_FILE)
    let_time_pass(hub)
    assert THANKS not in said(hub) and preview(maintainer)[1]["words"] == THANKS


def test_sending_again_only_to_close_keeps_them_and_emptying_the_box_removes_them(hub, repository, maintainer):
    opened(hub)
    write(hub, maintainer, words=THANKS)
    write(hub, maintainer, closing="completed")
    assert said(hub).count(THANKS) == 1 and hub.issues[1]["state"] == "closed"
    write(hub, maintainer, words="")
    assert THANKS not in said(hub) and written() == []


@pytest.mark.parametrize(
    "layout",
    [
        "{words}\n\n{first}\n\n{rest}",
        "{words} {first}\n\n{rest}",
        "{first}\n\n{words}\n\n{rest}",
        "{first}\n\n{rest}\n{words}",
        "{words}",
    ],
)
def test_words_in_the_text_that_the_api_takes_stay_through_new_findings(hub, automatic, layout):
    opened(hub)
    api, path = Api(accounts.user_named(None)), f"/reports/{issue().pk}/reply"
    shown = api.send("get", path)
    first, _, rest = shown["draft"].partition("\n\n")
    text = layout.format(words=THANKS, first=first, rest=rest)
    api.send("post", path, {"digest": shown["digest"], "text": text}, expect=202)
    settle(hub)
    assert said(hub) == text
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    assert said(hub).count(THANKS) == 1 and "We can reproduce" in said(hub) and "Could you" not in said(hub)
    assert api.send("get", path)["draft"] == said(hub)


def test_words_on_a_request_get_no_findings_added(hub, repository, maintainer):
    opened(hub, REQUEST)
    write(hub, maintainer, words=THANKS)
    hub.label(1, "roadmap")
    settle(hub)
    assert issue().reply.state == "sent"
    write(hub, maintainer, closing="not_planned")
    assert said(hub) == THANKS


@pytest.mark.parametrize("is_delivered", [True, False])
def test_words_outlast_a_comment_that_is_deleted(hub, automatic, maintainer, is_delivered):
    opened(hub)
    write(hub, maintainer, words=THANKS)
    hub.delete_comment(ours(hub)["id"])
    del hub.undelivered[is_delivered:]
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    assert hub.comments == {}
    write(hub, maintainer)
    assert said(hub).startswith(f"{THANKS}\n\nWe can reproduce")


def test_two_people_with_the_page_open_both_keep_their_words(hub, repository, maintainer, colleague):
    opened(hub)
    theirs = preview(other := colleague())[1] | {"words": MORE}
    write(hub, maintainer, words=THANKS)
    refused = send(other, theirs)
    assert refused.status_code == 400 and THANKS in refused.text and refused.context["boxes"].words == MORE
    write(hub, other, words=MORE)
    write(hub, maintainer, words=f"{THANKS} Or Tuesday.")
    assert said(hub).startswith(f"{THANKS} Or Tuesday.\n\n{MORE}\n\nCould you")
    assert written() == [("admin", f"{THANKS} Or Tuesday."), ("colleague", MORE)]


def test_a_second_tab_overwrites_nothing_and_a_double_click_is_no_error(hub, repository, maintainer):
    opened(hub)
    form = preview(maintainer)[1]
    assert [send(maintainer, form | {"words": THANKS}).status_code for _ in range(2)] == [302, 302]
    refused = send(maintainer, form | {"words": MORE})
    assert refused.context["boxes"].words == f"{THANKS}\n\n{MORE}" and not refused.context["set_aside"]


def test_only_their_author_removes_words_until_the_author_has_left(hub, automatic, maintainer, colleague):
    opened(hub)
    write(hub, colleague(), words=MORE)
    write(hub, maintainer, text=THANKS)
    removal = {"remove": Reply.objects.get().words.get(text=MORE).pk}
    send(maintainer, removal)
    assert "Only colleague can remove" in page(maintainer) and said(hub) == f"{MORE}\n\n{THANKS}"
    User.objects.get(username="colleague").delete()
    assert ("colleague", MORE) in written()
    send(maintainer, removal)
    settle(hub)
    assert said(hub) == THANKS and "removed colleague's words from the reply" in timeline()


def test_a_changed_finding_stays_while_that_finding_does_and_then_waits_for_a_person(hub, automatic, maintainer):
    opened(hub, LOCAL_FILE)
    text = preview(maintainer)[1]["text"].replace("the same error.", "the same error, as I feared.")
    write(hub, maintainer, text=text)
    hub.comment(1, "This has been released in v2.2.3 of the Terraform Local Provider.", "github-actions")
    settle(hub)
    assert "as I feared" in said(hub) and "a fix was announced for 2.2.3" in said(hub)

    hub.edit_issue(1, NO_CONFIGURATION)
    settle(hub)
    assert "as I feared" in said(hub) and issue().reply.state == "draft"
    assert "In place of a finding that has changed since" in page(maintainer)
    write(hub, maintainer)
    assert "We can reproduce" not in said(hub) and "as I feared" in page(maintainer)
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    assert "We can reproduce this on version 2.2.2 of the local provider" in said(hub)


def test_a_finding_that_was_taken_out_does_not_come_back_unasked(hub, automatic, maintainer):
    opened(hub, LOCAL_FILE)
    text = preview(maintainer)[1]["text"]
    write(hub, maintainer, text=text[: text.index("<details>")] + text[text.index("<sub>") :])
    assert "Put it back" in page(maintainer)
    hub.edit_issue(1, LOCAL_FILE.replace("v2.2.2", "v2.2.0"))
    settle(hub)
    assert "```hcl" not in said(hub)


def test_the_preview_points_out_what_masking_changes(hub, repository, maintainer):
    opened(hub)
    form = preview(maintainer)[1]
    assert "looks like a secret" not in send(maintainer, form | {"words": THANKS, "preview": ""}).text
    previewed = send(maintainer, form | {"words": f"{THANKS}\nTry {TOKEN} instead.", "preview": ""})
    [line] = previewed.context["masked_lines"]
    assert "looks like a secret" in previewed.text and line.startswith("Try <masked") and written() == []
    write(hub, maintainer, words=f"Try {TOKEN} instead.")
    assert "looks like a secret" in maintainer.get(issue().get_absolute_url()).text
    assert written() == [("admin", line)] and TOKEN not in said(hub)


@pytest.mark.parametrize("place", ["{body}\r\n\r\n{words}", "{words}\r\n{body}"])
def test_words_that_are_added_on_github_are_kept(hub, automatic, maintainer, place):
    opened(hub)
    write(hub, maintainer, words=THANKS)
    edited = place.format(body=ours(hub)["body"].replace("Monday", "Friday").replace("\n", "\r\n"), words=MORE)
    hub.edit_comment(ours(hub)["id"], edited, "maintainer")
    hub.undelivered.clear()
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    assert [said(hub).count(it) for it in (MORE, "Friday", "Monday", "We can reproduce", "Could you")] == [
        1,
        1,
        0,
        1,
        0,
    ]
    assert ("someone on GitHub", MORE) in written() and THANKS in page(maintainer)


def test_an_edit_on_github_is_read_when_it_is_heard_of_and_is_not_written_over(hub, repository, maintainer):
    opened(hub)
    write(hub, maintainer)
    hub.edit_comment(ours(hub)["id"], f"{ours(hub)['body']}\n\n{MORE}", "maintainer")
    writes = len(hub.writes)
    replies.comment_was_seen(issue(), ours(hub)["id"], ours(hub)["updated_at"])
    settle(hub)
    assert MORE in page(maintainer) and (len(hub.writes), issue().reply.state) == (writes, "sent")


@pytest.mark.parametrize("was_posted", [True, False])
def test_words_that_were_sent_after_a_backup_outlast_its_restore(hub, automatic, maintainer, was_posted):
    opened(hub)
    backed_up = Reply.objects.get() if was_posted else Reply(pk=Reply.objects.get().pk, issue=issue())
    hub.edit_issue(1, NO_VERSION)
    settle(hub)
    write(hub, maintainer, words=THANKS)
    Reply.objects.all().delete()
    backed_up.save()
    hub.edit_issue(1, LOCAL_FILE)
    settle(hub)
    assert said(hub).startswith(f"{THANKS}\n\nWe can reproduce") and "Which version" not in said(hub)


@pytest.mark.parametrize(
    "typed",
    [
        "Thanks for the report! So says the bot.",
        "Thanks for the report!",
    ],
)
def test_words_that_repeat_a_finding_stay_as_they_were_typed(hub, automatic, maintainer, typed):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    send(maintainer, preview(maintainer)[1] | {"words": typed})
    settle(hub)
    assert preview(maintainer)[1]["words"] == typed
