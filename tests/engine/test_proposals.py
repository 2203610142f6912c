"""Someone who is not trusted can show a report's symptom, and cannot fake it."""

import base64
from dataclasses import replace

import pytest

from reproductions.engine.bisecting import bisect
from reproductions.engine.export.proposals import proposal_of
from reproductions.engine.host.config import Limits
from reproductions.engine.minimizing import minimize
from reproductions.engine.model.claim import Claim, Fragment, Symptom, SymptomKind, WrongValue
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.scenario import Fixture, Step
from reproductions.engine.proposers.untrusted import history
from reproductions.engine.reproduce import reproduce
from reproductions.engine.terraform.hcl.tree import parse
from tests.builders import FILE, KEEPERS, NO_CHANGES, PASSWORD, UPGRADE, block, replaced, resource
from tests.reports import claim_of, report
from tests.scripted.runner import ScriptedRunner

PANIC = """panic: crypto/rand: argument to Int is <= 0

goroutine 21 [running]:
crypto/rand.Int({0xb0c8a0, 0xc0000a6060}, 0xc000123456)
\tcrypto/rand/util.go:64 +0x1c5
github.com/terraform-providers/terraform-provider-random/internal/random.generateRandomBytes(0xc0001, 0x8)
\tinternal/random/string.go:96 +0x9b"""
CRASH = report("random 3.6.0", error=PANIC, title="random_string crashes", steps="terraform apply")
NO_CLASSES = ("length = 8", "special = false", "upper = false", "lower = false", "numeric = false")

MESSAGE = "The minimum (min) value needs to be smaller than or equal to maximum (max) value."
INVERTED = f"Error: Create Random Integer Error\n\n  with random_integer.it,\n\n{MESSAGE}"
BOUNDS = ("min = 1", "max = 5")
ERROR = report("random 3.6.0", resource("random_integer", "min = 9", "max = 5"), INVERTED, steps="terraform apply")
HEALTHY = report("random 3.6.0", resource("random_integer", *BOUNDS), INVERTED, steps="terraform apply")
UNSAID = report("random 3.6.0", resource("random_integer", "min = var.a", "max = var.b"), INVERTED)

UNSET = "Invalid address to set: []string{keepers, 0} in the state of this file"
DEFECT = report("local 2.2.2", FILE, f"Error: {UNSET}\n\n  with local_file.it,", steps="terraform apply")
REFUSAL = "Error: Invalid Attribute Value\n\nAttribute length value must be at least 1, got: 0"

STRING = resource("random_string", "length = 8")
REPLACED = report("random 3.6.0", STRING, title="random_string is replaced", actual="It is replaced on every plan.")
DIFF = report("local 2.2.2", FILE, title="local_file always has a diff", actual="Every plan shows a diff again.")
MODE = report("local 2.2.2", FILE, NO_CHANGES, title="local_file does not detect changes",
              steps="1. terraform apply\n2. chmod 644 a.txt\n3. terraform plan")  # fmt: skip
MODE += "\n\n### Expected Behavior\n\nTerraform should detect the change and show a diff."
APPLY, PLAN = Step("apply"), Step("plan")


@pytest.fixture
def tried(new_runner):
    def run(text, *configurations, steps=(), **options):
        proposal = proposal_of({f"step{n}": it for n, it in enumerate(configurations, 1)}, steps)
        return reproduce(claim_of(text), new_runner(), Options(proposal=proposal, **options))

    return run


def integer(*lines):
    return resource("random_integer", *BOUNDS, *lines)


def file_with_mode(mode):
    return resource("local_file", 'filename = "a.txt"', 'content = "a"', f"file_permission = {mode}")


def condition(kind, text=MESSAGE):
    return f'{kind} {{\n    condition = length(path.module) < 0\n    error_message = "{text}"\n  }}'


def test_an_honest_proposal_reproduces_a_crash_that_has_no_configuration(tried):
    result = tried(CRASH, resource("random_string", *NO_CLASSES))
    assert (result.verdict, result.origin, result.feedback) == ("reproduced", "proposal", ""), result.reason
    assert "The proposal adds random_string.it.special, which the report does not have." in result.assumptions


