from ledger.aggregates.character import (
    MAX_STAMINA,
    STAMINA,
)
from ledger.engine import Character, Draft
from ledger.games.icons.advance import MILESTONE_TAKEN
from ledger.games.icons.heal import regain
from ledger.games.icons.passing import _forget, _heal_command, _refresh
from ledger.games.icons.spend import RECOVERED
from ledger.games.shared.conditions import DEAD, DYING
from ledger.games.shared.vitality import wounds
from ledger.requests.session import StartSession
from rules.icons import settings


def session_start(draft: Draft, hero: Character, request: StartSession) -> None:
    """A session is the game's *issue*."""
    if not hero.has(MAX_STAMINA) or hero.has_condition(DEAD):
        return
    _refresh(draft, hero)
    _forget(draft, hero, RECOVERED, MILESTONE_TAKEN)
    if draft.rules.word(settings.RECOVERY) == "automatic":
        missing = wounds(hero)
        if missing > 0 and not hero.has_condition(DYING):
            regain(draft, hero, missing)
    elif (missing := hero.peek(MAX_STAMINA) - hero.peek(STAMINA)) > 0:
        draft.warn(f"Stamina usually returns between issues: {_heal_command(hero, missing)} restores it.")
