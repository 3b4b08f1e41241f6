"""Reading and pricing a quirk, flaw, talent or contact, for both methods."""

from typing import NamedTuple

from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.shared.creation.creator import already_held
from ledger.games.shared.vocabulary import TRAITS, check_level
from ledger.inputs import checked_name
from ledger.names import same
from rules.universal_heroes import traits
from rules.universal_heroes.traits import CONTACTS, LEVEL_COSTS, QUIRKS, TALENTS

_KINDS = ("quirk", "flaw", "talent", "contact")


class Priced(NamedTuple):
    kind: str
    name: str
    level: int
    cost: int
    """In quirk points or slots. A flaw grants as much."""

    def take(self, hero: Character) -> None:
        if same(self.name, hero.all(TRAITS[self.kind])) is not None:
            raise already_held(hero, self.kind, self.name)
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
    level, costs = check_level("uh", kind, typed_level or "1"), base_costs(draft, kind)
    name, marked = traits.marked(checked_name(typed_name))
    name = same(name, costs) or name
    base = costs.get(name, marked or 1)
    if marked and marked != base:
        facts = {"name": name, "base": base, "marked": marked}
        raise Refusal("wrong-mark", "{name} is listed at {base}, not {marked}. Leave that out.", **facts)
    quirks = {row.name: row for row in draft.rules.table(QUIRKS)} if kind in ("quirk", "flaw") else {}
    if row := quirks.get(same(name, quirks) or ""):
        facts = {"name": row.name, "kind": row.kind, "given": kind, "level": level}
        if row.kind != kind:
            raise Refusal("wrong-kind", "{name} is a {kind}, not a {given}.", **facts)
        if level > 1 and not row.has_levels:
            raise Refusal("no-levels", "{name} has no levels. Leave the ={level} out.", **facts)
    return Priced(kind, name, level, traits.cost(draft.rules.table(LEVEL_COSTS), base, level))


def to_explain(hero: Character) -> list[str]:
    """The traits above level 1, which a background must account for."""
    return [name for kind in _KINDS for name, level in hero.peek_all(TRAITS[kind]).items() if level > 1]