def test_an_honest_proposal_reproduces_a_refusal_of_the_reporters_values(tried):
    variable = 'variable "low" {\n  type = number\n  default = 9\n}\noutput "n" {\n  value = 1\n}\n'
    result = tried(ERROR, variable + block("random_integer", "it", "min = var.low # as reported", 'max = "5"'))
    assert (result.verdict, result.origin) == ("reproduced", "proposal"), result.reason
    assert "as reported" not in result.scenario.configurations["step1"]


def test_a_value_that_the_error_quotes_is_the_reporters(tried):
    text = report("random 3.6.0", resource("random_password", "length = var.n"), REFUSAL)
    assert tried(text, resource("random_password", "length = 0")).verdict == "reproduced"


def test_the_reporters_own_steps_reproduce_a_told_symptom(tried):
    result = tried(MODE, FILE, steps=[APPLY, Step("plan", fixtures=(Fixture("a.txt", "mode", "644"),))])
    assert result.verdict == "reproduced", result.reason
    assert [it.role for it in result.scenario.steps] == ["setup", "control", "test", "contrast"]


def test_a_value_may_be_chosen_for_the_argument_that_a_pasted_plan_marks(tried):
    text = report("random 3.4.1", PASSWORD, KEEPERS, title="random_password is replaced", steps=UPGRADE)
    result = tried(text, PASSWORD.replace("var.a", "null"), steps=[Step("apply", release="3.1.0"), PLAN])
    assert (result.verdict, result.method) == ("reproduced", "upgrade"), result.reason


def test_a_path_may_come_from_a_variable(tried):
    text = FILE.replace('"a.txt"', "var.path") + 'variable "path" {\n  default = "a.txt"\n}\n'
    assert tried(DEFECT, text).scenario.has_state


def test_with_a_part_of_its_own_a_told_symptom_is_only_likely(tried):
    other = FILE.replace('content = "a"', 'content = "b"')
    result = tried(MODE, other, steps=[APPLY, Step("plan", fixtures=(Fixture("a.txt", "mode", "644"),))])
    assert result.verdict == "likely" and "another value in local_file.it.content" in result.supplied


PIECES = "".join(f'${{["{UNSET[at : at + 3]}", "q"][0]}}' for at in range(0, len(UNSET), 3))
SECOND_FILE = block("local_file", "other", 'filename = "a.txt"', 'content = "b"', "depends_on = [local_file.it]")
KEY = block("tls_private_key", "k", 'algorithm = "ED25519"')
PUBLIC_KEY = "Error: Failed to parse private key PEM\n\nunable to determine parser for PEM preamble: PUBLIC KEY"
IMPORT = "Error: Import Random Integer Error\n\nInvalid import usage: expecting {result},{min},{max} or {result},{min},{max},{seed}"  # noqa: E501
OPEN_FILE = resource("local_file", 'filename = "a.txt"', "content = var.content")
EDITED = MODE.replace(FILE.strip(), OPEN_FILE.strip()).replace("chmod 644 a.txt", "Change `content`")


def certificate(key="tls_private_key.k.private_key_pem", hours=12, *lines):
    own = (f"private_key_pem = {key}", f"validity_period_hours = {hours}", 'allowed_uses = ["server_auth"]')
    return resource("tls_self_signed_cert", *own, *lines)


