"""Real servers as stand-ins: which version runs, what it is given, and what never counts."""

from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.missing import add_what_is_missing
from reproductions.engine.export import steps_folder
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.doubts import NeedsApi
from reproductions.engine.model.errors import BadInput, NoStandIn
from reproductions.engine.model.observation import Call, Held, StepResult
from reproductions.engine.model.options import Options
from reproductions.engine.model.printed import Diagnostic, Difference, Panic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.scenario import FIRST, Scenario
from reproductions.engine.model.toolchain import Release, Toolchain
from reproductions.engine.reproduce import reproduce
from reproductions.engine.stand_ins import STAND_INS, setups
from reproductions.engine.stand_ins.in_sandbox.servers import things_in
from reproductions.engine.terraform.error_match import Hit
from tests.builders import resource
from tests.reports import claim_of, report

SOURCES = {"vault": "hashicorp/vault", "postgresql": "cyrilgdn/postgresql"}
YEARS = {"10.6": 2018, "13.2": 2021, "13.23": 2025, "15.0": 2022, "15.9": 2024, "17.0": 2024, "17.10": 2026}
GONE = (
    'When applying changes to vault_auth_backend.it, provider "vault" produced an unexpected new value: '
    "Root object was present, but now absent."
)
SLASHED = resource("vault_auth_backend", 'type = "userpass"', 'path = "/staff"')
TOLD = "Provider produced inconsistent result after apply"


def setup_of(name, configuration="", reported=None, **written):
    def releases(program, cli):
        years = {"1.0.0": 2023} if "/" in program else YEARS
        return [Release(version, date(year, 1, 1)) for version, year in years.items()]

    claim, toolchain = (
        Claim(SOURCES[name], None, server_version=reported),
        Toolchain("terraform", "1.5.7", SOURCES[name], "1.0.0"),
    )
    scenario = Scenario({FIRST: configuration}, setup=written)
    return STAND_INS[name].setup(claim, scenario, toolchain, SimpleNamespace(releases=releases))


@pytest.mark.parametrize(
    ("reported", "run"),
    [
        ("13.2", "13.2"),
        ("13.7", "13.23"),
        ("17", "17.10"),
        ("14.1", "15.0"),
        ("10.6", "13.2"),
        ("19", "17.10"),
        (None, "15.0"),
    ],
)
def test_the_servers_version_is_the_nearest_to_the_reported_one(reported, run):
    assert setup_of("postgresql", reported=reported) == {"version": run}


def test_written_steps_keep_their_version_if_it_is_on_offer():
    assert setup_of("postgresql", reported="17", version="13.2") == {"version": "13.2"}
    with pytest.raises(BadInput, match="not on offer"):
        setup_of("postgresql", version="../a")


ROLE = resource("vault_pki_secret_backend_role", 'backend = "ca/one"')
GRANT = resource("postgresql_grant", 'database = "d"', 'schema = "public"', "role = var.r", 'object_type = "sequence"')


@pytest.mark.parametrize(
    ("name", "configuration", "made"),
    [
        ("vault", ROLE, [("mount", "pki", "ca/one")]),
        ("vault", ROLE + resource("vault_mount", 'path = "/ca/one"'), []),
        ("vault", ROLE + resource("vault_mount", "path = each.key"), []),
        ("vault", ROLE + resource("vault_mount", 'path = "other"'), [("mount", "pki", "ca/one")]),
        ("vault", resource("vault_approle_auth_backend_role"), [("auth", "approle", "approle")]),
        ("vault", resource("vault_approle_auth_backend_role") + resource("vault_auth_backend", 'type = "approle"'), []),
        ("vault", resource("vault_generic_secret", 'path = "kv/a/b"'), [("mount", "kv", "kv")]),
        ("vault", resource("vault_generic_secret", 'path = "sys/policy/a"'), []),
        (
            "postgresql",
            GRANT + 'variable "r" {\n  default = "app"\n}\n',
            [("database", "", "d"), ("object", "sequence", "sequence"), ("role", "", "app")],
        ),
        ("postgresql", resource("postgresql_role", 'name = "a"', 'roles = ["b", "pg_monitor"]'), [("role", "", "b")]),
    ],
)
def test_a_server_is_given_only_what_the_configuration_names_and_cannot_be_creating(name, configuration, made):
    setups.check(setup := setup_of(name, configuration))
    assert things_in(setup) == made


def test_no_resource_is_added_for_what_the_server_is_given():
    named = {"block": {"attributes": {it: {"type": "string", "optional": True} for it in ("name", "database")}}}
    schema = {"provider": {"block": {}}, "resource_schemas": {"postgresql_grant": named, "postgresql_database": named}}
    draft = Draft(GRANT, profile_for(SOURCES["postgresql"]), frozenset(["postgresql_grant"]), frozenset())
    assert not add_what_is_missing(draft, "postgresql_grant", 'pq: database "d" does not exist', schema)


