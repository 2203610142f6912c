import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from reproductions.models import Run
from tests.builders import VALUE
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, comment_event, issue_event, report
from tests.service.conftest import all_that_is_stored, take_in, work
from triage import repositories
from triage.issues import duplicate_search
from triage.models import Issue, LabelRule
from triage.pages.forms import FactsForm
from triage.security import accounts

PAGE = f"/r/{LOCAL_REPOSITORY}/issues/%d/"
CRASH = report("local 2.2.2", "", "panic: boom", title="local_file crashes", actual="It worked on 2.1.0.")


def api(path=""):
    client = Client(headers={"Authorization": f"Bearer {accounts.create_token(accounts.user_named(None))}"})
    return client.get(f"/api/repositories/{LOCAL_REPOSITORY}/issues{path}")


def labels(number=7):
    return list(Issue.objects.get(number=number).assessment["labels"])


def correct(client, issue, **changes):
    shown = {field.name: "" if field.value() is None else field.value() for field in FactsForm(issue.facts)}
    response = client.post(
        f"/reports/{issue.pk}/facts/", shown | {f"initial-{k}": v for k, v in shown.items()} | changes
    )
    take_in()
    issue.refresh_from_db()
    return response


def test_a_correction_survives_an_edit_and_can_be_undone(deliver, maintainer):
    deliver(issue_event())
    issue = Issue.objects.get()
    correct(maintainer, issue, provider_version="2.2.0", attributes="a_b, c")
    assert sorted(issue.corrections.values_list("fact", flat=True)) == ["attributes", "provider_version"]
    deliver(issue_event(LOCAL_FILE.replace("v2.2.2", "v2.2.3").replace("0.13.7", "1.0.0"), "edited"))
    issue.refresh_from_db()
    assert (issue.run.claim["provider_version"], issue.facts["terraform_version"]) == ("2.2.0", "1.0.0")
    assert "corrected by admin" in maintainer.get(PAGE % 7).text
    correct(maintainer, issue, withdraw="provider_version")
    assert (issue.facts["provider_version"], issue.facts["attributes"]) == ("2.2.3", ["a_b", "c"])


def test_a_bad_correction_names_the_cause_and_keeps_what_was_typed(deliver, maintainer):
    deliver(issue_event())
    bad = {"provider_version": "latest", "provider": "https://a", "votes": "many", "kind": "", "released_in": "2.3.0"}
    response = correct(maintainer, Issue.objects.get(), **bad)
    assert (response.status_code, response.text.count('class="errorlist"')) == (400, 4)
    assert all(text in response.text for text in ("Write it as 5.31.0", 'value="2.3.0"'))
    assert not Issue.objects.get().corrections.exists()


@pytest.mark.postgresql
def test_duplicates_are_suggested_both_ways_with_advice_and_nothing_is_closed(deliver, maintainer):
    deliver(issue_event(number=1))
    deliver(issue_event(LOCAL_FILE.replace("v2.2.2", "v2.5.2"), number=2))
    deliver(issue_event(CRASH, number=3))
    assert [[it["number"] for it in api(f"/{n}").json()["duplicates"]] for n in (1, 2, 3)] == [[2], [1], []]
    deliver(comment_event("This has been released in v2.3.0", number=1), event="issue_comment")
    assert "This is a regression: it was fixed in 2.3.0." in maintainer.get(PAGE % 2).text
    assert api("/2").json()["priority_reasons"] == {"Regression": 30, "1 duplicate": 5}
    assert set(Issue.objects.values_list("state", flat=True)) == {"open"}
    deliver(issue_event(CRASH, "edited", number=1, at="2025-01-01T00:00:00Z"))
    assert api("/2").json()["duplicates"] == []
    assert api("/1").json()["duplicates"][0]["reason"].startswith("It is also about local_file")
    deliver(issue_event(action="deleted", number=3))
    assert api("/1").json()["duplicates"] == []


