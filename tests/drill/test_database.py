import threading

import pytest

from tests import postgres
from tests.drill.drill import running

pytestmark = [pytest.mark.real, pytest.mark.full]


@pytest.fixture(scope="module")
def database():
    with postgres.running() as server:
        yield server


@pytest.fixture(scope="module")
def drill(tmp_path_factory, mirror, database):
    with running(tmp_path_factory.mktemp("d"), mirror, DATABASE_URL=database.create("drill")) as it:
        yield it


def test_postgresql_crashes_in_mid_run_for_longer_than_a_lease(drill, database):
    number, terraform = drill.report_in_mid_run()
    with drill.pinged():
        database.stop()
    terraform.resume()
    drill.report()
    assert (len(drill.refused), drill.health()) == (1, 503)
    drill.outlast_the_lease()
    database.start()
    drill.check()
    assert drill.tries(number) == 1


def test_postgresql_crashes_between_posting_and_recording(drill, database):
    def restart():
        database.stop()
        database.start()
        restarted.set()

    restarted = threading.Event()
    drill.hub.trouble("POST .*/comments", 0, after_doing_it=True, then=restart)
    number = drill.report()
    assert restarted.wait(180)
    drill.check()
    assert len(drill.hub.asked(f"POST .*/{number}/comments")) == 1
