"""Reading and pricing a quirk, flaw, talent or contact, for both methods."""

from collections.abc import Collection
from typing import NamedTuple

from ledger.aggregates import character as sheet
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.shared.vocabulary import TRAITS, check_level
from ledger.inputs import checked_name
from ledger.names import listed, same
from rules.universal_heroes import traits
from rules.universal_heroes.traits import CONTACTS, LEVEL_COSTS, QUIRKS, TALENTS

KINDS = ("quirk", "flaw", "talent", "contact")


class Priced(NamedTuple):
    kind: str
    name: str
    level: int
    cost: int
    """In quirk points or slots. A flaw grants as much."""

    def noted(self, how: str) -> str:
        return f"level {self.level}, {how}" if self.level > 1 else how

    def take(self, hero: Character) -> None:
        if same(self.name, hero.all(TRAITS[self.kind])) is not None:
            raise Refusal(
                f"{self.name} is on the sheet already. Give it once, at the level that it should have."
            )
        hero.set(TRAITS[self.kind][self.name], self.level)


def base_costs(draft: Draft, kind: str) -> dict[str, int]:
    """The listed traits of a kind, each with its cost at level 1."""
    if kind == "talent":
        return {row.name: row.slots for row in draft.rules.table(TALENTS)}
    if kind == "contact":
        return {row.name: 1 for row in draft.rules.table(CONTACTS)}
    return {row.name: row.points for row in draft.rules.table(QUIRKS) if row.kind == kind}


def priced(draft: Draft, kind: str, typed_name: str, typed_level: str | None = None) -> Priced:
    """One that is off the list costs 1, unless it is marked as the game marks them: `Diplomacy (2)`."""
    level = check_level("uh", kind, typed_level or "1")
    name, marked = traits.marked(checked_name(typed_name))
    costs = base_costs(draft, kind)
    name = same(name, costs) or name
    if marked and costs.get(name, marked) != marked:
        raise Refusal(f"{name} is listed at {costs[name]}, not {marked}. Leave the number out.")
    if kind in ("quirk", "flaw"):
        _check_quirk(draft, kind, name, level)
    return Priced(
        kind, name, level, traits.cost(draft.rules.table(LEVEL_COSTS), marked or costs.get(name, 1), level)
    )


def priced_answer(draft: Draft, kind: str, answer: str) -> Priced:
    """`Guns`, or with a level, `Guns=2`."""
    name, equals, level = answer.rpartition("=")
    return priced(draft, kind, name, level or " ") if equals else priced(draft, kind, answer)


def _check_quirk(draft: Draft, kind: str, name: str, level: int) -> None:
    rows = {row.name: row for row in draft.rules.table(QUIRKS)}
    if (row := rows.get(same(name, rows) or "")) is None:
        return
    if row.kind != kind:
        raise Refusal(f"{row.name} is a {row.kind}, not a {kind}.")
    if level > 1 and not row.has_levels:
        raise Refusal(f"{name} has no levels. Leave the ={level} out.")


def not_yet_taken(hero: Character, kind: str, names: Collection[str]) -> list[str]:
    held = hero.all(TRAITS[kind])
    return [name for name in names if same(name, held) is None]


def to_explain(hero: Character) -> list[str]:
    """The traits above level 1, which a background must account for."""
    return [name for kind in KINDS for name, level in hero.peek_all(TRAITS[kind]).items() if level > 1]


def warn_if_unexplained(draft: Draft, hero: Character) -> None:
    if (names := to_explain(hero)) and not hero.peek(sheet.DETAIL["background"]):
        draft.warn(f"{hero.name} has no background to explain {listed(names)}. `hero describe` writes one.")
