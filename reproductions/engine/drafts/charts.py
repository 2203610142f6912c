"""The sandbox has none of the reporter's charts, so a made-up one takes the place of each."""

import posixpath
import re
from dataclasses import replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.fixtures import path_in
from reproductions.engine.model.assumptions import Completed
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.scenario import Fixture
from reproductions.engine.stand_ins.charts import REPOSITORY, is_a_description, is_a_version
from reproductions.engine.stand_ins.in_sandbox import chart
from reproductions.engine.terraform.documents import value_of
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import Edit, Item, addition, marked, removal, replacement

_WHY = "a made-up chart"


def stand_in_for_charts(draft: Draft, claim: Claim) -> None:
    """Makes up each chart. A provider treats a folder and a repository's chart differently, so each keeps its kind."""
    edits, files = [], list[Fixture]()
    given = (it for block in draft.items if block.resource for it in block.children)
    for argument in (it for it in given if f"{it.resource}.{it.name}" in draft.profile.charts):
        if folder := _folder_of(argument):
            files += _files_at(folder, argument.top, claim)
            edits += [] if draft.as_written else _pointed_at(folder, argument)
        elif not draft.as_written:
            edits += _pointed_at_the_repository(argument)
            draft.notes.append(Completed.CHART(argument.address))
    draft.edit(edits)
    draft.fixtures = tuple({it.path: it for it in [*files, *draft.fixtures]}.values())


def with_version(fixtures: tuple[Fixture, ...], version: str) -> tuple[Fixture, ...]:
    """With that version in each chart's description."""
    line = f'version: "{version}"'
    return tuple(
        replace(it, value=re.sub(r"(?m)^version: .*", line, it.value)) if is_a_description(it) else it
        for it in fixtures
    )


def with_workloads(fixtures: tuple[Fixture, ...]) -> tuple[Fixture, ...]:
    folders = [posixpath.dirname(it.path) for it in fixtures if is_a_description(it)]
    return (
        *fixtures,
        *(Fixture(f"{it}/{path}", "text", text) for it in folders for path, text in chart.WORKLOAD.items()),
    )


def _text_of(argument: Item | None) -> str:
    """Empty where it is not known."""
    value = argument and (value_of(argument) or path_in(argument))
    return value if isinstance(value, str) else ""


def _folder_of(argument: Item) -> str | None:
    """Where a local chart is laid down. "stable/redis" can be a folder, but with a version it is a repository's."""
    repository, name = argument.top.child("repository"), _text_of(argument)
    source = repository or argument
    if "://" in source.value + _text_of(source):
        return None
    is_a_path = "path." in source.value or _text_of(source).startswith((".", "/", "~")) or source.value[:2] == '".'
    if not (is_a_path or (name and not repository and not (name.count("/") == 1 and argument.top.child("version")))):
        return None
    path = posixpath.normpath(posixpath.join(_text_of(repository), name))
    is_usable = name and _text_of(source) and not path.startswith(("/", "~", "../../../")) and path.strip("./")
    return path if is_usable else f"charts/{_name_of(argument)}"


def _name_of(argument: Item) -> str:
    last = re.sub(r"(?:-v?\d[\w.-]*)?\.tgz$|[:@].*", "", _text_of(argument).rstrip("/").rpartition("/")[2])
    return last if re.fullmatch(r"[a-z][\w-]{0,60}", last) else "example"


def _files_at(folder: str, release: Item, claim: Claim) -> list[Fixture]:
    fields, version = dict(claim.chart), _text_of(release.child("version"))
    if not is_a_version(fields.get("version", "")):
        fields["version"] = version if is_a_version(version) else chart.FIRST_VERSION
    name = _name_of(release.child("chart") or release)
    files = chart.files_of(chart.described(name, fields))
    return [Fixture(f"{folder}/{path}", "text", text) for path, text in files.items()]


def _pointed_at(folder: str, argument: Item) -> list[Edit]:
    repository = argument.top.child("repository")
    if posixpath.normpath(posixpath.join(_text_of(repository), _text_of(argument))) == folder:
        return []
    without = [removal(repository, "the chart is in a folder")] if repository else []
    return [replacement(argument, quoted(f"./{folder}"), _WHY), *without]


def _pointed_at_the_repository(argument: Item) -> list[Edit]:
    release, name, repository = argument.top, _name_of(argument), argument.top.child("repository")
    # Two repositories stay two, since the edit may be from one to the other. An edit of ours varies the last number.
    words = re.findall(r"[A-Za-z0-9]+", _text_of(repository).rpartition("://")[2])
    address = quoted(f"{REPOSITORY}/{'-'.join(words)[:100] or 'example'}/1")
    edits = [] if argument.value == quoted(name) else [replacement(argument, quoted(name), _WHY)]
    if repository:
        return [*edits, replacement(repository, address, _WHY)]
    return [*edits, addition(release, marked(f"repository = {address}", _WHY))]
