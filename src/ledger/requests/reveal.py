from typing import Annotated

from ledger.inputs import Name
from ledger.requests import Option
from ledger.requests.hide import Showing


class Reveal(Showing):
    """Show the players a character, perhaps under another name, or an entry that was kept from them."""

    command = "reveal"
    examples = ({"name": "rustjaw", "called": "A masked man"}, {"entry": 12})

    called: Annotated[Name | None, Option("What the players are to call them.", "TEXT")] = None
