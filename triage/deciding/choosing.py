"""From a decision's name and the words that go with it to a Choice, for the pages and the API alike."""

import re

from django.contrib.auth.models import User

from reproductions.engine.model.errors import BadInput
from triage.deciding import decisions
from triage.models import Issue, Role
from triage.security.access import Access

PLAIN = {"accept": decisions.ACCEPT, "decline": decisions.DECLINE, "ask": decisions.ASK, "reopen": decisions.REOPEN}


def assignment(user: User | None, issues: list[Issue]) -> decisions.Choice:
    if not (user and all(Access(user).holds(Role.MAINTAINER, issue) for issue in issues)):
        raise BadInput("An issue can be assigned only to someone who maintains its repository.")
    return decisions.assign(user)


def refuse_if_idle(choice: decisions.Choice, issues: list[Issue]) -> None:
    """Raises BadInput for snoozing or waiting on an issue that would never come back, such as a closed one."""
    is_a_snooze = bool(choice.fields.get("snoozed_until"))
    what = "snoozed" if is_a_snooze else "left waiting on its reporter"
    for issue in issues if is_a_snooze or choice.fields.get("decision") == Issue.Decision.ASKED else []:
        if issue.state == Issue.State.CLOSED:
            raise BadInput(f"Not done: {decisions.named([issue])} is closed on GitHub, so it cannot be {what}.")
        if is_a_snooze and issue.tab == Issue.Tab.PULL_REQUESTS:
            raise BadInput(f"Not done: {decisions.named([issue])} is a pull request, so it cannot be {what}.")


def duplicate(may: Access, text: str, issues: list[Issue]) -> decisions.Choice:
    return decisions.duplicate_of(issue_named(may, text, issues), issues)


def issue_named(may: Access, text: str, issues: list[Issue]) -> Issue:
    """Finds an issue from 123 or #123 beside those issues, OWNER/NAME#123, an address or a pasted report's number."""
    text = re.sub(r"(/issues/\d+)[#?].*", r"\1", text)
    pasted = re.search(r"(?i)(?:reports/|report )([0-9]{1,9})/?$", text.strip())
    named = re.search(r"(?:^|(?P<name>[\w.-]+/[\w.-]+)(?:/issues/|#)|^#)(?P<number>[0-9]{1,9})/?$", text.strip()[-300:])
    if pasted or (named and not named["name"] and not issues[0].repository):
        found = may.issues().filter(repository=None, pk=pasted[1] if pasted else named["number"] if named else 0)
    elif named:
        names = {named["name"] or str(issue.repository) for issue in issues}
        if len(names) > 1:
            raise BadInput("These are in several repositories, so write the original as OWNER/NAME#123.")
        found = may.issues().filter(repository__full_name__iexact=names.pop(), number=named["number"])
    else:
        raise BadInput("Give the issue's number, such as 123, or its address.")
    if not (original := found.first()):
        raise BadInput(f"tfrepro has no issue {text.strip()[:80]}.")
    return original
