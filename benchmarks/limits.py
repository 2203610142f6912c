"""Time and memory for each kind of input at a usual size and at ten times it, and the time that each refusal takes.

Time is processor time, the least of three tries. Memory is the peak of Python's allocations, in a try of its own.
Exits with 1 if ten times the size takes over 15 times the time or memory, or a refusal takes over two seconds.
"""
# ruff: noqa: E402

import gzip
import io
import json
import logging
import os
import sys
import time
import tracemalloc
import zipfile
from itertools import count
from pathlib import Path

import django

sys.path.insert(0, str(Path(__file__).parents[1]))
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a throwaway data folder
django.setup()

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from benchmarks.logs import SHAPES
from reproductions import builds
from reproductions.engine.model.errors import BadInput, LastingFault
from reproductions.engine.terraform import fan_out
from reproductions.engine.terraform.hcl.repair import OverLimit, repair
from reproductions.engine.terraform.hcl.tree import parse
from tests.reports import LOCAL_FILE, LOCAL_REPOSITORY, issue_event, signed
from triage import repositories
from triage.debug_logs import logs
from triage.ingest import deliveries
from triage.reading import archives
from triage.reading.report import read
from triage.reading.thread import parse_thread
from triage.security import accounts, rate_limits

MOST_RATIO, SLOWEST_REFUSAL = 15, 2
MB = 10**6


def filled(size, piece):
    text, numbers = io.StringIO(), count()
    while text.tell() < size:
        text.write(piece(next(numbers)))
    return text.getvalue()


def hcl(size):
    return filled(size, lambda n: f'resource "local_file" "a{n}" {{\n  filename = "a{n}"\n  content  = var.text\n}}\n')


def nested(depth):
    return hcl(1)[:-2] + "a {\n  b = 1\n" * (depth - 1) + "}\n" * depth


def repeated(rows, columns):
    pairs = f'{{ for p in setproduct(range({rows}), range({columns})) : "${{p[0]}}-${{p[1]}}" => p }}'
    return f'resource "local_file" "a" {{\n  for_each = {pairs}\n}}\n'


def thread(size):
    return "A title\n" + filled(size, lambda n: f"[user{n}]\n\n{LOCAL_FILE}\n")


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(files):
            archive.writestr(f"{number}.tf", hcl(1000))
    return packed.getvalue()


def program(size):
    return Path(sys.executable).read_bytes()[:100] + os.urandom(size // 4) + bytes(size - size // 4)


def deliver(body):
    body, headers = signed(body, REPOSITORY.webhook_secret)
    response = STRANGER.post("/webhooks/github/", body, "application/json", headers=headers)
    for delivery in deliveries.waiting():
        deliveries.process(delivery)
    return response


def stated(client, path, size):
    form = {"CONTENT_TYPE": "multipart/form-data; boundary=b", "CONTENT_LENGTH": str(size)}
    return client.request(REQUEST_METHOD="POST", PATH_INFO=path, **form)


# The usual size, what makes an input of a size, and what takes it.
INPUTS = {
    "Payload, 15 kB": (15_000, lambda size: json.dumps(issue_event(thread(size))).encode(), deliver),
    "Report, 17 kB": (17_000, thread, lambda text: read(parse_thread(text))),
    "Log, 200 kB": (
        200_000,
        lambda size: filled(size, SHAPES["dumps"]).encode(),
        lambda data: logs.uploaded([SimpleUploadedFile("debug.log", data)]),
    ),
    "Archive, 8 files": (8, zipped, lambda data: archives.evidence_in(archives.unpacked("a.zip", data))),
    "HCL, 1 kB": (1000, hcl, repair),
    "Nesting, 4 deep": (4, nested, repair),
    "Fan-out, 100": (10, lambda size: repeated(size, 10), fan_out.check),
    "Build, 20 MB": (20 * MB, program, lambda data: builds.store("a", io.BytesIO(data)).delete()),
}
# What makes an input that is over the limit, and what refuses it.
REFUSALS = {
    "Payload of 27 MB": (lambda: b" " * 27 * MB, deliver),
    "Report of 20 MB": (lambda: "a" * 20 * MB, parse_thread),
    "Archive of 640 MB of zeros": (lambda: gzip.compress(bytes(64 * MB)) * 10, lambda it: archives.unpacked("a", it)),
    "Archive of 3,000 files": (lambda: zipped(3000), lambda it: archives.unpacked("a", it)),
    "HCL of 1 MB": (lambda: hcl(MB), repair),
    "HCL 400 deep": (lambda: nested(400), repair),
    "count of a million": (lambda: 'resource "a" "b" {\n  count = 1000000\n}\n', fan_out.check),
    "setproduct of a million": (lambda: repeated(1000, 1000), fan_out.check),
    "Loops over a million": (
        lambda: "locals {\n  a = [for a in range(1000) : [for b in range(1000) : b]]\n}",
        fan_out.check,
    ),
    "A stranger's upload of 1 GB": (lambda: "/try/", lambda path: stated(STRANGER, path, 1000 * MB)),
    "Log of 640 MB": (lambda: "/api/reports/1/logs", lambda path: stated(API, path, 640 * MB)),
    "Build of 20 GB": (lambda: "/api/reports/1/fix-check", lambda path: stated(API, path, 20_000 * MB)),
    "Sign-in over the rate": (
        lambda: [STRANGER.post("/login/") for _ in range(rate_limits.SIGN_INS)],
        lambda _: STRANGER.post("/login/"),
    ),
    "API request over the rate": (
        lambda: [rate_limits.count_api_request("admin") for _ in range(rate_limits.API_REQUESTS)],
        lambda _: API.get("/api/tokens"),
    ),
}


def afresh(take, given):
    parse.cache_clear()
    fan_out.check.cache_clear()
    started = time.process_time()
    take(given)
    return time.process_time() - started


def measured(take, given):
    seconds = min(afresh(take, given) for _ in range(3))
    tracemalloc.start()
    afresh(take, given)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def refusing(take):
    def refuse(given):
        try:
            answer = take(given)
        except (BadInput, LastingFault, OverLimit):
            return
        assert getattr(answer, "status_code", None) in (413, 429), "It was not refused."

    return refuse


def main():
    is_over = False
    print(f"{'':20}{'usual':>10}{'ten times':>11}{'ratio':>7}{'usual':>11}{'ten times':>11}{'ratio':>7}")
    for name, (size, make, take) in INPUTS.items():
        (time_1, peak_1), (time_10, peak_10) = (measured(take, make(size * times)) for times in (1, 10))
        is_over |= max(time_10 / time_1, peak_10 / peak_1) > MOST_RATIO
        print(f"{name:20}{time_1 * 1000:7.1f} ms{time_10 * 1000:8.1f} ms{time_10 / time_1:7.1f}", end="")
        print(f"{peak_1 / MB:8.2f} MB{peak_10 / MB:8.2f} MB{peak_10 / peak_1:7.1f}", flush=True)
    for name, (make, take) in REFUSALS.items():
        given = make()
        seconds = min(afresh(refusing(take), given) for _ in range(3))
        is_over |= seconds > SLOWEST_REFUSAL
        print(f"{name:30}{seconds * 1000:8.1f} ms", flush=True)
    return int(is_over)


if __name__ == "__main__":
    logging.disable()
    call_command("migrate", verbosity=0)
    REPOSITORY, STRANGER = repositories.register(LOCAL_REPOSITORY), Client(SERVER_NAME="localhost")
    TOKEN = accounts.create_token(accounts.user_named(None))
    API = Client(SERVER_NAME="localhost", headers={"Authorization": f"Bearer {TOKEN}"})
    sys.exit(main())
