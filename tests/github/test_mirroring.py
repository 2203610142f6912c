"""Decisions that reach GitHub, and what is done there that moves an issue here."""

import pytest
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import User

from tests.github.conftest import NO_CONFIGURATION, issue, poll, settle, timeline
from tests.github.helpers import REQUEST, preview, send
from tests.reports import LOCAL_REPOSITORY
from tests.service.helpers import Api, person
from triage import repositories
from triage.ingest import imports
from triage.models import Connection, DecisionMapping, GitHubJob, Role, Write

SETTINGS, PAGE = f"/repositories/{LOCAL_REPOSITORY}/decisions", f"/r/{LOCAL_REPOSITORY}/decisions/"


@pytest.fixture
def api(hub, repository, maintainer):
    """With two issues to decide, in a repository whose decisions reach GitHub after a preview."""
    for _ in range(2):
        hub.label(hub.open_issue(REQUEST), "needs-triage")
    settle(hub, run=False)
    hub.roles |= {"ana-dev": "write", "ben-dev": "write"}
    return Api(User.objects.get())


@pytest.fixture
def at_once(api):
    api.send("patch", SETTINGS, {"mode": "automatic", "logins": {"admin": "ana-dev"}})
    return api


def decide(api, decision, number=1, **more):
    return api.send("post", f"/reports/{issue(number).pk}/decision", {"decision": decision, **more})["undo"]


def there(hub, number=1):
    settle(hub, run=False)
    it = hub.issues[number]
    return it["state_reason"] if it["state"] == "closed" else "open", *sorted(it["labels"] + it["assignees"])


def held(client):
    return {f"{it.issue.pk}.{it.digest}": it.text for it in client.get("/send/").context["previews"]}


@pytest.mark.parametrize("is_delivered", [True, False])
@pytest.mark.parametrize(
    ("decision", "more", "shown"),
    [
        ("accept", {}, ("open", "accepted")),
        ("decline", {}, ("not_planned", "wontfix")),
        ("duplicate", {"original": "2"}, ("duplicate", "duplicate")),
        ("ask", {}, ("open", "waiting-response")),
        ("assign", {"assignee": "admin"}, ("open", "ana-dev", "needs-triage")),
        ("snooze", {}, ("open", "needs-triage")),
    ],
)
def test_a_decision_reaches_github_with_no_echo_and_undo_takes_it_back(
    hub, at_once, decision, more, shown, is_delivered
):
    if not is_delivered:
        hub.tell = lambda *_, **__: None
    batch = decide(at_once, decision, **more)
    assert there(hub) == shown
    writes = len(hub.writes)
    poll(hub)
    assert (len(hub.writes), issue().activities.exclude(batch=None).count()) == (writes, 1)
    assert at_once.send("post", f"/undo/{batch}") == {"undone": 1}
    assert there(hub) == ("open", "needs-triage")
    poll(hub)
    assert (issue().tab, issue().assignee, issue().activities.exclude(batch=None).count()) == ("decide", None, 1)
    assert (len(hub.writes), GitHubJob.objects.count()) == (2 * writes, 0)


def test_deliveries_of_our_own_writes_move_nothing_when_they_come_late(hub, at_once):
    late, tell = [], hub.tell
    hub.tell = lambda *what, **values: late.append((what, values))
    batch = decide(at_once, "decline")
    there(hub)
    at_once.send("post", f"/undo/{batch}")
    there(hub)
    before = timeline()
    for what, values in reversed(late):
        tell(*what, **values)
    assert (there(hub), timeline(), issue().tab) == (("open", "needs-triage"), before, "decide")


def test_a_repository_from_an_earlier_release_writes_nothing_until_it_is_asked_to(hub, api, maintainer):
    DecisionMapping.objects.all().delete()
    decide(api, "decline")
    assert (there(hub), Write.objects.count()) == (("open", "needs-triage"), 0)
    api.send("patch", SETTINGS, {"mode": "automatic"})
    for _ in range(2):
        maintainer.post(PAGE, {"action": "earlier"})
    assert (there(hub), hub.writes, Write.objects.count()) == (("open", "needs-triage"), [], 3)
    maintainer.post("/send/", {"issue": list(held(maintainer))})
    assert there(hub) == ("not_planned", "wontfix")


