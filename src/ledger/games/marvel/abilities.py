"""The origin, and the abilities that depend on it: the primary seven, Resources and Popularity."""

from collections.abc import Collection

from ledger.aggregates import character as sheet
from ledger.aggregates.events import generation as events
from ledger.aggregates.generation import MARKED, MEMO
from ledger.engine import Character, Draft
from ledger.errors import Refusal
from ledger.games.faserip.creation import ability_ranks, change_ability, set_popularity, set_scores
from ledger.games.faserip.sheet import CODES, code_named, starting_number
from ledger.games.shared.creation.creator import Creator
from ledger.games.shared.vitality import start_ability
from ledger.games.shared.vocabulary import IDENTITIES
from rules.faserip import scores
from rules.faserip.ranks import Rank
from rules.faserip.scores import FASERIP
from rules.marvel.generation import origins
from rules.marvel.generation.origins import ALTERED_HUMAN, HI_TECH, MUTANT, NORMAL, ORIGINS
from rules.marvel.generation.powers import ALTER_EGO
from rules.marvel.generation.random_ranks import ABILITY_MODIFIER, NORMAL_COLUMN, RANDOM_RANKS, modified
from rules.marvel.generation.settings import HI_TECH_RESOURCES, IDENTITY_MODIFIERS
from rules.marvel.house.switches import KARMA_CODES

_RAISED = MEMO["raised"]
_RESOURCES_ROLLED = MEMO["resources"]
_REPUTATION = MEMO["reputation"]


def settle_origin(creator: Creator) -> None:
    prompt = f"What is {creator.hero.name}'s origin? A rolled one is binding."
    if origin := creator.offer("origin", prompt, origins.NAMES, "roll it"):
        check_may_raise(origin, wanted=creator.given("raise"))
    else:
        origin = creator.roll_on(ORIGINS, "origin", "origin").origin
    set_origin(creator.hero, origin)
    creator.record(events.OriginSettled(origin=origin))


def check_may_raise(origin: str, *, wanted: bool) -> None:
    if wanted and origin != ALTERED_HUMAN:
        raise Refusal("not-an-altered-human", "Only an altered human raises an ability.")


def set_origin(hero: Character, origin: str) -> None:
    hero.set(sheet.ORIGIN, origin)
    if origin in origins.NATURES:
        hero.set(sheet.DETAIL["nature"], origins.NATURES[origin])


def offer_code(creator: Creator) -> None:
    is_asked = creator.given("code") or (creator.is_dialogue and creator.rules.is_on(KARMA_CODES))
    prompt = "Take a Karma code? It costs a power and all Popularity, and gives a combat talent."
    if is_asked and not creator.hero.has(sheet.CODE) and (code := creator.offer("code", prompt, CODES)):
        creator.hero.set(sheet.CODE, code_named(creator.draft, code))
        creator.record(events.BlankFilled(blank="code", answer=code))


def _roll_seven(creator: Creator, slot: str, column: int) -> dict[str, Rank]:
    return {
        ability: creator.roll_on(RANDOM_RANKS, "rank", slot, ability.title(), column=column).rank
        for ability in FASERIP
    }


def roll_abilities(creator: Creator) -> None:
    origin = creator.hero.get(sheet.ORIGIN)
    column = next((row.column for row in creator.rules.table(ORIGINS) if row.origin == origin), NORMAL_COLUMN)
    ranks = _roll_seven(creator, "abilities", column)
    for ability, rank in origins.adjusted(origin, ranks).items():
        ranks[ability] = rank
        creator.adjust("origin", ability, rank.word)
    for ability, rank in ranks.items():
        start_ability(creator.draft, creator.hero, ability, starting_number(creator.draft, rank))
    creator.record(events.AbilitiesRolled())


def offer_raise(creator: Creator) -> None:
    draft, hero = creator.draft, creator.hero
    if hero.get(sheet.ORIGIN) != ALTERED_HUMAN or hero.has(_RAISED):
        creator.forgo(["raise"], "no-raise")
        return
    ranks = ability_ranks(hero)
    options = [ability for ability, rank in ranks.items() if modified(rank, 1) > rank]
    if ability := creator.offer("raise", "Which ability rises by one rank?", options, auto=options):
        before, after = hero.get(sheet.ABILITY[ability]), starting_number(draft, modified(ranks[ability], 1))
        change_ability(draft, hero, ability, after)
        hero.set(_RAISED, ability)
        creator.record(events.ScoreRaised(cause="choice", trait=ability, before=before, after=after))


