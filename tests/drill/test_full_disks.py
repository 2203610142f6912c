import fcntl
import shutil
from contextlib import ExitStack, contextmanager

import pytest

from reproductions.engine.host.files import locked
from tests.drill.disks import mounted
from tests.drill.drill import running
from tests.system.install import eventually

pytestmark = [pytest.mark.real, pytest.mark.full]


@pytest.fixture(scope="module")
def drill(tmp_path_factory, mirror):
    folder = tmp_path_factory.mktemp("f")
    with (
        mounted({folder / "home": "64m", folder / "cache": "400m"}) as disks,
        running(folder, mirror, disks=disks) as it,
    ):
        yield it


@contextmanager
def in_use(drill, entries):
    """As by a run of another install, so that they cannot be evicted."""
    with ExitStack() as stack:
        for entry in drill.seen(drill.cache).glob(f"binaries/{entries}"):
            stack.enter_context(locked(entry.parent / ".locks" / f"{entry.name}.use", fcntl.LOCK_SH))
        yield


def test_the_data_folder_fills_up_in_mid_run(drill):
    number, terraform = drill.report_in_mid_run()
    with drill.disks.full(drill.home):
        eventually(lambda: not drill.ping())  # SQLite first uses up the room inside its own files
        terraform.resume()
        drill.report()
        assert (len(drill.refused), drill.health()) == (1, 503)
        drill.outlast_the_lease()
    drill.check()
    assert drill.tries(number) == 1


def test_a_full_cache_gives_up_binaries_and_fails_only_what_it_must(drill):
    drill.report()
    drill.check()
    binaries = drill.seen(drill.cache) / "binaries"
    unused = shutil.copytree(drill.mirror.terraform.parent, binaries / "unused")
    for learnt in [*binaries.glob("*/schema-*"), *binaries.glob("*/digest.json")]:
        learnt.unlink()
    with drill.disks.full(drill.cache):
        number = drill.report()
        drill.check()
        assert drill.tries(number) == 1

        with in_use(drill, "[!.]*"):
            starved = drill.report("2.2.6")
            assert "No space left on device" in drill.fault(starved)
            drill.check_nothing_is_left()
        with in_use(drill, "terraform-*"):
            drill.check()
    assert drill.tries(starved) == 2 and not unused.exists()
