"""A Go test runs a stranger's steps on the developer's machine, so it may use only Terraform's own folder."""

from collections.abc import Iterator

from reproductions.engine.export.foreign_code import foreign_code
from reproductions.engine.export.paths import Scratch, turns_back
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.terraform.hcl.tree import parse


def check_safety(scenario: Scenario, profile: Profile, applies: bool) -> None:
    if risk := next(_risks(scenario, profile, applies), None):
        advice = "Change that in the steps and run them again, or write the test by hand."
        raise BadInput(f"An acceptance test has no sandbox, and this one could {risk}. {advice}")


def _risks(scenario: Scenario, profile: Profile, applies: bool) -> Iterator[str]:
    folder = Scratch()
    _, refused = folder.with_harmless_files(scenario.steps)
    for fixture in (it for step in scenario.steps for it in step.fixtures):
        if turns_back(fixture.path) or (fixture.kind == "link" and turns_back(fixture.value)):
            refused.append(fixture.path)
    yield from (f"change {it}, which Terraform would load or which may be outside its folder" for it in refused)
    for text in scenario.configurations.values():
        blocks = [it for it in parse(text) if it.name != "terraform"]  # which the test leaves out
        yield from (f"run the reporter's code, through {it.place}" for it in foreign_code(blocks, profile))
        writers = [it for it in blocks if applies or it.name != "resource"]  # a data source writes during a plan
        yield from (f"write to any file, through {it.place}" for it in folder.writes_outside(writers, profile))
        yield from (f"read any file, through {it.place}" for it in folder.reads_outside(blocks, profile))
