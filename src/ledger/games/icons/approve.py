"""What a new hero's sheet still lacks. None of it blocks play or approval."""

from ledger.aggregates.character import (
    ABILITY,
    CHALLENGE,
    ICONS_ABILITIES,
    NPC,
    POWER,
    QUALITY,
    SPECIALTY,
    STARTING_DETERMINATION,
)
from ledger.engine import Character, Draft
from ledger.games.icons.sheet import power_slots
from ledger.requests.approve import Approve
from rules.icons.scores import MOST_ASPECTS, starting_determination
from rules.icons.specialties import SPECIALTIES


def approve(draft: Draft, hero: Character, request: Approve) -> None:
    """Before approval. A change that was asked for may have left Determination behind."""
    warn_of_gaps(draft, hero)
    abilities = (hero.peek(ABILITY[ability]) for ability in ICONS_ABILITIES)
    formula = starting_determination(abilities, power_slots(draft, hero.peek_all(POWER)))
    if (starting := hero.peek(STARTING_DETERMINATION)) != formula:
        draft.warn(
            f"{hero.name}'s starting Determination is {starting}, and the sheet now makes it {formula}. "
            "`hero adjust NAME starting-determination` changes it."
        )


def warn_of_gaps(draft: Draft, hero: Character) -> None:
    if not hero.peek_all(QUALITY) and not hero.peek(NPC):
        draft.warn(f"{hero.name} has no quality to tag yet. Add one with `hero grant NAME quality:TEXT`.")
    for family, plural in ((QUALITY, "qualities"), (CHALLENGE, "challenges")):
        if (count := len(hero.peek_all(family))) > MOST_ASPECTS:
            draft.warn(f"{hero.name} has {count} {plural}, and a new hero has at most {MOST_ASPECTS}.")
    if specialties := hero.peek_all(SPECIALTY):
        for row in draft.rules.table(SPECIALTIES):
            if row.needs_field and row.specialty in specialties:
                draft.warn(
                    f"{row.specialty} is taken in one field. To name it, `hero remove` the specialty "
                    f'and `hero grant NAME "specialty:{row.specialty} (FIELD)={specialties[row.specialty]}"`.'
                )
