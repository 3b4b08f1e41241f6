"""How each game answers the commands that they share. See `Game` for what one must provide."""

from functools import cache
from importlib import import_module
from typing import cast

from ledger.aggregates.character import RETIRED, SYSTEM
from ledger.commands.draft import Draft
from ledger.commands.games.game import Game
from ledger.commands.subject import Character, Subject
from ledger.errors import Refusal
from ledger.names import match

_GAMES = {
    "msh": ("faserip.game", "Marvel"),
    "uh": ("faserip.game", "UniversalHeroes"),
    "icons": ("icons.game", "Icons"),
}
SYSTEMS = tuple(_GAMES)


def system_named(typed: str) -> str:
    return match(typed, SYSTEMS, "game system")


@cache
def game_for(system: str) -> Game:
    module, name = _GAMES[system]
    return cast(Game, getattr(import_module(f"{__name__}.{module}"), name)())


def game_of(subject: Subject) -> Game:
    return game_for(subject.get(SYSTEM))


def in_play(hero: Character) -> Character:
    """The character, if there is enough of a sheet to play and they have not retired."""
    if not hero.has(game_of(hero).full_vitality):
        raise Refusal(f"{hero.name} has no abilities yet. Repeat `hero generate` to carry on.")
    if hero.has(RETIRED):
        raise Refusal(f"{hero.name} has retired. `hero retire --back` brings them back.")
    return hero


def playing(draft: Draft, typed: str) -> tuple[Character, Game]:
    hero = in_play(draft.character(typed))
    return hero, game_of(hero)


def common_game(heroes: list[Character], doing: str) -> Game:
    """The rules under which these characters can act together."""
    game = game_of(heroes[0])
    for other in heroes[1:]:
        if game_of(other).family != game.family:
            raise Refusal(
                f"{heroes[0].name} plays {game.title} and {other.name} plays {game_of(other).title}, "
                f"so they can't {doing}."
            )
    return game
