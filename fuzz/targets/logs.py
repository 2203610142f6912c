"""Debug logs."""

import io
import re

from fuzz.targets.base import again, as_windows_saves_it, check_round_trip, target
from fuzz.targets.seeds import KEY, LOGS
from reproductions.engine.model.claim import Symptom, SymptomKind
from triage.reading.logs import culprit, recording_in
from triage.reading.logs.masks import LogMasks
from triage.reading.logs.scrubbing import scrubbed


@target(*LOGS, tries=6)
def log(data):
    """Its recording can be stored, and is the same when Windows saved the log."""
    check_round_trip(recording := recording_in(io.BytesIO(data)))
    culprit(recording, Symptom(SymptomKind.ERROR))
    if not re.search(b"[\r\0]|\xef\xbb\xbf", data) and b" " in data[:100]:  # or it may be in another encoding already
        for saved in as_windows_saves_it(data.decode(errors="replace")):
            assert again(recording_in, io.BytesIO(saved)) == recording


@target(*LOGS, tries=6)
def scrubber(data):
    """A key at the end of any log is masked."""
    hidden = "".join(scrubbed(io.BytesIO(data + f"\n {KEY}\n".encode()), LogMasks()))
    assert not hidden.endswith(f"{KEY}\n"), "a key is left"
