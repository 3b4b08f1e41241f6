from ledger.engine import Character, Draft
from ledger.games.faserip import clocks, purse
from ledger.games.faserip.aid import _stop_dying
from ledger.games.faserip.calling import Effort, read_check, tell
from ledger.requests.hold_on import HoldOn
from rules.marvel.prices import PRICES, price_of


def hold_on(draft: Draft, hero: Character, request: HoldOn) -> None:
    price = price_of(draft.rules.table(PRICES), "fresh-feat" if request.feat else "hold-on").at()
    purse.pay(draft, hero, price, "staying-alive")
    if not request.feat:
        hero.add(clocks.TURNS_BOUGHT, 1)
        tell(draft, hero, "will hold on for another turn")
    elif read_check(draft, hero, "kill", "endurance", Effort()) == "no-effect":
        _stop_dying(draft, hero, "is unconscious, but will live", "")
