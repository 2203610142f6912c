"""The scripted Runner. An answer is found by what was asked, whichever test asks it."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property, partial
from pathlib import Path

from pydantic import TypeAdapter

from reproductions.engine.host.config import Limits
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model import errors
from reproductions.engine.model.observation import Observation
from reproductions.engine.model.runner import BatchResult, Progress, silent
from reproductions.engine.model.toolchain import Release
from tests.scripted import substance
from tests.scripted.store import digest, recordings

LOG_LINES = 6  # as many as a verdict quotes
_adapter = cache(TypeAdapter)


@dataclass
class ScriptedRunner:
    """For one report, like TerraformRunner, whose first arguments it takes."""

    progress: Progress = silent
    on_attempt: Callable | None = None
    limits: Limits = field(default_factory=Limits)  # for recording
    fresh: bool = False
    cache = None
    has_reused: bool = field(default=False, init=False)
    _askings: Counter = field(default_factory=Counter, init=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def releases(self, program, cli):
        """As on the day of recording, with none on disk, so that every machine takes the same path."""
        self.progress(f"Listing the releases of {program}")

        def ask():
            return [[it.version, it.published and str(it.published)] for it in self._real.releases(program, cli)]

        # New releases come out all the time. One that was withdrawn shows when it is run.
        listed = recordings.answer(f"{_folder(program)}/releases", cli, ask, substance=bool)
        return [Release(version, published and date.fromisoformat(published)) for version, published in listed]

    def schema(self, toolchain):
        name, real = f"{_folder_of(toolchain)}/schema", partial(self._real.schema, toolchain)
        ask = _caught(lambda: _sections(real()))
        outline = _or_raise(recordings.answer(name, "sections", ask, substance=substance.of_sections))
        return outline and {section: _Section(name, section, real) for section in outline}

    def run(self, scenario, toolchain):
        return self._observe(scenario, toolchain, partial(self._real.run, scenario, toolchain))

    def expect(self, scenario, toolchain):
        pass

    def replay(self, scenario, toolchain, exchanges):
        log = digest([_plain(it) for it in exchanges])
        return self._observe(scenario, toolchain, partial(self._real.replay, scenario, toolchain, exchanges), log=log)

    def run_warm(self, scenario, toolchain):
        return self.run(scenario, toolchain)

    def probe(self, batch, toolchain, is_warm):
        self.progress(f"Probing {toolchain.provider} {toolchain.provider_version}")
        asked = _plain(batch) | {"is_warm": is_warm}
        ask = partial(self._real.probe, batch, toolchain, is_warm)
        answer = self._next("probe", toolchain, asked, lambda: _plain(ask()), substance.of_batch)
        return _adapter(BatchResult).validate_python(answer)

    def formatted(self, configuration, toolchain):
        def ask():
            text = self._real.formatted(configuration, toolchain)
            return None if text == configuration else text

        name = f"{toolchain.cli}/formatted-by-{toolchain.cli_version}"
        return recordings.answer(name, digest(configuration), ask) or configuration

    def renew(self):
        pass

    def close(self):
        self._real.close()

    @cached_property
    def _real(self):
        """It starts nothing until it is asked."""
        return TerraformRunner(limits=self.limits, cache=None)

    def _observe(self, scenario, toolchain, ask, **more):
        self.progress(f"Running on {toolchain.provider} {toolchain.provider_version}")
        answer = self._next("run", toolchain, _plain(scenario) | more, lambda: _slim(ask()), substance.of_observation)
        observation = _adapter(Observation).validate_python(answer)
        if self.on_attempt:
            self.on_attempt(scenario, toolchain, observation)
        return observation

    def _next(self, kind, toolchain, asked, ask, substance_of):
        """Asked again, it gives the next answer, since two calls never give the same run."""
        asked = {toolchain.cli: toolchain.cli_version, **asked}
        name = f"{_folder_of(toolchain)}/{kind}-{digest(asked)}"
        self._askings[name] += 1
        self._real.renew()

        def lasting(answer):
            return answer.get("raises") or substance_of(answer, str(asked))

        return _or_raise(recordings.answer(name, f"run {self._askings[name]}", _caught(ask), asked, lasting))


class _Section(Mapping):
    """One section of a schema. Only what is looked up is recorded, since a large provider has thousands of types."""

    def __init__(self, name, section, real):
        self._name, self._section, self._real = name, section, real

    def __getitem__(self, key):
        found = recordings.answer(self._name, f"{self._section} {key}", lambda: self._real()[self._section].get(key))
        if found is None:
            raise KeyError(key)
        return found

    def __iter__(self):
        return iter(recordings.answer(self._name, self._section, lambda: list(self._real()[self._section])))

    def __len__(self):
        return sum(1 for _ in self)


def _sections(schema):
    return schema and list(schema)


def _folder(program):
    return program.replace("/", "-")


def _folder_of(toolchain):
    """A build is known by its content, since its path differs from run to run."""
    if toolchain.provider_binary:
        with Path(toolchain.provider_binary).open("rb") as file:
            return f"{_folder(toolchain.provider)}/build-{hashlib.file_digest(file, 'sha256').hexdigest()[:12]}"
    return f"{_folder(toolchain.provider)}/{toolchain.provider_version}"


def _plain(value):
    """Without defaults, so that a new field does not change what was asked."""
    return _adapter(type(value)).dump_python(value, mode="json", exclude_defaults=True)


def _slim(observation):
    """Without times, and with only the end of a failed step's log."""
    steps = [
        replace(it, seconds=0.0, log="\n".join(it.log.split("\n")[-LOG_LINES:]) if it.exit_status else "")
        for it in observation.steps
    ]
    return _plain(replace(observation, steps=tuple(steps)))


def _caught(ask):
    """A failure that would happen again is an answer too. Any other, such as a download's, is not recorded."""

    def answer():
        try:
            return ask()
        except (errors.BadInput, errors.LastingFault, errors.WillNotStart) as error:
            return {"raises": type(error).__name__, "message": str(error)}

    return answer


def _or_raise(answer):
    if isinstance(answer, dict) and "raises" in answer:
        raise getattr(errors, answer["raises"])(answer["message"])
    return answer
