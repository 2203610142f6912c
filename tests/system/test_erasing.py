"""What was edited out is in no file of a served install."""

from contextlib import closing

import pytest

from tests.github import standin
from tests.github.routes import TOKEN, TOKEN_OWNER
from tests.github.test_erasing import RANDOM, with_motd
from tests.system.install import Install, eventually

pytestmark = [pytest.mark.real, pytest.mark.full]


def holders(*folders):
    files = (it for folder in folders for it in folder.rglob("*") if it.is_file())
    return [it.name for it in files if RANDOM.lower().encode()[:-1] in it.read_bytes().lower()]


def test_an_edit_empties_the_files_even_if_the_database_was_being_read(tmp_path):
    with standin.running() as hub:
        install = Install(tmp_path, TFREPRO_GITHUB_API=hub.url, TFREPRO_GITHUB_TOKEN=TOKEN)

        def deliver():
            for event, payload in hub.deliveries():
                install.deliver(payload, event)
            install.settle()

        def comment():
            return "".join(it["body"] for it in hub.comments_on(1, TOKEN_OWNER))

        with install.serving("--replies", "automatic"):
            hub.open_issue(with_motd(RANDOM))
            deliver()
            eventually(lambda: RANDOM in comment())
            with closing(install.connect()) as backup:
                backup.execute("BEGIN")
                backup.execute("SELECT * FROM triage_issue").fetchall()
                hub.edit_issue(1, with_motd("hello"))
                deliver()
                eventually(lambda: "hello" in comment())
                deliver()
                eventually(lambda: not install.rows("SELECT id FROM triage_compaction WHERE NOT is_begun"))
            eventually(lambda: not install.rows("SELECT id FROM triage_compaction"))
            assert holders(install.home) == []
