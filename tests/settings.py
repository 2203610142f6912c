"""The real settings, with a throwaway data folder, and no source but conda-forge."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import dj_database_url

_home = tempfile.mkdtemp(prefix="tfrepro-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("TFREPRO_") and not name.startswith("TFREPRO_CACHE")]:
    del os.environ[_name]
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(_name, None)
os.environ.update(TFREPRO_HOME=_home, TFREPRO_SOURCES="conda-forge", TFREPRO_GITHUB_API="http://127.0.0.1:9")
os.environ["XDG_STATE_HOME"] = f"{_home}/state"  # where `backup` copies its key
os.environ["TFREPRO_PROFILES"] = str(Path(__file__).parent / "go_provider" / "profiles")
os.environ["TFREPRO_RUN_CACHE"] = "off"  # or a test would be answered by an earlier one's runs
os.environ["TFREPRO_CLOSING_RUNS"] = "off"  # the tests of closing switch them on, and the others count their runs

from tfrepro.settings import *  # noqa: E402, F403

ON_POSTGRESQL = {"sqlite": False, "postgresql": True}[os.environ.get("TEST_DATABASE", "sqlite")]
if ON_POSTGRESQL:  # conftest.py starts it, and fills in its port
    DATABASES = {"default": dj_database_url.parse("postgres://tfrepro@127.0.0.1:9/tfrepro")}
else:
    # In memory, a write fails at once while a served page reads that table. In a file, it waits.
    DATABASES["default"]["TEST"] = {"NAME": f"{_home}/tests.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
