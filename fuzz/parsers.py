"""Fuzzes the parsers with atheris, one at a time: python -m fuzz.parsers [--seconds N] [TARGET ...]

Each goes on after a finding, and keeps one input for each place that fails. Exits with 1 if there is any.
"""

import argparse
import logging
import multiprocessing
import os
import random
import sys
import tempfile
import time
import traceback
from pathlib import Path

import atheris
import django
from django.core.management import call_command
from django.db import connection

from fuzz.mutations import mutated
from reproductions.engine.model.errors import BadInput

FINDINGS = Path(__file__).with_name("findings")
SLOW = 5  # seconds of processor time for one input, with the instruments on


def mutate(data, largest, seed):
    """Returns the next input. Atheris changes single bytes, which seldom makes a piece of syntax."""
    chance = random.Random(seed)
    return mutated(data, chance)[:largest] if chance.random() < 0.7 else atheris.Mutate(data, largest)


def fuzz(name, target, seconds):
    """Runs until the time is up, and then ends the process."""
    (corpus := Path(os.environ["TFREPRO_HOME"], name)).mkdir()
    for number, seed in enumerate(target.seeds):
        (corpus / str(number)).write_bytes(seed)
    found, tried, taken, end = set(), 0, 0, time.process_time() + seconds

    def keep(place, data, details):
        if place not in found:
            found.add(place)
            FINDINGS.mkdir(exist_ok=True)
            (file := FINDINGS / f"{name}-{len(found)}").write_bytes(data)
            print(f"{file}\n{details[-1500:]}")

    def try_one(data):
        nonlocal tried, taken
        tried, started = tried + 1, time.process_time()
        try:
            target.run(data)
            taken += 1
        except BadInput:
            pass
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            keep((type(error), frame.filename, frame.lineno), data, traceback.format_exc(-4))
        if (spent := time.process_time() - started) > SLOW:
            keep("slow", data, f"It took {spent:.0f} s.")
        if time.process_time() > end:
            print(f"{name:14}{tried:8} inputs{taken:8} not refused{len(found):4} findings", flush=True)
            os._exit(bool(found))  # libFuzzer has no way back

    longest = max(3000, *map(len, target.seeds))  # longer inputs would only mean fewer
    options = [
        f"-max_len={longest}",
        "-timeout=120",
        "-verbosity=0",
        "-report_slow_units=120",
        f"-artifact_prefix={tempfile.gettempdir()}/",
    ]
    atheris.Setup([name, str(corpus), *options], try_one, custom_mutator=mutate)
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of processor time for each target")
    parser.add_argument("targets", nargs="*")
    given = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a throwaway data folder
    with atheris.instrument_imports(include=["triage", "reproductions"]):
        django.setup()
        from fuzz.targets import TARGETS
        from fuzz.targets.service import install
    if unknown := set(given.targets) - set(TARGETS):
        parser.error(f"There is no target {min(unknown)}. They are {', '.join(TARGETS)}.")
    logging.disable()
    call_command("migrate", verbosity=0)
    install()
    connection.close()
    statuses = []
    for name in given.targets or TARGETS:  # each in a fork, since libFuzzer starts only once in a process
        process = multiprocessing.get_context("fork").Process(target=fuzz, args=(name, TARGETS[name], given.seconds))
        process.start()
        process.join()
        statuses.append(process.exitcode)
    return any(statuses)


if __name__ == "__main__":
    sys.exit(main())
