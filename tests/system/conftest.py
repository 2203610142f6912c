import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.system import chromium
from tests.system.install import Install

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
