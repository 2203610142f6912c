"""Sets aside what other providers wrote to a log, so that their failures never become the report's."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.recording import Command, Exchange, Recording
from triage.reading.logs.parts import Part, parts_of, plugins_in, prefix_of
from triage.reading.symptoms import CRASH

MOST_NAMED = 3


@dataclass(frozen=True)
class OwnPart:
    log: str
    recording: Recording | None
    set_aside: str = ""  # what was, and why


def why_anothers(log: str, recording: Recording | None, provider: str) -> str:
    """The reason, if providers wrote to the log and this one is not among them."""
    own, writers = _prefix(provider), plugins_in(log)
    if recording:
        writers |= {*map(prefix_of, recording.releases), *filter(None, map(_caller, recording.exchanges))}
    # Terraform names the plugin that crashed, and the others only at DEBUG.
    if not writers or own in writers or re.search(rf"(?<![\w-]){re.escape(own)}_\w+\.[\w-]", log):
        return ""
    return f"it is of {_named(writers)}, and the report is about {profile_for(provider).name}"


def own_part(log: str, recording: Recording | None, provider: str) -> OwnPart:
    if why := why_anothers(log, recording, provider):
        return OwnPart("", None, f"The log is set aside: {why}.")
    own, parts = _prefix(provider), parts_of(log)
    others = [it for it in parts if it.providers and own not in it.providers]
    sieve = _Sieve(own, _Failures.of(it for it in parts if own in it.providers), _Failures.of(others))
    left_out = {*others, *(it for it in parts if not it.providers and sieve.is_an_echo(it))}
    # Lines keep their numbers.
    is_kept = (part not in left_out for part in parts for _ in part.lines)
    text = "\n".join(line * keep for line, keep in zip(log.split("\n"), is_kept, strict=True))
    names = {name for it in others if it.errors or it.panic or it.is_planned for name in it.providers}
    if recording:
        names |= {name for it in recording.exchanges if (name := _caller(it)) not in ("", own)}
        recording = sieve.recording(recording)
    said = f"The calls, plan and failures of {_named(names)} in the log are set aside: the report is about "
    return OwnPart(text, recording, f"{said}{profile_for(provider).name}." if names else "")


@dataclass(frozen=True)
class _Failures:
    errors: set[str]  # their summaries
    panics: set[Panic]

    @classmethod
    def of(cls, parts: Iterable[Part]) -> "_Failures":
        found = list(parts)
        panics = {it.panic for it in found if it.panic}
        # Where a panic's lines are mixed with others', it is also found without its frames.
        panics |= {Panic(it.message) for it in panics}
        return cls({error.summary for it in found for error in it.errors}, panics)


@dataclass(frozen=True)
class _Sieve:
    """Terraform tells of one failure several times, and does not always say whose it is."""

    prefix: str
    own: _Failures
    others: _Failures

    def is_an_echo(self, part: Part) -> bool:
        return self._is_anothers_panic(part.panic) or any(map(self._is_anothers_error, part.errors))

    def recording(self, whole: Recording) -> Recording | None:
        exchanges = tuple(it for it in whole.exchanges if _caller(it) in ("", self.prefix))
        return (
            replace(whole, exchanges=exchanges, commands=tuple(map(self._command, whole.commands)))
            if exchanges
            else None
        )

    def _command(self, command: Command) -> Command:
        return replace(
            command,
            changes=tuple(it for it in command.changes if not it.resource or prefix_of(it.resource) == self.prefix),
            errors=tuple(it for it in command.errors if not self._is_anothers_error(it)),
            panic=None if self._is_anothers_panic(command.panic) else command.panic,
        )

    def _is_anothers_error(self, error: Diagnostic) -> bool:
        if error.resource:
            return prefix_of(error.resource) != self.prefix
        is_of_their_crash = self.others.panics and not self.own.panics and CRASH.search(error.summary)
        return error.summary not in self.own.errors and bool(error.summary in self.others.errors or is_of_their_crash)

    def _is_anothers_panic(self, panic: Panic | None) -> bool:
        if not panic or panic in self.own.panics:
            return False
        named = plugins_in(" ".join(panic.frames))
        return self.prefix not in named if named else panic in self.others.panics


def _prefix(provider: str) -> str:
    return prefix_of(profile_for(provider).local_name)


def _caller(exchange: Exchange) -> str:
    return prefix_of(exchange.provider or exchange.resource)


def _named(providers: set[str]) -> str:
    return f"the {' and '.join(sorted(providers)[:MOST_NAMED])} provider{'s' * (len(providers) > 1)}"
