"""The Judge's word on a new character. Neither answer blocks play."""

from ledger.aggregates.character import DETAIL
from ledger.aggregates.events.creation import SheetReviewed
from ledger.aggregates.generation import APPROVAL, COMPLETE, GENERATION
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import game_of
from ledger.requests.approve import Approve

APPROVED, CHANGES_REQUESTED = "approved", "changes requested"


def approve(draft: Draft, request: Approve) -> None:
    hero = draft.character(request.name)
    if request.changes == "":
        raise Refusal("Say what should change, or leave --changes out to approve.")
    if request.changes:
        hero.set(APPROVAL, CHANGES_REQUESTED)
        hero.set(DETAIL[CHANGES_REQUESTED], request.changes)
        text = f"The Judge asks for changes to {hero.name}."
        draft.record(hero, SheetReviewed(text=text, detail=request.changes, approved=False))
        return
    if (step := hero.get(GENERATION)) != COMPLETE:
        raise Refusal(f"{hero.name} still awaits the {step} step. Repeat `hero generate` to carry on.")
    if hero.get(APPROVAL) == APPROVED:
        raise Refusal(f"{hero.name} is approved already.")
    if review := game_of(hero).handler(request):
        review(draft, hero, request)
    hero.set(APPROVAL, APPROVED)
    hero.clear(DETAIL[CHANGES_REQUESTED])
    draft.record(hero, SheetReviewed(text=f"The Judge approves {hero.name}.", approved=True))
