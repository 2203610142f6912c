"""The sandbox's chart repository is nowhere else, so its made-up charts become folders."""

import json
import re

from reproductions.engine.export.plain.configuration import removed
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.stand_ins.charts import REPOSITORY, versions_for
from reproductions.engine.stand_ins.in_sandbox import chart
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import Edit, edited, parse, replacement


def with_local_charts(configuration: str, setup: dict[str, str]) -> tuple[str, tuple[Fixture, ...]]:
    """The text, and the files of its charts. A folder keeps its path when the version changes."""
    offered = {(it["name"], it["version"]): it for it in json.loads(setup.get("charts", "[]"))}
    edits: list[Edit] = []
    files: list[Fixture] = []
    for block in parse(configuration):
        repository, argument = block.child("repository"), block.child("chart")
        if repository and argument and repository.value.startswith(f'"{REPOSITORY}/'):
            name = re.sub(r"[^\w-]", "", argument.value)
            folder = f"charts/{block.labels[-1]}/{name}"
            edits += [removed(repository), replacement(argument, quoted(f"./{folder}"), "a made-up chart")]
            version = versions_for(block)[0]
            made_up = chart.files_of(offered.get((name, version)) or chart.described(name, {"version": version}))
            files += [Fixture(f"{folder}/{path}", "text", text) for path, text in made_up.items()]
    return edited(configuration, edits), tuple(files)
