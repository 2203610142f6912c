"""Wrong values, hangs and wrong plans that are told in words, and what is then asked."""

import pytest

from reproductions.engine.model.claim import SymptomKind, WrongValue
from tests.reports import fenced
from triage.reading.likeness import likeness_of
from triage.reading.report import Given, read
from triage.reading.thread import parse_thread

VPC = 'resource "aws_vpc" "a" {\n  instance_tenancy = "default"\n}\noutput "range" {\n  value = aws_vpc.a.cidr_block\n}'


def reading(title, actual="", expected="", more="", configuration=VPC):
    sections = {
        "AWS Provider Version": "5.30.0",
        "Terraform Configuration": fenced(configuration),
        "Expected Behavior": expected,
        "Actual Behavior": actual,
        "Important Factoids": more,
    }
    body = "\n\n".join(f"### {heading}\n\n{text}" for heading, text in sections.items())
    return read(parse_thread(f"# {title}\n\n{body}"), Given("hashicorp/aws"))


@pytest.mark.parametrize(
    ("title", "actual", "expected", "value"),
    [
        ("owner_id of aws_vpc is an empty string", "", "", ("owner_id", "")),
        ("aws_vpc `dns_name` is null after import", "", "", ("dns_name", "null")),
        ("aws_vpc does not populate owner_id", "", "", ("owner_id", "null")),
        ("Owner", "`aws_vpc.a.owner_id` is `12` instead of `34`.", "", ("owner_id", "12", "34")),
        (
            "DNS",
            "enable_dns is set to false in the state",
            "`enable_dns` should be true",
            ("enable_dns", "false", "true"),
        ),
        ("A default for `ip_mode`", "The provider fills in `dual` for `ip_mode`.", "", ("ip_mode", "dual")),
        ("arn_suffix is short", "It returns `a/b`, but it should be `a/b/1`.", "", ("arn_suffix", "a/b", "a/b/1")),
        ("dns_name has no region", "`a.example`", "`a.eu.example`", ("dns_name", "a.example", "a.eu.example")),
        ("No range", fenced('range = ""'), fenced('range = "10.0.0.0/16"'), ("output.range", "", "10.0.0.0/16")),
        ("owner_id is wrong", "It is another account's.", "", ("owner_id",)),
    ],
)
def test_a_wrong_value_is_what_is_plainly_said(title, actual, expected, value):
    report = reading(title, actual, expected)
    assert (report.facts.symptom, report.claim.symptom.values) == (SymptomKind.WRONG_VALUE, (WrongValue(*value),))
    assert [it.text for it in report.claim.fragments] == [VPC]
    assert ["Which attribute" in it for it in report.missing] == [True] * (len(value) == 1)


@pytest.mark.parametrize(
    ("title", "actual", "expected"),
    [
        ("Tags are lost when cidr_block is empty", "If `cidr_block` is null, they go.", ""),
        ("Tags are lost", "`owner_id` is `12`, and the tags are gone.", ""),
        ("Trouble with instance_tenancy", '`instance_tenancy` is "default", and the tags are gone.', ""),
        ("Trouble with owner_id", "I expected that `owner_id` is `12`.", ""),
        ("Trouble with owner_id", "`owner_id` is `12`.", "`owner_id` is `12`."),
        ("Trouble with owner_id", "`owner_id` is not empty. Maybe `owner_id` is null?", ""),
        ("aws_vpc is empty", "", ""),
        ("aws_vpc fails, and owner_id is null", "", ""),
    ],
)
def test_a_condition_an_input_or_a_wish_is_no_wrong_value(title, actual, expected):
    symptom = reading(title, actual, expected).claim.symptom
    assert not (symptom and symptom.values)


@pytest.mark.parametrize(
    ("title", "actual", "stage", "command"),
    [
        ("terraform plan hangs every time", "The apply before it was fine.", "plan", "plan"),
        ("The VPC", "It sends the create call again and never finishes.", "apply", "apply"),
        ("The VPC", fenced("aws_vpc.a: Still destroying... [id=vpc-1, 19m50s elapsed]"), "apply", "destroy"),
        ("aws_vpc stuck on creating", "aws_vpc.a: Still creating... [1m10s elapsed]", "apply", "apply"),
        ("Import of aws_vpc waits forever", "", "apply", "import"),
    ],
)
def test_a_hang_names_its_command_and_is_not_asked_for_an_error(title, actual, stage, command):
    report = reading(title, actual)
    assert (report.facts.symptom, report.claim.symptom.stage) == (SymptomKind.HANG, stage)
    assert (report.claim.failing_commands, report.missing) == ((command,), [])