def test_a_preview_says_what_would_change_and_only_that_is_sent(hub, api, maintainer):
    decide(api, "accept")
    decide(api, "decline", 2)
    shown = held(maintainer)
    assert list(shown.values()) == [
        "add the label “accepted” and remove the label “needs-triage”",
        "add the label “wontfix”, remove the label “needs-triage” and close it as not planned",
    ]
    assert "2 decisions have not been sent" in maintainer.get("/").text
    hub.comment(2, "Here is why we need it.")
    assert (there(hub), hub.writes) == (("open", "needs-triage"), [])
    refused = maintainer.post("/send/", {"issue": list(shown)}, follow=True).text
    assert "has changed since it was shown" in refused and "Its thread has changed" in refused
    assert (there(hub), there(hub, 2)) == (("open", "accepted"), ("open", "needs-triage"))

    maintainer.post("/send/", {"issue": list(held(maintainer)), "discard": ""})
    assert (there(hub, 2), issue(2).decision, held(maintainer)) == (("open", "needs-triage"), "declined", {})


def test_the_preview_follows_a_change_of_mind_and_its_undo(hub, api, maintainer):
    decide(api, "decline")
    first = held(maintainer)
    batch = decide(api, "ask")
    assert [*held(maintainer).values()] == ["add the label “waiting-response” and remove the label “needs-triage”"]
    api.send("post", f"/undo/{batch}")
    assert held(maintainer) == first
    path = f"/reports/{issue().pk}/writes"
    api.send("post", path, {"digest": "another"}, expect=400)
    api.send("post", path, {"digest": api.send("get", path)["digest"]})
    assert there(hub) == ("not_planned", "wontfix")


@pytest.mark.parametrize("off", ["decisions", "replies"])
def test_switching_off_stops_what_has_not_been_written(hub, at_once, off):
    decide(at_once, "decline")
    if off == "decisions":
        at_once.send("patch", SETTINGS, {"mode": "off"})
    else:
        repositories.register(LOCAL_REPOSITORY, reply_mode="off")
    decide(at_once, "accept", 2)
    assert (there(hub), hub.writes, issue().decision) == (("open", "needs-triage"), [], "declined")
    assert timeline()[-1].startswith("did not add the label “wontfix”")


def test_one_decision_replaces_another_and_undo_brings_that_back(hub, at_once):
    first = decide(at_once, "decline")
    there(hub)
    second = decide(at_once, "duplicate", original="2")
    assert there(hub) == ("duplicate", "duplicate")
    at_once.send("post", f"/undo/{second}")
    assert there(hub) == ("not_planned", "wontfix")
    at_once.send("post", f"/undo/{first}")
    assert there(hub) == ("open", "needs-triage")
    decide(at_once, "decline")
    there(hub)
    decide(at_once, "reopen")
    assert (there(hub), issue().tab) == (("open", "needs-triage"), "decide")


@pytest.mark.parametrize("how", ["undo", "undecide"])
def test_what_a_person_did_on_github_is_not_undone(hub, at_once, how):
    hub.label(1, "WontFix")
    hub.close_issue(1, reason="not_planned")
    hub.undelivered.clear()
    batches = [decide(at_once, "decline", number) for number in (1, 2)]
    there(hub)
    hub.reopen_issue(2)
    hub.close_issue(2, reason="not_planned")
    hub.undelivered.clear()
    for number, batch in enumerate(batches, 1):
        at_once.send("post", f"/undo/{batch}") if how == "undo" else decide(at_once, "reopen", number)
    assert there(hub) == ("not_planned", "WontFix", "needs-triage")
    assert there(hub, 2) == ("not_planned", "needs-triage")


def test_deciding_the_same_again_does_only_what_github_still_lacks(hub, at_once):
    hub.label(1, "wontfix")
    assert (there(hub), issue().decision) == (("open", "needs-triage", "wontfix"), "declined")
    assert [bool(decide(at_once, "decline")) for _ in range(2)] == [True, False]
    assert (there(hub), decide(at_once, "decline")) == (("not_planned", "wontfix"), None)


