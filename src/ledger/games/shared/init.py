from ledger.aggregates.campaign import TITLE
from ledger.aggregates.events.story import CampaignStarted
from ledger.engine import Draft
from ledger.requests.init import StartCampaign


def init(draft: Draft, request: StartCampaign) -> None:
    draft.campaign.set(TITLE, request.title)
    draft.record(draft.campaign, CampaignStarted(title=request.title))
