"""Rolling for who acts first."""

from ledger.aggregates.character import NPC
from ledger.aggregates.encounter import ORDER, TURN
from ledger.aggregates.events.rolls import InitiativeRolled
from ledger.engine import Character, Draft
from ledger.games.faserip import effects
from ledger.games.faserip.shifts import talents_giving
from ledger.requests.initiative import Initiative
from rules.faserip.scores import reaction
from rules.marvel import initiative as rule
from rules.marvel import settings
from rules.marvel.house.switches import REACTION


def initiative(draft: Draft, fighters: list[Character], request: Initiative) -> None:
    """Players are one side and everyone else the other. With only one such side, each rolls alone."""
    camps: dict[bool, list[Character]] = {}
    for fighter in fighters:
        camps.setdefault(fighter.peek(NPC), []).append(fighter)
    sides = camps.values() if len(camps) > 1 else [[fighter] for fighter in fighters]
    bonuses = {
        tuple(each.stream for each in side): max(_bonus(draft, each) for each in side) for side in sides
    }
    throws = []

    def score(side: tuple[str, ...]) -> int:
        die = draft.dice.roll(10, "initiative", side[0])
        throws.append((side[0], die, bonuses[side]))
        return rule.score(die, bonuses[side])

    order = rule.ranked(bonuses, score, rerolls_ties=lambda: draft.rules.word(settings.TIES) == "reroll")
    draft.encounter.set(ORDER, " ".join(member for moment in order for side in moment for member in side))
    draft.encounter.add(TURN, 1, cap=1)
    draft.record(draft.encounter, InitiativeRolled(order=order, throws=tuple(throws)))


def _bonus(draft: Draft, fighter: Character) -> int:
    intuition, agility, psyche = map(fighter.peek_ability, ("intuition", "agility", "psyche"))
    quick = bool(talents_giving(draft, fighter, "initiative"))
    if sense := effects.stand_in(draft, fighter, intuition, effects.selectors("intuition", "initiative")):
        intuition = sense.amount
    if draft.rules.applies(REACTION):
        return reaction(intuition, agility, psyche) + quick
    return rule.modifier(draft.rules.table(rule.INITIATIVE), intuition) + quick
