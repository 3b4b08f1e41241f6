from typing import Annotated

from ledger.inputs import Name, Text
from ledger.requests import Argument, Option, Request, Task
from ledger.requests._fields import Whom

_Player = Annotated[Name, Argument("A player's name.", "PLAYER")]


class AddPlayer(Request):
    """Seat a player at the table."""

    command, task = "player add", Task.PLAYERS
    examples = ({"player": "Sam", "heroes": "kestrel"},)
    character_field = "heroes"

    player: Annotated[Name, Argument("What the table calls them.", "NEW-NAME")]
    heroes: Annotated[Text | None, Option("Those whom they play.", "NAMES")] = None


class GiveToPlayer(Request):
    """Hand heroes to a player. Each hero has one player."""

    command, task = "player give", Task.PLAYERS
    examples = ({"player": "sam", "names": "tin"},)
    character_field = "names"

    player: _Player
    names: Whom


class RemovePlayer(Request):
    """Take a player from the table. Their heroes and their entries stay."""

    command, task = "player remove", Task.PLAYERS
    examples = ({"player": "sam"},)

    player: _Player
