"""Phase 3: the power slots, the rolled powers, and bonus powers, which fill a slot or replace a power."""

from ledger.aggregates.character import POWER, POWER_SOURCE
from ledger.aggregates.events.creation import Throw
from ledger.aggregates.events.generation import PowerRerolled, ScoreRaised, SlotsCounted, TraitGained
from ledger.aggregates.generation import COUNT, MARKED, MEMO
from ledger.games.icons.generation.abilities import boosts_left, origins_of, use_boost
from ledger.games.icons.sheet import power_slots
from ledger.games.shared.creation.creator import Creator, rerolls
from rules.icons import settings
from rules.icons.levels import BOOST, LEVELS, boosted
from rules.icons.origins import TRAINED, Origin, slots_for
from rules.icons.powers import BONUS_POWERS, POWER_COUNT, POWER_TYPES, POWERS, power_rolled

SLOTS_LEFT = COUNT["power slots"]
REPEATED_SLOTS = COUNT["repeated slots"]
"""Those spent on rolling a power again."""
_LAST_IS_INBORN = MEMO["last power is inborn"]


def count_slots(creator: Creator) -> None:
    hero, origins = creator.hero, origins_of(creator)
    count = creator.roll_on(POWER_COUNT, "count", "counts", "powers").count
    slots = slots_for(count, origins)
    for origin in [each for each in origins if each.slot_for_boost and _takes_a_slot(creator, each, slots)]:
        use_boost(hero, origin.boost_to or "")
        hero.set(_LAST_IS_INBORN, MARKED)
        slots += 1
    hero.set(SLOTS_LEFT, slots)
    creator.record(SlotsCounted(counts={"power": slots}, from_origin=slots - count))


def _takes_a_slot(creator: Creator, origin: Origin, slots: int) -> bool:
    """Whether Birthright's gift is one more power. Giving a `boost` for it says that it is not."""
    if not slots:
        return True
    if not creator.given("birthright") and len(creator.choices.under("boost")) >= len(
        boosts_left(creator.hero)
    ):
        return False
    prompt = f"{origin.origin.title()} gives one more power, or a boost of {BOOST} to a rolled one. Which?"
    gifts = ("power", "boost")
    return creator.offer("birthright", prompt, gifts, "take the power", auto=gifts) != "boost"


def roll_powers(creator: Creator) -> None:
    for _ in rerolls("power"):
        if _take_a_bonus_power(creator):
            continue
        if not creator.hero.at_least(SLOTS_LEFT, 1):
            break
        _roll_a_power(creator)


def _roll_a_power(creator: Creator) -> None:
    hero, table, held = creator.hero, creator.rules.table(POWERS), creator.hero.all(POWER)

    def is_rerolled(what: str, had: str, otherwise: str) -> str | None:
        prompt = f"{hero.name} already has {had}. Reroll the {what}?"
        return creator.offer("reroll", prompt, [what], otherwise, elsewhere=("type", "power"))

    kind = creator.roll_on(POWER_TYPES, "type", "powers:type").type
    has_one = any(row.type == kind and row.power in held for row in table)
    if has_one and is_rerolled("type", f"a power of the {kind} type", "keep the type"):
        creator.record(PowerRerolled(cause="second-of-type", name=kind))
        return
    row = power_rolled(table, kind, *(pair := creator.roll_pair("powers:pair")))
    creator.throws.append(Throw(pair, "name", power := row.power))
    if not hero.at_least(SLOTS_LEFT, row.slots):
        creator.record(PowerRerolled(cause="too-large", name=power))
    elif power not in held:
        level = creator.roll_on(LEVELS, "level", "powers:level").level
        hero.set(MEMO[f"rolled {power}"], MARKED)
        _fill(creator, TraitGained(kind="power", name=power, level=level, slots=row.slots))
    elif is_rerolled("power", power, f"raise it by {BOOST}"):
        creator.record(PowerRerolled(cause="second", name=power))
    else:
        hero.set(POWER[power], level := boosted(held[power]))
        hero.add(SLOTS_LEFT, -row.slots)
        hero.add(REPEATED_SLOTS, row.slots)
        creator.record(ScoreRaised(cause="repeat", trait=power, before=held[power], after=level))


