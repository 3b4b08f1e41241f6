"""Where a Universal Heroes sheet departs from the FASERIP one."""

from ledger.aggregates.character import RESOURCES, Item
from ledger.aggregates.events.sheets import Leave
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.requests.equip import Equip
from rules.faserip.ranks import Rank
from rules.universal_heroes import equipment, traits
from rules.universal_heroes.settings import EQUIPMENT_STRETCH


def contact_slots(draft: Draft, old_level: int, level: int) -> int:
    rows = draft.rules.table(traits.LEVEL_COSTS)
    return traits.cost(rows, 1, level) - (old_level and traits.cost(rows, 1, old_level))


def leave_to_own(draft: Draft, hero: Character, item: Item, request: Equip) -> Leave:
    if request.approved:
        return "approved"
    if item.price is None:
        raise Refusal(
            "gear-needs-price",
            "Gear is weighed against Resources, so {item} needs a price.",
            item=request.item,
        )
    if not hero.has(RESOURCES):
        raise Refusal(
            "no-resources-yet", "{name} has no Resources yet. The Judge can allow it.", name=hero.name
        )
    price, resources = Rank.of(item.price), Rank.of(hero.get(RESOURCES))
    needed = equipment.leave_needed(price, resources, draft.rules.number(EQUIPMENT_STRETCH))
    gap = {"item": request.item, "price": price.word, "name": hero.name, "resources": resources.word}
    if needed is equipment.Leave.APPROVAL:
        raise Refusal(
            "gear-needs-approval",
            "{item} costs {price}, and {name}'s Resources are {resources}. That needs the Judge's approval.",
            **gap,
        )
    if needed is equipment.Leave.AUTOMATIC:
        return "within-resources"
    if not (draft.why or request.note):
        raise Refusal(
            "gear-needs-explanation",
            "{item} costs {price}, and {name}'s Resources are {resources}. That needs a brief explanation.",
            **gap,
        )
    return "explained"
