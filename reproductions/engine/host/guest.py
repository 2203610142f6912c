"""Process 1 of the sandbox. It starts the proxy and any stand-in, then lays down files and runs commands as it is told.

It reads JSON lines, a job and then requests, and prints one for each event. It uses only the standard library.
"""

import base64
import importlib
import json
import os
import re
import resource
import shutil
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import IO, Any

PLAIN_PORT, TLS_PORT = 8080, 8443
REFUSAL = {"body": json.dumps({"error": {"code": "Offline", "message": "tfrepro runs with no network"}})}
LONGEST_RETRYING = 10  # seconds. An SDK whose tries are quicker gives up by itself
LONGEST_BACKING_OFF = 125  # seconds. One that doubles a long pause would outlast the limit on time
_printing = threading.Lock()


def emit(**event: object) -> None:
    with _printing:
        print(json.dumps(event), file=sys.__stdout__, flush=True)


class Retries:
    """Notices a call that fails again and again while nothing else gets on. Polls that are answered never count."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.failures: dict[int, dict[str, Any]] = {}

    def note(self, name: str, request: str, has_failed: bool) -> None:
        if not has_failed:
            self.forget()
            return
        # Some SDKs draw a new token for each try.
        key = hash((name, re.sub(r"(?i)[0-9a-f]{8}-[0-9a-f-]{27}|\d{18}[0-9a-f]{8}", "", request)))
        failure = self.failures.setdefault(key, {"call": name, "times": 0, "first": self.clock()})
        failure |= {"times": failure["times"] + 1, "seconds": self.clock() - failure["first"]}

    def forget(self) -> None:
        self.failures = {}

    def hopeless(self, tries: int) -> dict[str, Any] | None:
        for it in list(self.failures.values()):
            backs_off = it["times"] >= 3 and self.clock() - it["first"] >= LONGEST_BACKING_OFF
            if backs_off or (it["times"] >= tries and it["seconds"] >= LONGEST_RETRYING):
                return {"call": it["call"], "times": it["times"], "seconds": round(it["seconds"])}
        return None


retries = Retries()


def is_among(host: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(host, it) for it in patterns)


class Proxy(BaseHTTPRequestHandler):
    """Answers sign-in calls, and those in a debug log. All else gets a 400, which SDKs do not retry."""

    answers: list[dict[str, Any]] = []
    hosts: list[str] = []
    services: list[str] = []  # such as "sts.*", whose hosts are all taken for the proxy's own address
    api_hosts: list[str] = []
    player: Any = None
    emulator: Any = None
    tls: ssl.SSLContext

    def do_CONNECT(self) -> None:
        """Answers as the host, if it is one in a log, one at which a provider signs in, or an emulator's."""
        host = self.path.partition(":")[0]
        is_emulated = self.emulator and is_among(host, self.api_hosts)
        is_named = host in self.hosts or f"*.{host.partition('.')[2]}" in self.hosts
        if not (is_emulated or is_named or is_among(host, self.services)):
            self.reply()
            return
        self.send_response(200)
        self.end_headers()
        with self.tls.wrap_socket(self.connection, server_side=True) as tunnel:
            if is_emulated:
                self.emulator.serve(tunnel, self.client_address)
            else:
                Proxy(tunnel, self.client_address, self.server)

    def reply(self) -> None:
        body = self.body().decode(errors="replace")
        request = f"{self.command} {self.path}\n{body}"
        answer = next((answer for answer in self.answers if re.search(answer["request"], request)), None)
        if self.player and (not answer or answer.get("unless_logged")):
            host = self.headers.get("Host", "") * self.path.startswith("/")
            host = f"127.0.0.1:{PLAIN_PORT}" if is_among(host, self.services) else host
            url = self.path if self.path.startswith("http://") else f"https://{host}{self.path}"
            headers = {name.lower(): value for name, value in self.headers.items()}
            if logged := self.player.answer(self.command, url, headers, body, may_miss=bool(answer)):
                retries.forget()  # a log can have a call fail many times, and then succeed
                self.send(*logged)
                return
        name = f"{self.command} {self.path.partition('?')[0]}"[:200]
        retries.note(name, request, not answer)
        if not answer:
            emit(refused=name)
        kind = (answer or REFUSAL).get("content_type", "application/json")
        self.send(200 if answer else 400, {"content-type": kind}, (answer or REFUSAL)["body"])

    def body(self) -> bytes:
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length") or 0))
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        self.rfile.readline()
        return b"".join(chunks)

    def send(self, status: int, headers: dict[str, str], body: str) -> None:
        content = b"" if self.command == "HEAD" else body.encode(errors="replace")
        self.send_response(status)
        for name, value in (headers | {"content-length": str(len(content))}).items():
            self.send_header(name, " ".join(value.encode("ascii", "replace").decode().split()))
        self.end_headers()
        self.wfile.write(content)

    do_DELETE = do_GET = do_HEAD = do_PATCH = do_POST = do_PUT = reply

    def log_message(self, format: str, *args: Any) -> None:
        pass


