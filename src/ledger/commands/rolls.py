"""FEATs and tests, power stunts, and checks that were left pending."""

from ledger.aggregates.character import PENDING
from ledger.aggregates.character_events import ConditionChanged
from ledger.commands.draft import Draft
from ledger.commands.games import playing
from ledger.commands.request import Request
from ledger.errors import Refusal
from ledger.inputs import Name, Signed


class Rolling(Request):
    """What any roll may be given."""

    amount_field = "shift"

    name: Name
    shift: Signed = 0
    """Column shifts, or in Icons a bonus to the effort."""
    karma: Name | None = None
    """The color to buy."""
    little: bool = False
    from_pool: bool = False
    """Let the pool pay first. Otherwise it pays only what the hero can't."""
    talents: tuple[Name, ...] = ()
    """Talents or specialties that bear on the roll."""
    determined: Name | None = None
    """The outcome that Determination is to buy."""
    tag: Name | None = None


class Roll(Rolling):
    """A FEAT or a test on an ability, a power, a talent, Resources or Popularity."""

    command = "roll"

    trait: Name
    vs: Name | None = None
    """The intensity, price or difficulty."""
    anyway: bool = False
    """Roll even if the FEAT is automatic or impossible."""
    helper: Name | None = None
    loan: Name | None = None
    """The thing that Resources are borrowing for."""
    black_market: bool = False
    disposition: Name | None = None
    favors: tuple[Name, ...] = ()
    civilian: bool = False
    focused: bool = False

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.roll(draft, hero, self)


class Stunt(Rolling):
    """An attempt to use a power in a new way."""

    command = "stunt"

    power: Name
    title: Name
    vs: Name | None = None

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.stunt(draft, hero, self)


class Check(Rolling):
    """Settle a character's oldest pending check, or let it go."""

    command = "check"

    waive: bool = False

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        pending = hero.all(PENDING)
        if not pending:
            raise Refusal(f"{hero.name} has no check pending.")
        oldest = min(pending)
        hero.clear(PENDING[oldest])
        if self.waive and self != Check(name=self.name, waive=True):
            raise Refusal("A check that is waived takes no Karma, shifts or other flags.")
        if self.waive:
            draft.record(
                hero, ConditionChanged(text=f"{hero.name}'s {pending[oldest].kind} check is waived.")
            )
        else:
            game.settle(draft, hero, pending[oldest], self)
