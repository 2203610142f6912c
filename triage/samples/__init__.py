"""Reports to try on a new install. They are run like any other."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Sample:
    title: str
    about: str
    file: str

    @property
    def text(self) -> str:
        return Path(__file__).with_name(self.file).read_text(encoding="utf-8")


SAMPLES = [
    Sample(
        "A file with no content",
        "local, a small download. Its title blames the docs, but leaving out an argument is the bug.",
        "local-file.md",
    ),
    Sample(
        "A full stop in a nickname", "azuread, a small download. The fragment needs completing.", "azuread-group.md"
    ),
    Sample(
        "Passwords replaced by an upgrade",
        "random, a small download. It takes two releases and a real apply.",
        "random-upgrade.md",
    ),
    Sample(
        "A limit that is too low", "aws, a 300 MB download. There is no configuration, only an error.", "aws-queue.md"
    ),
]
