from typing import Annotated, Self

from ledger.inputs import Name, Text
from ledger.requests import Argument, Option, Request, Right, Task
from ledger.requests._fields import Code, Npc, Origin, System


class Generate(Request):
    """Roll up a character, step by step.

    At a terminal it asks as it goes.
    Elsewhere it declines optional choices, and pauses for a die or a choice.
    Repeat the command to carry on.
    """

    command, task, for_players = "generate", Task.CHARACTERS, Right.MAKES
    examples = (
        {"name": "Ember"},
        {"name": "Ember", "origin": "mutant", "auto": True, "seed": 7},
        {"name": "Ember", "dice": "33,85,22,12,87,02,37,21", "choices": ("identity=secret",)},
    )
    takes_dice = names_anew = may_pause = True

    name: Annotated[Name, Argument("A new name, or an unfinished character's in full.", "NAME")]
    system: System = None
    origin: Origin = None
    code: Code = None
    choices: Annotated[
        tuple[Text, ...],
        Option("A choice, like identity=secret. Repeatable.", "KEY=VALUE", called=("choose",)),
    ] = ()
    npc: Npc = False
    auto: Annotated[bool, Option("Roll and choose whatever is not given.")] = False
    seed: Annotated[int | None, Option("The same seed rolls the same character.", "N", judges=True)] = None
    replies: tuple[Text, ...] | None = None
    """What a player answered in a dialogue, as `KEY=VALUE`. With these, optional choices are asked too."""
    roll_the_rest: bool = False
    """Roll whatever the given dice leave wanting."""
    pause_after: int | None = None
    """Pause at the first question that follows this many dice, even if it has an answer."""

    def cut_short(self, thrown: int) -> Self:
        return self.model_copy(update={"pause_after": thrown})
