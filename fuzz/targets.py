"""What is fuzzed. A target takes bytes, and may refuse them with BadInput. Any other exception is a finding."""

import gzip
import io
import json
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from django.db import transaction
from django.test import RequestFactory

from reproductions import builds
from reproductions.engine.drafts.candidates import pasted_in
from reproductions.engine.export import steps_folder
from reproductions.engine.host.archives import extract_binary
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput, Fault, LastingFault
from reproductions.engine.model.recording import Recording
from reproductions.engine.model.scenario import Fixture, Step
from reproductions.engine.model.text import clean
from reproductions.engine.terraform import fan_out
from reproductions.engine.terraform.console_errors import errors_in, panic_in
from reproductions.engine.terraform.console_plans import changes_in
from reproductions.engine.terraform.hcl.literals import elements, varied
from reproductions.engine.terraform.hcl.repair import repair
from reproductions.engine.terraform.hcl.scan import mask
from reproductions.engine.terraform.hcl.tree import Unparsable, parse, walk
from tests.engine.expanding import TOO_LARGE, WITHIN
from tests.reports import LOCAL_REPOSITORY, comment_event, issue_event, signed
from triage import repositories
from triage.inbox import filters
from triage.ingest import commands, webhook
from triage.models import Delivery, Issue, Repository
from triage.operations import control_worker
from triage.reading import archives
from triage.reading.facts import Facts
from triage.reading.likeness import likeness_of
from triage.reading.logs import culprit, recording_in
from triage.reading.logs.masks import LogMasks
from triage.reading.logs.scrubbing import scrubbed
from triage.reading.report import read
from triage.reading.secrets import masked
from triage.reading.thread import commands_in, decoded, parse_thread
from triage.samples import SAMPLES
from triage.security import accounts

REPORTS = [it.text for it in SAMPLES]
FENCED = [block.partition("\n")[2] for text in REPORTS for block in text.split("```")[1::2]]
LOGS = [it.read_bytes() for it in sorted(Path(__file__).parents[1].glob("tests/reading/recorded/*.log"))]
KEY = "AKIA" + "QZ3RT7W2LM5XK4VB"
PROGRAM = Path("/bin/sh").read_bytes()[:200]
PLAN = """  # local_file.a must be replaced
-/+ resource "local_file" "a" {
      ~ content = "a" -> "b" # forces replacement
      ~ tags    = {
          - "a" = "b" -> null
        }
      + rule {
          + ports = [
              + 1,
            ]
        }
    }

-/+ local_file.b (new resource required)
      id:        "a" => <computed> (forces new resource)
      tags.%:    "1" => "2"
"""


@dataclass(frozen=True)
class Target:
    run: Callable[[bytes], None]
    seeds: list[bytes]


TARGETS: dict[str, Target] = {}


def target(*seeds):
    as_bytes = [
        it if isinstance(it, bytes) else (it if isinstance(it, str) else json.dumps(it)).encode() for it in seeds
    ]
    return lambda run: TARGETS.setdefault(run.__name__, Target(run, as_bytes)).run


def text_of(data):
    return clean(data.decode(errors="replace"))


def storable(value):
    """PostgreSQL takes neither a null character nor half of a surrogate pair."""
    assert b"\\u0000" not in json.dumps(value, ensure_ascii=False).encode().replace(b"\\\\", b"")
    return json.loads(json.dumps(value))


def install():
    """The rows that the targets with a database need."""
    accounts.user_named(None)
    repositories.register(LOCAL_REPOSITORY)
    for number, text in enumerate(REPORTS, 1):
        deliver("issues", json.dumps(issue_event(text, number=number)).encode())


def deliver(event, body):
    body, headers = signed(body, Repository.objects.get().webhook_secret, event)
    response = webhook.receive(RequestFactory().post("/", body, "application/json", headers=headers))
    assert response.status_code in (202, 400, 403)
    while control_worker.take_next():
        pass


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@target(*REPORTS)
def report(data):
    found = read(parse_thread(text_of(data)))
    summary = storable(found.summary() | {"format": 1, "snippets": found.typed_snippets()})
    assert stored.load(Facts, summary) == found.facts
    pasted_in(found.claim)
    likeness_of(found)


@target(
    issue_event("# A\nb", comments=[{"user": {"login": "a"}, "body": "c"}], reactions={"+1": 1}),
    {"title": "A", "createdAt": "2024-01-01", "reactionGroups": [{"content": "THUMBS_UP", "users": {"totalCount": 1}}]},
    "A\n[ann]\n\nb\n\n[bob]\n\nc",
    "# A\nb".encode("utf-16"),
)
def thread(data):
    found = parse_thread(decoded(data))
    storable([found.title, found.repository, [vars(it) for it in found.posts]])
    read(found.with_comments(json.dumps([{"body": text_of(data)}])))


@target(
    *LOGS[:2],
    'password = "aB3dE5fG7hJ9"\nhttps://ann:aB3dE5fG7hJ9@a.test/?sig=aB3dE5fG7hJ9kL\nAuthorization: Bearer aB3dE5fG7',
    "private_key = <<E\n-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n-----END PRIVATE KEY-----\nE\n",
    '~ token = "aB3dE5fG7hJ9" -> "kL1mN2oP3qR4"\n{"secret": "aB3dE5fG7hJ9"} <Password>aB3dE5fG7hJ9</Password>',
)
def secrets(data):
    text = f"{text_of(data)}\n {KEY}\n"
    [hidden] = masked([text])
    assert not hidden.endswith(f"{KEY}\n"), "a key is left"
    assert hidden.count("\n") == text.count("\n"), "lines have moved"


