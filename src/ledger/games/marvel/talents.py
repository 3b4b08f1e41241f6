"""Filling the talent slots, an event a talent."""

from ledger.aggregates import character as sheet
from ledger.aggregates.generation import MEMO
from ledger.engine import Draft
from ledger.games.marvel.picking import Pick, Picker, objection_to
from ledger.games.marvel.scores import starting_number
from ledger.games.marvel.slots import unfilled
from ledger.games.shared.creation.sitting import Sitting
from ledger.names import listed
from rules.faserip.ranks import Rank
from rules.marvel.generation import talents
from rules.marvel.generation.categories import TALENT_CATEGORIES, names_in
from rules.marvel.generation.origins import HI_TECH
from rules.marvel.generation.powers import ULTIMATE_SKILL
from rules.marvel.generation.settings import LAW_ENFORCEMENT_SLOTS
from rules.marvel.generation.talents import CODE_CATEGORIES, HI_TECH_CATEGORIES, STUDENT, TALENT_RULES
from rules.marvel.house.switches import KARMA_CODES
from rules.marvel.lists import TALENTS, Listed

_SLOTS = unfilled("talent")
_PROFESSION = MEMO["profession"]
"""A scientific or professional talent. It is noted because one that is off the list has no category."""


def slots_filled(draft: Draft, talent: Listed) -> int:
    if talent.name != talents.LAW_ENFORCEMENT:
        return talent.slots
    return max(talent.slots, draft.rules.number(LAW_ENFORCEMENT_SLOTS))


def fill_slots(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    while hero.at_least(_SLOTS, 1):
        left = hero.get(_SLOTS)
        owes = hero.get(sheet.ORIGIN) == HI_TECH and not hero.has(_PROFESSION)
        only = HI_TECH_CATEGORIES if owes and left == 1 else ()
        pick = _picker(sitting, left, owes_profession=owes).for_slot(left, only)
        hero.add(_SLOTS, -left if pick.row.name == STUDENT else -slots_filled(draft, pick.row))
        if only or pick.row.category in HI_TECH_CATEGORIES:
            hero.set(_PROFESSION, pick.row.name)
        _learn(sitting, pick)
    if hero.has(sheet.CODE):
        picker = _picker(sitting, 1, owes_profession=False)
        pick = picker.required(
            picker.among(CODE_CATEGORIES), "The code gives a weapon or fighting talent. Which?"
        )
        draft.rules.applies(KARMA_CODES)
        _learn(sitting, pick)


def _picker(sitting: Sitting, left: int, *, owes_profession: bool) -> Picker:
    draft, hero = sitting.draft, sitting.hero
    rules, held = draft.rules.table(TALENT_RULES), list(hero.all(sheet.TALENT))
    included = [name for each in held for name in names_in(talents.rule_for(rules, each).includes)]
    needs_others = bool(held) or owes_profession or hero.has(sheet.CODE)

    def objection(row: Listed) -> str | None:
        slots = slots_filled(draft, row)
        if row.name == STUDENT and needs_others:
            return "allows no other talent"
        if owes_profession and 1 < left <= slots and row.category not in HI_TECH_CATEGORIES:
            return "leaves no slot for a science or a profession"
        return objection_to(row.name, slots, [*held, *included], left)

    return Picker(
        sitting, "talent", draft.rules.table(TALENT_CATEGORIES), draft.rules.table(TALENTS), objection
    )


def _learn(sitting: Sitting, pick: Pick) -> None:
    draft, hero = sitting.draft, sitting.hero
    rule, notes = talents.rule_for(draft.rules.table(TALENT_RULES), pick.row.name), [pick.how]
    hero.set(sheet.TALENT[pick.row.name], 1)
    if rule.least_resources and Rank.of(hero.get(sheet.RESOURCES)) < rule.least_resources:
        hero.set(sheet.RESOURCES, starting_number(draft, rule.least_resources))
        notes.append(f"Resources rise to {rule.least_resources.word}")
    if rule.includes:
        notes.append(f"includes {listed(names_in(rule.includes))}")
    sitting.record(f"{hero.name} gains the talent {pick.row.name}.", "; ".join(notes))


def name_ultimate_skill(sitting: Sitting) -> None:
    hero = sitting.hero
    if hero.has(sheet.POWER[ULTIMATE_SKILL]) and (held := list(hero.all(sheet.TALENT))):
        prompt = f"Which talent does {ULTIMATE_SKILL} make Unearthly?"
        talent = (
            held[0]
            if len(held) == 1 and not sitting.given("skill")
            else sitting.choose("skill", prompt, held)
        )
        hero.set(sheet.DETAIL["ultimate skill"], talent)
        sitting.record(f"{hero.name}'s ultimate skill is {talent}.")
