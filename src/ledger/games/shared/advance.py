from ledger.engine import Draft
from ledger.games import playing
from ledger.games.shared import conditions
from ledger.requests.advance import Advance


def advance(draft: Draft, request: Advance) -> None:
    hero, game = playing(draft, request.name)
    conditions.refuse_if_dead(hero)
    game.handle(draft, request, hero)
