from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import playing
from ledger.games.shared import conditions
from ledger.requests.hold_on import HoldOn


def hold_on(draft: Draft, request: HoldOn) -> None:
    hero, game = playing(draft, request.name)
    conditions.refuse_if_dead(hero)
    if not hero.has_condition(conditions.DYING):
        raise Refusal(f"{hero.name} is not dying.")
    game.handle(draft, request, hero)
