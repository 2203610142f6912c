"""What two releases' schemas have of a few resource types."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Question:
    provider: str
    types: tuple[str, ...]  # a data source's starts with "data."
    version: str | None = None  # the reported one
    constraint: str | None = None
    published: str | None = None  # the newest release that the provider's repository has
    is_just_out: bool = False  # so that a source may yet offer that


@dataclass(frozen=True)
class Outline:
    """The names in one type, at any depth, so that an argument which has only moved is still there."""

    settable: tuple[str, ...] = ()
    read_only: tuple[str, ...] = ()

    @property
    def names(self) -> set[str]:
        return {*self.settable, *self.read_only}


@dataclass(frozen=True)
class Outlines:
    """A type that a release lacks has no entry."""

    older: str
    newest: str
    then: dict[str, Outline]
    now: dict[str, Outline]

    @property
    def has_losses(self) -> bool:
        return any(
            not (now := self.now.get(name)) or then.names - now.names or set(then.settable) - set(now.settable)
            for name, then in self.then.items()
        )
