"""Which hosts the sandbox's proxy plays, and who answers there."""

import pytest

from reproductions.engine.host.config import Limits
from reproductions.engine.host.mounts import PYTHON
from reproductions.engine.host.sandbox import Job
from reproductions.engine.model.scenario import Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.stand_ins import STAND_INS

pytestmark = pytest.mark.real

WHO = "Action=GetCallerIdentity&Version=2011-06-15"
CLIENT = """
import ssl, sys, urllib.request as client
signed = {"Authorization": "AWS4-HMAC-SHA256 Credential=key/20200101/us-east-1/sts/aws4_request, Signature=0"}
request = client.Request(f"https://{sys.argv[1]}/", sys.argv[2].encode(), signed)
print(client.urlopen(request, context=ssl._create_unverified_context()).read().decode())
"""


def ask(session, host):
    return session.run([PYTHON, "-S", "-c", CLIENT, host, WHO], {"PYTHONHOME": "/python"})


def test_a_service_is_played_in_any_region_and_no_other_is(sandbox):
    job = Job(answers=[{"request": "GetCallerIdentity", "body": "us"}], hosts=["sts.*"], api_hosts=["*.cloud.test"])
    with sandbox.open(job, Limits()) as session:
        hosts = ["sts.cloud.test", "sts.north-9.cloud.test", "queues.cloud.test"]
        assert [ask(session, it).stdout for it in hosts] == ["us\n", "us\n", ""]
        assert list(session.refused_calls) == ["CONNECT queues.cloud.test:443"]


def test_the_emulator_answers_at_the_apis_hosts_and_at_no_other(sandbox):
    job = Job(hosts=["sts.*"], stand_in=STAND_INS["moto"], api_hosts=["*.cloud.test"])
    with sandbox.open(job, Limits()) as session:
        answered, refused = ask(session, "sts.north-9.cloud.test"), ask(session, "elsewhere.test")
        assert "<Account>123456789012</Account>" in answered.stdout
        assert ([it.name for it in answered.calls], refused.calls) == (["GetCallerIdentity"], ())
        assert list(session.refused_calls) == ["CONNECT elsewhere.test:443"]


@pytest.mark.parametrize("region", ["eu-north-1", "cn-north-1"])
@pytest.mark.parametrize("emulated", [False, True])
def test_a_provider_signs_in_at_its_own_hosts_in_any_region(runner, terraform_version, region, emulated):
    text = f'provider "aws" {{\n  region = "{region}"\n}}\ndata "aws_caller_identity" "it" {{}}\n'
    text += 'output "it" {\n  value = regex("123456789012", data.aws_caller_identity.it.account_id)\n}\n'
    toolchain = Toolchain("terraform", terraform_version, "hashicorp/aws", "3.38.0")
    seen = runner.run(Scenario({"step1": text}, (Step("plan"),), emulated), toolchain)
    assert (seen.clean, seen.refused_calls, bool(seen.last.calls)) == (True, (), emulated), seen.last.errors
