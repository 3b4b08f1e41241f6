"""What a new hero's sheet still lacks. None of it blocks play or approval."""

from ledger.aggregates import character as sheet
from ledger.engine import Character, Draft
from ledger.games.icons.sheet import power_slots
from ledger.requests.approve import Approve
from rules.icons.scores import ABILITIES, MOST_ASPECTS, starting_determination
from rules.icons.specialties import SPECIALTIES


def approve(draft: Draft, hero: Character, request: Approve) -> None:
    """Before approval. A change that was asked for may have left Determination behind."""
    warn_of_gaps(draft, hero)
    abilities = (hero.peek(sheet.ABILITY[ability]) for ability in ABILITIES)
    due = starting_determination(abilities, power_slots(draft, hero.peek_all(sheet.POWER)))
    if (starting := hero.peek(sheet.STARTING_DETERMINATION)) != due:
        draft.warn("determination-lags", hero=hero.stream, has=starting, due=due)


def warn_of_gaps(draft: Draft, hero: Character) -> None:
    if not hero.peek_all(sheet.QUALITY) and not hero.peek(sheet.NPC):
        draft.warn("no-quality", hero=hero.stream)
    for family, code in ((sheet.QUALITY, "many-qualities"), (sheet.CHALLENGE, "many-challenges")):
        if (count := len(hero.peek_all(family))) > MOST_ASPECTS:
            draft.warn(code, hero=hero.stream, count=count, most=MOST_ASPECTS)
    specialties = hero.peek_all(sheet.SPECIALTY)
    for row in draft.rules.table(SPECIALTIES) if specialties else ():
        if row.needs_field and row.specialty in specialties:
            draft.warn("field-unnamed", specialty=row.specialty, level=specialties[row.specialty])
