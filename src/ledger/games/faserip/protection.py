"""What stands between a blow and Health: armor, force fields, a block and resistances."""

from dataclasses import dataclass
from typing import NamedTuple

from ledger.aggregates.character import POWER, PendingCheck
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import clocks, feats
from ledger.games.faserip.acting import power_is_off, working_power
from ledger.games.faserip.calling import Effort, forced, tell
from ledger.games.faserip.consciousness import call_for_duration, knock_out
from ledger.games.shared import conditions
from rules.faserip.ranks import Rank
from rules.faserip.universal import Color
from rules.marvel import settings
from rules.marvel.house import random_damage
from rules.marvel.house.switches import RANDOM_DAMAGE, RANDOM_DAMAGE_HIGH
from rules.marvel.lists import BODY_ARMOR, FORCE_FIELD
from rules.marvel.weapons import armor_against, field_against


@dataclass(frozen=True)
class Blow:
    """Damage on its way to one target."""

    amount: int
    harm: str = "physical"
    color: Color = Color.GREEN
    effect: PendingCheck | None = None
    """The check that it calls for, if it gets past protection."""
    lethal: bool = False
    surprised: bool = False
    element: str | None = None
    direct: bool = False
    pierces: bool = False
    """It has cut through Body Armor."""
    finds_weak_spot: bool = False
    """Its effect applies even if Body Armor stops it."""
    block: int = 0
    shielded_by: Character | None = None
    soak: bool = False
    soak_points: int | None = None
    note: str | None = None


class Cover(NamedTuple):
    layers: dict[str, int]
    """How much each thing would stop."""
    is_field: bool = False
    overloaded: Character | None = None
    """Whose field fails under this blow."""

    @property
    def total(self) -> int:
        return sum(self.layers.values())


def dice_for(draft: Draft, number: int) -> random_damage.Throw | None:
    """What is thrown for damage or armor of this number, under the rules in force."""
    if not number or not draft.rules.applies(RANDOM_DAMAGE):
        return None
    if Rank.of(number) > Rank.UNEARTHLY and not draft.rules.applies(RANDOM_DAMAGE_HIGH):
        return None
    return random_damage.throw_for(draft.rules.table(random_damage.DAMAGE_DICE), number)


def thrown_for(draft: Draft, who: Character, number: int, slot: str) -> int:
    if (throw := dice_for(draft, number)) is None:
        return number
    return sum(draft.dice.roll(throw.sides, slot, who.stream) for _ in range(throw.dice)) + throw.plus


def body_armor(hero: Character) -> int:
    return working_power(hero, BODY_ARMOR)[1]


def cover_against(draft: Draft, hero: Character, blow: Blow) -> Cover:
    if blow.direct or blow.harm == "mental" or not blow.amount:
        return Cover({})
    armor = 0 if blow.pierces else armor_against(blow.harm, body_armor(hero))
    if blow.shielded_by and blow.shielded_by is not hero:
        cover = _projected_field(draft, hero, blow.shielded_by, blow, armor)
    elif not blow.block and (field := _field(hero)) and field_against(blow.harm, field) > armor:
        cover = _own_field(draft, hero, blow, field)
    else:
        layers = {"Body Armor": armor, "block": blow.block}
        if armor and blow.block and draft.rules.word(settings.BLOCK) == "better":
            del layers[min(layers, key=layers.__getitem__)]
        cover = Cover({name: thrown_for(draft, hero, number, "armor") for name, number in layers.items()})
    resisted = {
        name: thrown_for(draft, hero, number, "armor") for name, number in _resistance(hero, blow.element)
    }
    return cover._replace(
        layers={name: number for name, number in (cover.layers | resisted).items() if number}
    )


def _field(hero: Character) -> int:
    number = working_power(hero, FORCE_FIELD)[1]
    is_down = number and any(map(hero.has_condition, (conditions.FIELD_DOWN, conditions.UNCONSCIOUS)))
    return 0 if is_down else number


def _excess(draft: Draft, owner: Character, field: int, amount: int) -> int:
    """Add to the turn's load on a field, and give how far that is past what it can bear."""
    owner.add(clocks.FIELD_LOAD, amount)
    conditions.watch(draft, owner)
    return owner.get(clocks.FIELD_LOAD) - field if owner.at_least(clocks.FIELD_LOAD, field + 1) else 0


def _own_field(draft: Draft, hero: Character, blow: Blow, field: int) -> Cover:
    stopped = thrown_for(draft, hero, field_against(blow.harm, field), "armor")
    if excess := _excess(draft, hero, field, blow.amount):
        return Cover(
            {"force field": max(0, min(stopped, blow.amount - excess))}, is_field=True, overloaded=hero
        )
    return Cover({"force field": stopped}, is_field=True)


def _projected_field(draft: Draft, hero: Character, projector: Character, blow: Blow, armor: int) -> Cover:
    if not (field := _field(projector)):
        raise Refusal(f"{projector.name} has no force field up. Leave out --shielded-by.")
    name, stopped = (
        f"{projector.name}'s field",
        thrown_for(draft, projector, field_against(blow.harm, field), "armor"),
    )
    has_failed = _excess(draft, projector, field, blow.amount) > 0
    tell(draft, projector, f"shields {hero.name}")
    if has_failed:
        return Cover({name: max(field, blow.amount + 1)}, is_field=True, overloaded=projector)
    return Cover({name: stopped, "Body Armor": thrown_for(draft, hero, armor, "armor")}, is_field=True)


def _resistance(hero: Character, element: str | None) -> list[tuple[str, int]]:
    """The best Resistance or Invulnerability whose name holds the element, if there is one."""
    if not element:
        return []
    fitting = [
        (name, number)
        for name, number in hero.all(POWER).items()
        if any(word in name.casefold() for word in ("resist", "invulnerab"))
        and element.casefold() in name.casefold()
        and not power_is_off(hero, name)
    ]
    return sorted(fitting, key=lambda power: -power[1])[:1]


def feedback(draft: Draft, hero: Character, check: PendingCheck, effort: Effort) -> None:
    """For someone whose projected field has failed."""
    feat = forced(draft, hero, "feedback", "psyche", effort, Rank.of(check.strength))
    if not feats.attempt(draft, hero, feat).success and not hero.has_condition(conditions.DEAD):
        knock_out(draft, hero)
        call_for_duration(draft, hero)
