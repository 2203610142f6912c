"""The stand-in's git server: `git http-backend` on the clone in `hub.source`."""

import os
import subprocess

from tests.github.routes import page

_PATH = r"/([\w.-]+/[\w.-]+)(/info/refs|/git-upload-pack)"


@page("GET", _PATH)
@page("POST", _PATH)
def upload_pack(hub, request, name, path):
    assert not request.token, "credentials were sent for the source"
    if hub.is_private or name != hub.name or not hub.source:
        return 401, {"WWW-Authenticate": 'Basic realm="GitHub"'}, b""
    variables = {
        "PATH": os.environ["PATH"],
        "GIT_PROJECT_ROOT": str(hub.source),
        "GIT_HTTP_EXPORT_ALL": "1",
        "PATH_INFO": path,
        "REQUEST_METHOD": request.method,
        "QUERY_STRING": "&".join(f"{key}={value}" for key, value in request.query.items()),
        "CONTENT_TYPE": request.headers.get("Content-Type", ""),
        "HTTP_CONTENT_ENCODING": request.headers.get("Content-Encoding", ""),
        "HTTP_GIT_PROTOCOL": request.headers.get("Git-Protocol", ""),
    }
    done = subprocess.run(["git", "http-backend"], input=request.body, env=variables, capture_output=True, check=True)
    head, _, content = done.stdout.partition(b"\r\n\r\n")
    headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
    return int(headers.pop("Status", "200")[:3]), headers, content
