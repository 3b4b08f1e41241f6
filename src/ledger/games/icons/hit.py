from ledger.engine import Character, Draft
from ledger.games.icons.flags import refuse_all_but
from ledger.games.icons.stamina import armor_of, take_damage
from ledger.games.shared import conditions
from ledger.names import match
from ledger.requests.hit import Hit
from rules.icons.combat import ATTACKS, DAMAGE_KINDS, LETHAL, DamageKind


def hit(draft: Draft, hero: Character, request: Hit) -> None:
    """The type is a kind of damage, or the attack that dealt it."""
    refuse_all_but(request, "name", "amount", "type", "direct")
    conditions.refuse_if_dead(hero)
    kinds: dict[str, DamageKind] = {kind: kind for kind in DAMAGE_KINDS}
    if request.type not in kinds:
        kinds |= {row.attack: row.damage for row in draft.rules.table(ATTACKS) if row.damage}
    word = match(request.type, kinds, "type of damage in Icons")
    armor = 0 if request.direct else armor_of(draft, hero, kinds[word])
    take_damage(draft, hero, request.amount, armor, kinds[word], lethal=word in LETHAL)
