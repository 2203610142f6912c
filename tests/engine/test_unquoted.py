"""A failure that was not read from the report's output: a run's own error is looked for in the report."""

import pytest

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.from_a_server import replace_hidden_names
from reproductions.engine.model.errors import LastingFault
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.profile import profile_for
from reproductions.engine.reproduce import reproduce
from reproductions.engine.terraform.error_match import quoted_in
from tests.builders import resource
from tests.reports import claim_of, fenced, report

CAUSE = "member entities can't be set manually for external groups"
EXPECTED = "### Expected Behavior\n\n"
BAD_TYPE = resource("vault_identity_group", 'name = "staff"', 'type = "outside"')
REFUSED = resource("vault_pki_secret_backend_role", 'backend = "pki"', 'name = "web"', "ttl = 7200", "max_ttl = 60")
CRASHING = resource(
    "random_string", "length = 8", *(f"{it} = false" for it in ("upper", "lower", "numeric", "special"))
)
REFUSAL = '"ttl" value must be less than "max_ttl" value'


@pytest.mark.parametrize(
    ("text", "is_found"),
    [
        (f"vault_identity_group: {CAUSE} since 2.22", True),
        (f"It stops with `{CAUSE}`.", True),
        ("member entities can't be set manually for internal groups", False),
        ("error updating the group: the request was refused", False),
    ],
)
def test_a_cause_must_be_there_to_its_last_word(text, is_found):
    observed = Diagnostic(f"error updating the group: the request was refused: {CAUSE}")
    assert quoted_in([text], observed) == (Diagnostic(CAUSE) if is_found else None)


def test_a_title_that_many_errors_share_is_no_quotation():
    observed = Diagnostic("The value that was given is not valid", "name must have at most 10 characters here")
    assert quoted_in(["The value that was given is not valid"], observed) is None


@pytest.mark.parametrize(
    ("sections", "is_kept"),
    [
        ({"actual": f"It fails, since {CAUSE}"}, True),
        ({"actual": f"identity: {CAUSE}"}, True),
        ({"actual": f"The group is empty. I never see `{CAUSE}`."}, False),
        ({"actual": f"Whoever wrote #12 saw `{CAUSE}`. Mine applies."}, False),
        ({"actual": f"The old release gave `{CAUSE}`. Now the group is empty."}, False),
        ({"actual": f"It fails.\n\nAs a workaround I left it out, and then {CAUSE}"}, False),
        ({"actual": f"The apply goes through, and the group has no members\n\n{EXPECTED}{fenced(CAUSE)}"}, False),
        ({"actual": f"The plan passes, and the apply fails\n\n{EXPECTED}{fenced(CAUSE)}"}, True),
        ({"config": BAD_TYPE.replace("staff", CAUSE)}, False),
    ],
)
def test_only_what_happened_is_kept_to_be_compared(sections, is_kept):
    claim = claim_of(report("vault 3.0.1", **{"config": BAD_TYPE, "title": "Groups and members"} | sections))
    assert any(CAUSE in it for it in claim.quotations) == is_kept


@pytest.mark.parametrize(
    ("title", "actual", "right"),
    [
        (f"PKI role {REFUSAL}", "", "reproduced"),
        ("PKI role fails", "It fails, since the value must be less than the other.", "likely"),
        ("PKI role fails", "It fails. The log is in a gist.", "inconclusive"),
    ],
)
def test_the_reporters_configuration_is_applied_and_its_error_is_looked_for(verdict, title, actual, right):
    result = verdict("vault 3.0.1", REFUSED, title=title, actual=actual, steps="terraform apply")
    assert (result.verdict, result.method) == (right, "server"), result.reason
    assert REFUSAL in result.evidence


@pytest.mark.parametrize(
    ("actual", "right"),
    [
        (
            "It stops with: The minimum (min) value needs to be smaller than or equal to maximum (max) value",
            "reproduced",
        ),
        ("It fails with an error.", "inconclusive"),
    ],
)
def test_a_provider_that_needs_no_api_is_applied_too(verdict, actual, right):
    config = resource("random_integer", "min = 10", "max = 1")
    result = verdict("random 3.6.0", config, actual=actual, steps="terraform apply")
    assert (result.verdict, result.method) == (right, "apply"), result.reason
    assert "needs to be smaller" in result.evidence + result.reason


@pytest.mark.parametrize(
    ("actual", "right"), [("It fails with an error.", "likely"), ("It fails over the state's lock.", "inconclusive")]
)
def test_a_crash_is_not_taken_for_a_failure_that_the_report_describes(verdict, actual, right):
    result = verdict("random 3.6.0", CRASHING, actual=actual, steps="terraform apply")
    assert (result.verdict, "crashed" in result.reason) == (right, True), result.reason


def test_a_crash_with_no_trace_is_not_said_to_be_another(verdict):
    steps = "1. Wrap it in our company module\n2. terraform apply -target=module.ours"
    result = verdict("random 3.6.0", CRASHING, title="It crashes", steps=steps)
    assert (result.verdict, "no stack trace to compare" in result.reason) == ("inconclusive", True), result.reason


