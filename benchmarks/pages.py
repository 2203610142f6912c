"""The processor time and the queries of the main pages at 50,000 issues, against 500, in throwaway SQLite installs.

The issues are made up, of 2 kB each, and all are undecided. One word is in a third of them, and another in 100.
The two installs are asked in turn, so that a busy machine slows both alike.
"""

import multiprocessing
import os
import random
import statistics
import tempfile
import time

SIZES, ROUNDS = (500, 50_000), 25
PAGES = {
    "Inbox": "/",
    "Search, rare word": "/?q=rare",
    "Search, common word": "/?q=common",
    "Search with terms": "/?q=common+label:crash+verdict:reproduced",
    "Issue": "/r/acme/terraform-provider-acme0/issues/4/",
}


def fill(size):
    from django.contrib.auth.models import User

    from reproductions.engine.model import stored
    from reproductions.engine.model.result import Result, Verdict
    from reproductions.models import Run
    from triage import repositories
    from triage.models import Document, Issue, Tag
    from triage.reading.report import read
    from triage.reading.thread import parse_thread
    from triage.samples import SAMPLES

    chance, report, user = random.Random(1), read(parse_thread(SAMPLES[0].text)), User.objects.create_user("a")
    homes = [repositories.register(f"acme/terraform-provider-acme{n}") for n in range(4)]
    for home in homes:
        home.memberships.create(user=user)
    claim, facts = stored.dump(report.claim), {"format": stored.FORMAT, **report.summary()}
    verdicts = chance.choices(list(Verdict)[:3], k=size)
    runs = Run.objects.bulk_create(
        Run(claim=claim, state="finished", verdict=it, result=stored.dump(Result(it, "Made up."))) for it in verdicts
    )
    issues = []
    for n, run in enumerate(runs):
        words = [f"word{chance.randrange(20_000)}" for _ in range(200)] + ["common"] * (n % 3 == 0)
        body = " ".join(words + ["rare"] * (n % (size // 100) == 0))
        fields = {"title": body[:60], "body": body, "facts": facts, "priority": chance.randrange(100), "tab": "decide"}
        issues.append(Issue(repository=homes[n % 4], number=n, run=run, needs_reading=False, **fields))
    Issue.objects.bulk_create(issues)
    Document.objects.bulk_create(Document(issue=it, text=it.body) for it in issues)
    Tag.objects.bulk_create(Tag(issue=it, key="label", value=chance.choice(["bug", "crash"])) for it in issues)
    return user


def serve(size, pipe):
    import django

    with tempfile.TemporaryDirectory() as home:
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(TFREPRO_HOME=home, DJANGO_SETTINGS_MODULE="tfrepro.settings")
        django.setup()
        from django.core.management import call_command
        from django.db import connection, transaction
        from django.test import Client
        from django.test.utils import CaptureQueriesContext

        call_command("migrate", verbosity=0)
        client = Client(headers={"Host": "localhost"})
        client.force_login(transaction.atomic(fill)(size))
        for path in iter(pipe.recv, None):
            with CaptureQueriesContext(connection) as queries:
                started = time.process_time()
                assert client.get(path).status_code == 200
                pipe.send((time.process_time() - started, len(queries)))


def main():
    pipes = [multiprocessing.Pipe() for _ in SIZES]
    for size, (_, theirs) in zip(SIZES, pipes, strict=True):
        multiprocessing.Process(target=serve, args=(size, theirs)).start()
    for name, path in PAGES.items():
        rounds = [[ours.send(path) or ours.recv() for ours, _ in pipes] for _ in range(ROUNDS)]
        small, large = (statistics.median(each[side][0] for each in rounds) for side in (0, 1))
        queries = " and ".join(str(count) for _, count in rounds[-1])
        print(f"{name}: {1000 * small:.0f} and {1000 * large:.0f} ms, {large / small:.1f} times; {queries} queries")
    for ours, _ in pipes:
        ours.send(None)


if __name__ == "__main__":
    main()
