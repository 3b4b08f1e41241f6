"""Rolling up a character, step by step, over as many commands as it takes."""

from typing import Any

from ledger.aggregates import character as sheet
from ledger.aggregates.character_events import CharacterAdded
from ledger.aggregates.fields import Family
from ledger.aggregates.generation import (
    AHEAD,
    COMPLETE,
    COUNT,
    GENERATION,
    HELD,
    MEMO,
    REPEATED,
    Answer,
    GenerationPaused,
)
from ledger.commands.creation.answers import answers_in
from ledger.commands.creation.choices import Choices
from ledger.commands.creation.sitting import Paused, Procedure, Sitting, stuck
from ledger.commands.draft import Draft, Question
from ledger.commands.games import game_of, system_named
from ledger.commands.games.vocabulary import origin_named
from ledger.commands.request import Request
from ledger.commands.subject import Character
from ledger.errors import Refusal
from ledger.inputs import Name, Text
from ledger.names import folded, starting

_NOT_OFFERED = "The rules did not offer that to this character. The Judge can use `hero grant` instead."
_WORKING: tuple[Family[Any], ...] = (HELD, AHEAD, REPEATED, COUNT, MEMO)


class Generate(Request):
    """Start a character, or carry on with one that is paused. Each choice is `KEY=VALUE`."""

    command = "generate"

    name: Name
    system: Name | None = None
    origin: Name | None = None
    code: Name | None = None
    choices: tuple[Text, ...] = ()
    npc: bool = False
    auto: bool = False
    """Roll the dice and make the choices that are not given."""
    seed: int | None = None
    replies: tuple[Text, ...] | None = None
    """What a player answered in a dialogue, as `KEY=VALUE`. With these, optional choices are asked too."""
    roll_the_rest: bool = False
    """Roll whatever the given dice leave wanting."""

    def decide(self, draft: Draft) -> None:
        if self.seed is not None:
            draft.dice.reseed(self.seed)
        if self.auto or self.roll_the_rest:
            draft.dice.roll_the_rest()
        hero = self._paused(draft) if draft.is_taken(self.name) else self._begun(draft)
        procedure = game_of(hero).generation()
        choices = Choices(hero, answers_in(self.choices, procedure.keys), self._flags(hero, procedure))
        replies = None if self.replies is None else answers_in(self.replies, procedure.keys)
        sitting = Sitting(draft, hero, choices, replies, self.auto)
        reached = [step.name for step in procedure.steps].index(hero.get(GENERATION))
        for step in procedure.steps[:reached]:
            sitting.forgo(step.closes, f"The {step.name} step is over; `hero undo` goes back to it.")
        try:
            for step in procedure.steps[reached:]:
                sitting.take(step)
                sitting.forgo(step.closes, _NOT_OFFERED)
        except Paused as paused:
            self._pause(sitting, paused.question)
        else:
            sitting.forgo(procedure.keys, _NOT_OFFERED)
            _complete(sitting)

    def _begun(self, draft: Draft) -> Character:
        hero = draft.new_character(self.name, system_named(self.system or "msh"), npc=self.npc)
        hero.set(GENERATION, game_of(hero).generation().steps[0].name)
        draft.record(hero, CharacterAdded(text=f"{self.name} joins the campaign."))
        return hero

    def _paused(self, draft: Draft) -> Character:
        hero = draft.character(self.name)
        if hero.get(GENERATION) == COMPLETE:
            raise Refusal(
                f"There is already a finished character called {hero.name}. "
                "Choose another name, or change this one with `hero grant`."
            )
        if self.system and system_named(self.system) != hero.get(sheet.SYSTEM):
            raise Refusal(f"{hero.name} was begun in {game_of(hero).title}. Leave --system out to carry on.")
        if self.npc and not hero.has(sheet.NPC):
            raise Refusal(f"{hero.name} was begun as a player character. Leave --npc out to carry on.")
        return hero

    def _flags(self, hero: Character, procedure: Procedure) -> list[Answer]:
        """`--origin` and `--code` as choices. Repeating one that is already settled does no harm."""
        flags = []
        if self.origin and folded(self.origin) == "roll":
            flags += [] if hero.get(sheet.ORIGIN) else [Answer("origin", "roll")]
        elif self.origin:
            origin, settled = origin_named(hero.get(sheet.SYSTEM), self.origin), hero.get(sheet.ORIGIN)
            if not settled:
                flags.append(Answer("origin", origin))
            elif origin != settled:
                raise Refusal(f"{hero.name}'s origin is {settled}, and it is binding. Leave --origin out.")
        if self.code and "code" not in procedure.keys:
            raise game_of(hero).lacks("Karma codes")
        if self.code and not starting(self.code, [hero.get(sheet.CODE)]):
            flags.append(Answer("code", self.code))
        return flags

    def _pause(self, sitting: Sitting, question: Question) -> None:
        draft, hero = sitting.draft, sitting.hero
        before = dict(hero.values)
        sitting.remember(question)
        hero.set(GENERATION, sitting.step)
        if not draft.events and hero.values == before and self.replies is None:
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
