"""hero-ledger: an event-sourced campaign ledger for superhero tabletop games.

    import ledger

    with ledger.Book.create("harbor.db", "Harbor City") as book:
        book.execute(ledger.Add(name="Kestrel", abilities="Rm Am Ex In Gd Rm Ex"))
        book.execute(ledger.Award(names="kestrel", deeds=("rescue=2",)))
        print(ledger.statement(book, "kestrel")["balance"])

The names in `ledger.__all__` are the public API. Every module beneath this one is private.
"""

from importlib import import_module
from importlib.util import find_spec


# The API is imported when first used, so that the command line pays only for what it needs.
def __getattr__(name: str) -> object:
    if name == "__all__":
        return __dir__()
    if not name.startswith("_") and not find_spec(f"{__name__}.{name}") and name in __dir__():
        return import_module("ledger.api").NAMES[name]
    raise AttributeError(f"module 'ledger' has no attribute '{name}'")


def __dir__() -> list[str]:
    return sorted(import_module("ledger.api").NAMES)
