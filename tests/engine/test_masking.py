"""Masking by a release's own schema, and what Terraform is given for a mask."""

import base64
import re

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from reproductions.engine.model.claim import Claim, Event, Fragment, Symptom, SymptomKind
from reproductions.engine.model.options import Options
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.recording import Exchange, Recording
from reproductions.engine.model.runner import Erasing, silent
from reproductions.engine.model.scenario import Recorded, Scenario
from reproductions.engine.reproduce.masking import masked_by
from reproductions.engine.secrets.usable import is_masked, usable
from tests.builders import VALUE
from triage.reading.secrets import masked

SECRET = {"sensitive": True}
BLOCK = {
    "attributes": {
        "name": {},
        "phrase": SECRET,
        "once": {"write_only": True},
        "owner_id": SECRET,
        "links": {"nested_type": {"nesting_mode": "map", "attributes": {"code": SECRET, "name": {}}}},
    },
    "block_types": {"door": {"block": {"attributes": {"code": SECRET, "name": {}}}}},
}
SCHEMA = {
    "provider": {"block": BLOCK},
    "resource_schemas": {"acme_safe": {"block": BLOCK}},
    "data_source_schemas": {"acme_safe": {"block": BLOCK}},
}


def safe(body):
    return f'resource "acme_safe" "a" {{\n  name = "kept"\n  {body}\n}}\n'


def hidden(*texts, options=None, progress=silent, symptom=None, **more):
    claim = Claim("acme/acme", symptom, fragments=tuple(map(Fragment, texts)), resources=("acme_safe",), **more)
    return masked_by(SCHEMA, claim, options or Options(), progress)


@pytest.mark.parametrize(
    "texts",
    [
        [safe('phrase = upper("@@")')],
        [safe('once = var.a == "kept" ? null : "@@"\n  owner_id = "kept"')],
        [safe('door {\n code = "@@"\n name = "kept"\n}')],
        [safe('dynamic "door" {\n for_each = ["kept"]\n content {\n code = "@@"\n}\n}')],
        [safe('links = { a = { code = "@@", name = "kept" } }')],
        [safe("phrase = local.a") + "locals {\n  a = var.b\n}", 'variable "b" {\n  default = "@@"\n}'],
        [safe("phrase = var.b"), 'b = "@@"'],
        [safe('phrase = "@@"').replace("resource", "data")],
        ['provider "acme" {\n  phrase = "@@"\n}'],
        ['phrase = "@@"\nname = "kept"'],
    ],
)
def test_what_reaches_a_sensitive_attribute_is_masked(texts):
    claim, _ = hidden(*(text.replace("@@", VALUE) for text in texts))
    assert [it.text for it in claim.fragments] == [text.replace("@@", "<masked secret>") for text in texts]


def test_it_goes_from_all_of_the_claim_and_the_caller_is_told():
    text, other, told = safe(f'phrase = "{VALUE}"'), VALUE[::-1], []
    claim, options = hidden(
        text,
        options=Options(written=Scenario({"step1": text})),
        progress=Erasing(silent, told.append),
        symptom=Symptom(SymptomKind.ERROR, (Diagnostic(f"{VALUE} is weak"),)),
        history=(Event("change", f"I changed {VALUE} to {other}", old=VALUE, new=other),),
        recorded=(Recorded({"phrase": f"1{VALUE[:-1]}", "name": "kept"}),),
        recording=Recording((Exchange("PUT", "/a", request_body=f"<a>{VALUE}</a>"),)),
    )
    assert not re.search(f"{VALUE[:-1]}|{other}", repr((claim, options)))
    assert claim.recorded[0].attributes == {"phrase": "<masked secret 2>", "name": "kept"}
    assert re.fullmatch(r"<a>TfreproMasked\d{7}</a>", claim.recording.exchanges[0].request_body)
    assert told == [{VALUE: "<masked secret>", f"1{VALUE[:-1]}": "<masked secret 2>", other: "<masked secret 3>"}]


def test_a_plain_word_is_masked_only_where_it_is_the_secret():
    told = []
    claim, _ = hidden(safe('phrase = "kept"'), progress=Erasing(silent, told.append))
    assert (claim.fragments[0].text, told) == (safe('phrase = "<masked secret>"'), [])


def test_base64_stays_base64_and_is_not_masked_again():
    [text] = masked([f'password_base64 = "{VALUE}"\nother_password_base64 = "{VALUE[::-1]}"'])
    values = [base64.b64decode(it, validate=True) for it in re.findall(r'"(.*)"', usable(text))]
    assert len(set(values)) == 2
    assert is_masked(usable(text)) and masked([usable(text)]) == [usable(text)]


def test_a_url_stays_one():
    assert usable(masked([f"amqp://ann:{VALUE}@mq/a"])[0]) == "amqp://ann:%3Cmasked%20password%3E@mq/a"


@pytest.mark.parametrize("kind", ["", "RSA ", "EC "])
@pytest.mark.parametrize("line_end", ["\n", "\n    ", "\\n"])
def test_a_private_key_becomes_a_throwaway_one(kind, line_end):
    key = line_end.join([f"-----BEGIN {kind}PRIVATE KEY-----", VALUE, VALUE, f"-----END {kind}PRIVATE KEY-----"])
    first, same, other = map(usable, masked([key, key, key.replace(VALUE, VALUE[::-1])]))
    assert first == same != other
    assert load_pem_private_key(first.replace(line_end, "\n").encode(), None).key_size in (256, 2048)
