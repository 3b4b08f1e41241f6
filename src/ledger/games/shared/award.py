from ledger.engine import Draft
from ledger.games import common_game, game_of, in_play
from ledger.requests.award import Award


def award(draft: Draft, request: Award) -> None:
    heroes = draft.characters(request.names)
    if request.names.casefold() == "all":
        heroes = [
            hero
            for hero in heroes
            if hero.has(game_of(hero).full_vitality) and not hero.has_condition("dead")
        ] or heroes
    heroes = [in_play(hero) for hero in heroes]
    common_game(heroes, "share an award (name each game's heroes apart)").handle(draft, request, heroes)
