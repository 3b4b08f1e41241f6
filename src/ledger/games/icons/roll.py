"""Tests of an ability or a power, and stunts."""

from ledger.aggregates.character import ICONS_ABILITIES, POWER, SPECIALTY
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.icons import effort
from ledger.games.icons.determination import buy
from ledger.games.icons.flags import ON_A_TEST, refuse_all_but
from ledger.games.icons.sheet import Trait, power_specialty, trait_named
from ledger.games.shared.conditions import require_able
from ledger.names import starting
from ledger.requests.roll import Roll, Rolling
from rules.icons.determination import FOCUSED_EFFORT


def roll(draft: Draft, hero: Character, request: Roll) -> None:
    refuse_all_but(request, *ON_A_TEST, "trait", "vs", "focused")
    require_able(draft, hero)
    _refuse_a_specialty(hero, request.trait)
    trait = trait_named(hero, request.trait)
    if request.focused:
        buy(draft, hero, FOCUSED_EFFORT, request.tag, from_pool=request.from_pool, trait=trait.label)
    if request.vs is None:
        draft.warn("no-difficulty")
    tested = _test(draft, hero, request, trait, request.vs or "0", tag_is_used=request.focused)
    tested.record(draft)


def _test(
    draft: Draft, hero: Character, request: Rolling, trait: Trait, vs: str, *, tag_is_used: bool
) -> effort.RolledTest:
    always = (power_specialty(trait.label),) if trait.is_power else ()
    test = effort.Attempt(
        "test",
        trait.label,
        trait.level,
        effort.difficulty_in(vs),
        (*effort.specialty_bonuses(draft, hero, request.talents, always), *effort.shift_of(request)),
        effort.declared(draft, hero, request, tag_is_used=tag_is_used),
    )
    return effort.attempt(draft, hero, test)


def _refuse_a_specialty(hero: Character, typed: str) -> None:
    specialties = starting(typed, hero.peek_all(SPECIALTY))
    if specialties and not starting(typed, [*ICONS_ABILITIES, *hero.peek_all(POWER)]):
        raise Refusal(
            f"{specialties[0]} is a specialty, which adds to a test of an ability or a power. "
            f'Type `hero roll NAME ABILITY --specialty "{specialties[0]}"`.'
        )
