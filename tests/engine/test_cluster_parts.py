"""What is made up for a test cluster, and which hits may rest on it. Nothing is run."""

import io
import json
import tarfile
from dataclasses import replace

import pytest

from reproductions.engine.drafts.charts import stand_in_for_charts
from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.drafts.from_a_server import use_reported_names
from reproductions.engine.model.claim import Claim, Cue, Symptom, SymptomKind, WrongValue
from reproductions.engine.model.doubts import NeedsApi
from reproductions.engine.model.observation import Call, StepResult
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.scenario import FIRST, SECOND, Scenario
from reproductions.engine.stand_ins import charts, crds, setups
from reproductions.engine.stand_ins.cluster import Cluster
from reproductions.engine.stand_ins.in_sandbox import chart
from reproductions.engine.terraform.documents import in_yaml
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.values import WORD
from tests.builders import resource
from tests.reports import claim_of, report

KUBERNETES, HELM = profile_for("hashicorp/kubernetes"), profile_for("hashicorp/helm")
CLAIM = Claim(KUBERNETES.source, Symptom(SymptomKind.ERROR))
ANYTHING = {"x-kubernetes-preserve-unknown-fields": True}
PRINTED = 'as tftypes.Object["colour":tftypes.String, "more":tftypes.DynamicPseudoType] or tftypes.Object["cut'
DEFINITION = """\
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: boxes.acme.io, resourceVersion: "7"}
spec:
  group: acme.io
  names: {kind: Box, plural: boxes}
  scope: Namespaced
  conversion: {strategy: Webhook}
  versions:
  - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
"""


def box(spec, api="acme.io/v1", metadata='{ name = "a", namespace = "b" }'):
    fields = f'apiVersion = "{api}", kind = "Box", metadata = {metadata}, spec = {spec}'
    return resource("kubernetes_manifest", f"manifest = {{ {fields} }}")


def served(*configurations, claim=CLAIM, profile=KUBERNETES):
    return crds.needed(claim, Scenario(dict(zip((FIRST, SECOND), configurations, strict=False))), profile)


