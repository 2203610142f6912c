"""What the service lists as closable, and closing it. Results are made up, except those of the schemas."""

import re
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from reproductions.models import Run
from tests.closing.backlog import OBSOLETE
from tests.github.conftest import issue, poll, settle
from tests.github.helpers import REQUEST
from tests.github.routes import TOKEN_OWNER
from tests.github.test_likely import end
from tests.reports import LOCAL_REPOSITORY
from tests.service.helpers import Api, person
from tests.service.test_likely import LIKELY, REPRODUCED, SPAN, gone_in, present_in
from triage import repositories
from triage.closing import approving, asking, closables
from triage.models import Closable, DecisionMapping, Issue, Repository, Role
from triage.security import accounts

FOUND = replace(SPAN, result=REPRODUCED)


def listed():
    firsts = {it.issue.number: closables.reasons_of(it)[0] for it in rows()}
    return {number: (it.kind, it.version or it.number) for number, it in firsts.items()}


def rows():
    return approving.among(Issue.objects.all())


def reproduce(hub, on_the_newest=gone_in, baseline=REPRODUCED):
    number = hub.open_issue()
    end(hub, baseline)
    end(hub, on_the_newest("2.5.0", baseline))
    return number


def merge(hub, number, text, is_merged=True):
    now = hub.now()
    pull = {"pull_request": {"merged_at": now if is_merged else None}, "state": "closed", "closed_at": now}
    hub.add_old_issue(number, text, "author", now, **pull)
    poll(hub)


@pytest.fixture
def api(repository):
    return Api(accounts.user_named(None))


def approve(api, *items):
    return api.send("post", "/closable", {"issues": [{"id": it["id"], "seen": it["seen"]} for it in items]})


def offered(api):
    return api.send("get", f"/repositories/{LOCAL_REPOSITORY}/closable")["items"]


def test_what_is_gone_is_bisected_once_unasked_and_closed_only_when_asked(hub, automatic, settings):
    settings.CLOSING_RUNS = True
    reproduce(hub)
    assert listed() == {}
    search = end(hub, REPRODUCED, FOUND)
    assert (search.kind, search.charged_to, search.options["only_the_fix"]) == ("bisect", "reporter", True)
    hub.label(1, "theirs")
    settle(hub, run=False)
    assert listed() == {1: ("fixed", "2.2.3")}
    assert (Run.objects.filter(kind="bisect").count(), hub.issues[1]["state"]) == (1, "open")


def test_a_bisection_over_the_budget_waits(hub, repository, settings):
    settings.CLOSING_RUNS = True
    hub.open_issue()
    end(hub, REPRODUCED)
    Run.objects.filter(kind="verdict").update(tries=3)  # each counts for 20 seconds
    Repository.objects.update(minutes_per_author=1)
    end(hub, gone_in("2.5.0", REPRODUCED))
    assert "have used their 1 minutes" in Run.objects.get(kind="bisect").held_because
    assert listed() == {1: ("fixed", "2.5.0")}
    assert rows().get().comment.startswith("This no longer happens in 2.5.0.")


def test_after_an_upgrade_old_fixes_are_bisected_as_backlog_and_take_no_new_issues_budget(hub, repository, settings):
    reproduce(hub)
    Run.objects.update(ended_at=timezone.now() - timedelta(days=30))
    settings.CLOSING_RUNS = True
    closables.queue(Closable.objects.all())
    settle(hub, run=False)
    search = Run.objects.get(kind="bisect")
    assert (search.priority, search.charged_to) == (Run.Priority.BACKLOG, "")


def test_schemas_wait_once_their_budget_is_spent(hub, settings, monkeypatch):
    settings.CLOSING_RUNS = True
    repositories.register(LOCAL_REPOSITORY, provider="hashicorp/random")
    monkeypatch.setattr(asking, "SCHEMA_MINUTES", 1e-6)
    for _ in range(3):
        hub.open_issue(OBSOLETE)
    settle(hub)
    hub.open_issue(OBSOLETE)
    settle(hub)
    first, *others = Run.objects.filter(kind="schemas").order_by("pk")
    assert first.state == Run.State.FINISHED
    assert [(it.state, it.due_at) for it in others] == [(Run.State.QUEUED, first.started_at + timedelta(days=1))] * 3


def test_a_likely_result_is_neither_bisected_nor_listed(hub, repository, settings):
    settings.CLOSING_RUNS = True
    reproduce(hub, baseline=LIKELY)
    assert (listed(), Run.objects.filter(kind="bisect").exists()) == ({}, False)


def test_text_waits_for_the_run_that_then_gainsays_it(hub, repository):
    hub.open_issue()
    hub.comment(1, "The fix has been merged.", "maintainer")
    end(hub, REPRODUCED)
    assert listed() == {}
    end(hub, present_in("2.5.0", REPRODUCED))
    merge(hub, 2, "# Allow it\nFixes #1")
    assert listed() == {}


