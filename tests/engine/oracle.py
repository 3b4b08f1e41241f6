"""What the ledger should hold, worked out in two ways that share nothing with a correction's short cuts."""

from dataclasses import replace
from unittest.mock import patch

from ledger.aggregates.events.rolls import RollMade
from ledger.aggregates.journal import Play
from ledger.aggregates.registry import replacement
from ledger.aggregates.state import State
from ledger.engine.corrections.sheets import Sheets
from ledger.games.deciding import decide_again
from ledger.games.faserip import feats
from rules.faserip.ranks import rank_named


def states(book):
    """Every aggregate that holds anything, by its outcomes."""
    views = book.views()
    return {stream: values for stream, values in views.states().items() if values}


def standing_history(book):
    """The plays that count, found by reading the whole journal from its end."""
    verdicts, plays = {}, []
    for entry, events in reversed(list(book.store.read(1, book.store.head().number))):
        if entry.revisions and entry.number not in verdicts:
            for revision in entry.revisions:
                verdicts.setdefault(
                    revision.target, revision.decision and replacement(entry, revision.target)
                )
        elif not entry.revisions:
            plays.append(verdicts.get(entry.number, Play(entry.number, entry.decision, events)))
    return [play for play in reversed(plays) if play]


def by_steps(plays, streams, decide_from):
    """Run every standing step from nothing. Entries from `decide_from` on must decide the same afresh."""
    sheets = Sheets(lambda stream: State(stream=stream))
    for play in plays:
        again = _on_the_same_columns(play, sheets) if play.number >= decide_from else None
        trial = Sheets(sheets.state)
        if again:
            assert trial.run(again) is None
            touched = {event.stream for each in (play, again) for event in each.events}
            expected = {stream: dict(trial[stream]) for stream in touched}
        unmet = sheets.run(play)
        assert unmet is None, f"#{play.number} stands, but {unmet}"
        if again:
            assert {stream: sheets[stream] for stream in touched} == expected, (
                f"#{play.number} decides otherwise"
            )
    return {stream: sheets[stream] for stream in streams if sheets[stream]}


def _rolls(play):
    return [event.roll for event in play.events if isinstance(event, RollMade)]


def _on_the_same_columns(play, sheets):
    """None where what was kept can't be imposed: an Icons roll's level, or the order of initiative."""
    if play.decision.command == "initiative":
        return None
    kept, throw = [roll for roll in _rolls(play) if roll.bands], feats.throw

    def on_its_column(draft, hero, feat):
        roll = next((roll for roll in kept if (roll.slot, roll.of) == (feat.slot, feat.of)), None)
        if roll is None:
            return throw(draft, hero, feat)
        kept.remove(roll)
        needs = feats.Demand[roll.needed.upper()]
        return throw(
            draft, hero, replace(feat, number=rank_named(roll.rank).standard, shifts=(), needs=needs)
        )

    with patch.object(feats, "throw", on_its_column):
        again = decide_again(play, sheets.state, {}, None)
    margins = [[roll.margin for roll in _rolls(each) if roll.margin is not None] for each in (play, again)]
    return again if margins[0] == margins[1] else None
