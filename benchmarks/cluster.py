"""A verdict against the test cluster beside a plain script, and two workers' memory. Exits with 1 on a missed target.

    cluster.py [ROUNDS]

The script starts the same servers with their usual settings, and runs the same commands. Like all else it is in the
sandbox, whose start is not counted for it. The sides take turns, and each figure is the median of the rounds.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from meter import measured, meter, middle

from reproductions.engine.host import mounts
from reproductions.engine.host.config import MB, Limits
from reproductions.engine.host.launcher import Launcher
from reproductions.engine.host.sandbox import Job
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.host.workspace import CLI
from reproductions.engine.model.runner import silent
from reproductions.engine.model.scenario import FIRST, Fixture
from reproductions.engine.reproduce import reproduce
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.stand_ins.in_sandbox import kube_api, node
from triage.reading.report import Given, read
from triage.reading.thread import parse_thread

os.environ.update(TFREPRO_SOURCES="conda-forge", TFREPRO_GITHUB_API="http://127.0.0.1:9")
ROUNDS = range(int(sys.argv[1]) if sys.argv[1:] else 3)
MOST_RATIO, MOST_MEMORY = 1.5, 2500 * MB  # the second is in docs/reference/limits.md
REPORT = """# A toleration is in every plan

Provider version: 2.24.0
Kubernetes version: 1.29

```hcl
resource "kubernetes_deployment_v1" "web" {
  metadata {
    name = "web"
  }
  spec {
    selector {
      match_labels = { app = "web" }
    }
    template {
      metadata {
        labels = { app = "web" }
      }
      spec {
        container {
          name  = "main"
          image = "web:1"
        }
        toleration {
          key      = "node.kubernetes.io/unreachable"
          operator = "Exists"
        }
      }
    }
  }
}
```

```
  # kubernetes_deployment_v1.web will be updated in-place
  ~ resource "kubernetes_deployment_v1" "web" {
      ~ spec {
          ~ template {
              ~ spec {
                  + toleration {
                      + key = "node.kubernetes.io/unreachable"
```
"""
SCRIPT = """
import json, subprocess, sys, time
sys.path.append("{modules}")
from reproductions.engine.stand_ins.in_sandbox import kube_api, node

def start(*command):
    subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

def wait_for(path):
    while True:
        try:
            if api.call("GET", path):
                return
        except OSError:
            pass
        time.sleep(0.2)

key, kube, api = "/tmp/proxy.pem", "{kube}/bin/kube", kube_api.Api("/tmp/proxy.pem")
open("/tmp/tokens", "w").write("offline,admin,1,system:masters")
json.dump({{"current-context": "c", "contexts": [{{"name": "c", "context": {{"cluster": "c", "user": "u"}}}}],
    "clusters": [{{"name": "c", "cluster": {{"server": "https://127.0.0.1:6443", "certificate-authority": key}}}}],
    "users": [{{"name": "u", "user": {{"token": "offline"}}}}]}}, open("/tmp/config", "w"))
start("{etcd}/bin/etcd", *'''--data-dir /tmp/etcd --heartbeat-interval 10 --election-timeout 100
    --listen-client-urls http://127.0.0.1:2379 --advertise-client-urls http://127.0.0.1:2379
    --listen-peer-urls http://127.0.0.1:2380'''.split())
start(kube + "-apiserver", *f'''--etcd-servers http://127.0.0.1:2379 --bind-address 127.0.0.1 --secure-port 6443
    --advertise-address 127.0.0.1 --endpoint-reconciler-type none --service-cluster-ip-range 10.96.0.0/16
    --tls-cert-file {{key}} --tls-private-key-file {{key}} --token-auth-file /tmp/tokens --authorization-mode RBAC
    --service-account-key-file {{key}} --service-account-signing-key-file {{key}}
    --service-account-issuer https://kubernetes.default.svc'''.split())
wait_for("/readyz")
wait_for("/api/v1/namespaces/default")
start(kube + "-controller-manager", *f'''--kubeconfig /tmp/config --leader-elect=false --secure-port 0
    --controllers *,-nodelifecycle --service-account-private-key-file {{key}} --root-ca-file {{key}}'''.split())
wait_for("/api/v1/namespaces/default/serviceaccounts/default")
node.Node(api).join()
for command in sys.argv[1:]:
    subprocess.run(["{cli}", *command.split()], check=True)
"""


def verdict():
    """Its toolchain, and the scenarios that it ran against the cluster."""
    runs, claim = [], read(parse_thread(REPORT), Given("hashicorp/kubernetes")).claim
    result = reproduce(claim, TerraformRunner(on_attempt=lambda *it: runs.append(it), cache=None))
    assert (result.verdict, result.method) == ("reproduced", "server"), result.reason
    return runs[-1][1], [scenario for scenario, _, _ in runs if scenario.emulated]


def plain(scenario, toolchain):
    launcher, version = Launcher(silent), toolchain.provider_version
    flags = {"apply": "apply -auto-approve -input=false", "plan": "plan -input=false"}
    commands = [f"init -plugin-dir=/programs/{version}", *(flags[it.action] for it in scenario.steps)]
    modules = {f"{mounts.MODULES}/{it.__name__.replace('.', '/')}.py": Path(it.__file__) for it in (kube_api, node)}
    folders = {"kube": mounts.package_folder("kubernetes-server"), "etcd": mounts.package_folder("etcd")}
    environment = {"PYTHONHOME": "/python", "KUBE_CONFIG_PATH": "/tmp/config", "CHECKPOINT_DISABLE": "1"}
    with (
        launcher._programs([toolchain]) as programs,
        launcher.downloads(STAND_INS["cluster"].downloads(scenario.setup)) as downloads,
        launcher.sandbox.open(Job(programs | modules, downloads=downloads), Limits()) as session,
    ):
        session.lay(Fixture("main.tf", value=scenario.configurations[FIRST]))
        script = SCRIPT.format(modules=mounts.MODULES, cli=CLI, **folders)
        with measured("script"):
            done = session.run([mounts.PYTHON, "-S", "-B", "-c", script, *commands], environment)
        assert not done.status, done.stderr


def main():
    toolchain, scenarios = verdict()  # which downloads all
    meter.start()
    for _ in ROUNDS:
        with measured("verdict"):
            verdict()
        plain(scenarios[0], toolchain)
    ratio = middle("verdict", "wall") / len(scenarios) / middle("script", "wall")
    for name in ("verdict", "script"):
        print(f"The {name}: {middle(name, 'wall'):.1f} s (CPU {middle(name, 'cpu'):.1f})")
    print(f"For each of the verdict's {len(scenarios)} scenarios: {ratio:.2f} times the script (at most {MOST_RATIO})")
    with measured("two"), ThreadPoolExecutor() as workers:
        list(workers.map(lambda _: verdict(), range(2)))
    one, two = middle("verdict", "memory"), middle("two", "memory")
    print(f"Peak memory in sandboxes: {one / MB:.0f} MB, and {two / MB:.0f} MB for two (at most {MOST_MEMORY // MB})")
    return int(ratio > MOST_RATIO or two > MOST_MEMORY)


if __name__ == "__main__":
    sys.exit(main())
