import re

import pytest

from reproductions.engine.host.files import locked
from tests.reports import LOCAL_REPOSITORY, issue_event
from tests.system.install import Install

pytestmark = pytest.mark.real


@pytest.fixture(scope="module")
def served(tmp_path_factory, new_database):
    (deep := tmp_path_factory.mktemp("s") / (" too long for a socket" * 6)).mkdir()
    with Install(deep, **new_database()).serving() as install:
        yield install


def takes_a_webhook_to_its_verdict(install):
    assert install.web.get("/healthz").status_code == 200
    install.deliver(issue_event(number=1))
    result = install.result(1)
    assert (result["verdict"], result["method"], result["provider_version"]) == ("reproduced", "validate", "2.2.2")
    assert "must be specified" in result["evidence"]
    install.web.get(install.link)
    page = install.web.get(f"/r/{LOCAL_REPOSITORY}/issues/1/").text
    assert "Reproduced by validate on local 2.2.2." in page
    assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', page + install.web.get("/admin/").text)
    assert {install.web.get(asset).status_code for asset in assets} == {200}


def test_a_signed_webhook_ends_in_a_verdict(served):
    takes_a_webhook_to_its_verdict(served)


def test_a_second_serve_says_what_is_in_its_way(served, tmp_path):
    status, _, message = served.run("serve", "--port", "0")
    assert status == 2
    assert "already serving" in message
    status, _, message = Install(tmp_path).run("serve", "--port", str(served.web.base_url.port))
    assert status == 2
    assert "Cannot listen" in message


def test_more_workers_can_join(served):
    with served.started("worker"):
        checks = {check["name"]: check for check in served.ask("doctor")["checks"]}
    assert {check["status"] for check in checks.values()} == {"ok"}
    assert int(re.search(r"(\d+) workers", checks["redis"]["detail"])[1]) >= 4


@pytest.mark.parametrize("variable", ["TFREPRO_WARM", "TFREPRO_RUN_CACHE", "TFREPRO_CREDENTIALS_KEY"])
def test_a_bad_setting_is_refused_before_anything_starts(tmp_path, variable):
    status, _, message = Install(tmp_path, **{variable: "maybe"}).run("serve", "--port", "0")
    assert status == 2
    assert f"{variable} must" in message


@pytest.mark.full
def test_serve_warns_of_a_key_that_opens_no_webhook_secret(tmp_path, capfd):
    Install(tmp_path).ask("repository", "add", LOCAL_REPOSITORY)
    with Install(tmp_path, TFREPRO_CREDENTIALS_KEY="k" * 32).started("serve", "--port", "0"):
        assert "does not open all stored credentials" in capfd.readouterr().err


@pytest.mark.full
def test_a_command_does_not_migrate_under_an_older_serve(tmp_path):
    install, newest = Install(tmp_path), "SELECT name FROM django_migrations WHERE name = '0015_assessing_tries'"
    install.ask("token", "create")
    install.manage("migrate", "triage", "0014", "--verbosity=0")
    with locked(install.home / "serve.lock"):
        status, _, message = install.run("token", "create")
    assert status == 1
    assert "An older tfrepro is serving" in message
    assert install.rows(newest) == []
    install.ask("token", "create")
    assert install.rows(newest)
