"""A real Kubernetes control plane with a pretend node. What is made up around it must not be what a hit rests on."""

import json
import re
from collections.abc import Sequence

from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim, SymptomKind
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.statements import Wording
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Package, Toolchain
from reproductions.engine.stand_ins import charts, crds, in_sandbox, patched
from reproductions.engine.stand_ins.in_sandbox import recorder
from reproductions.engine.stand_ins.server import HTTP_MODULES, RealServer
from reproductions.engine.terraform.error_match import Hit

NO_NODE = {"node": "absent"}
_ETCD = Package("etcd", "3.4.16")  # it serves every Kubernetes on offer
_NOT_SERVED = "could not find the requested resource"  # the API version that a resource type is written for
_UNKNOWN_KIND = re.compile(rf"no matches for|not recognize GroupVersionKind|{_NOT_SERVED}")
_GROUP = re.compile(r"\b[a-z][a-z0-9-]*(?:\.[a-z][a-z0-9-]*)+\b")
_WAITED = re.compile(r"(?i)\bwait(?:ing|ed)\b|is not in complete state")
# A wait for any other kind can rest on a pod, a volume, a load balancer or an operator.
_OF_THE_CONTROLLERS = re.compile(r"\w+ /api/v1/namespaces/[^/]+/(?:serviceaccounts|secrets|events)\b")
_FETCHING = re.compile(r"127\.0\.0\.1|(?i:download|locate chart|repositor)")
_OF_THE_NODE = re.compile(r"status|load_balancer|node")


class OfTheCluster(Wording):
    """Assumptions."""

    MADE_UP_CRD = "the definition (CRD) of {} is made up, from the manifest and what the report shows of its schema"
    PASTED_CRD = "the definition (CRD) of {} is the one in the thread, and no operator acts on it"
    OBJECTS = "the objects that the configuration changes and does not create are made up, in their least form"
    NO_NODE = "the cluster had no node, so that the first apply timed out, as the report tells"


class Cluster(RealServer):
    name = "cluster"
    product, package, noun = "Kubernetes", "kubernetes-server", "test cluster"
    assumption = (
        "a real Kubernetes API server with its controllers, which started empty. Its node only pretends: every pod "
        "turns ready and no container runs. Namespaces and service accounts are made when they are first used. "
        "It has no operators, no webhooks and none of a cloud's own rules"
    )
    modules = (
        *(f"{in_sandbox.__name__}.{it}" for it in ("cluster", "cluster_front", "kube_api", "node", "chart")),
        *HTTP_MODULES,
    )
    packages = ("werkzeug",)
    lacks = re.compile(r'" not found|does not exist')

    def setup(self, claim: Claim, scenario: Scenario, toolchain: Toolchain, runner: Runner) -> dict[str, str]:
        profile = profile_for(toolchain.provider)
        served = {
            "crds": crds.needed(claim, scenario, profile),
            "charts": charts.needed(claim, scenario),
            "objects": patched.needed(scenario, profile),
        }
        own = {name: json.dumps(it) for name, it in served.items() if it}
        return super().setup(claim, scenario, toolchain, runner) | own

    def downloads(self, setup: dict[str, str]) -> list[Package]:
        return [*super().downloads(setup), _ETCD]

    def provider_settings(self, profile: Profile) -> dict[str, str]:
        return {"host": f'"http://127.0.0.1:{recorder.PORT}"'}

    def assumptions(self, claim: Claim, scenario: Scenario) -> list[Assumption]:
        served = [
            (OfTheCluster.MADE_UP_CRD if is_made_up else OfTheCluster.PASTED_CRD)(kind)
            for kind, is_made_up in crds.served_in(scenario.setup).items()
        ]
        objects = [OfTheCluster.OBJECTS()] if "objects" in scenario.setup else []
        absent = [OfTheCluster.NO_NODE()] if NO_NODE.items() <= scenario.setup.items() else []
        return [*super().assumptions(claim, scenario), *served, *absent, *objects]

    def can_give(self, error: Diagnostic) -> bool:
        return super().can_give(error) and not _FETCHING.search(error.message) and "webhook" not in error.message

    def made_up_objects(self, scenario: Scenario) -> str | None:
        return "the object that is changed" if "objects" in scenario.setup else None

    def is_about_the_type(self, error: Diagnostic) -> bool:
        return _NOT_SERVED in one_line(error.message)

    def absence_doubt(self, claim: Claim, scenario: Scenario) -> Doubt:
        return NeedsApi.THEIR_CLUSTER()

    def obstacle(self, steps: Sequence[StepResult]) -> Doubt | None:
        for text in (one_line(it.message)[:300] for it in steps[-1].errors):
            if _UNKNOWN_KIND.search(text):
                return NeedsApi.NOT_ON_THE_SERVER(self.noun, text)
            if _WAITED.search(text):
                return NeedsApi.TIMED_OUT(self.noun, text)
        return super().obstacle(steps)

    def setup_doubt(
        self, claim: Claim, scenario: Scenario, hit: Hit, steps: Sequence[StepResult], is_quoted: bool
    ) -> Doubt | None:
        made_up = [f"the definition of {kind}" for kind, it in crds.served_in(scenario.setup).items() if it]
        is_refused = bool(hit.error) and any(it.status >= 400 and it.status != 404 for it in steps[-1].calls)
        if not (claim.symptom and claim.symptom.kind == SymptomKind.PERPETUAL_DIFF):  # which is then only likely
            made_up += filter(None, [self.made_up_objects(scenario)])
        if made_up and (is_refused or not is_quoted):
            return NeedsApi.MADE_UP_PART(made_up[0])
        made_up += ["the chart"] * charts.is_in(scenario)
        if claim.symptom and claim.symptom.kind == SymptomKind.WRONG_VALUE:
            made_up += ["the node"] * bool(_OF_THE_NODE.search(f"{claim.symptom.text} {hit.evidence}"))
            return NeedsApi.MADE_UP_PART(made_up[0]) if made_up else None
        if not hit.error:
            return super().setup_doubt(claim, scenario, hit, steps, is_quoted)
        text, version, reported = one_line(hit.error.message), scenario.setup["version"], claim.server_version
        if charts.is_in(scenario) and _FETCHING.search(text.partition("unexpected new value")[0]):
            return NeedsApi.MADE_UP_PART("the chart")
        if is_refused and reported and self.series(version) > self.series(reported):
            return NeedsApi.NEWER_SERVER(self.noun, version, reported)
        is_as_reported = self.is_as_reported(version, reported)
        if _UNKNOWN_KIND.search(text):
            is_gone = is_as_reported and all(map(crds.is_built_in, _GROUP.findall(text)))
            is_sound = is_gone or crds.is_defined_by(scenario, profile_for(claim.provider or ""), text)
            return None if is_sound else NeedsApi.NOT_ON_THE_SERVER(self.noun, text[:300])
        # What the reporter's own version of the real controllers never does is no fault of the sandbox.
        is_real = is_as_reported and all(_OF_THE_CONTROLLERS.match(it.name) for it in steps[-1].calls)
        return NeedsApi.TIMED_OUT(self.noun, text[:300]) if _WAITED.search(text) and not is_real else None
