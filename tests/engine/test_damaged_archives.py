"""Damage that zipfile does not call a BadZipFile."""

import errno
import io
import sys
import zipfile
from pathlib import Path

import pytest

from reproductions import builds
from reproductions.engine.host.archives import extract_binary
from reproductions.engine.model.errors import BadInput, Fault
from triage.reading import archives

NAME, INDEX, END = "terraform-provider-é", b"PK\x01\x02", b"PK\x05\x06"


def zipped(after=INDEX, offset=0, replacement=b""):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(NAME, Path(sys.executable).read_bytes()[:100] + bytes(200_000))
    data = buffer.getvalue()
    at = data.rindex(after) + offset
    return data[:at] + replacement + data[at + len(replacement) :]


DAMAGE = {
    "a later version": (INDEX, 6, b"\xed"),
    "encrypted": (INDEX, 8, b"\x01"),
    "an unknown method": (INDEX, 10, b"\x63"),
    "not really bzip2": (INDEX, 10, b"\x0c"),
    "not really lzma": (INDEX, 10, b"\x0e"),
    "a name that is not UTF-8": (INDEX, 46, b"\xae"),
    "an offset before the start": (END, 18, b"\x7f"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_release_or_a_linked_file_is_said_to_be_damaged(damage, tmp_path):
    (file := tmp_path / "release").write_bytes(data := zipped(*DAMAGE[damage]))
    with pytest.raises(Fault, match="damaged"):
        extract_binary(file, NAME, tmp_path / "program")
    with pytest.raises(BadInput, match="damaged"):
        archives.unpacked("a.zip", data)


def test_a_build_is_said_to_be_damaged(db):
    for damage in DAMAGE.values():
        with pytest.raises(BadInput, match="damaged"):
            builds.store("a.zip", io.BytesIO(zipped(*damage)))


def test_a_fault_of_the_disk_is_not_blamed_on_the_archive(tmp_path):
    (file := tmp_path / "release").write_bytes(zipped())
    with pytest.raises(OSError) as raised:
        extract_binary(file, NAME, tmp_path / "no-folder" / "program")
    assert raised.value.errno == errno.ENOENT


def test_a_file_with_no_name_is_unpacked():
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("~"), "text")
    assert archives.unpacked("a.zip", buffer.getvalue().replace(b"~", b"\0")) == [("", b"text")]
