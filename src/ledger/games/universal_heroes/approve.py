from ledger.aggregates.character import DETAIL
from ledger.engine import Character, Draft
from ledger.games.universal_heroes.traits import to_explain
from ledger.requests.approve import Approve


def approve(draft: Draft, hero: Character, request: Approve) -> None:
    if (names := to_explain(hero)) and not hero.peek(DETAIL["background"]):
        draft.warn("unexplained-levels", hero=hero.stream, traits=names)
