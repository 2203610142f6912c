"""Probes per second in an audit, against one `terraform validate` for each, and how its time grows.

Exits with 1 if an audit is under 50 times as fast, or if four times the resource types take over five times as long.
Arguments: PROVIDER VERSION, by default hashicorp/aws 3.74.1.
"""

import random
import sys
import time

from reproductions.engine.audits.auditor import Auditor, begin
from reproductions.engine.audits.batches import Batches
from reproductions.engine.audits.min_config import Draft
from reproductions.engine.audits.types import Audit, Kind, Part
from reproductions.engine.host.terraform import TerraformRunner

LEAST_GAIN, MOST_GROWTH, SINGLES, FEW = 50, 5, 10, 150


def one_by_one(auditor: Auditor, resources: list[str]) -> float:
    """Probes per second."""
    subjects = [auditor.later.subject(it, {}) for it in resources]
    bench, start = Batches(auditor.runner, is_warm=False), time.monotonic()
    for subject in subjects:
        bench.answer([Draft(subject).with_(subject.root).probe])
    return len(subjects) / (time.monotonic() - start)


def audited(auditor: Auditor, resources: list[str]) -> tuple[int, float]:
    start = time.monotonic()
    whole = sum(auditor.parts(set(auditor.resources) - set(resources)), Part())
    seconds = time.monotonic() - start
    print(
        f"{len(resources):5} types  {whole.probes:6} probes  {seconds:6.1f} s  {whole.probes / seconds:6.1f} a second"
    )
    return whole.probes, seconds


def main(provider: str = "hashicorp/aws", version: str = "3.74.1") -> int:
    with TerraformRunner() as runner:
        auditor = begin(Audit(Kind.EMPTY_VALUES, provider, version), runner)
        resources = random.Random(0).sample(auditor.resources, min(4 * FEW, len(auditor.resources)))
        alone = one_by_one(auditor, resources[:SINGLES])
        print(f"One validate for each probe: {alone:.2f} a second")
        # Types differ a hundredfold in size, so the whole is compared with the mean of its own quarters.
        quarters = [audited(auditor, resources[start::4])[1] for start in range(4)]
        probes, seconds = audited(auditor, resources)
    gain, growth = probes / seconds / alone, seconds / (sum(quarters) / 4)
    print(f"{gain:.0f} times the probes a second (at least {LEAST_GAIN})")
    print(f"{growth:.1f} times as long for four times the types (at most {MOST_GROWTH})")
    return gain < LEAST_GAIN or growth > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
