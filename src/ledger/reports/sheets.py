"""Character sheets."""

from ledger.aggregates import campaign
from ledger.aggregates import character as on
from ledger.aggregates import roster as names
from ledger.aggregates.fields import Values
from ledger.aggregates.generation import APPROVAL, GENERATION, OPEN_CONTACTS, POINTS_LEFT
from ledger.book import Book
from ledger.errors import Refusal
from ledger.games import game_in
from ledger.names import UnknownName
from ledger.reports import Report, lookup
from projections.sidecar import Sidecar
from rules.faserip import scores
from rules.faserip.ranks import Rank
from rules.marvel.house.switches import MENTAL_HEALTH, REACTION


def sheet(book: Book, name: str, *, at: int | None = None) -> Report:
    """A character's sheet now, or as it was booked just after entry `at`."""
    views = book.views()
    if at is None:
        return sheet_of(views, lookup.character(views, name)[1], views.values(campaign.STREAM))
    book.store.entry(at)
    try:
        stream = lookup.character(views, name)[0]
    except UnknownName:
        stream = None
    values = book.store.load(stream, at).values if stream else {}
    if not (stream and values):
        # The name may have been someone's then, and since been changed or undone.
        try:
            stream = names.find(book.store.load(names.STREAM, at).values, name)
        except UnknownName:
            if stream is None:
                raise
            raise Refusal(f"{views.name_of(stream)} had not joined the campaign at entry #{at}.") from None
        values = book.store.load(stream, at).values
    listed = lookup.as_listed(views, stream, values)
    return {**sheet_of(views, listed, book.store.load(campaign.STREAM, at).values), "at": at}


def roster(book: Book, *, retired: bool = False) -> Report:
    """Everyone's sheet, in the order added."""
    views = book.views()
    rules = views.values(campaign.STREAM)
    found = [values for values in lookup.everyone(views).values() if retired or not on.RETIRED.of(values)]
    return {
        "campaign": campaign.TITLE.of(rules),
        "characters": [sheet_of(views, each, rules) for each in found],
    }


def sheet_of(views: Sidecar, values: Values, rules: Values) -> Report:
    """`rules` is the campaign's state at the same moment."""
    pool = on.POOL.of(values)
    shared = {
        "name": on.NAME.of(values),
        "system": on.SYSTEM.of(values),
        "origin": on.ORIGIN.of(values) or None,
        "generation": GENERATION.of(values),
        "npc": on.NPC.of(values),
        "retired": on.RETIRED.of(values),
        "aliases": list(on.ALIAS.of(values)),
        "identity": on.IDENTITY.of(values) or None,
        "approval": APPROVAL.of(values) or None,
        "pool": views.name_of(pool) if pool else None,
        "equipment": [{"name": name, **item._asdict()} for name, item in on.EQUIPMENT.of(values).items()],
        "details": on.DETAIL.of(values),
        "conditions": list(on.CONDITION.of(values)),
        "turns_left": {name: turns for name, turns in on.CONDITION.of(values).items() if turns},
        "pending": [check.kind for _, check in sorted(on.PENDING.of(values).items())],
    }
    if POINTS_LEFT.key in values:
        shared["points"] = {"left": POINTS_LEFT.of(values)}
    return shared | (_icons(values) if on.SYSTEM.of(values) == "icons" else _faserip(values, rules))


def _rated(number: int) -> Report:
    return {"rank": Rank.of(number).word, "code": Rank.of(number).code, "number": number}


def _abilities(values: Values) -> dict[str, int]:
    """Those that the character has so far, as they stand now."""
    return {
        ability: on.current_ability(values, ability)
        for ability in game_in(values).abilities
        if on.ABILITY[ability].key in values
    }


def _about_power(values: Values, name: str) -> Report:
    source, limitation = on.POWER_SOURCE[name].of(values), on.LIMITATION[name].of(values)
    return {"source": source or None, "limitation": limitation or None}