@pytest.mark.parametrize(
    "actual",
    [
        "It does not hang.",
        "The task is stuck in PENDING.",
        fenced("aws_vpc.a: Still creating... [9m0s elapsed]\naws_vpc.a: Creation complete after 9m2s"),
        fenced("aws_vpc.a: Still creating... [9m0s elapsed]\n\nError: waiting for the VPC: it took too long"),
    ],
)
def test_what_ends_is_no_hang(actual):
    assert reading("The VPC", actual).facts.symptom != SymptomKind.HANG


@pytest.mark.parametrize(
    ("title", "actual", "more", "kind"),
    [
        ("Rules vanish on the next apply", "", "", SymptomKind.PERPETUAL_DIFF),
        ("The VPC", "The rule goes back and forth.", "", SymptomKind.PERPETUAL_DIFF),
        ("The VPC", "It seems to delete and reinstall it.", "", SymptomKind.FORCED_REPLACEMENT),
        ("`ip_mode` is ignored", fenced('~ ip_mode = "a" -> "b"'), "", SymptomKind.PERPETUAL_DIFF),
        ("`ip_mode` is ignored", fenced('~ name = "a" -> "b"'), "", SymptomKind.MISSING_DIFF),
        ("The VPC", "The tags never arrive there.\n\nMy workaround is a script. That is recreated.", "", None),
        ("The VPC", "The tags never arrive there.", "A script sets them, but it runs on every apply.", None),
    ],
)
def test_a_wrong_plan_in_words(title, actual, more, kind):
    assert reading(title, actual, more=more).facts.symptom == kind


@pytest.mark.parametrize(
    ("title", "heading", "body", "kind"),
    [
        ("No token is made", "Question", "It ends with an error like `Waiting for the token to appear`.", "bug"),
        ("aws_vpc hangs", "Question", "It never finishes.", "bug"),
        ("[Enhancement]: aws_vpc", "Potential Terraform Configuration", fenced("panic: boom"), "bug"),
        ("How do I stop waiting when aws_vpc hangs?", "Question", "Is there a timeouts block?", "question"),
        ("Add a timeout so that aws_vpc never hangs", "Use case", "It waits forever.", "request"),
        ("[Enhancement]: `arn` is empty, please export it", "Use case", "`arn` is empty.", "request"),
    ],
)
def test_a_bug_on_another_form(title, heading, body, kind):
    assert read(parse_thread(f"# {title}\n\n### {heading}\n\n{body}"), Given("hashicorp/aws")).facts.kind == kind


@pytest.mark.parametrize(
    ("error", "questions"),
    [
        ("Error: the name is much too long", 2),
        ("Error: creating it: unexpected status 409", 0),
        ("Error: Failed to install provider", 0),
        ("Error: the name is much too long\n\n  with aws_vpc.a,", 0),
    ],
    ids=["its own", "the API's", "the registry's", "another provider's"],
)
def test_nothing_is_asked_where_no_answer_would_help(error, questions):
    report = read(parse_thread(f"# It fails\n\n{fenced(error)}"), Given("hashicorp/azuread"))
    assert len(report.missing) == questions


def test_the_configuration_is_asked_for_where_a_stand_in_could_show_the_refused_request():
    report = read(parse_thread(f"# It fails\n\n{fenced('Error: unexpected status 409')}"), Given("hashicorp/azurerm"))
    assert "configuration" in report.missing[0]


@pytest.mark.parametrize(
    ("title", "is_left_out"),
    [
        ("Leaving out `ip_mode` picks a mode", True),
        ("With no ip_mode, a mode is picked", True),
        ("A mode is picked when `ip_mode` is not set", True),
        ("The VPC is created without ip_mode", False),
        ("I did not omit ip_mode", False),
    ],
)
def test_a_default_is_told_from_an_argument_that_was_ignored(title, is_left_out):
    claim = reading(title, "The provider fills in `dual` for `ip_mode`.").claim
    assert claim.symptom.values == (WrongValue("ip_mode", "dual"),)
    assert claim.values_said_of("ip_mode") == ["null"] * is_left_out


def test_wrong_values_are_alike_by_their_value_and_hangs_never():
    titles = ("owner_id is empty", "aws_vpc returns an empty owner_id", "owner_id is null", "ip_mode hangs")
    empty, same, null, hang = (set(likeness_of(reading(title)).fingerprints) for title in titles)
    assert empty == same != set()
    assert not empty & null
    assert not hang
