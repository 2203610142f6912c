"""Which made-up charts the sandbox's repository must offer for a scenario."""

import posixpath
import re

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.scenario import Fixture, Scenario
from reproductions.engine.stand_ins.in_sandbox import chart, recorder
from reproductions.engine.terraform.documents import value_of
from reproductions.engine.terraform.hcl.tree import Item, parse

REPOSITORY = f"http://127.0.0.1:{recorder.PORT}{chart.FOLDER}"
MOST = 100
_VERSION = r"v?\d{1,9}\.\d{1,9}\.\d{1,9}(?:[-+][A-Za-z0-9.+-]{1,40})?"


def is_a_version(text: str) -> bool:
    return bool(re.fullmatch(_VERSION, text))


def is_a_description(fixture: Fixture) -> bool:
    return posixpath.basename(fixture.path) == "Chart.yaml"


def is_in(scenario: Scenario) -> bool:
    """Whether it has a chart, from the repository or in a folder."""
    return "charts" in scenario.setup or any(is_a_description(it) for step in scenario.steps for it in step.fixtures)


def needed(claim: Claim, scenario: Scenario) -> list[dict[str, str]]:
    """The Chart.yaml fields of each chart that the repository must offer."""
    wanted: dict[tuple[str, str], None] = {}
    for text in scenario.configurations.values():
        for block in parse(text):
            repository, name = block.child("repository"), block.child("chart")
            if repository and name and repository.value.startswith(f'"{REPOSITORY}/'):
                wanted |= {(name.value.strip('"'), it): None for it in versions_for(block)}
    return [chart.described(name, dict(claim.chart) | {"version": version}) for name, version in list(wanted)[:MOST]]


def versions_for(release: Item) -> list[str]:
    """A version that meets the release's constraint, or else every version that the configuration has."""
    if not (argument := release.child("version")):
        return [chart.FIRST_VERSION]
    if (value := value_of(argument)) is None:
        others = (it.text for it in parse(release.document) if it.name != "terraform")
        return re.findall(f'"({_VERSION})"', " ".join(others)) or [chart.FIRST_VERSION]
    if exact := re.search(_VERSION, str(value)):
        return [exact[0]]
    numbers = re.findall(r"\d{1,9}", str(value))[:2]
    return [".".join([*numbers, "0", "0"][:3]) if numbers else chart.FIRST_VERSION]
