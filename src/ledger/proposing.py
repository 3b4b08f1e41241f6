"""What a player may only propose, and the Judge's answer. A proposal is an entry that changes no sheet."""

from collections.abc import Iterable
from dataclasses import replace

from ledger import requests
from ledger.aggregates.journal import JUDGE, Decision, Entry
from ledger.engine.corrections.history import History, standing_backwards
from ledger.errors import NotAllowed, Refusal
from ledger.orders import Order
from ledger.requests.propose import Propose


def proposal_of(order: Order, history: History, head: int) -> Order:
    request = order.request.as_stored()
    if order.request.corrects:
        request["entry"] = _own_entry(order, history, head)
    proposal = Propose(proposed=order.request.command, request=request)
    return replace(order, request=proposal, secret=True, to=None)


def answered(order: Order, history: History, head: int) -> tuple[Order, Decision]:
    """What `accept` or `decline` comes to. An accepted request is decided on the sheets as they are now."""
    number = order.request.as_stored()["entry"]
    proposal = _awaiting(history, head, number).decision
    if order.request.command == "decline":
        order = replace(order, secret=True)
    else:
        kind = requests.find(proposal.request["proposed"])
        assert kind is not None
        order = replace(
            order, request=kind.model_validate(proposal.request["request"]), why=order.why or proposal.why
        )
    answering = {"answers": number, "proposer": proposal.actor, "names": proposal.names}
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
        return (was.actor or was.proposer) == order.actor != JUDGE and not entry.corrects and not was.blind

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
