"""The objects that a configuration only changes, as a resource for labels does. The reporter's cluster had them."""

from typing import Any

from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.stand_ins import crds
from reproductions.engine.terraform.leanings import leanings_of

_LABELS = {"app": "made-up"}


def needed(scenario: Scenario, profile: Profile) -> dict[str, dict[str, Any]]:
    """The least object of each kind, by its collection's name. None of a kind that the configuration creates too."""
    leanings = leanings_of(list(scenario.configurations.values()), profile)
    kinds = {it.name for it in leanings if it.kind == "object"} - {
        it["kind"] for it in crds.manifests_in(scenario, profile)
    }
    names = [it.name for it in leanings if it.kind == "container"] or ["main"]
    containers = [{"name": it, "image": "made-up"} for it in names]
    workload = {
        "selector": {"matchLabels": _LABELS},
        "template": {"metadata": {"labels": _LABELS}, "spec": {"containers": containers}},
    }
    least: dict[str, dict[str, Any]] = {
        **{it: {} for it in ("ConfigMap", "Namespace", "Node", "Secret", "ServiceAccount")},
        **{it: {"spec": workload} for it in ("DaemonSet", "Deployment", "StatefulSet")},
        "Service": {"spec": {"ports": [{"port": 80}]}},
        "StorageClass": {"provisioner": "made-up"},
    }
    return {crds.plural_of(kind): body for kind, body in least.items() if kind in kinds}
