"""What an attack is made with, and so its kind, its damage and its reach."""

from dataclasses import dataclass, replace

from ledger.aggregates.character import EQUIPMENT, POWER, Item
from ledger.aggregates.dice import Shift
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.acting import require_power
from ledger.games.faserip.feats import require_switch
from ledger.games.faserip.protection import body_armor
from ledger.games.faserip.sheet import rating
from ledger.games.faserip.shifts import talents_called
from ledger.games.shared import conditions
from ledger.names import UnknownName, match, same, starting
from ledger.requests.attack import Attack
from rules.faserip.ranks import Rank
from rules.marvel import settings, talents, weapons
from rules.marvel.battle import ATTACKS, AttackKind
from rules.marvel.house.switches import MENTAL_ATTACKS
from rules.marvel.weapons import DISTANCES, WEAPON_CLASSES, WEAPONS, WeaponRow, distances_of

_WEAPON_WORDS = {"blunt": "blunt-weapon", "edged": "sharp-weapon", "throwing-edged": "thrown-weapon"}


@dataclass(frozen=True)
class Arms:
    kind: AttackKind
    name: str = ""
    power: int | None = None
    listed: int | None = None
    material: int | None = None
    range: int | None = None
    weapon_class: str = "medium"
    stun: Rank | None = None
    tags: tuple[str, ...] = ()
    element: str | None = None

    @property
    def occasion(self) -> list[str]:
        """The words by which talents apply. An unnamed shot is a gun's, and an unnamed edge a blade's."""
        words, kind = ["attack", self.kind.name, *self.tags], self.kind.name
        if self.power is not None:
            return words
        if kind == "blunt" and not self.name and self.material is None:
            return [*words, "unarmed"]
        if kind == "shooting" and not self.name:
            words.append("gun")
        if self.kind.reach == "ranged" and (self.name or kind == "shooting"):
            words.append("ranged-weapon")
        if kind == "throwing-blunt" and self.name:
            words.append("thrown-weapon")
        return [*words, _WEAPON_WORDS.get(kind, "")]


def arms_of(draft: Draft, hero: Character, request: Attack) -> Arms:
    kind = ATTACKS[match(_spelled(request.type), ATTACKS, "type of attack")] if request.type else None
    arms = _named(draft, hero, request.using, kind) if request.using else Arms(kind or ATTACKS["blunt"])
    if arms.kind.name == "mental":
        require_switch(draft, MENTAL_ATTACKS, "An attack roll on the mind (unlike `hit --type mental`)")
    return replace(
        arms,
        material=rating(draft, request.material) if request.material else arms.material,
        weapon_class=match(request.weapon_class or arms.weapon_class, WEAPON_CLASSES, "class of weapon"),
        element=request.element or arms.element,
    )


def _spelled(typed: str) -> str:
    return (
        typed.casefold()
        .replace("thrown", "throwing")
        .replace("grapple", "grappling")
        .replace("charge", "charging")
    )


def _named(draft: Draft, hero: Character, typed: str, kind: AttackKind | None) -> Arms:
    """A character's own powers and equipment come before the table's weapons, unless one is named in full."""
    powers, items = hero.peek_all(POWER), hero.peek_all(EQUIPMENT)
    table = {row.name: row for row in draft.rules.table(WEAPONS)}
    own = [*powers, *items]
    is_own = same(typed, own) or (starting(typed, own) and not same(typed, table))
    try:
        name = match(
            typed, own if is_own else [*own, *table], f"power or weapon of {hero.name}", "See `hero sheet`."
        )
    except UnknownName:
        if not same(f"Regular {typed}", table):
            raise
        name = f"Regular {typed}"
    if name in powers:
        return _power(draft, hero, name, kind)
    if hero.has_condition(conditions.DISARMED):
        conditions.overrule(draft, Refusal(f"{hero.name} is disarmed."))
    row = table.get(same(name, table) or "")
    return _weapon(draft, name, row, hero.get(EQUIPMENT[name]) if name in items else Item(), kind)


def _power(draft: Draft, hero: Character, name: str, kind: AttackKind | None) -> Arms:
    require_power(draft, hero, name)
    if kind is None and name not in weapons.POWER_ATTACKS:
        draft.warn(f"{name} has no usual kind of attack, so this one is blunt. --type names another.")
    kind, number = kind or ATTACKS[weapons.POWER_ATTACKS.get(name, "blunt")], hero.get(POWER[name])
    if kind.reach == "charge":
        # The power only carries the charger, whose own body deals the blow.
        return Arms(kind, name)
    return Arms(kind, name, power=number, material=number, element=weapons.POWER_ELEMENTS.get(name))


