"""Running a request, for the first time or again."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import cast

from ledger.aggregates.journal import Decision, Play
from ledger.aggregates.roll import Die
from ledger.aggregates.state import State
from ledger.commands.dice import Dice
from ledger.commands.draft import Draft
from ledger.commands.registry import REQUESTS
from ledger.commands.request import Request
from ledger.errors import Refusal
from ledger.names import listed
from rules import RuleError


def request_type(command: str) -> type[Request]:
    if command not in REQUESTS:
        raise Refusal(f"This release does not know the command '{command}'. Upgrade hero-ledger.")
    module, name = REQUESTS[command]
    return cast(type[Request], getattr(import_module(f"ledger.commands.{module}"), name))


def decide(request: Request, draft: Draft) -> Play:
    try:
        request.decide(draft)
    except RuleError as broken:
        raise Refusal(str(broken)) from broken
    if odd := [face for face in draft.dice.unused if not 1 <= face <= 100]:
        raise Refusal(f"No die shows {odd[0]}. Faces run from 1 to 100.")
    if unused := draft.dice.unused:
        draft.warn(f"Unused dice: {listed(map(str, unused))}.")
    needs = draft.close()
    decision = Decision(
        command=request.command,
        request=request.model_dump(mode="json", exclude_defaults=True),
        why=draft.why,
        dice=tuple(draft.dice.thrown),
        seed=draft.dice.seed_used,
        names=draft.names,
        needs=needs,
        reworked_unasked=request.reworked_unasked or None,
        warnings=tuple(draft.warnings),
    )
    return Play(draft.number, decision, draft.events)


def decide_again(
    play: Play,
    load: Callable[[str], State],
    *,
    faces: Sequence[int] | None = None,
    amount: int | str | None = None,
    character: str | None = None,
    target: str | None = None,
) -> Play:
    """Decide an entry afresh on other state, with its own dice unless `faces` replace them."""
    was = play.decision
    request = request_type(was.command).model_validate(was.request)
    request = request.amended(amount=amount, character=character, target=target)
    given: Sequence[int] | Sequence[Die] = was.dice if faces is None else faces
    again = decide(request, Draft(play.number, load, Dice(given, was.seed or 0), was.why, was.names))
    if not again.events:
        raise Refusal("It would no longer do anything.")
    return again
