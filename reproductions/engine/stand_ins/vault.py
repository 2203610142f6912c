"""A real Vault server. It is the community edition, which takes what is meant for Enterprise without a word."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.observation import StepResult
from reproductions.engine.model.printed import Difference
from reproductions.engine.stand_ins.furnished import FurnishedServer
from reproductions.engine.stand_ins.http_server import HttpServer
from reproductions.engine.stand_ins.in_sandbox import vault_server
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import Hit
from reproductions.engine.terraform.leanings import Leaning

_BUILT_IN = ("auth", "cubbyhole", "identity", "sys", "token")
_IGNORED = re.compile(r"ignored these unrecognized parameters: \[([^\]]*)\]")
_NAMESPACE = re.compile(r"(?im)^X-Vault-Namespace: (\S+)")


class Vault(HttpServer, FurnishedServer):
    name = "vault"
    product, package, noun = "Vault", "vault", "Vault server"
    assumption = (
        "a real Vault server in dev mode, which started empty. The provider had its root token. It has no "
        "Enterprise features, such as namespaces, and no other system to reach"
    )
    command = f"vault server -dev -dev-no-store-token -dev-root-token-id={vault_server.TOKEN} -log-level=error"
    port, ready, address_setting = 8200, "/v1/sys/health", "address"
    modules = (vault_server.__name__, *HttpServer.modules)
    lacks = re.compile(
        r"(?i)no handler for route|unsupported (?:path|operation)|Code: 404|not found|does ?n.?t exist|preflight"
        r"|no (?:secret|default issuer|such|matching mount)|(?:could not|unable to|failed to) (?:find|fetch)"
        r"|unknown role|(?:not|must be) configured|enterprise|licen[cs]e|namespace|dial (?:tcp|udp)"
        r"|verifying connection|permission denied|could not load|invalid (?:\w+ ){0,2}(?:ID|accessor)\b"
    )

    def made_for(self, leaning: Leaning) -> Leaning | None:
        """The mount to make, unless it is built in. A secret's path starts with its mount."""
        first = str(leaning.name).partition("/")[0]
        return None if first in _BUILT_IN else replace(leaning, name=first) if leaning.type == "kv" else leaning

    def described(self, kind: str, type_: str, name: str) -> str:
        return f"an empty {type_} {'auth method' if kind == 'auth' else 'secrets engine'} at {name}/"

    def difference_doubt(
        self, difference: Difference, steps: Sequence[StepResult], reported: Sequence[Difference] = ()
    ) -> Doubt | None:
        return self._ignored(difference.path, steps) or self._in_namespaces(steps)

    def value_doubt(self, name: str, value: str, wanted: str | None, steps: Sequence[StepResult]) -> Doubt | None:
        doubt = self._ignored(name.split("."), steps) or self._in_namespaces(steps)
        return doubt or super().value_doubt(name, value, wanted, steps)

    def failure_doubt(self, symptom: Symptom, hit: Hit, steps: Sequence[StepResult]) -> Doubt | None:
        broken = inconsistency_in(hit.error) if hit.error else None
        doubt = self._ignored(broken.path if broken else (), steps) or self._in_namespaces(steps)
        return doubt or super().failure_doubt(symptom, hit, steps)

    def _ignored(self, path: Sequence[str], steps: Sequence[StepResult]) -> Doubt | None:
        answers = (call.answer for step in steps for call in step.calls)
        names = (name for answer in answers for listed in _IGNORED.findall(answer) for name in listed.split())
        return next((NeedsApi.UNKNOWN_TO_THE_SERVER(self.noun, it) for it in names if it in path), None)

    def _in_namespaces(self, steps: Sequence[StepResult]) -> Doubt | None:
        """What is meant for two of them ends up in one place."""
        used = {it for step in steps for call in step.calls for it in _NAMESPACE.findall(call.request)}
        return NeedsApi.NOT_ON_THE_SERVER(self.noun, "namespaces") if len(used) > 1 else None
