"""Requests to the echo API, which is called as a function."""

import json
import re
import tempfile
from pathlib import Path
from urllib.parse import quote

from werkzeug.test import Client

from fuzz.targets.base import json_of, target
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import profile_for
from reproductions.engine.stand_ins.in_sandbox.echo.objects import Lore
from reproductions.engine.stand_ins.in_sandbox.echo.server import Echo
from tests.echo.test_azure import CACHE, PACKAGES
from tests.echo.test_google import BOXES, DOCUMENT

DOCUMENTS = tempfile.TemporaryDirectory()
Path(DOCUMENTS.name, "boxes.v1.json").write_text(json.dumps(DOCUMENT))
BOX = {"name": "a", "maxSize": 1, "lid": {"isOpen": True}, "labels": {"a": "b"}, "trays": [{"name": "c"}]}
REDIS = {"tags": {"a": "b"}, "identity": {"type": "SystemAssigned"}, "properties": {"shardCount": 2, "sku": {}}}
TYPES = {key: type(it) for key, it in (BOX | REDIS).items()} | {"policy": dict, "tray": dict}


def _could_be_sent(method, host, body):
    """Whether a provider's SDK could make it. The echo has no other client, and none of a real API's checks."""
    return (
        method in ("GET", "PUT", "POST", "PATCH")
        and re.fullmatch(r"\w{1,40}(?:\.\w{1,40}){1,5}", host, re.ASCII)
        and all(isinstance(it, TYPES.get(key, object) | None) for key, it in body.items())
        and all(isinstance(it, dict) for it in body.get("trays") or ())
        and "\\ud" not in json.dumps(body)
    )


@target(
    ["POST", f"{BOXES}?boxId=b", BOX],
    ["PATCH", f"{BOXES}/a?updateMask=lid.isOpen,labels", BOX],
    ["POST", f"{BOXES}/a:setIamPolicy", {"policy": {"bindings": []}}],
    ["POST", f"{BOXES}/a/trays", {"trayId": "b", "tray": {}}],
    ["PUT", CACHE, REDIS],
    ["PATCH", CACHE, REDIS],
    ["POST", f"{CACHE}/listKeys", {}],
    ["PUT", "https://a.vault.azure.net/secrets/b?api-version=7.4", {"value": "c"}],
    tries=30,
)
def echo(data):
    """Every request is answered, a read changes nothing, and an object that was there can still be read."""
    method, url, body = json_of(data, str, str, dict)
    host, _, path = url.removeprefix("https://").partition("/")
    if not _could_be_sent(method, host, body):
        raise BadInput("No provider sends that.")
    if host.endswith("googleapis.com"):
        api, known = Client(Echo(Path(DOCUMENTS.name), Lore(**profile_for("hashicorp/google").echo))), f"{BOXES}/a"
        api.post(BOXES, json=BOX)
    else:
        api, known = Client(Echo(PACKAGES, Lore(**profile_for("hashicorp/azurerm").echo))), CACHE
        api.put(CACHE, json=REDIS)
    url = f"https://{host}/{quote(path.lstrip('/'), safe='/?=&:,%', errors='replace')}"
    assert api.open(url, method=method, json=body).status_code < 500
    assert api.get(url).data == api.get(url).data
    assert api.get(known).status_code == 200
