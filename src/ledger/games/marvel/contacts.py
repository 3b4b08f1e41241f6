"""Naming the contacts, and leaving the other slots open."""

from collections.abc import Collection, Sequence

from ledger.aggregates import character as sheet
from ledger.aggregates.generation import OPEN_CONTACTS
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.marvel.slots import unfilled
from ledger.games.shared.creation.sitting import Sitting
from ledger.inputs import checked_name
from ledger.names import counted, listed, same
from rules.marvel.generation.categories import names_in
from rules.marvel.generation.contacts import CONTACTS, HOME_RACE, is_home_race
from rules.marvel.generation.origins import ALIEN, HI_TECH, NORMAL
from rules.marvel.generation.talents import TALENT_RULES, rule_for


def fill_slots(sitting: Sitting) -> None:
    hero = sitting.hero
    origin = hero.get(sheet.ORIGIN)
    if origin == ALIEN:
        _name_alien_contact(sitting)
    elif origin != NORMAL:
        named: list[str] = []
        extra = _from_talents(sitting, named)
        slots = hero.get(unfilled("contact"))
        _name_own(sitting, named, slots, first_is_required=origin == HI_TECH)
        _record(sitting, named, slots + extra - len(named))


def _types(sitting: Sitting, among: Collection[str] = ()) -> list[str]:
    is_alien = sitting.hero.get(sheet.ORIGIN) == ALIEN
    rows = [row for row in sitting.draft.rules.table(CONTACTS) if is_alien or not row.aliens_only]
    return [row.name for row in rows if not among or row.name in among or row.category in among]


def _from_talents(sitting: Sitting, named: list[str]) -> int:
    """Ask for the contacts that talents bring, and count them."""
    rules = [
        rule_for(sitting.draft.rules.table(TALENT_RULES), name) for name in sitting.hero.all(sheet.TALENT)
    ]
    for rule in rules:
        for _ in range(rule.contacts):
            prompt = f"{rule.talent} brings an extra contact. Who?"
            if name := _offer(sitting, prompt, _types(sitting, names_in(rule.contact_types)), named):
                named.append(name)
    return sum(rule.contacts for rule in rules)


def _name_own(sitting: Sitting, named: list[str], slots: int, *, first_is_required: bool) -> None:
    for slot in range(1, slots + 1):
        if first_is_required and not named:
            prompt = f"Which organization does {sitting.hero.name} work for, or own?"
            name = sitting.choose("contact", prompt, _types(sitting), free_text=True)
            named.append(checked_contact(sitting.draft, sitting.hero, name, named))
        elif offered := _offer(sitting, f"Who is contact {slot} of {slots}?", _types(sitting), named):
            named.append(offered)
        else:
            return


def _offer(sitting: Sitting, prompt: str, types: Sequence[str], named: list[str]) -> str | None:
    options = [name for name in types if name not in named]
    elsewhere = [name for name in _types(sitting) if name not in types]
    name = sitting.offer(
        "contact",
        prompt,
        options,
        otherwise="leave it open",
        free_text=True,
        auto=options,
        elsewhere=elsewhere,
    )
    return name and checked_contact(sitting.draft, sitting.hero, name, named)


def checked_contact(draft: Draft, hero: Character, name: str, named: Collection[str]) -> str:
    if same(name, named) is not None:
        raise Refusal(f"{name} is a contact already. Choose another.")
    for_aliens = [row.name for row in draft.rules.table(CONTACTS) if row.aliens_only]
    if hero.get(sheet.ORIGIN) != ALIEN and same(name, for_aliens) is not None:
        raise Refusal(f"Only an alien starts with a {name} contact. Choose another.")
    return checked_name(name)


def _name_alien_contact(sitting: Sitting) -> None:
    hero, options = sitting.hero, [HOME_RACE, *_types(sitting)]
    prompt = f"Who is {hero.name}'s one contact? Anyone but the home race makes them an outcast."
    name: str | None
    if hero.at_least(unfilled("contact"), 1):
        name = sitting.choose("contact", prompt, options, free_text=True, auto=[HOME_RACE])
    else:
        name = sitting.offer(
            "contact", prompt, options, otherwise="have none", free_text=True, auto=[HOME_RACE]
        )
    is_home = name is not None and (
        is_home_race(name)
        or (name not in options and sitting.confirm("home-race", f"Is {name} the home race?"))
    )
    if not is_home:
        mark_outcast(hero)
    _record(sitting, [checked_name(name)] if name else [], 0, "" if is_home else ", and is an outcast")


def mark_outcast(hero: Character) -> None:
    hero.set(sheet.DETAIL["outcast"], "Cut off from their home race, which may be hunting them.")


def _record(sitting: Sitting, named: list[str], left_open: int, also: str = "") -> None:
    hero = sitting.hero
    for name in named:
        hero.set(sheet.CONTACT[name], 1)
    if left_open:
        hero.set(OPEN_CONTACTS, left_open)
    text = (
        f"{hero.name} can call on {listed(named)}" if named else f"{hero.name} starts with no contact named"
    )
    sitting.record(f"{text}{also}.", f"{counted(left_open, 'slot')} left open" if left_open else None)