@target(*(it for it in FENCED if "resource " in it), *TOO_LARGE["2,000 instances"], *WITHIN[2:12])
def hcl(data):
    text = text_of(data)
    assert len(mask(text)) == len(text)
    with suppress(Unparsable):
        for item in walk(parse(text := repair(text).text)):
            assert 0 <= item.start <= item.value_start <= item.end <= len(text) and item.place
            elements(item.value)
            varied(item.value)
        with suppress(LastingFault):
            fan_out.check(text)


@target(PLAN, *(it for it in FENCED if "resource " not in it or "Error" in it))
def pasted(data):
    text = text_of(data)
    symptom = Symptom(SymptomKind.ERROR, errors=tuple(errors_in(text)), panic=panic_in(text), changes=changes_in(text))
    assert stored.load(Symptom, storable(stored.dump(symptom))) == symptom


@target(*LOGS)
def log(data):
    recording = recording_in(io.BytesIO(data))
    assert stored.load(Recording, storable(stored.dump(recording))) == recording
    culprit(recording, Symptom(SymptomKind.ERROR))


@target(*LOGS)
def scrubber(data):
    scrubbed_log = "".join(scrubbed(io.BytesIO(data + f"\n {KEY}\n".encode()), LogMasks())).encode()
    assert not scrubbed_log.endswith(f"{KEY}\n".encode()), "a key is left"


def _archives():
    files = {"a/main.tf": b'resource "a_b" "c" {}', "debug.log": LOGS[2][:300], "terraform-provider-a": PROGRAM}
    with zipfile.ZipFile(zipped := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data + b"\0" * 100_000 * (data == PROGRAM))
    with tarfile.open(fileobj=(tarred := io.BytesIO()), mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.pax_headers = len(data), {"comment": "a"}
            archive.addfile(entry, io.BytesIO(data))
    return zipped.getvalue(), tarred.getvalue()[:6500], gzip.compress(tarred.getvalue())


@target(*_archives())
def archive(data):
    with suppress(BadInput):
        storable(archives.evidence_in(archives.unpacked("a", data)))
    with tempfile.TemporaryDirectory() as folder, suppress(Fault):
        (file := Path(folder, "release")).write_bytes(data)
        extract_binary(file, "terraform-provider-a", Path(folder, "program"))
    with undone():
        builds.store("a", io.BytesIO(data))


@target(
    'verdict:none -label:bug* "a b" #7 -word', "repo:local author:ann assignee:me version:v2.2.2 reply:none run:queued"
)
def inbox_filter(data):
    list(filters.filtered(Issue.objects.all(), data.decode(errors="replace"), accounts.user_named(None)).values("pk"))


@target(
    "/tfrepro run", "a\n/tfrepro run 2.2.3\n```\n/tfrepro bisect\n```\n/tfrepro minimize", "/tfrepro duplicate of #2"
)
def command(data):
    with undone():
        for text in commands_in(text_of(data))[: commands.MOST_IN_A_COMMENT]:
            commands.obey(Issue.objects.get(number=1), text[:100])


_EVENT = issue_event("# A\nb", labels=[{"name": "bug"}], id=5, comments=1, reactions={"+1": 2})
_MOVED = {"new_issue": _EVENT["issue"], "new_repository": _EVENT["repository"], "body": {"from": "a"}}
_RELEASE = {"tag_name": "v2.3.0", "published_at": "2024-03-01T10:00:00Z"}


@target(
    ["issues", _EVENT | {"sender": {"login": "a"}}],
    ["issues", issue_event("# A\nb", "transferred", 1, "2025-01-01T00:00:00Z") | {"changes": _MOVED}],
    ["issue_comment", comment_event("/tfrepro run", text="# A\nb")],
    ["pull_request", {"pull_request": _EVENT["issue"] | {"head": {"sha": "a"}}, "repository": _EVENT["repository"]}],
    ["release", {"action": "published", "release": _RELEASE, "repository": _EVENT["repository"]}],
)
def payload(data):
    try:
        event, document = json.loads(data)
        event.encode("ascii")
    except (ValueError, TypeError, AttributeError, RecursionError):
        raise BadInput("It is not an event and its payload.") from None
    with undone():
        deliver(event, json.dumps(document).encode())
        # The worker keeps such a fault with the row, and goes on.
        faults = [*Delivery.objects.values_list("fault"), *Issue.objects.values_list("reading_fault")]
        assert not [it for (it,) in faults if "Internal error" in it], faults


_STEPS = (
    Step("apply", role="setup", fixtures=(Fixture("a", "mode", "644"),)),
    Step("import", release="1.0", address="a.b"),
)


@target(
    stored.dump(
        steps_folder.Manifest("hashicorp/local", "2.2.2", Symptom(SymptomKind.ERROR, changes=changes_in(PLAN)), _STEPS)
    )
)
def steps(data):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "step1").mkdir()
        Path(folder, "step1/main.tf").write_text('resource "a" "b" {}')
        Path(folder, steps_folder.MANIFEST).write_bytes(data)
        steps_folder.read_whole(Path(folder))
