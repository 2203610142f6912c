"""A sandbox that stays open between runs, with the provider running in it."""

import json
import re
import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack

from packaging.version import Version

from reproductions.engine.host.session import Session
from reproductions.engine.host.sources.registry import REGISTRY_HOSTS
from reproductions.engine.host.workspace import provider_path
from reproductions.engine.model.errors import Fault, LostProvider
from reproductions.engine.model.profile import profile_for
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Schema, Toolchain
from reproductions.engine.stand_ins import stand_in_for
from reproductions.engine.stand_ins.base import StandIn

_ATTACHES = Version("1.0")  # earlier ones cannot be told which protocol the provider speaks


def suits(scenario: Scenario, toolchain: Toolchain, schema: Schema | None) -> bool:
    """Whether a warm provider can run the scenario: one release, one provider configuration, and no hang."""
    if not schema or scenario.may_hang or Version(toolchain.cli_version) < _ATTACHES:
        return False
    if (stand_in := stand_in_for(scenario, profile_for(toolchain.provider))) and not stand_in.can_be_emptied:
        return False
    is_an_upgrade = any(step.release not in (None, toolchain.provider_version) for step in scenario.steps)
    has_aliases = any(re.search(r"\balias\s*=", text) for text in scenario.configurations.values())
    return not (is_an_upgrade or has_aliases)


class WarmProvider:
    """A provider that keeps running between runs. It ends when it is closed or forgotten, or this process dies."""

    def __init__(
        self,
        opening: AbstractContextManager[Session],
        toolchain: Toolchain,
        stand_in: StandIn | None,
        setup: dict[str, str],
    ) -> None:
        self.toolchain, self.stand_in, self.setup = toolchain, stand_in, setup
        with ExitStack() as stack:
            self.session = stack.enter_context(opening)
            attachment = self._ask(do="warm", binary=provider_path(toolchain.provider, toolchain.provider_version))
            self.close: Callable[[], object] = weakref.finalize(self, stack.pop_all().close)
        providers = {f"{host}/{toolchain.provider}": attachment for host in REGISTRY_HOSTS.values()}
        self.environment = {"TF_REATTACH_PROVIDERS": json.dumps(providers)}

    def begin(self, scenario: Scenario) -> None:
        """Empties the disk and any emulator. The schema keeps each type that is a word of the scenario."""
        self.session.refused_calls.clear()
        self._ask(do="begin", names=list(set(re.findall(r"\w+", " ".join(scenario.configurations.values())))))

    def check(self) -> None:
        """Raises LostProvider if it has ended. Its panic goes to no Terraform, and can come after its last answer."""
        if self._ask(do="poll")["has_ended"]:
            raise LostProvider("The warm provider has ended.")

    def _ask(self, **request: object) -> dict[str, object]:
        if "error" in (reply := self.session.ask(**request)):
            raise Fault(f"The warm provider failed: {reply['error']}")
        return reply
