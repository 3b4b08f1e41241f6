"""Phases 5 and 6: Stamina, with the background, and starting Determination."""

from ledger.aggregates import character as sheet
from ledger.aggregates.events.creation import GenerationStepTaken
from ledger.aggregates.generation import COUNT
from ledger.games.icons.sheet import determination_by_formula
from ledger.games.shared.creation.sitting import Sitting
from rules.icons import settings
from rules.icons.scores import VITAL_ABILITIES, stamina

REPEATED_SLOTS = COUNT["repeated slots"]
"""Those spent on rolling a power again."""
POWER_SLOTS = COUNT["power slots"]
"""Those still to be filled."""

_PROMPTS = {"background": "Where does the hero come from?", "description": "What does the hero look like?"}


def stamina_and_background(sitting: Sitting) -> None:
    hero = sitting.hero
    written = {key: sitting.offer(key, prompt, free_text=True) for key, prompt in _PROMPTS.items()}
    for heading, text in written.items():
        if text:
            hero.set(sheet.DETAIL[heading], text)
    _figure_stamina(sitting)
    detail = f"Strength + Willpower: {hero.peek(sheet.MAX_STAMINA)}"
    sitting.record(f"{hero.name}'s Stamina is settled.", detail)


def determination(sitting: Sitting) -> None:
    hero = sitting.hero
    _figure_determination(sitting)
    detail = (
        f"6, less powers and abilities above 6, and at least 1: {hero.peek(sheet.STARTING_DETERMINATION)}"
    )
    sitting.record(f"{hero.name}'s starting Determination is settled.", detail)


def figure_for_now(sitting: Sitting) -> None:
    """Give a paused hero the scores that are known so far, so that play need not wait."""
    hero = sitting.hero
    _figure_stamina(sitting)
    _figure_determination(sitting)
    if hero.changed:
        # Not `sitting.record`, which would spend the dice that the paused step is holding.
        # A dialogue pauses at every question, and does not say so each time.
        text = "" if sitting.is_dialogue else f"{hero.name}'s scores are figured from what is known so far."
        sitting.draft.record(hero, GenerationStepTaken(step=sitting.step, text=text))


def _figure_stamina(sitting: Sitting) -> None:
    """Once it is set, it follows the abilities."""
    hero = sitting.hero
    if not hero.has(sheet.MAX_STAMINA):
        full = stamina(*(hero.get(sheet.ABILITY[ability]) for ability in VITAL_ABILITIES))
        hero.set(sheet.MAX_STAMINA, full)
        hero.set(sheet.STAMINA, full)


def _figure_determination(sitting: Sitting) -> None:
    """A slot that is still to be filled counts as the power that it will hold."""
    draft, hero = sitting.draft, sitting.hero
    repeats = hero.get(REPEATED_SLOTS)
    counted_again = repeats if repeats and draft.rules.word(settings.REPEATED_POWER) == "each" else 0
    starting = determination_by_formula(draft, hero, counted_again + max(0, hero.get(POWER_SLOTS)))
    if change := starting - hero.get(sheet.STARTING_DETERMINATION):
        hero.set(sheet.STARTING_DETERMINATION, starting)
        hero.add(sheet.DETERMINATION, change, floor=0)
