"""The test behind every Icons roll: a level, bonuses, and one d6 less another, against a difficulty."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ledger.aggregates.character import SPECIALTY
from ledger.aggregates.dice import Roll, Shift
from ledger.aggregates.events.rolls import RollMade
from ledger.engine import Character, Draft, OutOfDice
from ledger.errors import Refusal
from ledger.games.icons.determination import Payment, Purse, purse_for, total, use_of
from ledger.names import match, same
from ledger.requests.roll import Rolling
from rules.icons import settings
from rules.icons.determination import DETERMINED_EFFORT, bonuses_needed
from rules.icons.outcomes import OUTCOMES, SUCCESSES, Outcome, lowest_effect, outcome_of


class Resolve(NamedTuple):
    """A determined effort, as it is declared before the roll."""

    wanted: str
    purse: Purse


class Attempt(NamedTuple):
    slot: str
    trait: str
    level: int
    difficulty: int
    bonuses: tuple[Shift, ...] = ()
    resolve: Resolve | None = None


class Tested(NamedTuple):
    """An attempt whose dice have fallen. The caller words it, with `record`."""

    hero: Character
    attempt: Attempt
    roll: Roll
    effect: int
    outcome: Outcome
    working: str
    payment: Payment

    def record(self, draft: Draft, text: str, note: str = "") -> None:
        detail = f"{self.working}; {note}" if note else self.working
        draft.record(self.hero, RollMade(text=text, detail=detail, roll=self.roll))
        if self.attempt.resolve:
            self.attempt.resolve.purse.pay(draft, self.payment, DETERMINED_EFFORT)


def attempt(draft: Draft, hero: Character, test: Attempt) -> Tested:
    plus, minus, typed = _throw(draft, hero, test)
    bonuses = [bonus for bonus in test.bonuses if bonus.columns]
    effort = test.level + sum(bonus.columns for bonus in bonuses) + plus - minus
    lift, payment = _determined(draft, test.resolve, effort - test.difficulty) if test.resolve else (0, [])
    if lift:
        bonuses.append(Shift(columns=lift, why="Determination"))
    effort += lift
    effect = effort - test.difficulty
    outcome = outcome_of(draft.rules.table(OUTCOMES), effect)
    roll = Roll(
        slot=test.slot,
        of=test.trait,
        die=plus - minus,
        typed=typed,
        total=effort,
        rank=str(test.level),
        shifts=tuple(bonuses),
        needed=str(test.difficulty),
        success=outcome != "failure",
        karma=total(payment),
        result=outcome,
        margin=effect,
        determination=total(payment),
    )
    terms = [f"{test.trait} {test.level}", f"dice {plus}-{minus}"]
    terms += [f"{bonus.why} {bonus.columns:+}" for bonus in bonuses]
    working = f"{', '.join(terms)}: effort {effort} against {test.difficulty}, effect {effect}"
    return Tested(hero, test, roll, effect, outcome, working, payment)


def in_words(outcome: Outcome) -> str:
    return "a failure" if outcome == "failure" else f"a {outcome} success"


def difficulty_in(typed: str) -> int:
    if not re.fullmatch(r"[0-9]{1,2}", typed):
        raise Refusal(f"'{typed}' is not a difficulty. In Icons it is a level, like --vs 5.")
    return int(typed)


def shift_of(request: Rolling) -> tuple[Shift, ...]:
    return (Shift(columns=request.shift, why="shift"),)


def specialty_bonuses(
    draft: Draft, hero: Character, typed: Iterable[str] = (), always: Iterable[str] = ()
) -> tuple[Shift, ...]:
    """From the specialties that were named, and from any of `always` that the hero has."""
    held = hero.peek_all(SPECIALTY)
    named = [match(name, held, f"specialty of {hero.name}", "`hero sheet` lists them.") for name in typed]
    for name in named:
        hero.has(SPECIALTY[name])
    relevant = dict.fromkeys([*named, *filter(None, (same(name, held) for name in always))])
    bonuses = tuple(Shift(columns=held[name], why=name) for name in relevant)
    if len(bonuses) > 1 and draft.rules.word(settings.SPECIALTY_STACKING) == "best":
        return (max(bonuses, key=lambda bonus: bonus.columns),)
    return bonuses


def declared(draft: Draft, hero: Character, request: Rolling, *, tag_is_used: bool = False) -> Resolve | None:
    """The determined effort that the request declares, if any."""
    if request.determined is None:
        if (request.tag or request.from_pool) and not tag_is_used:
            raise Refusal("Nothing here spends Determination. Add --determined moderate, major or massive.")
        return None
    wanted = match(request.determined, SUCCESSES, "outcome")
    use = use_of(draft, DETERMINED_EFFORT)
    purse = purse_for(draft, hero, use, request.tag, from_pool=request.from_pool)
    purse.require(use.cost)
    return Resolve(wanted, purse)


def _determined(draft: Draft, resolve: Resolve, effect: int) -> tuple[int, Payment]:
    """What Determination adds to the effort, and who pays. An effort that needs no help is still paid for."""
    cost, bonus = use_of(draft, DETERMINED_EFFORT).cost, draft.rules.number(settings.EFFORT_BONUS)
    needed = bonuses_needed(effect, lowest_effect(draft.rules.table(OUTCOMES), resolve.wanted), bonus)
    payment = resolve.purse.afford(max(1, needed) * cost)
    bought = min(needed, total(payment) // cost)
    if bought < needed:
        draft.warn(
            f"A {resolve.wanted} success takes {needed * cost} Determination, and "
            f"{resolve.purse.hero.name} has {total(payment)}. All of it is spent."
        )
    return bought * bonus, payment


def _throw(draft: Draft, hero: Character, test: Attempt) -> tuple[int, int, bool]:
    plus = draft.dice.roll(6, test.slot, hero.stream, test.trait)
    try:
        minus = draft.dice.roll(6, test.slot, hero.stream, test.trait)
    except OutOfDice:
        draft.warn(f"A test takes two dice, so the {plus} was not used.")
        raise
    return plus, minus, draft.dice.thrown[-1].typed
