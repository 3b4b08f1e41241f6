"""What a power does, as rows of data. `docs/powers.md` explains each column."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, BeforeValidator, model_validator

from rules.faserip.ranks import Rank, RankCell
from rules.faserip.scores import FASERIP
from rules.faserip.universal import Demand
from rules.marvel.battle import ATTACKS
from rules.marvel.weapons import Distances, distances_of
from rules.tables import Row, Table, Whole, has_all, unique

Kind: TypeAlias = Literal[
    "attack", "contest", "drain", "armor", "field", "resist", "absorb", "reflect", "regenerate", "heal",
    "substitute", "shift", "move", "special", "feat",
]  # fmt: skip
STRIKING = ("attack", "contest", "drain")
STANDING = ("armor", "field", "resist", "absorb", "reflect", "regenerate", "substitute", "shift")
"""The kinds that work without being used, once they are on."""
WAYS = ("air", "land", "water", "leap", "underground", "vertical", "wall", "ceiling", "teleport")
SUSTAINED = ("concentration", "until-released")

_ABILITY = "|".join(FASERIP)
_TERM = rf"(p|material|level)([+-][0-9]cs)?|[0-9]{{1,6}}|{_ABILITY}"
_AMOUNT = rf"{_TERM}|min\(({_TERM}),({_TERM})\)|all|[+-][0-9]|(\+|-|minus-)?size"
_WORDS = r"[\w:|-]+"
_OPTIONS = {
    **dict.fromkeys(("toggle", "raised", "others", "area", "flat", "forced", "once", "backlash"), ""),
    **dict.fromkeys(("stopped-by-field", "ends-on-action", "intangible", "from-self", "house-rule"), ""),
    **dict.fromkeys(("no-shifts", "no-penalty", "no-range-penalty", "reaches-minds", "quick-wind"), ""),
    **dict.fromkeys(("luck", "form", "immortal"), ""),
    **dict.fromkeys(("except", "immune", "resave"), _WORDS),
    **dict.fromkeys(("below", "up-to"), "p"),
    "pull": "damage|both|none",
    "shred": "any|natural|artificial",
    "bullseye": "stun|slam|kill",
    "lingers": rf"({_TERM})(\|({_TERM}))*",
    "karma": "[0-9]{1,6}",
    "retry": "1-day",
    "overstay": "kill",
    "stunt-price": "stunt|weather-stunt",
    "needs": r"rest(\|sunlight)?",
    "when": "level-0|level-above-endurance|hearing",
    "fail": "karma|endurance-rank|stunned|unconscious|overtaxed",
    "vs": rf"mind|target-({_ABILITY}|highest-mental|lowest-mental)",
}
"""Each option, and the pattern of its value."""
_NEEDED: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((*STANDING, "drain", "heal"), ("amount", "applies_to")),
    "attack": ("column", "amount"),
    "contest": ("condition",),
    "move": ("applies_to",),
}


def _plain(cell: str) -> str:
    return re.sub(r"[\s_]+", "-", re.sub(r"\s*([-+|;=:,()])\s*", r"\1", cell.casefold()))


def _cell(pattern: str, takes: str) -> AfterValidator:
    def check(cell: str) -> str:
        if not re.fullmatch(pattern, plain := _plain(cell)):
            raise ValueError(f"it takes {takes}")
        return plain

    return AfterValidator(check)


def _list_of(words: Collection[str]) -> AfterValidator:
    one = f"({'|'.join(words)})"
    return _cell(rf"{one}(\|{one})*", f"{', '.join(words)}, with | between several")


def _options(cell: str) -> str:
    for name, _, value in (each.partition("=") for each in _plain(cell).split(";")):
        if name not in _OPTIONS or not re.fullmatch(_OPTIONS[name], value):
            raise ValueError(f"there is no option {name}{'=' * bool(value)}{value}")
    return _plain(cell)


def options_in(cell: str) -> dict[str, list[str]]:
    pairs = (each.partition("=") for each in cell.split(";") if each)
    return {name: value.split("|") for name, _, value in pairs}


class Effect(Row):
    power: str
    use: Annotated[Literal["main", "also", "choice", "stunt"], BeforeValidator(_plain)] = "main"
    title: str = ""
    kind: Annotated[Kind, BeforeValidator(_plain)]
    roll: Annotated[
        str, _cell(rf"none|({_ABILITY}|power|touch)(:yellow|:red)?", "an ability, power, touch or none")
    ] = ""
    column: Annotated[str, _list_of(ATTACKS)] = ""
    amount: Annotated[str, _cell(_AMOUNT, "P, P-1CS, a number, an ability, all, or a shift like +1")] = ""
    range: Annotated[
        str,
        _cell(r"p([+-][0-9]cs|/2)?|[0-9]{1,6}|touch|reach", "P, P-1CS, a number of areas, touch or reach"),
    ] = ""
    applies_to: Annotated[str, _cell(_WORDS, "words, with | between several")] = ""
    save: Annotated[str, _list_of([*FASERIP, "none"])] = ""
    condition: Annotated[str, _cell(r"[\w-]{1,40}", "one word")] = ""
    duration: Annotated[
        str,
        _cell(
            r"[1-9][0-9]{0,5}|1d10(x10)?|1-day|p|breath|fight|concentration|until-released|until-escape",
            "turns, 1d10, 1d10x10, 1-day, P, breath, fight, concentration, until-released or until-escape",
        ),
    ] = ""
    options: Annotated[str, AfterValidator(_options)] = ""
    ruling: str = ""
    note: str = ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if missing := [name for name in _NEEDED.get(self.kind, ()) if not getattr(self, name)]:
            raise ValueError(f"the kind {self.kind} needs its {missing[0]}")
        if self.use in ("stunt", "choice") and not self.title:
            raise ValueError(f"a {self.use} needs a title")
        if bool(re.fullmatch(r"[+-][0-9]|.*size", self.amount)) and self.kind != "shift":
            raise ValueError("only a shift can have that amount")
        if self.kind == "shift" and not re.fullmatch(r"[+-]?[0-9]|.*size", self.amount):
            raise ValueError("the amount of a shift is its columns, like +1")
        if self.amount == "all" and self.kind != "resist":
            raise ValueError("only the kind resist can have the amount all")
        if self.kind == "regenerate" and self.applies_to == "health" and not (self.duration or "1").isdigit():
            raise ValueError("the duration of regeneration is a number of turns")
        selectors = {
            "substitute": rf"({_ABILITY}|popularity|talent):.+",
            "shift": "(self|attackers):.+",
            "move": "|".join(WAYS),
            "drain": "health|power|ability",
            **dict.fromkeys(("heal", "regenerate"), "health|endurance-rank"),
        }
        for word in self.applies_to.split("|"):
            if not re.fullmatch(selectors.get(self.kind, ".*"), word):
                raise ValueError(f"the kind {self.kind} can't apply to {word}")
        return self

    @cached_property
    def flags(self) -> dict[str, list[str]]:
        """Its options, each with its values."""
        return options_in(self.options)

    def says(self, option: str, value: str) -> bool:
        return value in self.flags.get(option, ())

    @property
    def is_switched(self) -> bool:
        is_a_stance = self.use == "stunt" and self.kind in STANDING
        return is_a_stance or self.kind == "field" or bool(self.flags.keys() & {"toggle", "raised", "form"})

    @property
    def starts_on(self) -> bool:
        return not self.is_switched or (self.kind == "field" and self.use != "stunt")

    @property
    def saves(self) -> list[str]:
        return [ability for ability in self.save.split("|") if ability in FASERIP]


class OtherName(Row):
    name: str
    acts_as: str


class Size(Row):
    rank: RankCell
    growth: Whole
    shrinking: Whole


class Speed(Row):
    rank: RankCell
    land: Whole
    air: Whole | None = None
    """Blank where it is beyond counting in areas."""
    leap: Whole


_BOOK = "Advanced Set, by two or more fan transcriptions."
_FROM_0 = (unique("rank"), has_all("rank", [Rank.SHIFT_0]))
POWER_EFFECTS = Table(
    "power-effects",
    "What each power does. Rows that you load are added to the book's",
    f"{_BOOK} The column `ruling` names this project's own parts.",
    "marvel",
    Effect,
    (unique("power", "use", "title", "kind", "applies_to"),),
)
POWER_NAMES = Table(
    "power-names",
    "Other names for powers. Rows that you load are added to these",
    "This project's own.",
    "marvel",
    OtherName,
    (unique("name"),),
)
SIZES = Table(
    "sizes", "The shifts of Growth and Shrinking, from each rank up", _BOOK, "marvel", Size, _FROM_0
)
SPEEDS = Table("speeds", "Areas a turn by land and by air, and feet leapt", _BOOK, "marvel", Speed, _FROM_0)


def figure(
    cell: str, power: int, level: int | None = None, ability: Callable[[str], int] = lambda _: 0
) -> int:
    """A cell's number. A material or a level that nobody has given is the power's own."""
    if both := re.fullmatch(r"min\((.+),(.+)\)", cell):
        return min(figure(each, power, level, ability) for each in both.groups())
    if found := re.fullmatch(r"(p|material|level)(?:([+-][0-9])cs)?", cell):
        number = power if found[1] == "p" or level is None else level
        return Rank.of(number).shifted(int(found[2])).standard if found[2] else number
    return ability(cell) if cell in FASERIP else int(cell) if cell.lstrip("+-").isdigit() else 0


def size_shift(sizes: Sequence[Size], row: Effect, power: int) -> int:
    """Only Growth makes its user easier to hit."""
    size = max((each for each in sizes if each.rank <= Rank.of(power)), key=lambda each: each.rank)
    if row.amount.endswith("-size"):
        return -size.shrinking
    return size.growth if row.applies_to.startswith("attackers:") else size.shrinking


def speed(speeds: Sequence[Speed], way: str, number: int) -> int | None:
    row = max((each for each in speeds if each.rank <= Rank.of(number)), key=lambda each: each.rank)
    return {"air": row.air, "leap": row.leap}.get(way, row.land) or None


def areas_reached(distances: Sequence[Distances], cell: str, power: int) -> int:
    """With no range in its row, a power has the usual one for its rank. A limb is its number in yards."""
    if cell == "reach":
        return 5 if power > 100 else 3 if power > 88 else power // 44
    if cell == "touch" or cell.isdigit():
        return figure(cell, power)
    number = figure(cell.removesuffix("/2") or "p", power)
    return distances_of(distances, number).power_range // (1 + cell.endswith("/2"))


def mind_reading(psyche: int, targets_psyche: int, *, is_screened: bool) -> Demand:
    lead = Rank.of(psyche) - Rank.of(targets_psyche)
    return (
        Demand.IMPOSSIBLE
        if lead < 0
        else Demand.RED
        if is_screened
        else Demand.AUTOMATIC
        if lead
        else Demand.YELLOW
    )
