"""Setting a number on a sheet by the Judge's word."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.sheets import ValueAdjusted
from ledger.aggregates.fields import Field
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games import game_of
from ledger.games.shared import conditions, vitality
from ledger.games.shared.figures import figure
from ledger.games.shared.vocabulary import check_level
from ledger.inputs import LARGEST
from ledger.requests.adjust import Adjust

_MAY_BE_NEGATIVE = (sheet.POPULARITY, sheet.CIVILIAN_POPULARITY)


def adjust(draft: Draft, request: Adjust) -> None:
    hero = draft.character(request.name)
    game, adjusted = game_of(hero), figure(hero.values, request.field)
    if not draft.why:
        raise Refusal("An adjustment needs a reason. Add --why TEXT.")
    if adjusted in game.derived.values():
        raise Refusal("Reaction follows from Intuition, Agility and Psyche. Adjust one of those.")
    field = adjusted.parts[0][0]
    kind, _, trait = field.key.partition(":")
    if trait and not hero.has(field):
        raise Refusal(f"{hero.name} has no {adjusted.label} yet.")
    if adjusted == game.scores.get("mental-health"):
        _set_mental_health(draft, hero, _whole_number(request))
    elif kind == sheet.ABILITY.prefix:
        _set_ability(draft, hero, trait, game.sheet.rating(draft, request.value))
    elif kind in (sheet.POWER.prefix, sheet.RESOURCES.key):
        hero.set(field, game.sheet.rating(draft, request.value))
    elif trait:
        hero.set(field, check_level(hero.get(sheet.SYSTEM), kind, request.value))
    else:
        _set_score(draft, hero, field, _whole_number(request))
    draft.record(hero, ValueAdjusted(text=f"{hero.name}'s {adjusted.label} is adjusted."))


def _whole_number(request: Adjust) -> int:
    digits = request.value.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and int(digits) <= LARGEST):
        raise Refusal(f"'{request.value}' is not a whole number. `adjust` takes the new value, not a change.")
    return int(request.value)


def _set_ability(draft: Draft, hero: Character, ability: str, number: int) -> None:
    """While an ability is lowered, a number up to its normal one changes only how far.

    Any other is the character's own, which a battlesuit then shifts.
    """
    lost, soaked = sheet.LOST[ability], sheet.SOAKED[ability]
    rise = number - hero.get(sheet.ABILITY[ability]) - hero.get(sheet.WORN[ability])
    is_lowered = hero.has(lost) or hero.has(soaked)
    hero.clear(soaked)
    if is_lowered and rise < 0:
        hero.set(lost, -rise)
        return
    hero.clear(lost)
    if is_lowered and ability == "endurance":
        conditions.end(hero, conditions.IMPAIRED)
    if rise or not is_lowered:
        vitality.set_ability(draft, hero, ability, number, least=0)


def _set_mental_health(draft: Draft, hero: Character, number: int) -> None:
    most = sum(hero.get(sheet.ABILITY[ability]) for ability in sheet.MENTAL)
    if number > most:
        raise Refusal(f"Mental Health can't be more than Reason + Intuition + Psyche, which is {most}.")
    hero.set(sheet.MENTAL_DAMAGE, most - number)
    conditions.mend(draft, hero)
    if number >= 0:
        conditions.end(hero, conditions.REELING)


def _set_score(draft: Draft, hero: Character, field: Field[int], number: int) -> None:
    game = game_of(hero)
    if number < 0 and not (field in _MAY_BE_NEGATIVE or game.sheet.may_be_negative(draft, hero, field)):
        raise Refusal(f"{field.label} can't be less than 0 under the rules in force.")
    if field == game.vitality and not hero.at_least(game.full_vitality, number):
        raise Refusal(
            f"{hero.name}'s {field.label} can't be more than its maximum, {hero.peek(game.full_vitality)}. "
            f"Adjust max-{field.label.lower()} first."
        )
    if field == game.vitality and number > 0 and not hero.at_least(field, 1):
        conditions.end(hero, conditions.FIGHTING_ON)
        conditions.wake_if_able(hero)
    if field in (game.vitality, game.full_vitality):
        conditions.mend(draft, hero)
    if field == game.vitality:
        vitality.set_score(hero, number)
    elif field == game.full_vitality and hero.has(field):
        vitality.move_maximum(hero, number - hero.get(field), least=0)
    else:
        hero.set(field, number)
