"""The parts of a sheet's report that are this game's own."""

from ledger.aggregates import character as on
from ledger.aggregates.fields import Values
from ledger.games.game import Game
from ledger.games.reported import Rating, SheetPart, levelled


def rated(number: int) -> Rating:
    return {"level": number}


def sheet_part(game: Game, values: Values, rules: Values) -> SheetPart:
    return {
        "stamina": {"current": on.STAMINA.of(values), "max": on.MAX_STAMINA.of(values)},
        "determination": {
            "current": on.DETERMINATION.of(values),
            "starting": on.STARTING_DETERMINATION.of(values),
            "earned": on.EARNED_DETERMINATION.of(values),
        },
        "extras": [{"name": name, "of": trait} for name, trait in on.EXTRA.of(values).items()],
        "specialties": levelled(on.SPECIALTY.of(values)),
        "qualities": list(on.QUALITY.of(values)),
        "challenges": list(on.CHALLENGE.of(values)),
    }
