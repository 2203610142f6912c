"""Every place where an issue's text is stored, and erasing from them all."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Model, QuerySet

from reproductions import erased_runs, runs
from reproductions.models import Attempt, Run
from triage.erasing import indexes
from triage.erasing.eraser import Eraser, texts_in
from triage.mirroring import writes
from triage.models import (
    Activity,
    Attachment,
    Closable,
    Command,
    Comment,
    Consultation,
    Correction,
    Delivery,
    Document,
    Edit,
    Issue,
    Log,
    ModelCall,
    Remark,
    SearchEntry,
    Snippet,
    Suggestion,
    Tag,
    Traffic,
    Write,
)
from triage.replying import replies


@dataclass(frozen=True)
class Place:
    model: type[Model]
    fields: tuple[str, ...]
    to_issue: str = "issue"

    def rows_of(self, issue: Issue) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.to_issue: issue.pk})


RUNS = Place(Run, ("claim", "options", "result", "finding", "fault"), "issues")
ATTEMPTS = Place(Attempt, ("scenario", "observation", "summary"), "run__issues")
DELIVERIES = Place(Delivery, ("payload", "fault"))
TIMELINE = Place(Activity, ("text", "note"))
WRITES = Place(Write, ("text",))
PLACES = [
    Place(Issue, ("title", "body", "facts", "assessment", "reading_fault"), "pk"),
    Place(Comment, ("body",)),
    Place(Command, ("text",), "comment__issue"),
    Place(Attachment, ("url", "configuration", "log", "fault", "log_fault")),
    Place(Snippet, ("text", "details")),
    Place(Correction, ("value",)),
    Place(Edit, ("options",)),
    Place(Log, ("name", "ends")),
    Place(Traffic, ("source", "fault", "why")),
    Place(Suggestion, ("reason", "advice")),
    Place(Suggestion, ("reason", "advice"), "other"),
    Place(SearchEntry, ("title", "text", "likeness")),
    Place(Document, ("text",)),
    Place(Consultation, ("note",)),
    Place(ModelCall, ("fault",), "consultation__issue"),
    Place(Closable, ("found", "comment")),
    Place(Run, ("claim", "finding"), "closable__issue"),
    Place(Tag, ("value",)),
    TIMELINE,
    WRITES,
    DELIVERIES,
    RUNS,
    ATTEMPTS,
]


def texts(issue: Issue, places: list[Place]) -> Iterator[str]:
    for place in places:
        for row in place.rows_of(issue).values(*place.fields).iterator(1):
            if place == DELIVERIES:
                row["payload"] = json.loads(row["payload"])
            yield from texts_in(list(row.values()))


def holds(issue: Issue, eraser: Eraser, places: list[Place]) -> bool:
    return any(next(_changes(place, place.rows_of(issue), eraser), None) for place in places)


@transaction.atomic
def erase(issue: Issue, eraser: Eraser, in_prose: Eraser) -> None:
    """Erases from every place, the stored runs and our comments. `in_prose` is used on maintainers' sentences."""
    prose = (TIMELINE, WRITES)
    changed = {it: erase_from(it, it.rows_of(issue), in_prose if it in prose else eraser) for it in PLACES}
    writes.correct(issue, changed[WRITES])
    affected = Run.objects.filter(pk__in=changed[RUNS]) | Run.objects.filter(attempts__in=changed[ATTEMPTS])
    erased_runs.record(affected.distinct().only("created_at", "started_at", "ended_at"))
    runs.restart(affected)
    for it in [issue, *Issue.objects.filter(fix_checks__build__runs__issues=issue).distinct()]:
        replies.rewrite(it, _in_a_reply(it, eraser, in_prose))
    if any(changed.values()):
        indexes.ask_to_compact()


def _in_a_reply(issue: Issue, eraser: Eraser, in_prose: Eraser) -> Callable[[str], str]:
    """A finding that someone reworded still quotes what the finding did."""
    remarks = Remark.objects.filter(reply__issue=issue).exclude(text="").values_list("text", "replaces")
    own = sorted((text for text, finding in remarks if eraser.text(finding) == finding), key=len, reverse=True)
    if not own:
        return eraser.text
    apart = re.compile(rf"(?<!\S)({'|'.join(map(re.escape, own))})(?!\S)")
    return lambda text: "".join((in_prose if at % 2 else eraser).text(it) for at, it in enumerate(apart.split(text)))


def erase_from(place: Place, rows: QuerySet[Any], eraser: Eraser) -> list[int]:
    """The ids of the rows that changed."""
    changed = []
    for pk, fields in _changes(place, rows, eraser):
        place.model._default_manager.filter(pk=pk).update(**fields)
        changed.append(pk)
    return changed


def _changes(place: Place, rows: QuerySet[Any], eraser: Eraser) -> Iterator[tuple[int, dict[str, Any]]]:
    for pk in list(rows.values_list("pk", flat=True)):  # one at a time, since an attempt can be megabytes
        row = place.model._default_manager.filter(pk=pk).values(*place.fields).get()
        erased = {name: _erased(place, name, value, eraser) for name, value in row.items()}
        if fields := {name: value for name, value in erased.items() if value != row[name]}:
            yield pk, fields


def _erased(place: Place, name: str, value: Any, eraser: Eraser) -> Any:
    if (place, name) == (DELIVERIES, "payload"):  # JSON, kept as text
        erased = eraser.document(document := json.loads(value))
        return value if erased == document else json.dumps(erased)
    longest = getattr(place.model._meta.get_field(name), "max_length", None)
    return eraser.text(value)[:longest] if isinstance(value, str) else eraser.document(value)