def test_a_bug_that_comes_back_leaves_the_list_and_cannot_be_closed_from_an_old_page(hub, api):
    reproduce(hub)
    [item] = offered(api)
    hub.publish("v2.6.0")
    end(hub, present_in("2.6.0", REPRODUCED))
    assert offered(api) == []
    assert "no reason to close" in approve(api, item)["refused"][str(item["id"])]
    settle(hub, run=False)
    assert hub.writes == []


def test_a_pull_request_counts_from_its_merge_until_its_revert(hub, repository):
    hub.open_issue(REQUEST)
    settle(hub)
    merge(hub, 2, "# Add an owner\nCloses #1", is_merged=False)
    assert listed() == {}
    merge(hub, 3, "# Add an owner at last\nCloses #1")
    assert listed() == {1: ("merged_fix", 3)}
    hub.publish("v2.6.0")
    hub.releases[0]["body"] = "BUG FIXES:\n\n* Added `owner` (#3)"
    settle(hub)
    assert listed() == {1: ("merged_fix", "2.6.0")}
    merge(hub, 4, f'# Revert "Add an owner at last"\nReverts {LOCAL_REPOSITORY}#3')
    assert listed() == {}


@pytest.mark.parametrize("comment", ["", "The fix was merged in #2."])
def test_a_merge_into_another_branch_counts_only_once_it_is_released(hub, repository, comment):
    hub.open_issue(REQUEST)
    settle(hub)
    hub.bases[2] = "next-major"
    merge(hub, 2, "# Add an owner\nCloses #1")
    if comment:
        hub.comment(1, comment, "maintainer")
    settle(hub)
    assert (listed(), len(hub.asked("/pulls/2"))) == ({}, 1)
    hub.publish("v2.6.0")
    hub.releases[0]["body"] = "BUG FIXES:\n\n* Added `owner` (#2)"
    settle(hub)
    assert listed() == {1: ("merged_fix", "2.6.0")}


@pytest.mark.parametrize(("mode", "labels"), [("preview", []), ("automatic", []), ("off", ["needs-triage"])])
def test_a_closed_issue_loses_the_label_of_the_undecided_until_that_is_undone(hub, api, mode, labels):
    DecisionMapping.objects.update(mode=mode)
    hub.label(reproduce(hub), "needs-triage")
    settle(hub, run=False)
    approve(api, *offered(api))
    settle(hub, run=False)
    assert (hub.issues[1]["state"], hub.issues[1]["labels"]) == ("closed", labels)
    api.send("delete", f"/reports/{issue().pk}/closed")
    settle(hub, run=False)
    assert (hub.issues[1]["state"], hub.issues[1]["labels"]) == ("open", ["needs-triage"])


def said_to_be_a_duplicate(hub):
    for _ in range(2):
        hub.label(hub.open_issue(REQUEST), "needs-triage")
    hub.comment(2, "Duplicate of #1", "someone")
    settle(hub)


def test_a_duplicate_is_listed_only_while_its_original_is_open(hub, api):
    said_to_be_a_duplicate(hub)
    assert listed() == {2: ("duplicate", 1)}
    hub.close_issue(1)
    settle(hub, run=False)
    assert listed() == {}
    hub.reopen_issue(1)
    settle(hub, run=False)
    approve(api, *offered(api))
    settle(hub, run=False)
    assert (hub.issues[2]["state_reason"], issue(2).duplicate_of) == ("duplicate", issue(1))
    assert "This is a duplicate of #1" in hub.comments_on(2, TOKEN_OWNER)[0]["body"]


def test_two_that_name_each_other_are_not_both_listed(hub, repository):
    said_to_be_a_duplicate(hub)
    hub.comment(1, "Duplicate of #2", "someone")
    settle(hub)
    assert len(listed()) == 1


@pytest.mark.parametrize(("mode", "label"), [("automatic", "duplicate"), ("off", "needs-triage")])
def test_a_duplicate_that_is_closed_gets_the_label_of_that_decision(hub, api, mode, label):
    DecisionMapping.objects.update(mode=mode)
    said_to_be_a_duplicate(hub)
    approve(api, *offered(api))
    settle(hub, run=False)
    assert (hub.issues[2]["state"], hub.issues[2]["labels"]) == ("closed", [label])
    api.send("delete", f"/reports/{issue(2).pk}/closed")
    settle(hub, run=False)
    assert (hub.issues[2]["state"], hub.issues[2]["labels"]) == ("open", ["needs-triage"])


def test_a_duplicate_that_still_reproduces_is_closed_only_by_deciding(hub, api):
    for _ in range(2):
        reproduce(hub, present_in)
    assert listed() == {}
    api.send("post", f"/reports/{issue(2).pk}/decision", {"decision": "duplicate", "original": "1"})
    settle(hub, run=False)
    assert listed() == {}


def test_a_live_bug_is_no_duplicate_of_a_fixed_one(hub, repository):
    reproduce(hub)
    reproduce(hub, present_in)
    assert listed() == {1: ("fixed", "2.5.0")}


