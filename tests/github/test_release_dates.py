from tests.github.conftest import issue, settle
from tests.reports import LOCAL_FILE
from triage.github import rounds
from triage.issues import queueing
from triage.models import Issue


def test_a_report_with_no_version_is_run_on_the_repositorys_release_of_its_day(hub, repository):
    for tag, day in {"v2.2.2": "2019-01-01", "v2.2.3-rc1": "2019-02-01", "v2.2.3": "2019-06-01"}.items():
        hub.releases.insert(0, {"tag_name": tag, "prerelease": "rc" in tag, "published_at": f"{day}T12:00:00Z"})
        hub.releases[0]["draft"] = False
    hub.add_old_issue(1, LOCAL_FILE.replace("2.2.2", ""), at="2019-03-01T12:00:00Z")
    rounds.import_all(repository, lambda: None, lambda *_: None)
    settle(hub)
    assert issue().run.result["provider_version"] == "2.2.2"
    assert "the newest on offer when the report was filed" in str(issue().run.result["assumptions"])

    repository.releases.filter(tag="v2.2.3").delete()
    queueing.for_reading(Issue.objects.all())
    settle(hub)
    assert issue().runs.filter(follows=None).count() == 1
