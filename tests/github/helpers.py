"""What people do on GitHub and on the pages."""

from django.core.files.uploadedfile import SimpleUploadedFile

from reproductions.engine.host.store import Store
from tests.github.conftest import issue, settle
from tests.github.routes import TOKEN_OWNER
from tests.github.world import user
from tests.histories import Repository

REQUEST = "# Please add an owner argument to local_file\n\n### Use Cases\n\nIt would be nice to have."


def ours(hub, number=1):
    [only] = hub.comments_on(number, TOKEN_OWNER)
    return only


def preview(client, number=1):
    response = client.get(f"/reports/{issue(number).pk}/reply/")
    shown = response.context
    form = {"digest": shown["proposal"].digest, "label": shown["proposal"].labels_to_add, **vars(shown["boxes"])}
    return response, form | {name: shown[name] for name in ("stored_words", "text_mark")}


def send(client, form, number=1):
    return client.post(f"/reports/{issue(number).pk}/reply/", form)


def open_pull(hub, number, body, sha="a" * 40, action="opened"):
    times = dict.fromkeys(("created_at", "updated_at"), hub.now())
    hub.add_old_issue(number, f"# Fix it\n{body}", "author", times["updated_at"], pull_request={})
    hub.heads[number] = sha
    pull = {"id": 5, "number": number, "title": "Fix it", "body": body, "user": user("author"), "head": {"sha": sha}}
    hub.tell("pull_request", action, "author", number=number, pull_request=pull | times)
    settle(hub)


def push(hub, number, sha, body="Fixes #1", action="opened"):
    Repository(hub.source).git("update-ref", f"refs/pull/{number}/head", sha)
    open_pull(hub, number, body, sha, action)


def upload(client, number, content, **fields):
    file = SimpleUploadedFile("terraform-provider-it", content)
    return client.post(f"/reports/{issue(number).pk}/fix-check/", {"binary": file, **fields}, follow=True)


def binary(provider, version):
    with Store.from_environment().binary(provider, version) as path:
        return path.read_bytes()
