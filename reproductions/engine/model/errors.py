"""Expected outcomes are values. These exceptions are for what is no outcome at all."""

from reproductions.engine.model.text import without_error_numbers
from reproductions.engine.model.toolchain import Release


class BadInput(Exception):
    """What was given cannot be used. The message names the cause."""


class Fault(Exception):
    """A failure of ours, such as a download, a time-out or a limit. It fails the run and is never a verdict."""

    def __str__(self) -> str:
        return without_error_numbers(super().__str__())


class LastingFault(Fault):
    """One that would only happen again: the sandbox cannot start, or the run needs more than its limits."""


class Unreachable(Fault):
    """A source does not answer at all."""


class PartlyListed(Fault):
    """A source failed, so there may be more releases than those that the others offer."""

    def __init__(self, why: str, releases: list[Release]) -> None:
        super().__init__(why)
        self.releases = releases


class Unverified(Fault):
    """A release is not signed by its publisher's key."""


class Incompatible(LastingFault):
    """This Terraform does not speak the provider's protocol."""


class NoStandIn(LastingFault):
    """This install cannot have what a stand-in needs. The message says why, as a clause."""


class TooLarge(LastingFault):
    """A provider's build would need more than the machine or the limits give."""


class UnusableModules(Fault):
    """A commit needs a Go module that the proxy does not have, or its go.mod or go.sum is wrong."""


class WillNotStart(Fault):
    """The provider's binary does not give its schema."""


class LostProvider(Fault):
    """The provider ended, and Terraform printed no stack trace."""
