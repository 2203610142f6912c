"""Process 1 of the sandbox. It lays down the files, starts the stand-in and runs the commands.

It reads one JSON job and prints one JSON line for each event. Only the standard library exists in there.
"""

import json
import os
import re
import resource
import ssl
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PLAIN_PORT, TLS_PORT = 8080, 8443
REFUSAL = {"body": json.dumps({"error": {"code": "Offline", "message": "tfrepro runs with no network"}})}
_printing = threading.Lock()


def emit(**event: object) -> None:
    with _printing:
        print(json.dumps(event), flush=True)


class StandIn(BaseHTTPRequestHandler):
    """Answers the profile's sign-in calls. All else, proxied or direct, gets a 400, which SDKs do not retry."""

    answers: list[dict[str, str]] = []
    hosts: list[str] = []
    tls: ssl.SSLContext

    def do_CONNECT(self) -> None:
        """Some releases sign in at a host that cannot be changed, so the stand-in plays that host."""
        if self.path.partition(":")[0] not in self.hosts:
            self.reply()
            return
        self.send_response(200)
        self.end_headers()
        with self.tls.wrap_socket(self.connection, server_side=True) as tunnel:
            StandIn(tunnel, self.client_address, self.server)

    def reply(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length") or 0)).decode(errors="replace")
        request = f"{self.command} {self.path}\n{body}"
        answer = next((answer for answer in self.answers if re.search(answer["request"], request)), None)
        if not answer:
            emit(refused=f"{self.command} {self.path.partition('?')[0]}"[:200])
        content = (answer or REFUSAL)["body"].encode()
        self.send_response(200 if answer else 400)
        self.send_header("Content-Type", (answer or REFUSAL).get("content_type", "application/json"))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_DELETE = do_GET = do_HEAD = do_PATCH = do_POST = do_PUT = reply

    def log_message(self, format: str, *args: Any) -> None:
        pass


def start_stand_in(job: dict[str, Any]) -> None:
    StandIn.answers, StandIn.hosts = job["answers"], job["hosts"]
    StandIn.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    StandIn.tls.load_cert_chain(job["certificate"])
    plain, secure = (ThreadingHTTPServer(("127.0.0.1", port), StandIn) for port in (PLAIN_PORT, TLS_PORT))
    secure.socket = StandIn.tls.wrap_socket(secure.socket, server_side=True)
    for server in (plain, secure):
        threading.Thread(target=server.serve_forever, daemon=True).start()


def run(command: list[str], job: dict[str, Any]) -> int:
    """Output goes to files, so that it counts against the sandbox's disk and can never fill our memory."""
    started, out, err = time.monotonic(), Path("/tmp/stdout"), Path("/tmp/stderr")
    environment = {"LD_LIBRARY_PATH": os.environ["LD_LIBRARY_PATH"], **job["environment"]}
    with out.open("wb") as stdout, err.open("wb") as stderr:
        status = subprocess.call(
            command, cwd=job["folder"], env=environment, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr
        )
    if os.statvfs("/tmp").f_bavail == 0:
        emit(exceeded="disk")
    elif out.stat().st_size + err.stat().st_size > job["output"]:
        emit(exceeded="output")
    else:
        texts = {path.name: path.read_bytes().decode(errors="replace") for path in (out, err)}
        emit(status=status, seconds=time.monotonic() - started, **texts)
    return status


def main() -> None:
    job = json.load(sys.stdin)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Backstops for what could outrun the host's polling. The second counts threads too.
    for limit, value in ((resource.RLIMIT_DATA, job["memory"]), (resource.RLIMIT_NPROC, job["threads"])):
        hard = resource.getrlimit(limit)[1]
        resource.setrlimit(limit, (value if hard == resource.RLIM_INFINITY else min(value, hard),) * 2)
    Path(job["folder"]).mkdir(parents=True)
    for name, text in job["files"].items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    start_stand_in(job)
    for command in job["commands"]:
        if run(command, job):
            break
    emit(finished=True)


if __name__ == "__main__":
    main()