def start_proxy(job: dict[str, Any]) -> None:
    Proxy.answers, Proxy.hosts, Proxy.api_hosts = job["answers"], job["hosts"], job["api_hosts"]
    Proxy.services = [it for it in Proxy.hosts if it.endswith(".*")]
    Proxy.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    Proxy.tls.load_cert_chain(job["certificate"])
    plain, secure = (ThreadingHTTPServer(("127.0.0.1", port), Proxy) for port in (PLAIN_PORT, TLS_PORT))
    secure.socket = Proxy.tls.wrap_socket(secure.socket, server_side=True)
    for server in (plain, secure):
        threading.Thread(target=server.serve_forever, daemon=True).start()


def run(job: dict[str, Any], command: list[str], environment: dict[str, str], tries: int) -> dict[str, Any]:
    """Runs a command, and returns its status, output and API calls.

    Output goes to files, to count against the sandbox's disk. They have no names, so no apply can forge them.
    """
    started = time.monotonic()
    retries.forget()
    environment = job["environment"] | environment
    with tempfile.TemporaryFile(dir="/tmp") as stdout, tempfile.TemporaryFile(dir="/tmp") as stderr:
        process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)
        stalled = wait(process, stdout, job.get("recorder"), tries)
        retried = retries.hopeless(tries) if stalled else None
        if failure := failure_of(job.get("recorder")):
            return {"fault": f"The stand-in for the API stopped: {failure}"}
        if os.statvfs("/tmp").f_bavail == 0:
            return {"exceeded": "disk"}
        if sum(os.fstat(file.fileno()).st_size for file in (stdout, stderr)) > job["output"]:
            return {"exceeded": "output"}
        out, err = (os.pread(file.fileno(), job["output"], 0).decode(errors="replace") for file in (stdout, stderr))
    calls = job["recorder"].take() if "recorder" in job else []
    ending = {
        "status": process.returncode,
        "seconds": time.monotonic() - started,
        "stalled": stalled,
        "retried": retried,
    }
    return ending | {"stdout": out, "stderr": err, "calls": calls}


def failure_of(recorder: Any) -> str | None:
    return recorder.servers.failure() if hasattr(recorder, "servers") else None


def wait(process: "subprocess.Popen[bytes]", stdout: IO[bytes], recorder: Any, tries: int) -> bool:
    """Whether it had to be stopped, for retrying or waiting on something that it will never be given."""
    seen = 0
    while True:
        try:
            process.wait(1)
        except subprocess.TimeoutExpired:
            printed = os.pread(stdout.fileno(), 1 << 20, seen)
            seen += len(printed)
            if any(b": Still " not in line for line in printed.splitlines()):
                retries.forget()  # Terraform has got on, so the same call may be another resource's
            if not (retries.hopeless(tries) or (recorder and recorder.has_stalled()) or failure_of(recorder)):
                continue
            process.kill()
            process.wait()
            return True
        return False


