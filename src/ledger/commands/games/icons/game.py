"""Icons, first edition."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ledger.aggregates.character import DETERMINATION, ICONS_ABILITIES, MAX_STAMINA, STAMINA
from ledger.commands.games.game import Game
from ledger.commands.games.icons import sheet

if TYPE_CHECKING:
    from ledger.commands.draft import Draft
    from ledger.commands.ready import ReadyMade
    from ledger.commands.subject import Character


class Icons(Game):
    title = "Icons"
    family = "icons"
    abilities = ICONS_ABILITIES
    vitality, full_vitality, currency = STAMINA, MAX_STAMINA, DETERMINATION
    vital_abilities = ("strength", "willpower")

    def rating(self, draft: Draft, typed: str) -> int:
        return sheet.level(typed)

    def abilities_in(self, draft: Draft, typed: str) -> tuple[int, ...]:
        return sheet.abilities_in(typed)

    def spelled(self, name: str) -> str:
        return sheet.spelled(name)

    def fill_sheet(self, draft: Draft, hero: Character, ready: ReadyMade) -> None:
        sheet.fill_sheet(draft, hero, ready)
