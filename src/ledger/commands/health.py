"""Damage, healing, life and death."""

from ledger.aggregates.character import CONDITION, UNTIL_ENDED
from ledger.aggregates.character_events import ConditionChanged
from ledger.aggregates.encounter import duration
from ledger.commands import conditions
from ledger.commands.draft import Draft
from ledger.commands.games import playing
from ledger.commands.request import Request
from ledger.errors import Refusal
from ledger.inputs import Count, Name, Positive
from ledger.names import folded, match, same


class Hit(Request):
    """Damage from anything but a logged attack. `amount` is before armor."""

    command = "hit"

    name: Name
    amount: Count
    type: Name = "physical"
    direct: bool = False
    element: Name | None = None
    shielded_by: Name | None = None
    soak: bool = False
    soak_points: Count | None = None

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.hit(draft, hero, self)


class Heal(Request):
    """Restore Health or Stamina, up to its maximum."""

    command = "heal"

    name: Name
    amount: Positive

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        conditions.refuse_if_dead(hero)
        game.heal(draft, hero, self.amount)


class Aid(Request):
    """Stop someone dying. Skilled help comes from a `helper` with the talent, or is named as `care`."""

    command = "aid"

    name: Name
    helper: Name | None = None
    care: Name | None = None

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.aid(draft, hero, self)


class HoldOn(Request):
    """Pay to lose nothing next turn while dying, or with `feat`, for a fresh Endurance FEAT."""

    command = "hold-on"

    name: Name
    feat: bool = False

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        conditions.refuse_if_dead(hero)
        if not hero.has_condition(conditions.DYING):
            raise Refusal(f"{hero.name} is not dying.")
        game.hold_on(draft, hero, self)


class Reactivate(Request):
    """Bring a dead robot back, with no Karma. A `helper` must make a Reason FEAT to do it."""

    command = "reactivate"

    name: Name
    helper: Name | None = None

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.reactivate(draft, hero, self)


class Condition(Request):
    """The Judge's word on a condition: begin it, for some turns or until ended, or end it."""

    command = "condition"
    amount_field = "turns"

    name: Name
    condition: Name
    turns: Positive | None = None
    end: bool = False

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        if self.end:
            word = match(self.condition, hero.peek_all(CONDITION), f"condition of {hero.name}")
            hero.has_condition(word)
            conditions.end(hero, word)
            draft.record(hero, ConditionChanged(text=f"{hero.name} is no longer {word}."))
            return
        word = same(self.condition, conditions.KNOWN) or folded(self.condition)
        if word in game.timed_by_a_die and self.turns:
            conditions.last_for(hero, word, self.turns)
        elif word in game.timed_by_a_die:
            hero.set(conditions.open_ended(word), 1)
        conditions.begin(draft, hero, word, self.turns or UNTIL_ENDED)
        left = hero.peek(CONDITION[word])
        if self.turns and left != self.turns:
            draft.warn(f"{hero.name} was {word} for longer already. To cut that short, --end it first.")
        span = f" for {duration(left)}" if left else ""
        draft.record(hero, ConditionChanged(text=f"{hero.name} is {word}{span}."))
