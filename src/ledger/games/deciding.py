"""Running a request's handler."""

from ledger.aggregates.journal import Play
from ledger.engine import Draft
from ledger.errors import Refusal
from ledger.games import playing
from ledger.games.game import handler_in
from ledger.requests import Request
from rules import RuleError


def decide(request: Request, draft: Draft, *, whispered_to: str | None = None) -> Play:
    if whispered_to is not None:
        draft.whisper_to(whispered_to)
    try:
        if shared := handler_in(("shared",), request):
            shared(draft, request)
        else:
            hero, game = playing(draft, getattr(request, request.character_field))
            game.handle(draft, request, hero)
    except RuleError as broken:
        raise Refusal(broken.code, broken.template, **broken.facts) from broken
    return draft.finish(request.as_stored())


def rehearse(request: Request, draft: Draft, *, why: str | None = None) -> Play:
    """What a request would come to just now. It leaves the draft and its dice as they are."""
    return decide(request, draft.rehearsal(why or draft.why))
