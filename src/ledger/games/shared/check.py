from ledger.aggregates.character import PENDING
from ledger.aggregates.events.health import ConditionChanged
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import playing
from ledger.requests.check import Check


def check(draft: Draft, request: Check) -> None:
    hero, game = playing(draft, request.name)
    pending = hero.all(PENDING)
    if not pending:
        raise Refusal(f"{hero.name} has no check pending.")
    oldest = min(pending)
    hero.clear(PENDING[oldest])
    if request.waive and request != Check(name=request.name, waive=True):
        raise Refusal("A check that is waived takes no Karma, shifts or other flags.")
    if request.waive:
        draft.record(hero, ConditionChanged(text=f"{hero.name}'s {pending[oldest].kind} check is waived."))
    else:
        game.handle(draft, request, hero, pending[oldest])
