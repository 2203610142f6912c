"""What is done with an audit's findings, on the pages and through the API."""

import io
import json
import re
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from markdown_it import MarkdownIt

from reproductions import audits as progress
from reproductions import runs
from reproductions.engine.audits.types import Part, Skip
from reproductions.models import Build, Run
from tests.reports import LOCAL_REPOSITORY, issue_event, report
from tests.service.audited import FINDING, SKIP, audited, leased, many
from tests.service.helpers import Api, person
from triage import repositories
from triage.models import Dismissal, RepositoryAudit, Role
from triage.security import accounts

AUDITS = f"/r/{LOCAL_REPOSITORY}/audits/"
API = f"/repositories/{LOCAL_REPOSITORY}/audits"


@pytest.fixture
def api(db):
    return Api(accounts.user_named(None))


def places(response):
    return [it.finding.place for it in response.context["findings"]]


def page_of(audit, row):
    return f"{audit.get_absolute_url()}findings/{row.pk}/"


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"kind": "everything"}, "is no kind of audit. Choose from empty-values,"),
        ({"version": "newest"}, "is not a version"),
        ({"version": "2.2.2\0"}, "is not a version"),
        ({"kind": "state-shape", "earlier": "latest"}, "is not a version"),
        ({"earlier": "2.1.0"}, "takes no earlier one"),
        ({"kind": "breaking-changes", "version": "2.1.0", "earlier": "2.2.2"}, "2.2.2 is not earlier than 2.1.0"),
        *(({"pattern": it}, "is no pattern of resource types") for it in ("local_[", "^local_.*$", "a b", "a" * 201)),
    ],
)
def test_a_malformed_audit_is_refused_with_the_cause(maintainer, api, repository, given, cause):
    given = {"kind": "empty-values"} | given
    assert cause in api.send("post", API, given, expect=400)["detail"]
    response = maintainer.post(AUDITS, given)
    assert response.status_code == 400
    assert cause in response.text
    assert Run.objects.count() == 0


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"kind": "empty-values"}, "only for breaking-changes"),
        ({"kind": "breaking-changes", "version": "2.2.2"}, "replaces the release"),
        ({"kind": "breaking-changes"}, "Linux"),
    ],
)
def test_a_candidate_that_cannot_be_used_is_not_stored(maintainer, repository, given, cause):
    response = maintainer.post(AUDITS, given | {"binary": io.BytesIO(b"#!/bin/sh\n")})
    assert cause in response.context["refusal"]
    assert Build.objects.count() == 0


def test_a_repository_with_no_provider_has_nothing_to_audit(maintainer, api):
    repositories.register("acme/modules")
    assert "no provider to audit" in maintainer.get("/audits/").text
    refusal = api.send("post", "/repositories/acme/modules/audits", {"kind": "last-block"}, expect=400)
    assert "no provider to audit" in refusal["detail"]


def test_one_that_is_waiting_is_not_started_twice_and_can_be_cancelled_and_run_again(api, repository):
    first, second = (api.send("post", API, {"kind": "last-block", "version": it})["id"] for it in ("v2.2.2", "2.2.2"))
    assert first == second
    assert api.send("post", f"/audits/{first}/cancel")["state"] == "cancelled"
    again = api.send("post", f"/audits/{first}/run")
    listed = [(it["id"], it["state"], it["version"]) for it in api.send("get", API)["items"]]
    assert listed == [(again["id"], "queued", "2.2.2"), (first, "cancelled", "2.2.2")]


def test_progress_is_polled_and_new_rows_wait_behind_a_link(maintainer, repository):
    audit, run = leased(repository, total=3)

    def poll(page):
        headers = json.loads(re.search("hx-headers='(.*?)'", page.text)[1])
        return maintainer.get(audit.get_absolute_url(), headers=headers)

    empty = maintainer.get(audit.get_absolute_url())
    assert poll(empty).status_code == 204
    assert "#listed" in empty.text
    progress.keep(run, Part(("a",), tuple(many(2)), checked=5))
    filled = poll(empty)
    assert "1 of 3 resource types are done, with 2 findings so far" in filled.text
    assert "#listed" not in filled.text and "Show the new ones" not in filled.text
    progress.keep(run, Part(("b",), (FINDING,)))
    assert "Show the new ones" in poll(filled).text
    maintainer.post(audit.get_absolute_url(), {"cancel": ""})
    ended = poll(filled).text
    assert "cancelled, and is incomplete" in ended and "hx-trigger" not in ended
    assert "**The audit is incomplete:** 2 of 3" in maintainer.get(f"{audit.get_absolute_url()}checklist.md").text


