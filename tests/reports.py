"""Reports and GitHub payloads, made to order."""

import hashlib
import hmac
import json
import textwrap
import uuid

from triage.reading.report import Given, read
from triage.reading.thread import Post, Thread, parse_thread
from triage.samples import SAMPLES

LOCAL_FILE = SAMPLES[0].text
WRITABLE_LOCAL_FILE = LOCAL_FILE.replace("/srv/app/", "")  # a fixed release can apply this in the sandbox
LOCAL_ERROR = LOCAL_FILE[LOCAL_FILE.index("Error:") : LOCAL_FILE.index("### Steps")]
LOCAL_REPOSITORY = "hashicorp/terraform-provider-local"


def fenced(text):
    return f"```\n{textwrap.dedent(text).strip()}\n```"


def report(provider, config="", error="", title="It fails", steps="terraform plan", actual=""):
    """The provider is written "local 2.2.2"."""
    name, _, version = provider.partition(" ")
    versions = f"Terraform v1.5.7\n+ provider registry.terraform.io/hashicorp/{name} v{version}"
    sections = {
        "Terraform CLI and Provider Versions": versions,
        "Terraform Configuration": config and fenced(config),
        "Actual Behavior": f"{actual}\n\n{error and fenced(error)}",
        "Steps to Reproduce": steps,
    }
    return f"# {title}\n\n" + "\n\n".join(f"### {heading}\n\n{text}" for heading, text in sections.items())


def claim_of(text, provider=None, comments=()):
    thread = parse_thread(text)
    return read(Thread(thread.title, (*thread.posts, *(Post(*it) for it in comments))), Given(provider)).claim


def issue_event(text=LOCAL_FILE, action="opened", number=7, at="2024-03-01T10:00:00Z", **issue):
    title, _, body = text.partition("\n")
    fields = {
        "number": number,
        "title": title.removeprefix("# "),
        "body": body,
        "state": "open",
        "user": {"login": "reporter"},
        "html_url": f"https://github.com/{LOCAL_REPOSITORY}/issues/{number}",
        "created_at": "2024-03-01T10:00:00Z",
        "updated_at": at,
    }
    return {"action": action, "issue": fields | issue, "repository": {"id": 4242, "full_name": LOCAL_REPOSITORY}}


def comment_event(body, action="created", at="2024-03-01T11:00:00Z", **issue):
    comment = {"id": 2**40, "body": body, "user": {"login": "reporter"}, "created_at": at, "updated_at": at}
    return issue_event(action=action, at=at, **issue) | {"comment": comment}


def signed(payload, secret, event="issues", guid=None):
    """The body and headers of a delivery."""
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    return body, {
        "X-GitHub-Event": event,
        "X-GitHub-Delivery": guid or str(uuid.uuid4()),
        "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest(),
    }
