"""How soon to look at an issue: a sum of points, each with its reason."""

from collections.abc import Collection

from reproductions.engine.model.claim import SymptomKind
from triage.reading.facts import Facts
from triage.reading.labels import When


def conditions(facts: Facts, has_questions: bool, came_back: bool, reproduced: bool) -> set[When]:
    holds = {
        When.CRASH: facts.symptom == SymptomKind.CRASH,
        When.REGRESSION: facts.kind == "bug" and (came_back or facts.last_working is not None),
        When.WAITING: has_questions,
        When.REPRODUCED: reproduced,
    }
    return {when for when in When if holds.get(when, when == facts.kind)}


def points(facts: Facts, holds: Collection[When], duplicates: int, likely: bool = False) -> dict[str, int]:
    """Returns the points for each reason. What people add is capped, so that no crowd outranks a crash."""

    def count(number: int, noun: str) -> str:
        return f"{number} {noun}{'' if number == 1 else 's'}"

    scores = {
        "Crash": 40 * (When.CRASH in holds),
        "Forced replacement": 30 * (facts.symptom == SymptomKind.FORCED_REPLACEMENT),
        "Regression": 30 * (When.REGRESSION in holds),
        "Reproduced": 20 * (When.REPRODUCED in holds),
        "Likely": 10 * likely,
        count(facts.votes, "vote"): min(facts.votes, 25),
        count(len(facts.confirmations), "confirmation"): min(3 * len(facts.confirmations), 15),
        count(duplicates, "duplicate"): min(5 * duplicates, 15),
    }
    return {reason: score for reason, score in scores.items() if score}
