"""Rolling up a character, step by step, over as many commands as it takes."""

from typing import Any, cast

from ledger.aggregates import character as sheet
from ledger.aggregates.events.creation import GenerationPaused
from ledger.aggregates.events.sheets import CharacterAdded
from ledger.aggregates.fields import Family
from ledger.aggregates.generation import AHEAD, COMPLETE, COUNT, GENERATION, HELD, MEMO, REPEATED, Answer
from ledger.engine import Character, Draft, Question
from ledger.errors import Refusal
from ledger.games import game_of, system_named
from ledger.games.shared.creation.answers import answers_in
from ledger.games.shared.creation.choices import Choices
from ledger.games.shared.creation.sitting import Paused, Procedure, Sitting, stuck
from ledger.games.shared.vocabulary import origin_named
from ledger.names import folded, starting
from ledger.requests.generate import Generate

_NOT_OFFERED = "The rules did not offer that to this character. The Judge can use `hero grant` instead."
_WORKING: tuple[Family[Any], ...] = (HELD, AHEAD, REPEATED, COUNT, MEMO)


def generate(draft: Draft, request: Generate) -> None:
    if request.seed is not None:
        draft.dice.reseed(request.seed)
    if request.auto or request.roll_the_rest:
        draft.dice.roll_the_rest()
    hero = _paused(request, draft) if draft.is_taken(request.name) else _begun(request, draft)
    procedure = _procedure(hero)
    choices = Choices(hero, answers_in(request.choices, procedure.keys), _flags(request, hero, procedure))
    replies = None if request.replies is None else answers_in(request.replies, procedure.keys)
    sitting = Sitting(draft, hero, choices, replies, request.auto)
    reached = [step.name for step in procedure.steps].index(hero.get(GENERATION))
    for step in procedure.steps[:reached]:
        sitting.forgo(step.closes, f"The {step.name} step is over; `hero undo` goes back to it.")
    try:
        for step in procedure.steps[reached:]:
            sitting.take(step)
            sitting.forgo(step.closes, _NOT_OFFERED)
    except Paused as paused:
        _pause(request, sitting, paused.question)
    else:
        sitting.forgo(procedure.keys, _NOT_OFFERED)
        _complete(sitting)


def _begun(request: Generate, draft: Draft) -> Character:
    hero = draft.new_character(request.name, system_named(request.system), npc=request.npc)
    hero.set(GENERATION, _procedure(hero).steps[0].name)
    draft.record(hero, CharacterAdded(text=f"{request.name} joins the campaign."))
    return hero


def _paused(request: Generate, draft: Draft) -> Character:
    hero = draft.character(request.name)
    if hero.get(GENERATION) == COMPLETE:
        raise Refusal(
            f"There is already a finished character called {hero.name}. "
            "Choose another name, or change this one with `hero grant`."
        )
    if request.system and system_named(request.system) != hero.get(sheet.SYSTEM):
        raise Refusal(f"{hero.name} was begun in {game_of(hero).title}. Leave --system out to carry on.")
    if request.npc and not hero.has(sheet.NPC):
        raise Refusal(f"{hero.name} was begun as a player character. Leave --npc out to carry on.")
    return hero


def _flags(request: Generate, hero: Character, procedure: Procedure) -> list[Answer]:
    """`--origin` and `--code` as choices. Repeating one that is already settled does no harm."""
    flags = []
    if request.origin and folded(request.origin) == "roll":
        flags += [] if hero.get(sheet.ORIGIN) else [Answer("origin", "roll")]
    elif request.origin:
        origin, settled = origin_named(hero.get(sheet.SYSTEM), request.origin), hero.get(sheet.ORIGIN)
        if not settled:
            flags.append(Answer("origin", origin))
        elif origin != settled:
            raise Refusal(f"{hero.name}'s origin is {settled}, and it is binding. Leave --origin out.")
    if request.code and "code" not in procedure.keys:
        raise game_of(hero).lacks("Karma codes")
    if request.code and not starting(request.code, [hero.get(sheet.CODE)]):
        flags.append(Answer("code", request.code))
    return flags


def _pause(request: Generate, sitting: Sitting, question: Question) -> None:
    draft, hero = sitting.draft, sitting.hero
    before = dict(hero.values)
    sitting.remember(question)
    hero.set(GENERATION, sitting.step)
    if not draft.events and hero.values == before and request.replies is None:
        raise stuck(hero.name, question)
    draft.question = question
    draft.record(hero, GenerationPaused(text=""))


def _complete(sitting: Sitting) -> None:
    hero = sitting.hero
    for family in _WORKING:
        for name in hero.peek_all(family):
            hero.clear(family[name])
    hero.set(GENERATION, COMPLETE)
    sitting.step = COMPLETE
    sitting.record(f"{hero.name} is ready to play.")


def _procedure(hero: Character) -> Procedure:
    if not (generation := (game := game_of(hero)).module("generation")):
        raise game.lacks("way to roll up a character")
    return cast(Procedure, generation.PROCEDURE)
