"""The notifier in a served install."""

import pytest

from tests import receivers
from tests.system.install import Install, eventually

pytestmark = [pytest.mark.real, pytest.mark.full]


def test_a_killed_service_says_so_and_later_that_it_runs_again(tmp_path, capfd):
    with receivers.webhook() as hook:
        install = Install(tmp_path, TFREPRO_NOTIFY=hook.url, TFREPRO_HANG_SECONDS="20", TFREPRO_LOG="json")
        with install.serving(has_a_repository=False):
            eventually((install.home / "notices.json").exists)
            [notifier] = install.processes("notifier")
            assert not [it for it in install.processes() if "TFREPRO_NOTIFY" in it.environ()]
            install.process.kill()
            eventually(lambda: hook.taken)
            eventually(lambda: not notifier.is_running() or notifier.status() == "zombie")
        with install.serving(has_a_repository=False):
            eventually(lambda: hook.taken[1:])
    assert hook.titles() == ["tfrepro has stopped", "tfrepro is running again", "tfrepro has stopped"]
    assert receivers.SECRET not in capfd.readouterr().err
