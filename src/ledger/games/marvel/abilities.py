"""Rolling the seven abilities."""

from ledger.aggregates import character as sheet
from ledger.aggregates.generation import MEMO
from ledger.games.marvel.scores import ability_ranks, change_ability, starting_number
from ledger.games.shared.creation.sitting import Sitting
from rules.faserip import scores
from rules.faserip.ranks import Rank, describe
from rules.marvel.generation.origins import ALTERED_HUMAN, ORIGINS, adjusted
from rules.marvel.generation.powers import ALTER_EGO
from rules.marvel.generation.random_ranks import NORMAL_COLUMN, RANDOM_RANKS, modified, random_rank

_RAISED = MEMO["raised"]


def _roll_seven(sitting: Sitting, column: int, whose: str = "") -> tuple[dict[str, Rank], str]:
    rows = sitting.draft.rules.table(RANDOM_RANKS)
    faces = {ability: sitting.roll(100, f"{whose}{ability.title()}") for ability in sheet.FASERIP}
    ranks = {ability: random_rank(rows, column, face) for ability, face in faces.items()}
    words = ", ".join(f"{ability.title()} {faces[ability]} → {rank.word}" for ability, rank in ranks.items())
    return ranks, f"column {column}: {words}"


def roll_abilities(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    origin = hero.get(sheet.ORIGIN)
    column = next((row.column for row in draft.rules.table(ORIGINS) if row.origin == origin), NORMAL_COLUMN)
    ranks, detail = _roll_seven(sitting, column)
    raised = adjusted(origin, ranks)
    for ability, rank in (ranks | raised).items():
        hero.set(sheet.ABILITY[ability], starting_number(draft, rank))
    notes = [f"the origin raises {ability.title()} to {rank.word}" for ability, rank in raised.items()]
    sitting.record(f"{hero.name}'s abilities are rolled.", "; ".join([detail, *notes]))


def offer_raise(sitting: Sitting) -> None:
    hero = sitting.hero
    if hero.get(sheet.ORIGIN) != ALTERED_HUMAN or hero.has(_RAISED):
        sitting.forgo(["raise"], "Only an altered human raises an ability, and only one.")
        return
    ranks = ability_ranks(hero)
    options = [ability for ability, rank in ranks.items() if modified(rank, 1) > rank]
    if ability := sitting.offer("raise", "Which ability rises by one rank?", options, auto=options):
        number = starting_number(sitting.draft, modified(ranks[ability], 1))
        change_ability(sitting.draft, hero, ability, number)
        hero.set(_RAISED, ability)
        detail = f"{ranks[ability].word} → {describe(number)}"
        sitting.record(f"{hero.name} raises {ability.title()}.", detail)


def roll_alter_ego(sitting: Sitting) -> None:
    hero = sitting.hero
    if not hero.has(sheet.POWER[ALTER_EGO]):
        return
    ranks, detail = _roll_seven(sitting, NORMAL_COLUMN, "the alter ego's ")
    numbers = [starting_number(sitting.draft, rank) for rank in ranks.values()]
    line = " ".join(f"{Rank.of(number).code}{number}" for number in numbers)
    hero.set(sheet.DETAIL["alter ego"], f"{line}, Health {scores.health(numbers)}, no powers")
    sitting.record(f"{hero.name}'s alter ego is rolled.", detail)