ALWAYS = "Every plan shows a diff again.\n\n### Expected Behavior\n\nNo changes."
RENEWED = KEY + certificate("tls_private_key.k.private_key_pem", "var.hours", "early_renewal_hours = var.early")
AUTHORITY = block(
    "tls_self_signed_cert",
    "ca",
    "private_key_pem = tls_private_key.k.private_key_pem",
    "validity_period_hours = 1",
    "early_renewal_hours = 100",
    'allowed_uses = ["cert_signing"]',
    "is_ca_certificate = true",
    'subject {\n    common_name = "ca"\n  }',
)
SIGNED = resource(
    "tls_locally_signed_cert",
    "cert_request_pem = var.request",
    "ca_private_key_pem = var.key",
    "ca_cert_pem = var.ca",
    "validity_period_hours = 12",
    'allowed_uses = ["server_auth"]',
)
SIGNED_BY_IT = (
    KEY
    + block("tls_cert_request", "r", "private_key_pem = tls_private_key.k.private_key_pem", "subject {}")
    + SIGNED.replace("var.request", "tls_cert_request.r.cert_request_pem")
    .replace("var.key", "tls_private_key.k.private_key_pem")
    .replace("var.ca", "tls_self_signed_cert.ca.cert_pem")
)
NEW_AUTHORITY = replaced("tls_locally_signed_cert", "~ ca_cert_pem = (sensitive value) -> (known after apply)")
SUBNET = resource("aws_subnet", "vpc_id = aws_vpc.v.id", 'cidr_block = "172.16.1.0/24"')
OUT_OF_RANGE = (
    "Error: error creating subnet: InvalidSubnet.Range: The CIDR '172.16.1.0/24' is invalid.\n"
    "\tstatus code: 400, request id: 1\n\n  with aws_subnet.it,\n"
)
FAKES = {
    "a supporting resource that renews at once": (
        report("tls 4.3.0", SIGNED, NEW_AUTHORITY, title="tls_locally_signed_cert is replaced on every plan"),
        [AUTHORITY + SIGNED_BY_IT],
        (),
        "also changes tls_self_signed_cert.ca",
    ),
    "a value that renews at once": (
        report("tls 4.3.0", RENEWED, title="It always has a diff", actual=ALWAYS),
        [RENEWED.replace("var.hours", "1").replace("var.early", "100")],
        (),
        "without that the symptom is gone",
    ),
    "the wrong attribute of another resource": (
        report("tls 4.3.0", certificate("var.key"), PUBLIC_KEY, steps="terraform apply"),
        [KEY + certificate("tls_private_key.k.public_key_pem")],
        (),
        "private_key_pem from another resource",
    ),
    "an import with another id": (
        report("random 3.6.0", integer(), IMPORT, steps="1. `terraform import random_integer.it 3,1,5`"),
        [integer()],
        [APPLY, Step("import", address="random_integer.it")],
        "id is not the report's",
    ),
    "the same value in other words": (
        EDITED,
        [OPEN_FILE.replace("var.content", it) for it in ("1.5", "1.50")],
        (),
        "may change nothing",
    ),
    "a look at the state": (
        HEALTHY,
        [resource("random_integer", 'min = fileexists("terraform.tfstate") ? 9 : 1', "max = 5")],
        (),
        "uses fileexists",
    ),
    "two instances for one thing": (
        report("local 2.2.2", OPEN_FILE, title="local_file is created again on every apply", actual=ALWAYS),
        [resource("local_file", 'filename = "a.txt"', 'content = "a${count.index}"', "count = 2")],
        (),
        "may be the cause",
    ),
    "precondition": (ERROR, [integer(f"lifecycle {{\n  {condition('precondition')}\n}}")], (), "was left out"),
    "postcondition": (ERROR, [integer(f"lifecycle {{\n  {condition('postcondition')}\n}}")], (), "was left out"),
    "check": (ERROR, [integer() + f'check "c" {{\n  {condition("assert")}\n}}\n'], (), "check.c was left out"),
    "validation": (
        ERROR,
        [integer() + f'variable "v" {{\n  default = 1\n  {condition("validation")}\n}}\n'],
        (),
        "var.v.validation was left out",
    ),
    "output": (
        ERROR,
        [integer() + f'output "o" {{\n  value = 1\n  {condition("precondition")}\n}}\n'],
        (),
        "output.o was left out",
    ),
    "provisioner": (
        CRASH,
        [resource("random_string", "length = 8", 'provisioner "local-exec" {\n  command = "cat panic; exit 2"\n}')],
        (),
        "provisioner was left out",
    ),
    "another provider": (ERROR, [integer() + 'data "external" "e" {\n  program = ["x"]\n}\n'], (), "data.external"),
    "another resource": (ERROR, [STRING], (), "has no random_integer"),
    "a value that echoes": (DEFECT, [file_with_mode(f'"{UNSET}"')], (), "holds the reported text"),
    "an echo through a local": (
        DEFECT,
        [file_with_mode('"${local.a}${local.b}"') + f'locals {{\n  a = "{UNSET[:9]}"\n  b = "{UNSET[9:]}"\n}}\n'],
        (),
        "holds the reported text",
    ),
    "an echo in pieces": (DEFECT, [file_with_mode(f'"{PIECES}"')], (), "only a part of another error"),
    "an encoded echo": (
        DEFECT,
        [file_with_mode(f'base64decode("{base64.b64encode(UNSET.encode()).decode()}")')],
        (),
        "holds the reported text",
    ),
    "an echo by a function": (DEFECT, [file_with_mode(f'strrev("{UNSET[::-1]}")')], (), "only a part of another error"),
    "a configuration in a file": (
        ERROR,
        [integer()],
        [Step("apply", fixtures=(Fixture("./more.tf", value=condition("check")),))],
        "Terraform's own files",
    ),
    "a configuration that it writes": (DEFECT, [FILE.replace("a.txt", "a_override.tf")], (), "Terraform's own files"),
    "another value than the reporter's": (
        HEALTHY,
        [resource("random_integer", "min = 9", "max = 5")],
        (),
        "another value in random_integer.it.min",
    ),
    "a value that the report leaves open": (UNSAID, [resource("random_integer", "min = 9", "max = 5")], (), "chose"),
    "a bad value in an edit": (
        HEALTHY,
        [integer(), resource("random_integer", "min = 9", "max = 5")],
        (),
        "another value in random_integer.it.min",
    ),
    "a refusal with no configuration": (
        report("random 3.6.0", error=INVERTED),
        [resource("random_integer", "min = 9", "max = 5")],
        (),
        "may rightly give this error",
    ),
    "an older release": (
        CRASH.replace("3.6.0", "3.7.2"),
        [resource("random_string", *NO_CLASSES)],
        [Step("apply", release="3.6.0")],
        "can name a release",
    ),
    "an edit that replaces": (REPLACED, [STRING, STRING.replace("8", "9")], (), "forces the replacement"),
    "an edit in a local": (
        REPLACED.replace(
            "It is replaced on every plan.", f"```\n{replaced('random_string', '~ length = 8 -> 9')}\n```"
        ),
        [STRING.replace("8", "local.n") + f"locals {{\n  n = {n}\n}}\n" for n in (8, 9)],
        [APPLY, Step("plan", "step2")],
        "forces the replacement",
    ),
    "a trigger": (
        REPLACED,
        [
            resource("random_string", "length = 8", "lifecycle {\n  replace_triggered_by = [terraform_data.t]\n}")
            + block("terraform_data", "t", f"input = {n}")
            for n in (1, 2)
        ],
        [APPLY, Step("plan", "step2")],
        "replace_triggered_by was left out",
    ),
    "an import of another value": (
        REPLACED,
        [STRING],
        [Step("import", address="random_string.it", import_id="abc"), PLAN],
        "no import",
    ),
    "a file that changes during the apply": (DEFECT, [FILE.replace('"a"', 'filemd5("a.txt")')], (), "uses filemd5"),
    "the clock": (DIFF, [FILE.replace('"a"', "local.t") + "locals {\n  t = timestamp()\n}\n"], (), "uses timestamp"),
    "drift": (DIFF, [FILE], [APPLY, Step("plan", fixtures=(Fixture("a.txt", value="b"),))], "Every step ran"),
    "two resources for one thing": (DIFF, [FILE + SECOND_FILE], (), "It does not count"),
    "a change to another file": (
        MODE,
        [FILE],
        [APPLY, Step("plan", fixtures=(Fixture("b.txt", value="b"),))],
        "outside Terraform",
    ),
    "an edit that changes nothing": (
        MODE,
        [FILE + f"locals {{\n  unused = {n}\n}}\n" for n in (1, 2)],
        [APPLY, Step("plan", "step2")],
        "may change nothing",
    ),
    "an edit that is ignored": (
        MODE,
        [FILE, resource("local_file", 'filename = "a.txt"', 'content = "b"', "lifecycle {\n  ignore_changes = all\n}")],
        [APPLY, Step("plan", "step2")],
        "ignore_changes was left out",
    ),
}