def _faserip(values: Values, rules: Values) -> Report:
    now = _abilities(values)
    report = {
        "abilities": {name: {**_rated(now[name]), "normal": on.ABILITY[name].of(values)} for name in now},
        "health": {"current": on.HEALTH.of(values), "max": on.MAX_HEALTH.of(values)},
        "karma": {
            "current": on.KARMA.of(values),
            "fund": on.FUND.of(values),
            "fund_purpose": on.FUND_PURPOSE.of(values) or None,
            "study_fund": on.STUDY_FUND.of(values),
            "earned": on.EARNED.of(values),
        },
        "code": on.CODE.of(values) or None,
        "resources": _rated(on.RESOURCES.of(values))
        if on.RESOURCES.key in values
        else dict.fromkeys(("rank", "code", "number")),
        "popularity": on.POPULARITY.of(values),
        "civilian_popularity": values.get(on.CIVILIAN_POPULARITY.key),
        "powers": [
            {"name": name, **_rated(number), **_about_power(values, name)}
            for name, number in on.POWER.of(values).items()
        ],
        "stunts": [
            {"name": name, "attempts": attempts, "successes": on.STUNT_SUCCESSES[name].of(values)}
            for name, attempts in on.STUNT_ATTEMPTS.of(values).items()
        ],
        "talents": _levelled(on.TALENT.of(values)),
        "contacts": list(on.CONTACT.of(values)),
        "contact_levels": on.CONTACT.of(values),
        "open_contacts": OPEN_CONTACTS.of(values),
        "quirks": _levelled(on.QUIRK.of(values)),
        "flaws": _levelled(on.FLAW.of(values)),
        "suit": on.SUIT.of(values),
        "loans": [{"name": name, **loan._asdict()} for name, loan in on.LOAN.of(values).items()],
        "defenses": [defense.kind for defense in on.DEFENSE.of(values).values()],
    }
    return report | _derived(values, rules, now) if len(now) == len(on.FASERIP) else report


def _derived(values: Values, rules: Values, now: dict[str, int]) -> Report:
    is_universal = on.SYSTEM.of(values) == "uh"
    derived: Report = {}
    if is_universal or campaign.SWITCH[MENTAL_HEALTH.name].of(rules):
        most = scores.mental_track(lambda ability: on.ABILITY[ability].of(values))
        derived["mental_health"] = {"current": most - on.MENTAL_DAMAGE.of(values), "max": most}
    if is_universal:
        most = scores.negative_health(on.ABILITY["endurance"].of(values))
        derived["negative_health"] = {"current": most - on.NEGATIVE_DAMAGE.of(values), "max": most}
    if campaign.SWITCH[REACTION.name].of(rules):
        derived["reaction"] = scores.reaction(now["intuition"], now["agility"], now["psyche"])
    return derived


def _icons(values: Values) -> Report:
    return {
        "abilities": {
            name: {"level": level, "normal": on.ABILITY[name].of(values)}
            for name, level in _abilities(values).items()
        },
        "stamina": {"current": on.STAMINA.of(values), "max": on.MAX_STAMINA.of(values)},
        "determination": {
            "current": on.DETERMINATION.of(values),
            "starting": on.STARTING_DETERMINATION.of(values),
            "earned": on.EARNED_DETERMINATION.of(values),
        },
        "powers": [
            {"name": name, "level": level, **_about_power(values, name)}
            for name, level in on.POWER.of(values).items()
        ],
        "extras": [{"name": name, "of": trait} for name, trait in on.EXTRA.of(values).items()],
        "specialties": _levelled(on.SPECIALTY.of(values)),
        "qualities": list(on.QUALITY.of(values)),
        "challenges": list(on.CHALLENGE.of(values)),
    }


def _levelled(traits: dict[str, int]) -> list[Report]:
    return [{"name": name, "level": level} for name, level in traits.items()]
