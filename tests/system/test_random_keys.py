"""Random keys, answers, faults and colleagues. Whatever is decided was seen to be marked when its key was pressed."""

import random
from itertools import groupby

import pytest

from tests.system.desk import PHONE

DECISIONS = {"1": "accepted", "3": "declined", "4": "asked"}
KEYS = [*"jjjjjkkxu113342ha", "Escape", "Escape"]
STEPS = 150


def is_busy(desk):
    return "…" in desk.page.locator("#notices").inner_text()


def meaning(desk, key):
    """What the key would decide, to someone who looks at the page. Enter in a menu presses what has the focus."""
    if key == "Enter":
        return "duplicate" if desk.page.get_by_label("Duplicate of").is_visible() else "other"
    return None if desk.page.locator("details[open]").count() else DECISIONS.get(key)


@pytest.mark.parametrize("seed", [0, *(pytest.param(it, marks=pytest.mark.full) for it in range(1, 12))])
def test_only_what_was_seen_to_be_marked_is_decided(desk, seed):
    dice, meant = random.Random(seed), []
    if seed % 2:
        desk.page.set_viewport_size(PHONE)
    desk.open(60, dice.choice(["/", "/", "/?tab=all"]))
    desk.server.is_slow = True
    for _ in range(STEPS):
        desk.wait(dice.choice([0, 150, 150, 600, 1500]))
        luck = dice.random()
        if luck < 0.25 and is_busy(desk):
            desk.server.faults += dice.random() < 0.1
            with desk.page.expect_response(lambda it: it.request.method == "POST") as answer:
                desk.server.answer_one()
            answer.value.finished()
            desk.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        elif luck > 0.96:
            desk.page.evaluate("(by) => scrollBy(0, by)", dice.randint(-700, 700))
        elif luck > 0.92 and desk.marked():
            if (number := min(desk.marked()[0]["number"] + dice.randint(0, 2), 60)) not in desk.decided():
                desk.colleague_accepts(number)
        else:
            in_a_menu = desk.page.locator("details[open] > div :focus").count()
            key = "Enter" if in_a_menu and dice.random() < 0.4 else dice.choice(KEYS)
            marked, decision = desk.marked(), meaning(desk, key)
            # A menu may cover its rows, and so it names them.
            if decision and (in_a_menu or all(it["isSeen"] for it in marked)):
                meant.append((decision, {it["number"]: it["standing"] for it in marked}))
            desk.type(key)
    desk.settle()

    assert len(desk.did()) > 3
    remaining = iter(meant)
    for _, batch in groupby(desk.did(), lambda it: it.batch):
        batch = list(batch)
        assert any(all(explains(*key, done) for done in batch) for key in remaining), (batch, batch[0].issue)


def explains(decision, standings, done):
    """Whether a key meant that, and its row showed any decision of the colleague's that it overruled."""
    if decision != what(done.text) or done.issue.number not in standings:
        return False
    before = done.issue.activities.filter(pk__lt=done.pk).last()
    return not (before and before.author.username == "colleague") or standings[done.issue.number] == "Accepted"


def what(text):
    words = {"accepted": "accepted", "declined": "declined", "waiting": "asked", "duplicate": "duplicate"}
    return next((it for word, it in words.items() if word in text), "other")
