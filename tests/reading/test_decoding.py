"""Bytes become the same text, whichever way a file comes in."""

import gzip
import io

import pytest

from reproductions.engine.model.decoding import log_pieces, text_of
from reproductions.engine.model.text import clean
from tests.reading.logs import core, read, request, response, start
from triage.reading import archives
from triage.reading.logs import recording_in

ERROR = "╷\n│ Error: the name “Zoë” is taken\n│\n│   with example_thing.a,\n╵\n"
LOG = start("plan") + request("/a") + response('{"name": "Zoë"}') + core("done") + ERROR
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "aÃ©b\n",
        "日本語のバグ",
        "# Ошибка\n",
        "🙂🙂 ──────\n",
        "\x1b[0m\x1b[1m{}[]()!!\n",
        "# coding: cp1252\né",
    ],
)
def test_valid_utf_8_is_never_taken_for_anything_else(text):
    assert text_of(text.encode()) == "".join(log_pieces(io.BytesIO(text.encode()))) == text


def test_a_colour_that_lost_its_escape_goes_and_a_wait_stays():
    assert clean("[31m│[0m [0m[1m[31mError: [0m[0m[1msetting policy[0m") == "│ Error: setting policy"
    assert clean("Still creating... [1m10s elapsed]") == "Still creating... [1m10s elapsed]"


def test_what_an_editor_saved_as_windows_1252_is_read():
    for text in ("# café\n", "# “Quoted” — and more\n", "On Terraform\u00a0v1.5.7"):
        assert text_of(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_log_reads_the_same_given_linked_or_packed(encoding):
    data = LOG.encode(encoding)
    files = archives.unpacked("debug.log.gz", gzip.compress(data))
    assert text_of(data) == LOG
    assert recording_in(io.BytesIO(data)) == read(LOG)
    assert archives.logs_among(files) == [("debug.log", data)]
    assert archives.evidence_in(files) == archives.evidence_in([("debug.log", LOG.encode())])


@pytest.mark.parametrize("broken", [b"\xff", b"\xe9 \xe2\x94", b"\x81\0\0", b"\xff\xfe"])
@pytest.mark.parametrize("line", [1, 2, -1])
def test_a_few_broken_bytes_leave_the_rest_of_a_log_as_it_is(broken, line):
    lines = LOG.encode().split(b"\n")
    lines.insert(line, broken)
    recording = recording_in(io.BytesIO(data := b"\n".join(lines)))
    assert recording.exchanges[0].response_body == '{"name": "Zoë"}'
    assert recording.commands[0].errors[0].summary == "the name “Zoë” is taken"
    assert ERROR.strip() in archives.evidence_in([("debug.log", data)])[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_character_may_straddle_two_blocks(encoding):
    for shift in range(4):
        text = "a log " * 100 + "x" * shift + "🙂" * 40_000
        assert "".join(log_pieces(io.BytesIO(text.encode(encoding)))) == text


@pytest.mark.parametrize("encoding", ["cp1252", *UNICODE])
def test_a_linked_configuration_keeps_its_accents(encoding):
    configuration = 'resource "local_file" "a" {\n  content = "café"\n}'
    assert archives.evidence_in([("main.tf", configuration.encode(encoding))]) == (configuration, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("stray", [b"\xe9", b"\xe2\x94", b"\n"])
def test_a_report_that_is_cut_within_a_character_keeps_its_encoding(encoding, stray):
    text = "╷\n│ Error: the name is taken\n╵\n"
    assert text_of(text.encode(encoding) + stray).startswith(text)


def test_a_code_page_is_not_taken_for_utf_8_by_one_pair_of_its_letters():
    assert text_of("# Der „Fuß“ fehlt".encode("cp1252")) == "# Der „Fuß“ fehlt"


def test_a_logs_encoding_is_known_though_its_start_ends_within_a_character():
    for shift in range(2):
        text = "a " + "x" * shift + "🙂" * 400
        assert "".join(log_pieces(io.BytesIO(text.encode("utf-16")))) == text


def test_a_log_that_a_web_page_padded_reads_the_same():
    assert read(LOG.replace("\n", "\u00a0\n")) == read(LOG)
