"""The inbox's filter box: words, "phrases", #numbers and key:value terms, any of which a - in front turns round."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import get_args

from django.contrib.auth.models import User
from django.db.models import BigIntegerField, F, Q, QuerySet
from django.db.models.expressions import RawSQL
from django.db.models.functions import Coalesce

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.result import SETTLED, Verdict
from reproductions.engine.model.text import clean
from reproductions.models import Run
from triage.issues import duplicate_search
from triage.models import Issue, Reply, Tag
from triage.models.issues import SOUGHT_ID
from triage.reading.kinds import ThreadKind
from triage.security.access import Access

LONGEST, MOST_TERMS = 500, 20
_TERM = re.compile(r'(?P<turned>-(?=\S))?(?:(?P<key>[a-z]+):(?=[^\s/]))?(?:"(?P<quoted>[^"]*)"?|(?P<bare>\S+))')
CHOICES: dict[str, list[str]] = {
    "verdict": [*Verdict, "unsettled", "none"],
    "run": list(Run.State.values),
    "decision": [*Issue.Decision.values, "none"],
    "state": [Issue.State.OPEN.value, Issue.State.CLOSED.value],
    "reply": list(Reply.State.values),
    "symptom": list(SymptomKind),
    "kind": list(get_args(ThreadKind)),
}
_TAGS = ("resource", "label", "symptom", "version")
_WITH_A_TAG = 'SELECT issue_id FROM triage_tag WHERE "key" = %s AND "value" = %s'


def _tagged(key: str) -> Callable[[str, User], Q]:
    def condition(value: str, _: User) -> Q:
        match = Q(value__startswith=value[:-1]) if value.endswith("*") else Q(value=value)
        return Q(walked_id__in=Tag.objects.filter(match, key=key).values("issue"))

    return condition


def _with_run(**lookup: object) -> Q:
    return Q(walked_run__in=Run.objects.filter(**lookup).values("pk"))


def _with_verdict(value: str, user: User) -> Q:
    if value == "unsettled":
        unsettled = [it for it in Verdict if it not in (*SETTLED, Verdict.NOT_APPLICABLE)]
        is_an_open_bug = Q(state=Issue.State.OPEN) & _tagged("kind")("bug", user)
        return is_an_open_bug & _with_run(verdict__in=unsettled)
    return Q(run=None) | _with_run(verdict="") if value == "none" else _with_run(verdict=value)


def _in_run_state(value: str, _: User) -> Q:
    """Matches the state of the verdict's run, or of a later run that gave no verdict."""
    stopped = Issue.objects.filter(stopped_run__state=value).values("pk")
    return _with_run(state=value) | Q(walked_id__in=stopped)


def _with_reply(value: str, _: User) -> Q:
    if value == Reply.State.NONE:
        return ~Q(walked_id__in=Reply.objects.exclude(state=value).values("issue"))
    return Q(walked_id__in=Reply.objects.filter(state=value).values("issue"))


def _of_kind(value: str, user: User) -> Q:
    """Matches the kind. A pull request is known to be one before it is read and tagged."""
    return _tagged("kind")(value, user) | (Q(tab=Issue.Tab.PULL_REQUESTS) if value == "pull_request" else Q())


def _in_repository(value: str, user: User) -> Q:
    """Matches a repository by its name, or else by the last words of its name."""
    if value == "none":
        return Q(repository=None)
    visible, name = Access(user).repositories(), re.escape(value)
    named = visible.filter(full_name__iregex=rf"(^|/|/terraform-provider-){name}$")
    return Q(repository__in=named if named.exists() else visible.filter(full_name__iregex=rf"/.*-{name}$"))


def _assigned(value: str, user: User) -> Q:
    by_name = Q(assignee__username__iexact=value.removeprefix("@"))
    return {"me": Q(assignee=user), "none": Q(assignee=None)}.get(value, by_name)


