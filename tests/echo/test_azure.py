"""Azure's echo, on the installed packages and the profile."""

from importlib import metadata
from pathlib import Path

import pytest
from werkzeug.test import Client

from reproductions.engine.model.profile import profile_for
from reproductions.engine.stand_ins.in_sandbox.echo.azure_sdk import Package
from reproductions.engine.stand_ins.in_sandbox.echo.objects import Lore
from reproductions.engine.stand_ins.in_sandbox.echo.server import Echo

PACKAGES = Path(metadata.distribution("azure-mgmt-network").locate_file("azure/mgmt"))
SUBSCRIPTION = "https://management.azure.com/subscriptions/s"
GROUP = f"{SUBSCRIPTION}/resourceGroups/g/providers"
CACHE, ACCOUNT = f"{GROUP}/Microsoft.Cache/redis/a", f"{GROUP}/Microsoft.Storage/storageAccounts/a"


@pytest.fixture
def api():
    return Client(Echo(PACKAGES, Lore(**profile_for("hashicorp/azurerm").echo)))


def test_every_package_can_be_read():
    """A new release can be generated in another style."""
    for folder in {it.parent for it in [*PACKAGES.glob("*/operations"), *PACKAGES.glob("msi/v2*/operations")]}:
        package = Package(folder)
        fields = [part for it in package.operations if it.method == "GET" for part in package.fields(it.model)]
        assert any(it.is_read_only for it in fields), folder.name


def test_what_is_put_is_given_back_with_its_read_only_fields(api):
    assert api.get(CACHE).status_code == 404
    done = api.put(CACHE, json={"properties": {"shardCount": 2, "subnetId": None}})
    assert api.get(done.headers["Azure-AsyncOperation"]).json == {"status": "Succeeded"}
    cache = api.get(CACHE.lower()).json
    assert (cache["name"], cache["type"]) == ("a", "Microsoft.Cache/redis")
    assert cache["properties"].items() >= {"shardCount": 2, "sslPort": 0, "provisioningState": "Succeeded"}.items()
    assert "subnetId" not in cache["properties"]
    assert api.get(f"{SUBSCRIPTION}/providers/Microsoft.Cache/redis").json == {"value": [cache]}


def test_a_patch_merges_all_but_the_tags(api):
    api.put(CACHE, json={"tags": {"a": "b"}, "properties": {"shardCount": 2}})
    cache = api.patch(CACHE, json={"tags": {"c": "d"}, "properties": {"redisVersion": "6"}}).json
    assert (cache["tags"], cache["properties"]["shardCount"]) == ({"c": "d"}, 2)


def test_a_child_that_cannot_be_deleted_comes_and_goes_with_its_parent(api):
    api.put(ACCOUNT, json={})
    assert [api.get(f"{ACCOUNT}/{it}/default").status_code for it in ("blobServices", "managementPolicies")] == [
        200,
        404,
    ]
    assert api.post(f"{ACCOUNT}/listKeys").json["keys"][0]["value"]
    assert api.delete(ACCOUNT).json == {}
    assert api.get(f"{ACCOUNT}/blobServices/default").status_code == 404


def test_children_are_the_same_inside_their_parent_and_by_themselves(api):
    network = f"{GROUP}/Microsoft.Network/virtualNetworks/a"
    api.put(network, json={"properties": {"subnets": [{"name": "one", "properties": {}}]}})
    api.put(f"{network}/subnets/two", json={})
    assert api.get(f"{network}/subnets/one").json["id"].endswith("/virtualNetworks/a/subnets/one")
    api.delete(f"{network}/subnets/one")
    assert [it["name"] for it in api.get(network).json["properties"]["subnets"]] == ["two"]


def test_a_copy_follows_its_source_although_the_old_value_is_sent_back(api):
    url = f"{GROUP}/Microsoft.Sql/servers/a/databases/b"
    database = api.put(url, json={"sku": {"name": "S0"}}).json
    assert (
        api.put(url, json=database | {"sku": {"name": "S1"}}).json["properties"]["currentServiceObjectiveName"] == "S1"
    )


def test_an_action_says_that_it_was_ignored_unless_it_only_reads(api):
    assert ["Echo-Ignored" in api.post(f"{CACHE}/{it}").headers for it in ("listKeys", "forceReboot")] == [False, True]


def test_a_vault_keeps_a_secret_under_its_version_too(api):
    secret = api.put("https://a.vault.azure.net/secrets/b?api-version=7.4", json={"value": "c"}).json
    assert api.get(f"{secret['id']}?api-version=7.4").json["value"] == "c"


def test_what_is_put_into_a_storage_account_has_its_metadata_from_the_start(api):
    queue = "https://a.queue.core.windows.net/b"
    assert api.get(f"{queue}?comp=metadata").status_code == 404
    api.put(queue)
    assert api.get(f"{queue}?comp=metadata").status_code == 200
