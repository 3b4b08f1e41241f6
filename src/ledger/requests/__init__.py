"""One declaration for each command: its fields, with their types, help and choices, and an example.

A request lives in the module that is named for its command's first word. So one can be found without
importing the rest, and there is no list to keep.
"""

import keyword
import os
from functools import cache
from importlib import import_module

from ledger.requests._declaring import Argument, Option, Parameter, Request, Right, Task

__all__ = [
    "Argument",
    "Option",
    "Parameter",
    "Request",
    "Right",
    "Task",
    "declared",
    "find",
    "first_words",
    "module_for",
]


def module_for(command: str) -> str:
    """The name of the module that declares a command, and of those that handle it."""
    word = command.partition(" ")[0].replace("-", "_")
    return word + "_" * keyword.iskeyword(word)


@cache
def first_words() -> tuple[str, ...]:
    files = sorted(name for name in os.listdir(__path__[0]) if not name.startswith("_"))  # noqa: PTH208
    return tuple(name.removesuffix(".py").rstrip("_").replace("_", "-") for name in files)


def find(command: str) -> type[Request] | None:
    word = command.partition(" ")[0]
    return _declared_under(word).get(command) if word in first_words() else None


def declared() -> dict[str, type[Request]]:
    """Every request, by its command."""
    return {command: kind for word in first_words() for command, kind in _declared_under(word).items()}


def _declared_under(word: str) -> dict[str, type[Request]]:
    module = import_module(f"{__name__}.{module_for(word)}")
    kinds = (each for each in vars(module).values() if isinstance(each, type) and issubclass(each, Request))
    return {kind.command: kind for kind in kinds if "command" in vars(kind)}