def roll_alter_ego(creator: Creator) -> None:
    if creator.hero.has(sheet.POWER[ALTER_EGO]):
        ranks = _roll_seven(creator, "alter-ego", NORMAL_COLUMN)
        numbers = [starting_number(creator.draft, rank) for rank in ranks.values()]
        line = " ".join(f"{Rank.of(number).code}{number}" for number in numbers)
        creator.hero.set(sheet.DETAIL["alter ego"], f"{line}, Health {scores.health(numbers)}, no powers")
        creator.record(events.AbilitiesRolled(alter_ego=True))


def figure_scores(creator: Creator) -> None:
    creator.record(events.ScoresFigured(scores=set_scores(creator.hero)))


def settle_resources(creator: Creator) -> None:
    hero = creator.hero
    if hero.has(_RESOURCES_ROLLED):
        creator.forgo(["resources"], "resources-rolled")
        return
    origin = hero.get(sheet.ORIGIN)
    if rank := origins.UNROLLED_RESOURCES.get(origin):
        prompt = f"Keep {rank.word} Resources, or roll?"
        if creator.offer("resources", prompt, (rank.word, "roll"), "keep them") == "roll":
            rank = None
    elif creator.given("resources"):
        creator.offer("resources", "This origin always rolls its Resources.", ["roll"])
    if rank is None:
        shift = creator.roll_on(ABILITY_MODIFIER, "rank_shift", "resources").rank_shift
        from_good = origin == HI_TECH and creator.rules.word(HI_TECH_RESOURCES) == "good"
        rank = origins.rolled_resources(origin, shift, hi_tech_from_good=from_good)
        if origin == MUTANT:
            creator.adjust("mutant", "resources", rank.word)
        hero.set(_RESOURCES_ROLLED, MARKED)
    hero.set(sheet.RESOURCES, number := starting_number(creator.draft, rank))
    creator.record(events.ResourcesSettled(rank=number))


def settle_popularity(creator: Creator) -> None:
    hero = creator.hero
    if creator.given("code"):
        offer_code(creator)
    identity = hero.get(sheet.IDENTITY) or None
    if hero.get(sheet.ORIGIN) != NORMAL or creator.given("identity"):
        prompt = f"Is {hero.name}'s identity public or secret?"
        identity = creator.offer("identity", prompt, IDENTITIES, "have neither") or identity
    reputation = _reputation(creator)
    hero.set(_REPUTATION, " ".join(reputation))
    items = figure_popularity(creator.draft, hero, identity, reputation)
    creator.record(events.PopularitySettled(identity=identity, items=items))


def _reputation(creator: Creator) -> list[str]:
    hero = creator.hero
    origin = hero.get(sheet.ORIGIN)
    if hero.has(sheet.CODE) or not origins.takes_modifiers(origin, creator.rules.word(IDENTITY_MODIFIERS)):
        return []
    declared = hero.get(_REPUTATION).split()
    options = [word for word in origins.reputations(origin) if word not in declared]
    prompt = f"Is {hero.name} known as either of these? They change Popularity."
    while options and (word := creator.offer("reputation", prompt, options)):
        declared.append(word)
        options.remove(word)
        prompt = "And as this too?"
    return declared


def figure_popularity(
    draft: Draft, hero: Character, identity: str | None, reputation: Collection[str] = ()
) -> dict[str, int]:
    """Write the identity and both Popularity scores, and give the items of the sum."""
    if hero.has(sheet.CODE):
        draft.rules.applies(KARMA_CODES)
        items = {"karma-code": 0}
    else:
        rows, whose = draft.rules.table(origins.STARTING_POPULARITY), draft.rules.word(IDENTITY_MODIFIERS)
        items = origins.popularity_items(rows, hero.get(sheet.ORIGIN), identity, reputation, whose)
    set_popularity(hero, sum(items.values()), identity)
    if identity != "secret":
        hero.clear(sheet.CIVILIAN_POPULARITY)
    return items
