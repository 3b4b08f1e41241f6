"""What a writing command prints: its number, what happened, and each value before and after."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ledger.cli.output import COLORS, Span, say, warn

if TYPE_CHECKING:
    from ledger.receipts import Happening, Receipt


def print_receipt(receipt: "Receipt") -> None:
    label: list[Span] = [(f"#{receipt['entry']} " if receipt["entry"] else "Dry run: ", "bold cyan")]
    if receipt["summary"]:
        say(*label, receipt["summary"])
        label = []
    print_happenings(receipt["events"], label)
    if receipt["summary"] and not receipt["events"]:
        say(("No sheet changes.", "dim"), indent=3)
    if receipt.get("repeated"):
        say(("That request was already booked, so nothing new was written.", "dim"))
    for warning in receipt["warnings"]:
        warn(warning)


def print_happenings(events: Iterable["Happening"], label: list[Span], *, in_full: bool = False) -> None:
    """`label` opens the first line, and the rest are indented under it."""
    for event in events:
        changes = ", ".join(change["text"] for change in event["changes"])
        if any(change["field"] == "name" and change["after"] is None for change in event["changes"]):
            changes = changes if in_full else "no longer in the campaign"
        if event["type"] == "corrected" or not event["text"]:
            spans: list[Span] = [f"{event['character'] or 'Campaign'}: ", (changes, "bold")]
        else:
            spans = sentence(event["text"], event["color"])
            if notes := _notes(event):
                spans.append((f" ({notes})", "dim"))
            if changes and (in_full or event["type"] not in _SAID_IN_FULL):
                spans.append((f" {changes[:1].upper()}{changes[1:]}", "bold"))
        say(*label, *spans, indent=0 if label else 3)
        label = []
    if label:
        say(*label, "Nothing happens.")


_SAID_IN_FULL = (
    "campaign.started",
    "character.added",
    "condition.changed",
    "generation.step-taken",
    "rules.changed",
    "session.ended",
    "session.started",
    "time.passed",
)
"""Events whose sentence already says every change."""


def sentence(text: str, color: str | None) -> list[Span]:
    """A FEAT's color is said in words, and that word is painted."""
    before, word, after = text.rpartition(f": {color}") if color in COLORS else ("", "", text)
    return [before, ": ", (str(color), COLORS[str(color)]), after] if word else [text]


def _notes(event: "Happening") -> str:
    rules = f"house rule {', '.join(event['house_rules'])}" if event["house_rules"] else None
    return "; ".join(note for note in (event["detail"], rules) if note)
