"""A scenario's configuration, as an acceptance test gives it to Terraform."""

import re

from reproductions.engine.model.profile import Profile
from reproductions.engine.terraform.hcl.tree import MARK, Edit, Item, addition, edited, parse
from reproductions.engine.terraform.offline import connects, required_providers


def for_a_test(text: str, profile: Profile, names_the_source: bool) -> str:
    """The text with no pin and no connection settings, which the library and the developer's environment supply."""
    edits = [_cut(it) for it in parse(text) if it.name == "terraform"]
    settings = (it for block in _provider_blocks(text, profile) for it in block.children)
    # An address that a stranger chose would be sent the developer's credentials.
    edits += [_cut(it) for it in settings if _is_offline(it) or connects(it, profile)]
    text = edited(text, edits)
    text = edited(text, [_cut(it) for it in _provider_blocks(text, profile) if not (it.children or profile.blocks)])
    if profile.blocks and not _provider_blocks(text, profile):
        text += f'\nprovider "{profile.local_name}" {{\n}}\n'
    needed = [
        addition(block, f"{name} {{\n{body}}}" if body else f"{name} {{}}")
        for block in _provider_blocks(text, profile)
        for name, body in profile.blocks.items()
        if not block.child(name)
    ]
    source = required_providers(profile, None) + "\n" if names_the_source else ""
    return f"\n{source}{edited(text, needed).strip()}\n"


def without(text: str, address: str) -> str | None:
    """The text without that resource, so that an apply destroys it alone. None if something else refers to it."""
    rest = edited(text, [_cut(it) for it in parse(text) if it.address == address])
    return None if rest == text or re.search(rf"(?<![\w.]){re.escape(address)}(?![\w-])", rest) else rest


def _provider_blocks(text: str, profile: Profile) -> list[Item]:
    return [it for it in parse(text) if it.address == f"provider.{profile.local_name}"]


def _is_offline(setting: Item) -> bool:
    return setting.document.startswith(f" {MARK}offline", setting.end)


def _cut(item: Item) -> Edit:
    """The edit that takes out an item with its indent, a mark of ours after it, and the empty lines that follow."""
    rest = re.compile(rf"(?: {re.escape(MARK)}.*)?\n*").match(item.document, item.end)
    return Edit(len(item.document[: item.start].rstrip(" ")), rest.end() if rest else item.end, "")
