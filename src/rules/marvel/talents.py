"""The column shifts that talents give."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, Field

from rules.tables import Row, Table, Whole, unique

Ability = Annotated[
    Literal["fighting", "agility", "strength", "endurance", "reason", "intuition", "psyche"],
    BeforeValidator(str.casefold),
]


class TalentShift(Row):
    talent: str
    columns: Whole = Field(ge=-9, le=9)
    ability: Ability = "reason"
    """What is rolled when the talent itself is named."""
    applies_to: str = ""
    """The attacks, defenses and kinds of weapon to which it applies unasked."""
    stacks: bool = False
    """Otherwise only the best of several talents counts."""


TALENT_SHIFTS = Table(
    "talent-shifts",
    "Each talent's shift. One that is not listed gives +1 in its field, on Reason",
    "Advanced Set, by two or more transcriptions.",
    "marvel",
    TalentShift,
    (unique("talent"),),
)

Perk: TypeAlias = Literal[
    "slams-anyone", "harder-holds", "finds-weak-spots", "initiative", "own-weapon", "no-range-penalty",
    "archery", "first-aid", "medicine", "study", "languages", "leadership", "rebuilding",
]  # fmt: skip


class TalentEffect(Row):
    talent: str
    gives: Annotated[tuple[Perk, ...], BeforeValidator(lambda cell: cell.casefold().split())]


TALENT_EFFECTS = Table(
    "talent-effects",
    "What a talent gives besides its shift",
    "Advanced Set, by two or more transcriptions.",
    "marvel",
    TalentEffect,
    (unique("talent"),),
)

_STYLES = "abcde"
_MARTIAL_ARTS = re.compile(r"(?P<all>all (?:\w+ ){0,3})?martial[ -]arts?\b(?P<styles>.*)")
_STYLE_RANGE = re.compile(r"(?<!\b[a-e]-)\b([a-e]) ?(?:-|\u2013|to|through|thru) ?([a-e])\b(?!-)")
_LETTERS = re.compile("a?b?c?d?e?")
_BETWEEN_STYLES = ("and", "type", "types", "style", "styles", "martial", "arts")


def talents_in(name: str) -> tuple[str, ...]:
    """The talents that a name on a sheet stands for: several, if it is like `Martial Arts A, B and E`."""
    if not (found := _MARTIAL_ARTS.match(name.casefold())):
        return (name,)
    styles = _STYLES if found["all"] or re.match(r"\W*all\b", found["styles"]) else _styles(found["styles"])
    return tuple(f"Martial Arts {style.upper()}" for style in _STYLES if style in styles) or (name,)


def _styles(text: str) -> str:
    """The letters that open the text. A bracket after one describes it: `A (judo), B (boxing)`."""
    text = re.sub(r"(?<=\w) ?\([^)]*\)", "", text)
    text = _STYLE_RANGE.sub(lambda ends: " ".join(s for s in _STYLES if ends[1] <= s <= ends[2]), text)
    words = takewhile(
        lambda word: word in _BETWEEN_STYLES or _LETTERS.fullmatch(word), re.findall(r"\w+", text)
    )
    return "".join(word for word in words if word not in _BETWEEN_STYLES)


def is_talent(name: str, talent: str) -> bool:
    """Whether a name on a sheet gives that talent, perhaps with a subject: `Weapons Specialist (Knife)`."""
    wanted = re.escape(talent.casefold()) + r"(?:$|\s*[(:,-])"
    return any(re.match(wanted, each.casefold()) for each in (name, *talents_in(name)))


def shift_of(table: Sequence[TalentShift], name: str) -> TalentShift:
    listed = (row for row in table if is_talent(name, row.talent))
    return next(listed, TalentShift.model_construct(talent=name, columns=1))


def shifts_from(
    table: Sequence[TalentShift],
    bonuses: Mapping[str, int],
    named: Collection[str],
    occasion: Collection[str],
) -> list[tuple[str, int]]:
    """The talents that count, and their columns. `bonuses` has each talent held, and what its level adds."""
    stacking, rivals = list[tuple[str, int]](), list[tuple[str, int]]()
    for name, bonus in bonuses.items():
        row = shift_of(table, name)
        if row.columns and (name in named or any(word in occasion for word in row.applies_to.split())):
            (stacking if row.stacks else rivals).append((name, row.columns + bonus))
    return [*sorted(rivals, key=lambda rival: -rival[1])[:1], *stacking]
