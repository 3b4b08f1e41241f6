from collections.abc import Iterator

from ledger.aggregates.events.creation import Adjustment, CharacterBought, SheetReviewed
from ledger.reports.wording.phrases import Sentence, Voice, either

_ADJUSTMENTS = {
    "origin": "the origin raises {trait:title} to {rank}",
    "mutant": "-1 as a mutant",
    "set": "set by {trait:title}",
    "raised": "raised by {trait:title}",
    "trade": "one rank more for {trait:title} {rank}",
    "lowest": "{trait:title} becomes {rank}",
    "rises": "{trait:title} rises to {rank}",
    "talent": "{trait:title} rise to {rank}",
    "maximum": "{trait:title} stops at the human maximum, {rank}",
    "stand-in-maximum": "{trait:title} stops at the stand-in human maximum, {rank}",
}


def adjustments(made: tuple[Adjustment, ...], say: Voice) -> Iterator[str]:
    return (say(_ADJUSTMENTS[each.cause], **each._asdict()) for each in made)


def scores(figured: dict[str, int]) -> str:
    said = ", ".join(f"{name.replace('-', ' ').title()} {number:,}" for name, number in figured.items())
    return said + ", by stand-in formulas" * ("negative-health" in figured)


def _bill(event: CharacterBought, say: Voice) -> str:
    parts = (
        ", ".join(f"{heading} {points:,}" for heading, points in event.bill.items()),
        say("{left} of {budget} points left", left=event.budget - sum(event.bill.values())),
        *adjustments(event.adjustments, say),
        scores(event.scores),
        "quirks, talents and contacts are at stand-in prices" * event.stand_in_prices,
        say("[the background should explain {to_explain:and}]"),
    )
    return "; ".join(filter(None, parts))


SENTENCES = {
    CharacterBought: Sentence("{who} joins the campaign.", _bill),
    SheetReviewed: Sentence(
        either("approved", "The Judge approves {who}.", "The Judge asks for changes to {who}."),
        detail="[{requested}]",
    ),
}

WARNINGS = {
    "step-over": "Unused: {choices:and}. The {step} step is over.",
    "not-offered": "Unused: {choices:and}. The rules did not offer that to this character.",
    "no-raise": "Unused: {choices:and}. Only an altered human raises an ability, and only one.",
    "resources-rolled": "Unused: {choices:and}. Resources are rolled only once.",
    "too-late-to-buy": "Unused: {choices:and}. Extra slots are bought before the first power is known.",
    "no-starting-suit": "Unused: {choices:and}. A battlesuit is for a Hi-Tech hero with Body Armor.",
    "no-resources-bought": "{hero:name} has no Resources, as none were bought.",
    "whole-ranks": "Points buy whole ranks, so {score:title} {given:d} is {kept:rank}.",
    "points-unspent": "{hero:name} leaves {points:#point} unspent.",
    "origin-idle": "A hero bought with points gets no modifiers from an origin. It is only recorded.",
    "unexplained-levels": "{hero:name} has no background to explain {traits:and}.",
    "no-quality": "{hero:name} has no quality to tag yet.",
    "many-qualities": "{hero:name} has {count} qualities, and a new hero has at most {most}.",
    "many-challenges": "{hero:name} has {count} challenges, and a new hero has at most {most}.",
    "field-unnamed": "{specialty} is taken in one field.",
    "determination-lags": "{hero:name}'s starting Determination is {has}, and the sheet now makes it {due}.",
}
