import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.reports import issue_event
from triage.models import Delivery

TOKEN = "a-token-for-the-scraper"


@pytest.fixture
def scrape(client, settings):
    settings.METRICS_TOKEN = TOKEN
    return lambda token=TOKEN: client.get("/metrics", headers={"Authorization": f"Bearer {token}"})


def test_metrics_count_what_waits_and_what_failed(scrape, deliver):
    for number in (1, 2):
        deliver(issue_event(number=number))
    Delivery.objects.filter(issue__number=1).update(fault="It broke.")
    families = text_string_to_metric_families(scrape().text)
    seen = {(it.name, *it.labels.values()): it.value for family in families for it in family.samples}
    assert seen["tfrepro_runs", "verdict", "queued"] == 2
    assert (seen["tfrepro_deliveries_failed",], seen["tfrepro_deliveries_waiting",]) == (1, 0)
    assert (seen["tfrepro_redis_up",], seen["tfrepro_workers", "verdicts"]) == (0, 0)
    assert seen["tfrepro_run_wait_seconds",] > 0


def test_only_the_token_opens_them(scrape, maintainer, settings):
    assert [it.status_code for it in (maintainer.get("/metrics"), scrape("é"), scrape())] == [401, 401, 200]
    settings.METRICS_TOKEN = ""
    assert scrape("").status_code == 404