def test_undo_lists_it_again_and_a_reporters_reopening_does_not(hub, api):
    reproduce(hub)
    assert approve(api, *offered(api))["closed"] == [issue().pk]
    assert offered(api) == []
    settle(hub, run=False)
    assert (hub.issues[1]["state"], hub.issues[1]["state_reason"]) == ("closed", "completed")
    api.send("delete", f"/reports/{issue().pk}/closed")
    settle(hub, run=False)
    assert (hub.issues[1]["state"], hub.comments_on(1)) == ("open", [])
    approve(api, *offered(api))
    settle(hub, run=False)
    hub.reopen_issue(1)
    settle(hub, run=False)
    assert (hub.issues[1]["state"], offered(api)) == ("open", [])
    api.send("delete", f"/reports/{issue().pk}/kept-open")
    assert len(offered(api)) == 1


def test_one_that_has_changed_is_refused_and_the_rest_are_closed(hub, api):
    for number in (1, 2):
        hub.open_issue(REQUEST)
        hub.comment(number, "This was fixed in 2.4.0.", "maintainer")
    settle(hub)
    items = offered(api)
    hub.comment(1, "Which argument is it?")
    settle(hub)
    assert approve(api, *items)["closed"] == [issue(2).pk]
    settle(hub)
    assert [it["state"] for it in hub.issues.values()] == ["open", "closed"]


@pytest.mark.parametrize("then", ["send", "discard"])
def test_a_closing_that_a_comment_overtook_waits_in_sight_with_that_comment(hub, api, maintainer, then):
    reproduce(hub)
    approve(api, *offered(api))
    hub.comment(1, "+1 <b>", "someone")
    settle(hub, run=False)
    assert (hub.writes, listed()) == ([], {})
    assert all("1 decision has not been sent" in maintainer.get(it).text for it in ("/", "/closable/"))
    page = maintainer.get("/send/")
    assert "someone" in page.text and "+1 &lt;b&gt;" in page.text and " checked" not in page.text
    [preview] = page.context["previews"]
    maintainer.post("/send/", {"issue": f"{issue().pk}.{preview.digest}", then: ""})
    settle(hub, run=False)
    expected = ("closed", 1, 0) if then == "send" else ("open", 0, 1)
    assert (hub.issues[1]["state"], len(hub.comments_on(1, TOKEN_OWNER)), len(listed())) == expected


@pytest.mark.parametrize("then", ["it comes back", "it is declined"])
def test_a_closing_that_still_waits_is_called_off(hub, api, then):
    reproduce(hub)
    approve(api, *offered(api))
    hub.comment(1, "+1", "someone")
    settle(hub, run=False)
    if then == "it comes back":
        hub.publish("v2.6.0")
        end(hub, present_in("2.6.0", REPRODUCED))
    else:
        api.send("post", f"/reports/{issue().pk}/decision", {"decision": "decline"})
    assert [it.state for it in issue().writes.filter(is_for_a_decision=False)] == ["dropped"] * 2


def test_the_pages_work_without_scripts_and_only_for_maintainers(hub, repository, maintainer):
    hub.open_issue(REQUEST)
    hub.comment(1, "This was fixed in 2.4.0 <b>@all</b>", "maintainer")
    settle(hub)
    pk, viewer = issue().pk, person(repository, Role.VIEWER)
    page = viewer.get("/closable/").text
    assert "From text, not run" in page and "&lt;b&gt;" in page and "Keep open" not in page
    assert re.search(r'Can be closed <span class="count">1<', maintainer.get("/").text)
    seen = maintainer.post("/closable/act/", {"action": "preview", "issue": pk}).context["cards"][0]["seen"]
    form = {"action": "close", "issue": pk, f"seen-{pk}": seen, f"comment-{pk}": "It is in 2.4.0."}
    viewer.post("/closable/act/", form)
    maintainer.post("/closable/act/", {"action": "keep", "issue": pk})
    settle(hub)
    assert (listed(), hub.writes) == ({}, [])
    assert "Put back" in maintainer.get("/closable/?show=kept").text
    maintainer.post("/closable/act/", {"action": "restore", "issue": pk})
    assert "Closing #1 on GitHub" in maintainer.post("/closable/act/", form, follow=True).text
    settle(hub)
    assert hub.comments_on(1, TOKEN_OWNER)[0]["body"].endswith("\nIt is in 2.4.0.")
    assert "approved closing it as completed" in maintainer.get("/closable/?show=closed").text


def test_a_removal_is_read_by_a_worker_and_holds_only_for_the_newest_release(hub, settings):
    settings.CLOSING_RUNS = True
    repositories.register(LOCAL_REPOSITORY, provider="hashicorp/random")
    hub.open_issue(OBSOLETE)
    settle(hub)
    assert listed() == {1: ("removed_argument", "3.9.0")}
    hub.publish("v3.10.0")
    settle(hub)
    assert listed() == {}
    assert Run.objects.get(kind="schemas").priority > max(Run.Priority.RECHECK, Run.Priority.AUDIT)
    assert Run.objects.get(kind="schemas").held_because == "No source offers 3.10.0 yet."
    hub.delete_issue(1)
    settle(hub)
    assert not (Closable.objects.exists() or Run.objects.filter(kind="schemas").exists())