def test_a_report_with_no_symptom_says_that_it_was_applied(verdict):
    told = {"title": "The role's lifetime", "actual": "The certificates that it issues last for a day or more."}
    result = verdict("vault 3.0.1", REFUSED.replace("60", "9000"), steps="terraform apply", **told)
    assert (result.verdict, result.symptom) == ("inconclusive", None)
    assert "applied on the Vault server" in result.reason


@pytest.mark.parametrize(
    ("ttl", "right"), [("7200", "reproduced"), ("var.hours * 3600", "needs_cloud")], ids=["theirs", "ours"]
)
def test_a_servers_refusal_counts_beside_a_placeholder_that_it_does_not_name(verdict, ttl, right):
    config = REFUSED.replace("ttl = 7200", f"ttl = {ttl}\n  allowed_domains = [var.domain]")
    error = 'Error: error creating role web for backend "pki": Error making API request.\n\n'
    error += f"URL: PUT https://vault.example.com/v1/pki/roles/web\nCode: 400. Errors:\n\n* {REFUSAL}"
    result = verdict("vault 3.0.1", config, error, steps="terraform apply")
    assert result.verdict == right, result.reason


DRIFTING = resource("vault_pki_secret_backend_role", 'backend = "pki"', 'name = "web"', 'not_before_duration = "60s"')
DRIFTING = DRIFTING.replace("}", '  key_usage = ["DigitalSignature"]\n}')


@pytest.mark.parametrize(
    ("title", "right"),
    [("Odd results with not_before_duration", "likely"), ("Odd results with max_ttl", "inconclusive")],
)
def test_with_no_symptom_a_diff_counts_only_on_an_argument_of_the_title(verdict, title, right):
    actual = "The role is there afterwards, but Terraform and Vault disagree about it."
    result = verdict("vault 3.0.1", DRIFTING, title=title, actual=actual, steps="terraform apply")
    assert result.verdict == right, result.reason


def test_a_diff_with_nothing_edited_is_likely_beside_a_step_that_was_not_understood(verdict):
    steps = "1. Unseal the cluster\n2. terraform apply\n3. terraform plan"
    told = {"title": "Perpetual diff", "actual": "Every plan wants to update the role."}
    result = verdict("vault 3.0.1", DRIFTING, steps=steps, **told)
    assert result.verdict == "likely" and "Unseal the cluster" in result.reason, result.reason


def test_the_title_stands_for_an_error_that_is_cut_short(verdict):
    result = verdict("vault 3.0.1", REFUSED, "Error: error creat", title=REFUSAL, steps="terraform apply")
    assert (result.verdict, result.reported) == ("reproduced", REFUSAL), result.reason


@pytest.mark.parametrize(("name", "is_replaced"), [("<team>", True), ("some name", True), ("billing", False)])
def test_only_a_name_that_hides_another_is_replaced_for_a_server(name, is_replaced):
    text = resource("kubernetes_secret", "metadata {", f'namespace = "{name}"', "}")
    draft = Draft(text, profile_for("hashicorp/kubernetes"), frozenset(["kubernetes_secret"]), frozenset())
    assert replace_hidden_names(draft, Diagnostic(f'namespaces "{name}" not found')) == is_replaced
    assert (name not in draft.text, draft.dropped is not None) == (is_replaced, is_replaced)


def test_a_run_over_its_limit_does_not_fail_a_report_with_no_symptom(runner, monkeypatch):
    def run(*_):
        raise LastingFault("The run went over its limit on time.")

    monkeypatch.setattr(runner, "run", run)
    told = {"title": "The role's lifetime", "actual": "The certificates that it issues last for a day or more."}
    assert reproduce(claim_of(report("vault 3.0.1", REFUSED, **told)), runner).verdict == "inconclusive"
    with pytest.raises(LastingFault):
        reproduce(claim_of(report("vault 3.0.1", REFUSED, f"Error: {REFUSAL}")), runner)


@pytest.mark.parametrize(("wish", "is_read"), [("It should not throw an error", True), ("A group with members", False)])
def test_a_wish_for_no_error_makes_the_one_beside_the_configuration_the_symptom(wish, is_read):
    shown = f"{fenced(BAD_TYPE)}\n\nThis is what comes of it\n\n{fenced(f'Error: {CAUSE}')}"
    actual = "The group seems to be understood in some other way"
    text = f"# Groups\n\n### Configuration\n\n{shown}\n\n{EXPECTED}{wish}\n\n### Actual Behavior\n\n{actual}"
    symptom = claim_of(text).symptom
    assert bool(symptom and symptom.errors) == is_read


def test_the_title_does_not_stand_for_another_error(verdict):
    pasted = "Error: Failed to load plugin schemas"
    assert verdict("vault 3.0.1", REFUSED, pasted, title=REFUSAL, steps="terraform apply").verdict == "inconclusive"


@pytest.mark.parametrize(
    ("actual", "is_read"),
    [
        ('It fails with "{}".', True),
        ('It does not fail with "{}", and the apply goes through.', False),
        ('At first I got "{}", which was my own typo. Now the apply fails for lack of access.', False),
    ],
)
def test_an_error_that_the_reporter_disowns_is_not_looked_for(actual, is_read):
    error = "Attribute length value must be at least 1, got: 0"
    claim = claim_of(report("random 3.6.0", resource("random_string", "length = 0"), actual=actual.format(error)))
    assert (error in f"{claim.symptom} {claim.quotations}") == is_read
