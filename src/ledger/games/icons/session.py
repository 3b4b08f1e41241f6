from ledger.aggregates.character import DETERMINATION, MAX_STAMINA, STAMINA, STARTING_DETERMINATION
from ledger.aggregates.events.karma import DeterminationChanged
from ledger.engine import Character, Draft
from ledger.games.icons.advance import MILESTONE_TAKEN
from ledger.games.icons.passing import forget
from ledger.games.icons.spend import RECOVERED
from ledger.games.icons.stamina import regain
from ledger.games.shared.conditions import DEAD, DYING
from ledger.games.shared.vitality import wounds
from ledger.requests.session import StartSession
from rules.icons import settings


def session_start(draft: Draft, hero: Character, request: StartSession) -> None:
    """A session is the game's *issue*."""
    if not hero.has(MAX_STAMINA) or hero.has_condition(DEAD):
        return
    _refresh(draft, hero)
    forget(draft, hero, RECOVERED, MILESTONE_TAKEN)
    if draft.rules.word(settings.RECOVERY) == "automatic":
        missing = wounds(hero)
        if missing > 0 and not hero.has_condition(DYING):
            regain(draft, hero, missing)
    elif (missing := hero.peek(MAX_STAMINA) - hero.peek(STAMINA)) > 0:
        draft.warn("stamina-missing", hero=hero.stream, name=hero.name, amount=missing)


def _refresh(draft: Draft, hero: Character) -> None:
    starting = hero.get(STARTING_DETERMINATION)
    if hero.at_least(DETERMINATION, starting) and draft.rules.word(settings.SURPLUS) == "keep":
        return
    if change := starting - hero.get(DETERMINATION):
        hero.add(DETERMINATION, change)
        draft.record(hero, DeterminationChanged(amount=change, kind="refreshed"))
