"""Which of a power's effects is meant, and the attack that it makes."""

from collections.abc import Sequence

from ledger.aggregates.character import CHARGE
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip import mastery
from ledger.games.faserip.effects import Power
from ledger.games.faserip.rating import rating
from ledger.names import listed, match
from ledger.requests.attack import Attack
from rules.marvel.battle import ATTACKS, AttackKind
from rules.marvel.effects import STRIKING, areas_reached
from rules.marvel.house.switches import MENTAL_ATTACKS
from rules.marvel.power_book import Ranked
from rules.marvel.weapons import DISTANCES, SHRED, Arms, distances_of

_CARRYING = {"air", "land", "water", "leap", "underground"}


def titled(power: Power, typed: str) -> Ranked:
    """The stunt or other form of a power that was named."""
    forms = {each.row.title: each for each in reversed(power.effects) if each.row.title}
    forms |= {SHRED.title(): each for each in power.effects if SHRED in each.row.flags}
    advice = f"It has {listed(reversed(forms)) or 'none that the ledger knows'}."
    return forms[match(typed, forms, f"form or stunt of {power.name}", advice)]


def arms_from(draft: Draft, hero: Character, power: Power, kind: AttackKind | None, request: Attack) -> Arms:
    """A stated type that the power has no row for is taken at the table's word, and deals its number."""
    ready = [titled(power, request.form)] if request.form else _ready(draft, hero, power)
    striking = [each for each in ready if each.row.kind in STRIKING]
    charge = hero.get(CHARGE[power.name])
    if charge.amount and ready:
        thrown = ATTACKS[charge.column]._replace(ability="agility", reach="ranged")
        elements, reach = frozenset(charge.elements.split()), reach_of(draft, ready[0], "p")
        return Arms(thrown, power.name, charge.amount, range=reach, elements=elements, effect=ready[0])
    if (
        kind is None
        and striking
        and "psionic-attack" in striking[0].applies
        and draft.rules.applies(MENTAL_ATTACKS)
    ):
        kind = ATTACKS["mental"]
    if effect := next((each for each in striking if _makes(each, kind)), None):
        return _arms(draft, hero, effect, kind, request)
    if kind is None and any(each.row.kind == "move" and each.applies & _CARRYING for each in ready):
        kind = ATTACKS["charging"]
    if kind is None and draft.is_of_format_1:
        draft.warn("attack-assumed", power=power.name, attack="blunt")
        kind = ATTACKS["blunt"]
    if kind is None:
        raise _no_weapon(power)
    if kind.reach == "charge":
        # The power only carries the charger, whose own body deals the blow.
        return Arms(kind, power.name)
    elements = next((each.applies for each in striking if each.row.kind == "attack"), frozenset[str]())
    reach = distances_of(draft.rules.table(DISTANCES), power.number).power_range
    return Arms(kind, power.name, power.number, material=power.number, range=reach, elements=elements)


def _ready(draft: Draft, hero: Character, power: Power) -> Sequence[Ranked]:
    """Those that need not be asked for. A barrier, like a stunt that is still to be mastered, must be."""
    return [
        each
        for each in power.effects
        if (each.row.kind, each.row.roll, each.row.use) != ("attack", "none", "also")
        and (
            each.row.use != "stunt"
            or (each.row.kind in STRIKING and mastery.has_mastered(draft, hero, each.name))
        )
    ]


def _makes(effect: Ranked, kind: AttackKind | None) -> bool:
    stretches = kind is not None and effect.row.range == "reach" and kind.reach == "melee"
    return kind is None or stretches or kind.name in effect.row.column.split("|")


def _no_weapon(power: Power) -> Refusal:
    if not power.known_as:
        return Refusal("unknown-power", "The ledger does not know what {power} does.", power=power.name)
    if forms := [each.row.title for each in power.effects if each.row.kind in STRIKING]:
        facts = {"power": power.name, "forms": listed(forms, "or")}
        return Refusal("attack-needs-form", "{power} attacks only as {forms}.", **facts)
    return Refusal("power-is-no-weapon", "{power} is no weapon.", power=power.name)


def reach_of(draft: Draft, effect: Ranked, cell: str) -> int:
    return areas_reached(draft.rules.table(DISTANCES), cell, effect.number)


def _arms(draft: Draft, hero: Character, effect: Ranked, kind: AttackKind | None, request: Attack) -> Arms:
    row, level = effect.row, rating(draft, request.material) if request.material else None
    if "material" in row.amount and level is None and request.damage is None:
        draft.warn("material-assumed", power=effect.name)
    effect, rolled = effect.at(level, hero.peek_ability), row.roll.partition(":")[0]
    is_touch = rolled == "touch" or row.range == "touch"
    if row.kind == "attack":
        kind = kind or ATTACKS[row.column.split("|")[0]]
    else:
        kind = AttackKind(
            "touch" if is_touch else "ranged", "agility", "none", "ranged", False, "free", False
        )
    kind = kind._replace(
        ability={"touch": "fighting", "none": "", "": kind.ability * (row.kind == "attack")}.get(
            rolled, rolled
        ),
        reach="melee" if is_touch else kind.reach,
        may_pull=not row.says("pull", "none") if "pull" in row.flags else kind.may_pull,
        lowering="free" if row.says("pull", "both") else kind.lowering,
    )
    shreds = SHRED in row.flags and request.form and SHRED.startswith(request.form.casefold())
    return Arms(
        kind,
        effect.name,
        effect.amount,
        material=effect.amount,
        range=reach_of(draft, effect, row.range),
        tags=("scatter",) * ("area" in row.flags) + (SHRED,) * bool(shreds),
        elements=effect.applies - {"health", "power", "ability"},
        effect=effect,
    )
