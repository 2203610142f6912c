"""What a search for the symptom tried, and what it says of that."""

from dataclasses import dataclass

from reproductions.engine.model.statements import Wording


@dataclass(frozen=True)
class Try:
    what: str
    saw: str


@dataclass(frozen=True)
class TriedSoFar:
    tried: tuple[Try, ...]


@dataclass(frozen=True)
class Effort:
    """A search ends at whichever comes first. The time is looked at between tries."""

    tries: int = 30
    minutes: float = 5

    def shared_by(self, releases: int) -> "Effort":
        return Effort(self.tries // releases, self.minutes / releases)


LONGER = Effort(150, 30)


class Searched(Wording):
    FROM_NAME = "the report gives no {} that can be run, so one was built from its required arguments"
    SUPPLIED = "tfrepro chose these steps, which the report does not give"
    # What is done
    PLANNED = "it is planned {}"
    CREATED = "it is created {}, and planned again"
    EDITED_FROM = "it is created {}, and then updated"
    EDITED_TO = "it is created, and then updated {}"
    LOOKED_UP = "it is created {}, and then looked up"
    NOTHING_CREATED = "it is looked up with nothing created"
    ASKED = "{}. It has {}, which the API asked for"
    AND_THEN = "{}; then {}"
    SPOILED = "it is run with {}"
    EACH_SPOILED = "it is planned {} times, each with one fault in an answer, the first with {}"
    # With what
    AS_IT_IS = "as it is"
    SET = "with {} set"
    VALUE = "with {} = {}"
    ABSENT = "without {}"
    OTHER = "with another value in {}"
    UNKNOWN = "with {} unknown until apply"
    UNKNOWN_ELEMENT = "with an element of {} unknown until apply"
    UPSTREAM = "it is created, and then {} is updated, which it refers to"
    EMPTY_BLOCK = "with {} as empty as it can be"
    ONE_MORE = "with one more in {}"
    ONE_FEWER = "with one fewer in {}"


class NotTheSame(Wording):
    """Doubts about what a search saw. Among many tries, something is sure to look like the report."""

    OUR_VALUES = "the error came with values that tfrepro chose, which a provider may rightly refuse"
    OTHER_VALUES = "the plan has other values than the pasted one"
    OUR_EDIT = "an edit that the report does not have may be what forces the replacement"
