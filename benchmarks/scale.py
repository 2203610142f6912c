"""Idle memory, two workers against one, and a burst of deliveries, on a real `tfrepro serve` with its defaults.

Exits with 1 if a target is missed. `--trial` is a small run, which shows only that the benchmark works.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

import psutil
from webhook import burst

sys.path.insert(0, str(Path(__file__).parents[1]))
# The tests' settings: conda-forge as the one source, no GitHub and no run cache.
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
import tests.settings  # noqa: F401
from tests.reports import LOCAL_FILE, comment_event, issue_event
from tests.system.install import Install

MOST_MEGABYTES, LEAST_SPEED_UP = 500, 1.6
WAITING = """SELECT 1 FROM triage_delivery WHERE processed_at IS NULL
    UNION ALL SELECT 1 FROM triage_issue WHERE needs_reading OR needs_assessing
    UNION ALL SELECT 1 FROM reproductions_run WHERE state IN ('queued', 'running') LIMIT 1"""
ROLES = ("control@", "verdicts@", "github@", "gunicorn", "redis-server", "sweeper", "preloader", "serve")


def wait_until_idle(install):
    deadline = time.monotonic() + 600
    while install.rows(WAITING):
        if time.monotonic() > deadline:
            sys.exit("The work did not end in 10 minutes.")
        time.sleep(0.1)


def count(install, rows):
    return install.rows(f"SELECT count(*) FROM {rows}")[0][0]


def seconds_for_reports(install, reports):
    """From the first delivery to the last run's end. Each has an author and a configuration of its own."""
    first, began = count(install, "triage_issue") + 1, time.perf_counter()
    for number in range(first, first + reports):
        text = LOCAL_FILE.replace("marker", f"marker{number}")
        install.deliver(issue_event(text, number=number, user={"login": f"reporter{number}"}))
    wait_until_idle(install)
    return time.perf_counter() - began


def two_workers(install, reports):
    seconds = {1: 0.0, 2: 0.0}
    for order in ((1,), (2, 2), (1,)):  # so that a drift of the machine's speed favours neither
        with install.started("worker") if 2 in order else nullcontext():
            for workers in order:
                seconds[workers] += seconds_for_reports(install, reports)
    missed = count(install, "triage_issue") - count(
        install, "reproductions_run WHERE kind = 'verdict' AND verdict = 'reproduced'"
    )
    one, two = (2 * reports * 60 / it for it in seconds.values())
    print(f"Reports a minute, over {2 * reports} each: {one:.1f} with one worker and {two:.1f} with two")
    print(f"  {two / one:.2f} times on {os.cpu_count()} cores (target: {LEAST_SPEED_UP}); {missed} did not reproduce")
    return two / one >= LEAST_SPEED_UP and not missed


def deliveries(install, total):
    """Comments on 100 feature requests, so that each delivery leaves a row of its own and starts no Terraform."""
    request, bodies = "# Support more formats\n\nFeature request: it would be nice to have a new resource.", []
    for n in range(total):
        by = {"user": {"login": f"user{n % 100}"}}  # one author would run out of budget
        event = comment_event(f"+1, and we would use it in {n} places.", text=request, number=10_000 + n % 100, **by)
        event["comment"] |= {"id": n + 1, **by}
        bodies.append(json.dumps(event | {"padding": "word " * 1700}).encode())  # GitHub's are about 9 kB
    began, port, hook = time.perf_counter(), install.web.base_url.port, install.hook
    rate, accepted = burst(port, hook["webhook_path"], hook["webhook_secret"], bodies, "issue_comment")
    wait_until_idle(install)
    seconds, guids = time.perf_counter() - began, "SELECT guid FROM triage_delivery"
    stored, processed = (
        len(set(accepted) & {guid for (guid,) in install.rows(it)})
        for it in (guids, f"{guids} WHERE processed_at IS NOT NULL AND fault = ''")
    )
    counts = {"acknowledged": len(accepted), "stored": stored, "processed": processed}
    counts["kept as comments"] = count(install, "triage_comment")
    print(f"Of {total:,} deliveries: " + ", ".join(f"{it:,} {what}" for what, it in counts.items()) + " (target: all)")
    print(f"  {rate:.0f} were acknowledged a second, and all was done after {seconds:.0f} s")
    return set(counts.values()) == {total}


def idle_memory(install, when):
    """The target is held to PSS, which counts a shared page once. RSS counts it in each process that has it."""
    install.web.get(install.link)
    install.web.get("/").raise_for_status()
    time.sleep(3)
    print(f"Idle memory in MB, {when}:\n  {'':20}{'PSS':>6}{'RSS':>6}")
    pss = rss = 0
    for process in [psutil.Process(install.process.pid), *install.processes()]:
        role = next((it for it in ROLES if it in " ".join(process.cmdline())), process.name()).removesuffix("@")
        is_child = role in " ".join(process.parent().cmdline())
        memory = process.memory_full_info()
        pss, rss = pss + memory.pss / 1e6, rss + memory.rss / 1e6
        print(f"  {role + ', child' * is_child:20}{memory.pss / 1e6:6.0f}{memory.rss / 1e6:6.0f}")
    print(f"  {'all':20}{pss:6.0f}{rss:6.0f} (target: PSS under {MOST_MEGABYTES}, since RSS counts shared pages again)")
    return pss < MOST_MEGABYTES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trial", action="store_true")
    reports, total = (1, 200) if parser.parse_args().trial else (16, 10_000)
    with tempfile.TemporaryDirectory() as folder, Install(Path(folder)).serving() as install:
        seconds_for_reports(install, 1)  # for the downloads
        met = [idle_memory(install, "after one report"), two_workers(install, reports), deliveries(install, total)]
        met.append(idle_memory(install, "after all that"))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
