"""Putting a finished character on the roster. `add` and `import` both end here."""

from ledger.aggregates import character as sheet
from ledger.aggregates.character_events import CharacterAdded
from ledger.aggregates.event import Frozen
from ledger.commands import conditions
from ledger.commands.draft import Draft
from ledger.commands.games import game_for
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Count, Name, Signed, Text


class ReadyMade(Frozen):
    """A character in plain numbers. Whatever is left out follows from the game's formulas, or stays blank."""

    name: Name
    system: str = "msh"
    abilities: tuple[Count, ...]
    npc: bool = False
    origin: Name | None = None
    identity: str | None = None
    code: str | None = None
    health: Count | None = None
    """The maximum, as stated. In Icons, Stamina."""
    current_health: Signed | None = None
    karma: Signed | None = None
    """As stated. In Icons, Determination."""
    current_determination: Count | None = None
    fund: Count | None = None
    resources: Count | None = None
    popularity: Signed | None = None
    civilian_popularity: Signed | None = None
    powers: dict[Name, Count] = {}
    talents: dict[Name, Count] = {}
    contacts: dict[Name, Count] = {}
    quirks: dict[Name, Count] = {}
    flaws: dict[Name, Count] = {}
    specialties: dict[Name, Count] = {}
    qualities: tuple[Name, ...] = ()
    challenges: tuple[Name, ...] = ()
    details: dict[Name, Text] = {}


def enter(draft: Draft, ready: ReadyMade) -> Character:
    game = game_for(ready.system)
    if len(ready.abilities) != len(game.abilities):
        raise Refusal(
            f"{game.title} has {len(game.abilities)} abilities "
            f"({', '.join(map(str.title, game.abilities))}), and {len(ready.abilities)} were given."
        )
    hero = draft.new_character(ready.name, ready.system, npc=ready.npc)
    for ability, number in zip(game.abilities, ready.abilities, strict=True):
        hero.set(sheet.ABILITY[ability], number)
    for family, traits in (
        (sheet.POWER, {game.spelled(name): number for name, number in ready.powers.items()}),
        (sheet.TALENT, {game.spelled(name): level for name, level in ready.talents.items()}),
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
    game.fill_sheet(draft, hero, ready)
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
