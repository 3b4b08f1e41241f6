"""Counting and filling a Normal's talent and contact slots."""

from ledger.aggregates import character as sheet
from ledger.aggregates.generation import OPEN_CONTACTS
from ledger.errors import Refusal
from ledger.games.marvel.picking import Picker, objection_to
from ledger.games.marvel.slots import unfilled
from ledger.games.shared.creation.sitting import Sitting
from ledger.games.universal_heroes.stand_ins import cited
from ledger.games.universal_heroes.traits import Priced, base_costs, not_yet_taken, priced, priced_answer
from ledger.names import counted
from rules.tables import rolled
from rules.universal_heroes.traits import CONTACTS, COUNTS, EXTRA_SLOTS, TALENT_CATEGORIES, TALENTS

_LEVELS = "Add =2 or =3 for a level."


def roll_counts(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    for_talents, for_contacts = (
        sitting.roll(100, f"the number of {kind}") for kind in ("talents", "contacts")
    )
    talents = rolled(draft.rules.table(COUNTS), for_talents).talents + EXTRA_SLOTS
    contacts = rolled(draft.rules.table(COUNTS), for_contacts).contacts + EXTRA_SLOTS
    hero.set(unfilled("talent"), talents)
    hero.set(unfilled("contact"), contacts)
    counts = f"{for_talents} → {talents} talent slots, {for_contacts} → {contacts} contact slots"
    detail = f"{cited(draft, COUNTS)}: {counts}"
    sitting.record(f"{hero.name}'s talents and contacts are counted.", detail)


def fill_talents(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    while left := hero.get(unfilled("talent")):
        prompt = f"Which talent? {counted(left, 'slot')} left. {_LEVELS}"
        names = not_yet_taken(hero, "talent", base_costs(draft, "talent"))
        if answer := sitting.offer("talent", prompt, names, otherwise="roll one", free_text=True):
            _fill(sitting, priced_answer(draft, "talent", answer), "chosen")
        else:
            _fill(sitting, *_rolled_talent(sitting, left))
    _refuse_more(sitting, "talent")


def _rolled_talent(sitting: Sitting, left: int) -> tuple[Priced, str]:
    draft, held = sitting.draft, sitting.hero.all(sheet.TALENT)
    row, how = Picker(
        sitting,
        "talent",
        draft.rules.table(TALENT_CATEGORIES),
        draft.rules.table(TALENTS),
        lambda row: objection_to(row.name, priced(draft, "talent", row.name).cost, held, left),
    ).by_dice()
    return priced(draft, "talent", row.name), f"{how}, on {cited(draft, TALENT_CATEGORIES, TALENTS)}"


def fill_contacts(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    while left := hero.get(unfilled("contact")):
        prompt = f"Which contact? {counted(left, 'slot')} left. {_LEVELS}"
        names = not_yet_taken(hero, "contact", base_costs(draft, "contact"))
        roll = ["roll"] if names else []
        answer = sitting.offer(
            "contact", prompt, [*names, *roll], otherwise="let the rest float", free_text=True, auto=roll
        )
        if answer is None:
            hero.set(OPEN_CONTACTS, left)
            sitting.record(f"{hero.name} keeps floating contacts.", counted(left, "slot"))
            return
        if answer == "roll":
            _fill(sitting, *_rolled_contact(sitting, names))
        else:
            _fill(sitting, priced_answer(draft, "contact", answer), "chosen")
    _refuse_more(sitting, "contact")


def _rolled_contact(sitting: Sitting, untaken: list[str]) -> tuple[Priced, str]:
    draft = sitting.draft
    while True:
        face = sitting.roll(100, "a contact's type")
        if (name := rolled(draft.rules.table(CONTACTS), face).name) in untaken:
            return priced(draft, "contact", name), f"{face} on {cited(draft, CONTACTS)}"


def _fill(sitting: Sitting, trait: Priced, how: str) -> None:
    hero, slots = sitting.hero, unfilled(trait.kind)
    if not hero.at_least(slots, trait.cost):
        raise Refusal(
            f"{trait.name} at level {trait.level} fills {trait.cost} slots, "
            f"and {hero.name} has {hero.peek(slots)} left."
        )
    trait.take(hero)
    hero.add(slots, -trait.cost)
    detail = f"{trait.noted(how)}; {counted(hero.peek(slots), 'slot')} left"
    sitting.record(f"{hero.name} gains the {trait.kind} {trait.name}.", detail)


def _refuse_more(sitting: Sitting, kind: str) -> None:
    if extra := sitting.waiting(kind):
        raise Refusal(f"{sitting.hero.name} has no {kind} slot left for '{extra[0]}'. Choose fewer {kind}s.")
