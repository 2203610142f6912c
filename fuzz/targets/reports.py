"""What a reporter writes and pastes."""

import json
import re

from fuzz.targets.base import again, as_windows_saves_it, check_round_trip, storable, target, text_of
from fuzz.targets.seeds import CORPUS, FENCED, KEY, LOGS, PANIC, PLAN, REPORTS
from reproductions.engine.drafts.candidates import pasted_in
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform.complaints import complaint_in
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.console_errors import errors_in, panic_in
from reproductions.engine.terraform.console_plans import changes_in
from reproductions.engine.terraform.decoding import undecoded_in
from reproductions.engine.terraform.messages import names_in, refusal_in
from tests.builders import CONFLICT, VALUE, VISIBILITY
from tests.reports import issue_event
from triage.reading.facts import Facts
from triage.reading.likeness import duplicates_among, likeness_of
from triage.reading.report import read
from triage.reading.secrets import masked
from triage.reading.sections import folded
from triage.reading.steps import describe, events_in, from_line
from triage.reading.thread import decoded, parse_thread


@target(*REPORTS, *CORPUS, tries=1)
def report(data):
    """All that is read can be stored, and each fact's place is in the thread."""
    found = read(parse_thread(text_of(data)))
    summary = storable(found.summary() | {"format": 1, "snippets": found.typed_snippets()})
    assert stored.load(Facts, summary) == found.facts
    check_round_trip(found.claim)
    for place in (it for places in found.places.values() for it in places):
        assert 0 <= place.line <= found.thread.posts[place.post].body.count("\n") + 1, place
    folded(found.thread.posts[0].body)
    pasted_in(found.claim)
    duplicates_among(likeness := likeness_of(found), {"itself": likeness})


@target(*REPORTS, tries=15)
def report_again(data):
    """The stored thread reads as the first did, and a bot's comment claims nothing."""
    found = read(parse_thread(text_of(data)))
    assert read(found.thread) == found
    commented = read(found.thread.with_comments(json.dumps([{"author": "a[bot]", "body": f"Error: a\n{PLAN}{PANIC}"}])))
    assert commented.claim == found.claim


@target(
    issue_event("# A\nb", comments=[{"user": {"login": "a"}, "body": "c"}], reactions={"+1": 1}),
    {"title": "A", "createdAt": "2024-01-01", "reactionGroups": [{"content": "THUMBS_UP", "users": {"totalCount": 1}}]},
    "A\n[ann]\n\nb\n\n[bob]\n\nc",
    "# A\nb",
    tries=60,
)
def thread(data):
    """A file gives the same thread when Windows saved it."""
    found = parse_thread(decoded(data))
    storable([found.title, found.repository, [vars(it) for it in found.posts]])
    for saved in as_windows_saves_it(re.sub(r"\r\n?", "\n", decoded(data))):
        assert again(parse_thread, again(decoded, saved)) == found


@target(
    "Change `length` from 8 to 12, then remove one of the `rule` blocks",
    'I manually set `acl` to "private" in the console',
    "Add `tags = {}` and reorder `zones`",
    "terraform import a_b.c 12/ab",
    "Upgrade the provider to 3.4.1, then terraform destroy",
    tries=100,
)
def step(data):
    """A step that is shown to a maintainer means the same when it is given back."""

    def meaning(event):
        return event.kind, event.old, event.new, event.outside

    for event in events_in(one_line(text_of(data))[:400]):
        line = describe(event, frozenset())
        assert [meaning(it) for it in from_line(line)] == [meaning(event)], (line, meaning(event))


@target(
    PLAN,
    PANIC,
    CONFLICT,
    VISIBILITY,
    "Error: json: cannot unmarshal number 1.5 into Go struct field Box.lid.size of type int",
    "Error: Provider produced inconsistent result after apply\n\nWhen applying changes to a_b.c, provider "
    '"a" produced an unexpected new value: .tags["a"]: was null, but now cty.StringVal("b").',
    *(it for it in FENCED if "resource " not in it or "Error" in it),
    tries=50,
)
def pasted(data):
    """Errors, panics and plans can be stored, and empty lines around them change nothing."""

    def symptom_in(text):
        return Symptom(SymptomKind.ERROR, tuple(errors_in(text)), panic=panic_in(text), changes=changes_in(text))

    check_round_trip(symptom := symptom_in(text := text_of(data) + "\n"))
    assert symptom_in(f"\n\n{text}\n\n") == symptom
    for error in symptom.errors:
        refusal_in(error), names_in(error), inconsistency_in(error)
        if (undecoded := undecoded_in(error)) and undecoded.value:
            json.loads(undecoded.value)


@target(
    "Error creating Box: googleapi: Error 400: Invalid value for field 'resource.lid.size': '0'. Too small, invalid",
    "creating Box (a): operation error Box: CreateBox, StatusCode: 400, api error BadBox: iops is not supported.",
    'updating Box "a": PUT /boxes/a: StatusCode=400 Code="Bad" Message="Only one of lid_size and lidCount can be set."',
    "Value null at 'lid.1.member.size' failed to satisfy constraint",
    tries=100,
)
def complaint(data):
    """It names only what the API's message names, and a message about a quota is no complaint."""
    if found := complaint_in(message := text_of(data)[:2000]):
        said = one_line(message).replace('\\"', '"')
        assert (found.value or "") in said and found.text in said
        assert all(letter in said for name in found.names for letter in "".join(name))
        assert complaint_in(message.replace(" ", "\n  ")) == found
        assert not complaint_in(f"{message}. Quota exceeded.")


PLANTED = [KEY, f'password = "{VALUE}"', f"export API_TOKEN={VALUE}", f"redis://ann:{VALUE}@a.test", f"mysql -p{VALUE}"]


@target(
    LOGS[0][:1500],
    'password = "aB3dE5fG7hJ9"\nhttps://ann:aB3dE5fG7hJ9@a.test/?sig=aB3dE5fG7hJ9kL\nAuthorization: Bearer aB3dE5fG7',
    "private_key = <<E\n-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n-----END PRIVATE KEY-----\nE\n",
    '~ token = "aB3dE5fG7hJ9" -> "kL1mN2oP3qR4"\n{"secret": "aB3dE5fG7hJ9"} <Password>aB3dE5fG7hJ9</Password>',
    'variable "a" {\n  sensitive = true\n  default = ["aB3dE5fG7hJ9"]\n}\nkind: Secret\ndata:\n  a: YUIzZEU1Zkc3aEo5\n',
    "| a | token |\n|--|--|\n| b | aB3dE5fG7hJ9 |\nexpected password to be longer, got aB3dE5fG7\nToken:\nkL1mN2oP3qR4",
    tries=40,
)
def secrets(data):
    """No text before or after a secret hides it. Lines keep their numbers, and masking again changes nothing."""
    around = text_of(data)
    [hidden] = masked([text := f"{around}\n{PLANTED[len(data) % len(PLANTED)]}\n{around}"])
    assert KEY not in hidden and VALUE not in hidden, "a secret is left"
    assert hidden.count("\n") == text.count("\n"), "lines have moved"
    assert masked([hidden]) == [hidden]
