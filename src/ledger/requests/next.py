from ledger.requests import Request, Task


class Next(Request):
    """Let one turn pass, in or out of a fight."""

    command, task = "next", Task.PLAY
    examples = ({},)
    takes_dice = reworked_unasked = True
