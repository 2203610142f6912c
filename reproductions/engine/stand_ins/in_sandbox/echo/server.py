"""The echo as a WSGI application."""

import email
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import werkzeug
from werkzeug.wrappers import Request, Response

from reproductions.engine.stand_ins.in_sandbox.echo import azure
from reproductions.engine.stand_ins.in_sandbox.echo.data_plane import DataPlane
from reproductions.engine.stand_ins.in_sandbox.echo.google import Google
from reproductions.engine.stand_ins.in_sandbox.echo.objects import Answer, Asked, Lore
from reproductions.engine.stand_ins.in_sandbox.recorder import Recorder


class Echo:
    def __init__(self, descriptions: Path, lore: Lore) -> None:
        self.descriptions, self.lore = descriptions, lore
        self.empty()

    def empty(self) -> None:
        self.google, self.azure = Google(self.descriptions, self.lore), azure.Azure(self.descriptions, self.lore)
        self.data_plane = DataPlane(self.lore)

    def answer(self, asked: Asked) -> Answer:
        if asked.host.endswith(".googleapis.com"):
            return self.google.answer(asked)
        return (self.azure if asked.host == azure.HOST else self.data_plane).answer(asked)

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        answer = self.answer(_asked(Request(environ)))
        content = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body, ensure_ascii=False)
        headers = {"Content-Type": "application/json; charset=utf-8"} | answer.headers
        return Response(content, answer.status, headers)(environ, start_response)


def _asked(request: Request) -> Asked:
    # A name can hold a slash, which only the raw path tells from the others.
    url = urlsplit(re.sub("^/+", "/", request.environ["RAW_URI"]))
    data = content = request.get_data()
    if request.mimetype == "multipart/related":
        message = email.message_from_bytes(f"Content-Type: {request.content_type}\n\n".encode() + data)
        data, content = (bytes(it.get_payload(decode=True)) for it in list(message.walk())[1:3])
    try:
        body = json.loads(data)
    except ValueError:
        body = None
    segments, host = (
        tuple(unquote(it) for it in url.path.split("/") if it),
        url.hostname or request.host.partition(":")[0],
    )
    is_json = isinstance(body, dict)
    content = b"" if is_json and content is data else content
    return Asked(request.method, host, segments, request.args.to_dict(), body if is_json else {}, content)


def start(patience: float, setup: dict[str, str], folders: dict[str, str], lore: dict[str, Any]) -> Recorder:
    google = (Path(it, "site-packages/googleapiclient/discovery_cache/documents") for it in folders.values())
    azure_packages = Path(werkzeug.__file__).parents[1] / "azure/mgmt"
    echo = Echo(next(google, azure_packages), Lore(**lore))
    recorder = Recorder(echo, patience, echo.empty)
    recorder.environment = echo.lore.environment
    return recorder.listen()
