"""The parts of a stranger's configuration that could run a command or load other code. No export keeps them."""

from collections.abc import Iterator

from reproductions.engine.model.profile import Profile
from reproductions.engine.terraform.hcl.tree import Item

_HARMLESS_BLOCKS = ("variable", "locals", "output", "moved", "import")
_RUNS_COMMANDS = ("provisioner", "connection")


def foreign_code(blocks: list[Item], profile: Profile) -> Iterator[Item]:
    for block in blocks:
        is_the_provider = block.name == "provider" and block.labels[:1] == (profile.local_name,)
        if block.resource and (profile.owns(block.resource) or block.resource == "terraform_data"):
            yield from (it for it in block.children if it.key in (*_RUNS_COMMANDS, *profile.runs_commands))
        elif not (block.name in _HARMLESS_BLOCKS or is_the_provider or _only_pins(block, profile)):
            yield block


def _only_pins(block: Item, profile: Profile) -> bool:
    """Whether it only names the provider's source and version, which an export overrides."""
    entries = [(it.name, [entry.name for entry in it.children]) for it in block.children]
    return block.name == "terraform" and entries == [("required_providers", [profile.local_name])]
