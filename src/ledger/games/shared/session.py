from ledger.aggregates import roster
from ledger.aggregates.campaign import SESSION
from ledger.aggregates.events.story import SessionEnded, SessionStarted
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import game_for
from ledger.requests.session import EndSession, StartSession


def session_start(draft: Draft, request: StartSession) -> None:
    if draft.campaign.has(SESSION):
        raise Refusal("session-open", "{title} is still open.", title=draft.campaign.peek(SESSION))
    draft.campaign.set(SESSION, request.title)
    draft.record(draft.campaign, SessionStarted(title=request.title, game_date=request.date))
    for stream, system in draft.roster.all(roster.PLAYERS).items():
        if refresh := game_for(system).handler(request):
            refresh(draft, draft.subject(stream), request)


def session_end(draft: Draft, request: EndSession) -> None:
    if not draft.campaign.has(SESSION):
        raise Refusal("no-session-open", "No session is open.")
    draft.campaign.clear(SESSION)
    draft.record(draft.campaign, SessionEnded())
