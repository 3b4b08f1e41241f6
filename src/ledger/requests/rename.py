from ledger.requests import Request, Task
from ledger.requests._fields import NewName, Who


class Rename(Request):
    """Give a character another name. Earlier entries keep the old one."""

    command, task = "rename", Task.CHARACTERS
    examples = ({"name": "kestrel", "new_name": "Goshawk"},)

    name: Who
    new_name: NewName
