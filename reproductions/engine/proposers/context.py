"""All that a proposer may know."""

from collections.abc import Callable
from dataclasses import dataclass

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.symptoms import SYMPTOMS


@dataclass(frozen=True)
class Context:
    claim: Claim
    symptom: Symptom
    profile: Profile
    earlier: str | None  # the release on offer that an upgrade starts from
    outcomes: list[Outcome]  # so far. It grows as each proposal is run
    schema_of: Callable[[str | None], Schema]  # a release, or with None the one under test
    complete: Callable[[Draft, str | None], bool]  # repairs a draft until it plans on a release, and says if it does

    @property
    def schema(self) -> Schema:
        return self.schema_of(None)

    @property
    def is_quoted(self) -> bool:
        return SYMPTOMS[self.symptom.kind].is_quoted(self.symptom)
