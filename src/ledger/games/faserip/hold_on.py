from ledger.aggregates.events.health import DeathNeared, Saved
from ledger.engine import Character, Draft
from ledger.games.faserip import clocks, purse
from ledger.games.faserip.calling import Effort, read_check
from ledger.games.faserip.dying import stop_dying
from ledger.games.shared import conditions
from ledger.requests.hold_on import HoldOn


def hold_on(draft: Draft, hero: Character, request: HoldOn) -> None:
    conditions.require_dying(hero)
    price = purse.price_of(draft, "fresh-feat" if request.feat else "hold-on").at()
    purse.pay(draft, hero, price, "staying-alive")
    if not request.feat:
        hero.add(clocks.TURNS_BOUGHT, 1)
        draft.record(hero, DeathNeared(stage="turn-bought"))
    elif read_check(draft, hero, "kill", "endurance", Effort()) == "no-effect":
        stop_dying(draft, hero, Saved(how="feat"), "")
