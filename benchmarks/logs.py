"""Time and memory to read and to scrub a debug log, at 2.5 MB and at 25 MB.

Exits with 1 if the larger takes over 200 MB of memory, or over thirteen times the time of the smaller.
Each measure is a process of its own, and time is its processor time. Arguments pick shapes by name.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from reproductions.engine.model.errors import BadInput
from triage.reading.logs import recording_in
from triage.reading.logs.masks import LogMasks
from triage.reading.logs.scrubbing import scrubbed

LARGE, MOST_MEMORY, MOST_RATIO = 25_000_000, 200, 13
P = "2026-01-01T00:00:00.000Z [DEBUG] provider.terraform-provider-example_v1.0.0: "
END = "timestamp=2026-01-01T00:00:00.000Z\n"


def thing(n: int, indent: int | None = None) -> str:
    labels = {f"label-{it}": f"value-{it}" for it in range(30)}
    return json.dumps({"name": f"thing-{n}", "labels": labels, "password": f"Pw-{n:09}-x"}, indent=indent)


def prefixed(text: str) -> str:
    return "".join(f"{P}{line}\n" for line in text.split("\n"))


def request(n: int) -> str:
    return prefixed(f"[DEBUG] API Request Details:\nGET /v1/things/thing-{n} HTTP/1.1\nHost: api.example.com\n")


def response(n: int) -> str:
    return prefixed(f"[DEBUG] API Response Details:\nHTTP/1.1 200 OK\n\n{thing(n, 1)}")


def fields(n: int) -> str:
    call = f"tf_req_id={n} rpc.method=GetThing {END}"
    return (
        f"{P}HTTP Request Sent: http.method=POST http.url=https://api.example.com/ {call}"
        f"{P}HTTP Response Received: http.status_code=200\n  http.response.body=\n  | {thing(n)}\n   {call}"
    )


def as_json(n: int) -> str:
    around = {"@module": "provider.terraform-provider-example_v1.0.0", "@timestamp": "2026-01-01T00:00:00Z"}
    lines = (request(n) + response(n)).replace(P, "").splitlines()
    return "".join(json.dumps({"@level": "debug", "@message": it} | around, separators=",:") + "\n" for it in lines)


SHAPES = {
    "dumps": lambda n: "".join(f(10 * n + it) for f in (request, response) for it in range(10)),
    "fields": fields,
    "json": as_json,
    "unanswered": lambda n: request(2 * n) + request(2 * n + 1) + response(-1),
    "one-line": lambda n: "a" * 1000 if n else P,
    "one-entry": lambda n: "a b\n" if n else f"{P}x\nHTTP/1.1 200 OK\n",
}


def measure(action: str, path: str) -> None:
    started = time.process_time()
    with Path(path).open("rb") as stream, suppress(BadInput):
        if action == "read":
            recording_in(stream)
        else:
            sum(map(len, scrubbed(stream, LogMasks())))
    print(time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000)


def measured(shape: str, size: int) -> dict[str, list[float]]:
    with tempfile.NamedTemporaryFile("w") as file:
        for n in count():
            if (size := size - file.write(SHAPES[shape](n))) <= 0:
                break
        file.flush()
        commands = {it: [sys.executable, __file__, "--measure", it, file.name] for it in ("read", "scrub")}
        return {it: [*map(float, subprocess.check_output(command).split())] for it, command in commands.items()}


def main() -> int:
    is_over = False
    print(f"{'':18}2.5 MB    25 MB  ratio  memory")
    for shape in sys.argv[1:] or SHAPES:
        small, large = measured(shape, LARGE // 10), measured(shape, LARGE)
        for action, (seconds, memory) in large.items():
            ratio = seconds / small[action][0]
            is_over |= memory > MOST_MEMORY or (ratio > MOST_RATIO and seconds > 1)
            print(
                f"{shape:11}{action:6}{small[action][0]:5.2f} s{seconds:7.2f} s{ratio:7.1f}{memory:5.0f} MB", flush=True
            )
    return int(is_over)


if __name__ == "__main__":
    sys.exit(measure(*sys.argv[2:]) if sys.argv[1:2] == ["--measure"] else main())
