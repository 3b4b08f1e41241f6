"""The types of contact. They are suggestions: a contact may have any name."""

from rules.marvel.generation import FOLDER, TRANSCRIBED
from rules.tables import Row, Table, unique

HOME_RACE = "Home race"


class ContactType(Row):
    category: str
    name: str
    aliens_only: bool = False


CONTACTS = Table("contacts", "The types of contact", TRANSCRIBED, FOLDER, ContactType, (unique("name"),))


def is_home_race(contact: str) -> bool:
    """`Home race`, or a longer name such as `Home race: the Vorl`, or `Home world`."""
    words = contact.casefold().replace("-", " ")
    return words.startswith(("home race", "home world", "homeworld", "home planet", "home dimension"))
