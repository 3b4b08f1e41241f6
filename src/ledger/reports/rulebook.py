"""The rules in force: switches, settings, tables and deeds."""

import csv
import io

from ledger.aggregates import campaign
from ledger.aggregates.state import State
from ledger.book import Book
from ledger.engine import Subject
from ledger.engine.rulebook import Rulebook
from ledger.games.shared import catalog
from ledger.reports import Report
from rules.marvel.deeds import AWARDS, OTHER_NAMES, POPULARITY, Deed
from rules.marvel.house.karma_codes import CODE_AWARDS
from rules.marvel.house.switches import KARMA_CODES, SWITCHES


def in_force(book: Book) -> Rulebook:
    values = book.views().values(campaign.STREAM)
    return Rulebook(Subject(State.model_construct(stream=campaign.STREAM, values=values)))


def house_rules(book: Book) -> Report:
    """Every switch and setting, with its state and a line of explanation."""
    now = in_force(book)
    return {
        "switches": [
            {"name": each.name, "on": now.is_on(each), "about": each.about} for each in SWITCHES.values()
        ],
        "settings": [
            {
                "name": each.name,
                "value": now.word(each),
                "default": each.default,
                "choices": each.choices,
                "about": each.about,
            }
            for each in catalog.settings().values()
        ],
    }


def tables(book: Book) -> Report:
    now = in_force(book)
    return {"tables": [_about(now, name) for name in catalog.tables()]}


def table(book: Book, name: str) -> Report:
    """A table as it is in force. The first of its `rows` is the header."""
    now, found = in_force(book), catalog.table_named(name)
    text = now.loaded_text(found) or found.shipped_text
    return {**_about(now, found.name), "rows": list(csv.reader(io.StringIO(text)))}


def _about(now: Rulebook, name: str) -> Report:
    found = catalog.tables()[name]
    version = "the Judge's" if now.loaded_text(found) else "stand-in" if found.stand_in else "shipped"
    return {"name": name, "version": version, "about": found.about, "provenance": found.provenance}


def deeds(book: Book) -> Report:
    """What `award` and `popularity` know by name."""
    now = in_force(book)
    worth = {row.deed: _worth(row) for row in now.table(AWARDS)}
    worth |= {name: f"as {meant}" for name, meant in OTHER_NAMES.items() if name not in worth}
    for row in now.table(CODE_AWARDS) if now.is_on(KARMA_CODES) else ():
        coded = f"vigilante {row.vigilante}, special agent {row.special_agent}"
        worth[row.deed] = f"{worth[row.deed]}; {coded}" if row.deed in worth else coded
    return {
        "deeds": [{"name": name, "worth": text} for name, text in worth.items()],
        "popularity": [
            {"name": row.deed, "worth": f"{row.percent:+}%" if row.change is None else f"{row.change:+}"}
            for row in now.table(POPULARITY)
        ],
    }


def _worth(deed: Deed) -> str:
    said = {
        "each": f"{deed.karma or 0:+}",
        "up-to": f"=N, else {deed.cap}",
        "foe": "=NAME: their highest number, if Remarkable or better",
        "rank": "=RANK: its number",
        "popularity": "the Popularity number",
        "infamy": "the negative Popularity number",
        "wipe": "all current Karma, and the pool's",
    }[deed.kind]
    return said + (f"{' each' * (deed.kind == 'each')}, at most {deed.cap}" if deed.cap is not None else "")
