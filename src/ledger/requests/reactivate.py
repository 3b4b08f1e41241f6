from ledger.requests import Request, Task
from ledger.requests._fields import Helper, Who


class Reactivate(Request):
    """Rebuild a dead robot, which returns with no Karma."""

    command, task = "reactivate", Task.FIGHTS
    examples = ({"name": "tin", "helper": "kestrel"},)
    takes_dice = True

    name: Who
    helper: Helper = None
