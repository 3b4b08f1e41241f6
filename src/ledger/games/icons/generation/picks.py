"""The player's own picks: specialties in phase 4, and aspects in phase 6."""

from ledger.aggregates import character as sheet
from ledger.aggregates.fields import Family
from ledger.aggregates.generation import COUNT
from ledger.errors import Refusal
from ledger.games.icons import sheet as icons
from ledger.games.icons.approve import warn_of_gaps
from ledger.games.icons.generation import throws
from ledger.games.icons.generation.origin import origins_of
from ledger.games.shared.creation.sitting import Sitting
from ledger.inputs import checked_name
from ledger.names import counted, same
from rules.icons.scores import HIGHEST_SPECIALTY, MOST_ASPECTS
from rules.icons.specialties import SPECIALTIES, SPECIALTY_COUNT

_PICKS_LEFT = COUNT["specialties"]
_STOCK_QUALITIES = (
    "Never gives up",
    "Protects the neighborhood",
    "Always has a plan",
    "Keeps every promise",
    "First through the door",
    "Sees the best in people",
)
"""For `--auto`, which must give a hero one."""


def count_specialties(sitting: Sitting) -> None:
    total, row = throws.on_table(sitting, SPECIALTY_COUNT, "the number of specialties")
    extra = sum(origin.specialties for origin in origins_of(sitting))
    sitting.hero.set(_PICKS_LEFT, row.count + extra)
    change = f", origin {extra:+}" if extra else ""
    detail = f"2d6: {total} gives {row.count}{change}: {counted(row.count + extra, 'pick')}"
    sitting.record(f"{sitting.hero.name}'s number of specialties is rolled.", detail)


def choose_specialties(sitting: Sitting) -> None:
    """Each pick is a new specialty, or one more level of one."""
    hero, rows = sitting.hero, sitting.draft.rules.table(SPECIALTIES)
    while (left := hero.get(_PICKS_LEFT)) > 0:
        held = hero.all(sheet.SPECIALTY)
        options = list(dict.fromkeys([*(row.specialty for row in rows), *map(icons.plain_name, held)]))
        whole = [
            row.specialty
            for row in rows
            if not row.needs_field and held.get(row.specialty, 0) < HIGHEST_SPECIALTY
        ]
        prompt = f"Choose a specialty, or one again to raise it ({counted(left, 'pick')} left)."
        typed = checked_name(sitting.choose("specialty", prompt, options, free_text=True, auto=whole))
        if "=" in typed:
            raise Refusal(
                f"Each pick is one level, so '{typed}' can't be chosen. Choose it again to raise it."
            )
        name = same(typed, held) or icons.listed_specialty(sitting.draft, typed)
        if name not in held and any(row.needs_field and row.specialty == name for row in rows):
            name = _in_a_field(sitting, name)
        if held.get(name, 0) >= HIGHEST_SPECIALTY:
            raise Refusal(f"{name} can't go above {HIGHEST_SPECIALTY}. Choose another specialty.")
        hero.add(sheet.SPECIALTY[name], 1)
        hero.add(_PICKS_LEFT, -1)
        sitting.record(f"{hero.name} {'improves' if name in held else 'takes up'} {name}.")


def _in_a_field(sitting: Sitting, specialty: str) -> str:
    field = sitting.offer("field", f"{specialty} in which field?", free_text=True, otherwise="say later")
    name = checked_name(f"{specialty} ({field})") if field else specialty
    return same(name, sitting.hero.peek_all(sheet.SPECIALTY)) or name


def qualities(sitting: Sitting) -> None:
    if not sitting.hero.all(sheet.QUALITY):
        prompt = "Name a quality: a motto, a bond or a drive that the hero can call on."
        _take(
            sitting,
            sheet.QUALITY,
            sitting.choose("quality", prompt, (), free_text=True, auto=_STOCK_QUALITIES),
        )
    _take_more(sitting, sheet.QUALITY, "Name another quality.")


def challenges(sitting: Sitting) -> None:
    _take_more(sitting, sheet.CHALLENGE, "Name a challenge: an enemy, a weakness or a burden.")
    warn_of_gaps(sitting.draft, sitting.hero)


def _take_more(sitting: Sitting, family: Family[int], prompt: str) -> None:
    while len(sitting.hero.all(family)) < MOST_ASPECTS:
        if not (typed := sitting.offer(family.prefix, prompt, free_text=True, otherwise="go on")):
            return
        _take(sitting, family, typed)
    if sitting.given(family.prefix):
        raise Refusal(f"A new hero takes `{family.prefix}` at most {MOST_ASPECTS} times. Leave one out.")


def _take(sitting: Sitting, family: Family[int], typed: str) -> None:
    hero, aspect = sitting.hero, checked_name(typed)
    if same(aspect, hero.all(family)) is not None:
        raise Refusal(f'{hero.name} already has the {family.prefix} "{aspect}".')
    hero.set(family[aspect], 1)
    sitting.record(f'{hero.name} has the {family.prefix} "{aspect}".')
