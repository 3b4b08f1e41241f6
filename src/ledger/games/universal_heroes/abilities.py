"""A Normal's origin, abilities, gambles, derived scores and Resources."""

from itertools import permutations

from ledger.aggregates import character as sheet
from ledger.aggregates.generation import MEMO
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.marvel.scores import ability_ranks, change_ability, set_scores
from ledger.games.shared.creation.sitting import Sitting
from ledger.games.universal_heroes import GAME
from ledger.games.universal_heroes.stand_ins import cited
from rules.faserip import scores
from rules.faserip.ranks import Rank, describe
from rules.tables import rolled
from rules.universal_heroes import abilities
from rules.universal_heroes.abilities import GAMBLE, GAMBLES, HUMAN_MAXIMUMS, NORMAL, ORIGINS, RANK_TABLES

_MENTAL_ORDERS = tuple(",".join(order) for order in permutations(sheet.MENTAL))


def only_normals(origin: str, how: str = "") -> Refusal:
    return Refusal(
        f"{how}Universal Heroes gives a procedure only for Normals. "
        f"Enter this character with `hero add --system uh --origin {origin}`."
    )


def settle_origin(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    origin, detail = NORMAL, None
    if sitting.given("origin"):
        origin = sitting.choose("origin", "Which origin?", (*GAME.origins, "roll"))
    if origin == "roll":
        face = sitting.roll(abilities.ORIGIN_DIE, "the origin")
        origin = rolled(draft.rules.table(ORIGINS), face).origin
        detail = f"{face} on {cited(draft, ORIGINS)}"
    if origin != NORMAL:
        raise only_normals(origin, f"A roll of {detail} gives {origin.title()}. " if detail else "")
    hero.set(sheet.ORIGIN, NORMAL)
    sitting.record(f"{hero.name} is a Normal.", detail)


def human_maximum(draft: Draft, ability: str) -> tuple[Rank, str]:
    """The rank, and its name in words."""
    row = abilities.maximum_of(draft.rules.table(HUMAN_MAXIMUMS), ability)
    return row.max_rank, f"the {'stand-in ' * row.stand_in}human maximum, {row.max_rank.word}"


def _within_reach(draft: Draft, ability: str, rank: Rank) -> tuple[Rank, str]:
    most, words = human_maximum(draft, ability)
    return (most, words) if rank > most else (rank, rank.word)


def roll_abilities(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    prompt = "In which order do the mental abilities take tables A (weakest), B and D (strongest)?"
    order = sitting.offer("mental", prompt, _MENTAL_ORDERS, otherwise="take the first") or _MENTAL_ORDERS[0]
    tables, words = abilities.tables_for(order.split(",")), []
    faces = {ability: sitting.roll(100, ability.title()) for ability in sheet.FASERIP}
    for ability, face in faces.items():
        rank = abilities.random_rank(draft.rules.table(RANK_TABLES), tables[ability], face)
        rank, said = _within_reach(draft, ability, rank)
        hero.set(sheet.ABILITY[ability], rank.standard)
        words.append(f"{ability.title()} {face} on {tables[ability]} → {said}")
    sitting.record(f"{hero.name}'s abilities are rolled.", f"{cited(draft, RANK_TABLES)}: {', '.join(words)}")


def offer_gambles(sitting: Sitting) -> None:
    while ability := _next_gamble(sitting):
        draft, hero = sitting.draft, sitting.hero
        face = sitting.roll(100, f"the gamble on {ability.title()}")
        shift, before = rolled(draft.rules.table(GAMBLE), face).column_shift, ability_ranks(hero)[ability]
        rank, said = _within_reach(draft, ability, before.moved(shift, lowest=Rank.FEEBLE))
        change_ability(sitting.draft, hero, ability, rank.standard)
        hero.set(MEMO[f"gamble on {ability}"], said)
        detail = f"{face} on {cited(draft, GAMBLE)} is {shift:+}: {before.word} → {said}"
        sitting.record(f"{hero.name} gambles on {ability.title()}.", detail)


def _next_gamble(sitting: Sitting) -> str | None:
    hero = sitting.hero
    options = [ability for ability in sheet.FASERIP if not hero.has(MEMO[f"gamble on {ability}"])]
    left = GAMBLES - (len(sheet.FASERIP) - len(options))
    if left == 0 and sitting.given("gamble"):
        raise Refusal(f"A Normal gambles on {GAMBLES} abilities at most.")
    if left == 0:
        return None
    ranks = ability_ranks(hero)
    worthwhile = [ability for ability in options if ranks[ability] < human_maximum(sitting.draft, ability)[0]]
    prompt = (
        f"Gamble on {'an' if left == GAMBLES else 'another'} ability? It may fall, and the result is binding."
    )
    return sitting.offer("gamble", prompt, options, auto=worthwhile)


def set_four_scores(hero: Character) -> str:
    """Negative and Mental Health follow the abilities, so only their wording is needed here."""
    two = set_scores(hero)
    negative = scores.negative_health(hero.get(sheet.ABILITY["endurance"]))
    return (
        f"{two}, Negative Health {negative:,}, Mental Health {hero.peek(sheet.KARMA):,}, by stand-in formulas"
    )


def derive_scores(sitting: Sitting) -> None:
    sitting.record(f"{sitting.hero.name}'s four scores are added up.", set_four_scores(sitting.hero))


def roll_resources(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    face = sitting.roll(100, "Resources")
    rank = abilities.random_rank(draft.rules.table(RANK_TABLES), abilities.RESOURCES_TABLE, face)
    hero.set(sheet.RESOURCES, rank.standard)
    hero.set(sheet.POPULARITY, 0)
    detail = f"{describe(rank.standard)}, by {face} on B of {cited(draft, RANK_TABLES)}; Popularity 0"
    sitting.record(f"{hero.name}'s Resources are settled.", detail)
