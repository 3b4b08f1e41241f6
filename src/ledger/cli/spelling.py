"""A request in the words of the command line."""

from typing import Any

from ledger.cli.words import quoted
from ledger.requests import Argument, Parameter, Request


def line_for(kind: type[Request], values: dict[str, Any]) -> str:
    """The words after `hero` that give a request these values."""
    parameters, words = kind.parameters(), [kind.command]
    for name, value in sorted(
        values.items(), key=lambda item: not isinstance(parameters.get(item[0]), Argument)
    ):
        parameter = parameters.get(name)
        flag = [] if isinstance(parameter, Argument) else flags_for(name, parameter)[:1]
        for each in value if isinstance(value, tuple | list) else [value]:
            words += flag if each is True else [*flag, quoted(str(each))]
    return " ".join(words)


def flags_for(name: str, parameter: Parameter | None) -> list[str]:
    return [f"--{word.replace('_', '-')}" for word in (parameter and parameter.called) or (name,)]
