"""Starts a Kubernetes control plane: etcd, the API server and the controller manager."""

import json
import os
from pathlib import Path

from reproductions.engine.stand_ins.in_sandbox import chart, kube_api, node, recorder
from reproductions.engine.stand_ins.in_sandbox.cluster_front import NAMESPACES, Front
from reproductions.engine.stand_ins.in_sandbox.kube_api import Api, Object
from reproductions.engine.stand_ins.in_sandbox.servers import DISK, Servers

KUBERNETES, ETCD = "kubernetes-server", "etcd"
ADDRESS = f"http://127.0.0.1:{recorder.PORT}"
LONGEST_PATIENCE = 45  # seconds. What the controllers and the node will ever do, they do at once
_KEY = "/tmp/proxy.pem"  # the sandbox's certificate for 127.0.0.1, with its key
_STORE, _PEER = "http://127.0.0.1:2379", "http://127.0.0.1:2380"
# Those that a provider waits for. The one that tends nodes would soon give the pretend node up for dead.
_CONTROLLERS = (
    "daemonset,deployment,job,replicaset,replicationcontroller,statefulset,disruption,endpoint,garbagecollector,"
    "namespace,resourcequota,serviceaccount,serviceaccount-token,clusterrole-aggregation,persistentvolume-binder,"
    "pv-protection,pvc-protection"
)


def start(setup: dict[str, str], folders: dict[str, str], patience: float) -> Front:
    servers, api, programs = Servers(), Api(_KEY), f"{folders[KUBERNETES]}/bin"
    minor, has_a_node = int(setup["version"].split(".")[1]), setup.get("node") != "absent"
    _start_the_store(servers, f"{folders[ETCD]}/bin/etcd")
    _start_the_api(servers, f"{programs}/kube-apiserver", minor)
    servers.wait_for("The API server", lambda: api.call("GET", "/readyz") and api.get(f"{NAMESPACES}/default"))
    _start_the_controllers(servers, f"{programs}/kube-controller-manager", minor)
    for definition in json.loads(setup.get("crds", "[]")):
        _serve(servers, api, definition)
    charts = chart.repository(json.loads(setup.get("charts", "[]")), {} if has_a_node else chart.WORKLOAD)
    front = Front(servers, api, min(patience, LONGEST_PATIENCE), charts, json.loads(setup.get("objects", "{}")))
    node.follow(api, "/api/v1/events", front.supply_an_account)
    if has_a_node:
        node.Node(api).join()
    servers.wait_for("The controller manager", lambda: api.get(f"{NAMESPACES}/default/serviceaccounts/default"))
    # Providers of every age look at one of these, and so does a configuration that names the usual place.
    usual = _kubeconfig(Path("/tmp/.kube/config"), {"server": ADDRESS})
    servers.environment |= dict.fromkeys(("KUBE_CONFIG_PATH", "KUBECONFIG"), usual)
    front.listen()
    return front


def _start_the_store(servers: Servers, program: str) -> None:
    servers.start(
        program,
        *(f"--listen-client-urls={_STORE}", f"--advertise-client-urls={_STORE}", f"--listen-peer-urls={_PEER}"),
        *(f"--initial-advertise-peer-urls={_PEER}", f"--initial-cluster=default={_PEER}"),
        *("--heartbeat-interval=10", "--election-timeout=100"),
        environment={"ETCD_UNSUPPORTED_ARCH": "arm64"} if os.uname().machine == "aarch64" else {},
    )


def _start_the_api(servers: Servers, program: str, minor: int) -> None:
    (tokens := DISK / "tokens.csv").write_text(f"{kube_api.TOKEN},admin,1,system:masters\n")
    servers.start(
        program,
        *(f"--etcd-servers={_STORE}", f"--secure-port={kube_api.PORT}", f"--cert-dir={DISK}"),
        *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none"),
        *(f"--tls-cert-file={_KEY}", f"--tls-private-key-file={_KEY}", f"--token-auth-file={tokens}"),
        *(f"--service-account-key-file={_KEY}", f"--service-account-signing-key-file={_KEY}"),
        *("--service-account-issuer=https://kubernetes.default.svc", "--service-cluster-ip-range=10.96.0.0/16"),
        *("--authorization-mode=RBAC", "--allow-privileged"),
        # Two refuse a pod whose class only the reporter has, and one marks a new node as not ready.
        "--disable-admission-plugins=Priority,RuntimeClass,TaintNodesByCondition",
        *["--insecure-port=0"] * (minor < 20),
    )


def _start_the_controllers(servers: Servers, program: str, minor: int) -> None:
    cluster = {"server": f"https://127.0.0.1:{kube_api.PORT}", "certificate-authority": _KEY}
    servers.start(
        program,
        f"--kubeconfig={_kubeconfig(DISK / 'kubeconfig', cluster)}",
        *(f"--controllers={_CONTROLLERS}", "--leader-elect=false", "--secure-port=0"),
        *(f"--service-account-private-key-file={_KEY}", f"--root-ca-file={_KEY}"),
        *["--port=0"] * (minor < 20),
    )


def _serve(servers: Servers, api: Api, definition: Object) -> None:
    """Creates the definition, and waits until it is served. One that the server refuses is left out."""
    if not api.call("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition):
        return
    spec = definition["spec"]
    for version in (it["name"] for it in spec["versions"] if it["served"]):
        path, plural = f"/apis/{spec['group']}/{version}", spec["names"]["plural"]
        servers.wait_for(plural, lambda: _is_served(api, path, plural))  # noqa: B023 - it is called at once


def _is_served(api: Api, path: str, plural: str) -> bool:
    is_listed = any(it["name"] == plural for it in api.get(path).get("resources", ()))
    versions = (it["groupVersion"] for group in api.get("/apis")["groups"] for it in group["versions"])
    return is_listed and path.removeprefix("/apis/") in versions


def _kubeconfig(path: Path, cluster: dict[str, str]) -> str:
    content = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "sandbox",
        "contexts": [{"name": "sandbox", "context": {"cluster": "sandbox", "user": "admin"}}],
        "clusters": [{"name": "sandbox", "cluster": cluster}],
        "users": [{"name": "admin", "user": {"token": kube_api.TOKEN}}],
    }
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(content))
    path.chmod(0o600)
    return str(path)
