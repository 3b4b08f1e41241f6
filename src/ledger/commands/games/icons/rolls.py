"""Tests of an ability or a power, and stunts."""

from ledger.aggregates.character import EXTRA, ICONS_ABILITIES, POWER, SPECIALTY
from ledger.aggregates.character_events import DeterminationChanged
from ledger.commands.conditions import require_able
from ledger.commands.draft import Draft
from ledger.commands.games.icons import effort
from ledger.commands.games.icons.determination import buy
from ledger.commands.games.icons.flags import ON_A_TEST, refuse_all_but
from ledger.commands.games.icons.sheet import Trait, power_specialty, trait_named
from ledger.commands.rolls import Roll, Rolling, Stunt
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.names import same, starting
from rules.icons.determination import FOCUSED_EFFORT, STUNT


def roll(draft: Draft, hero: Character, request: Roll) -> None:
    refuse_all_but(request, *ON_A_TEST, "trait", "vs", "focused")
    require_able(draft, hero)
    _refuse_a_specialty(hero, request.trait)
    trait = trait_named(hero, request.trait)
    if request.focused:
        deed = f"makes a focused effort with {trait.label}"
        buy(draft, hero, FOCUSED_EFFORT, deed, request.tag, from_pool=request.from_pool)
    if request.vs is None:
        draft.warn("With no --vs the difficulty is 0, so the effect is the whole effort.")
    tested = _test(draft, hero, request, trait, request.vs or "0", tag_is_used=request.focused)
    tested.record(draft, f"{hero.name} tests {trait.label}: {effort.in_words(tested.outcome)}.")


def stunt(draft: Draft, hero: Character, request: Stunt) -> None:
    """One use of a trait outside its scope. It is tested only if it has a difficulty."""
    refuse_all_but(request, *ON_A_TEST, "power", "title", "vs")
    if request.vs is None and (request.shift or request.talents or request.determined):
        raise Refusal("A stunt is tested only against a difficulty. Add --vs LEVEL.")
    require_able(draft, hero)
    trait = trait_named(hero, request.power)
    title = same(request.title, hero.peek_all(EXTRA)) or request.title
    permanent = hero.get(EXTRA[title]) == trait.label
    deed = f'uses {trait.label} for the stunt "{title}"'
    if permanent:
        text, detail = f"{hero.name} {deed}.", "permanent, so free"
        draft.record(hero, DeterminationChanged(text=text, detail=detail, amount=0, kind="spent"))
    else:
        buy(draft, hero, STUNT, deed, request.tag, from_pool=request.from_pool)
    if request.vs is not None:
        tested = _test(draft, hero, request, trait, request.vs, tag_is_used=True)
        tested.record(draft, f"{hero.name}'s stunt is {effort.in_words(tested.outcome)}.")


def _test(
    draft: Draft, hero: Character, request: Rolling, trait: Trait, vs: str, *, tag_is_used: bool
) -> effort.Tested:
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