def test_what_is_skipped_is_counted_by_reason_and_never_called_clean(maintainer, api, repository):
    skips = [SKIP, Skip("local_file", "", "it crashes", "panic: no", count=7), replace(SKIP, path="content")]
    audit = audited(repository, [], skips)
    page = maintainer.get(audit.get_absolute_url(), {"show": "skipped", "group": "it crashes"})
    assert "Nothing was checked" in page.text and "9 skipped</a>, and not known to be clean" in page.text
    assert [it.detail for it in page.context["page"]] == ["panic: no"]
    assert api.send("get", f"/audits/{audit.pk}")["skipped_by_reason"] == {"it crashes": 7, "no value fits it": 2}
    assert api.send("get", f"/audits/{audit.pk}/skips", {"reason": SKIP.reason, "q": "file.cont"})["count"] == 1


def test_thousands_of_findings_take_no_more_queries_than_one(maintainer, api, repository, deliver):
    audits = [audited(repository, many(count)) for count in (1, 3000)]
    for number in range(1, 9):
        deliver(issue_event(report("local 2.2.2", title=f"local_file refuses argument_{number:04}"), number=number))
    for ending in ("", "checklist.md"):
        counts = []
        for audit in audits:
            with CaptureQueriesContext(connection) as queries:
                response = maintainer.get(audit.get_absolute_url() + ending)
            counts.append(len(queries))
        assert counts[0] == counts[1]
    assert response.text.count("- [ ] ") == 3000 and "(see #8)" in response.text
    assert places(maintainer.get(audit.get_absolute_url(), {"page": 60}))[-1] == "local_file.argument_2999"
    assert len(places(maintainer.get(audit.get_absolute_url(), {"q": "FILE.arg _012"}))) == 10
    assert places(maintainer.get(audit.get_absolute_url(), {"q": "%\0", "group": "\0", "page": "x"})) == []
    last = api.send("get", f"/audits/{audit.pk}/findings", {"page": 30})
    assert (last["count"], len(last["items"]), last["items"][-1]["path"]) == (3000, 100, "argument_2999")
    api.send("get", f"/audits/{audit.pk}/findings", {"page": 0}, expect=422)


def test_a_finding_links_to_open_issues_that_name_its_resource_and_attribute(api, repository, deliver):
    paths = ["content", "owner.enabled", "owner.group_name", ""]
    audit = audited(repository, [replace(FINDING, path=it) for it in paths])
    titles = [
        ("local_file refuses `content`", "open"),
        ("local_file refuses content_base64 when enabled", "open"),
        ("local_sensitive_file refuses content", "open"),
        ("local_file refuses content", "closed"),
        ("local_file: owner is not enabled", "open"),
        ("local_file loses group_name", "open"),
    ]
    for number, (title, state) in enumerate(titles, 1):
        deliver(issue_event(report("local 2.2.2", title=title), number=number, state=state))
    elsewhere = audited(repositories.register("acme/terraform-provider-local"))
    linked = {it["path"]: it["issues"] for it in api.send("get", f"/audits/{audit.pk}/findings")["items"]}
    assert linked == {"content": [1], "owner.enabled": [5], "owner.group_name": [6], "": [6, 5, 2, 1]}
    assert api.send("get", f"/audits/{elsewhere.pk}/findings")["items"][0]["issues"] == []


def test_a_comparison_is_grouped_by_sort(maintainer, repository):
    sorts = {"a": "type", "b": "state", "c": "removed", "d": "type"}
    audit = audited(repository, [replace(FINDING, path=a, sort=b) for a, b in sorts.items()], kind="breaking-changes")
    page = maintainer.get(audit.get_absolute_url())
    assert re.findall("<h2>(.*)</h2>\\s*<ul", page.text) == ["Removed", "Changed type", "State without an upgrader"]
    assert places(maintainer.get(audit.get_absolute_url(), {"group": "type"})) == ["local_file.a", "local_file.d"]


