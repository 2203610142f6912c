"""A log of another provider, uploaded or linked, changes nothing and says why."""

import pytest

from reproductions import recordings
from tests.github.conftest import issue, settle
from tests.github.test_logs import GIST, OTHER, gist
from tests.reading.test_foreign_logs import AWS, OF_AWS, calls
from tests.reports import report
from tests.service.helpers import file
from tests.service.logged import CRASH, GOOGLE_REPOSITORY, log_of
from triage import repositories

FOREIGN = calls(AWS) + OF_AWS["panic"]
DIFF = report("google 4.42.0", 'resource "google_storage_bucket" "a" {\n}', title="It is replaced on every plan")
WHY = "is set aside: it is of the aws provider, and the report is about google."


@pytest.fixture(autouse=True)
def google(hub):
    hub.name = GOOGLE_REPOSITORY
    return repositories.register(GOOGLE_REPOSITORY)


@pytest.fixture(params=["uploaded", "linked", "linked by another", "linked without calls"])
def give(request, hub, maintainer):
    def give():
        if request.param == "uploaded":
            maintainer.post(f"/reports/{issue().pk}/logs/", {"log": file(FOREIGN)})
        else:
            link = gist(hub, {"aws.log": OF_AWS["panic"] if "without" in request.param else FOREIGN}, OTHER)
            hub.comment(1, f"See {link}", *["passer-by"] * ("another" in request.param))
        settle(hub, run=False)

    return give


def test_its_panic_is_not_the_symptom(hub, maintainer, give):
    hub.open_issue(DIFF)
    settle(hub, run=False)
    before = issue()
    give()
    assert (issue().facts["symptom"], issue().run.recording_id) == ("perpetual_diff", None)
    assert WHY in maintainer.get(before.get_absolute_url()).text


def test_it_does_not_take_the_place_of_the_right_log(hub, maintainer, give):
    hub.open_issue(f"{CRASH}\n\nThe log: {gist(hub, {'debug.log': log_of()}, GIST)}")
    settle(hub, run=False)
    before = issue()
    give()
    assert (issue().run.claim["symptom"], issue().run.recording_id) == (
        before.run.claim["symptom"],
        before.run.recording_id,
    )
    assert "storage.googleapis.com" in recordings.of(issue().run).exchanges[0].url
    page = maintainer.get(before.get_absolute_url()).text
    assert "Linked by reporter" in page
    assert WHY in page
