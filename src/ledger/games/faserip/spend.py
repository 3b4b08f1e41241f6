from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.purse import cannot_afford, pay, shares
from ledger.requests.spend import Spend


def spend(draft: Draft, hero: Character, request: Spend) -> None:
    if request.tag:
        raise Refusal("Only Icons has qualities to tag. Say what the Karma is for with --why.")
    if shares(draft, hero, request.amount, from_pool=request.from_pool) is None:
        raise cannot_afford(draft, hero, request.amount, request.on or "that")
    pay(draft, hero, request.amount, request.on or "", from_pool=request.from_pool)
