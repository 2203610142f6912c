"""Small git histories, made by a test."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

_WHO = {
    f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in (("NAME", "t"), ("EMAIL", "t@x"))
}


@dataclass
class Repository:
    path: Path

    @classmethod
    def at(cls, path, *options):
        path.mkdir(parents=True)
        made = cls(path)
        made.git("init", "--initial-branch=main", *options)
        return made

    def git(self, *arguments, given=None):
        environment = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1", **_WHO}
        done = subprocess.run(
            ["git", *map(str, arguments)], cwd=self.path, env=environment, input=given, capture_output=True, check=True
        )
        return done.stdout.decode().strip()

    def commit(self, message, files=None, tag=None):
        """A file's value is its text, None to delete it, or what to replace in it and with what."""
        for name, value in (files or {}).items():
            file = self.path / name
            file.parent.mkdir(parents=True, exist_ok=True)
            if value is None:
                file.unlink()
            elif isinstance(value, tuple):
                assert value[0] in file.read_text()
                file.write_text(file.read_text().replace(*value, 1))
            else:
                file.write_text(value)
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", message)
        if tag:
            self.git("tag", tag)
        return self.git("rev-parse", "HEAD")

    def merge(self, message, *commits):
        """Makes the commits on a branch. Gives their ids, and then the merge's."""
        self.git("checkout", "--detach")
        made = [self.commit(*it) for it in commits]
        self.git("checkout", "main")
        self.git("merge", "--no-ff", "--message", message, made[-1])
        return [*made, self.git("rev-parse", "HEAD")]
