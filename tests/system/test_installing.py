"""As a new user would: outside the checkout, not as root, with nothing in the cache."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from reproductions.engine.host.programs import ask_conda
from tests.reports import LOCAL_REPOSITORY, issue_event
from tests.system.install import Install

pytestmark = [pytest.mark.real, pytest.mark.full]

ROOT = Path(__file__).parents[2]
NOBODY = 65534
AS_A_USER = f"""#!{sys.executable}
import os, sys
if os.geteuid() == 0:
    os.setgroups([]); os.setgid({NOBODY}); os.setuid({NOBODY})
os.execv(PROGRAM, [PROGRAM, *sys.argv[1:]])
"""


@pytest.fixture
def folder():
    """Not pytest's, which only its owner can enter."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def as_a_user(program, folder):
    (script := folder / f"run-{program.name}").write_text(AS_A_USER.replace("PROGRAM", repr(str(program))))
    script.chmod(0o755)
    return script


def wheel(folder):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Of what is committed."""
    subprocess.run(["git", "clone", "--quiet", "--no-hardlinks", ROOT, folder / "repository"], check=True)
    return f"git+file://{folder}/repository"


@pytest.mark.parametrize(("source", "python"), [(wheel, "3.11"), (git_url, "3.13")])
def test_an_install_takes_a_webhook_to_its_verdict(folder, source, python):
    ask_conda("install", f"python {python}.*", str(folder / "python"), timeout=600)
    (folder / "pins").write_text("\n".join(re.findall(r"(?m)^[\w.-]+==\S+", (ROOT / "requirements.lock").read_text())))
    package, own = source(folder), {"HOME": str(folder), "TFREPRO_CACHE": str(folder / "cache")}
    if os.geteuid() == 0:
        # The interpreter's files are links into the cache, and stay root's.
        for path in [folder, *folder.glob("repository"), *folder.glob("repository/**/*")]:
            os.chown(path, NOBODY, NOBODY)
    for program, *arguments in [
        (folder / "python/bin/python3", "-m", "venv", "venv"),
        (folder / "venv/bin/pip", "install", "--quiet", "--no-compile", "--constraint", "pins", package),
    ]:
        subprocess.run([as_a_user(program, folder), *arguments], cwd=folder, env=os.environ | own, check=True)
    with Install(folder, as_a_user(folder / "venv/bin/tfrepro", folder), PYTHONPATH="", **own).serving() as install:
        install.deliver(issue_event(number=1))
        assert install.result(1)["verdict"] == "reproduced"
        assert 0 not in {it.uids().effective for it in install.processes("gunicorn")}
        install.web.get(install.link)
        page = install.web.get(f"/r/{LOCAL_REPOSITORY}/issues/1/").text
        assert "Reproduced by validate on local 2.2.2." in page
        assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', page + install.web.get("/admin/").text)
        assert {install.web.get(asset).status_code for asset in assets} == {200}
        assert "A file with no content" in install.web.get("/try/").text
