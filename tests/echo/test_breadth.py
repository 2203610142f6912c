"""Common resources apply on the echo, and then plan no change. The stand-ins' README has the count."""

from pathlib import Path

import pytest

from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain

pytestmark = [pytest.mark.real, pytest.mark.full]

RELEASES = {"google": "7.2.0", "azurerm": "4.59.0"}
FILES = sorted(Path(__file__).with_name("configurations").glob("*.tf"))
# The real API drops an empty block that they send, or adds a value that they read.
WITH_A_STRAY_DIFF = {
    "azurerm_cosmosdb_account",
    "azurerm_linux_virtual_machine",
    "azurerm_linux_web_app",
    "google_compute_instance_group_manager",
    "google_container_node_pool",
    "google_dns_managed_zone",
}


@pytest.mark.parametrize("file", FILES, ids=lambda it: it.stem)
def test_it_applies_and_plans_no_change(runner, file):
    name = file.stem.partition("-")[0]
    pin = f'{name} = {{ source = "hashicorp/{name}", version = "{RELEASES[name]}" }}'
    text = f"terraform {{\nrequired_providers {{\n{pin}\n}}\n}}\n{file.read_text()}"
    scenario = Scenario({FIRST: text}, (Step("apply"), Step("plan")), emulated=True)
    last = runner.run(scenario, Toolchain("terraform", "1.15.5", f"hashicorp/{name}", RELEASES[name])).last
    assert (last.panic, [it.message for it in last.errors], last.action) == (None, [], "plan")
    assert [str(it) for it in last.changes if it.resource not in WITH_A_STRAY_DIFF] == []