def test_a_decline_that_a_comment_overtook_waits_for_a_preview(hub, at_once, maintainer):
    hub.comment(1, "Here is why we need it.")
    hub.undelivered.clear()
    decide(at_once, "decline")
    assert (there(hub), hub.writes) == (("open", "needs-triage"), [])
    assert "Here is why we need it." in maintainer.get("/send/").text
    maintainer.post("/send/", {"issue": list(held(maintainer))})
    assert there(hub) == ("not_planned", "wontfix")


@pytest.mark.parametrize("mode", ["off", "preview", "automatic"])
def test_the_duplicate_command_is_a_decision_like_any_other(hub, api, maintainer, mode):
    api.send("patch", SETTINGS, {"mode": mode})
    hub.comment(2, "/tfrepro duplicate #1", "ana-dev")
    assert there(hub, 2) == (("duplicate", "duplicate") if mode == "automatic" else ("open", "needs-triage"))
    maintainer.post("/send/", {"issue": list(held(maintainer))})
    assert there(hub, 2) == (("open", "needs-triage") if mode == "off" else ("duplicate", "duplicate"))


def test_in_a_repository_from_an_earlier_release_labels_decide_nothing_until_they_are_chosen(hub, api):
    DecisionMapping.objects.all().delete()
    decide(api, "accept")
    for number in (1, 2):
        hub.label(number, "wontfix", "stale[bot]")
    settle(hub, run=False)
    assert [issue(it).decision for it in (1, 2)] == ["accepted", ""]
    api.send("patch", SETTINGS, {"mode": "off"})
    assert [issue(it).decision for it in (1, 2)] == ["accepted", "declined"]


@pytest.mark.parametrize("hear", [lambda hub: settle(hub, run=False), poll])
def test_what_is_done_on_github_moves_the_issue_and_writes_nothing(hub, at_once, hear):
    ana = User.objects.get()
    for do, expected in [
        (lambda: hub.label(1, "Accepted"), ("done", "accepted", None)),
        (lambda: hub.label(1, "waiting-response"), ("waiting", "asked", None)),
        (lambda: hub.unlabel(1, "waiting-response"), ("done", "accepted", None)),
        (lambda: hub.unlabel(1, "Accepted"), ("decide", "", None)),
        (lambda: hub.close_issue(1, reason="not_planned"), ("done", "declined", None)),
        (lambda: hub.reopen_issue(1), ("decide", "", None)),
        (lambda: (hub.label(1, "duplicate"), hub.close_issue(1, reason="not_planned")), ("done", "duplicate", None)),
        (lambda: hub.reopen_issue(1), ("decide", "", None)),
        (lambda: hub.close_issue(1, reason="duplicate"), ("done", "duplicate", None)),
        (lambda: hub.reopen_issue(1), ("decide", "", None)),
        (lambda: hub.assign(1, "ana-dev"), ("decide", "", ana)),
        (lambda: hub.assign(1, "nobody-here"), ("decide", "", ana)),
        (lambda: hub.unassign(1, "ana-dev"), ("decide", "", None)),
        (lambda: hub.close_issue(1), ("done", "", None)),
    ]:
        do()
        hear(hub)
        assert (issue().tab, issue().decision, issue().assignee) == expected
    assert timeline()[0] == "accepted it, because it got the label “accepted” on GitHub"
    assert (hub.writes, Write.objects.count()) == ([], 0)


def test_an_imported_backlog_and_a_new_mapping_go_by_the_labels(hub, repository, maintainer):
    for number, labels in enumerate([["wontfix"], ["confirmed"], ["unconfirmed"], ["waiting-response"]], 1):
        hub.add_old_issue(number, REQUEST, labels=labels)
    imports.ask_for_import(repository)
    settle(hub, run=False)
    assert [issue(it).decision for it in hub.issues] == ["declined", "", "", "asked"]
    Api(User.objects.get()).send("patch", SETTINGS, {"accept_label": "confirmed"})
    assert ([issue(it).decision for it in hub.issues], hub.writes) == (["declined", "accepted", "", "asked"], [])


def test_a_label_that_a_reply_adds_decides_nothing(hub, automatic):
    DecisionMapping.objects.update(accept_label="enhancement")
    hub.open_issue(REQUEST)
    settle(hub)
    assert (there(hub), issue().tab) == (("open", "enhancement"), "decide")


