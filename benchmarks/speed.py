"""A verdict's time and memory beside plain Terraform's. Exits with 1 if a target is missed.

The sides take turns, and each figure is the median of the rounds, whose number can be given as an argument.
The first use downloads about 1.5 GB of binaries. Runs that are stored in your cache are neither used nor changed.
"""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import log2
from pathlib import Path
from statistics import median

import psutil

from reproductions.engine.bisecting.probe import Probe
from reproductions.engine.bisecting.side import Side, allowance_among
from reproductions.engine.host.config import MB, Limits, cache_folder
from reproductions.engine.host.launcher import Launcher
from reproductions.engine.host.run_cache import RunCache
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.host.workspace import CLI
from reproductions.engine.minimizing import minimize
from reproductions.engine.model.assumptions import Assumed
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import silent
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.reproduce import reproduce
from reproductions.engine.terraform import offline
from triage.reading.report import Given, read
from triage.reading.thread import parse_thread
from triage.samples import SAMPLES

os.environ.update(TFREPRO_SOURCES="conda-forge", TFREPRO_GITHUB_API="http://127.0.0.1:9", TFREPRO_RUN_CACHE="on")
ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 3
AWS = "hashicorp/aws"
REPORT, SMALL_REPORT = (next(it.text for it in SAMPLES if kind in it.text) for kind in ("aws_sqs_", "azuread_group"))
SOLUTION = 'resource "aws_sqs_queue" "large" {\n  name = "large"\n  max_message_size = 1048576\n}\n'
UNTIDY = """
variable "is_large" {
  default = true
}
locals {
  sizes = { small = 1024, large = 1048576 }
}
resource "aws_kms_key" "queues" {
  description = "For queues"
}
resource "aws_sqs_queue" "dead" {
  name = "dead"
}
resource "aws_sqs_queue" "large" {
  name                      = "${aws_sqs_queue.dead.name}-large"
  delay_seconds             = 90
  max_message_size          = var.is_large ? local.sizes.large : 1024
  message_retention_seconds = 86400
  kms_master_key_id         = aws_kms_key.queues.id
  redrive_policy            = jsonencode({ deadLetterTargetArn = aws_sqs_queue.dead.arn, maxReceiveCount = 4 })
  tags                      = { team = "a", stage = "b" }
}
"""


def with_configuration(text):
    return REPORT.replace("```hcl\n", f"```hcl\n{text}")


@dataclass
class Cost:
    wall: float = 0
    cpu: float = 0
    memory: float = 0


costs = defaultdict(list)


class Meter(threading.Thread):
    """Samples our descendants, since the kernel credits nobody with the time of a sandbox that is killed."""

    def __init__(self):
        super().__init__(daemon=True)
        self.lock, self.seconds, self.peak, self.own = threading.Lock(), {}, 0, 0

    def run(self):
        while True:
            self.sample()
            self.own = time.thread_time()
            time.sleep(0.05)

    def sample(self):
        """Seconds are kept by sandbox, in which each process has those of the children that it has waited for."""
        seconds, memory = defaultdict(float), 0
        with self.lock:
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    sandbox = next((it for it in process.parents() if it.name() == "bwrap"), None)
                    seconds[sandbox or process] += sum(process.cpu_times()[: 4 if sandbox else 2])
                    memory += process.memory_info().rss
            self.seconds |= {owner: max(spent, self.seconds.get(owner, 0)) for owner, spent in seconds.items()}
            self.peak = max(self.peak, memory)

    def reading(self):
        self.sample()
        return time.monotonic(), sum(self.seconds.values()) + time.process_time() - self.own

    def since(self, start):
        wall, cpu = self.reading()
        return Cost(wall - start[0], cpu - start[1], self.peak)


meter = Meter()


@contextmanager
def measured(name):
    meter.peak = 0
    start = meter.reading()
    yield
    costs[name].append(meter.since(start))


def claim_of(text, provider=AWS):
    return read(parse_thread(text), Given(provider)).claim


def plain_terraform(toolchain):
    """In the sandbox, as all Terraform is, but its start and its Python are not counted."""
    with Launcher(silent).open([toolchain], Limits()) as session:
        pin = offline.required_providers(profile_for(AWS), toolchain.provider_version)
        session.lay(Fixture("main.tf", value=pin + SOLUTION))
        quiet, sandbox_memory = {"CHECKPOINT_DISABLE": "1"}, resident()
        with measured("init + plan"):
            assert not session.run([CLI, "init", f"-plugin-dir=/programs/{toolchain.provider_version}"], quiet).status
            with measured("plan"):
                assert "max_message_size" in session.run([CLI, "plan", "-input=false"], quiet).stderr
        costs["plan"][-1].memory -= sandbox_memory


