"""How the stand-in answers: the REST routes that tfrepro uses, and the few pages that a browser is sent to."""

import json
import secrets
import time
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from urllib.parse import parse_qsl, urlencode

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.github.world import World, stamp, user

TOKEN, TOKEN_OWNER = "stand-in-token", "token-owner"
APP_ID, APP_SLUG, INSTALLATION = 77, "tfrepro-acme", 2**34
APP_SECRETS = {"client_id": "Iv1.client", "client_secret": "the-client-secret", "webhook_secret": "the-hook-secret"}
_PERMISSIONS = {"admin": "admin", "maintain": "write", "write": "write", "triage": "read", "read": "read"}
_REPOSITORY, _ISSUE = "/repos/{owner}/{repo}", "/repos/{owner}/{repo}/issues/{issue_number}"
REST, PAGES = [], []


class Refusal(Exception):
    def __init__(self, status, message="Not Found", headers=None):
        super().__init__(message)
        self.status, self.headers = status, headers or {}


@cache
def app_key():
    return rsa.generate_private_key(65537, 2048)


def rest(method, template):
    return lambda route: REST.append((method, template, route)) or route


def page(method, pattern):
    return lambda route: PAGES.append((method, pattern, route)) or route


def _redirect(address, **query):
    return 302, {"Location": f"{address}?{urlencode(query)}"}, b""


def _listed(items, query):
    if "since" in query:
        items = [it for it in items if it["updated_at"] >= query["since"]]
    key = f"{query.get('sort', 'created')}_at"
    return sorted(items, key=lambda it: (it[key], it["id"]), reverse=query.get("direction") == "desc")


