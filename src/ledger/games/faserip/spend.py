from ledger.engine import Character, Draft
from ledger.games import game_of
from ledger.games.faserip import purse
from ledger.requests.spend import Spend


def spend(draft: Draft, hero: Character, request: Spend) -> None:
    if request.tag:
        raise game_of(hero).lacks("qualities to tag", "Give a reason to say what the Karma is for.")
    purse.pay(draft, hero, request.amount, None, from_pool=request.from_pool, on=request.on)
