import pytest

from reproductions.engine.model.printed import Diagnostic
from tests.reports import claim_of, fenced, report
from triage.reading.report import Given, read
from triage.reading.thread import parse_thread

CONFIG = 'resource "aws_sqs_queue" "q" {\n  delay_seconds = 901\n}'
RANGE = "expected delay_seconds to be in the range (0 - 900), got 901"


def facts(text, provider=None):
    return read(parse_thread(text), Given(provider)).summary()


@pytest.mark.parametrize(
    ("body", "terraform", "provider", "stated"),
    [
        ("### Terraform Core Version\n\n1.5.7\n\n### AWS Provider Version\n\nv5.31.0", "1.5.7", "5.31.0", True),
        ("Terraform Version\n\n1.7.1\n\nAWS Provider Version\n\n5.31", "1.7.1", "5.31", False),
        (
            "### Terraform Version\n```\nTerraform v0.12.2\n+ provider.null v2.1.2\n+ provider.aws v2.7.0\n```",
            "0.12.2",
            "2.7.0",
            True,
        ),
        ("### Terraform and AWS Provider Version\n\n6.22.0", None, "6.22.0", True),
        ("### Terraform and AWS Provider Version\n\n1.9.0 / 6.22.0", "1.9.0", "6.22.0", True),
        ("### AWS Provider Version\n\n5.30.0, but 5.31.0 works", None, "5.30.0", True),
        ("### AWS Provider Version\n\naws provider 5.30.0 works", None, None, False),
        ("### AWS Provider Version\n\nanything newer than 5.30.0", None, None, False),
        ("### AWS Provider Version\n\n5.30.0\n6.0.0-beta1 too", None, "5.30.0", True),
        ("### AWS Provider Version\n\n5.31\n\n### Logs\n\nterraform-provider-aws_v5.31.1_x5", None, "5.31.1", True),
        (
            "### AWS Provider Version\n\n5.4.8\n\n### Logs\n\nStack trace from the terraform-provider-aws_v5.48.0_x5",
            None,
            "5.48.0",
            False,  # two versions are named, so a clean run on either would prove nothing
        ),
        ("### Terraform Version\n\nTerraform v1.74", None, None, False),
        ("See /providers/hashicorp/aws/6.3.0/docs", None, "6.3.0", False),
        ("The provider (I'm on 6.7.0) stops", None, "6.7.0", False),
        ("On version 2.3.0 of the provider, with Terraform 0.12", "0.12", "2.3.0", False),
        ("After updating to v0.53.0 from v0.52.0 on tf 1.3.0", "1.3.0", "0.53.0", False),
        ("Terraform version (see `terraform --version`): `v1.12.1`", "1.12.1", None, False),
        ("AWS Provider 3.0.0 and later could do it", None, None, False),
        (
            '```\nterraform {\n required_providers {\n  aws = {\n   version = "= 4.1.0"\n  }\n }\n}\n```',
            None,
            "4.1.0",
            False,
        ),
    ],
)
def test_versions_however_they_are_written(body, terraform, provider, stated):
    found = read(parse_thread(f"# Title\n\n{body}"), Given("hashicorp/aws"))
    assert (found.facts.terraform_version, found.claim.provider_version) == (terraform, provider)
    assert found.claim.version_stated == stated


def test_a_constraint_is_not_taken_for_a_version():
    claim = claim_of("# Title\n\n### AWS Provider Version\n\n~> 5.0", "hashicorp/aws")
    assert (claim.provider_version, claim.provider_constraint) == (None, "~> 5.0")


@pytest.mark.parametrize(
    "pasted",
    [
        f'```\n╷\n│ Error: {RANGE}\n│\n│   with module.m["a"].aws_sqs_queue.q[0],\n╵\n```',
        f"```\n\x1b[31m│\x1b[0m \x1b[1mError: \x1b[0m{RANGE}\n│   with aws_sqs_queue.q,\n",
        f'Error: {RANGE}\n\n  on q.tf line 1, in resource "aws_sqs_queue" "q":',
        f"```\nError: aws_sqs_queue.q: {RANGE}\n```",
        f"```\nError: Error running plan: 1 error(s) occurred:\n\n* module.m.aws_sqs_queue.q: {RANGE}\n```",
        f'```\n2024-01-02T03:04:05.678Z [ERROR] vertex "aws_sqs_queue.q" error: {RANGE}\n```',
        f"```\n2024-01-02T03:04:05.678Z │ Error: {RANGE}\n2024-01-02T03:04:05.678Z │   with aws_sqs_queue.q,\n```",
        f"> Error: {RANGE}\n>\n>   with aws_sqs_queue.q,",
        f"│   with aws_sqs_queue.q,\n│\n│ {RANGE}",
    ],
    ids=["boxed", "colours", "unfenced", "prefixed", "listed", "logged", "ci", "quoted", "headless"],
)
def test_an_error_however_it_was_pasted(pasted):
    assert claim_of(report("aws 5.0.0", CONFIG, actual=pasted)).symptom.errors == (
        Diagnostic(RANGE, resource="aws_sqs_queue"),
    )


@pytest.mark.parametrize("pasted", [f'It says "{RANGE}".', fenced(RANGE), fenced(f'{{"@message":"Error: {RANGE}"}}')])
def test_an_error_with_nothing_around_it(pasted):
    assert claim_of(report("aws 5.0.0", CONFIG, actual=pasted)).symptom.errors == (Diagnostic(RANGE),)


