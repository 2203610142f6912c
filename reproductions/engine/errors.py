"""Expected outcomes are values. These two exceptions are for what is no outcome at all."""


class BadInput(Exception):
    """What was given cannot be used. The message names the cause."""


class Fault(Exception):
    """A failure of ours, such as a download, a time-out or a limit. It fails the run and is never a verdict."""


class SandboxUnavailable(Fault):
    """The sandbox cannot start on this machine. The message holds the remedy, and retrying does not help."""
