"""A pretend node. Nothing runs on it, but pods turn ready, jobs end, claims bind and load balancers get an address."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException

from reproductions.engine.stand_ins.in_sandbox.kube_api import Api, Object

NAME = "pretend-node"
_GRACE = 5  # seconds for the configuration to create the volume that a claim names
_ADDRESS = {"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.1", "hostname": "balancer.example.com"}]}}}


def follow(api: Api, collection: str, tend: Callable[[str, Object], None]) -> None:
    """From now on, calls `tend` with the path of each object that comes or changes, and with the object."""
    group, _, kind = collection.rpartition("/")

    def for_ever() -> None:
        while True:
            with suppress(OSError, HTTPException, ValueError, LookupError):
                for it in api.watch(collection):
                    tend(f"{group}/namespaces/{it['metadata']['namespace']}/{kind}/{it['metadata']['name']}", it)
            time.sleep(0.5)

    threading.Thread(target=for_ever, daemon=True).start()


class Node:
    """It also does the work of the scheduler, of a volume provisioner and of a cloud's load balancers."""

    def __init__(self, api: Api) -> None:
        self.api = api

    def join(self) -> None:
        metadata = {"name": NAME, "labels": {"kubernetes.io/os": "linux", "kubernetes.io/hostname": NAME}}
        ready = {"conditions": [{"type": "Ready", "status": "True"}]}
        self.api.call("POST", "/api/v1/nodes", {"metadata": metadata, "status": ready})
        ingresses = [f"/apis/networking.k8s.io/{version}/ingresses" for version in ("v1", "v1beta1")]
        follow(self.api, "/api/v1/pods", self.run)
        follow(self.api, "/api/v1/persistentvolumeclaims", self.provision)
        follow(self.api, "/api/v1/services", self.balance)
        follow(self.api, next(filter(self.api.get, ingresses)), self.balance)

    def run(self, path: str, pod: Object) -> None:
        metadata = pod["metadata"]
        if metadata.get("deletionTimestamp"):
            self.api.call("DELETE", f"{path}?gracePeriodSeconds=0")
        elif not pod["spec"].get("nodeName"):
            binding = {"metadata": {"name": metadata["name"]}, "target": {"name": NAME}}
            self.api.call("POST", f"{path}/binding", binding)
        elif pod["status"]["phase"] == "Pending":
            self.api.call("PATCH", f"{path}/status", {"status": status_of(pod)})

    def provision(self, path: str, claim: Object) -> None:
        """Makes a volume for the claim, unless the configuration made one. The controller manager binds the two."""
        metadata, spec = claim["metadata"], claim["spec"]
        if claim["status"]["phase"] != "Pending":
            return
        kind, name = spec.get("storageClassName", ""), spec.get("volumeName")
        if name and not self.api.get(f"/api/v1/persistentvolumes/{name}"):
            time.sleep(_GRACE)
        volumes = self.api.get("/api/v1/persistentvolumes")["items"]
        free = (it["spec"].get("storageClassName", "") for it in volumes if not it["spec"].get("claimRef"))
        if any(it["metadata"]["name"] == name for it in volumes) if name else kind in free:
            return
        volume = {
            "capacity": spec["resources"]["requests"],
            "accessModes": spec["accessModes"],
            "volumeMode": spec.get("volumeMode"),
            "storageClassName": kind,
            "hostPath": {"path": "/pretend"},
            "claimRef": {key: metadata[key] for key in ("name", "namespace", "uid")},
        }
        named = {"name": name or f"pvc-{metadata['uid']}"}
        self.api.call("POST", "/api/v1/persistentvolumes", {"metadata": named, "spec": volume})

    def balance(self, path: str, it: Object) -> None:
        """Gives an address to a load balancer, or to an ingress, which has no type."""
        if it["spec"].get("type", "LoadBalancer") == "LoadBalancer" and not it["status"].get("loadBalancer"):
            self.api.call("PATCH", f"{path}/status", _ADDRESS)


def status_of(pod: Object) -> Object:
    metadata = pod["metadata"]
    is_of_a_job = any(owner["kind"] == "Job" for owner in metadata.get("ownerReferences", ()))
    has_ended = is_of_a_job or "helm.sh/hook" in metadata.get("annotations", ())
    ready = {"type": "Ready", "status": str(not has_ended), "lastTransitionTime": metadata["creationTimestamp"]}
    return {"phase": "Succeeded" if has_ended else "Running", "conditions": [ready]}
