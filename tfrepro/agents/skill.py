"""The skill file, which teaches an agent the loop."""

from pathlib import Path


def text() -> str:
    return Path(__file__).with_name("SKILL.md").read_text(encoding="utf-8")


def instructions() -> str:
    """The skill up to its first subheading, since clients cut a server's instructions at about 2,000 characters."""
    return text().split("---\n", 2)[2].partition("\n## ")[0].strip()
