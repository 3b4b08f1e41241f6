"""Rolling up a character: in a dialogue at a terminal, and elsewhere as far as the dice and choices go."""

from ledger.cli.calls import Writing
from ledger.cli.views.generation import print_generation
from ledger.requests.generate import Generate


def generate(call: Writing, request: Generate, dice: str | None) -> None:
    if call.host.is_interactive and not (request.auto or call.as_json):
        from ledger.cli.dialogue import Dialogue, PlayersDialogue

        (PlayersDialogue if call.actor else Dialogue)(call, request, dice).hold()
    else:
        receipt = call.execute(request, dice=dice)
        call.show(receipt, lambda shown: print_generation(shown, request.name, call.actor))