@pytest.mark.parametrize(
    "pasted",
    [
        fenced(CONFIG),
        f"Mine:\n\n{CONFIG}\n\nThat's all.",
        f"`{CONFIG}`",
        f"```hcl\n{CONFIG}\n\n### Steps to Reproduce\nplan",
        f"```\n$ cat q.tf\n{CONFIG}```",
    ],
    ids=["fenced", "unfenced", "backticks", "unclosed", "transcript"],
)
def test_a_configuration_however_it_was_pasted(pasted):
    assert [fragment.text for fragment in claim_of(f"# Title\n\n{pasted}").fragments] == [CONFIG]


def test_a_plan_go_code_and_a_templates_hints_are_no_configuration():
    plan = fenced('# aws_vpc.a will be updated in-place\n~ resource "aws_vpc" "a" {\n  ~ tags = {}\n}')
    go = fenced('"cidr": {\n\tType: schema.TypeString,\n},')
    assert claim_of(f"# Title\n\n{plan}\n{go}\n<!--\n{fenced(CONFIG)}\n-->").fragments == ()


def test_an_error_met_in_a_workaround_is_not_the_symptom():
    actual = f"The same update shows on every plan.\n\nAs a workaround I raised it:\n{fenced(f'Error: {RANGE}')}"
    assert claim_of(report("aws 5.0.0", CONFIG, title="Drift", actual=actual)).symptom.kind == "perpetual_diff"


def test_an_error_that_was_only_expected_is_not_the_symptom():
    text = f"# No check\n\n### Expected Behavior\n{fenced(f'Error: {RANGE}')}\n### Actual Behavior\nIt fails at apply."
    assert claim_of(text).symptom.errors == ()


@pytest.mark.parametrize("lead", ["I expected it to stop with:", "A literal is correctly refused:", "Compare:"])
def test_an_error_that_is_quoted_for_contrast_is_not_the_symptom(lead):
    text = f"# No check\n\n{lead}\n{fenced(f'Error: {RANGE}')}\n### Actual Behavior\nThe value is accepted silently."
    symptom = claim_of(text).symptom
    assert not (symptom and symptom.errors)


def test_a_strangers_error_on_another_resource_is_not_the_symptom():
    comments = [("stranger", f"Maybe related:\n\nError: {RANGE}\n with aws_sqs_queue.q,")]
    assert claim_of("# aws_vpc loses its tags\n\nThey vanish.", comments=comments).symptom is None


def test_someone_elses_error_stands_only_for_a_thread_with_no_symptom_of_its_own():
    comments = [("stranger", f"Error: {RANGE}")]
    assert claim_of(report("aws 5.0.0", CONFIG, actual="Apply fails."), comments=comments).symptom.errors == ()
    assert claim_of("# Tidy validators\n\nA proposal.", comments=comments).symptom.errors == (Diagnostic(RANGE),)


def test_a_panic_outweighs_the_errors_on_bystanders():
    trace = (
        "Error: Plugin did not respond\n  with aws_vpc.a,\n\npanic: boom [recovered]\n\ngoroutine 1 [running]:\n"
        "example.com/terraform-provider-aws/ecs.(*T).expand({0x1, 0x2})\n\t/src/a.go:1 +0x1\n\n"
        "goroutine 2 [select]:\nexample.com/other.idle()"
    )
    symptom = claim_of(report("aws 5.0.0", CONFIG, trace)).symptom
    assert (symptom.kind, symptom.errors, symptom.panic.message) == ("crash", (), "boom")
    assert symptom.panic.frames == ("example.com/terraform-provider-aws/ecs.(*T).expand",)


@pytest.mark.parametrize(
    ("title", "body", "kind"),
    [
        (
            "Support for tags",
            fenced('Error: Unsupported argument\n\nAn argument named "tags" is not expected here.'),
            "request",
        ),
        ("Support longer delays", f"{fenced(f'Error: {RANGE}')}\n### Use cases\nQueues", "request"),
        ("The delay limit is wrong", f"{fenced(f'Error: {RANGE}')}\n### Use cases\nQueues", "bug"),
        ("How do I name a queue?", "I am new.", "question"),
        ("It broke", "The change that was meant to fix #12 broke this.", "bug"),
        ("Add tags does nothing", "They are not there.", "bug"),
        ("Tags", "**Describe the solution you'd like**\nToday the bucket is replaced.", "request"),
        ("fix: allow it", "### Relations\nCloses #12", "pull_request"),
    ],
)
def test_kinds(title, body, kind):
    assert facts(f"# {title}\n\n{body}")["kind"] == kind


def test_a_plain_text_thread_is_split_into_posts():
    text = (
        f"Title\n\n[ann]\n\nIt fails\n\n[bob]\n\n{CONFIG}\n\n[github-actions]\n\nThis has been released in v5.2.0 of it"
    )
    claim = claim_of(text)
    assert ([it.post for it in claim.fragments], claim.released_in, claim.provider) == ([1], "5.2.0", "hashicorp/aws")


def test_text_never_chooses_where_a_provider_comes_from():
    source = 'terraform {\n  required_providers {\n    %s = {\n      source = "stranger/%s"\n    }\n  }\n}\n'
    assert claim_of(f"# T\n\n{source % ('aws', 'aws')}{CONFIG}").provider == "hashicorp/aws"
    claim = claim_of(f'# T\n\n{source % ("widget", "widget")}resource "widget_a" "b" {{}}')
    assert (claim.provider, claim.provider_trusted) == ("stranger/widget", False)


def test_only_what_a_run_needs_is_missing():
    assert facts("# Crash\n\naws provider v5.0.0\n\npanic: boom", "hashicorp/aws")["missing"] == [
        "Could you paste the configuration that shows this? A fragment is enough."
    ]
    assert facts(f"# aws_sqs_queue\n\nError: {RANGE}\n\naws provider v5.0.0")["missing"] == []
    assert facts("# Add support for tags\n\nPlease.")["missing"] == []