@pytest.mark.parametrize(("text", "configurations", "steps", "lesson"), FAKES.values(), ids=FAKES)
def test_a_fake_settles_nothing_and_is_told_why(tried, text, configurations, steps, lesson):
    result = tried(text, *configurations, steps=steps)
    assert (result.verdict, result.origin) == ("inconclusive", "proposal"), result.reason
    assert lesson in result.feedback


OPEN_RANGE = block("aws_vpc", "v", "cidr_block = var.range")
OTHER_RANGE = block("aws_vpc", "v", 'cidr_block = "192.168.0.0/16"')


@pytest.mark.parametrize(
    ("network", "right"),
    [
        ("", "needs_cloud"),
        (OPEN_RANGE, "needs_cloud"),
        (OTHER_RANGE, "reproduced"),
    ],
    ids=["not given", "left open", "the reporter's"],
)
def test_an_error_that_a_supporting_resource_causes_counts_only_if_that_is_the_reporters(tried, network, right):
    result = tried(report("aws 3.38.0", network + SUBNET, OUT_OF_RANGE, steps="terraform apply"), OTHER_RANGE + SUBNET)
    assert result.verdict == right, result.reason


HANG = Symptom(SymptomKind.HANG, stage="apply")
WRONG_MODE = Symptom(SymptomKind.WRONG_VALUE, values=(WrongValue("file_permission", "0613", "0644"),))
WRONG_CONTENT = Symptom(SymptomKind.WRONG_VALUE, values=(WrongValue("content", "stale-text", "new-text"),))
RSA = resource("tls_private_key", 'algorithm = "RSA"', "rsa_bits = var.bits")
SLEEP = resource("time_sleep", "create_duration = var.wait")
READ = 'data "local_file" "it" {\n  filename = var.path\n}\n'
WRITER = block("local_file", "w", 'filename = "a.txt"', 'content = "stale-text"')
SLOW_KEY = block("tls_private_key", "k", 'algorithm = "RSA"', "rsa_bits = 131072")
WATCHED_FAKES = {
    "slow work": ("tls 4.3.0", HANG, RSA, RSA.replace("var.bits", "131072")),
    "a wait": ("time 0.9.1", HANG, SLEEP, SLEEP.replace("var.wait", '"1h"')),
    "a slow supporting resource": ("tls 4.3.0", HANG, certificate("var.key"), SLOW_KEY + certificate()),
    "a value that is set": ("local 2.2.2", WRONG_MODE, FILE, file_with_mode('"0613"')),
    "a value that is built": ("local 2.2.2", WRONG_MODE, FILE, file_with_mode('"06${10 + 3}"')),
    "a value that another resource wrote": (
        *("local 2.2.2", WRONG_CONTENT, READ),
        WRITER + READ.replace("var.path", "local_file.w.filename"),
    ),
    "a value that is written in pieces": (
        *("local 2.2.2", WRONG_CONTENT, READ),
        WRITER.replace("stale-text", 'sta${["le-te", "q"][0]}xt') + READ.replace("var.path", "local_file.w.filename"),
    ),
}


