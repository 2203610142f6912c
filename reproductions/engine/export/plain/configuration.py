"""A stranger's configuration, cut so that it runs no command, loads no other code and connects nowhere else."""

import re
from collections.abc import Iterable

from reproductions.engine.export.foreign_code import foreign_code
from reproductions.engine.export.paths import Scratch
from reproductions.engine.model.profile import Profile
from reproductions.engine.terraform import offline
from reproductions.engine.terraform.hcl.tree import Edit, Item, edited, parse

SCRATCH = Scratch("environments/main")  # as reproduce.sh makes it


def without_reach(configuration: str, profile: Profile, is_on_an_account: bool) -> tuple[str, list[str]]:
    """The cut text, and the places of those cuts that the symptom could depend on."""
    blocks = parse(configuration)
    parts = list(foreign_code(blocks, profile))
    if is_on_an_account:  # with a network, a file that is read can be sent away
        parts += [*SCRATCH.reads_outside(blocks, profile), *SCRATCH.writes_outside(blocks, profile)]
    settings = [it for block in _providers(blocks, profile) for it in block.children]
    if not is_on_an_account:
        settings = [it for it in settings if not _is_ours(it, profile) and offline.connects(it, profile)]
    cuts = [*parts, *(it for it in settings if _is_a_connection(it, profile))]
    text = edited(configuration, map(removed, cuts))
    # On an account, your own sign-in takes the place of the report's.
    missed = [it.place for it in (parts if is_on_an_account else cuts) if it.name != "terraform"]
    return _with_required_blocks(text, profile) if is_on_an_account else text, missed


def written_outside(configuration: str, profile: Profile, is_applied: bool) -> list[str]:
    """The places of the arguments that may write a file outside the scratch folder in these steps."""
    written = SCRATCH.writes_outside(parse(configuration), profile)
    return [it.place for it in written if is_applied or it.top.name != "resource"]


def removed(item: Item) -> Edit:
    """The edit that takes out an item and the comment after it."""
    mark = re.match(r" *#.*", item.document[item.end :])
    return Edit(item.start, item.end + (mark.end() if mark else 0), "")


def _providers(blocks: Iterable[Item], profile: Profile) -> list[Item]:
    return [it for it in blocks if it.name == "provider" and it.labels[:1] == (profile.local_name,)]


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
