"""Phase 1: the origin."""

from ledger.aggregates.character import DETAIL, ORIGIN
from ledger.aggregates.generation import MEMO
from ledger.games.icons.generation import throws
from ledger.games.shared.creation.sitting import Sitting
from ledger.names import listed
from rules.icons.origins import NO_ORIGIN, ORIGINS, Origin, boosts_of

BOOSTS = MEMO["boosts"]
"""The reach of each +2 that is still to be placed."""

_IN_EFFECT = MEMO["origins"]
_ROLLED = MEMO["origin rolled"]
_BOTH = DETAIL["origins"]


def origins_of(sitting: Sitting) -> list[Origin]:
    """Those whose modifiers apply: none, one, or the two that replace Unearthly's."""
    names = sitting.hero.get(_IN_EFFECT).split()
    return [row for row in sitting.draft.rules.table(ORIGINS) if row.origin in names]


def settle_origin(sitting: Sitting) -> None:
    hero, rows = sitting.hero, {row.origin: row for row in sitting.draft.rules.table(ORIGINS)}
    name = hero.get(ORIGIN) or sitting.offer(
        "origin", "Choose an origin, with the Game Master's leave.", [*rows, NO_ORIGIN], otherwise="roll it"
    )
    thrown = []
    if name is None:
        total, row = throws.on_table(sitting, ORIGINS, "the origin")
        name, thrown = row.origin, [total]
    is_rolled, origins = bool(thrown), [rows[name]] if name in rows else []
    prompt = f"{hero.name} is {name.title()}. Roll two other origins, and take their effects instead?"
    if origins and origins[0].may_double and sitting.confirm("double", prompt):
        origins = _two_origins(sitting, thrown)

    hero.set(ORIGIN, name)
    hero.set(_IN_EFFECT, " ".join(origin.origin for origin in origins))
    hero.set(BOOSTS, " ".join(boosts_of(origins)))
    if is_rolled:
        hero.set(_ROLLED, "yes")
    text = f"{hero.name}'s origin is {name.title()}" if origins else f"{hero.name} takes no origin"
    if len(origins) > 1:
        hero.set(_BOTH, both := listed(origin.origin.title() for origin in origins))
        text += f": both {both}"
    sitting.record(f"{text}.", f"2d6: {', '.join(map(str, thrown))}" if thrown else None)


def discard_origin(sitting: Sitting) -> None:
    """One that was chosen is kept for the next attempt."""
    hero = sitting.hero
    if hero.has(_ROLLED):
        hero.clear(ORIGIN)
    for field in (_IN_EFFECT, _ROLLED, _BOTH, BOOSTS):
        hero.clear(field)


def awaits_origin(sitting: Sitting) -> bool:
    return not sitting.hero.has(_IN_EFFECT)


def _two_origins(sitting: Sitting, thrown: list[int]) -> list[Origin]:
    origins: list[Origin] = []
    for _ in throws.tries("two different origins"):
        total, row = throws.on_table(sitting, ORIGINS, "one of the two origins")
        thrown.append(total)
        if not row.may_double and row not in origins:
            origins.append(row)
        if len(origins) == 2:
            break
    return origins