@pytest.mark.parametrize(
    ("name", "message", "last_answer", "kind"),
    [
        ("vault", 'Code: 404. Errors: * no handler for route "kv/a"', "", NeedsApi.NOT_ON_THE_SERVER),
        ("vault", "Code: 400. Errors: * enterprise-only feature", "", NeedsApi.NOT_ON_THE_SERVER),
        ("vault", 'Code: 400. Errors: * invalid mount accessor "auth_oidc_1"', "", NeedsApi.NOT_ON_THE_SERVER),
        ("vault", "context deadline exceeded", "", NeedsApi.TIMED_OUT),
        ("vault", "Code: 400. Errors: * path is already in use at a/", "", None),
        ("vault", GONE, '{"errors": ["no handler for route"]}', NeedsApi.NOT_ON_THE_SERVER),
        ("vault", GONE, '{"errors": []}', None),
        ("postgresql", 'pq: relation "invoices" does not exist', "", NeedsApi.NOT_ON_THE_SERVER),
        ("postgresql", 'pq: extension "postgis" is not available', "", NeedsApi.NOT_ON_THE_SERVER),
        ("postgresql", 'pq: syntax error at or near "-"', "", None),
    ],
)
def test_what_the_server_lacks_and_a_wait_never_count(name, message, last_answer, kind):
    error = Diagnostic(message)
    step = StepResult("apply", 1, (error,), calls=(Call("GET /v1/a", 404, "", last_answer),))
    doubt = STAND_INS[name].failure_doubt(Symptom(SymptomKind.ERROR, (error,)), Hit(message, error, error), [step])
    assert (doubt and doubt.kind) == kind


@pytest.mark.parametrize(
    ("name", "message", "is_doubted"),
    [
        ("vault", "Code: 400. Errors: * path is already in use at team/", True),
        ("vault", "Code: 400. Errors: * path is already in use at team-b/", False),
        ("vault", "PUT /v1/team/data/a Code: 400. Errors: * check-and-set parameter required", False),
        ("postgresql", 'pq: role "team" already exists', True),
    ],
)
def test_what_the_server_was_given_must_not_be_what_is_in_the_way(name, message, is_doubted):
    scenario, hit = Scenario(setup={"version": "1.19.0", "mount:kv:1": "team"}), Hit(message, Diagnostic(message))
    assert bool(STAND_INS[name].setup_doubt(Claim(SOURCES[name], None), scenario, hit, [], True)) == is_doubted


@pytest.mark.parametrize("name", ["vault", "cluster"])
@pytest.mark.parametrize(
    ("reported", "attributes", "is_quoted", "is_doubted"),
    [
        ("1.8.4", (), False, True),
        ("1.8.4", ("key_usage",), False, False),
        ("1.8.4", (), True, False),
        ("1.19.2", (), False, False),
        (None, (), False, False),
    ],
)
def test_a_diff_on_a_later_server_must_be_one_that_the_report_names(name, reported, attributes, is_quoted, is_doubted):
    claim = Claim("a/b", Symptom(SymptomKind.PERPETUAL_DIFF, attributes=attributes), server_version=reported)
    scenario, hit = Scenario(setup={"version": "1.19.0"}), Hit("", paths=(("key_usage",),))
    assert bool(STAND_INS[name].setup_doubt(claim, scenario, hit, [], is_quoted)) == is_doubted


@pytest.mark.parametrize(
    ("server", "more", "right"),
    [(None, "", "likely"), ("1.19.0", "", "reproduced"), (None, "It is `not_before_duration`.", "reproduced")],
)
def test_a_diff_on_a_guessed_server_is_only_likely_unless_the_report_names_it(runner, server, more, right):
    lines = 'backend = "pki"', 'name = "web"', 'key_usage = ["DigitalSignature"]', 'not_before_duration = "60s"'
    told = {"title": "Perpetual diff", "steps": "terraform apply"}
    told["actual"] = f"Every plan wants to update the role. {more}"
    claim = claim_of(report("vault 3.0.1", resource("vault_pki_secret_backend_role", *lines), **told))
    result = reproduce(replace(claim, server_version=server), runner)
    assert result.verdict == right, result.reason


@pytest.mark.parametrize(
    ("actual", "blamed"),
    [("vault_one_role is updated on every plan", 1), ("Each role is updated on every plan", 2)],
)
def test_a_type_that_is_named_in_full_does_not_blame_others_with_its_last_word(actual, blamed):
    roles = resource("vault_one_role", 'name = "a"') + resource("vault_other_role", 'name = "a"')
    claim = claim_of(report("vault 3.0.1", roles, title="Perpetual diff", actual=f"{actual}. The role is as it was."))
    assert claim.symptom.addresses == ("vault_one_role.it", "vault_other_role.it")[:blamed]


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        ({"verison": "1.19.0"}, "unknown key 'verison'"),
        ({"node": "gone"}, "node cannot be 'gone'"),
        ({"role::1": "a\0\n"}, "role::1 cannot be"),
        ({"charts": "redis"}, "at charts: it is not JSON"),
        ({"charts": '[{"name": "redis"}]'}, "at charts.0.version: it is missing"),
        ({"objects": "[]"}, "at objects: "),
        ({"crds": "[1]"}, "at crds.0: "),
    ],
)
def test_a_mistake_in_a_written_setup_is_bad_input(setup, said):
    with pytest.raises(BadInput, match=said):
        steps_folder.checked(Scenario({FIRST: ROLE}, emulated=True, setup=setup))


