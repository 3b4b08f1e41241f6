"""Filling the talent slots, and naming the contacts, some of which the talents bring."""

from collections.abc import Collection

from ledger.aggregates import character as sheet
from ledger.aggregates.events.generation import BlankFilled, ContactsNamed, TraitGained
from ledger.aggregates.generation import MEMO, OPEN_CONTACTS
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.creation import objection_to, unfilled
from ledger.games.faserip.sheet import starting_number
from ledger.games.marvel.slots import Picker
from ledger.games.shared.creation.creator import Creator, already_held
from ledger.inputs import checked_name
from ledger.names import same
from rules.faserip.ranks import Rank
from rules.marvel.generation import traits
from rules.marvel.generation.origins import ALIEN, HI_TECH, NORMAL
from rules.marvel.generation.powers import ULTIMATE_SKILL
from rules.marvel.generation.settings import LAW_ENFORCEMENT_SLOTS
from rules.marvel.generation.traits import CONTACTS, HI_TECH_CATEGORIES, HOME_RACE, STUDENT, names_in
from rules.marvel.house.switches import KARMA_CODES
from rules.marvel.lists import TALENTS, Listed

_SLOTS = unfilled("talent")
_PROFESSION = MEMO["profession"]
"""A scientific or professional talent. It is noted because one that is off the list has no category."""


def _rule(creator: Creator, talent: str) -> traits.TalentRule:
    return traits.rule_for(creator.rules.table(traits.TALENT_RULES), talent)


def slots_filled(draft: Draft, talent: Listed) -> int:
    is_law = talent.name == traits.LAW_ENFORCEMENT
    return max(talent.slots, draft.rules.number(LAW_ENFORCEMENT_SLOTS)) if is_law else talent.slots


def fill_slots(creator: Creator) -> None:
    hero = creator.hero
    while (left := hero.get(_SLOTS)) > 0:
        owes = hero.get(sheet.ORIGIN) == HI_TECH and not hero.has(_PROFESSION)
        only = HI_TECH_CATEGORIES if owes and left == 1 else ()
        talent = _picker(creator, left, owes_profession=owes).for_slot(left, only)
        hero.add(_SLOTS, -left if talent.name == STUDENT else -slots_filled(creator.draft, talent))
        if only or talent.category in HI_TECH_CATEGORIES:
            hero.set(_PROFESSION, talent.name)
        _learn(creator, talent.name)
    if hero.has(sheet.CODE):
        picker, prompt = _picker(creator, 1), "The code gives a weapon or fighting talent. Which?"
        talent = picker.required(picker.among(traits.CODE_CATEGORIES), prompt)
        creator.rules.applies(KARMA_CODES)
        _learn(creator, talent.name)


def _picker(creator: Creator, left: int, *, owes_profession: bool = False) -> Picker:
    hero, held = creator.hero, list(creator.hero.all(sheet.TALENT))
    included = [name for each in held for name in names_in(_rule(creator, each).includes)]
    needs_others = bool(held) or owes_profession or hero.has(sheet.CODE)

    def objection(row: Listed) -> Refusal | None:
        name, slots = row.name, slots_filled(creator.draft, row)
        if name == STUDENT and needs_others:
            return Refusal("student-alone", "{name} allows no other talent.", name=name)
        if owes_profession and 1 < left <= slots and row.category not in HI_TECH_CATEGORIES:
            return Refusal(
                "no-slot-for-profession", "{name} leaves no slot for a science or a profession.", name=name
            )
        return objection_to(hero, "talent", name, slots, [*held, *included], left)

    return Picker(creator, "talent", traits.TALENT_CATEGORIES, TALENTS, objection)


def _learn(creator: Creator, talent: str) -> None:
    hero, rule = creator.hero, _rule(creator, talent)
    hero.set(sheet.TALENT[talent], 1)
    if rule.least_resources and Rank.of(hero.get(sheet.RESOURCES)) < rule.least_resources:
        hero.set(sheet.RESOURCES, starting_number(creator.draft, rule.least_resources))
        creator.adjust("talent", "resources", rule.least_resources.word)
    creator.record(TraitGained(kind="talent", name=talent, includes=names_in(rule.includes)))


