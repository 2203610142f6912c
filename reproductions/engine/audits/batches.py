"""Answers probes: hundreds go into one Terraform run, and are told apart by the line that each error points at."""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

from reproductions.engine.audits.probes import NAME, VARIABLE, Answer, Inquiry, Probe, T
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.runner import Batch, BatchResult, Runner
from reproductions.engine.terraform import state

# Terraform's time grows faster than the number of resources, and below this its start-up takes most.
BATCH = 250
_CANARY = "tfrepro_canary"


@dataclass
class Batches:
    runner: Runner
    is_warm: bool  # whether a warm provider will do
    answers: dict[Probe, Answer] = field(default_factory=dict)

    def follow(self, inquiry: Inquiry[T]) -> T:
        try:
            probes = next(inquiry)
            while True:
                probes = inquiry.send(self.answer(probes))
        except StopIteration as end:
            result: T = end.value
            return result

    def answer(self, probes: Sequence[Probe]) -> list[Answer]:
        groups = defaultdict(list)
        for probe in dict.fromkeys(probes):
            if probe not in self.answers:
                groups[probe.toolchain, probe.command].append(probe)
        for group in groups.values():
            for start in range(0, len(group), BATCH):
                self._run(group[start : start + BATCH])
        return [self.answers[it] for it in probes]

    def _run(self, probes: list[Probe]) -> None:
        """Runs the probes together.

        If the answers cannot be told apart, halves them until the one at fault is alone.
        """
        first, texts = probes[0], [it.text(f"probe{index}") for index, it in enumerate(probes)]
        batch = Batch(first.command, "".join([*texts, _ending(first)]), state_of(probes))
        result = self.runner.probe(batch, first.toolchain, self.is_warm)
        starts = list(accumulate((it.count("\n") for it in texts), initial=1))
        errors: dict[int, list[Diagnostic]] = defaultdict(list)  # by probe. -1 is nobody, and the last the canary
        for error in result.errors:
            index = bisect_right(starts, error.line) - 1 if error.line else -1 if probes[1:] else 0
            errors[index].append(_as_if_alone(error, starts[index]))
        if _is_hopeless(result, probes):
            self.answers |= dict.fromkeys(probes, Answer(failure=result.failure))
        elif result.failure or -1 in errors:
            self._run(probes[: len(probes) // 2])
            self._run(probes[len(probes) // 2 :])
        else:
            self._share_out(probes, errors, result)

    def _share_out(self, probes: list[Probe], errors: dict[int, list[Diagnostic]], result: BatchResult) -> None:
        """Gives each probe its answer. No error counts as clean only if the run went to its end."""
        planned = {it["name"]: it for it in result.planned}
        canary = errors.pop(len(probes), [])
        is_whole = not errors if probes[0].command == "plan" else bool(canary)
        for index, probe in enumerate(probes):
            if index in errors:
                self.answers[probe] = Answer(tuple(errors[index]))
            elif is_whole:
                self.answers[probe] = Answer(planned=_renamed(planned.get(f"probe{index}")))
            elif not errors:
                self.answers[probe] = Answer(failure="Terraform did not validate the resources.")
        if rest := [it for it in probes if it not in self.answers]:
            self._run(rest)


def state_of(probes: Iterable[Probe], name: str = "probe{}") -> str:
    resources = [
        {"mode": "managed", "type": it.resource, "name": name.format(index)}
        | {"provider": f'provider["{it.toolchain.provider}"]', "instances": [json.loads(it.prior)]}
        for index, it in enumerate(probes)
        if it.prior
    ]
    return state.document(resources) if resources else ""


def _ending(probe: Probe) -> str:
    """The canary is a resource that must be refused. It shows that Terraform got as far as the resources."""
    canary = replace(probe, body=f"  {_CANARY} = true\n", reference="").text(_CANARY)
    return canary + VARIABLE if probe.command == "validate" else ""


def _is_hopeless(result: BatchResult, probes: list[Probe]) -> bool:
    """Each half of a run that waits for an API would wait as long again."""
    is_one_type = len({it.resource for it in probes}) == 1
    is_narrowed = {"provider": True, "limit": is_one_type, "crash": len(probes) == 1}
    return bool(result.cause) and is_narrowed[result.cause]


def _as_if_alone(error: Diagnostic, start: int) -> Diagnostic:
    summary, detail = (re.sub(r"\bprobe\d+\b", NAME, it) for it in (error.summary, error.detail))
    return replace(error, summary=summary, detail=detail, line=error.line and error.line - start + 1)


def _renamed(planned: dict[str, Any] | None) -> dict[str, Any] | None:
    return planned and planned | {"name": NAME, "address": f"{planned['type']}.{NAME}"}
