"""Showing the Judge what the players can't see."""

from collections.abc import Iterator, Mapping
from typing import Any

from typing_extensions import TypedDict

from ledger.aggregates import roster
from ledger.aggregates.journal import Booked, Caution, Play
from ledger.aggregates.registry import as_first_played, replacement
from ledger.names import listed
from ledger.reports.knowledge import Knowledge
from ledger.reports.seen.declared import TYPED
from projections.writes import Watch, texts_of, writes_of


class Marks(TypedDict):
    secret: bool
    """Whether it is kept from the players, but for those of the heroes in `to`."""
    to: list[str]
    withheld: bool
    """Whether some of its typed text is kept from them, for naming someone who is hidden."""


def marks_of(known: Knowledge, booked: Booked) -> Marks:
    """A player is told only that they hold a secret."""
    from ledger.reports.seen.counting import at_a_glance
    from ledger.reports.seen.entries import entry_as_seen

    number = booked.entry.number
    if not known.is_judge:
        return Marks(secret=booked.entry.decision.secret, to=[], withheld=False)
    revised = known.revisions.latest.get(number)
    play = (
        known.replacement(revised.correction, number)
        if revised and revised.replaced
        else as_first_played(booked)
    )
    named = [(stream, play.decision.aliases.get(stream)) for stream in play.decision.names.values()]
    stands = known.revisions.status(number) != "undone"
    is_told = at_a_glance(known, number, play.decision.command, named) if stands else None
    is_kept = not (entry_as_seen(known, booked, play) if is_told is None else is_told)
    return Marks(
        secret=is_kept,
        to=[known.name_of(hero) for hero in play.decision.to if is_kept],
        withheld=stands and bool(names_given_away(known, play)),
    )


def is_secret(known: Knowledge, stream: str, entry: int) -> bool:
    """Whether the players are not told what an entry did to this sheet."""
    return not (
        known.sight.audience.sees(entry)
        and known.sight.cast[stream].is_a_hero_at(known.revisions.place(entry))
    )


def is_withheld(known: Knowledge, stream: str, entry: int, reason: str | None) -> bool:
    """Whether they are told that, but not the Judge's reason for it."""
    if not reason or is_secret(known, stream, entry) or known.sight.audience.was_shown(entry):
        return False
    return bool(known.sight.cast.hidden_name_in(reason))


def cautions_of(known: Knowledge, booked: Booked) -> Iterator[Caution]:
    """What the Judge's receipt says of a new entry, or of the version that an amendment gives."""
    entry = booked.entry
    amended = [each.target for each in entry.revisions[:1] if each.decision and entry.corrects]
    plays = [as_first_played(booked), *(replacement(entry, target) for target in amended)]
    if names := [name for play in plays for name in names_given_away(known, play)]:
        yield Caution(code="text-withheld", facts={"names": names, "entry": plays[-1].number})


def names_given_away(known: Knowledge, play: Play) -> list[str]:
    """The hidden names for which some of its text is withheld. With no text, the sidecar is left alone."""
    if play.decision.secret or play.decision.actor or not (texts := list(_typed(play))):
        return []
    sight = known.sight
    named = [(stream, name) for stream, text in texts if (name := sight.cast.hidden_name_in(text))]
    if not named or sight.audience.was_shown(play.number) or not sight.audience.sees(play.number):
        return []

    def is_read(stream: str) -> bool:
        return not stream.startswith(roster.NAMED_KINDS) or sight.cast[stream].since is not None

    is_told = any(is_read(event.stream) for event in play.events if event.stream != roster.STREAM)
    return list(dict.fromkeys(name for stream, name in named if (is_read(stream) if stream else is_told)))


def _typed(play: Play) -> Iterator[tuple[str, str]]:
    """Each piece of typed text, with the stream that holds it. A reason has none."""
    if play.decision.why:
        yield "", play.decision.why
    for event in play.events:
        facts = (getattr(event, name, None) for name in TYPED)
        yield from ((event.stream, text) for text in facts if text and isinstance(text, str))
    for row in writes_of(0, play):
        if row.watch == Watch.TEXT and row.value:
            yield from ((row.stream, text) for text in texts_of(row))


def remarks_on(marked: Mapping[str, Any]) -> list[str]:
    """How an entry or a statement's line was corrected, and whom it is kept from, each in a few words."""
    if marked["withheld"]:
        secrecy = "withheld from the players" if marked["secret"] else "partly withheld from the players"
    else:
        secrecy = f"whispered to {listed(marked['to'])}" if marked.get("to") else "secret" * marked["secret"]
    remarks = [
        "put in later" * marked["late"],
        "" if marked["status"] == "standing" else marked["status"],
        secrecy,
    ]
    return list(filter(None, remarks))
