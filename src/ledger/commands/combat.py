"""Attacks, defenses and the order of play."""

from typing import Annotated

from pydantic import Field

from ledger.aggregates import roster
from ledger.aggregates.character import CONDITION, RETIRED, SYSTEM
from ledger.aggregates.encounter import ORDER
from ledger.commands.draft import Draft
from ledger.commands.games import common_game, game_of, in_play, playing
from ledger.commands.request import Request
from ledger.commands.rolls import Rolling
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Count, Name, Text


class Attack(Rolling):
    """One attack, with its damage, armor and checks. `target` may be a comma list."""

    command = "attack"
    amount_field = "damage"

    target: Text
    type: Name | None = None
    using: Name | None = None
    """A power, a piece of equipment or a weapon from the table."""
    damage: Count | None = None
    vs: Name | None = None
    attacks: Annotated[int, Field(ge=1, le=3)] = 1
    evasions: Annotated[int, Field(ge=0, le=2)] = 0
    range: Count | None = None
    """Areas to the target, or areas charged."""
    situations: tuple[Name, ...] = ()
    material: Name | None = None
    weapon_class: Name | None = None
    element: Name | None = None
    """What a Resistance might answer: fire, cold, electricity and so on."""
    shielded_by: Name | None = None
    pull: Count | None = None
    """The most damage to deal."""
    pull_to: Name | None = None
    """The best color to take."""
    result: Name | None = None
    """The Judge's word over the table's. It needs a reason."""
    soak: bool = False
    soak_points: Count | None = None

    def decide(self, draft: Draft) -> None:
        hero = in_play(draft.character(self.name))
        targets = [in_play(target) for target in draft.characters(self.target)]
        if hero in targets:
            raise Refusal(f"{hero.name} can't be their own target. For an accident, use `hero hit`.")
        if self.result and not draft.why:
            raise Refusal("Overruling a result needs a reason. Add --why TEXT.")
        common_game([hero, *targets], "fight by the same rules (`hero hit` works on anyone)")
        game_of(hero).attack(draft, hero, targets, self)


class Defend(Rolling):
    """A dodge, an evasion, a block, a catch or a mega-dodge, for this turn."""

    command = "defend"

    kind: Name
    vs: Name | None = None
    against: Name | None = None
    catching: Name | None = None
    """`falling`, `thrown`, `arrow` or `bullet`."""
    aimed: bool = False
    move: bool = False

    def decide(self, draft: Draft) -> None:
        hero, game = playing(draft, self.name)
        game.defend(draft, hero, self)


class Initiative(Request):
    """Roll for who acts first: among those named, else those of the last roll, else all who can fight."""

    command = "initiative"
    character_field = "names"

    names: Text | None = None

    def decide(self, draft: Draft) -> None:
        fighters = (
            [in_play(each) for each in draft.characters(self.names)] if self.names else _fighters(draft)
        )
        if len(fighters) < 2:
            raise Refusal("Initiative takes at least two who can fight. Name them: `hero initiative A,B`.")
        common_game(fighters, "roll initiative together").initiative(draft, fighters)


def _fighters(draft: Draft) -> list[Character]:
    # Like a roll's column, who took part is kept in the entry and is not relied on.
    streams = draft.encounter.peek(ORDER).split() or sorted(
        {listing.stream for listing in draft.roster.peek_all(roster.CHARACTERS).values()},
        key=roster.order_added,
    )
    out = {RETIRED.key, CONDITION["dead"].key, CONDITION["unconscious"].key}
    present = [
        hero for hero in map(draft.subject, streams) if hero.peek(SYSTEM) and not out & hero.values.keys()
    ]
    return [hero for hero in present if game_of(hero).full_vitality.key in hero.values]
