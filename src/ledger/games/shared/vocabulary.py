"""Which origins and kinds of trait each game has."""

from ledger.aggregates import character as sheet
from ledger.errors import Refusal
from ledger.games import game_for
from ledger.names import folded, listed, match, same

_OTHER_SPELLINGS = {
    **dict.fromkeys(("high technology", "high tech", "hitech"), "hi-tech"),
    **dict.fromkeys(("normal folks", "normal folk"), "normal"),
}
IDENTITIES = ("public", "secret")

TRAITS = {
    family.prefix: family
    for family in (
        sheet.POWER,
        sheet.TALENT,
        sheet.CONTACT,
        sheet.QUIRK,
        sheet.FLAW,
        sheet.SPECIALTY,
        sheet.QUALITY,
        sheet.CHALLENGE,
    )
}
_SPECIALTY_WORDS = ("specialist", "expert", "master")


def origin_named(system: str, typed: str) -> str:
    if system == "msh" and (other := same(typed, _OTHER_SPELLINGS)):
        return _OTHER_SPELLINGS[other]
    return match(typed, game_for(system).origins, f"{game_for(system).title} origin")


def identity_named(typed: str) -> str:
    return match(typed, IDENTITIES, "kind of identity")


def check_level(system: str, kind: str, typed: str) -> int:
    """The level of a trait other than a power, if the game has that kind of trait and that level."""
    game, levels = game_for(system), game_for(system).highest_levels
    if kind not in levels:
        raise game.lacks(f"such thing as a {kind}", f"Its traits are {listed(['power', *levels])}.")
    if kind == "specialty" and folded(typed) in _SPECIALTY_WORDS:
        return _SPECIALTY_WORDS.index(folded(typed)) + 1
    if typed.strip() not in map(str, range(1, levels[kind] + 1)):
        span = "has no levels" if levels[kind] == 1 else f"has a level from 1 to {levels[kind]}"
        raise Refusal(f"In {game.title} a {kind} {span}, so it can't be '{typed}'.")
    return int(typed)
