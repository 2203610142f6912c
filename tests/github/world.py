"""What the stand-in for GitHub holds, what people do there, and the deliveries that it makes of that."""

import itertools
from datetime import UTC, datetime, timedelta

from tests.github import contract
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY

LONG_AGO = datetime(2023, 1, 1, tzinfo=UTC)
USER_IDS = {}


def user(login):
    return {"login": login, "id": USER_IDS.setdefault(login, 100 + len(USER_IDS))}


def stamp(moment):
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"


class World:
    def __init__(self, url):
        self.url, self.name, self.id = url, LOCAL_REPOSITORY, 4242
        self.is_private, self.has_issues = False, True
        self.source = None  # a git clone
        self.issues, self.comments, self.releases, self.gists, self.files = {}, {}, [], {}, {}
        self.labels, self.heads = {"bug"}, {}  # a pull request's latest commit, by its number
        self.bases = {}  # its base branch, where that is not the default
        self.former_names, self.deleted, self.moved = set(), set(), {}
        self.roles, self.reactions = {}, []
        self.undelivered = []  # events with their values, which a test delivers or drops
        self._ids, self._clock = itertools.count(2**33), LONG_AGO

    def now(self):
        """No two things happen in one second, which has tests of its own."""
        self._clock = max(self._clock + timedelta(seconds=1), datetime.now(UTC).replace(microsecond=0))
        return stamp(self._clock)

    @property
    def repository(self):
        named = {"id": self.id, "full_name": self.name, "name": self.name.partition("/")[2]}
        return named | {"private": self.is_private, "has_issues": self.has_issues}

    def shown(self, number):
        issue = self.issues[number]
        addresses = {
            "html_url": f"{self.url}/{self.name}/issues/{number}",
            "repository_url": f"{self.url}/repos/{self.name}",
        }
        people = {"assignees": [user(login) for login in issue["assignees"]]}
        return issue | addresses | people | {"labels": [{"name": name} for name in issue["labels"]]}

    def shown_comment(self, comment_id):
        comment = dict(self.comments[comment_id])
        address = f"{self.url}/repos/{self.name}/issues/{comment.pop('number')}"
        return comment | {"issue_url": address}

    def comments_on(self, number, by=None):
        on_it = [it for it in self.comments.values() if it["number"] == number]
        return [it for it in on_it if by in (None, it["user"]["login"])]

    def tell(self, event, action, by, **values):
        home = {} if event.startswith("installation") else {"repository": self.repository}
        self.undelivered.append((event, {"action": action, "sender": user(by), **home, **values}))

    def deliveries(self):
        while self.undelivered:
            event, values = self.undelivered.pop(0)
            yield event, contract.event(event, values["action"]).completed(values)

    def _change(self, number, action, by, event="issues", fields=None, **values):
        self.issues[number] |= {"updated_at": self.now(), **(fields or {})}
        self.tell(event, action, by, issue=self.shown(number), **values)

    def add_old_issue(self, number, text=LOCAL_FILE, by="reporter", at=None, **fields):
        title, _, body = text.partition("\n")
        at = at or stamp(LONG_AGO + timedelta(minutes=5 * number))
        self.issues[number] = {
            "id": next(self._ids),
            "number": number,
            "title": title.removeprefix("# "),
            "body": body,
            "user": user(by),
            "state": "open",
            "labels": [],
            "assignees": [],
            "comments": 0,
            "reactions": {"+1": 0},
            "created_at": at,
            "updated_at": at,
            **fields,
        }

    def add_old_comment(self, number, body, by="someone", at=None):
        comment_id, at = next(self._ids), at or self.issues[number]["updated_at"]
        times = {"created_at": at, "updated_at": at}
        self.comments[comment_id] = {"id": comment_id, "number": number, "body": body, "user": user(by), **times}
        self.issues[number]["comments"] += 1
        return comment_id

    def open_issue(self, text=LOCAL_FILE, by="reporter"):
        self.add_old_issue(number := max([0, *self.issues, *self.deleted]) + 1, text, by, self.now())
        self.tell("issues", "opened", by, issue=self.shown(number))
        return number

    def edit_issue(self, number, text, by="reporter"):
        changes = {"body": {"from": self.issues[number]["body"]}}
        self._change(number, "edited", by, fields={"body": text.partition("\n")[2]}, changes=changes)

    def close_issue(self, number, by="maintainer", reason="completed"):
        self._change(number, "closed", by, fields={"state": "closed", "state_reason": reason, "closed_at": self.now()})

    def reopen_issue(self, number, by="reporter"):
        self._change(number, "reopened", by, fields={"state": "open", "state_reason": "reopened", "closed_at": None})

    def delete_issue(self, number):
        self._change(number, "deleted", "maintainer")
        self.deleted.add(number)
        self.comments = {key: it for key, it in self.comments.items() if it["number"] != number}
        del self.issues[number]

    def transfer_issue(self, number, to, new_number):
        new = self.shown(number) | {"number": new_number, "repository_url": f"{self.url}/repos/{to}"}
        changes = {"new_issue": new, "new_repository": {"id": 1, "full_name": to}}
        self._change(number, "transferred", "maintainer", changes=changes)
        self.moved[number] = new
        del self.issues[number]

    def label(self, number, name, by="maintainer"):
        self.labels.add(name)
        if name not in (labels := self.issues[number]["labels"]):
            self._change(number, "labeled", by, fields={"labels": [*labels, name]}, label={"name": name})

    def unlabel(self, number, name, by="maintainer"):
        labels = [it for it in self.issues[number]["labels"] if it != name]
        self._change(number, "unlabeled", by, fields={"labels": labels}, label={"name": name})

    def assign(self, number, login, by="maintainer"):
        if login not in (logins := self.issues[number]["assignees"]):
            self._change(number, "assigned", by, fields={"assignees": [*logins, login]}, assignee=user(login))

    def unassign(self, number, login, by="maintainer"):
        logins = [it for it in self.issues[number]["assignees"] if it != login]
        self._change(number, "unassigned", by, fields={"assignees": logins}, assignee=user(login))

    def comment(self, number, body, by="reporter", association="NONE"):
        comment_id = self.add_old_comment(number, body, by, self.now())
        self.comments[comment_id]["author_association"] = association
        self._change(number, "created", by, "issue_comment", comment=self.shown_comment(comment_id))
        return comment_id

    def edit_comment(self, comment_id, body, by=None):
        comment = self.comments[comment_id]
        changes = {"body": {"from": comment["body"]}}
        comment |= {"body": body, "updated_at": self.now()}
        shown, by = self.shown_comment(comment_id), by or comment["user"]["login"]
        self._change(comment["number"], "edited", by, "issue_comment", comment=shown, changes=changes)

    def delete_comment(self, comment_id, by="maintainer"):
        shown, number = self.shown_comment(comment_id), self.comments.pop(comment_id)["number"]
        self.issues[number]["comments"] -= 1
        self._change(number, "deleted", by, "issue_comment", comment=shown)

    def publish(self, tag):
        self.releases.insert(0, {"tag_name": tag, "draft": False, "prerelease": False, "published_at": self.now()})
        self.tell("release", "published", "maintainer", release=self.releases[0])

    def rename(self, full_name):
        self.former_names.add(old := self.name)
        self.name = full_name
        self.tell(
            "repository", "renamed", "maintainer", changes={"repository": {"name": {"from": old.partition("/")[2]}}}
        )