class Service(World):
    def __init__(self, url):
        super().__init__(url)
        self.logins = {TOKEN: TOKEN_OWNER}  # by token
        self.manifest, self.is_installed, self.token_lifetime = None, False, timedelta(hours=1)
        self.browsing_as, self.locked, self._codes = "maintainer", set(), {}

    def call(self, route, request, names, body):
        self.request, self.body, self.login = request, body, self.logins.get(request.token)
        if request.token and not self.login and not request.token.startswith("eyJ"):
            raise Refusal(401, "Bad credentials")
        if "owner" in names:
            is_hidden = self.is_private and not request.token
            if f"{names.pop('owner')}/{names.pop('repo')}".lower() != self.name.lower() or is_hidden:
                raise Refusal(404)
            if request.method != "GET" and not self.login:
                raise Refusal(401, "Requires authentication")
        answer = route(
            self, *(int(it) if name.endswith(("number", "comment_id")) else it for name, it in names.items())
        )
        return answer if isinstance(answer, tuple) else (200, answer)

    def _issue(self, number):
        if not self.has_issues:
            raise Refusal(410, "Issues are disabled for this repo")
        if number in self.moved:
            raise Refusal(301, "Moved", {"Location": f"{self.url}/repos/{self.name}/issues/{10**6 + number}"})
        if number not in self.issues:
            raise Refusal(410, "This issue was deleted") if number in self.deleted else Refusal(404)
        return self.issues[number]

    def _as_the_app(self):
        try:
            claims = jwt.decode(self.request.token, app_key().public_key(), ["RS256"], issuer=str(APP_ID))
        except jwt.InvalidTokenError:
            raise Refusal(401, "A JSON web token could not be decoded") from None
        assert claims["iat"] <= time.time() - 59 and claims["exp"] <= time.time() + 600

    def _checked_body(self):
        if len(self.body["body"]) > 65_536:
            raise Refusal(422, "Body is too long (maximum is 65536 characters)")
        return self.body["body"]

    @rest("GET", "/user")
    def get_user(self):
        return user(self.login) | {"user_view_type": "private"}

    @rest("GET", _REPOSITORY)
    def get_repository(self):
        return self.repository

    @rest("GET", f"{_REPOSITORY}/issues")
    def list_issues(self):
        query = {"state": "open", "direction": "desc"} | self.request.query
        issues = [it for it in self.issues.values() if query["state"] in ("all", it["state"])]
        return [partial(self.shown, it["number"]) for it in _listed(issues, query)]

    @rest("GET", f"{_REPOSITORY}/issues/comments")
    def list_all_comments(self):
        return [partial(self.shown_comment, it["id"]) for it in _listed(self.comments.values(), self.request.query)]

    @rest("GET", f"{_REPOSITORY}/issues/comments/{{comment_id}}")
    def get_comment(self, comment_id):
        if comment_id not in self.comments:
            raise Refusal(404)
        return self.shown_comment(comment_id)

    @rest("PATCH", f"{_REPOSITORY}/issues/comments/{{comment_id}}")
    def patch_comment(self, comment_id):
        assert self.get_comment(comment_id)["user"]["login"] in self.logins.values(), "edited someone else's comment"
        self.edit_comment(comment_id, self._checked_body())
        return self.shown_comment(comment_id)

    @rest("DELETE", f"{_REPOSITORY}/issues/comments/{{comment_id}}")
    def remove_comment(self, comment_id):
        assert self.get_comment(comment_id)["user"]["login"] == self.login, "deleted someone else's comment"
        self.delete_comment(comment_id, self.login)
        return 204, None

    @rest("POST", f"{_REPOSITORY}/issues/comments/{{comment_id}}/reactions")
    def react(self, comment_id):
        self.reactions.append((self.get_comment(comment_id)["id"], self.body["content"]))
        return 201, {"content": self.body["content"]}

    @rest("GET", _ISSUE)
    def get_issue(self, number):
        return self.moved.get(number - 10**6) or self.shown(self._issue(number)["number"])

    @rest("PATCH", _ISSUE)
    def patch_issue(self, number):
        assert self.body["state"] != self._issue(number)["state"], "it was so already"
        if self.body["state"] == "open":
            self.reopen_issue(number, self.login)
        else:
            assert (self.body["state_reason"] == "duplicate") == ("duplicate_issue_id" in self.body)
            self.close_issue(number, self.login, self.body["state_reason"])
        return self.shown(number)

    @rest("POST", f"{_ISSUE}/assignees")
    def add_assignees(self, number):
        for login in self.body["assignees"]:
            if login in self.roles:  # anyone else is left out without a word
                self.assign(self._issue(number)["number"], login, self.login)
        return 201, self.shown(number)

    @rest("DELETE", f"{_ISSUE}/assignees")
    def remove_assignees(self, number):
        for login in self.body["assignees"]:
            self.unassign(self._issue(number)["number"], login, self.login)
        return self.shown(number)

    @rest("GET", f"{_ISSUE}/comments")
    def list_comments(self, number):
        return [self.shown_comment(it["id"]) for it in self.comments_on(self._issue(number)["number"])]

    @rest("POST", f"{_ISSUE}/comments")
    def post_comment(self, number):
        if self._issue(number)["number"] in self.locked:
            raise Refusal(403, "Unable to create comment because issue is locked.")
        return 201, self.shown_comment(self.comment(number, self._checked_body(), self.login))

    @rest("POST", f"{_ISSUE}/labels")
    def add_labels(self, number):
        for name in self.body["labels"]:
            self.label(self._issue(number)["number"], name, self.login)
        return self.shown(number)["labels"]

    @rest("DELETE", f"{_ISSUE}/labels/{{name}}")
    def remove_label(self, number, name):
        if name not in self._issue(number)["labels"]:
            raise Refusal(404, "Label does not exist")
        self.unlabel(number, name, self.login)
        return self.shown(number)["labels"]

    @rest("GET", f"{_REPOSITORY}/labels/{{name}}")
    def get_label(self, name):
        if name not in self.labels:
            raise Refusal(404)
        return {"name": name}

    @rest("POST", f"{_REPOSITORY}/labels")
    def make_label(self):
        self.labels.add(self.body["name"])
        return 201, {"name": self.body["name"]}

    @rest("GET", f"{_REPOSITORY}/releases")
    def list_releases(self):
        return self.releases

    @rest("GET", f"{_REPOSITORY}/collaborators/{{username}}/permission")
    def get_permission(self, login):
        role = self.roles.get(login, "" if self.is_private else "read")
        return {"permission": _PERMISSIONS.get(role, "none"), "role_name": role, "user": user(login)}

    @rest("GET", "/gists/{gist_id}")
    def get_gist(self, gist):
        if self.login and self.login.endswith("[bot]"):
            raise Refusal(403, "Resource not accessible by integration")
        if gist not in self.gists:
            raise Refusal(404)
        files = {}
        for name, text in self.gists[gist].items():
            self.files[path := f"/gist/raw/{gist}/{name}"] = text.encode()
            files[name] = {"content": text[: 2**20], "truncated": len(text) > 2**20, "raw_url": self.url + path}
        return {"files": files}

    @rest("POST", "/app-manifests/{code}/conversions")
    def convert(self, code):
        if self._codes.pop(code, None) != "manifest":
            raise Refusal(404)
        form = serialization.PrivateFormat.TraditionalOpenSSL
        pem = app_key().private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()
        hook = {} if "hook_attributes" in self.manifest else {"webhook_secret": None}
        about = {"id": APP_ID, "slug": APP_SLUG, "html_url": f"{self.url}/apps/{APP_SLUG}", "owner": user("acme")}
        return 201, about | {"pem": pem, **APP_SECRETS, **hook}

    @property
    def installation(self):
        return {"id": INSTALLATION, "repository_selection": "selected"}

    def install(self, is_installed=True):
        self.is_installed = is_installed
        self.tell(
            "installation", "created" if is_installed else "deleted", "maintainer", installation=self.installation
        )

    @rest("GET", "/app/installations")
    def list_installations(self):
        self._as_the_app()
        return [self.installation] * self.is_installed

    @rest("GET", f"{_REPOSITORY}/installation")
    def get_installation(self):
        if not self.list_installations():
            raise Refusal(404)
        return self.installation

    @rest("POST", "/app/installations/{installation_id}/access_tokens")
    def make_token(self, installation):
        assert self.get_installation()["id"] == int(installation)
        self.logins[token := f"ghs_{APP_ID}_{secrets.token_urlsafe(300)}"] = f"{APP_SLUG}[bot]"
        return 201, {"token": token, "expires_at": stamp(datetime.now(UTC) + self.token_lifetime)}

    @rest("GET", "/installation/repositories")
    def list_installed(self):
        return {"total_count": 1, "repositories": [self.repository]}

    def _code_for(self, meaning):
        self._codes[code := secrets.token_hex(10)] = meaning
        return code

    @page("POST", r"(?:/organizations/[\w-]+)?/settings/apps/new")
    def new_app(self, request):
        self.manifest = json.loads(dict(parse_qsl(request.body.decode()))["manifest"])
        return _redirect(self.manifest["redirect_url"], code=self._code_for("manifest"), state=request.query["state"])

    @page("GET", f"/apps/{APP_SLUG}/installations/new")
    def new_installation(self, _):
        self.install()
        return _redirect(self.manifest["setup_url"], installation_id=INSTALLATION, setup_action="install")

    @page("GET", "/login/oauth/authorize")
    def authorise(self, request):
        assert request.query["client_id"] == APP_SECRETS["client_id"]
        assert request.query["redirect_uri"] in self.manifest["callback_urls"]
        return _redirect(
            request.query["redirect_uri"], code=self._code_for(self.browsing_as), state=request.query["state"]
        )

    @page("POST", "/login/oauth/access_token")
    def make_user_token(self, request):
        given = dict(parse_qsl(request.body.decode()))
        assert given["client_secret"] == APP_SECRETS["client_secret"]
        self.logins[token := f"ghu_{secrets.token_hex(18)}"] = self._codes.pop(given["code"])
        return 200, {}, json.dumps({"access_token": token}).encode()

    @page("GET", r"(/user-attachments/.*|/storage/.*|/gist/raw/.*|/codeload/.*)")
    def download(self, request, path):
        """A file's value is its bytes, or an address to redirect to."""
        assert not request.token, "credentials were sent with a download"
        found = self.files.get(path)
        if isinstance(found, str):
            return 302, {"Location": found}, b""
        return (404, {}, b"") if found is None else (200, {"Content-Type": "application/octet-stream"}, found)

    def attach(self, name, content):
        self.files[f"/storage/{name}"] = content
        self.files[path := f"/user-attachments/files/{len(self.files)}/{name}"] = f"{self.url}/storage/{name}"
        return self.url + path
