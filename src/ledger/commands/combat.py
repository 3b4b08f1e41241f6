"""Attacks, defenses and the order of play."""

from typing import Annotated

from pydantic import Field

from ledger.aggregates import roster
from ledger.aggregates.character import CONDITION, NPC, RETIRED, SYSTEM
from ledger.aggregates.encounter import CALLED, FIGHT_BEGAN, FOUGHT, ORDER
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
    """Roll for who acts first: among those named, or else those who are fighting."""

    command = "initiative"
    character_field = "names"

    names: Text | None = None

    def decide(self, draft: Draft) -> None:
        if self.names:
            called = fighters = [in_play(each) for each in draft.characters(self.names)]
        else:
            called = _fighting(draft)
            # A side keeps its place among the dice when the first of its members falls.
            sides = [hero.peek(NPC) for hero in called]
            fighters = sorted(filter(_can_fight, called), key=lambda hero: sides.index(hero.peek(NPC)))
        if len(fighters) < 2:
            raise Refusal("Initiative takes at least two who can fight. Name them: `hero initiative A,B`.")
        common_game(fighters, "roll initiative together").initiative(draft, fighters)
        draft.encounter.set(CALLED, " ".join(hero.stream for hero in called))
        if self.names:
            draft.encounter.set(FIGHT_BEGAN, draft.number)


def _fighting(draft: Draft) -> list[Character]:
    """This fight's call, and whoever has traded blows since. Before any, the last call, or the heroes."""
    # Like a roll's column, who took part is kept in the entry and is not relied on.
    fight = draft.encounter
    called = (fight.peek(CALLED) or fight.peek(ORDER)).split()
    joined = [stream for stream, entry in fight.peek_all(FOUGHT).items() if entry > fight.peek(FIGHT_BEGAN)]
    streams = [*(called if fight.peek(ORDER) or not joined else ()), *sorted(joined, key=roster.order_added)]
    streams = streams or sorted(draft.roster.peek_all(roster.PLAYERS), key=roster.order_added)
    return [draft.subject(stream) for stream in dict.fromkeys(streams)]


def _can_fight(hero: Character) -> bool:
    out = {RETIRED.key, CONDITION["dead"].key, CONDITION["unconscious"].key}
    if not hero.peek(SYSTEM) or out & hero.values.keys():
        return False
    return game_of(hero).full_vitality.key in hero.values
