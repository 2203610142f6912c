"""Finds the classes of a package, so that a new symptom or stand-in needs no entry in a list."""

from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

T = TypeVar("T")


def subclasses_in(package: str, base: type[T]) -> list[type[T]]:
    """Imports each of the package's modules, and returns the subclasses that they define."""
    modules = (import_module(f"{package}.{it.name}") for it in iter_modules(import_module(package).__path__))
    return [
        it
        for module in modules
        for it in vars(module).values()
        if isinstance(it, type) and issubclass(it, base) and it.__module__ == module.__name__
    ]
