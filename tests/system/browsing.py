"""What the browser tests share."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

A_RUN = 180_000
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


def press(page, *keys):
    """The last key leads to another page."""
    page.wait_for_load_state()  # keys do nothing until the script has run
    if keys[0].isdecimal():
        page.wait_for_timeout(450)  # sooner than this, a decision counts as typed ahead
    for key in keys[:-1]:
        page.keyboard.press(key)
    with page.expect_navigation():
        page.keyboard.press(keys[-1])


def heading(page, text):
    expect(page.get_by_role("heading", name=text)).to_be_visible(timeout=A_RUN)


def faults_of_access(page):
    found = []
    for scheme, width in (("light", 1280), ("dark", 320)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        violations = Axe().run(page, options=WCAG).response["violations"]
        found += [(page.url, scheme, it["id"], it["nodes"][0]["html"][:150]) for it in violations]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append((page.url, width, "scrolls sideways"))
    page.set_viewport_size({"width": 1280, "height": 800})
    return found