@pytest.mark.postgresql
def test_both_look_ups_use_an_index(db):
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")  # which it would prefer for a table this small
            for query, given in (
                (duplicate_search.FULL_TEXT, ["'crash'", "a/b", 1]),
                (duplicate_search.WITH_WORDS, ["crash"]),
            ):
                cursor.execute("EXPLAIN " + query["postgresql"], given)
                assert re.search("Index Scan on triage_(search|words) ", str(cursor.fetchall()))
            assert (
                "Seq Scan"
                not in duplicate_search.sharing_a_fingerprint(duplicate_search.SearchEntry(issue_id=1)).explain()
            )
            return
        cursor.execute("EXPLAIN QUERY PLAN " + duplicate_search.FULL_TEXT["sqlite"], ['"a"', "a/b", 1])
        plan = " ".join(row[-1] for row in cursor.fetchall())
    assert re.search(r"triage_search VIRTUAL TABLE INDEX 0:M.*SEARCH triage_searchentry", plan)
    assert "SCAN" not in duplicate_search.sharing_a_fingerprint(duplicate_search.SearchEntry(issue_id=1)).explain()


def test_the_inbox_is_ranked_by_priority_and_the_verdict_adds_to_it(deliver, maintainer, transactional_db):
    deliver(issue_event(CRASH, number=1))
    deliver(issue_event(reactions={"+1": 3}))
    work()
    assert labels(1) == ["bug", "crash", "regression", "service/file", "waiting-response"]
    assert api("/7").json()["priority_reasons"] == {"Reproduced": 20, "3 votes": 3}
    order = [re.findall(r"issues/(\d)/", maintainer.get(path).text) for path in ("/", "/?sort=newest")]
    assert order == [["1", "7"], ["7", "1"]]


def test_rules_are_edited_and_imported_in_the_admin(deliver, maintainer, repository):
    deliver(issue_event())
    fields = {"repository": repository.pk, "label": "type: defect", "when": "bug"}
    maintainer.post(f"/admin/triage/labelrule/{LabelRule.objects.get(label='bug').pk}/change/", fields)
    refused = maintainer.post("/admin/triage/labelrule/add/", fields | {"when": "text", "pattern": "("})
    assert "not a regular expression" in refused.text
    take_in()
    assert labels() == ["service/file", "type: defect"]
    for _ in range(2):
        labeler = SimpleUploadedFile("labeler.yml", b"service/files:\n  - 'local_file'\n")
        form = {"full_name": LOCAL_REPOSITORY, "reply_mode": "draft", "minutes_per_author": 1, "minutes_in_all": 1}
        maintainer.post(f"/admin/triage/repository/{repository.pk}/change/", form | {"labeler": labeler})
    take_in()
    assert (labels(), LabelRule.objects.filter(when="text").count()) == (["service/files", "type: defect"], 1)


def test_the_repositorys_policy_asks_for_a_log_until_one_comes(deliver, maintainer):
    deliver(issue_event())
    repositories.register(LOCAL_REPOSITORY, requires_log=True)
    take_in()
    assert "<code>TF_LOG=DEBUG</code>" in maintainer.get(PAGE % 7).text
    assert "waiting-response" in labels()
    deliver(comment_event("The log: https://gist.github.com/ann/1f2e"), event="issue_comment")
    assert "waiting-response" not in labels()


def test_a_secret_is_nowhere_in_the_database_and_the_maintainer_is_told(deliver, maintainer, transactional_db):
    text = LOCAL_FILE.replace("```terraform\n", f'```terraform\nlocals {{\n  api_token = "{VALUE}"\n}}\n')
    deliver(comment_event(f"Is {VALUE} the cause?", text=text), event="issue_comment")
    maintainer.post("/try/", {"report": text})
    work()
    assert set(Run.objects.values_list("verdict", flat=True)) == {"reproduced"}
    assert VALUE not in all_that_is_stored()
    assert "A secret was pasted in this thread." in maintainer.get(PAGE % 7).text


def test_boilerplate_and_bots_are_folded_and_no_thread_makes_a_huge_page(deliver, maintainer):
    event = comment_event("Thanks for filing!")
    event["comment"]["user"]["login"] = "github-actions[bot]"
    deliver(event, event="issue_comment")
    text = maintainer.get(PAGE % 7).text
    assert re.search(r'<details class="boilerplate">.*?Code of Conduct.*?by the bot github-actions', text, re.S)
    deliver(issue_event(number=8, body="|a" * 300 + "\n" + "|-" * 300 + "\n" + "|b\n" * 300))
    assert len(maintainer.get(PAGE % 8).text) < 20_000