def _fill(creator: Creator, gained: TraitGained) -> None:
    hero = creator.hero
    hero.set(POWER[gained.name], gained.level)
    hero.add(SLOTS_LEFT, -gained.slots)
    if hero.has(_LAST_IS_INBORN) and not hero.at_least(SLOTS_LEFT, 1):
        hero.set(POWER_SOURCE[gained.name], "inborn")
        hero.clear(_LAST_IS_INBORN)
    elif any(
        each.devices or (each.origin == TRAINED and creator.rules.word(settings.TRAINED_POWERS) == "devices")
        for each in origins_of(creator)
    ):
        hero.set(POWER_SOURCE[gained.name], "equipment")
    creator.record(gained)


def _take_a_bonus_power(creator: Creator) -> bool:
    """Offer whichever would fit, and say whether one was taken. Only a full sheet has a power replaced."""
    hero, has_room, offers = creator.hero, creator.hero.at_least(SLOTS_LEFT, 1), _offers(creator)
    fitting = [
        power
        for power, (giver, slots) in offers.items()
        if hero.at_least(SLOTS_LEFT, slots) or (not has_room and _replaceable(creator, giver, slots))
    ]
    prompt = f"Take a bonus power {'for the next slot' if has_room else 'in place of a rolled one'}?"
    every_power = [row.power for row in creator.rules.table(POWERS)]
    if not fitting or not (power := creator.offer("power", prompt, fitting, elsewhere=every_power)):
        return False
    (giver, slots), old = offers[power], None
    if not hero.at_least(SLOTS_LEFT, slots):
        options = _replaceable(creator, giver, slots)
        old = creator.choose("replace", f"Which power does {power} replace?", options)
    is_from_a_power = hero.has(POWER[giver])
    if is_from_a_power and creator.rules.word(settings.BONUS_LEVEL) == "same":
        level = hero.get(POWER[giver])
    else:
        level = creator.roll_on(LEVELS, "level", "powers:level").level
    if old:
        hero.add(SLOTS_LEFT, power_slots(creator.draft, [old]))
        hero.clear(POWER[old], POWER_SOURCE[old], MEMO[f"rolled {old}"])
    if is_from_a_power:
        hero.set(MEMO[f"gave {giver}"], MARKED)
    gained = TraitGained(kind="power", name=power, level=level, slots=slots, bonus_from=giver, replaces=old)
    _fill(creator, gained)
    return True


def _offers(creator: Creator) -> dict[str, tuple[str, int]]:
    """Each bonus power that the hero lacks, with the power or origin that offers it, and its slots."""
    rules, held, givers = creator.rules, creator.hero.all(POWER), {}
    if (rolled := _rolled(creator)) and rules.word(settings.BONUS_CHOICE) == "any":
        givers = {row.power: rolled[-1] for row in rules.table(POWERS)}
    givers |= {row.bonus: row.power for row in rules.table(BONUS_POWERS) if row.power in held}
    givers |= {origin.bonus_power: origin.origin for origin in origins_of(creator) if origin.bonus_power}

    def slots(power: str) -> int:
        is_free = givers[power] not in held and rules.word(settings.ORIGIN_BONUS) == "free"
        return 0 if is_free else power_slots(creator.draft, [power])

    return {power: (giver, slots(power)) for power, giver in givers.items() if power not in held}


def _rolled(creator: Creator) -> list[str]:
    return [power for power in creator.hero.all(POWER) if creator.hero.has(MEMO[f"rolled {power}"])]


def _replaceable(creator: Creator, giver: str, slots: int) -> list[str]:
    """A power whose offer is taken must stay."""
    free = [each for each in _rolled(creator) if each != giver and not creator.hero.has(MEMO[f"gave {each}"])]
    return [power for power in free if power_slots(creator.draft, [power]) >= slots]
