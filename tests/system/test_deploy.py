"""What an operator is given: the files that start it, and how it behaves behind a proxy."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from reproductions.engine.host import programs
from tests.github import standin
from tests.processes import free_port
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, issue_event
from tests.system.install import Install, eventually

pytestmark = pytest.mark.real

ROOT = Path(__file__).parents[2]
PUBLIC_URL = "https://tfrepro.example.com"


def passes(*command, **environment):
    done = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def program(name):
    return next(programs.copies(name, name))


def test_the_workflow_passes_actionlint():
    passes(program("actionlint"), ".github/workflows/ci.yml")


def test_the_compose_file_is_valid_and_gives_workers_no_credentials():
    command = [program("docker-compose"), "config", "--format=json"]
    services = json.loads(passes(*command, POSTGRES_PASSWORD="a", TFREPRO_GITHUB_TOKEN="b"))["services"]
    assert [it for it in services if "TFREPRO_GITHUB_TOKEN" in services[it].get("environment", {})] == ["serve"]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "tfrepro.service"
    unit.write_text((ROOT / "deploy/tfrepro.service").read_text().replace("/opt/tfrepro", sys.prefix))
    assert "tfrepro.service" not in passes("systemd-analyze", "verify", unit)


def test_djangos_checks_for_deployment_pass_only_with_an_https_address():
    check = [sys.executable, "manage.py", "check", "--deploy", "--fail-level=WARNING", "--settings=tfrepro.settings"]
    assert "no issues" in passes(*check, TFREPRO_URL=PUBLIC_URL)
    with pytest.raises(AssertionError, match="SECURE_SSL_REDIRECT"):
        passes(*check)


@pytest.mark.parametrize(("variable", "scheme"), [("DATABASE_URL", "postgres"), ("REDIS_URL", "redis")])
def test_an_address_that_its_password_breaks_is_refused_without_quoting_it(tmp_path, variable, scheme):
    status, _, message = Install(tmp_path, **{variable: f"{scheme}://a:hunter2/b@127.0.0.1:9"}).run("doctor")
    assert status == 2
    assert variable in message
    assert "hunter2" not in message


@pytest.mark.full
def test_behind_a_proxy_it_keeps_to_https_and_its_log_has_ids_and_no_secret(tmp_path, capfd):
    port = free_port()
    secrets = {
        "TFREPRO_GITHUB_TOKEN": "a-token-that-github-refuses",
        "TFREPRO_METRICS_TOKEN": "a-token-for-the-scraper",
    }
    leak = "ghp_" + "a1B2c3" * 6
    with standin.running() as hub, httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as web:
        install = Install(tmp_path, TFREPRO_URL=PUBLIC_URL, TFREPRO_LOG="json", TFREPRO_GITHUB_API=hub.url, **secrets)
        install.web, install.hook = web, install.ask("repository", "add", LOCAL_REPOSITORY)
        token, link = install.ask("token", "create")["token"], install.ask("login-link")["path"]
        with install.started("serve", "--port", str(port), "--no-link") as (_, printed):
            assert (web.get("/healthz").status_code, web.get("/").headers["Location"]) == (200, f"{PUBLIC_URL}/")
            web.headers.update({"X-Forwarded-Proto": "https", "Authorization": f"Bearer {token}"})
            signed_in = web.get(link)
            assert "max-age" in signed_in.headers["Strict-Transport-Security"]
            assert all("Secure" in it for it in signed_in.headers.get_list("Set-Cookie"))
            install.deliver(issue_event(f"{LOCAL_FILE}\nMy token is {leak}", number=1))
            assert install.result(1)["verdict"] == "reproduced"
            eventually(lambda: hub.requests)
            scraped = web.get("/metrics", headers={"Authorization": f"Bearer {secrets['TFREPRO_METRICS_TOKEN']}"})
            assert 'tfrepro_verdicts{verdict="reproduced"} 1.0' in scraped.text
    log = printed + capfd.readouterr().err
    lines = [json.loads(it) for it in log.splitlines() if it.startswith("{")]
    stored, queued, ended = (
        next(it for it in lines if it["event"] == name) for name in ("Delivery stored", "Run queued", "Run ended")
    )
    assert (queued["delivery"], queued["run"], ended["verdict"]) == (stored["delivery"], ended["run"], "reproduced")
    held = [
        *secrets.values(),
        leak,
        token,
        "/login/",
        install.hook["webhook_secret"],
        signed_in.cookies["tfrepro_session"],
    ]
    assert [it for it in held if it in log] == []
