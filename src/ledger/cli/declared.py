"""A declared request's command line: its arguments, flags and examples follow from the declaration."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_origin

import typer

from ledger.cli import completion
from ledger.cli.calls import Faces, Writing
from ledger.cli.spelling import flags_for, line_for
from ledger.names import listed
from ledger.requests import Argument, Parameter, Request

Runner = Callable[[Writing, Any, str | None], None]
"""Takes the call, the request and any typed dice."""

_KEYWORD = inspect.Parameter.KEYWORD_ONLY
_COMPLETED_BY: dict[str, Callable[..., object]] = {
    **dict.fromkeys(("NAME", "NAMES", "TARGET"), completion.names),
    "PLAYER": completion.players,
    "PROPOSAL": completion.proposals,
    "ENTRY": completion.entries,
    "FIELD=VALUE": completion.fields,
}


def function_for(kind: type[Request], run: Runner) -> Callable[..., None]:
    """A function such as a command would have, if it were written out by hand."""

    def function(call: Writing, typed_dice: str | None = None, **given: Any) -> None:
        run(call, kind(**{name: value for name, value in given.items() if value is not None}), typed_dice)

    parameters = [
        inspect.Parameter("call", _KEYWORD, annotation=Writing),
        *(_parameter(kind, name, each) for name, each in kind.parameters().items()),
        *[inspect.Parameter("typed_dice", _KEYWORD, default=None, annotation=Faces)] * kind.takes_dice,
    ]
    examples = "\n".join(f"hero {line_for(kind, example)}" for example in kind.examples)
    function.__doc__ = f"{inspect.getdoc(kind)}\n\nExample: {examples}"
    function.__dict__["__signature__"] = inspect.Signature(parameters)
    return function


def choices_for(parameter: Parameter) -> tuple[str, ...]:
    if parameter.takes != "GAME":
        return parameter.choices
    from ledger.games import FOLDERS

    return tuple(FOLDERS)


def _parameter(kind: type[Request], name: str, parameter: Parameter) -> inspect.Parameter:
    """Typer hands over the very words, and the request reads them."""
    field, choices = kind.model_fields[name], choices_for(parameter)
    is_flag, is_list = field.annotation is bool, get_origin(field.annotation) is tuple
    settings: dict[str, Any] = {
        "help": f"{parameter.help} {listed(choices, 'or', most=None)}." if choices else parameter.help,
        "rich_help_panel": parameter.heading,
        "autocompletion": _COMPLETED_BY.get(parameter.takes) or completion.among(choices),
    }
    if isinstance(parameter, Argument):
        placeholder = parameter.takes + "..." * is_list
        how = typer.Argument(metavar=placeholder if field.is_required() else f"[{placeholder}]", **settings)
    else:
        how = typer.Option(*flags_for(name, parameter), metavar=parameter.takes, **settings)
    taken = bool if is_flag else list[str] | None if is_list else str | None
    default = inspect.Parameter.empty if field.is_required() else False if is_flag else None
    return inspect.Parameter(name, _KEYWORD, default=default, annotation=Annotated[taken, how])