def fields_of(definition):
    return definition["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["properties"]["spec"]["properties"]


def test_a_made_up_definition_fits_every_version_of_the_manifest():
    variable = 'variable "on" {\n  default = true\n}\n'
    [made] = served(box('{ size = 1, tags = ["a"], on = var.on }') + variable, box("{ late = uuid() }"))
    assert fields_of(made) == {
        "size": {"type": "integer"},
        "tags": {"type": "array", "items": {"type": "string"}},
        "on": {"type": "boolean"},
        "late": ANYTHING,
    }
    assert (made["metadata"]["name"], made["spec"]["scope"]) == ("boxes.acme.io", "Namespaced")
    setups.check(setup := {"crds": json.dumps([made])})
    assert crds.served_in(setup) == {"Box": True}


def test_a_manifest_with_no_namespace_is_of_the_whole_cluster():
    assert served(box("{ a = 1 }", metadata='{ name = "a" }'))[0]["spec"]["scope"] == "Cluster"


def test_a_manifest_in_yaml_is_read():
    text = resource("kubectl_manifest", "yaml_body = <<Y\napiVersion: acme.io/v1\nkind: Box\nspec:\n  a: ${var.a}\nY")
    assert fields_of(served(text, profile=profile_for("alekc/kubectl"))[0]) == {"a": {"type": "string"}}


@pytest.mark.parametrize("api", ["v1", "apps/v1", "networking.k8s.io/v1"])
def test_a_built_in_kind_gets_no_definition(api):
    assert served(box("{ a = 1 }", api)) == []


def test_a_kind_that_the_configuration_defines_is_left_to_it():
    own = resource("kubernetes_manifest", f"manifest = yamldecode(<<Y\n{DEFINITION}Y\n)").replace('"it"', '"crd"')
    assert served(own + box("{ a = 1 }")) == []


def test_the_threads_own_definition_is_served_without_its_webhook():
    claim = claim_of(report("kubernetes 2.27.0", box("{ a = 1 }"), actual=f"```yaml\n{DEFINITION}```"))
    [pasted] = served(box("{ a = 1 }"), claim=claim)
    assert "conversion" not in pasted["spec"] and "resourceVersion" not in pasted["metadata"]
    assert crds.served_in({"crds": json.dumps([pasted])}) == {"Box": False}


@pytest.mark.parametrize(
    "hint",
    [
        {"documents": ("lid:\n  type: object\n  properties:\n    more: {x-kubernetes-preserve-unknown-fields: true}",)},
        {"symptom": Symptom(SymptomKind.CRASH, panic=Panic(PRINTED))},
    ],
    ids=["an excerpt", "printed types"],
)
def test_what_the_report_shows_of_the_schema_is_laid_over_the_manifests(hint):
    [made] = served(box('{ size = 1, lid = { colour = "red" } }'), claim=replace(CLAIM, **hint))
    assert fields_of(made)["lid"]["properties"] == {"colour": {"type": "string"}, "more": ANYTHING}


@pytest.mark.parametrize("text", ["a: &a [1]\nb: [*a, *a]", "a: [", "[" * 5000, "a: !!python/name:os.system"])
def test_yaml_that_is_broken_or_can_swell_is_not_read(text):
    assert list(in_yaml(text)) == []


def release(*lines, claim=CLAIM):
    draft = Draft(resource("helm_release", 'name = "a"', *lines), HELM, frozenset(), frozenset())
    stand_in_for_charts(draft, claim)
    return draft


@pytest.mark.parametrize(
    ("lines", "offered"),
    [
        (['repository = "https://acme.io/c"', 'chart = "web"', 'version = "1.2.3"'], ("web", "1.2.3")),
        (['repository = "oci://acme.io/c"', 'chart = "web"', 'version = "~> 2.1"'], ("web", "2.1.0")),
        (['chart = "https://acme.io/web-1.0.0.tgz"'], ("web", "0.1.0")),
        (['chart = "stable/web"', 'version = "v3.0.0-rc.1"'], ("web", "v3.0.0-rc.1")),
        (["repository = var.from", "chart = var.chart"], ("example", "0.1.0")),
    ],
)
def test_a_remote_chart_comes_from_the_sandboxes_repository(lines, offered):
    draft = release(*lines)
    [description] = charts.needed(CLAIM, Scenario({FIRST: draft.text}))
    assert (description["name"], description["version"]) == offered
    assert "made up" in str(draft.notes[0]) and not draft.fixtures
    files = chart.repository([description], {})
    [entry] = json.loads(files["index.yaml"])["entries"][offered[0]]
    with tarfile.open(fileobj=io.BytesIO(files[entry["urls"][0]])) as archive:
        assert f"{offered[0]}/Chart.yaml" in archive.getnames()


@pytest.mark.parametrize(
    ("lines", "folder"),
    [
        (['chart = "${path.module}/charts/web"'], "charts/web"),
        (['repository = "./charts"', 'chart = "web"'], "charts/web"),
        (['chart = "../web"'], "../web"),
        (['chart = "/home/me/web"'], "charts/web"),
        (['chart = "${path.module}/${var.name}"'], "charts/example"),
    ],
)
def test_a_local_chart_stays_a_folder(lines, folder):
    assert release(*lines).fixtures[0].path == f"{folder}/Chart.yaml"


def test_the_chart_has_the_threads_fields():
    told = 'Chart.yaml:\n\napiVersion: v2\nname: web\nversion: 1.5.0\n\nIt says `kubeVersion: ">=1.23.0-0"`, too.'
    claim = claim_of(report("helm 3.0.2", resource("helm_release"), actual=told))
    description = release('chart = "./web"', claim=claim).fixtures[0].value
    assert 'version: "1.5.0"' in description and 'kubeVersion: ">=1.23.0-0"' in description


@pytest.mark.parametrize(
    ("words", "is_told"),
    [("The first apply timed out.", True), ("It began after a failed rollout.", True), ("The apply fails.", False)],
)
def test_an_earlier_apply_that_failed_is_noticed(words, is_told):
    assert (Cue.FAILED_APPLY in claim_of(report("kubernetes 2.27.0", actual=words)).cues) == is_told


@pytest.mark.parametrize(
    ("reported", "value"),
    [('no token came for the account "books/ledger" in time', '"books"'), ('the account "books/ledger" is bad', WORD)],
)
def test_a_made_up_name_becomes_the_reported_one_only_if_the_errors_then_agree(reported, value):
    draft = Draft("", KUBERNETES, frozenset(), frozenset(), placeholders={"var.team": Placeholder(WORD)})
    observed = Diagnostic('no token came for the account "example1/ledger" in time')
    assert use_reported_names(draft, observed, Diagnostic(reported)) == (value != WORD)
    assert draft.placeholders["var.team"].value == value


ACCOUNT = Call("GET /api/v1/namespaces/default/serviceaccounts/a", 200, "", "")
ROLLOUT = Call("GET /apis/apps/v1/namespaces/default/deployments/a", 200, "", "")
REFUSED, GONE = replace(ROLLOUT, status=422), replace(ROLLOUT, status=404)
MADE_UP = {"crds": json.dumps(served(box("{ a = 1 }")))}
NO_KIND = "the server could not find the requested resource"


@pytest.mark.parametrize(
    ("message", "call", "reported", "setup", "doubt"),
    [
        ("Waiting for a secret to appear", ACCOUNT, "1.25.2", {}, None),
        ("Waiting for a secret to appear", ACCOUNT, None, {}, NeedsApi.TIMED_OUT),
        ("Waiting for rollout to finish", ROLLOUT, "1.25", {}, NeedsApi.TIMED_OUT),
        ("a is invalid: no", REFUSED, "1.25", {}, None),
        ("a is invalid: no", REFUSED, "1.19", {}, NeedsApi.NEWER_SERVER),
        ("a is invalid: no", REFUSED, "1.25", MADE_UP, NeedsApi.MADE_UP_PART),
        ("the provider could not convert it", ROLLOUT, "1.25", MADE_UP, None),
        (NO_KIND, GONE, "1.25", {}, None),
        (NO_KIND, GONE, "1.27", {}, NeedsApi.NOT_ON_THE_SERVER),
        ('no matches for kind "Box" in group "acme.io"', GONE, "1.25", {}, NeedsApi.NOT_ON_THE_SERVER),
        ("could not download chart", ROLLOUT, "1.25", {"charts": "[]"}, NeedsApi.MADE_UP_PART),
    ],
)
def test_an_error_counts_only_if_the_setup_cannot_have_caused_it(message, call, reported, setup, doubt):
    scenario, hit = Scenario(setup={"version": "1.25.3"} | setup), Hit(message, Diagnostic(message))
    steps = [StepResult("apply", 1, calls=(call,))]
    found = Cluster().setup_doubt(replace(CLAIM, server_version=reported), scenario, hit, steps, True)
    assert (found and found.kind) == doubt


@pytest.mark.parametrize(
    ("symptom", "setup", "counts"),
    [
        (Symptom(SymptomKind.PERPETUAL_DIFF), {}, True),
        (Symptom(SymptomKind.PERPETUAL_DIFF), MADE_UP, False),
        (Symptom(SymptomKind.WRONG_VALUE, values=(WrongValue("data.key", ""),)), {}, True),
        (Symptom(SymptomKind.WRONG_VALUE, values=(WrongValue("status.load_balancer", ""),)), {}, False),
        (Symptom(SymptomKind.WRONG_VALUE, values=(WrongValue("notes", ""),)), {"charts": "[]"}, False),
    ],
)
def test_a_symptom_that_is_only_told_cannot_vouch_for_what_is_made_up(symptom, setup, counts):
    claim, scenario = replace(CLAIM, symptom=symptom), Scenario(setup={"version": "1.25.3"} | setup)
    assert (Cluster().setup_doubt(claim, scenario, Hit(""), [StepResult("plan", 0)], False) is None) == counts
