"""What a new hero's sheet still lacks. None of it blocks play or approval."""

from ledger.aggregates.character import CHALLENGE, NPC, QUALITY, SPECIALTY
from ledger.commands.draft import Draft
from ledger.commands.subject import Character
from rules.icons.scores import MOST_ASPECTS
from rules.icons.specialties import SPECIALTIES


def review(draft: Draft, hero: Character) -> None:
    if not hero.peek_all(QUALITY) and not hero.peek(NPC):
        draft.warn(f"{hero.name} has no quality to tag yet. Add one with `hero grant NAME quality:TEXT`.")
    for family, plural in ((QUALITY, "qualities"), (CHALLENGE, "challenges")):
        if (count := len(hero.peek_all(family))) > MOST_ASPECTS:
            draft.warn(f"{hero.name} has {count} {plural}, and a new hero has at most {MOST_ASPECTS}.")
    if specialties := hero.peek_all(SPECIALTY):
        for row in draft.rules.table(SPECIALTIES):
            if row.needs_field and row.specialty in specialties:
                draft.warn(
                    f"{row.specialty} is taken in one field. Name it with "
                    f'`hero advance NAME "specialty:{row.specialty} (FIELD)" --instead-of {row.specialty}`.'
                )
