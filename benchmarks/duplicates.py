"""The time to find one issue's duplicates among 500 and among 50,000, in a throwaway SQLite install.

The issues are made up: each has one of 1,000 resource types, and words drawn from 20,000 by Zipf's law.
"""

import itertools
import os
import random
import statistics
import tempfile
import time

import django

SIZES = (500, 50_000)
WORDS = [f"word{n}" for n in range(20_000)]
# The hundred commonest words of a language are the ones that queries leave out.
WEIGHTS = list(itertools.accumulate(1 / (rank + 100) for rank in range(len(WORDS))))


def main():
    from django.core.management import call_command
    from django.db import transaction

    from triage.issues import duplicate_search
    from triage.models import Issue
    from triage.reading.likeness import Likeness

    call_command("migrate", verbosity=0)
    chance, entries = random.Random(1), []

    def words(count):
        return " ".join(chance.choices(WORDS, cum_weights=WEIGHTS, k=count))

    for size in SIZES:
        with transaction.atomic():
            while len(entries) < size:
                resource, fingerprint = f"acme_type{chance.randrange(1000)}", str(chance.randrange(20_000))
                likeness = Likeness({fingerprint: "it"}, (resource,), words(6), f"{resource} {words(80)}", None, None)
                entries.append(duplicate_search.index(Issue.objects.create(), "acme/acme", likeness))
        times = []
        for entry in entries[:200]:
            started = time.perf_counter()
            duplicate_search.candidates(entry)
            times.append(time.perf_counter() - started)
        print(f"Among {size:,}: median {1000 * statistics.median(times):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(TFREPRO_HOME=home, DJANGO_SETTINGS_MODULE="tfrepro.settings")
        django.setup()
        main()
