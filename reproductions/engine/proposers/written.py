"""Stories from a maintainer's own configurations, which are neither repaired nor completed."""

import re
from dataclasses import replace
from itertools import islice

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.proposal import CONTRAST, SECOND, Story
from reproductions.engine.model.scenario import FIRST, Scenario, Step
from reproductions.engine.proposers.from_steps import Telling


def as_given(scenario: Scenario, drafts: dict[str, Draft]) -> Story:
    return Story(drafts, scenario.steps, emulated=scenario.emulated, replayed=scenario.replayed, is_fixed=True)


def pinned_in(draft: Draft) -> str | None:
    name = re.escape(draft.profile.local_name)
    found = re.search(rf'\b{name} *= *\{{[^{{}}]*\bversion *= *"=? *(\d+\.\d+\.\d+)"', draft.text)
    return found[1] if found else None


def stories_of(drafts: dict[str, Draft], telling: Telling) -> list[Story]:
    """The last two folders are the versions before and after. Any before them are applied first."""
    *earliest, last = [name for name in drafts if name != CONTRAST]
    first = earliest.pop() if earliest else None
    stories = list(islice(telling.stories(drafts[first or last], drafts[last] if first else None), 6))
    for story in stories:
        if CONTRAST in drafts and CONTRAST in story.drafts:
            story.drafts[CONTRAST] = drafts[CONTRAST]
        if earliest:
            names = {FIRST: first or "", SECOND: last}
            story.drafts = {name: drafts[name] for name in earliest} | {
                names.get(k, k): it for k, it in story.drafts.items()
            }
            renamed = (replace(it, configuration=names.get(it.configuration, it.configuration)) for it in story.steps)
            story.steps = (*(Step("apply", name, "setup") for name in earliest), *renamed)
    return stories