def resident():
    return sum(it.memory_info().rss for it in psutil.Process().children(recursive=True))


def command(name, cache):
    """Whether stored runs were used."""
    arguments = [sys.executable, "-m", "tfrepro", "reproduce", "-", "--provider", AWS, "--json"]
    environment = os.environ | {"TFREPRO_CACHE": cache}
    with measured(name):
        result = json.loads(subprocess.check_output(arguments, input=REPORT.encode(), env=environment))
    assert result["verdict"] == "reproduced"
    return Assumed.REUSED().sentence in result["assumptions"]


def verdicts():
    with tempfile.TemporaryDirectory() as cache:
        for name in ("binaries", "listings", "tools", "conda"):
            Path(cache, name).symlink_to(cache_folder() / name)
        assert not command("first verdict", cache)
        assert command("stored verdict", cache)
        for name in ("first in worker", "stored in worker"):
            with measured(name):
                reproduce(claim_of(REPORT), TerraformRunner(cache=RunCache(Path(cache, "worker"))))


def minimization(name, claim, warms):
    """A probe is the time from one report of progress to the next."""
    marks = []

    def mark(_):
        if marks:
            costs[f"{name} probe"].append(meter.since(marks[-1]))
        marks.append(meter.reading())

    with measured(name):
        found = minimize(claim, TerraformRunner(cache=None, warms=warms), so_far=mark)
    costs[f"{name} probe"].pop()  # the last report follows no probe
    assert found.probes and found.lines_after < found.lines_before


def most_probes(releases):
    """The search's own order of probes, for a fix in each release in turn. Nothing is run."""
    most = 0
    for fixed in range(1, len(releases)):
        truth = {it.version: Probe("seen" if at < fixed else "clean", "") for at, it in enumerate(releases)}
        hints = [releases[1].version, releases[-1].version]
        side = Side(releases, {releases[0].version: Probe("seen", "")}, hints, allowance_among(len(releases)))
        while version := side.next():
            side.probes[version] = truth[version]
        assert side.clean == releases[fixed].version
        most = max(most, len(side.tried))
    return most


def middle(name, field):
    return median(getattr(it, field) for it in costs[name])


def row(label, ours, theirs, target=None, field="wall"):
    """Whether the target is met."""
    ratio = middle(ours, field) / middle(theirs, field)
    if field == "memory":
        figures = " against ".join(f"{middle(it, field) / MB:.0f} MB" for it in (ours, theirs))
    else:
        figures = " against ".join(f"{middle(it, 'wall'):.2f} s (CPU {middle(it, 'cpu'):.2f})" for it in (ours, theirs))
    is_met = not target or ratio <= target
    aim = f", target {target:.2f}: {'met' if is_met else 'MISSED'}" if target else ""
    print(f"{label}\n    {figures} = {ratio:.2f}{aim}")
    return is_met


def main():
    untidy, small = claim_of(with_configuration(UNTIDY)), claim_of(SMALL_REPORT, None)
    runner = TerraformRunner(cache=None)
    reproduce(small, runner)
    with tempfile.TemporaryDirectory() as folder:  # fetches the binaries, and saves their schemas and digests
        result = reproduce(claim_of(REPORT), TerraformRunner(cache=RunCache(Path(folder))))
    toolchain = Toolchain("terraform", result.terraform_version, AWS, result.provider_version)
    meter.start()
    for _ in range(ROUNDS):
        plain_terraform(toolchain)
        verdicts()
        minimization("aws", untidy, warms=True)
        minimization("aws plain", untidy, warms=False)
        minimization("small", small, warms=True)
        minimization("small plain", small, warms=False)
    print(f"Terraform {toolchain.cli_version}, aws {toolchain.provider_version}, medians of {ROUNDS} rounds, ", end="")
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[1]:.1f}")
    met = [
        row("First verdict, against init + plan", "first verdict", "init + plan", 2),
        row("One minimizing probe, against a plan", "aws probe", "plan", 1 / 6),
        row("A verdict from stored runs, against the first", "stored verdict", "first verdict", 1 / 5),
        row("A verdict's peak memory, against a plan's", "first verdict", "plan", 2, "memory"),
    ]
    releases = runner.releases(AWS, "terraform")
    most, allowed = most_probes(releases), 2 * log2(len(releases)) + 4
    met.append(most <= allowed)
    print(f"Probes for one boundary among {len(releases)} releases, at worst")
    print(f"    {most}, target {allowed:.1f}: {'met' if met[-1] else 'MISSED'}")
    row("A verdict from stored runs in a running worker, against the first", "stored in worker", "first in worker")
    row("A whole minimization, against the same with no warm provider", "aws", "aws plain")
    row("The same on a small provider", "small", "small plain")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
