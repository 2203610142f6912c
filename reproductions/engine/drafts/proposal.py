"""A scenario whose configurations are still drafts, and the steps that can show each symptom."""

from copy import deepcopy
from dataclasses import dataclass, replace

from reproductions.engine.drafts.dependencies import add_dependencies
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.model.toolchain import Schema

SECOND, CONTRAST, OUTSIDE = "step2", "contrast", "outside"


@dataclass
class Story:
    drafts: dict[str, Draft]
    steps: tuple[Step, ...]
    note: str = ""  # what happens in it, for the list of assumptions
    stated: bool = True  # the thread gives every step and value, so that a clean run may mean something
    guess: str = ""  # words of the thread that the steps may not live up to, so that a wrong plan may be our doing
    emulated: bool = False
    replayed: bool = False
    is_fixed: bool = False  # a maintainer's own steps, which are run as they are

    @property
    def tested(self) -> Draft:
        return self.drafts[next((it for it in reversed(self.steps) if it.role == "test"), self.steps[-1]).configuration]

    def release_of(self, name: str) -> str | None:
        return next((step.release for step in self.steps if step.configuration == name), None)

    def synthesised(self) -> "Story | None":
        """With no API: the first apply is made up, and later ones are left out. None if it takes more than plans."""
        first, *rest = self.steps
        needs_an_api = any(it.elsewhere or it.fixtures or it.action in ("import", "destroy") for it in rest)
        if needs_an_api or any(it.action == "apply" and it.role == "setup" for it in rest):
            return None
        plans = dict.fromkeys(step for step in rest if step.action == "plan")
        return replace(deepcopy(self), steps=(replace(first, action="synthesise"), *plans))

    def applied(self, schemas: dict[str | None, Schema], emulated: bool) -> "Story":
        story = replace(deepcopy(self), emulated=emulated)
        for name, draft in story.drafts.items():
            add_dependencies(draft, schemas[self.release_of(name)])
        return story

    def render(self, version: str, second_set: bool = False, filled: bool = False) -> tuple[Scenario, list[str]]:
        rendered = {name: it.render(self.release_of(name) or version, second_set) for name, it in self.drafts.items()}
        steps = [replace(it, filled=True) if filled and it.action == "synthesise" else it for it in self.steps]
        if not self.is_fixed:
            fixtures = dict.fromkeys(it for draft in self.drafts.values() for it in draft.fixtures)
            steps[0] = replace(steps[0], fixtures=tuple(fixtures))
        scenario = Scenario(
            {name: text for name, (text, _) in rendered.items()}, tuple(steps), self.emulated, self.replayed
        )
        notes = [self.note, *(note for name, (_, notes) in rendered.items() if name != CONTRAST for note in notes)]
        if self.replayed:
            notes.append("The API's answers were replayed from the debug log. No cloud was called.")
            notes += ["The state was synthesised from a plan, and refreshed from the log."] * scenario.is_synthetic
        elif scenario.is_synthetic:
            notes.append("The state was synthesised from a plan, with made-up ids, and was not refreshed.")
        if self.emulated:
            notes.append("The API was an emulator, moto, which can differ from the real one.")
        return scenario, list(dict.fromkeys(filter(None, notes)))


def created(release: str | None = None) -> tuple[Step, Step]:
    return Step("apply", FIRST, "setup", release), Step("plan", FIRST, "control", release)