@pytest.mark.parametrize(
    ("requests", "answer", "is_doubted"),
    [
        ([""], '{"warnings": ["Endpoint ignored these unrecognized parameters: [name rotation_period]"]}', True),
        ([""], '{"warnings": ["Endpoint ignored these unrecognized parameters: [name]"]}', False),
        (["\nX-Vault-Namespace: a\n", "\nX-Vault-Namespace: b\n"], "", True),
        (["\nX-Vault-Namespace: a\n", ""], "", False),
    ],
)
def test_a_diff_that_the_community_edition_may_cause_does_not_count(requests, answer, is_doubted):
    step = StepResult("apply", 0, calls=tuple(Call("PUT /v1/a", 200, it, answer) for it in requests))
    assert bool(STAND_INS["vault"].difference_doubt(Difference(("rotation_period",), "0", "9"), [step])) == is_doubted


@pytest.mark.parametrize(
    ("theirs", "compared"),
    [
        ("URL: PUT https://vault.test/v1/team/apps/data/a Code: 400", "team/apps"),
        ("URL: PUT https://vault.test/v1/apps/metadata/a Code: 400", "example1"),
    ],
)
def test_our_name_for_a_mount_stands_for_the_reporters_in_the_same_place(theirs, compared):
    ours = "writing example1/data/a URL: PUT http://127.0.0.1/v1/example1/data/a Code: 400"
    scenario = Scenario(setup={"mount:kv-v2:1": "example1"})
    found = STAND_INS["vault"].as_reported(Diagnostic(ours), Diagnostic(theirs), scenario)
    assert found.summary == ours.replace("example1", compared)


@pytest.mark.parametrize(("frames", "is_doubted"), [((), True), (("terraform-provider-vault/vault.read",), False)])
def test_a_crash_on_something_missing_counts_only_by_its_frames(frames, is_doubted):
    step = StepResult("apply", 1, calls=(Call("GET /v1/a", 404, "", ""),))
    symptom = Symptom(SymptomKind.CRASH, panic=Panic("nil pointer", frames))
    assert bool(STAND_INS["vault"].failure_doubt(symptom, Hit("panic"), [step])) == is_doubted


@pytest.mark.parametrize(
    ("address", "value", "is_doubted"), [("data.a_b.it", "[]", True), ("a_b.it", "[]", False), ("output.a", "b", False)]
)
def test_a_lookup_that_finds_nothing_is_no_wrong_value(address, value, is_doubted):
    step = StepResult("apply", 0, values=(Held("tables", address, value),))
    assert bool(STAND_INS["postgresql"].value_doubt("tables", value, None, [step])) == is_doubted


def test_a_resource_that_vanishes_is_a_told_inconsistency_and_a_later_release_refuses_it(verdict):
    told = {"title": TOLD, "steps": "terraform apply", "actual": TOLD}
    result = verdict("vault 3.0.1", SLASHED, **told)
    assert (result.verdict, result.method) == ("reproduced", "server"), result.reason
    assert any("names no version of Vault" in it for it in result.assumptions)
    assert (
        verdict("vault 3.0.1", SLASHED, options=Options(provider_version="5.8.0"), **told).verdict == "not_reproduced"
    )


@pytest.mark.parametrize(("value", "right"), [('"60s"', "likely"), ("var.skew", "inconclusive")])
def test_a_diff_that_is_only_told_must_not_come_from_a_placeholder(verdict, value, right):
    lines = 'backend = "pki"', 'name = "web"', 'key_usage = ["DigitalSignature"]', f"not_before_duration = {value}"
    told = {"title": "Perpetual diff", "steps": "terraform apply", "actual": "Every plan wants to update the role."}
    result = verdict("vault 3.0.1", resource("vault_pki_secret_backend_role", *lines), **told)
    assert result.verdict == right, result.reason


def test_a_clean_run_on_a_server_settles_nothing(verdict):
    result = verdict("vault 3.0.1", SLASHED.replace("/", ""), title=TOLD, steps="terraform apply", actual=TOLD)
    assert (result.verdict, result.method) == ("needs_cloud", "server")
    assert "names no version" in result.reason


def test_an_install_that_cannot_have_the_server_says_why(runner, monkeypatch):
    def releases(program, cli, listed=runner.releases):
        if program == "vault":
            raise NoStandIn("it comes from conda-forge, which TFREPRO_SOURCES leaves out")
        return listed(program, cli)

    monkeypatch.setattr(runner, "releases", releases)
    result = reproduce(claim_of(report("vault 3.0.1", SLASHED, f"Error: {TOLD}\n\n{GONE}")), runner)
    assert result.verdict == "needs_cloud"
    assert "TFREPRO_SOURCES leaves out" in result.reason