_KEYS: dict[str, Callable[[str, User], Q]] = {
    "verdict": _with_verdict,
    "run": _in_run_state,
    "decision": lambda value, _: Q(decision="" if value == "none" else value),
    "state": lambda value, _: Q(state=value),
    **{key: _tagged(key) for key in _TAGS},
    "kind": _of_kind,
    "reply": _with_reply,
    "repo": _in_repository,
    "author": lambda value, _: Q(author__iexact=value.removeprefix("@")),
    "assignee": _assigned,
}
KEYS = list(_KEYS)
_KEY_OR_QUOTE = re.compile(rf'(?i)"[^"]*"|(?<!\S)(-?(?:{"|".join(KEYS)}):) *')


def filtered(issues: QuerySet[Issue], query: str, user: User) -> QuerySet[Issue]:
    """The issues that match the query. Raises BadInput with what to write instead."""
    tidied = _KEY_OR_QUOTE.sub(lambda it: it[1].lower() if it[1] else it[0], clean(query))
    terms = list(_TERM.finditer(tidied))
    if len(query) > LONGEST or len(terms) > MOST_TERMS:
        raise BadInput(f"A filter can have {LONGEST} characters and {MOST_TERMS} terms.")
    # With these expressions, SQLite walks the inbox's index and tests each id, which is fast even if most match.
    issues = issues.alias(walked_id=F("pk") + 0, walked_run=Coalesce("run", 0, output_field=BigIntegerField()))
    phrases, lists = list[str](), list[RawSQL]()
    for term in terms:
        value = term["bare"] if term["quoted"] is None else term["quoted"]
        if key := term["key"]:
            value = _checked(key, value.lower())
            if _is_one_tag(key, value) and not term["turned"]:
                lists.append(RawSQL(_WITH_A_TAG, [key, value]))
                continue
            condition = _KEYS[key](value, user)
        elif number := re.fullmatch(r"#(\d{1,9})", value, re.ASCII):
            condition = Q(number=number[1])
        elif not re.search(r"[^\W_]", value):
            continue
        elif term["turned"]:
            condition = Q(walked_id__in=duplicate_search.with_words([value]))
        else:
            phrases.append(value)
            continue
        issues = issues.exclude(condition) if term["turned"] else issues.filter(condition)
    return _in_all(issues, [*lists, duplicate_search.with_words(phrases)] if phrases else lists)


def _in_all(issues: QuerySet[Issue], lists: list[RawSQL]) -> QuerySet[Issue]:
    """The issues in every list. The lists are stored in order, so merging them is cheaper than testing each issue."""
    if len(lists) < 2:
        return issues.filter(Q(walked_id__in=lists[0])) if lists else issues
    merged = RawSQL(" INTERSECT ".join(it.sql for it in lists) + " ORDER BY 1", [p for it in lists for p in it.params])
    return issues.alias(sought_id=SOUGHT_ID).filter(sought_id__in=merged)


def is_merged(issues: QuerySet[Issue]) -> bool:
    """Whether finding the first few of them takes as long as finding them all."""
    return "sought_id" in issues.query.annotations


def _is_one_tag(key: str, value: str) -> bool:
    return (key in _TAGS and not value.endswith("*")) or (key == "kind" and value != "pull_request")


def _checked(key: str, value: str) -> str:
    if key not in _KEYS:
        raise BadInput(
            f"There is no filter “{key}:”.{_guess(key, KEYS, ':')} To search for the text itself, put it in quotes."
        )
    if key in CHOICES and (value := re.sub("[ -]", "_", value)) not in CHOICES[key]:
        raise BadInput(f"{key}: cannot be “{value}”.{_guess(value, CHOICES[key])} It takes {', '.join(CHOICES[key])}.")
    return value.removeprefix("v") if key == "version" else value


def _guess(word: str, known: Iterable[str], suffix: str = "") -> str:
    return "".join(f" Did you mean {it}{suffix}?" for it in get_close_matches(word, list(known), 1))
