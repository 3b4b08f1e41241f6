"""The Judge's word on a new character. Neither answer blocks play."""

from ledger.aggregates.character import DETAIL
from ledger.aggregates.generation import APPROVAL, COMPLETE, GENERATION, SheetReviewed
from ledger.commands.draft import Draft
from ledger.commands.games import game_of
from ledger.commands.request import Request
from ledger.errors import Refusal
from ledger.inputs import Name, Text

APPROVED, CHANGES_REQUESTED = "approved", "changes requested"


class Approve(Request):
    """Approve a character, or with `changes`, say what must change first."""

    command = "approve"

    name: Name
    changes: Text | None = None

    def decide(self, draft: Draft) -> None:
        hero = draft.character(self.name)
        if self.changes == "":
            raise Refusal("Say what should change, or leave --changes out to approve.")
        if self.changes:
            hero.set(APPROVAL, CHANGES_REQUESTED)
            hero.set(DETAIL[CHANGES_REQUESTED], self.changes)
            text = f"The Judge asks for changes to {hero.name}."
            draft.record(hero, SheetReviewed(text=text, detail=self.changes, approved=False))
            return
        if (step := hero.get(GENERATION)) != COMPLETE:
            raise Refusal(f"{hero.name} still awaits the {step} step. Repeat `hero generate` to carry on.")
        if hero.get(APPROVAL) == APPROVED:
            raise Refusal(f"{hero.name} is approved already.")
        game_of(hero).review(draft, hero)
        hero.set(APPROVAL, APPROVED)
        hero.clear(DETAIL[CHANGES_REQUESTED])
        draft.record(hero, SheetReviewed(text=f"The Judge approves {hero.name}.", approved=True))
