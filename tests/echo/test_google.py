"""Google's echo, on a small description of a made-up service."""

import json

import pytest
from werkzeug.test import Client

from reproductions.engine.stand_ins.in_sandbox.echo.objects import Lore
from reproductions.engine.stand_ins.in_sandbox.echo.server import Echo

BOXES = "https://boxes.googleapis.com/v1/projects/p/boxes"


def method(http, path, request=None, response=None):
    sides = {side: {"$ref": it} for side, it in (("request", request), ("response", response)) if it}
    return {"httpMethod": http, "flatPath": f"v1/projects/{{p}}/{path}", "path": "v1/{+name}", **sides}


def schema(**fields):
    return {"properties": fields}


TEXT = {"type": "string"}
DOCUMENT = {
    "servicePath": "",
    "schemas": {
        "Box": schema(
            name=TEXT,
            colour=TEXT,
            maxSize={"type": "string", "format": "int64"},
            lid={"$ref": "Lid"},
            labels={"type": "object", "additionalProperties": TEXT},
            state={"type": "string", "readOnly": True, "enum": ["CREATING", "READY", "PAUSED"]},
            uid={"type": "string", "description": "Output only. Its own id."},
            owner={"type": "string", "readOnly": True},
            trays={"type": "array", "items": {"$ref": "Tray"}},
        ),
        "Lid": schema(isOpen={"type": "boolean"}, hinge=TEXT),
        "Tray": schema(name=TEXT),
        "Config": schema(name=TEXT, colour=TEXT),
        "Boxes": schema(boxes={"type": "array", "items": {"$ref": "Box"}}),
        "CreateTrayRequest": schema(trayId=TEXT, tray={"$ref": "Tray"}),
        "Operation": schema(name=TEXT, done={"type": "boolean"}),
    },
    "methods": {
        "get": method("GET", "boxes/{b}", None, "Box"),
        "list": method("GET", "boxes", None, "Boxes"),
        "create": method("POST", "boxes", "Box", "Operation"),
        "patch": method("PATCH", "boxes/{b}", "Box", "Box"),
        "delete": method("DELETE", "boxes/{b}", None, "Operation"),
        **{it: method("POST", f"boxes/{{b}}:{it}") for it in ("pause", "shake", "setLabels", "setIamPolicy")},
        "getIamPolicy": method("GET", "boxes/{b}:getIamPolicy"),
    },
    "resources": {
        "trays": {
            "methods": {
                "get": method("GET", "boxes/{b}/trays/{t}", None, "Tray"),
                "create": method("POST", "boxes/{b}/trays", "CreateTrayRequest", "Tray"),
            }
        },
        "config": {"methods": {"get": method("GET", "config", None, "Config")}},
    },
}


@pytest.fixture
def api(tmp_path):
    (tmp_path / "boxes.v1.json").write_text(json.dumps(DOCUMENT))
    lore = Lore(values={"*.uid": "uid-{n}"}, healthy=["ready"], existing=["/boxes/default$"])
    return Client(Echo(tmp_path, lore))


def made(api, **fields):
    return api.post(f"{BOXES}?boxId=a", json=fields).json


def test_what_is_created_is_given_back_with_its_read_only_fields(api):
    assert api.get(f"{BOXES}/a").status_code == 404
    operation = made(api, colour="red", max_size=7, lid=None)
    box = {"name": "projects/p/boxes/a", "colour": "red", "maxSize": "7", "state": "READY", "uid": "uid-1"}
    assert (operation["done"], operation["response"]) == (True, box)
    assert api.get(f"https://boxes.googleapis.com/v1/{operation['name']}").json == operation
    assert api.get(f"{BOXES}/a").json == box
    assert api.get(BOXES).json == {"boxes": [box]}


def test_a_mask_takes_only_what_it_names_and_clears_what_is_absent(api):
    made(api, colour="red", lid={"isOpen": True, "hinge": "left"}, labels={"a": "b"})
    box = api.patch(f"{BOXES}/a?updateMask=lid.is_open,labels", json={"colour": "blue", "lid": {"isOpen": False}}).json
    assert (box["colour"], box["lid"], "labels" in box) == ("red", {"isOpen": False, "hinge": "left"}, False)


def test_a_patch_with_no_mask_merges(api):
    made(api, colour="red", labels={"a": "b", "c": "d"})
    box = api.patch(f"{BOXES}/a", json={"labels": {"a": None}}).json
    assert (box["colour"], box["labels"]) == ("red", {"c": "d"})


def test_children_are_the_same_inside_their_parent_and_by_themselves(api):
    made(api, trays=[{"name": "top"}])
    api.post(f"{BOXES}/a/trays", json={"trayId": "low", "tray": {}})
    assert api.get(f"{BOXES}/a/trays/top").status_code == 200
    assert len(api.get(f"{BOXES}/a").json["trays"]) == 2
    api.delete(f"{BOXES}/a")
    assert api.get(f"{BOXES}/a/trays/low").status_code == 404


def test_what_cannot_be_created_is_there_and_so_is_what_the_profile_names_until_it_is_deleted(api):
    assert api.get("https://boxes.googleapis.com/v1/projects/p/config").json == {"name": "projects/p/config"}
    assert api.delete(f"{BOXES}/default").status_code == 200
    assert api.get(f"{BOXES}/default").status_code == 404


def test_a_custom_method_works_by_its_name_or_else_says_that_it_was_ignored(api):
    made(api)
    known = [api.post(f"{BOXES}/a:pause"), api.post(f"{BOXES}/a:setLabels", json={"labels": {"a": "b"}})]
    box = api.get(f"{BOXES}/a").json
    assert (box["state"], box["labels"]) == ("PAUSED", {"a": "b"})
    assert ["Echo-Ignored" in it.headers for it in [*known, api.post(f"{BOXES}/a:shake")]] == [False, False, True]


def test_a_policy_is_kept(api):
    api.post(f"{BOXES}/a:setIamPolicy", json={"policy": {"bindings": [{"role": "r"}]}})
    assert api.get(f"{BOXES}/a:getIamPolicy").json["bindings"] == [{"role": "r"}]


def test_a_service_with_no_description_is_echoed_too(api):
    api.post("https://new.googleapis.com/v1/projects/p/things?thingId=a", json={"size": 1})
    assert api.get("https://new.googleapis.com/v1/projects/p/things/a").json["size"] == 1
