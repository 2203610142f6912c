"""What an install says while one of its processes hangs. tests/drill/test_hangs.py has them replaced."""

import json

import pytest

from tests.system.install import Install, eventually

pytestmark = pytest.mark.real

METRICS_TOKEN = "a-token-for-the-scraper"
_full = pytest.mark.full


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    install = Install(tmp_path_factory.mktemp("h"), TFREPRO_HANG_SECONDS="3600", TFREPRO_METRICS_TOKEN=METRICS_TOKEN)
    with install.serving(has_a_repository=False):
        install.web.get(install.link)
        yield install


def faults_of_doctor(install):
    status, printed, _ = install.run("doctor", "--json")
    return status, " ".join(it["detail"] for it in json.loads(printed)["checks"] if it["status"] == "fault")


def scraped(install):
    return install.web.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).text


@pytest.mark.parametrize(
    ("containing", "which", "name"),
    [
        ("verdicts@", -1, "The verdicts worker"),
        pytest.param("github@", 0, "The github worker", marks=_full),
        pytest.param("gunicorn", 0, "The web server", marks=_full),
        pytest.param("preloader", 0, "The preloader", marks=_full),
    ],
)
def test_health_status_doctor_and_the_metrics_name_a_stopped_process(served, containing, which, name):
    eventually(lambda: served.web.get("/healthz").status_code == 200)
    (process := served.processes(containing)[which]).suspend()
    try:
        eventually(lambda: served.web.get("/healthz").status_code == 503, 60)
        eventually(lambda: served.web.get("/healthz").json().get("hung") == [name], 60)
        assert f"{name} makes no progress." in served.web.get("/status/").text
        metrics = scraped(served)
        assert "tfrepro_hung 1.0" in metrics
        assert ('tfrepro_workers{queue="verdicts"} 0.0' in metrics) == (containing == "verdicts@")
        status, faults = faults_of_doctor(served)
        assert (status, f"{name} makes no progress." in faults) == (1, True)
    finally:
        process.resume()
    eventually(lambda: served.web.get("/healthz").status_code == 200)
    assert process.is_running()


@_full
def test_they_say_so_when_redis_is_stopped(served):
    with served.paused("redis-server"):
        assert served.web.get("/healthz").json() == {"database": True, "redis": False, "workers": False}
        assert "Redis does not answer" in served.web.get("/status/").text
        assert "tfrepro_redis_up 0.0" in scraped(served)
        status, faults = faults_of_doctor(served)
        assert (status, "Redis of `tfrepro serve` does not answer" in faults) == (1, True)
    eventually(lambda: served.web.get("/healthz").status_code == 200)
