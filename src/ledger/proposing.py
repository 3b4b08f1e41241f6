"""What a player may only propose, and the Judge's answer. A proposal is an entry that changes no sheet."""

from collections.abc import Iterable
from dataclasses import replace

from ledger.aggregates.journal import JUDGE, Decision, Entry
from ledger.engine.corrections.history import History, standing_backwards
from ledger.errors import NotAllowed, Refusal
from ledger.orders import Order
from ledger.requests.amend import Amend
from ledger.requests.propose import Propose


def proposal_of(order: Order, history: History, head: int) -> Order:
    request = order.request.as_stored()
    if order.request.corrects:
        request["entry"] = _own_entry(order, history, head)
    if isinstance(order.request, Amend) and not order.request.given(None):
        if not order.why:
            raise Refusal("nothing-to-amend", "Say what to amend.")
        request["reason"] = order.why  # The Judge may accept it with a reason of their own.
    proposal = Propose(proposed=order.request.command, request=request, secret=order.asked().secret)
    return replace(order, request=proposal, secret=True, to=None)


def answered(order: Order, history: History, head: int) -> tuple[Order, Decision]:
    """What `accept` or `decline` comes to. An accepted request is decided on the sheets as they are now."""
    number = order.request.as_stored()["entry"]
    made = _awaiting(history, head, number).decision
    answering = {"answers": number, "proposer": made.actor, "names": made.names}
    if order.request.command == "decline":
        order = replace(order, secret=True)
    else:
        proposal = Propose.model_validate(made.request)
        answering["vouched"] = bool(order.asked().why)
        order = replace(
            order, request=proposal.wanted, why=order.why or made.why, secret=order.secret or proposal.secret
        )
    return order, order.asked().model_copy(update=answering)


def _awaiting(history: History, head: int, number: int) -> Entry:
    if history.entry(number).decision.command != Propose.command:
        raise Refusal("not-a-proposal", "#{entry} is not a proposal.", entry=number)
    for entry in standing_backwards(history, head):
        if entry.decision.answers == number:
            raise Refusal(
                "already-answered", "#{entry} was answered in #{by}.", entry=number, by=entry.number
            )
        if entry.number <= number:
            break
    if entry.number != number:
        raise Refusal("proposal-undone", "The proposal #{entry} was undone.", entry=number)
    return entry


def _own_entry(order: Order, history: History, head: int) -> int:
    def is_own(entry: Entry) -> bool:
        was = entry.decision
        is_theirs = (was.actor or was.proposer) == order.actor != JUDGE and was.command != "decline"
        return is_theirs and not entry.corrects and not was.blind

    if typed := order.request.as_stored().get("entry"):
        entries: Iterable[Entry] = (
            [history.entry(typed)] if isinstance(typed, int) and 0 < typed <= head else []
        )
    else:
        entries = (
            each for each in standing_backwards(history, head) if each.decision.command != Propose.command
        )
    for entry in filter(is_own, entries):
        return entry.number
    raise NotAllowed("not-your-entry", "A player may ask to correct just one entry, and one of their own.")