def test_a_dismissal_holds_for_the_same_finding_alone_and_can_be_undone(maintainer, api, repository):
    removed = replace(FINDING, sort="removed")
    others = [
        replace(removed, sort="type"),
        replace(removed, path="source"),
        replace(removed, resource="data.local_file"),
    ]
    audit = audited(repository, [removed, *others], kind="breaking-changes")
    unrelated = [
        audited(repository, [removed]),
        audited(repositories.register("a/terraform-provider-local"), [removed], kind=audit.kind),
    ]
    path = page_of(audit, row := audit.findings.earliest("pk"))
    assert maintainer.post(path, {"note": "x" * 2001}).status_code == 400
    back = maintainer.post(f"{path}?q=local", {"note": "On purpose"})["Location"]
    assert (back, len(places(maintainer.get(back)))) == (f"{audit.get_absolute_url()}?q=local", 3)
    assert "On purpose" in maintainer.get(audit.get_absolute_url(), {"show": "dismissed"}).text
    assert [api.send("get", f"/audits/{it.pk}")["undismissed"] for it in (audit, *unrelated)] == [3, 1, 1]
    exported = api.get(f"/api/audits/{audit.pk}/checklist").text
    assert exported.count("- [ ] ") == 3
    assert "Dismissed or filtered out: 1." in exported
    dismissal = f"/audits/{audit.pk}/findings/{row.pk}/dismissal"
    assert api.send("put", dismissal, {"note": "Again"})["dismissal"]["note"] == "Again"
    assert (api.send("delete", dismissal)["dismissal"], Dismissal.objects.count()) == (None, 0)
    api.send("put", f"/audits/{unrelated[0].pk}/findings/{row.pk}/dismissal", {}, expect=404)


def test_a_providers_words_stay_text(maintainer, repository):
    words = '@acme/team #12 [a](https://example.com) <script>alert(1)</script> `\n- [x] \0<b hx-get="/">'
    texts = dict.fromkeys(("resource", "path", "evidence", "configuration", "control", "state"), words)
    audit = audited(repository, [replace(FINDING, **texts, sort="<b hx @a")], [Skip(words, words, words, words)])
    own = audit.get_absolute_url()
    for path in (own, f"{own}?show=skipped", page_of(audit, audit.findings.get())):
        text = maintainer.get(path).text
        assert "&lt;script&gt;alert" in text and not re.search("<script>alert|<b hx", text)
    exported = maintainer.get(f"{own}checklist.md")
    blocks = MarkdownIt("commonmark").parse(exported.text)
    spans = [it for block in blocks for it in block.children or []]
    assert {it.type for it in spans} == {"text", "code_inline"}
    assert not re.search(r"[@#<]|://", "".join(it.content for it in spans if it.type == "text"))
    assert [it.type for it in blocks].count("list_item_open") == 1
    assert exported["Content-Type"].startswith("text/plain")


def test_a_viewer_reads_all_but_notes_and_a_stranger_nothing(maintainer, repository):
    audit = audited(repository)
    own, row = audit.get_absolute_url(), audit.findings.get()
    maintainer.post(page_of(audit, row), {"note": "Between us"})
    viewer = person(repository, Role.VIEWER)
    stranger = person(repositories.register("acme/terraform-provider-tls"), Role.ADMINISTRATOR)
    api = f"/api/audits/{audit.pk}"
    reading = [AUDITS, f"{own}?show=dismissed", f"{own}checklist.md", page_of(audit, row), f"/api{API}"]
    for path in [*reading, api, f"{api}/findings", f"{api}/skips", f"{api}/checklist"]:
        shown = viewer.get(path)
        assert (shown.status_code, stranger.get(path).status_code) == (200, 404), path
        assert not re.search('Between us|name="(again|restore|kind)"', shown.text), path
    assert own in viewer.get("/audits/").text
    assert own not in stranger.get("/audits/").text
    for who, status in ((viewer, 403), (stranger, 404)):
        form = {"kind": "last-block", "again": "", "restore": ""}
        answers = [who.post(it, form) for it in (AUDITS, own, page_of(audit, row), f"{api}/run", f"{api}/cancel")]
        answers += [who.generic(it, f"{api}/findings/{row.pk}/dismissal", "{}") for it in ("PUT", "DELETE")]
        assert {it.status_code for it in answers} == {status}
    assert (RepositoryAudit.objects.count(), Dismissal.objects.get().note) == (1, "Between us")


def test_a_failed_audit_is_no_clean_one(maintainer, repository):
    audit, run = leased(repository, total=2)
    progress.keep(run, Part(("a",), checked=3))
    runs.fail(run, "The sandbox cannot start.", retry=False)
    for path in (AUDITS, audit.get_absolute_url()):
        text = maintainer.get(path).text
        assert "The sandbox cannot start." in text and "1 of 2" in text and not re.search("No(ne|thing) found", text)


def test_the_list_counts_only_what_stands_and_calls_nothing_unchecked_clean(maintainer, repository):
    audited(repository, [], [SKIP])
    assert "Unchecked" in (text := maintainer.get(AUDITS).text) and "None found" not in text
    audit = audited(repository, [FINDING])
    audited(repository, [FINDING, replace(FINDING, path="other")])
    maintainer.post(page_of(audit, audit.findings.get()), {"dismiss": ""})
    assert [counts for _, *counts in maintainer.get(AUDITS).context["rows"]] == [[1, 1], [0, 1], [0, 0]]
