"""Running a request's handler, for the first time or again."""

from collections.abc import Callable, Sequence
from typing import Any

from ledger import requests
from ledger.aggregates.journal import Play
from ledger.aggregates.state import State
from ledger.engine import Dice, Draft
from ledger.errors import Refusal
from ledger.games import playing
from ledger.games.game import handler_in
from rules import RuleError


def decide(request: requests.Request, draft: Draft) -> Play:
    try:
        if shared := handler_in(("shared",), request):
            shared(draft, request)
        else:
            hero, game = playing(draft, getattr(request, request.character_field))
            game.handle(draft, request, hero)
    except RuleError as broken:
        raise Refusal(broken.code, broken.template, **broken.facts) from broken
    return draft.finish(request.command, request.as_stored(), reworked_unasked=request.reworked_unasked)


def decide_again(
    play: Play, load: Callable[[str], State], changes: dict[str, Any], faces: Sequence[int] | None
) -> Play:
    """Decide an entry afresh on other sheets, with its own dice unless `faces` replace them."""
    was = play.decision
    if not (kind := requests.find(was.command)):
        raise Refusal("unknown-command", "This release has no `{command}`. Upgrade it.", command=was.command)
    dice = Dice((*was.dice, *was.spare_dice) if faces is None else faces, was.seed or 0)
    draft = Draft(play.number, load, dice, actor=was.actor, why=was.why, names=was.names)
    again = decide(kind.model_validate(was.request).amended(changes), draft)
    if not again.events:
        raise Refusal("does-nothing", "It would no longer do anything.")
    return again
