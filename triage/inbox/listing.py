"""The issues that an inbox address stands for."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any

from django.db.models import Count, OrderBy, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest, QueryDict
from django.urls import reverse

from reproductions.engine.model.errors import BadInput
from triage.inbox import filters
from triage.models import Issue
from triage.security.access import Access

PAGE_SIZE = 50
ALL = "all"
_OPENED = Coalesce("filed_at", "received_at")
ORDERS: dict[str, tuple[str | OrderBy, ...]] = {
    "priority": ("-priority", "-pk"),
    "newest": (_OPENED.desc(), "-pk"),
    "oldest": (_OPENED.asc(), "pk"),
}


@dataclass
class Listing:
    """One page of the inbox. What is wrong with its address is put right, and listed in `complaints`."""

    may: Access
    parameters: QueryDict

    def __post_init__(self) -> None:
        self.complaints: list[str] = []
        self.query = self.parameters.get("q", "").strip()
        self.tab = self._chosen("tab", [*Issue.Tab.values, ALL])
        self.order = self._chosen("sort", list(ORDERS))
        try:
            self.matching, self.is_valid = filters.filtered(self.may.issues(), self.query, self.may.user), True
        except BadInput as error:
            self.matching, self.is_valid = Issue.objects.none(), False
            self.complaints.append(str(error))

    @classmethod
    def behind(cls, request: HttpRequest) -> "Listing":
        """The list that this browser tab came from: its form or its referrer says which, or else it is the last one."""
        inbox = re.fullmatch(r"https?://[^/]+/(?:\?(.*))?", request.headers.get("Referer", ""))
        came_from = (inbox[1] or "") if inbox else request.session.get("inbox", "")
        return cls(Access.of(request), QueryDict(request.POST.get("list", came_from)[:4000]))

    def remember(self, request: HttpRequest) -> None:
        if self.is_valid and request.session.get("inbox", "") != self.parameters.urlencode():
            request.session["inbox"] = self.parameters.urlencode()

    def _chosen(self, name: str, choices: list[str]) -> str:
        value = self.parameters.get(name) or choices[0]
        if value not in choices:
            self.complaints.append(f"There is no {name} “{value[:40]}”. The choices are {', '.join(choices)}.")
        return value if value in choices else choices[0]

    @property
    def address(self) -> str:
        return f"{reverse('inbox')}?{self.parameters.urlencode()}".rstrip("?")

    @property
    def keeps_decided_rows(self) -> bool:
        return self.tab in (ALL, Issue.Tab.DONE, Issue.Tab.PULL_REQUESTS)

    @cached_property
    def _all_at_once(self) -> list[tuple[int, str]] | None:
        """Each id with its tab, where asking for the counts and then for the page would do the work twice."""
        if not filters.is_merged(self.matching):
            return None
        return list(self.matching.order_by(*ORDERS[self.order]).values_list("pk", "tab"))

    def count_of(self, rows_among: Callable[[QuerySet[Issue]], QuerySet[Any]]) -> int:
        """Counts rows that have their issue's id, without merging a broad filter a second time."""
        if self._all_at_once is None:
            return rows_among(self.matching).count()
        ids = {pk for pk, _ in self._all_at_once}
        return len(ids.intersection(rows_among(Issue.objects.all()).values_list("pk", flat=True)))

    @cached_property
    def counts(self) -> dict[str, int]:
        if self._all_at_once is None:
            counts = dict(self.matching.order_by().values_list("tab").annotate(Count("pk")))
        else:
            counts = dict(Counter(tab for _, tab in self._all_at_once))
        return counts | {ALL: sum(counts.values())}

    @property
    def tabs(self) -> list[tuple[str, str, int]]:
        named = [(str(value), str(label)) for value, label in [*Issue.Tab.choices, (ALL, "All")]]
        shown = (it for it in named if it[0] != Issue.Tab.PULL_REQUESTS or it[0] in (self.tab, *self.counts))
        return [(value, label, self.counts.get(value, 0)) for value, label in shown]

    @property
    def issues(self) -> QuerySet[Issue]:
        return (self.matching if self.tab == ALL else self.matching.filter(tab=self.tab)).order_by(*ORDERS[self.order])

    @cached_property
    def pages(self) -> int:
        return max(1, ceil(self.counts.get(self.tab, 0) / PAGE_SIZE))

    @cached_property
    def page(self) -> int:
        text = self.parameters.get("page") or "1"
        asked = int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else 0
        page = min(max(asked, 1), self.pages)
        if asked not in (page, page + 1) and self.is_valid:  # one more is a last page that was just emptied
            self.complaints.append(f"There is no page “{text[:20]}”, so this is page {page}.")
        return page

    def ids(self, size: int = PAGE_SIZE) -> list[int]:
        start = (self.page - 1) * PAGE_SIZE
        if self._all_at_once is not None:
            return [pk for pk, tab in self._all_at_once if self.tab in (tab, ALL)][start : start + size]
        return list(self.issues.values_list("pk", flat=True)[start : start + size])

    def rows(self, ids: list[int]) -> list[Issue]:
        """The issues with these ids. The ids come from an index alone, so no issue that is not shown is read."""
        wanted = self.may.issues().select_related("repository", "run", "assignee")
        found = wanted.defer("body", "run__claim", "run__result", "run__options", "run__finding").in_bulk(ids)
        return [found[pk] for pk in ids if pk in found]

    def after(self, issue: Issue) -> Issue | None:
        """The next to look at, which is the first again at the end."""
        ids = self.ids(2 * PAGE_SIZE)
        later = ids[ids.index(issue.pk) + 1 :] if issue.pk in ids else []
        following = next((pk for pk in later + ids if pk != issue.pk), 0)
        return self.may.issues().filter(pk=following).select_related("repository").first()
