"""What a player may ask for. It is checked here for every front end, and a reason never gives authority."""

from collections.abc import Iterator
from functools import partial

from ledger.aggregates import campaign, roster
from ledger.aggregates.character import NPC
from ledger.aggregates.generation import APPROVAL, APPROVED
from ledger.engine import Known
from ledger.engine.corrections.aim import Load
from ledger.errors import NotAllowed, judges_command, judges_option
from ledger.names import folded
from ledger.orders import Order
from ledger.requests import Request, Right
from ledger.requests.amend import Amend
from rules.players import DICE

_JUDGES_CIRCUMSTANCES = ("seed", "by", "after", "in_session")


def check_request(order: Order, known: Known, load: Load) -> None:
    request = order.request
    if request.for_players == Right.NEVER:
        raise judges_command(request.command)
    for option in _judges_options(order):
        raise judges_option(request.command, option)
    if _types_dice(order) and not may_type_dice(load):
        raise NotAllowed("ledger-rolls", "At this table, the ledger rolls the players' dice.")
    for stream in _acting(request, known):
        name, sheet = known.name_of(stream), load(stream).values
        if stream not in known.heroes or NPC.of(sheet):
            raise _not_theirs(known, name)
        if request.for_players == Right.ACTS and APPROVAL.of(sheet) not in ("", APPROVED):
            raise NotAllowed("not-approved", "{name} awaits the Judge's approval.", name=name)


def may_type_dice(load: Load) -> bool:
    return campaign.SETTING[DICE.name].of(load(campaign.STREAM).values) == "either"


def _judges_options(order: Order) -> Iterator[str]:
    yield from order.request.judges_fields()
    yield from (name for name in _JUDGES_CIRCUMSTANCES if getattr(order, name) is not None)
    yield from (way for way, chosen in order.settling._asdict().items() if chosen)


def _types_dice(order: Order) -> bool:
    request = order.request
    return order.dice is not None or (isinstance(request, Amend) and "dice" in request.given(None))


def _acting(request: Request, known: Known) -> Iterator[str]:
    """Whom the request is made for. One that makes a hero may name a new one."""
    for typed in request.acting():
        if not request.names_anew:
            yield from roster.find_several(known.roster, typed, partial(_theirs, known), known.name_of)
        elif roster.CHARACTERS[folded(typed)].key in known.roster:
            yield _theirs(known, typed)


def _theirs(known: Known, typed: str) -> str:
    """Anyone else is refused under the name that was used, which may be one guise of several."""
    stream, called = roster.listing_for(known.roster, typed)
    if stream not in known.heroes:
        raise _not_theirs(known, called)
    return stream


def _not_theirs(known: Known, name: str) -> NotAllowed:
    return NotAllowed("not-your-hero", "{player} does not play {name}.", player=known.player, name=name)
