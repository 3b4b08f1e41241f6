"""Filling in the blanks: the last step of a generation, all of it free text."""

from ledger.aggregates.character import DETAIL
from ledger.games.shared.creation.sitting import Sitting, Step

_PROMPTS = {
    "real-name": "What is {}'s real name?",
    "appearance": "What does {} look like?",
    "background": "What is {}'s story?",
}


def _fill_in(sitting: Sitting) -> None:
    hero = sitting.hero
    told = {
        key.replace("-", " "): text
        for key, prompt in _PROMPTS.items()
        if (text := sitting.offer(key, prompt.format(hero.name), free_text=True))
    }
    for heading, text in told.items():
        hero.set(DETAIL[heading], text)
    sitting.record(f"{hero.name}'s story is {'written down' if told else 'left to be told'}.")


BACKGROUND = Step("background", _fill_in, closes=tuple(_PROMPTS))
