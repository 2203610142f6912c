"""What the sandbox is given for one replay."""

import hashlib
import re
from dataclasses import asdict, dataclass
from typing import Any

from reproductions.engine.model.profile import Profile
from reproductions.engine.model.recording import Exchange
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.terraform.hcl.tree import Item, parse
from reproductions.engine.terraform.messages import HIDDEN

MOST_HOSTS = 200
_HOST = re.compile(r"https?://((?:[a-z0-9][a-z0-9-]{0,62}\.){1,8}[a-z]{2,20})(?![\w.-])", re.ASCII)


@dataclass(frozen=True)
class LoggedAnswers:
    exchanges: tuple[Exchange, ...]
    scenario: Scenario

    @property
    def digest(self) -> str:
        return hashlib.sha256(ascii(self.exchanges).encode()).hexdigest()

    def hosts(self, profile: Profile) -> list[str]:
        """The log's hosts and their siblings, so that a call to another service is refused by name."""
        hosts = list(dict.fromkeys(found[1] for it in self.exchanges if (found := _HOST.match(it.url))))[:MOST_HOSTS]
        siblings = [f"*.{it.partition('.')[2]}" for it in hosts if it.count(".") > 1]
        known = (re.sub(r"\{(\w+)\}", lambda name: self._settings.get(name[1], ""), it) for it in profile.api_hosts)
        usable = [it for it in known if _HOST.fullmatch(f"https://{it.removeprefix('*.')}")]
        return list(dict.fromkeys([*profile.hosts, *hosts, *siblings, *usable]))

    @property
    def _blocks(self) -> list[Item]:
        return [block for text in self.scenario.configurations.values() for block in parse(text)]

    @property
    def _settings(self) -> dict[str, str]:
        return {
            it.name: it.value.strip('"') for block in self._blocks if block.name == "provider" for it in block.children
        }

    def for_the_player(self, profile: Profile) -> dict[str, Any]:
        ids = [str(it.attributes.get("id")) for step in self.scenario.steps for it in step.recorded]
        ids += [step.import_id for step in self.scenario.steps if step.import_id]
        return {
            "exchanges": list(map(asdict, self.exchanges)),
            "ignored": _any_of(profile.unstable_fields),
            "optional": _any_of(profile.optional_calls),
            "hidden": HIDDEN.pattern,
            "shared": list(self._settings.values()),
            "hints": [*ids, *(block.labels[0] for block in self._blocks if block.resource)],
        }


def _any_of(patterns: list[str]) -> str:
    return "|".join(f"(?i:{it[4:]})" if it.startswith("(?i)") else f"(?:{it})" for it in patterns) or "(?!)"