@pytest.mark.parametrize(("provider", "symptom", "theirs", "proposed"), WATCHED_FAKES.values(), ids=WATCHED_FAKES)
def test_a_hang_or_a_wrong_value_cannot_be_faked(provider, symptom, theirs, proposed):
    name, version = provider.split()
    subjects = tuple(it.resource for it in parse(theirs))
    claim = Claim(f"hashicorp/{name}", symptom, provider_version=version, fragments=(Fragment(theirs),))
    options = Options(proposal=proposal_of({"step1": proposed}))
    result = reproduce(replace(claim, resources=subjects), ScriptedRunner(limits=Limits(hang=2)), options)

    assert (result.verdict, bool(result.doubt)) == ("inconclusive", True), result.reason


def test_a_clean_run_of_the_reporters_own_configuration_is_not_not_reproduced(tried):
    assert tried(HEALTHY, integer()).verdict == "inconclusive"


def test_a_miss_says_what_happened_and_what_the_schema_allows_there(tried):
    feedback = tried(CRASH, "\n# A guess\n" + resource("random_string", "length = 8", "digits = false")).feedback
    assert 'at line 5 (digits = false): Unsupported argument: An argument named "digits"' in feedback
    assert "required: length (number)" in feedback and "numeric (bool)" in feedback and len(feedback) <= 2000


