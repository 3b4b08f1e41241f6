from ledger.requests import Request, Task
from ledger.requests._fields import Amount, Who


class Heal(Request):
    """Restore Health or Stamina, up to its maximum."""

    command, task = "heal", Task.FIGHTS
    examples = ({"name": "kestrel", "amount": 20},)

    name: Who
    amount: Amount
