"""Spending quirk points, and taking flaws for more."""

from ledger.aggregates.generation import COUNT
from ledger.errors import Refusal
from ledger.games.shared.creation.sitting import Sitting
from ledger.games.universal_heroes.stand_ins import cited
from ledger.games.universal_heroes.traits import Priced, base_costs, not_yet_taken, priced, priced_answer
from ledger.names import counted
from rules.tables import rolled
from rules.universal_heroes.settings import QUIRK_POINTS
from rules.universal_heroes.traits import QUIRK_TYPES, QUIRKS

_BALANCE = COUNT["quirk points won less spent"]
_MOST_REROLLS = 200


def spend_points(sitting: Sitting) -> None:
    """Flaws come first, as they pay for quirks. A pause among the quirks lets more flaws be added."""
    while _take_one(sitting, "flaw"):
        pass
    while _take_one(sitting, "quirk"):
        pass
    if points := _points_left(sitting):
        sitting.record(f"{sitting.hero.name} leaves quirk points unspent.", counted(points, "point"))


def _points_left(sitting: Sitting) -> int:
    return sitting.draft.rules.number(QUIRK_POINTS) + sitting.hero.get(_BALANCE)


def _take_one(sitting: Sitting, kind: str) -> bool:
    hero, points = sitting.hero, _points_left(sitting)
    if (found := _ask(sitting, kind, points)) is None:
        return False
    quirk, how = found
    change = quirk.cost if kind == "flaw" else -quirk.cost
    if points + change < 0:
        raise Refusal(
            f"{quirk.name} costs {counted(quirk.cost, 'quirk point')}, and {hero.name} has {points} left. "
            "A flaw grants more: --choose flaw=NAME."
        )
    quirk.take(hero)
    hero.add(_BALANCE, change)
    detail = f"{quirk.noted(how)}; {counted(points + change, 'quirk point')} left"
    sitting.record(f"{hero.name} has the {kind} {quirk.name}.", detail)
    return True


def _ask(sitting: Sitting, kind: str, points: int) -> tuple[Priced, str] | None:
    if kind == "quirk" and points == 0 and not sitting.given(kind):
        return None
    costs = base_costs(sitting.draft, kind)
    names = not_yet_taken(sitting.hero, kind, costs)
    if kind == "flaw":
        prompt, auto = "Take a flaw, for more quirk points? Add =2 or =3 for a level.", []
    else:
        prompt = f"Take a quirk? {counted(points, 'point')} to spend. Add =2 or =3 for a level."
        auto = [name for name in names if costs[name] <= points]
    answer = sitting.offer(kind, prompt, [*names, "roll"], free_text=True, auto=auto)
    if answer == "roll":
        return _roll(sitting, kind, names if kind == "flaw" else auto)
    if answer is None:
        return None
    how = f"from {cited(sitting.draft, QUIRKS)}" if answer in costs else "chosen"
    return priced_answer(sitting.draft, kind, answer), how


def _roll(sitting: Sitting, kind: str, within_reach: list[str]) -> tuple[Priced, str]:
    draft = sitting.draft
    for _ in range(_MOST_REROLLS):
        face = sitting.roll(100, f"a {kind}'s type")
        category = rolled(draft.rules.table(QUIRK_TYPES), face).category
        how = f"{face} → {category} on {cited(draft, QUIRK_TYPES)}"
        rows = [row for row in draft.rules.table(QUIRKS) if (row.kind, row.category) == (kind, category)]
        if not any(row.roll_lo for row in rows):
            options = [row.name for row in rows if row.name in within_reach]
            prompt = f"The {kind} is {category} (stand-in). That type's own table is lost, so name one."
            answer = sitting.choose(kind, prompt, options, free_text=True)
            return priced_answer(draft, kind, answer), f"{how}, then chosen"
        face = sitting.roll(100, f"a {category} {kind}")
        if (name := rolled(rows, face).name) in within_reach:
            return priced(draft, kind, name), f"{how}, then {face} on {cited(draft, QUIRKS)}"
    raise Refusal(f"The tables have no {kind} left to roll. Choose one with --choose {kind}=NAME.")
