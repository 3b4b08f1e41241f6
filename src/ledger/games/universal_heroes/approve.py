from ledger.engine import Character, Draft
from ledger.games.universal_heroes.traits import warn_if_unexplained
from ledger.requests.approve import Approve


def approve(draft: Draft, hero: Character, request: Approve) -> None:
    warn_if_unexplained(draft, hero)
