"""Answers of the real binaries, as YAML files under tests/recorded."""

import difflib
import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

import pytest
import yaml

from reproductions.engine.host.files import locked, write_atomically

ASKED = "asked"  # the key of what a file answers, which is there for people to read
SHARED_FROM = 300  # characters, from which a part that repeats is written once
TRIES = 10  # to get the recorded answer again, since resources race: for the first error, or to write a file last


def digest(question):
    return hashlib.sha256(json.dumps(question, sort_keys=True).encode()).hexdigest()[:12]


@dataclass
class Store:
    folder: Path
    mode: str = "play"  # or record, prune or verify
    scratch: Path | None = None  # shared by the processes of one pytest run, for locks and for what was used
    _files: dict = field(default_factory=dict)

    def answer(self, name, key, ask, asked=None, substance=lambda it: it):
        """What the file holds under the key. `ask` gets it from the real binaries. Its `substance` must last."""
        is_first_use = self._note_use(name, key)
        if key not in self._read(name):
            self._record(name, key, ask, asked)
        elif self.mode == "verify" and is_first_use:
            self._verify(name, key, ask, substance)
        return self._read(name)[key]

    def prune(self):
        """How many answers it deleted: those that this pytest run did not use."""
        count = 0
        for path in sorted(self.folder.rglob("*.yaml")):
            name = str(path.relative_to(self.folder).with_suffix(""))
            answers = self._read(name)
            unused = [key for key in answers if key != ASKED and not self._mark(name, key).exists()]
            count += len(unused)
            kept = {key: value for key, value in answers.items() if key not in unused}
            if not kept.keys() - {ASKED}:
                path.unlink()
            elif unused:
                self._write(name, kept)
        for folder in sorted(self.folder.rglob("*"), reverse=True):
            if folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()
        return count

    def _record(self, name, key, ask, asked):
        if self.mode != "record":
            test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0].partition("[")[0]
            # Not an Exception, so the service cannot take it for a failed run.
            pytest.fail(
                f"{name}.yaml has no answer {key!r}. To record it:\n\n"
                f"    .venv/bin/pytest --recordings=record {test}\n\n{_as_yaml(asked) if asked else ''}",
                pytrace=False,
            )
        with locked(self.scratch / f"{digest(name)}.lock"):
            self._files.pop(name, None)  # another process may have added to it
            if key not in (answers := self._read(name)):
                answers = answers | {key: ask()}
                self._write(name, ({ASKED: asked} if asked else {}) | dict(sorted(answers.items())))

    def _verify(self, name, key, ask, substance):
        recorded = substance(self._read(name)[key])
        for _ in range(TRIES):
            if (real := substance(ask())) == recorded:
                return
        lines = difflib.unified_diff(*(_as_yaml(it).splitlines() for it in (recorded, real)), "recorded", "real")
        advice = "If the real one is right, delete the file and record it again."
        pytest.fail("\n".join([f"Answer {key!r} of {name}.yaml no longer holds. {advice}", *lines]), pytrace=False)

    def _note_use(self, name, key):
        """Whether no process of this pytest run has used it before."""
        if self.mode not in ("prune", "verify"):
            return False
        try:
            self._mark(name, key).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True

    def _mark(self, name, key):
        return self.scratch / f"{digest([name, key])}.used"

    def _read(self, name):
        if name not in self._files:
            path = self.folder / f"{name}.yaml"
            self._files[name] = yaml.load(path.read_bytes(), yaml.CSafeLoader) if path.exists() else {}
        return self._files[name]

    def _write(self, name, answers):
        path = self.folder / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _as_yaml(answers), 0o644)
        self._files.pop(name, None)


class _Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _as_yaml(value):
    options = {"sort_keys": False, "default_flow_style": None, "width": 10**6, "allow_unicode": True}
    return yaml.dump(_shared(value, {}), Dumper=_Dumper, **options)


def _shared(value, seen):
    """A copy in which large equal parts are one object, which YAML writes once."""
    if not isinstance(value, dict | list | tuple):
        return value
    if (text := json.dumps(value)) in seen:
        return seen[text]
    if isinstance(value, dict):
        copy = _Lines if any(isinstance(it, str) and "\n" in it for it in value.values()) else dict
        copy = copy((key, _shared(it, seen)) for key, it in value.items())
    else:
        copy = [_shared(it, seen) for it in value]
    if len(text) >= SHARED_FROM:
        seen[text] = copy
    return copy


class _Lines(dict):
    """A mapping with text of several lines in it, which is unreadable between braces."""


_Dumper.add_representer(_Lines, lambda dumper, it: dumper.represent_mapping("tag:yaml.org,2002:map", it, False))

recordings = Store(Path(__file__).parents[1] / "recorded")
