"""A stranger wrote it, so outside the sandbox it may run no command, load no other code, and connect nowhere else."""

import re
from collections.abc import Iterable, Iterator

from reproductions.engine.drafts.fixtures import path_arguments, path_in
from reproductions.engine.export.plain.fixtures import is_harmless
from reproductions.engine.model.profile import Profile
from reproductions.engine.terraform import offline
from reproductions.engine.terraform.hcl.tree import Edit, Item, edited, parse

_HARMLESS_BLOCKS = ("variable", "locals", "output", "moved", "import")
_RUNS_COMMANDS = ("provisioner", "connection")


def without_reach(configuration: str, profile: Profile, is_on_an_account: bool) -> tuple[str, list[str]]:
    """The text, and the places of what was taken out that the symptom could depend on."""
    blocks = parse(configuration)
    parts = [it for block in blocks for it in _reaching(block, profile)]
    settings = [it for block in _providers(blocks, profile) for it in block.children]
    if not is_on_an_account:
        settings = [it for it in settings if not _is_ours(it, profile) and offline.connects(it, profile)]
    cuts = [*parts, *(it for it in settings if _is_a_connection(it, profile))]
    text = edited(configuration, map(removed, cuts))
    # On an account, your own sign-in takes the place of the report's.
    missed = [it.place for it in (parts if is_on_an_account else cuts) if it.name != "terraform"]
    return _with_required_blocks(text, profile) if is_on_an_account else text, missed


def written_outside(configuration: str, profile: Profile, is_applied: bool) -> list[str]:
    """The arguments that name a file to write, which is not plainly one in the scratch folder."""
    outputs = (it for it, kind in path_arguments(parse(configuration), profile) if kind == "output")
    written = (it for it in outputs if is_applied or it.top.name != "resource")
    return [it.place for it in written if not is_harmless(path_in(it) or "/")]


def removed(item: Item) -> Edit:
    """A mark goes with what it marks."""
    mark = re.match(r" *#.*", item.document[item.end :])
    return Edit(item.start, item.end + (mark.end() if mark else 0), "")


def _providers(blocks: Iterable[Item], profile: Profile) -> list[Item]:
    return [it for it in blocks if it.name == "provider" and it.labels[:1] == (profile.local_name,)]


def _reaching(block: Item, profile: Profile) -> Iterator[Item]:
    if block.resource and (profile.owns(block.resource) or block.resource == "terraform_data"):
        yield from (it for it in block.children if it.key in (*_RUNS_COMMANDS, *profile.runs_commands))
    elif not (block.name in _HARMLESS_BLOCKS or _providers([block], profile) or _only_pins(block, profile)):
        yield block


def _only_pins(block: Item, profile: Profile) -> bool:
    """The script's own pin overrides it."""
    entries = [(it.name, [entry.name for entry in it.children]) for it in block.children]
    return block.name == "terraform" and entries == [("required_providers", [profile.local_name])]


def _is_ours(setting: Item, profile: Profile) -> bool:
    return setting.value == profile.settings.get(setting.key)


def _is_a_connection(setting: Item, profile: Profile) -> bool:
    is_replaced = setting.key in (*profile.settings, *profile.blocks) and setting.key not in profile.keep
    return _is_ours(setting, profile) or is_replaced or offline.connects(setting, profile)


def _with_required_blocks(text: str, profile: Profile) -> str:
    needed = [name for name, body in profile.blocks.items() if not body]
    if needed and not _providers(parse(text), profile):
        text += f'\nprovider "{profile.local_name}" {{\n}}\n'
    edits = []
    for block in _providers(parse(text), profile):
        if lines := "".join(f"\n  {it} {{}}" for it in needed if not block.child(it)):
            edits.append(Edit(block.value_start + 1, block.value_start + 1, lines + "\n" * ("\n" not in block.value)))
    return edited(text, edits)
