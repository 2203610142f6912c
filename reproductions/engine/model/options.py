"""What a maintainer can decide about a run, in place of the thread."""

from dataclasses import dataclass, field

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.scenario import Recorded, Scenario
from reproductions.engine.model.searched import Effort
from reproductions.engine.model.toolchain import Cli


@dataclass(frozen=True)
class Options:
    cli: Cli | None = None
    cli_version: str | None = None
    provider_version: str | None = None  # the release that the verdict is to be about
    provider_binary: str | None = None  # or the build
    written: Scenario | None = None  # run as it is. With no steps, they are chosen as for a report's configurations
    proposal: Scenario | None = None  # as `written`, but from someone who is not trusted
    symptom: Symptom | None = None
    recorded: tuple[Recorded, ...] = ()
    doubt: str = ""  # why a hit did not count when these very configurations were generated
    caveat: str = ""  # why a clean run of them did not
    supplied: str = ""  # what made a hit with them only likely
    minutes: float = 15  # after which a bisection or a minimization starts no further probe
    only_the_fix: bool = False  # a bisection tries no older release
    effort: Effort = field(default_factory=Effort)  # of a search for the symptom

    @property
    def given(self) -> Scenario | None:
        """What is run in place of the thread's own configurations."""
        return self.written or self.proposal