def name_ultimate_skill(creator: Creator) -> None:
    hero = creator.hero
    if hero.has(sheet.POWER[ULTIMATE_SKILL]) and (held := list(hero.all(sheet.TALENT))):
        prompt = f"Which talent does {ULTIMATE_SKILL} make Unearthly?"
        talent = creator.choose("skill", prompt, held) if held[1:] or creator.given("skill") else held[0]
        hero.set(sheet.DETAIL["ultimate skill"], talent)
        creator.record(BlankFilled(blank="ultimate-skill", answer=talent))


def name_contacts(creator: Creator) -> None:
    hero = creator.hero
    if (origin := hero.get(sheet.ORIGIN)) == NORMAL:
        return
    named, left_open, is_outcast = _aliens_contact(creator) if origin == ALIEN else _contacts(creator, origin)
    if is_outcast:
        mark_outcast(hero)
    for name in named:
        hero.set(sheet.CONTACT[name], 1)
    if left_open:
        hero.set(OPEN_CONTACTS, left_open)
    creator.record(ContactsNamed(contacts=tuple(named), left_open=left_open, outcast=is_outcast))


def _contacts(creator: Creator, origin: str) -> tuple[list[str], int, bool]:
    hero, rows = creator.hero, [row for row in creator.rules.table(CONTACTS) if not row.aliens_only]
    every_type, named = [row.name for row in rows], list[str]()

    def add(name: str | None) -> bool:
        if name:
            named.append(checked_contact(creator.draft, hero, name, named))
        return bool(name)

    def offer(prompt: str, among: Collection[str] = ()) -> str | None:
        types = [row.name for row in rows if not among or row.name in among or row.category in among]
        free, others = [each for each in types if each not in named], set(every_type) - set(types)
        return creator.offer(
            "contact", prompt, free, "leave it open", free_text=True, auto=free, elsewhere=others
        )

    rules = [_rule(creator, talent) for talent in hero.all(sheet.TALENT)]
    extras = [rule for rule in rules for _ in range(rule.contacts)]
    for rule in extras:
        add(offer(f"{rule.talent} brings an extra contact. Who?", names_in(rule.contact_types)))
    slots = hero.get(unfilled("contact"))
    for slot in range(1, slots + 1):
        if origin == HI_TECH and not named:
            prompt = f"Which organization does {hero.name} work for, or own?"
            add(creator.choose("contact", prompt, every_type, free_text=True))
        elif not add(offer(f"Who is contact {slot} of {slots}?")):
            break
    return named, slots + len(extras) - len(named), False


def _aliens_contact(creator: Creator) -> tuple[list[str], int, bool]:
    hero, options = creator.hero, [HOME_RACE, *(row.name for row in creator.rules.table(CONTACTS))]
    prompt = f"Who is {hero.name}'s one contact? Anyone but the home race makes them an outcast."
    if hero.at_least(unfilled("contact"), 1):
        name = creator.choose("contact", prompt, options, free_text=True, auto=[HOME_RACE])
    else:
        name = creator.offer("contact", prompt, options, "have none", free_text=True, auto=[HOME_RACE]) or ""
    if not name:
        return [], 0, True
    is_home = traits.is_home_race(name) or (
        name not in options and creator.confirm("home-race", f"Is {name} the home race?")
    )
    return [checked_name(name)], 0, not is_home


def checked_contact(draft: Draft, hero: Character, name: str, named: Collection[str] = ()) -> str:
    if same(name, named) is not None:
        raise already_held(hero, "contact", name)
    for_aliens = [row.name for row in draft.rules.table(CONTACTS) if row.aliens_only]
    if hero.get(sheet.ORIGIN) != ALIEN and same(name, for_aliens) is not None:
        raise Refusal("aliens-only", "Only an alien starts with a {name} contact. Choose another.", name=name)
    return checked_name(name)


def mark_outcast(hero: Character) -> None:
    hero.set(sheet.DETAIL["outcast"], "Cut off from their home race, which may be hunting them.")
