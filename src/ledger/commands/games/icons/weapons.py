"""Working out which attack is being made, with what, and for how much damage."""

from typing import NamedTuple

from ledger.aggregates.character import POWER
from ledger.commands.combat import Attack
from ledger.commands.draft import Draft
from ledger.commands.games.icons.sheet import level, plain_name, power_specialty
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.names import listed, match, same, starting
from rules.icons.combat import ATTACK_POWERS, ATTACKS, BASHING, BLASTING, THROWING, AttackRow

# A table that plays several games will type the others' words.
_SYNONYMS = {
    "blunt": BASHING,
    "edged": "slashing",
    "charging": "rushing",
    "energy": BLASTING,
    "force": BLASTING,
    "grappling": "wrestling",
}


class Blow(NamedTuple):
    row: AttackRow
    weapon: str | None
    damage: int
    specialties: tuple[str, ...]
    """Those that bear on it without being named."""


def blow_of(draft: Draft, hero: Character, request: Attack) -> Blow:
    rows = {row.attack: row for row in draft.rules.table(ATTACKS)}
    power = _power_named(hero, request)
    if request.type:
        words = {word: attack for word, attack in _SYNONYMS.items() if attack in rows} | {a: a for a in rows}
        hint = f"Choose from {listed(rows, 'or')}."
        row = rows[words[match(request.type, words, "attack in Icons", hint, alike=words.get)]]
    else:
        row = rows[match(_usual_attack(draft, power) if power else BASHING, rows, "attack in Icons")]
    if row.armed and not request.using and request.damage is None:
        power = _only_power_for(draft, hero, row)
    weapon = power or request.using
    if power:
        specialties: tuple[str, ...] = (power_specialty(power),)
    else:
        specialties = (row.specialty,) if row.specialty and not weapon else ()
    return Blow(row, weapon, _damage(hero, request, row, power), specialties)


def _power_named(hero: Character, request: Attack) -> str | None:
    """The power that --with names. Anything else there is a weapon, which needs its damage given."""
    if request.using is None:
        return None
    powers = hero.peek_all(POWER)
    if not starting(request.using, powers) and (request.damage is not None or request.material):
        return None
    hint = "For a weapon, give its level too, with --damage."
    power = match(request.using, powers, f"power of {hero.name}", hint)
    hero.has(POWER[power])
    return power


def _attack_of(draft: Draft, power: str) -> str | None:
    attacks = {row.power: row.attack for row in draft.rules.table(ATTACK_POWERS)}
    return attacks.get(same(plain_name(power), attacks) or "")


def _usual_attack(draft: Draft, power: str) -> str:
    if attack := _attack_of(draft, power):
        return attack
    draft.warn(f"{power} is taken to be a {BLASTING} attack. --type says otherwise.")
    return BLASTING


def _only_power_for(draft: Draft, hero: Character, row: AttackRow) -> str:
    fitting = [power for power in hero.peek_all(POWER) if _attack_of(draft, power) == row.attack]
    if len(fitting) != 1:
        raise Refusal(f"A {row.attack} attack needs a power or a weapon. Add --with POWER or --damage LEVEL.")
    hero.has(POWER[fitting[0]])
    return fitting[0]


def _damage(hero: Character, request: Attack, row: AttackRow, power: str | None) -> int:
    if request.material and (row.attack != THROWING or request.damage is not None):
        raise Refusal(
            "In Icons, --material is a thrown object's Strength: use it with --type throwing alone."
        )
    if row.damage is None:
        if request.damage is not None:
            raise Refusal(f"A {row.attack} attack does no damage. Leave --damage out.")
        return 0
    if request.damage is not None:
        return request.damage
    damage = hero.get(POWER[power]) if power else hero.ability("strength")
    return min(damage, level(request.material)) if request.material else damage
