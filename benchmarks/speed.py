"""A verdict's and a search's time and memory beside plain Terraform's. Exits with 1 if a target is missed.

    speed.py [ROUNDS] [PART...]

The parts are in `main`. The sides take turns, and each figure is the median of the rounds.
The first use downloads about 2 GB of binaries. Runs that are stored in your cache are neither used nor changed.
"""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from math import log2
from pathlib import Path

from meter import Cost, costs, measured, meter, resident, row

from reproductions.engine.bisecting.probe import Probe
from reproductions.engine.bisecting.side import Side, allowance_among
from reproductions.engine.host.config import Limits, cache_folder
from reproductions.engine.host.launcher import Launcher
from reproductions.engine.host.run_cache import RunCache
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.host.workspace import CLI
from reproductions.engine.minimizing import minimize
from reproductions.engine.model.assumptions import Assumed
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.runner import silent
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.model.searched import Effort
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.reproduce import reproduce
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.reproduce.releases import programs_on_offer
from reproductions.engine.reproduce.searching import Searching, unwatched
from reproductions.engine.terraform import offline
from triage.reading.report import Given, read
from triage.reading.thread import parse_thread
from triage.samples import SAMPLES

os.environ.update(TFREPRO_SOURCES="conda-forge", TFREPRO_GITHUB_API="http://127.0.0.1:9", TFREPRO_RUN_CACHE="on")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed tfrepro has its bytecode
ROUNDS = range(next((int(it) for it in sys.argv[1:] if it.isdigit()), 3))
AWS, RELEASES = "hashicorp/aws", ("3.38.0", "5.86.0", "6.22.0")
NEWEST = RELEASES[-1]
ROLE = 'resource "aws_iam_role" "long" {\n  assume_role_policy = jsonencode({})\n  max_session_duration = 86400\n}\n'
ROLE_ERROR = "Error: expected max_session_duration to be in the range (3600 - 43200), got 86400"
# The newest of the releases has this bound no longer.
QUEUE = 'resource "aws_sqs_queue" "large" {\n  name = "large"\n  max_message_size = 1048576\n}\n'
QUEUE_ERROR = "Error: expected max_message_size to be in the range (1024 - 262144), got 1048576"
# No release has this crash, so a search makes all its tries.
TOPIC, TRIES = 'resource "aws_sns_topic" "news" {\n  name = "news"\n}\n', 20
CRASH = """panic: runtime error: invalid memory address or nil pointer dereference

goroutine 7 [running]:
github.com/hashicorp/terraform-provider-aws/internal/service/sns.resourceTopic{}(0x0)
\tinternal/service/sns/topic.go:400 +0x10
github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).{}ResourceChange(0x0)
\thelper/schema/grpc_provider.go:900 +0x10"""
SUSPECTS = "It has to do with `display_name`, `kms_master_key_id`, `tags`, `fifo_topic`, `tracing_config` or `policy`."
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


def report(version, configuration, output, words=""):
    sections = {
        "Terraform and AWS Provider Version": f"```\n+ provider registry.terraform.io/{AWS} v{version}\n```",
        "Terraform Configuration Files": f"```hcl\n{configuration}```",
        "Actual Behavior": f"```\n{output}\n```\n\n{words}",
    }
    return "# It fails\n\n" + "".join(f"### {heading}\n\n{text}\n\n" for heading, text in sections.items())


def claim_of(text, provider=AWS):
    return read(parse_thread(text), Given(provider)).claim


@cache
def toolchain_of(version):
    """With its binaries, their digests and its schema on disk."""
    runner = TerraformRunner(cache=None)
    toolchain = Toolchain("terraform", programs_on_offer(runner, "terraform")[-1].version, AWS, version)
    runner.schema(toolchain)
    Launcher(silent).digests([toolchain])
    return toolchain


@contextmanager
def plain_terraform(version, configuration):
    """Runs its commands. They are in the sandbox, as all Terraform is, but its start and its Python are not counted."""
    toolchain, profile = toolchain_of(version), profile_for(AWS)
    settings = offline.overrides(
        configuration, profile, toolchain.provider_version, TerraformRunner().schema(toolchain), {}
    )
    with Launcher(silent).open([toolchain], Limits()) as session:
        session.lay(Fixture("main.tf", value=offline.required_providers(profile, version) + settings + configuration))

        def terraform(command):
            options = {"init": [f"-plugin-dir=/programs/{version}"], "plan": ["-input=false"]}.get(command, [])
            return session.run([CLI, command, *options], {"CHECKPOINT_DISABLE": "1"})

        yield terraform


def plain_plan(name, version, configuration):
    with plain_terraform(version, configuration) as terraform:
        assert not terraform("init").status
        with measured(name):
            return terraform("plan")


@contextmanager
def no_stored_runs():
    with tempfile.TemporaryDirectory() as folder:
        for name in ("binaries", "listings", "tools", "conda"):
            Path(folder, name).symlink_to(cache_folder() / name)
        yield folder


def command(name, text, folder):
    arguments = [sys.executable, "-m", "tfrepro", "reproduce", "-", "--provider", AWS, "--json"]
    environment = os.environ | {"TFREPRO_CACHE": folder}
    with measured(name):
        return json.loads(subprocess.check_output(arguments, input=text.encode(), env=environment))


