from ledger.engine import Character, Draft
from ledger.games.icons.determination import buy
from ledger.games.icons.flags import refuse_all_but
from ledger.games.icons.stamina import PAGES_BOUGHT
from ledger.games.shared import conditions
from ledger.requests.hold_on import HoldOn
from rules.icons.determination import HOLD_ON


def hold_on(draft: Draft, hero: Character, request: HoldOn) -> None:
    conditions.require_dying(hero)
    refuse_all_but(request, "name")
    hero.add(PAGES_BOUGHT, 1)
    buy(draft, hero, HOLD_ON)
