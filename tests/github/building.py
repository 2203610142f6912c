"""A repository's source on the stand-in, and a builder that gives published releases in place of compiling."""

from contextlib import contextmanager
from dataclasses import dataclass, field

from reproductions.engine.host.store import Store
from reproductions.engine.model.building import Built
from reproductions.engine.model.errors import TooLarge
from tests import histories

RESOURCE = "internal/provider/resource_string.go"
NO_SUCH_NAME = "./main.go:9:2: undefined: <b>chars</b>"
_SOURCE = 'package provider\n\nconst name = "random_string"\n\nfunc createString() {\n\tpick(chars)\n}\n'


@dataclass
class Source:
    """Of hashicorp/random. The file `builds-as` names the release that a commit behaves as, or nothing."""

    clone: histories.Repository
    commits: dict = field(default_factory=dict)
    built: list = field(default_factory=list)  # each commit's role, and whether it was trusted
    is_too_large: bool = False
    while_building: object = lambda progress: None

    def commit(self, role, subject, builds_as, files=None, tag=None):
        self.commits[role] = self.clone.commit(subject, {"builds-as": builds_as, **(files or {})}, tag)


@dataclass
class ScriptedBuilder:
    source: Source
    clone: object
    owner: str
    progress: object
    is_trusted: bool

    def check_size(self, commit):
        if self.source.is_too_large:
            raise TooLarge("This provider is too large to build here. It would need about 9.0 GB of memory.")

    def inputs(self, commit):
        return commit

    @contextmanager
    def build(self, commit):
        self.check_size(commit)
        self.source.built += [(role, self.is_trusted) for role, it in self.source.commits.items() if it == commit]
        self.source.while_building(self.progress)
        if not (release := self.clone.file(commit, "builds-as")):
            yield Built(failure=NO_SUCH_NAME)
            return
        with Store.from_environment().binary("hashicorp/random", release) as path:
            yield Built(str(path))


def served_by(hub, folder):
    it = Source(histories.Repository.at(folder))
    it.commit("first", "Release 3.6.0", "3.6.0", {RESOURCE: _SOURCE, "CHANGELOG.md": "## 3.6.0\n"}, "v3.6.0")
    it.commit("innocent", "Reword the docs (#7)", "3.6.0", {"docs/index.md": "Random."})
    it.commit("broken", "Begin to tidy (#8)", "")
    it.commit("mended", "Finish tidying (#9)", "3.6.0")
    fix = {
        RESOURCE: ("\tpick(chars)", "\tcheck(numeric)\n\tpick(chars)"),
        "CHANGELOG.md": "* Refuse <i>no</i> class (#10)\n",
    }
    it.commit("fix", "Refuse a <script>string</script> with no class (#10)", "3.6.1", fix)
    it.commit("last", "Release 3.6.1", "3.6.1", tag="v3.6.1")
    hub.source = it.clone.path
    return it