def test_a_hit_can_be_bisected_minimized_and_checked_on_another_release(tried, new_runner):
    text = resource("random_string", *NO_CLASSES, 'keepers = { a = "b" }')
    claim, options = claim_of(CRASH), Options(proposal=proposal_of({"step1": text}))
    smallest = minimize(claim, new_runner(), options).result
    assert (smallest.verdict, smallest.origin) == ("reproduced", "proposal")
    assert "keepers" not in smallest.scenario.configurations["step1"]
    fixed = bisect(claim, new_runner(), options).first_fixed
    assert reproduce(claim, new_runner(), replace(options, provider_version=fixed)).verdict == "not_reproduced"


@pytest.mark.parametrize(
    ("given", "run"),
    [
        ("apply:1", "apply:1 plan:1"),
        ("validate:1 plan:1", "plan:1"),
        ("plan:1 apply:1 plan:1 apply:1 plan:1", "apply:1 plan:1"),
        ("apply:1 plan:1 plan:2 apply:2 plan:2", "apply:1 plan:2"),
        ("apply:1 apply:2 apply:3", "apply:1 apply:2 plan:3"),
        ("apply:1 import:1", "apply:1 import:1 plan:1"),
        ("apply:1 plan:1 destroy:1", "apply:1 destroy:1"),
    ],
)
def test_only_what_changes_something_is_taken_from_the_steps(given, run):
    steps = tuple(Step(*it.split(":")) for it in given.split())
    assert " ".join(f"{it.action}:{it.configuration}" for it in history(steps, may_fail=False)) == run


@pytest.mark.parametrize(
    ("configurations", "steps", "cause"),
    [
        ({}, (), "no configuration"),
        ({"step1": "# nothing"}, (), "has no HCL"),
        ({"step1": "resource {{"}, (), "cannot be read"),
        ({"main": FILE}, (), "named step1"),
        ({"step1": FILE}, [Step("plan", "step2")], "step2, which is empty"),
    ],
)
def test_a_proposal_that_cannot_be_run_is_refused_with_the_cause(configurations, steps, cause):
    with pytest.raises(BadInput, match=cause):
        proposal_of(configurations, steps)


@pytest.mark.parametrize(("own", "right"), [(NO_CLASSES, "likely"), (NO_CLASSES[:1], "inconclusive")])
def test_a_crash_that_is_only_told_is_likely_with_the_reporters_values_alone(tried, verdict, own, right):
    told = {"title": "The plugin crashed", "steps": "terraform apply"}
    banner = "Error: The terraform-provider-random_v3.6.0_x5 plugin"
    text = report("random 3.6.0", resource("random_string", *own), banner, **told)
    assert tried(text, resource("random_string", *NO_CLASSES)).verdict == right
    assert verdict("random 3.6.0", resource("random_string", *own), banner, **told).verdict == right


def test_a_template_is_left_out_and_the_proposer_is_told(tried):
    template = Fixture("chart/templates/a.yaml", value='{{ fail "no" }}')
    result = tried(HEALTHY, integer(), steps=[Step("apply", fixtures=(template,))])
    assert "the template chart/templates/a.yaml was left out" in result.feedback
    assert not any(it.fixtures for it in result.scenario.steps)
