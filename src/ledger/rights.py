"""What a player may do. It is checked here for every front end, and a reason never gives authority."""

from collections.abc import Callable, Iterator

from ledger.aggregates import campaign, roster
from ledger.aggregates.generation import APPROVAL, APPROVED
from ledger.aggregates.journal import Decision, Play
from ledger.aggregates.state import State
from ledger.engine import Known
from ledger.engine.corrections.aim import Load
from ledger.errors import NotAllowed, Refusal
from ledger.names import folded
from ledger.orders import Order
from ledger.requests import Right
from rules.players import DICE

_JUDGES_CIRCUMSTANCES = ("seed", "by", "after", "in_session")


def check_request(order: Order, known: Known, load: Load) -> None:
    request = order.request
    if request.for_players == Right.NEVER:
        raise NotAllowed("judge-only", "Only the Judge may use `{command}`.", command=request.command)
    for field in _judges_fields(order):
        raise NotAllowed("judges-field", "Only the Judge may settle the {field} there.", field=field)
    if order.dice is not None and campaign.SETTING[DICE.name].of(load(campaign.STREAM).values) != "either":
        raise NotAllowed("ledger-rolls", "At this table, the ledger rolls the players' dice.")
    for stream in () if request.corrects else _acting(order, known):
        name, approval = known.name_of(stream), APPROVAL.of(load(stream).values)
        if stream not in known.heroes:
            raise NotAllowed(
                "not-your-hero", "{player} does not play {name}.", player=known.player, name=name
            )
        if approval not in ("", APPROVED) and request.for_players != Right.MAKES:
            raise NotAllowed("not-approved", "{name} awaits the Judge's approval.", name=name)


def check_dice(decided: Decision, *, may_vanish: bool) -> None:
    """Nobody may see a roll and then take it back, as a dry run or a batch that fails would."""
    if decided.dice and may_vanish:
        raise NotAllowed("roll-must-stand", "A player's roll is always written down at once, and by itself.")


def without_telling_secrets(decide: Callable[[Load], Play], load: Load, known: Known) -> Play:
    """A request is first tried on the sheets as the player knows them, so no refusal tells them more."""

    def as_known(stream: str) -> State:
        return State.model_construct(
            stream=stream, values=dict(known.without_secrets(stream, load(stream).values))
        )

    decide(as_known)
    try:
        return decide(load)
    except Refusal:
        raise Refusal("ask-the-judge", "That can't be done just now. Ask the Judge.") from None


def _judges_fields(order: Order) -> Iterator[str]:
    yield from order.request.judges_fields()
    yield from (name for name in _JUDGES_CIRCUMSTANCES if getattr(order, name) is not getattr(Order, name))
    yield from (way for way, chosen in order.settling._asdict().items() if chosen)


def _acting(order: Order, known: Known) -> list[str]:
    """Whom the request is made for. One that makes a hero may name a new one."""
    request, typed = order.request, order.request.acting()
    if typed is None:
        return []
    if request.names_anew:
        listing = roster.CHARACTERS[folded(typed)].of(known.roster)
        return [listing.stream] if listing.stream else []
    return roster.find_several(
        known.roster, typed, lambda name: roster.find(known.roster, name), known.name_of
    )
