"""One contract, which every game meets."""

from typing import NamedTuple

import pytest

from ledger.games import FOLDERS


class Game(NamedTuple):
    abilities: str
    vitality: str
    full: int
    currency: str
    opening: int
    first_ability: str
    test: str


GAMES = {
    "msh": Game("Gd Gd Gd Gd Gd Gd Gd", "health", 40, "karma", 30, "fighting", "--dice 50"),
    "uh": Game("Gd Gd Gd Gd Gd Gd Gd", "health", 40, "karma", 30, "fighting", "--dice 50"),
    "icons": Game("4 4 4 4 4 4", "stamina", 8, "determination", 6, "prowess", "--vs 3 --dice 3,3"),
}


@pytest.fixture(params=FOLDERS)
def system(request):
    return request.param


@pytest.fixture
def game(hero, system):
    hero(["add", "Ace", GAMES[system].abilities, "--system", system])
    yield GAMES[system]
    assert hero("verify")["ok"]


def test_a_sheet_follows_from_the_abilities(hero, game, system):
    sheet = hero.sheet("ace")
    assert (sheet["system"], sheet["generation"], next(iter(sheet["abilities"]))) == (
        system,
        "complete",
        game.first_ability,
    )
    assert (sheet[game.vitality], sheet[game.currency]["current"]) == (
        {"current": game.full, "max": game.full},
        game.opening,
    )
    assert game.first_ability.title() in hero.text("sheet ace")


def test_a_seed_rolls_the_same_whole_character_an_event_a_step(hero, system):
    made = [hero(f"generate {name} --system {system} --auto --seed 5") for name in ("One", "Two")]
    one, two = hero("roster")["characters"]
    assert (one["generation"], one["abilities"], one["powers"]) == (
        "complete",
        two["abilities"],
        two["powers"],
    )
    assert sum(event["type"] == "generation.step-taken" for event in made[0]["events"]) > 3


def test_a_roll_is_recorded_and_replayed(hero, game):
    assert hero(f"roll ace {game.first_ability} {game.test} --why 'the rope'")["rolls"][0]["success"]
    assert "the rope" in hero.text("replay --step")


def test_why_explains_damage_and_its_correction(hero, game):
    blow = hero("hit ace 5")["entry"]
    hero("heal ace 1", f"amend {blow} --amount 2")
    assert [line["amount"] for line in hero(f"why ace {game.vitality}")["lines"]] == [game.full, -5, 1, 3]
    assert hero(f"sheet ace --at {blow}")[game.vitality]["current"] == game.full - 5


def test_the_statement_and_progress_agree_after_an_undo(hero, game):
    hero(
        "session start One",
        "award ace 200",
        "award ace 3",
        "undo",
        f"advance ace {game.first_ability}",
        "session end",
    )
    progress = hero("progress ace")
    assert (progress["earned"], [change["trait"] for change in progress["changes"]]) == (
        200,
        [game.first_ability],
    )
    assert hero("karma ace")["balance"] == game.opening + 200 - progress["advancement"]


def test_a_pool_conserves_what_is_given(hero, game, system):
    hero(["add", "Pal", game.abilities, "--system", system], "pool form Duo ace,pal", "pool give ace 2")
    assert (hero("karma ace")["balance"], hero("pool show duo")["karma"]) == (game.opening - 2, 2)


@pytest.mark.parametrize(
    "line", ["attack ace other", "attack other ace", "pool form Duo ace,other", "award ace,other 1"]
)
def test_what_makes_no_sense_across_games_is_refused_in_their_names(hero, game, system, line):
    other = "msh" if system == "icons" else "icons"
    hero(["add", "Other", GAMES[other].abilities, "--system", other])
    assert "Icons" in hero.refused(line)