def _weapon(draft: Draft, name: str, row: WeaponRow | None, item: Item, kind: AttackKind | None) -> Arms:
    usual = (item.attack or (row.attacks if row else "blunt")).replace("/", " ").split()
    kind = kind or ATTACKS[match(usual[0], ATTACKS, "type of attack")]
    arms = Arms(kind, name)
    if row:
        material = None if row.material is None else row.material.standard
        tags = tuple(row.tags.split())
        arms = Arms(kind, row.name, None, row.damage, material, row.range, row.weapon_class, row.stun, tags)
        if kind.name not in usual:
            conditions.overrule(
                draft, Refusal(f"{row.name} makes {' or '.join(usual)} attacks, not {kind.name}.")
            )
    return replace(
        arms,
        listed=arms.listed if item.damage is None else item.damage,
        material=arms.material if item.material is None else item.material,
        range=arms.range if item.range is None else item.range,
        weapon_class=item.weapon_class or arms.weapon_class,
    )


def damage_of(hero: Character, arms: Arms, request: Attack) -> int:
    """The fixed damage of a hit, before any pulling. A hold deals damage only if the holder asks to."""
    kind = arms.kind.name
    if request.damage is not None or arms.kind.harm == "none" or kind == "grappling":
        return request.damage or 0
    if arms.power is not None:
        return arms.power
    if kind == "charging":
        return weapons.charging_damage(hero.ability("endurance"), body_armor(hero), request.range or 1)
    if kind == "blunt" and not arms.name and arms.material is None:
        return hero.ability("strength")
    if arms.material is not None and arms.kind.reach in ("melee", "thrown"):
        formula = weapons.blunt_damage if kind == "blunt" else weapons.edged_damage
        return formula(hero.ability("strength"), arms.material, arms.listed or 0)
    if arms.listed is None:
        material = ", --material RANK" * (arms.kind.reach in ("melee", "thrown"))
        raise Refusal(
            f"How much does this {kind} attack deal? Add --with POWER|WEAPON{material} or --damage N."
        )
    return arms.listed


def arms_shifts(draft: Draft, hero: Character, arms: Arms, areas: int | None) -> list[Shift]:
    """For range, for a charge, and for a bow in untrained hands."""
    shifts = [_for_distance(draft, hero, arms, areas)]
    if "needs-training" in arms.tags and not talents_called(hero, talents.BOWS):
        shifts.append(Shift(-1, "untrained"))
    return [shift for shift in shifts if shift.columns]


def specialties_with(hero: Character, arms: Arms) -> tuple[str, ...]:
    """Any Weapons Specialist talent that names this weapon."""
    named = talents_called(hero, talents.SPECIALIST)
    return tuple(name for name in named if arms.name and arms.name.casefold() in name.casefold())


def _for_distance(draft: Draft, hero: Character, arms: Arms, areas: int | None) -> Shift:
    if arms.kind.reach == "charge":
        if areas == 0:
            raise Refusal("A charge covers at least 1 area.")
        return Shift(weapons.charging_shift(areas or 1), "charge", areas or 1)
    if not areas:
        return Shift(0, "range")
    if arms.kind.reach == "melee":
        conditions.overrule(draft, Refusal(f"A {arms.kind.name} attack reaches only the adjacent."))
        return Shift(0, "range")
    if arms.power is not None:
        free = distances_of(draft.rules.table(DISTANCES), arms.power).power_range
        limit: int | None = free + Rank.of(hero.peek_ability(arms.kind.ability))
        columns = -max(0, areas - free)
    else:
        limit = arms.range
        if limit is None and arms.kind.reach == "thrown":
            limit = distances_of(draft.rules.table(DISTANCES), hero.ability("strength")).throw
        is_sure = "sighted" in arms.tags or (
            "ranged-weapon" in arms.occasion and talents_called(hero, talents.MARKSMAN)
        )
        columns = 0 if is_sure else weapons.range_shift(areas, draft.rules.word(settings.RANGE_PENALTY))
    if limit is not None and areas > limit:
        conditions.overrule(draft, Refusal(f"That attack reaches {limit} areas, not {areas}."))
    return Shift(columns, "range", areas)
