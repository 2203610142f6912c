"""One report for each method, on the real binaries in the sandbox. tests/engine has the rules, on recorded runs."""

import pytest

from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.reproduce import reproduce
from tests.builders import (
    AWS,
    AZUREAD,
    KEEPERS,
    KUBERNETES,
    NICKNAME,
    PASSWORD,
    SECRET,
    UPGRADE,
    group,
    local_file,
    replaced,
    resource,
)
from tests.recording import answer, real_logs, with_log
from tests.reports import LOCAL_ERROR, report

pytestmark = pytest.mark.real

TAGGED = 'provider "aws" {\n  default_tags {\n    tags = { Owner = "ops" }\n  }\n}\n' + resource(
    "aws_vpc", 'cidr_block = "10.0.0.0/16"', 'tags = { Name = "a", Owner = "ops" }'
)
NO_CLASSES = [f"{it} = false" for it in ("lower", "upper", "numeric", "special")]
REPORTS = {
    "validate": ("local 2.2.2", local_file(), LOCAL_ERROR),
    "plan": (
        AZUREAD,
        group('display_name = "g"', "mail_enabled = true", "mail_nickname = var.nickname")
        + 'variable "nickname" {\n  default = "a.b"\n}',
        NICKNAME,
    ),
    "state": (
        KUBERNETES,
        SECRET,
        replaced("kubernetes_secret", '~ type = "acme/one" -> "Opaque"'),
        "A problem",
        "Apply, then edit the type",
    ),
    "apply": (
        "random 3.6.0",
        resource("random_string", "length = 4", *NO_CLASSES),
        "panic: crypto/rand: argument to Int is <= 0",
        "A problem",
        "terraform apply",
    ),
    "emulator": (AWS, TAGGED, '~ resource "aws_vpc" "it" {\n~ tags = {\n+ "Owner" = "ops"', "A diff"),
    "server": (
        "vault 3.0.1",
        resource("vault_auth_backend", 'type = "userpass"', 'path = "/staff"'),
        "Error: Provider produced inconsistent result after apply\n\nWhen applying changes to vault_auth_backend.it, "
        'provider "vault" produced an unexpected new value: Root object was present, but now absent.',
    ),
    "upgrade": ("random 3.4.1", PASSWORD, KEEPERS, "A problem", UPGRADE),
}


@pytest.mark.parametrize("method", REPORTS)
def test_a_report_is_reproduced(verdict, method):
    result = verdict(*REPORTS[method])
    assert (result.verdict, result.method) == ("reproduced", method), result.reason


def test_a_log_that_the_provider_has_just_written_is_replayed(runner, terraform_version):
    zone = "0123456789abcdef0123456789abcdef"
    known = {"id": "r42", "zone_id": zone, "name": "www", "type": "TXT"}
    lines = (f'zone_id = "{zone}"', 'name = "www"', 'type = "TXT"', 'value = "Hello"', "ttl = 300")
    config = resource("cloudflare_record", *lines)
    stored = {"success": True, "result": known | {"content": "Hello", "ttl": 120}}
    api = [answer("GET", f"https://api.cloudflare.com/client/v4/zones/{zone}/dns_records/r42", stored)]
    toolchain = Toolchain("terraform", terraform_version, "cloudflare/cloudflare", "2.8.0")
    [log] = real_logs(toolchain, config, ["plan"], api, ("cloudflare_record.it", known))
    diff = '~ resource "cloudflare_record" "it" {\n~ ttl = 120 -> 300'
    text = report("cloudflare 2.8.0", config, diff, title="A diff on every plan")
    result = reproduce(with_log(text, "\n".join(log), "cloudflare/cloudflare"), runner)
    assert (result.verdict, result.method) == ("reproduced", "replay"), result.reason
