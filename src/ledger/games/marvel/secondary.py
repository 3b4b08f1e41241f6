"""Resources, identity and Popularity."""

from collections.abc import Collection

from ledger.aggregates import character as sheet
from ledger.aggregates.generation import MEMO
from ledger.engine import Character, Draft
from ledger.games.marvel.origin import offer_code
from ledger.games.marvel.scores import starting_number
from ledger.games.shared.creation.sitting import Sitting
from ledger.games.shared.vocabulary import IDENTITIES
from rules.faserip.ranks import describe
from rules.marvel.generation import secondary
from rules.marvel.generation.origins import HI_TECH, MUTANT, NORMAL
from rules.marvel.generation.random_ranks import ABILITY_MODIFIER
from rules.marvel.generation.settings import HI_TECH_RESOURCES, IDENTITY_MODIFIERS
from rules.marvel.house.switches import KARMA_CODES
from rules.tables import rolled

_ROLLED = MEMO["resources"]
_REPUTATION = MEMO["reputation"]


def settle_resources(sitting: Sitting) -> None:
    draft, hero = sitting.draft, sitting.hero
    if hero.has(_ROLLED):
        sitting.forgo(["resources"], "Resources are rolled only once.")
        return
    origin = hero.get(sheet.ORIGIN)
    rank, how = secondary.UNROLLED_RESOURCES.get(origin), "unrolled"
    if rank is not None:
        prompt, options = f"Keep {rank.word} Resources, or roll?", (rank.word, "roll")
        if sitting.offer("resources", prompt, options, otherwise="keep them") == "roll":
            rank = None
    elif sitting.given("resources"):
        sitting.offer("resources", "This origin always rolls its Resources.", ("roll",))
    if rank is None:
        face = sitting.roll(100, "Resources")
        shift = rolled(draft.rules.table(ABILITY_MODIFIER), face).rank_shift
        from_good = origin == HI_TECH and draft.rules.word(HI_TECH_RESOURCES) == "good"
        rank = secondary.rolled_resources(origin, shift, hi_tech_from_good=from_good)
        how = f"rolled {face} for {shift:+}" + (", and -1 as a mutant" if origin == MUTANT else "")
        hero.set(_ROLLED, how)
    hero.set(sheet.RESOURCES, number := starting_number(draft, rank))
    sitting.record(f"{hero.name}'s Resources are settled.", f"{describe(number)}, {how}")


def settle_popularity(sitting: Sitting) -> None:
    hero = sitting.hero
    if sitting.given("code"):
        offer_code(sitting)
    identity = hero.get(sheet.IDENTITY) or None
    if hero.get(sheet.ORIGIN) != NORMAL or sitting.given("identity"):
        prompt = f"Is {hero.name}'s identity public or secret?"
        identity = sitting.offer("identity", prompt, IDENTITIES, otherwise="have neither") or identity
    reputation = _reputation(sitting)
    hero.set(_REPUTATION, " ".join(reputation))
    detail = set_popularity(sitting.draft, hero, identity, reputation)
    text = f"{hero.name} has a {identity} identity." if identity else f"{hero.name}'s Popularity is settled."
    sitting.record(text, detail)


def _reputation(sitting: Sitting) -> list[str]:
    hero = sitting.hero
    origin = hero.get(sheet.ORIGIN)
    if hero.has(sheet.CODE) or not secondary.takes_modifiers(origin, everyone=_for_everyone(sitting.draft)):
        return []
    declared = hero.get(_REPUTATION).split()
    options = [word for word in secondary.reputations(origin) if word not in declared]
    prompt = f"Is {hero.name} known as either of these? They change Popularity."
    while options and (word := sitting.offer("reputation", prompt, options)):
        declared.append(word)
        options.remove(word)
        prompt = "And as this too?"
    return declared


def _for_everyone(draft: Draft) -> bool:
    return draft.rules.word(IDENTITY_MODIFIERS) == "everyone"


def set_popularity(draft: Draft, hero: Character, identity: str | None, reputation: Collection[str]) -> str:
    """Write the identity and both Popularity scores, and give the sum in words."""
    if hero.has(sheet.CODE):
        draft.rules.applies(KARMA_CODES)
        items = {"karma-code": 0}
    else:
        rows, origin = draft.rules.table(secondary.STARTING_POPULARITY), hero.get(sheet.ORIGIN)
        items = secondary.popularity_items(rows, origin, identity, reputation, everyone=_for_everyone(draft))
    total = sum(items.values())
    hero.set(sheet.POPULARITY, total)
    if identity:
        hero.set(sheet.IDENTITY, identity)
    if identity == "secret":
        hero.set(sheet.CIVILIAN_POPULARITY, max(0, total))
    else:
        hero.clear(sheet.CIVILIAN_POPULARITY)
    (_, base), *modifiers = items.items()
    parts = "".join(f", {key.replace('-', ' ')} {points:+}" for key, points in modifiers)
    return f"Popularity {total}" + (f": base {base}{parts}" if modifiers else "")