def hit():
    for version in RELEASES:
        for _ in ROUNDS:
            with plain_terraform(version, ROLE) as terraform:
                sandbox_memory = resident()
                with measured(f"plain {version}"):
                    assert not terraform("init").status
                    assert "max_session_duration" in terraform("plan").stderr
                costs[f"plain {version}"][-1].memory -= sandbox_memory
            with no_stored_runs() as folder:
                assert command(version, report(version, ROLE, ROLE_ERROR), folder)["verdict"] == "reproduced"
        yield row(f"A verdict with a hit on aws {version}, against init + plan", version, f"plain {version}", 1.5)
    yield row("Its peak memory, against theirs", NEWEST, f"plain {NEWEST}", 2, "memory")


def miss():
    for _ in ROUNDS:
        with plain_terraform(NEWEST, QUEUE) as terraform, measured("plain steps"):
            assert [terraform(it).status for it in ("init", "validate", "plan")] == [0, 0, 0]
        with no_stored_runs() as folder:
            assert command("miss", report(NEWEST, QUEUE, QUEUE_ERROR), folder)["verdict"] == "not_reproduced"
    yield row("A verdict with no hit, against init + validate + plan", "miss", "plain steps", 1)


def searched(name, stage, tries, warms=True):
    """A probe costs its share of the whole search, with the provider's start and all that is done between the runs."""
    crash = CRASH.format(*{"plan": ("CustomizeDiff", "Plan"), "apply": ("Create", "Apply")}[stage])
    claim, runs = claim_of(report(NEWEST, TOPIC, crash, SUSPECTS)), []
    searching = Searching(unwatched)
    with TerraformRunner(on_attempt=lambda *run: runs.append(run), cache=None, warms=warms) as runner, measured(name):
        hit = searching.on(Trial(claim, claim.symptom, runner, toolchain_of(NEWEST)), None, Effort(tries), False)
    assert len(searching.tried) == tries and not hit
    assert any(scenario.emulated for scenario, *_ in runs) == (stage == "apply")
    whole = costs[name].pop()
    costs[name].append(Cost(whole.wall / len(runs), whole.cpu / len(runs)))


def search():
    for _ in ROUNDS:
        assert not plain_plan("topic's plan", NEWEST, TOPIC).status
        searched("probe", "plan", TRIES)
    yield row(f"One probe of a search of {TRIES} tries, against a plan", "probe", "topic's plan", 1 / 8)


def emulator():
    for _ in ROUNDS:
        searched("emulated", "apply", 4)
        searched("emulated plainly", "apply", 4, warms=False)
    yield row("One probe of a search on the emulator, against no warm provider", "emulated", "emulated plainly")


def stored():
    text = report(NEWEST, ROLE, ROLE_ERROR)
    toolchain_of(NEWEST)
    for _ in ROUNDS:
        with no_stored_runs() as folder:
            results = [command(name, text, folder) for name in ("first", "stored")]
            assert [Assumed.REUSED().sentence in it["assumptions"] for it in results] == [False, True]
            for name in ("first in worker", "stored in worker"):
                with measured(name):
                    reproduce(claim_of(text), TerraformRunner(cache=RunCache(Path(folder, "worker"))))
    yield row("A verdict from stored runs, against the first", "stored", "first", 1 / 5)
    yield row("The same in a running worker", "stored in worker", "first in worker")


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


def minimizing():
    untidy = claim_of(report(RELEASES[1], UNTIDY, QUEUE_ERROR))
    small = claim_of(next(it.text for it in SAMPLES if "azuread_group" in it.text), None)
    reproduce(small, TerraformRunner(cache=None))  # fetches its binaries
    for _ in ROUNDS:
        assert "max_message_size" in plain_plan("queue's plan", RELEASES[1], QUEUE).stderr
        for name, claim in (("aws", untidy), ("small", small)):
            minimization(name, claim, warms=True)
            minimization(f"{name} plain", claim, warms=False)
    yield row(f"One minimizing probe on aws {RELEASES[1]}, against a plan", "aws probe", "queue's plan", 1 / 6)
    yield row("A whole minimization, against the same with no warm provider", "aws", "aws plain")
    yield row("The same on a small provider", "small", "small plain")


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


def bisecting():
    releases = TerraformRunner().releases(AWS, "terraform")
    most, allowed = most_probes(releases), 2 * log2(len(releases)) + 4
    print(f"Probes for one boundary among {len(releases)} releases, at worst")
    print(f"    {most}, target {allowed:.1f}: {'met' if most <= allowed else 'MISSED'}")
    yield most <= allowed


def main():
    parts = {it.__name__: it for it in (hit, miss, search, emulator, stored, minimizing, bisecting)}
    chosen = [it for it in sys.argv[1:] if not it.isdigit()] or list(parts)
    if unknown := set(chosen) - set(parts):
        sys.exit(f"There is no part {min(unknown)}. The parts are {', '.join(parts)}.")
    print(f"Terraform {toolchain_of(NEWEST).cli_version}, aws {NEWEST}, medians of {len(ROUNDS)} rounds")
    meter.start()
    met = [is_met for name in chosen for is_met in parts[name]()]
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