def lay(job: dict[str, Any], path: str, kind: str, value: str) -> dict[str, Any]:
    file = Path(path)
    if kind == "mode":
        file.chmod(int(value, 8))
        return {}
    if kind == "absent":
        shutil.rmtree(file) if file.is_dir() and not file.is_symlink() else file.unlink()
        return {}
    (file if kind == "folder" else file.parent).mkdir(parents=True, exist_ok=True)
    if kind == "link":
        file.symlink_to(value)
    elif kind != "folder":
        file.write_bytes(base64.b64decode(value) if kind == "base64" else value.encode())
    return {}


def read(job: dict[str, Any], path: str) -> dict[str, Any]:
    with Path(path).open("rb") as file:
        return {"text": file.read(job["output"]).decode(errors="replace")}


def spoil(job: dict[str, Any], fault: dict[str, str] | None) -> dict[str, Any]:
    """Sets the fault to put in the answers to later commands. Only a recorder of HTTP calls looks at it."""
    job["recorder"].fault = fault
    return {}


def warm(job: dict[str, Any], binary: str) -> dict[str, Any]:
    os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"  # a child only ever starts another program
    job["warm"] = importlib.import_module("passthrough").PassThrough(binary, job["environment"])
    return dict(job["warm"].attachment)


def begin(job: dict[str, Any], names: list[str]) -> dict[str, Any]:
    """Readies a warm sandbox for the next run. The working folder itself stays, because the provider is in it."""
    job["warm"].names = set(names)
    if Proxy.emulator:
        Proxy.emulator.empty()
    folders = [Path(job["folder"]), *Path(job["folder"]).parents[:-1]]
    kept = {*folders, *map(Path, [job["certificate"], *job["warm"].files])}
    for path in {it for folder in folders for it in folder.iterdir()} - kept:
        lay(job, str(path), "absent", "")
    return {}


def poll(job: dict[str, Any]) -> dict[str, Any]:
    return {"has_ended": job["warm"].provider.poll() is not None}


def start_stand_in(job: dict[str, Any]) -> dict[str, Any]:
    try:
        job["recorder"] = recorder = importlib.import_module(job["stand_in"]).start(**job["arguments"])
    except Exception as error:
        return {"fault": f"The stand-in for the API did not start: {str(error) or repr(error)}"}
    job["environment"] |= getattr(recorder, "environment", {})
    if hasattr(recorder, "answer"):  # one with no server of its own answers through the proxy
        Proxy.player = recorder
    elif not hasattr(recorder, "servers"):  # what a real server refuses is real, so the provider may go on trying
        Proxy.emulator = recorder
        recorder.on_call = retries.note
    return {}


def main() -> None:
    job = json.loads(sys.stdin.readline())
    job["environment"] = {"LD_LIBRARY_PATH": os.environ["LD_LIBRARY_PATH"], **job["environment"]}
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Backstops for what could outrun the host's polling. The second counts threads too.
    for limit, value in ((resource.RLIMIT_DATA, job["memory"]), (resource.RLIMIT_NPROC, job["threads"])):
        hard = resource.getrlimit(limit)[1]
        resource.setrlimit(limit, (value if hard == resource.RLIM_INFINITY else min(value, hard),) * 2)
    os.umask(0o022)
    Path(job["folder"]).mkdir(parents=True)
    os.chdir(job["folder"])
    Path(job["certificate"]).write_text(job["certificate_text"])
    start_proxy(job)
    sys.path.append(job["modules"])
    emit(reply=start_stand_in(job) if job["stand_in"] else {})
    handlers: dict[str, Callable[..., dict[str, Any]]]
    handlers = {it.__name__: it for it in (run, lay, read, spoil, warm, begin, poll)}
    for request in map(json.loads, sys.stdin):
        try:
            emit(reply=handlers[request.pop("do")](job, **request))
        except (OSError, ValueError) as error:
            emit(reply={"error": str(error)})


if __name__ == "__main__":
    main()
