"""Putting a finished character on the roster. `add` and `import` both end here."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.sheets import CharacterAdded
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_for, system_named
from ledger.games.shared import conditions
from ledger.requests.import_ import ReadyMade


def enter(draft: Draft, ready: ReadyMade) -> Character:
    game = game_for(system := system_named(ready.system))
    if len(ready.abilities) != len(game.abilities):
        raise Refusal(
            f"{game.title} has {len(game.abilities)} abilities "
            f"({', '.join(map(str.title, game.abilities))}), and {len(ready.abilities)} were given."
        )
    hero = draft.new_character(ready.name, system, npc=ready.npc)
    for ability, number in zip(game.abilities, ready.abilities, strict=True):
        hero.set(sheet.ABILITY[ability], number)
    for family, traits in (
        (sheet.POWER, {game.sheet.spelled(name): number for name, number in ready.powers.items()}),
        (sheet.TALENT, {game.sheet.spelled(name): level for name, level in ready.talents.items()}),
        (sheet.CONTACT, ready.contacts),
        (sheet.QUIRK, ready.quirks),
        (sheet.FLAW, ready.flaws),
        (sheet.SPECIALTY, ready.specialties),
        (sheet.QUALITY, dict.fromkeys(ready.qualities, 1)),
        (sheet.CHALLENGE, dict.fromkeys(ready.challenges, 1)),
    ):
        for name, number in traits.items():
            hero.set(family[name], number)
    for heading, text in ready.details.items():
        hero.set(sheet.DETAIL[heading], text)
    if ready.origin:
        hero.set(sheet.ORIGIN, "-".join(ready.origin.casefold().split()))
    game.sheet.fill_sheet(draft, hero, ready)
    if ready.current_health is not None:
        conditions.mend(draft, hero)
    scores = (game.full_vitality, game.vitality.label), (game.currency, game.currency.label)
    detail = ", ".join(f"{label} {hero.peek(field):,}" for field, label in scores)
    draft.record(hero, CharacterAdded(text=f"{ready.name} joins the campaign.", detail=detail))
    return hero


def kept(draft: Draft, hero: Character, label: str, stated: int | None, formula: int) -> int:
    """A stated score wins over the formula, with a warning that gives both."""
    if stated is None:
        return formula
    if stated != formula:
        draft.warn(
            f"{hero.name}: {label} is given as {stated}, and the abilities make it {formula}. "
            f"{stated} is kept."
        )
    return stated
