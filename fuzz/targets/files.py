"""Archives, folders of steps and stored JSON that a user hands in."""

import gzip
import io
import tarfile
import tempfile
import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from fuzz.targets.base import again, as_windows_saves_it, check_round_trip, json_of, storable, target
from fuzz.targets.seeds import LOGS, PLAN
from fuzz.targets.service import undone
from reproductions import builds
from reproductions.engine.export import steps_folder
from reproductions.engine.export.proposals import proposal_of, read_proposal
from reproductions.engine.host.archives import extract_binary
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.result import Result
from reproductions.engine.model.scenario import Fixture, Step
from reproductions.engine.terraform.console_plans import changes_in
from triage.reading import archives
from triage.replying.drafting import compose
from triage.replying.drafting.examples import material_for
from triage.replying.drafting.templates import Situation

PROGRAM = Path("/bin/sh").read_bytes()[:200]
STEPS = (
    Step("apply", role="setup", fixtures=(Fixture("a", "mode", "644"),)),
    Step("import", release="1.0", address="a.b"),
)
SYMPTOM = Symptom(SymptomKind.ERROR, changes=changes_in(PLAN))
MANIFEST = stored.dump(steps_folder.Manifest("hashicorp/local", "2.2.2", SYMPTOM, STEPS))
MATERIAL = material_for(Situation.REPRODUCED, "hashicorp/local")


def _archives():
    """Returns the same files as a zip, a tar and a tar.gz. They carry no time, so they are the same on every run."""
    files = {"a/main.tf": b'resource "a_b" "c" {}', "debug.log": LOGS[2][:300], "terraform-provider-a": PROGRAM}
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data + b"\0" * 100_000 * (data == PROGRAM), zipfile.ZIP_DEFLATED)
    with tarfile.open(fileobj=(tarred := io.BytesIO()), mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.pax_headers = len(data), {"comment": "a"}
            archive.addfile(entry, io.BytesIO(data))
    return zipped.getvalue(), tarred.getvalue()[:6500], gzip.compress(tarred.getvalue(), mtime=0)


@target(*_archives(), tries=30)
def archive(data):
    """A damaged one is refused, as an attachment, a release and a build."""
    with suppress(BadInput):
        storable(archives.evidence_in(archives.unpacked("a", data)))
    with tempfile.TemporaryDirectory() as folder, suppress(Fault):
        (file := Path(folder, "release")).write_bytes(data)
        extract_binary(file, "terraform-provider-a", Path(folder, "program"))
    with undone():
        builds.store("a", io.BytesIO(data))


def _read_from_a_folder(read, manifest):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "step1").mkdir()
        Path(folder, "step1/main.tf").write_text('resource "a" "b" {}')
        Path(folder, steps_folder.MANIFEST).write_bytes(manifest)
        return read(Path(folder))


@target(MANIFEST, tries=200)
def steps(data):
    """A folder of steps gives the same run when Windows saved it."""
    whole = _read_from_a_folder(steps_folder.read_whole, data)
    for saved in as_windows_saves_it(data.decode()) if data.isascii() else ():
        assert again(_read_from_a_folder, steps_folder.read_whole, saved) == whole


@target({"steps": MANIFEST["steps"], "emulated": True}, tries=200)
def proposal(data):
    """A proposal can be stored, chooses nothing that only the engine may, and is taken again as it is."""
    check_round_trip(scenario := _read_from_a_folder(read_proposal, data))
    assert not (scenario.emulated or scenario.replayed or scenario.setup or scenario.is_synthetic)
    assert again(proposal_of, scenario.configurations, scenario.steps) == scenario


@target([stored.dump(MATERIAL.result)], [stored.dump(replace(MATERIAL.result, changes=SYMPTOM.changes))], tries=150)
def result(data):
    """Any result that loads can be replied to."""
    try:
        loaded = stored.load(Result, json_of(data, dict)[0] | {"format": stored.FORMAT})
    except ValidationError as error:
        raise BadInput(stored.first_fault(error)) from None
    compose(replace(MATERIAL, result=loaded)).body.encode()
