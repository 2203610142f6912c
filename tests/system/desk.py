"""A maintainer at Chromium, on a server in this process whose answers can be held back.

The page's clock stands still unless the test moves it, so keys are as fast as the test says on any machine.
"""

import threading

from django.contrib.auth.models import User
from playwright.sync_api import expect

from triage import repositories
from triage.deciding import decisions
from triage.models import Activity, Issue

PHONE = {"width": 375, "height": 667}
CLOCK = """
performance.now = () => Number(sessionStorage.clock ?? 1);
Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
"""
# By what is drawn, and not by what the page's scripts believe.
MARKED = """() => [...document.querySelectorAll("#rows li")]
.filter((it) => getComputedStyle(it).boxShadow !== "none").map((row) => {
  const link = row.querySelector("a"), { left, top } = link.getBoundingClientRect();
  const isSeen = document.elementFromPoint(left + 5, top + 12) === link;
  return { number: Number(link.textContent.split(" ")[1]), isSeen, standing: row.querySelector(".chip")?.textContent };
})"""
IS_UNCOVERED = """(it) => {
  const { left, right, top, bottom } = it.getBoundingClientRect(), x = (left + right) / 2;
  const isOnTop = (y) => it.contains(document.elementFromPoint(x, y));
  return left >= 0 && right <= innerWidth && isOnTop(top + 3) && isOnTop(bottom - 3);
}"""


class Server:
    def __init__(self):
        self.is_slow, self.faults = False, 0
        self._turns = threading.Semaphore(0)

    def take(self, environ, **_):
        if environ["REQUEST_METHOD"] != "POST":
            return
        while self.is_slow and not self._turns.acquire(timeout=0.01):
            pass
        if self.faults:
            self.faults -= 1
            raise OSError("The test asked for this.")

    def answer_one(self):
        self._turns.release()


class Desk:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.repository = repositories.register("acme/terraform-provider-local")

    def open(self, count, path="/"):
        """Wishes 1 to `count`, listed in that order."""
        for number in range(count, 0, -1):
            Issue.objects.create(repository=self.repository, number=number, title=f"Wish {number}", needs_reading=False)
        self.page.goto(path)

    def type(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def go(self, keys):
        with self.page.expect_navigation():
            self.type(keys)

    def wait(self, milliseconds=2000):
        self.page.evaluate("(by) => (sessionStorage.clock = performance.now() + by)", milliseconds)

    def settle(self):
        self.server.is_slow = False
        expect(self.page.locator("#notices")).not_to_contain_text("…")

    def marked(self):
        return self.page.evaluate(MARKED)

    def sees_marked(self):
        return [it["number"] for it in self.marked() if it["isSeen"]]

    def sees(self, locator):
        expect(locator).to_be_visible()
        return locator.evaluate(IS_UNCOVERED)

    def is_told(self, words):
        return self.sees(self.page.locator("#notices > *", has_text=words))

    def colleague_accepts(self, number):
        colleague, _ = User.objects.get_or_create(username="colleague")
        decisions.decide(Issue.objects.filter(number=number), decisions.ACCEPT, colleague)

    def decided(self):
        return dict(Issue.objects.exclude(decision="").values_list("number", "decision"))

    def did(self):
        return list(Activity.objects.filter(author__username="admin").exclude(batch=None).select_related("issue"))
