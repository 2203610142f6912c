"""The test cluster for real: all that a provider waits for comes to pass."""

import pytest

from reproductions.engine.model.scenario import FIRST, SECOND, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain

pytestmark = [pytest.mark.real, pytest.mark.full]

POD = 'container {\n  name = "main"\n  image = "none"\n}'
LABELS = '{ app = "a" }'


def block(header, *lines):
    return "\n".join([f"{header} {{", *lines, "}\n"])


def thing(kind, *spec, more=""):
    """In a namespace that nothing creates."""
    metadata = block("metadata", 'name = "a"', 'namespace = "team"')
    return block(f'resource "kubernetes_{kind}" "it"', metadata, block("spec", *spec), more)


def template(*lines):
    return block("template", block("metadata", f"labels = {LABELS}"), block("spec", POD, *lines))


SELECTOR = block("selector", f"match_labels = {LABELS}")
EVERYTHING = "".join(
    [
        thing("deployment", SELECTOR, template('service_account_name = "theirs"')),
        thing("stateful_set", 'service_name = "a"', SELECTOR, template('priority_class_name = "theirs"')),
        thing("daemonset", SELECTOR, template()),
        thing("job", template('restart_policy = "Never"'), more="wait_for_completion = true"),
        thing("pod", POD),
        thing("service", 'type = "LoadBalancer"', block("port", "port = 80")),
        thing("resource_quota", "hard = { secrets = 100 }"),
        thing(
            "persistent_volume_claim",
            'access_modes = ["ReadWriteOnce"]',
            block("resources", 'requests = { storage = "1Gi" }'),
        ),
    ]
)
LATE_NAMESPACE = block('resource "kubernetes_namespace" "it"', block("metadata", 'name = "team"'))


@pytest.mark.parametrize(("server", "provider"), [("1.17.5", "2.10.0"), ("1.34.3", "2.38.0")])
def test_workloads_claims_and_balancers_come_up_and_go(runner, terraform_version, server, provider):
    steps = (Step("apply"), Step("plan"), Step("destroy"), Step("apply", SECOND))
    scenario = Scenario({FIRST: EVERYTHING, SECOND: LATE_NAMESPACE}, steps, emulated=True, setup={"version": server})
    observation = runner.run(scenario, Toolchain("terraform", terraform_version, "hashicorp/kubernetes", provider))
    assert observation.clean, observation.last.log
    applied, planned, *_ = observation.steps
    assert (len(applied.planned), planned.changes) == (8, ())
    reads = [it for it in planned.calls if it.name.endswith("/deployments/a")]
    assert '"readyReplicas":1' in reads[0].answer
    assert not any("/openapi" in it.name for it in observation.calls)
