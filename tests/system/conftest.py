import os

import pytest
from django.conf import settings
from django.core.signals import request_started
from playwright.sync_api import expect, sync_playwright

from tests.system import chromium
from tests.system.desk import CLOCK, Desk, Server
from tests.system.install import Install
from triage.security import accounts

expect.set_options(timeout=30_000)  # its own 5 s is too little beside other workers


@pytest.fixture(scope="module")
def browser():
    if not (path := chromium.find()):
        assert not os.environ.get("CI"), chromium.WARNING
        pytest.skip(chromium.WARNING)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as browser:
        yield browser


@pytest.fixture
def served(tmp_path, new_database):
    with Install(tmp_path, **new_database()).serving() as install:
        yield install


@pytest.fixture
def open_page(browser, served):
    """The console must stay silent, since that is where the content security policy complains."""
    complaints, contexts = [], []

    def signed_in(**options):
        contexts.append(browser.new_context(base_url=str(served.web.base_url), **options))
        page = contexts[-1].new_page()
        page.on("console", lambda it: "status of 4" in it.text or complaints.append(it.text))
        page.on("pageerror", lambda error: complaints.append(error.message))
        page.goto(served.ask("login-link")["path"])
        return page

    yield signed_in
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture(scope="module")
def queries_beside_playwright():
    """Django takes Playwright's loop for one that a query would block."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield


@pytest.fixture
def desk(queries_beside_playwright, live_server, transactional_db, browser, client):
    client.force_login(accounts.user_named(None))
    name, server, errors = settings.SESSION_COOKIE_NAME, Server(), []
    request_started.connect(server.take)
    with browser.new_context(base_url=live_server.url, viewport={"width": 1280, "height": 720}) as context:
        context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": live_server.url}])
        context.add_init_script(CLOCK)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        yield Desk(page, server)
        server.is_slow = False
    request_started.disconnect(server.take)
    assert errors == []
