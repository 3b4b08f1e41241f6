"""Rolling for who acts first."""

from typing import NamedTuple

from ledger.aggregates.character import NPC
from ledger.aggregates.encounter import ORDER, TURN
from ledger.aggregates.events.rolls import InitiativeRolled
from ledger.engine import Character, Draft
from ledger.games.faserip.shifts import talents_called
from ledger.names import listed
from ledger.requests.initiative import Initiative
from rules.faserip.scores import reaction
from rules.marvel import initiative as rule
from rules.marvel import settings
from rules.marvel.house.switches import REACTION
from rules.marvel.talents import MARTIAL_ARTS_E, SPECIALIST


class _Side(NamedTuple):
    members: list[Character]
    bonus: int

    @property
    def name(self) -> str:
        return listed(member.name for member in self.members)


def initiative(draft: Draft, fighters: list[Character], request: Initiative) -> None:
    """Players are one side and everyone else the other. With only one such side, each rolls alone."""
    camps: dict[bool, list[Character]] = {}
    for fighter in fighters:
        camps.setdefault(fighter.peek(NPC), []).append(fighter)
    groups = list(camps.values()) if len(camps) > 1 else [[fighter] for fighter in fighters]
    workings: list[str] = []
    tiers = _ranked(
        draft, [_Side(group, max(_bonus(draft, each) for each in group)) for group in groups], workings
    )
    order = [member for tier in tiers for side in tier for member in side.members]
    draft.encounter.set(ORDER, " ".join(member.stream for member in order))
    draft.encounter.add(TURN, 1, cap=1)
    said = ", then ".join(", at the same moment as ".join(side.name for side in tier) for tier in tiers)
    draft.record(draft.encounter, InitiativeRolled(text=f"Initiative: {said}.", detail="; ".join(workings)))


def _bonus(draft: Draft, fighter: Character) -> int:
    intuition, agility, psyche = map(fighter.peek_ability, ("intuition", "agility", "psyche"))
    quick = any(talents_called(fighter, talent) for talent in (MARTIAL_ARTS_E, SPECIALIST))
    if draft.rules.applies(REACTION):
        return reaction(intuition, agility, psyche) + quick
    return rule.modifier(draft.rules.table(rule.INITIATIVE), intuition) + quick


def _ranked(draft: Draft, sides: list[_Side], workings: list[str]) -> list[list[_Side]]:
    """Best first. Sides share a tier only where ties stand."""
    by_score: dict[int, list[_Side]] = {}
    for side in sides:
        die = draft.dice.roll(10, "initiative", side.members[0].stream)
        by_score.setdefault(rule.score(die, side.bonus), []).append(side)
        workings.append(f"{side.members[0].name} {die}" + (f"{side.bonus:+}" if die > 1 else ""))
    tiers = []
    for _, tied in sorted(by_score.items(), key=lambda scored: -scored[0]):
        rerolled = len(tied) > 1 and draft.rules.word(settings.TIES) == "reroll"
        tiers += _ranked(draft, tied, workings) if rerolled else [tied]
    return tiers