def test_a_reporters_answer_brings_it_back_and_takes_off_only_our_label(hub, api, maintainer):
    decide(api, "ask")
    maintainer.post("/send/", {"issue": list(held(maintainer))})
    hub.label(2, "waiting-response")
    hub.comment(1, "Me too.", "someone")
    assert (there(hub), issue().tab, issue(2).tab) == (("open", "waiting-response"), "waiting", "waiting")
    for number in (1, 2):
        hub.comment(number, "It is for a shared host.")
    assert (there(hub), there(hub, 2)) == (("open",), ("open", "needs-triage", "waiting-response"))
    assert (issue().tab, issue(2).tab, held(maintainer)) == ("decide", "decide", {})


def test_sending_the_questions_leaves_no_preview_of_the_same_label(hub, repository, maintainer):
    hub.open_issue(NO_CONFIGURATION)
    settle(hub)
    send(maintainer, preview(maintainer)[1])
    assert (there(hub), issue().tab, held(maintainer)) == (("open", "bug", "waiting-response"), "waiting", {})


def test_assigning_goes_by_known_names_only_and_says_when_github_will_not(hub, at_once, repository):
    ben, other = (person(repository, Role.MAINTAINER).user for _ in range(2))
    uid = f"{Connection.current().site.host}/5"
    SocialAccount.objects.create(user=ben, provider="github", uid=uid, extra_data={"login": "ben-dev", "id": 5})
    decide(at_once, "assign", assignee="admin")
    there(hub)
    decide(at_once, "assign", assignee=ben.username)
    assert there(hub) == ("open", "ben-dev", "needs-triage")
    decide(at_once, "assign", 2, assignee=other.username)
    assert timeline(2)[-1].startswith(f"does not know {other}'s name on GitHub")
    hub.roles.clear()
    decide(at_once, "assign", 2, assignee="admin")
    assert there(hub, 2) == ("open", "needs-triage")
    assert timeline(2)[-1].startswith("did not assign ana-dev on GitHub. Check their name")


def test_a_refused_write_is_shown_on_the_issue_and_can_be_tried_again_or_left(hub, at_once, maintainer):
    hub.trouble("POST .*/labels", 403, times=2)
    for number, action, expected in [(1, "retry", "accepted"), (2, "discard", "needs-triage")][::-1]:
        decide(at_once, "accept", number)
        there(hub)
        assert "may lack a permission" in maintainer.get(issue(number).get_absolute_url()).text
        maintainer.post(f"/reports/{issue(number).pk}/writes/", {"action": action})
        assert (there(hub, number), GitHubJob.objects.count()) == (("open", expected), 0)


def test_the_mapping_is_set_on_its_page_in_the_admin_and_by_the_api(hub, api, maintainer, repository):
    ana, typed = User.objects.get(), api.send("get", SETTINGS)
    typed |= {"action": "save", "mode": "automatic", "decline_label": "status/won't do", "decline_closes_as": ""}
    for wrong, fault in [({"ask_label": "Accepted"}, "something else"), ({f"login-{ana.pk}": "a b"}, "not a name")]:
        assert fault in maintainer.post(PAGE, typed | {"logins": ""} | wrong).text
    assert "not a name" in api.send("patch", SETTINGS, {"logins": {"admin": "a/b"}}, expect=400)["detail"]
    assert "at most 50" in api.send("patch", SETTINGS, {"ask_label": "a" * 51}, expect=400)["detail"]
    assert person(repository, Role.MAINTAINER).post(PAGE).status_code == 403

    maintainer.post(PAGE, typed | {"logins": "", f"login-{ana.pk}": "@ana-dev"})
    assert api.send("get", SETTINGS)["logins"] == {"admin": "ana-dev"}
    batch = decide(api, "decline")
    assert there(hub) == ("open", "status/won't do")
    api.send("post", f"/undo/{batch}")
    assert there(hub) == ("open", "needs-triage")

    decide(api, "accept")
    address = f"/admin/triage/decisionmapping/{DecisionMapping.objects.get().pk}/change/"
    maintainer.post(address, typed | {"repository": repository.pk, "mode": "off", "logins": "{}"})
    assert (there(hub), api.send("get", SETTINGS)["mode"]) == (("open", "needs-triage"), "off")
