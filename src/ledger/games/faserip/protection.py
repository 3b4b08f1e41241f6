"""What stands between a blow and Health: armor, force fields, a block, resistances and soaking."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ledger.aggregates.character import POWER, PendingCheck
from ledger.aggregates.events.health import Dealing, Layer, ShieldGiven
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import clocks, feats
from ledger.games.faserip.acting import power_is_off, working_power
from ledger.games.faserip.calling import Effort, forced
from ledger.games.shared import conditions
from rules.faserip.ranks import Rank
from rules.faserip.universal import Color
from rules.marvel import settings
from rules.marvel.house import random_damage, soak
from rules.marvel.house.switches import RANDOM_DAMAGE, RANDOM_DAMAGE_HIGH, SOAK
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
    dealing: Dealing | None = None


class Cover(NamedTuple):
    layers: list[Layer]
    is_field: bool = False
    overloaded: Character | None = None
    """Whose field fails under this blow."""

    @property
    def total(self) -> int:
        return sum(layer.points for layer in self.layers)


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
        return Cover([])
    armor = 0 if blow.pierces else armor_against(blow.harm, body_armor(hero))
    if blow.shielded_by and blow.shielded_by is not hero:
        cover = _projected_field(draft, hero, blow.shielded_by, blow, armor)
    elif not blow.block and (field := _field(hero)) and field_against(blow.harm, field) > armor:
        cover = _own_field(draft, hero, blow, field)
    else:
        block = blow.block
        if armor and block and draft.rules.word(settings.BLOCK) == "better":
            armor, block = (armor, 0) if armor > block else (0, block)
        armor, block = (thrown_for(draft, hero, number, "armor") for number in (armor, block))
        cover = Cover([Layer(by="armor", points=armor), Layer(by="block", points=block)])
    layers = [*cover.layers, *_resistance(draft, hero, blow.element)]
    return cover._replace(layers=[layer for layer in layers if layer.points])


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
        stopped = max(0, min(stopped, blow.amount - excess))
    return Cover([Layer(by="field", points=stopped)], is_field=True, overloaded=hero if excess else None)


def _projected_field(draft: Draft, hero: Character, projector: Character, blow: Blow, armor: int) -> Cover:
    if not (field := _field(projector)):
        raise Refusal("no-force-field", "{name} has no force field up.", name=projector.name)
    stopped = thrown_for(draft, projector, field_against(blow.harm, field), "armor")
    has_failed = _excess(draft, projector, field, blow.amount) > 0
    draft.record(projector, ShieldGiven(target=hero.stream))
    # A field that fails still stops all of the blow that breaks it.
    layer = Layer(
        by="field", points=max(field, blow.amount + 1) if has_failed else stopped, projector=projector.stream
    )
    if has_failed:
        return Cover([layer], is_field=True, overloaded=projector)
    return Cover([layer, Layer(by="armor", points=thrown_for(draft, hero, armor, "armor"))], is_field=True)


def _resistance(draft: Draft, hero: Character, element: str | None) -> list[Layer]:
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
    return [
        Layer(by="resistance", power=name, points=thrown_for(draft, hero, number, "armor"))
        for name, number in sorted(fitting, key=lambda power: -power[1])[:1]
    ]


def soaked_of(draft: Draft, hero: Character, blow: Blow, damage: int) -> int:
    """Roll to soak the damage that got past all cover, if the target means to."""
    if not (blow.soak and damage and blow.harm != "mental" and draft.rules.applies(SOAK)):
        return 0
    if hero.has_condition(conditions.UNCONSCIOUS):
        draft.warn("cannot-soak", hero=hero.stream)
        return 0
    endurance = hero.ability("endurance")
    feat = forced(draft, hero, "soak", "endurance", Effort())
    if not feats.attempt(draft, hero, replace(feat, needs=soak.soak_demand(damage, endurance))).success:
        return 0
    wanted = damage if blow.soak_points is None else blow.soak_points
    return min(damage, soak.most_absorbed(endurance, blow.color), wanted)
