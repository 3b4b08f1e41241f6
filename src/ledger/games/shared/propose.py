from ledger.aggregates.events.players import Proposed
from ledger.engine import Draft
from ledger.games.deciding import rehearse
from ledger.requests.propose import Propose


def propose(draft: Draft, request: Propose) -> None:
    assert draft.actor is not None
    if not (wanted := request.wanted).corrects:
        # What could not be done now is refused now, and names keep the meaning that they had for the player.
        draft.names |= rehearse(wanted, draft).decision.names
    draft.record(
        draft.campaign, Proposed(player=draft.actor, command=request.proposed, request=request.request)
    )
