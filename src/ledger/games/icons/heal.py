from ledger.engine import Character, Draft
from ledger.games.icons.stamina import regain
from ledger.games.shared import conditions
from ledger.requests.heal import Heal


def heal(draft: Draft, hero: Character, request: Heal) -> None:
    conditions.refuse_if_dead(hero)
    regain(draft, hero, request.amount)
