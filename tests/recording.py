"""Debug logs from real providers, recorded in the sandbox against a loopback server."""

import io
import json
import re
from dataclasses import replace
from functools import partial

from reproductions.engine.host.config import Limits
from reproductions.engine.host.launcher import Launcher
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.host.workspace import CLI, Workspace
from reproductions.engine.model.recording import Exchange
from reproductions.engine.model.runner import silent
from reproductions.engine.model.scenario import FIRST, Fixture, Scenario, Step
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.recordings.answers import LoggedAnswers
from reproductions.engine.stand_ins import STAND_INS
from tests.scripted.runner import ScriptedRunner
from tests.scripted.store import digest, recordings
from triage.reading.logs import recording_in
from triage.reading.report import Given, read
from triage.reading.thread import ends_of, parse_thread

# Half of a log, of which nothing is read.
_CHATTER = re.compile(
    r"^\S+ \[(?:DEBUG|INFO)\] +(?:"
    r"provider(?:\.stdio)?: (?!starting plugin)|Provider \S+ is overridden|ProviderTransformer|using github"
    r"|created provider|No provider meta|Starting graph walk|Building and walking"
    r"|\S+ (?:plugin address|configuring server automatic)"
    r")"
)


def answer(method, url, body, status=200, sent=None):
    """One answer of a mock API."""
    headers = {"content-type": "application/json"}
    request = "" if sent is None else json.dumps(sent)
    return Exchange(method, url, status, headers, request, headers, json.dumps(body))


def record(provider, version, configuration, *commands, api=(), state=None):
    """The log of each command, with what Terraform printed. With no mock API, the server is the emulator."""
    newest = ScriptedRunner().releases("terraform", "terraform")[-1].version
    asked = {"terraform": newest, "configuration": configuration, "commands": commands, "state": state}
    asked["api"] = [[it.method, it.url, it.request_body, it.status, it.response_body] for it in api]
    name = f"{provider.replace('/', '-')}/{version}/log-{digest(asked)}"
    ask = partial(real_logs, Toolchain("terraform", newest, provider, version), configuration, commands, api, state)
    return ["\n".join(it) for it in recordings.answer(name, "logs", ask, asked, _calls_in)]


def _calls_in(logs):
    found = (recording_in(io.BytesIO("\n".join(it).encode())) for it in logs)
    return [sorted({f"{it.method} {it.operation} {it.status}" for it in log.exchanges}) if log else [] for log in found]


def real_logs(toolchain, configuration, commands, api, state):
    """Each as a list of lines."""
    scenario, schema = Scenario({FIRST: configuration}, emulated=not api), TerraformRunner().schema(toolchain)
    answers = LoggedAnswers(tuple(replace(it, line=at) for at, it in enumerate(api)), scenario) if api else None
    with Launcher(silent).open(
        [toolchain], Limits(), STAND_INS["replay" if api else "moto"], answers=answers
    ) as session:
        Workspace(session, toolchain, scenario, lambda _: schema).take(Step("plan"))
        if state:
            session.lay(Fixture("terraform.tfstate", value=_state(toolchain.provider, *state)))
        environment = {"TF_CLI_CONFIG_FILE": "/tmp/cli.tfrc", "TF_LOG": "DEBUG", "CHECKPOINT_DISABLE": "1"}
        runs = [session.run([CLI, *it.split(), "-no-color"], environment) for it in commands]
    return [[line for line in (it.stderr + it.stdout).split("\n") if not _CHATTER.search(line)] for it in runs]


def _state(provider, address, attributes):
    kind, name = address.split(".")
    resource = {"mode": "managed", "type": kind, "name": name, "instances": [{"attributes": attributes}]}
    resource["provider"] = f'provider["registry.terraform.io/{provider}"]'
    return json.dumps({"version": 4, "serial": 1, "lineage": "mock", "resources": [resource]})


def with_log(text, log, provider=None):
    """As with --log, whose ends are read as a part of the report."""
    ends, recording = (reader(io.BytesIO(log.encode())) for reader in (ends_of, recording_in))
    return read(replace(parse_thread(text), log=ends, recording=recording), Given(provider)).claim
