from ledger.aggregates.events.players import Declined
from ledger.engine import Draft
from ledger.requests.decline import Decline


def decline(draft: Draft, request: Decline) -> None:
    draft.record(draft.campaign, Declined(proposal=request.entry))
