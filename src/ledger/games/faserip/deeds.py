"""What one word of an `award` is worth to one character."""

import re
from typing import NamedTuple

from ledger.aggregates.character import ABILITY, CODE, FASERIP, NPC, ORIGIN, POPULARITY, POWER, SYSTEM, WORN
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.sheet import rating
from ledger.names import UnknownName, listed, match
from rules.faserip.ranks import rank_named
from rules.marvel import settings
from rules.marvel.deeds import AWARDS, OTHER_NAMES, Deed, foe_worth
from rules.marvel.house import karma_codes
from rules.marvel.house.switches import KARMA_CODES

_AMOUNT = re.compile(r"[+-]?([0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2})")
_PERCENT = re.compile(r"[+-]?[0-9]{1,4}%")


class Worth(NamedTuple):
    deed: str = ""
    label: str = ""
    amount: int = 0
    percent: int = 0
    shared: bool = True
    is_a_death: bool = False


def has_a_code(draft: Draft, hero: Character) -> bool:
    return bool(hero.get(CODE)) and draft.rules.applies(KARMA_CODES)


def worth_of(draft: Draft, hero: Character, typed: str, *, as_ordinary: bool = False) -> Worth:
    """`as_ordinary` asks what it would be worth without the hero's Karma code."""
    if _AMOUNT.fullmatch(typed):
        return Worth(amount=int(typed.replace(",", "")))
    if _PERCENT.fullmatch(typed):
        if (percent := int(typed[:-1])) < -100:
            raise Refusal("Nobody can lose more than 100% of their Karma.")
        return Worth(percent=percent)
    word, equals, value = typed.partition("=")
    if equals and not value.strip():
        raise Refusal(f"'{typed}' needs something after the =, like rescue=2.")
    table = {row.deed: row for row in draft.rules.table(AWARDS)}
    names = [*table, *OTHER_NAMES, "defeat"]
    name = match(
        word, names, "deed", "`hero deeds` lists them.", alike=lambda each: OTHER_NAMES.get(each, each)
    )
    if not as_ordinary and has_a_code(draft, hero) and (coded := _by_code(draft, hero, name, value, table)):
        return coded
    if name == "defeat" and name not in table:
        if not as_ordinary:
            raise Refusal("Was the defeat seen? Type public-defeat or private-defeat.")
        name = "private-defeat"
    name, _, implied = (name if name in table else OTHER_NAMES.get(name, name)).partition("=")
    return _by_table(
        draft, hero, table[match(name, table, "deed in the loaded table")], value or implied, table
    )


def _by_code(draft: Draft, hero: Character, name: str, value: str, table: dict[str, Deed]) -> Worth | None:
    rows = {row.deed: row for row in draft.rules.table(karma_codes.CODE_AWARDS)}
    own = karma_codes.OWN_NAMES.get(name, name)
    if own not in rows:
        return None
    ordinary = table.get(name) or table.get(OTHER_NAMES.get(name, "").partition("=")[0])
    label = ordinary.label if ordinary and name in table else name.replace("-", " ")
    if (worth := rows[own].worth(hero.get(CODE))).endswith("%"):
        return Worth(
            name, label, percent=0 if _is_a_robot(draft, value) else int(worth[:-1]), is_a_death=True
        )
    count = _count(name, value)
    if own == "rescue" and count >= karma_codes.MANY_RESCUES and "multiple-rescues" in rows:
        return Worth(name, f"{label} (x{count})", int(rows["multiple-rescues"].worth(hero.get(CODE))))
    shared = ordinary.shared if ordinary else False
    return Worth(name, label + f" (x{count})" * (count > 1), int(worth) * count, shared=shared)


def _by_table(draft: Draft, hero: Character, deed: Deed, value: str, table: dict[str, Deed]) -> Worth:
    worth = Worth(deed.deed, deed.label or deed.deed.replace("-", " "), shared=deed.shared)
    is_crime = deed.kind == "wipe" or deed.deed.startswith("commit-")
    crime_pays = is_crime and hero.get(NPC) and draft.rules.word(settings.VILLAINS) == "yes"
    if deed.kind == "wipe":
        if _is_a_robot(draft, value):
            return worth._replace(label="destroying a robot, which costs nothing")
        return worth if crime_pays else worth._replace(percent=-100, is_a_death=True)
    if deed.kind == "foe":
        return _for_foes(draft, deed, value, worth)
    if deed.kind != "each":
        return worth._replace(amount=deed.capped(_judged(draft, hero, deed, value)))
    count, karma = _count(deed.deed, value), deed.karma or 0
    if crime_pays:
        stopping = table.get(deed.deed.replace("commit-", "stop-", 1))
        karma, worth = (stopping.karma or 0) if stopping else -karma, worth._replace(shared=True)
    return worth._replace(label=worth.label + f" (x{count})" * (count > 1), amount=deed.capped(karma * count))


def _judged(draft: Draft, hero: Character, deed: Deed, value: str) -> int:
    if deed.kind == "up-to":
        amount = _count(deed.deed, value or str(deed.cap))
        if amount != deed.capped(amount):
            raise Refusal(f"{deed.deed} is worth at most {deed.cap}. For more, award a plain amount.")
        return amount
    if deed.kind == "rank":
        if not value:
            raise Refusal(f"{deed.deed} needs the rank of its Resource FEAT, like {deed.deed}=Good.")
        return rating(draft, value)
    if value:
        raise Refusal(f"{deed.deed} follows from Popularity, and takes nothing after an =.")
    return max(0, hero.get(POPULARITY)) if deed.kind == "popularity" else min(0, hero.get(POPULARITY))


def _count(deed: str, value: str) -> int:
    if value and not re.fullmatch(r"[1-9][0-9]{0,4}", value.strip()):
        raise Refusal(f"'{value}' is not a count. Type it like {deed}=2.")
    return int(value or 1)


def _is_a_robot(draft: Draft, victim: str) -> bool:
    return bool(victim) and not victim.isdigit() and draft.character(victim).get(ORIGIN) == "robot"


def _for_foes(draft: Draft, deed: Deed, value: str, worth: Worth) -> Worth:
    if not value:
        raise Refusal("Say which foe, or their highest rank: foe=NAME or foe=50.")
    try:
        foes = [] if value.isdigit() else draft.characters(value)
    except UnknownName:
        if rank_named(value) is None:
            raise
        foes = []
    numbers = [_highest_number(foe) for foe in foes] or [rating(draft, value)]
    label = f"{worth.label} {listed(foe.name for foe in foes) or 'a foe'}"
    return worth._replace(label=label, amount=deed.capped(sum(map(foe_worth, numbers))))


def _highest_number(foe: Character) -> int:
    if foe.get(SYSTEM) == "icons":
        raise Refusal(f"{foe.name} plays Icons, and has no rank numbers. Give one instead, like foe=40.")
    abilities = [foe.get(ABILITY[ability]) + foe.get(WORN[ability]) for ability in FASERIP]
    return max(*abilities, *foe.all(POWER).values())
