"""Commands that would not end, in the real sandbox."""

from dataclasses import replace

import pytest

from reproductions.engine.host import guest
from reproductions.engine.host.config import Limits
from reproductions.engine.host.mounts import PYTHON
from reproductions.engine.host.sandbox import Job
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.errors import LastingFault
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain

pytestmark = pytest.mark.real

KEY = 'resource "tls_private_key" "it" {\n  algorithm = "RSA"\n  rsa_bits  = 131072\n}\n'
RETRYING = f"""
import http.client, time
while True:
    connection = http.client.HTTPConnection("127.0.0.1", {guest.PLAIN_PORT})
    connection.request("GET", "/things?try")
    connection.getresponse()
    time.sleep(0.5)
"""


def applied(terraform_version, provider, config, limits, may_hang=True):
    name, version = provider.split()
    toolchain = Toolchain("terraform", terraform_version, f"hashicorp/{name}", version)
    with TerraformRunner(limits=limits, cache=None) as runner:
        return runner.run(Scenario({FIRST: config}, (Step("apply"),), may_hang=may_hang), toolchain).last


def test_a_provider_that_spins_is_stopped_and_its_resource_is_named(terraform_version):
    step = applied(terraform_version, "tls 3.1.0", KEY, Limits(hang=1))
    assert (step.stall.kind, step.stall.addresses, step.errors) == ("spun", ("tls_private_key.it",), ())
    assert not step.stall.reached_out


@pytest.mark.full
def test_for_any_other_symptom_that_is_a_failed_run(terraform_version):
    with pytest.raises(LastingFault, match="limit on time"):
        applied(terraform_version, "tls 3.1.0", KEY, replace(Limits(hang=1), seconds=8), may_hang=False)


@pytest.mark.full
def test_a_call_that_the_proxy_keeps_refusing_is_stopped(sandbox):
    with sandbox.open(Job(), Limits()) as session:
        done = session.run([PYTHON, "-S", "-c", RETRYING], {"PYTHONHOME": "/python"})
    assert (done.stalled, done.stall.kind, done.stall.call) == (True, "retried", "GET /things")
