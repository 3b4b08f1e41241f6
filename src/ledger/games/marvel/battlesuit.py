"""The battlesuit that a Hi-Tech hero may start with."""

from ledger.aggregates import character as sheet
from ledger.games.faserip.suit import fit, roll_shifts
from ledger.games.shared.creation.sitting import Sitting
from rules.faserip.ranks import describe
from rules.marvel.generation.origins import HI_TECH
from rules.marvel.generation.powers import BODY_ARMOR


def offer_suit(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    if hero.get(sheet.ORIGIN) != HI_TECH or not hero.has(sheet.POWER[BODY_ARMOR]):
        sitting.forgo(["suit"], f"Only a Hi-Tech hero with {BODY_ARMOR} starts with a battlesuit.")
        return
    prompt = "Put all the powers in a battlesuit? Its four rolls may lower an ability, too."
    if sitting.confirm("suit", prompt, auto=True):
        suit = fit(
            draft, hero, roll_shifts(draft, lambda ability: sitting.roll(100, f"the suit's {ability}"))
        )
        worn = ", ".join(f"{it.title()} {shift:+} → {describe(to)}" for it, (shift, to) in suit.worn.items())
        sitting.record(
            f"{hero.name}'s powers are built into a battlesuit.", f"{worn}; Health {suit.health:,} in it"
        )
