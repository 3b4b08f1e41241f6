"""A Normal's origin, abilities, gambles, derived scores and Resources."""

from itertools import permutations

from ledger.aggregates import character as sheet
from ledger.aggregates.events import generation as events
from ledger.aggregates.generation import MARKED, MEMO
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.creation import ability_ranks, change_ability, set_scores
from ledger.games.shared.creation.creator import Creator
from ledger.games.shared.vitality import start_ability
from ledger.games.universal_heroes import GAME
from rules.faserip import scores
from rules.faserip.ranks import Rank
from rules.faserip.scores import FASERIP, MENTAL
from rules.universal_heroes import abilities
from rules.universal_heroes.abilities import GAMBLE, GAMBLES, HUMAN_MAXIMUMS, NORMAL, ORIGINS, RANK_TABLES

_MENTAL_ORDERS = tuple(",".join(order) for order in permutations(MENTAL))


def settle_origin(creator: Creator) -> None:
    origin, rolled = NORMAL, ""
    if creator.given("origin"):
        origin = creator.choose("origin", "Which origin?", (*GAME.origins, "roll"))
    if origin == "roll":
        origin = creator.roll_on(ORIGINS, "origin", "origin").origin
        table = f"{creator.lost_tables[ORIGINS.name]} table {ORIGINS.name}"
        rolled = f"A roll of {creator.throws[0].roll} on {table} gives {origin.title()}. "
    set_origin(creator.hero, origin, rolled)
    creator.record(events.OriginSettled(origin=origin))


def set_origin(hero: Character, origin: str, rolled: str = "") -> None:
    if origin != NORMAL:
        facts = {"origin": origin, "rolled": rolled}
        raise Refusal("only-normals", "{rolled}Universal Heroes gives a procedure only for Normals.", **facts)
    hero.set(sheet.ORIGIN, origin)


def human_maximum(draft: Draft, ability: str) -> abilities.Maximum:
    return next(row for row in draft.rules.table(HUMAN_MAXIMUMS) if row.ability == ability)


def _within_reach(creator: Creator, ability: str, rank: Rank) -> int:
    if rank > (most := human_maximum(creator.draft, ability)).max_rank:
        creator.adjust("stand-in-maximum" if most.stand_in else "maximum", ability, most.max_rank.word)
    return min(rank, most.max_rank).standard


def roll_abilities(creator: Creator) -> None:
    prompt = "In which order do the mental abilities take tables A (weakest), B and D (strongest)?"
    order = creator.offer("mental", prompt, _MENTAL_ORDERS, "take the first") or _MENTAL_ORDERS[0]
    tables, ranks = abilities.tables_for(order.split(",")), {}
    for ability in FASERIP:
        ranks[ability] = creator.roll_on(
            RANK_TABLES, "rank", "abilities", ability.title(), tables[ability]
        ).rank
    for ability, rank in ranks.items():
        start_ability(creator.draft, creator.hero, ability, _within_reach(creator, ability, rank))
    creator.record(events.AbilitiesRolled())


def offer_gambles(creator: Creator) -> None:
    while ability := _next_gamble(creator):
        shift = creator.roll_on(GAMBLE, "column_shift", "gambles", ability.title()).column_shift
        before = creator.hero.get(sheet.ABILITY[ability])
        after = _within_reach(creator, ability, Rank.of(before).moved(shift, lowest=Rank.FEEBLE))
        change_ability(creator.draft, creator.hero, ability, after)
        creator.hero.set(MEMO[f"gamble on {ability}"], MARKED)
        creator.record(events.ScoreRaised(cause="gamble", trait=ability, before=before, after=after))


def _next_gamble(creator: Creator) -> str | None:
    options = [ability for ability in FASERIP if not creator.hero.has(MEMO[f"gamble on {ability}"])]
    if (taken := len(FASERIP) - len(options)) == GAMBLES:
        if creator.given("gamble"):
            raise Refusal("too-many-gambles", "A Normal gambles on {most} abilities at most.", most=GAMBLES)
        return None
    ranks = ability_ranks(creator.hero)
    worthwhile = [each for each in options if ranks[each] < human_maximum(creator.draft, each).max_rank]
    prompt = f"Gamble on {'another' if taken else 'an'} ability? It may fall, and the result is binding."
    return creator.offer("gamble", prompt, options, auto=worthwhile)


def set_four_scores(hero: Character) -> dict[str, int]:
    """Negative and Mental Health follow the abilities, so they are given and not written."""
    two, negative = set_scores(hero), scores.negative_health(hero.get(sheet.ABILITY["endurance"]))
    return two | {"negative-health": negative, "mental-health": two["karma"]}


def figure_scores(creator: Creator) -> None:
    creator.record(events.ScoresFigured(scores=set_four_scores(creator.hero)))


def roll_resources(creator: Creator) -> None:
    number = creator.roll_on(RANK_TABLES, "rank", "resources", column=abilities.RESOURCES_TABLE).rank.standard
    creator.hero.set(sheet.RESOURCES, number)
    creator.hero.set(sheet.POPULARITY, 0)
    creator.record(events.ResourcesSettled(rank=number))
